//! `/table`: rolls on a table, and then the dice inside its row.

mod die;
mod read;
mod run_on;

use rollwright_core::dice::Entry;
use rollwright_core::reading::one_roll;
use rollwright_core::reply::{Block, Button, Line, Span, shortened};
use rollwright_core::{Argument, Command, Context, Refusal, Reply};

use self::read::Table;
use crate::{label, looks_like_dice, past_limit};

const TITLE_CHARACTERS: usize = 100;
const MOST_ROLLS_IN_A_ROW: usize = 20;
/// `1d6 + 2 × 10` has five.
const MOST_WORDS_OF_A_ROLL: usize = 7;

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
        let Some(found) = dice_at(&words[at..], context) else {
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

/// Dice in prose, with the brackets and stops that touch them.
struct Found {
    before: String,
    entry: Entry,
    after: String,
    words: usize,
}

/// The longest roll that `words` start with. Only a sign and an amount can carry it past a space.
fn dice_at(words: &[&str], context: &Context<'_>) -> Option<Found> {
    let is_opening = |c| "([\"“".contains(c);
    words.first().filter(|first| looks_like_dice(first.trim_start_matches(is_opening)))?;
    let goes_on = |pair: &&[&str]| {
        matches!(pair[0], "+" | "-" | "−" | "x" | "×" | "*")
            && pair[1].starts_with(|c: char| c.is_numeric() || c == 'd')
    };
    let further =
        words[1..].chunks_exact(2).take(MOST_WORDS_OF_A_ROLL / 2).take_while(goes_on).count();
    (0..=further).rev().find_map(|pairs| {
        let text = words[..=2 * pairs].join(" ");
        let opened = text.trim_start_matches(is_opening);
        let notation = opened.trim_end_matches(|c| ")]\"”.,:;!?".contains(c));
        // Whatever is not plain arithmetic, such as the `s` of `2d6s`, is prose.
        let is_arithmetic =
            notation.chars().all(|c| c.is_numeric() || "dDwWкКдД%+-−xX×* ".contains(c));
        let entry = is_arithmetic.then(|| one_roll(notation, context.limits()).ok())??;
        let (before, after) =
            (text[..text.len() - opened.len()].to_owned(), opened[notation.len()..].to_owned());
        Some(Found { before, entry, after, words: 2 * pairs + 1 })
    })
}
