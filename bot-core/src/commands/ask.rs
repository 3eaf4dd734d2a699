//! `/ask`: yes or no, from a fair d2.

use crate::dice::characters::{cut, trim};
use crate::reply::{Block, Span, shortened};
use crate::{Argument, Command, Context, Refusal, Reply};

const QUESTION_CHARACTERS: usize = 300;
/// One character as people see it can be any number of code points.
const QUESTION_CODE_POINTS: usize = 900;

pub(super) fn command() -> Command {
    let run = |context: &Context<'_>| answer(context, context.text());
    Command::new("ask", run).alias("a").argument(Argument::text("question"))
}

pub(crate) fn answer(context: &Context<'_>, question: &str) -> Result<Reply, Refusal> {
    let answer = context.choose(&["Yes ✅", "No ❌"])?;
    let question = trim(cut(trim(question), QUESTION_CHARACTERS));
    let quoting = |question: &str| {
        let quote = (!question.is_empty()).then(|| Block::quote(question));
        Reply { blocks: quote.into_iter().collect(), ..Reply::default() }.with(Span::total(answer))
    };
    Ok(quoting(question).or(quoting(&shortened(question, QUESTION_CODE_POINTS))))
}
