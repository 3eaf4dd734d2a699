//! `/table`: rolls on a table, and then the dice inside its row.

mod columns;
mod die;
mod prose;
mod read;
mod row;
mod run_on;

use rollwright_core::reply::{Block, Button, Line, Span, shortened};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

use self::read::Table;
use crate::{label, past_limit};

const TITLE_CHARACTERS: usize = 100;
const MOST_ROLLS_IN_A_ROW: usize = 20;

pub(crate) fn command() -> Command {
    Command::new("table", run).argument(Argument::text("rows").required())
}

fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let table = Table::read(context.text())?;
    let dice = die::for_table(&table, context)?;
    let roll = context.roll(dice.expression()).map_err(Refusal::without_place)?;
    let row = table
        .row_for(roll.total())
        .ok_or_else(|| Refusal::invalid("table-uncovered").with("number", roll.total()))?;

    let mut reply = Reply::default();
    reply.blocks.extend(
        (!table.title.is_empty()).then(|| Block::quote(&shortened(&table.title, TITLE_CHARACTERS))),
    );
    let result =
        Line::from(Span::notation(roll.echo())).then(" = ").then(Span::total(roll.total()));
    reply = reply
        .with(result.then(&*format!(" (row {})", row.range())))
        .with(with_dice_rolled(&row.text, context)?);
    let again = Button::rerun(&label(context, "again"), table.on_one_line(&dice));
    Ok(reply.with_optional(|form| form.with_button(again.clone())))
}

fn with_dice_rolled(text: &str, context: &Context<'_>) -> Result<Line, Refusal> {
    let words: Vec<_> = text.split_whitespace().collect();
    let (mut line, mut prose) = (Line::default(), String::new());
    let (mut at, mut rolls) = (0, 0);
    while let Some(word) = words.get(at) {
        prose.push_str(if at > 0 { " " } else { "" });
        let Some(found) = prose::dice_at(&words[at..], context.limits()) else {
            prose.push_str(word);
            at += 1;
            continue;
        };
        rolls += 1;
        if rolls > MOST_ROLLS_IN_A_ROW {
            return Err(past_limit("error-too-many-rolls", MOST_ROLLS_IN_A_ROW));
        }
        let entries = [found.entry];
        context.note_shapes(&entries);
        let roll = context.roll(entries[0].expression()).map_err(Refusal::without_place)?;
        line = line.then(Span::user(prose + &found.before)).then(Span::total(roll.total()));
        line = line.then(" (").then(Span::notation(roll.echo())).then(")");
        (prose, at) = (found.after, at + found.words);
    }
    Ok(line.then(Span::user(prose)))
}
