//! `/pick`: one option from a list. Options are prose, and stay as they were typed.

use rollwright_core::dice::ErrorKind;
use rollwright_core::inline::Offer;
use rollwright_core::reading::{cut, has_open_bracket, is_blank, is_double_quote, trim};
use rollwright_core::reply::{Audience, Block, Button, Line, Span, shortened};
use rollwright_core::{Argument, Command, Context, Refusal, Reply, Surface};

const MOST_OPTIONS: usize = 100;
const NAME_CHARACTERS: usize = 100;
/// Only the first kind that is present splits.
const SEPARATORS: [&[char]; 3] = [&['\n', '\r', '\u{2028}'], &['|', ';', '؛'], &[',', '،']];

pub(super) fn command() -> Command {
    Command::new("pick", run)
        .on_press(|context| pick(context, &List::read(context.text())))
        .alias("p")
        .argument(Argument::text("options").required())
        .help("help-pick")
        .fallback_offers(offer)
}

/// Options that all start with ranges are a table, whose rows are not equally likely.
fn run(context: &Context<'_>) -> Result<Reply, Refusal> {
    let list = List::read(context.text());
    if !list.is_a_table() || context.bot().command("table").is_none() {
        return pick(context, &list);
    }
    let rows: Vec<_> = list.options.iter().map(|row| row.replace([';', '|'], ",")).collect();
    let buttons = [
        Button::run("/table", "table", rows.join("; ")),
        Button::new(&context.language().text("button-pick-evenly"), rows.join("; ")),
    ];
    Ok(Reply::new(context.say("pick-is-a-table", &[]))
        .to(Audience::Sender)
        .with_optional(|form| form.with_row(buttons.clone())))
}

/// Whether an inline query is a list to pick from, and not a question or unfinished notation.
pub(super) fn is_list(query: &str) -> bool {
    let list = List::read(query);
    !list.split_at_spaces
        && (2..=MOST_OPTIONS).contains(&list.options.len())
        && !has_open_bracket(query)
}

fn offer(context: &Context<'_>) -> Result<Vec<Offer>, Refusal> {
    if !is_list(context.text()) || List::read(context.text()).is_a_table() {
        return Ok(Vec::new());
    }
    let list = List::read(context.text());
    Ok(vec![
        super::offer::offer(context, "pick", &list.options.join(" · "), pick(context, &list)?)
            .first(),
    ])
}

fn pick(context: &Context<'_>, list: &List<'_>) -> Result<Reply, Refusal> {
    if list.options.len() < 2 {
        return Err(Refusal::invalid("error-too-few-options"));
    } else if list.options.len() > MOST_OPTIONS {
        return Err(Refusal::new(ErrorKind::Limit, "error-too-many-options")
            .with_limit(MOST_OPTIONS as u64));
    }
    let picked = context.choose(&list.options)?;
    let request = context.request();
    let shows_options = request.platform.has_fields() || request.surface == Surface::Inline;
    let form = |pick_length: usize, option_length: usize| {
        let mut reply = Reply::default();
        reply.blocks.extend(list.name.map(|name| Block::quote(&shortened(name, pick_length))));
        reply = reply.with(Line::from("🎯 ").then(Span::user(shortened(picked, pick_length))));
        if shows_options {
            let options: Vec<_> =
                list.options.iter().map(|option| shortened(option, option_length)).collect();
            reply = reply.with(Line::from("(").then(Span::user(options.join(" · "))).then(")"));
        }
        if list.split_at_spaces { reply.with(context.say("pick-spaces-hint", &[])) } else { reply }
    };
    Ok(form(4_000, 4_000).or(form(300, 40)).or(form(200, 12)).or(form(100, 4)))
}

struct List<'t> {
    options: Vec<&'t str>,
    name: Option<&'t str>,
    split_at_spaces: bool,
}

impl<'t> List<'t> {
    fn is_a_table(&self) -> bool {
        let is_number = |text: &str| !text.is_empty() && text.chars().all(char::is_numeric);
        let numbers = self.options.iter().map(|option| {
            let (range, _) = option.split_once(is_blank)?;
            let ends: Vec<_> =
                range.trim_end_matches([':', '.', ')']).split(['-', '–', '—']).collect();
            ends.iter().all(|end| is_number(end)).then_some(ends.len())
        });
        numbers
            .collect::<Option<Vec<_>>>()
            .is_some_and(|ends| ends.len() > 1 && ends.iter().max() == Some(&2))
    }

    fn read(text: &'t str) -> Self {
        let text = trim(text);
        let (listed, name) =
            take_name(text).map_or((text, None), |(rest, name)| (rest, Some(name)));
        let separators = SEPARATORS.into_iter().find(|separators| listed.contains(*separators));
        let options: Vec<_> = match separators {
            Some(separators) => listed.split(separators).map(without_bullet).collect(),
            None if name.is_none() && is_quoted(listed) => vec![listed],
            None => listed.split(char::is_whitespace).map(trim).collect(),
        };
        let options = options.into_iter().filter(|option| !option.is_empty()).collect();
        Self {
            options,
            name: name.filter(|name| !name.is_empty()),
            split_at_spaces: separators.is_none(),
        }
    }
}

/// Splits off a quoted name at the end, unless it is the whole last option.
fn take_name(text: &str) -> Option<(&str, &str)> {
    let (before, name) = text.strip_suffix(is_double_quote)?.rsplit_once(is_double_quote)?;
    let separators = SEPARATORS.into_iter().find(|separators| before.contains(*separators));
    let last_option = before.rsplit(separators.unwrap_or_default()).next()?;
    let is_name = !without_bullet(last_option).is_empty() && !is_bullet(trim(last_option));
    (is_name && before.ends_with(is_blank))
        .then(|| (trim(before), trim(cut(trim(name), NAME_CHARACTERS))))
}

fn is_quoted(text: &str) -> bool {
    let inside =
        text.strip_prefix(is_double_quote).and_then(|rest| rest.strip_suffix(is_double_quote));
    inside.is_some_and(|inside| !inside.contains(is_double_quote))
}

fn without_bullet(option: &str) -> &str {
    let option = option.trim_start_matches(is_blank);
    match option.split_once(char::is_whitespace) {
        Some((first, rest)) if is_bullet(first) => trim(rest),
        _ => trim(option),
    }
}

fn is_bullet(word: &str) -> bool {
    let number = word.strip_suffix(['.', ')']).filter(|number| !number.is_empty());
    matches!(word, "-" | "*" | "•")
        || number.is_some_and(|number| number.chars().all(char::is_numeric))
}
