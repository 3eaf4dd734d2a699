//! `/panel`: a character sheet, with a button for each roll.

use rollwright_core::dice::{End, Entry, ErrorKind};
use rollwright_core::reading::{Sheet, as_state, is_blank, is_double_quote, trim};
use rollwright_core::reply::{Button, shortened};
use rollwright_core::{Argument, Command, Context, Language, Refusal, Reply, State};

use super::keyword::is_keyword;

const MOST_LINES: usize = 20;
const TITLE_CHARACTERS: usize = 60;
/// No roll starts with either mark.
const TITLE: &str = "📋 ";
const SWITCH: &str = "⚡ ";
const SWITCHES: [Switch; 2] = [
    Switch { word: "adv", sign: "▲", keeps: End::High },
    Switch { word: "dis", sign: "▼", keeps: End::Low },
];

pub(super) fn command() -> Command {
    let rolls = Argument::read_by("rolls", |text, limits| Ok(Sheet::read(text, limits)?.entries));
    Command::new("panel", post)
        .argument(rolls.required())
        .argument(Argument::text("title"))
        .help("help-panel")
        .on_press(press)
        .on_line("panel-question", change)
        // A pinned panel has to outlive the time for which Telegram shows the bot its message.
        .presses_stand_alone()
}

#[derive(Default)]
struct Panel {
    title: String,
    /// Each is one roll in canonical form.
    lines: Vec<String>,
    /// The one that is on.
    switch: Option<Switch>,
}

#[derive(Clone, Copy, PartialEq)]
struct Switch {
    /// Its button's data, and the end of the keys of its messages.
    word: &'static str,
    /// What stands for it in the state.
    sign: &'static str,
    keeps: End,
}

impl State for Panel {
    const VERSION: u32 = 2;

    fn write(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let title = shortened(&as_state(&self.title), TITLE_CHARACTERS);
        if !title.is_empty() {
            lines.push(format!("{TITLE}{title}"));
        }
        lines.extend_from_slice(&self.lines);
        if let Some(switch) = self.switch {
            lines.push(format!("{SWITCH}{}", switch.sign));
        }
        lines
    }

    fn read(version: u32, lines: &[String]) -> Option<Self> {
        let mut panel = Self::default();
        for line in lines {
            if let Some(title) = line.strip_prefix(TITLE) {
                panel.title = title.to_owned();
            } else if let Some(which) = line.strip_prefix(SWITCH) {
                panel.switch = SWITCHES.into_iter().find(|switch| {
                    which.to_lowercase().starts_with(if version == 1 {
                        switch.word
                    } else {
                        switch.sign
                    })
                });
            } else {
                panel.lines.push(line.clone());
            }
        }
        Some(panel)
    }
}

fn post(context: &Context<'_>) -> Result<Reply, Refusal> {
    let Sheet { title, entries, .. } = Sheet::read(context.text(), context.limits())?;
    if matches!(&entries[..], [only] if only.is_default() && only.name().is_none()) {
        return Err(Refusal::invalid("error-panel-empty"));
    }
    context.note_shapes(&entries);
    let lines =
        entries.chunks(1).map(|entry| context.state_line(entry)).collect::<Result<_, _>>()?;
    let panel = Panel {
        title: context.argument("title").unwrap_or(&title).to_owned(),
        lines,
        switch: None,
    };
    let language = context.shared_language();
    let reply = panel.show(context, language, change_button(context, language))?;
    Ok(context.with_hints(reply, &entries))
}

fn press(context: &Context<'_>) -> Result<Reply, Refusal> {
    let kept_button =
        |language: Language<'_>| context.asking_button(&language.text("button-change"));
    let word = context.text().strip_prefix('!');
    if let Some(switch) = SWITCHES.into_iter().find(|switch| word == Some(switch.word)) {
        let (mut panel, language) = context.held::<Panel>()?;
        panel.switch = if panel.switch == Some(switch) { None } else { Some(switch) };
        return panel.edit(context, language, kept_button(language));
    }
    // A roll works without its message too.
    let (mut panel, language) =
        context.held().unwrap_or((Panel::default(), context.shared_language()));
    let entries = context.read_state_line(context.text())?;
    let Some(switch) = panel.switch.take().filter(|_| has_d20(context.text(), context)) else {
        context.note_shapes(&entries);
        return context.present_rolls(&entries, true);
    };
    let entries: Option<Vec<_>> =
        entries.iter().map(|entry| entry.with_advantage(switch.keeps)).collect();
    let entries = entries.ok_or_else(|| Refusal::invalid("error-panel-switch"))?;
    context.note_shapes(&entries);
    Ok(panel
        .edit(context, language, kept_button(language))?
        .followed_by(context.present_rolls(&entries, true)?))
}

/// A roll replaces the line with its name, or else is added.
fn change(context: &Context<'_>) -> Result<Reply, Refusal> {
    let (mut panel, language) = context.held::<Panel>()?;
    let text = context.text();
    let (word, rest) =
        text.split_once(is_blank).map_or((text, ""), |(word, rest)| (word, trim(rest)));
    let no_such_line = || Refusal::invalid("error-panel-no-line").with("text", text);
    let numbered = word.strip_suffix(':').and_then(|number| number.parse::<usize>().ok());
    let may_be_talk = context.request().may_be_talk;
    if is_keyword(word, "words-title", context) && !may_be_talk {
        panel.title = rest.to_owned();
    } else if is_keyword(word, "words-remove", context) {
        let index = panel
            .find(rest.trim_matches('"'), context)
            .or(panel.numbered(rest.parse().ok()))
            .ok_or_else(no_such_line)?;
        panel.lines.remove(index);
    } else {
        let mut place = numbered
            .map(|number| panel.numbered(Some(number)).ok_or_else(no_such_line))
            .transpose()?;
        let mut entries = context
            .parse(if place.is_some() { rest } else { text })
            .map_err(Refusal::without_place)?;
        // Any words can be read as a name, and bare dice may ask someone to roll.
        let is_plain = |entry: &Entry| {
            let is_named = entry.name().is_some() && text.ends_with(is_double_quote);
            !entry.is_default() && (is_named || place.is_some())
        };
        if may_be_talk && !entries.iter().all(is_plain) {
            return Err(no_such_line());
        }
        let old = place.and_then(|index| entry_of(&panel.lines[index], context));
        if let Some((name, new)) = old.as_ref().and_then(Entry::name).zip(entries.first_mut())
            && !new.is_default()
        {
            new.name_by_default(name);
        }
        for entry in entries.iter().filter(|entry| !entry.is_default() || entry.name().is_some()) {
            let line = context.state_line(std::slice::from_ref(entry))?;
            match place.take().or_else(|| panel.find(entry.name()?, context)) {
                Some(index) => panel.lines[index] = line,
                None => panel.lines.push(line),
            }
        }
    }
    context.rule_out_talk();
    match panel.lines.len() {
        0 => Err(Refusal::invalid("error-panel-empty")),
        1..=MOST_LINES => panel.edit(context, language, change_button(context, language)),
        _ => {
            Err(Refusal::new(ErrorKind::Limit, "error-too-many-rolls")
                .with_limit(MOST_LINES as u64))
        }
    }
}

fn change_button(context: &Context<'_>, language: Language<'_>) -> Option<Button> {
    Some(Button::ask(&language.text("button-change"), "").only_for(&context.request().sender()?))
}

fn entry_of(line: &str, context: &Context<'_>) -> Option<Entry> {
    context.read_state_line(line).ok()?.pop()
}

fn has_d20(line: &str, context: &Context<'_>) -> bool {
    entry_of(line, context).is_some_and(|entry| entry.expression().has_own_d20())
}

impl Panel {
    fn show(
        &self,
        context: &Context<'_>,
        language: Language<'_>,
        change: Option<Button>,
    ) -> Result<Reply, Refusal> {
        let mut reply = Reply::new(language.say("panel-title", &[])).holding(self, language);
        if let Some(switch) = self.switch {
            reply = reply.with(language.say(&format!("panel-{}", switch.word), &[]));
        }
        for line in &self.lines {
            let entry =
                entry_of(line, context).ok_or_else(|| Refusal::invalid("error-broken-button"))?;
            reply = reply.with_button(Button::new(entry.name().unwrap_or(line), line));
        }
        let mut last_row = Vec::new();
        if self.lines.iter().any(|line| has_d20(line, context)) {
            for switch in SWITCHES {
                let mark = if self.switch == Some(switch) { "✅ " } else { "" };
                let label = mark.to_owned() + &language.text(&format!("button-{}", switch.word));
                last_row.push(Button::new(&label, format!("!{}", switch.word)));
            }
        }
        Ok(reply.with_row(last_row.into_iter().chain(change)))
    }

    /// The next version of the pressed message. One that was full goes on without its heading.
    fn edit(
        &self,
        context: &Context<'_>,
        language: Language<'_>,
        change: Option<Button>,
    ) -> Result<Reply, Refusal> {
        let reply = self.show(context, language, change)?;
        let mut bare = reply.clone();
        bare.blocks.clear();
        Ok(reply.or(bare).replacing())
    }

    /// The line with this name, or with no name and this notation.
    fn find(&self, name: &str, context: &Context<'_>) -> Option<usize> {
        let plain = |text: &str| text.to_lowercase().replace(' ', "");
        self.lines.iter().position(|line| {
            entry_of(line, context)
                .is_some_and(|entry| plain(entry.name().unwrap_or(line)) == plain(name))
        })
    }

    fn numbered(&self, number: Option<usize>) -> Option<usize> {
        number?.checked_sub(1).filter(|index| *index < self.lines.len())
    }
}
