//! `/ask`: yes or no, from a fair d2.

use rollwright_core::dice;
use rollwright_core::inline::Offer;
use rollwright_core::reading::{cut, is_double_quote, trim};
use rollwright_core::reply::{Block, Span, shortened};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

use super::pick;

const QUESTION_CHARACTERS: usize = 300;
/// One character as people see it can be any number of code points.
const QUESTION_CODE_POINTS: usize = 900;

pub(super) fn command() -> Command {
    Command::new("ask", |context| decide(context, context.text()))
        .alias("a")
        .argument(Argument::text("question"))
        .help("help-ask")
        .offers(offer_beside_roll)
        .fallback_offers(offer_for_prose)
}

/// A quoted name alone is more likely a question than a d20, and bare numbers can be one too.
fn offer_beside_roll(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    let query = context.text();
    let entries = dice::parse(query, context.limits())?;
    let [only] = &entries[..] else { return Ok(Vec::new()) };
    Ok(match only.name() {
        Some(name) if only.is_default() => {
            // A name is cut sooner than a question.
            let inside = trim(query.trim_matches(is_double_quote));
            vec![offer(context, if inside.starts_with(name) { inside } else { name })?.first()]
        }
        None if only.is_bare_numbers() => vec![offer(context, query)?],
        _ => Vec::new(),
    })
}

fn offer_for_prose(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    if context.text().is_empty() || pick::is_list(context.text()) {
        return Ok(Vec::new());
    }
    Ok(vec![offer(context, context.text())?.first()])
}

fn offer(context: &Context<'_>, question: &str) -> Result<Offer, Refusal> {
    let description = context.language().text("inline-ask-description");
    Ok(super::offer::offer(context, "ask", &description, decide(context, question)?))
}

fn decide(context: &Context<'_>, question: &str) -> Result<Reply, Refusal> {
    let verdict = context.choose(&["Yes ✅", "No ❌"])?;
    let question = trim(cut(trim(question), QUESTION_CHARACTERS));
    let quoting = |question: &str| {
        let quote = (!question.is_empty()).then(|| Block::quote(question));
        quote.into_iter().fold(Reply::default(), Reply::with).with(Span::total(verdict))
    };
    Ok(quoting(question).or(quoting(&shortened(question, QUESTION_CODE_POINTS))))
}
