//! `/table`: rolls on a table, and then the dice inside its row.

mod die;
mod doubts;
mod grid;
mod list;
mod numbers;
mod prose;
mod read;
mod rows;
mod state;

use rollwright_core::reading::trim;
use rollwright_core::reply::{Block, Button, Span};
use rollwright_core::{Argument, Command, Context, Language, Refusal, Reply, State, Value};

use self::state::{OPEN_END, Table, row_for};
use crate::message::label;

pub(crate) fn command() -> Command {
    Command::new("table", post)
        .argument(Argument::text("rows"))
        .help("help-table")
        .on_press(roll_again)
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    if trim(context.text()).is_empty() && context.request().platform.has_fields() {
        return Ok(context.ask_for_text("table-question"));
    }
    // In version 1, Roll again ran the command on the table's one line.
    if context.request().input.press().is_some()
        && let Some(table) = Table::read(1, &[context.text().to_owned()])
    {
        return roll(&table, context, context.shared_language());
    }
    roll(&read::table(context)?, context, context.shared_language())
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
    let row = row_for(&table.rows, roll.total())
        .ok_or_else(|| Refusal::invalid("table-uncovered").with("number", roll.total()))?;

    let mut reply = Reply::default();
    if !table.title.is_empty() {
        reply = reply.with(Block::quote(&table.title));
    }
    let which_row = if row.from == -OPEN_END {
        language.say("table-row-or-less", &[("number", Value::plain(row.to))])
    } else {
        language.say("table-row", &[("numbers", Value::plain(row.numbers()))])
    };
    let result = language.join([Span::total(roll.total()).into(), which_row], " ");
    let headline = language.join([Span::notation(roll.echo()).into(), result], " = ");
    reply = reply.with(headline).with(prose::rolled(&row.text, context)?);
    let again = Button::new(&label(language, "again"), "");
    Ok(reply.with_optional(|form| form.holding(table, language).with_button(again.clone())))
}
