//! `/rule`: a table's own rule as a card, which anyone can roll and its author can change.

use rollwright_core::dice::{self, DiceSource, Entry, Faces, Limits};
use rollwright_core::reading::{Question, WrittenRule, as_state, is_blank, trim};
use rollwright_core::reply::{Button, Line, Prompt, Span, shortened};
use rollwright_core::{Argument, Command, Context, Language, Refusal, Reply, State};

use super::keyword::is_keyword;

const TITLE_CHARACTERS: usize = 60;
/// No line of a rule starts with it.
const TITLE: &str = "📜 ";
const ROLL: &str = "roll";
const ODDS: &str = "odds";
const CHANGE: &str = "change";
/// Arguments are numbers and words, while a rule has several lines or a bracket.
const ONLY_IN_RULES: [char; 4] = ['\n', ';', '(', '['];

pub(crate) fn command() -> Command {
    Command::new("rule", post)
        .argument(Argument::text("rule"))
        .help("help-rule")
        .on_press(|context| act(context, context.data(), ""))
        .on_line("rule-question", answer)
        .on_ask(ask)
        .slow()
}

#[derive(Default)]
struct Card {
    title: String,
    /// The rule in canonical form.
    lines: Vec<String>,
}

impl State for Card {
    const VERSION: u32 = 1;

    fn write(&self) -> Vec<String> {
        let title = (!self.title.is_empty()).then(|| format!("{TITLE}{}", self.title));
        title.into_iter().chain(self.lines.iter().cloned()).collect()
    }

    fn read(_: u32, lines: &[String]) -> Option<Self> {
        let title = lines.first()?.strip_prefix(TITLE);
        let lines = lines[usize::from(title.is_some())..].to_vec();
        Some(Self { title: title.unwrap_or_default().to_owned(), lines })
    }
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    if !trim(context.text()).is_empty() {
        written(context, "", context.shared_language())
    } else if context.request().platform.has_fields() {
        Ok(context.ask_for_text("rule-question"))
    } else {
        Err(dice::Problem::NotARule.into())
    }
}

/// The card of the typed rule. Without a title of its own, it has `title`.
fn written(context: &Context<'_>, title: &str, language: Language<'_>) -> Result<Reply, Refusal> {
    let rule = WrittenRule::read(context.text(), context.limits())?;
    let title = shortened(&as_state(rule.title().unwrap_or(title)), TITLE_CHARACTERS);
    let card = Card { title, lines: rule.lines() };
    // Printing can make a rule longer, so make sure that a press will be able to read it.
    card.rule(context)?;

    let syntax = rule.syntax();
    let heading = if syntax.is_empty() { "rule-title" } else { "rule-with-arguments" };
    let mut reply =
        Reply::new(language.say(heading, &[("syntax", Span::notation(&syntax).into())]));
    for outcome in rule.never_met()? {
        let words = Span::user(outcome.own_words().unwrap_or_default());
        let key = if syntax.is_empty() { "rule-never" } else { "rule-never-tried" };
        reply = reply.with(Line::from("⚠️ ").then(language.say(key, &[("words", words.into())])));
    }
    // A reply to the card goes to its first asking button, so each of them knows the author.
    let mark = card.mark_of_sender(context).unwrap_or_default();
    let buttons = [ROLL, ODDS, CHANGE].map(|action| {
        let label = language.text(&format!("button-{action}"));
        if action != CHANGE && syntax.is_empty() {
            return Button::new(&label, action);
        }
        Button::ask(&label, format!("{action} {mark}"))
    });
    Ok(reply.holding(&card, language).with_row(buttons))
}

fn ask(context: &Context<'_>, prompt: &mut Prompt) -> Result<Line, Refusal> {
    let (card, _) = context.held::<Card>()?;
    let (action, _) = first_word(context.data());
    if action == CHANGE {
        card.check_author(context)?;
        prompt.draft = Some(card.lines.join("\n"));
        return Ok(context.say("rule-change-question", &[]));
    }
    let syntax = card.rule(context)?.syntax();
    let needs_word = action == ODDS && !context.request().platform.has_fields();
    let question = if needs_word { "rule-odds-question" } else { "rule-arguments-question" };
    Ok(context.say(question, &[("syntax", Span::notation(syntax).into())]))
}

/// A dialog belongs to its button. A reply to the card has to say what it is for.
fn answer(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (text, (word, rest)) = (context.text(), first_word(context.text()));
    let (action, arguments) = if context.request().platform.has_fields() {
        (first_word(context.data()).0, text)
    } else if text.contains(ONLY_IN_RULES) {
        (CHANGE, text)
    } else if is_keyword(word, "words-odds", context) {
        (ODDS, rest)
    } else if is_keyword(word, "words-roll", context) {
        (ROLL, rest)
    } else if first_word(context.data()).0 == ODDS {
        (ODDS, text)
    } else {
        (ROLL, text)
    };
    let has_keyword = arguments.len() < text.len();
    if has_keyword || text.starts_with(char::is_numeric) || text.contains('=') {
        context.rule_out_talk();
    } else if context.request().may_be_talk && action == ROLL {
        // Any words can be the name of a roll, so only arguments show that a roll is meant.
        let rule = context.held::<Card>()?.0.rule(context)?;
        let usage = format!("{} {}", rule.word().unwrap_or_default(), rule.syntax()).to_lowercase();
        if !usage.split([' ', '[', ']']).any(|own| own == word.to_lowercase()) {
            return Err(Refusal::invalid("error-rule-takes-nothing"));
        }
    }
    act(context, action, arguments)
}

/// `arguments` is the end of the typed text.
fn act(context: &Context<'_>, action: &str, arguments: &str) -> Result<Reply, Refusal> {
    let (card, language) = context.held::<Card>()?;
    if action == CHANGE {
        card.check_author(context)?;
        // A correction would post a second card.
        let changed = written(context, &card.title, language).map_err(|no| no.after(0))?;
        return Ok(changed.replacing());
    }
    let rule = card.rule(context)?;
    let (mut text, mut name) = (card.lines.join("; "), card.title.as_str());
    if let Some(word) = rule.word() {
        let (first, rest) = first_word(arguments);
        let arguments = if first.to_lowercase() == word.to_lowercase() { rest } else { arguments };
        text = format!("{text}; {word} {arguments}");
    } else if arguments.contains(char::is_numeric) {
        return Err(Refusal::invalid("error-rule-takes-nothing"));
    } else if !arguments.is_empty() {
        name = arguments;
    }
    let refused = |error: dice::Error| match text.len().checked_sub(context.text().len()) {
        Some(before) if !arguments.is_empty() => Refusal::from(error).after(before),
        _ => Refusal::from(error).without_place(),
    };
    if action == ODDS {
        let question = Question::read(&text, &limits(context)).map_err(refused)?;
        return context.present_question(&question).map_err(Refusal::without_place);
    }
    let mut entries: Vec<Entry> = dice::parse(&text, &limits(context)).map_err(refused)?;
    entries[0].name_by_default(name);
    context.note_shapes(&entries);
    context.present_rolls(&entries, false).map_err(Refusal::without_place)
}

impl Card {
    fn rule(&self, context: &Context<'_>) -> Result<WrittenRule, Refusal> {
        WrittenRule::read(&self.lines.join("\n"), &limits(context))
            .map_err(|error| Refusal::from(error).without_place())
    }

    /// It differs from rule to rule, so it does not show that two cards have one author.
    fn mark_of_sender(&self, context: &Context<'_>) -> Option<String> {
        let sender = context.request().sender()?.id?;
        let mut dice = context.secret_dice(&[&sender, &self.lines.join("\n")]);
        Some(format!("{:x}", dice.draw(Faces::Numbered(1 << 40)).ok()?))
    }

    fn check_author(&self, context: &Context<'_>) -> Result<(), Refusal> {
        if self.mark_of_sender(context).is_some_and(|mark| mark == first_word(context.data()).1) {
            return Ok(());
        }
        Err(Refusal::invalid("error-not-your-rule"))
    }
}

fn limits(context: &Context<'_>) -> Limits {
    context.bot().limits().for_canonical_text()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(is_blank).map_or((text, ""), |(word, rest)| (word, trim(rest)))
}
