//! Inline mode: messages to choose from, offered for text that is still being typed.

use crate::commands::pick::List;
use crate::commands::roll::roll_all;
use crate::commands::{ask, pick};
use crate::dice::characters::trim;
use crate::dice::{self, Entry, Spelling};
use crate::reply::shortened;
use crate::usage::Outcome;
use crate::{Bot, Context, Refusal, Reply, Request, present};

const DESCRIPTION_CHARACTERS: usize = 120;

/// What to offer for a query.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Offers {
    /// Best first.
    pub offers: Vec<Offer>,
    /// The label of a button to the help, if the query did not parse.
    pub help: Option<String>,
}

/// A message that the user can choose to send.
#[derive(Debug)]
#[non_exhaustive]
pub struct Offer {
    /// The command that it stands for: `roll`, `full`, `random`, `ask` or `pick`.
    pub command: &'static str,
    /// Never reveals the result.
    pub title: String,
    /// Never reveals the result.
    pub description: String,
    /// The message.
    pub reply: Reply,
}

impl Bot {
    /// The offers for `query`, typed by the sender of `request`. Nothing is counted.
    pub fn offers(&self, request: &Request, query: &str) -> Offers {
        offers(&Context::new(self, request, trim(query))).unwrap_or_default()
    }

    /// Counts the choice of the offer for `command`.
    pub fn record_chosen(&self, request: &Request, query: &str, command: &str) {
        let context = Context::new(self, request, query);
        let Some(command) = self.command(command).map(|command| command.name()) else { return };
        let entries = match command {
            "roll" | "full" => self.rollable(query).or_else(|| self.rollable("d20")),
            "random" => self.rollable("d100"),
            _ => None,
        };
        context.note_shapes(&entries.unwrap_or_default());
        self.record(request, command, Outcome::Answered, context.into_shapes());
    }

    fn rollable(&self, notation: &str) -> Option<Vec<Entry>> {
        dice::parse(notation, &self.limits).ok()
    }
}

fn offers(context: &Context<'_>) -> Result<Offers, Refusal> {
    let query = context.text();
    if query.is_empty() || query.eq_ignore_ascii_case("d") {
        return Ok(Offers { offers: defaults(context)?, help: None });
    }
    let rolled =
        context.bot.rollable(query).and_then(|e| Some((roll_and_full(context, &e).ok()?, e)));
    let Some((mut offers, entries)) = rolled else {
        let help = Some(context.language().text("inline-help"));
        let first = pick_offer(context).map_or_else(|| ask_offer(context, query), Ok)?;
        return Ok(Offers {
            offers: [first].into_iter().chain(defaults(context)?).collect(),
            help,
        });
    };
    match &entries[..] {
        [Entry { spelling: Spelling::Nothing, name: Some(name), expression, .. }]
            if expression.check.is_none() =>
        {
            let inside = trim(query.trim_matches(dice::characters::is_double_quote));
            // A name is cut sooner than a question.
            offers.insert(
                0,
                ask_offer(context, if inside.starts_with(name) { inside } else { name })?,
            );
        }
        [Entry { spelling: Spelling::BareNumbers, name: None, .. }] => {
            offers.push(ask_offer(context, query)?)
        }
        _ => {}
    }
    Ok(Offers { offers, help: None })
}

fn defaults(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    let mut offers = roll_and_full(context, &context.parse("d20")?)?;
    offers.iter_mut().for_each(|offer| offer.description = "d20".to_owned());
    let percentile = context.parse("d100")?;
    let reply = present::rolls(
        &roll_all(&percentile, context.limits(), |e, limits| context.roll_under(e, limits))?,
        false,
    );
    offers.push(offer(context, "random", "d100", reply));
    Ok(offers)
}

/// Both show the same dice.
fn roll_and_full(context: &Context<'_>, entries: &[Entry]) -> Result<Vec<Offer>, Refusal> {
    let rolled = roll_all(entries, context.limits(), |e, limits| context.roll_under(e, limits))?;
    let notation = entries.iter().map(Entry::to_string).collect::<Vec<_>>().join("; ");
    let offer = |command, full| offer(context, command, &notation, present::rolls(&rolled, full));
    Ok(vec![offer("roll", false), offer("full", true)])
}

fn ask_offer(context: &Context<'_>, question: &str) -> Result<Offer, Refusal> {
    let description = context.language().text("inline-ask-description");
    Ok(offer(context, "ask", &description, ask::answer(context, question)?))
}

fn pick_offer(context: &Context<'_>) -> Option<Offer> {
    let list = List::read(context.text());
    if list.split_at_spaces || dice::has_open_bracket(context.text()) {
        return None;
    }
    Some(offer(context, "pick", &list.options.join(" · "), pick::answer(context, &list).ok()?))
}

fn offer(context: &Context<'_>, command: &'static str, description: &str, reply: Reply) -> Offer {
    let title = context.language().text(&format!("inline-{command}"));
    let description = shortened(&crate::reply::clean(description), DESCRIPTION_CHARACTERS);
    Offer { command, title, description, reply }
}
