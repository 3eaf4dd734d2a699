//! `/table`: rolls on a table, and then the dice inside its row.

mod columns;
mod die;
mod prose;
mod read;
mod row;
mod run_on;
mod state;

use rollwright_core::reply::{Block, Button, Line, Span, shortened};
use rollwright_core::{Argument, Command, Context, Language, Refusal, Reply, State, Value};

use self::state::{OPEN_END, Row, Table};
use crate::message::{label, past_limit};

const TITLE_CHARACTERS: usize = 100;
const MOST_ROLLS_IN_A_ROW: usize = 20;

pub(crate) fn command() -> Command {
    Command::new("table", post).argument(Argument::text("rows").required()).on_press(roll_again)
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    // In version 1, Roll again ran the command on the table's one line.
    if context.request().input.press().is_some()
        && let Some(table) = Table::read(1, &[context.text().to_owned()])
    {
        return roll(&table, context, context.bot().language("en"));
    }
    let pasted = read::Table::read(context.text())?;
    let dice = context.state_line(&[die::for_table(&pasted, context)?])?;
    let rows =
        pasted.rows.into_iter().map(|row| Row { from: row.from, to: row.to, text: row.text });
    let table =
        Table { title: shortened(&pasted.title, TITLE_CHARACTERS), dice, rows: rows.collect() };
    roll(&table, context, context.shared_language())
}

fn roll_again(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (table, language) = context.held::<Table>()?;
    roll(&table, context, language)
}

fn roll(table: &Table, context: &Context<'_>, language: Language<'_>) -> Result<Reply, Refusal> {
    let entries = context.read_state_line(&table.dice)?;
    let [dice] = &entries[..] else { return Err(Refusal::invalid("error-broken-button")) };
    context.note_shapes(&entries);
    let roll = context.roll(dice.expression()).map_err(Refusal::without_place)?;
    let row = (roll.total().as_whole().and_then(|total| table.row_for(total)))
        .ok_or_else(|| Refusal::invalid("table-uncovered").with("number", roll.total()))?;

    let mut reply = Reply::default();
    if !table.title.is_empty() {
        reply = reply.with(Block::quote(&table.title));
    }
    let result =
        Line::from(Span::notation(roll.echo())).then(" = ").then(Span::total(roll.total()));
    let which_row = if row.from == -OPEN_END {
        language.say("table-row-or-less", &[("number", Value::plain(row.to))])
    } else {
        language.say("table-row", &[("numbers", Value::plain(row.numbers()))])
    };
    reply =
        reply.with(result.then(" ").then(which_row)).with(with_dice_rolled(&row.text, context)?);
    let again = Button::new(&label(language, "again"), "");
    Ok(reply.with_optional(|form| form.holding(table, language).with_button(again.clone())))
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
