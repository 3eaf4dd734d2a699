//! Reads a command's arguments, from typed text and from fields alike.

use std::num::IntErrorKind;

use crate::reading::{is_blank, normalize, trim};
use crate::{Argument, ArgumentKind, Person, Refusal};

/// The arguments of one request.
#[derive(Default)]
pub(crate) struct Given<'r> {
    /// What is left for the text argument.
    pub text: &'r str,
    values: Vec<(&'static str, Typed)>,
}

pub(crate) enum Typed {
    Whole(i64),
    Choice(&'static str),
    Flag(bool),
    Person(Person),
}

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    Front,
    Back,
}

impl<'r> Given<'r> {
    pub(crate) fn only(text: &'r str) -> Self {
        Self { text, values: Vec::new() }
    }

    pub(crate) fn from_fields(
        arguments: &[Argument],
        text: &'r str,
        fields: &[(String, String)],
        mentions: &[Person],
    ) -> Result<Self, Refusal> {
        let mut given = Self::only(text);
        for argument in arguments.iter().filter(|argument| !argument.is_text()) {
            if let Some((_, value)) = fields.iter().find(|(name, _)| name == argument.name()) {
                given.values.push((argument.name(), read(argument, value, mentions)?));
            }
        }
        given.with_all_required(arguments)
    }

    pub(crate) fn from_text(
        arguments: &[Argument],
        text: &'r str,
        mentions: &[Person],
    ) -> Result<Self, Refusal> {
        if arguments.iter().all(Argument::is_text) {
            return Ok(Self::only(text));
        }
        let mut given = Self::only(trim(text));
        let text_at = arguments.iter().position(Argument::is_text);
        let (front, back) = arguments.split_at(text_at.unwrap_or(arguments.len()));
        given.take_named(arguments, mentions)?;
        for argument in front {
            given.take_unnamed(argument, Edge::Front, mentions)?;
            given.take_named(arguments, mentions)?;
        }
        for argument in back.iter().rev().filter(|argument| !argument.is_text()) {
            if argument.is_required() || argument.kind() == ArgumentKind::Person {
                given.take_unnamed(argument, Edge::Back, mentions)?;
                if argument.kind() == ArgumentKind::Person {
                    given.take_unnamed(argument, Edge::Front, mentions)?;
                }
                given.take_named(arguments, mentions)?;
            }
        }
        if text_at.is_none() && !given.text.is_empty() {
            // The words were most likely meant for the first argument that has no value.
            return Err(match front.iter().find(|argument| given.get(argument.name()).is_none()) {
                Some(argument) if argument.kind() != ArgumentKind::Flag => wrong_value(argument),
                _ => Refusal::invalid("error-argument-extra")
                    .with("words", split(given.text, Edge::Front).0),
            });
        }
        given.with_all_required(arguments)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Typed> {
        self.values.iter().find(|(given, _)| *given == name).map(|(_, value)| value)
    }

    /// `text` with these values before it, as they would be typed. `None` if one cannot be.
    pub(crate) fn retyped_with(&self, text: &str) -> Option<String> {
        let words = self.values.iter().map(|(name, value)| match value {
            Typed::Whole(number) => Some(format!("{name}:{number}")),
            Typed::Choice(word) => Some(format!("{name}:{word}")),
            Typed::Flag(is_on) => Some(format!("{name}:{is_on}")),
            Typed::Person(Person { id: None, handle: Some(handle), .. }) => {
                Some(format!("{name}:@{handle}"))
            }
            Typed::Person(_) => None,
        });
        Some(words.chain([Some(text.to_owned())]).collect::<Option<Vec<_>>>()?.join(" "))
    }

    /// Takes each `name:value` and each flag from both ends of the text.
    fn take_named(&mut self, arguments: &[Argument], mentions: &[Person]) -> Result<(), Refusal> {
        for edge in [Edge::Front, Edge::Back] {
            loop {
                let (word, rest) = split(self.text, edge);
                let (name, value) =
                    word.split_once([':', '=']).map_or((word, None), |(n, v)| (n, Some(v)));
                let named = arguments.iter().find(|argument| {
                    argument.name().eq_ignore_ascii_case(name)
                        && !argument.is_text()
                        && self.get(argument.name()).is_none()
                });
                let value = match (named, value) {
                    (Some(argument), Some(value)) => read(argument, value, mentions)?,
                    (Some(argument), None) if argument.kind() == ArgumentKind::Flag => {
                        Typed::Flag(true)
                    }
                    _ => break,
                };
                self.values.extend(named.map(|argument| (argument.name(), value)));
                self.text = rest;
            }
        }
        Ok(())
    }

    /// An optional argument leaves a word that is not of its kind to the next one.
    fn take_unnamed(
        &mut self,
        argument: &Argument,
        edge: Edge,
        mentions: &[Person],
    ) -> Result<(), Refusal> {
        if self.text.is_empty()
            || argument.kind() == ArgumentKind::Flag
            || self.get(argument.name()).is_some()
        {
            return Ok(());
        }
        let is_person = argument.kind() == ArgumentKind::Person;
        let mention = mentions.iter().filter(|_| is_person).find_map(|person| {
            let rest = match edge {
                Edge::Front => self.text.strip_prefix(person.as_typed()),
                Edge::Back => self.text.strip_suffix(person.as_typed()),
            };
            Some((person.as_typed(), trim(rest?)))
        });
        let (word, rest) = mention.unwrap_or_else(|| split(self.text, edge));
        let is_out_of_range =
            matches!(argument.kind(), ArgumentKind::Whole { .. }) && whole(word).is_some();
        match read(argument, word, mentions) {
            Ok(value) => {
                self.values.push((argument.name(), value));
                self.text = rest;
                Ok(())
            }
            Err(refusal) if argument.is_required() || is_out_of_range => Err(refusal),
            Err(_) => Ok(()),
        }
    }

    fn with_all_required(self, arguments: &[Argument]) -> Result<Self, Refusal> {
        let is_missing = |argument: &&Argument| {
            argument.is_required() && !argument.is_text() && self.get(argument.name()).is_none()
        };
        match arguments.iter().find(is_missing) {
            Some(argument) => Err(wrong_value(argument)),
            None => Ok(self),
        }
    }
}

/// The word at one end of `text`, and the rest.
fn split(text: &str, edge: Edge) -> (&str, &str) {
    let (word, rest) = match edge {
        Edge::Front => text.split_once(is_blank).unwrap_or((text, "")),
        Edge::Back => text.rsplit_once(is_blank).map_or((text, ""), |(rest, word)| (word, rest)),
    };
    (word, trim(rest))
}

fn read(argument: &Argument, value: &str, mentions: &[Person]) -> Result<Typed, Refusal> {
    let lower = value.to_lowercase();
    let typed = match argument.kind() {
        ArgumentKind::Whole { least, most } => {
            whole(value).filter(|number| (least..=most).contains(number)).map(Typed::Whole)
        }
        ArgumentKind::Choice(words) => {
            words.iter().find(|word| word.to_lowercase() == lower).map(|word| Typed::Choice(word))
        }
        ArgumentKind::Flag => match &*lower {
            "true" | "yes" | "on" => Some(Typed::Flag(true)),
            "false" | "no" | "off" => Some(Typed::Flag(false)),
            _ => None,
        },
        ArgumentKind::Person => person(value, mentions).map(Typed::Person),
        ArgumentKind::Text => None,
    };
    typed.ok_or_else(|| wrong_value(argument))
}

/// Takes the digits of any script that notation does. A number too large to hold saturates.
fn whole(word: &str) -> Option<i64> {
    match word.chars().map(normalize).collect::<String>().parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        Err(error) if *error.kind() == IntErrorKind::NegOverflow => Some(i64::MIN),
        Err(_) => None,
    }
}

fn person(value: &str, mentions: &[Person]) -> Option<Person> {
    let is_named =
        |person: &&Person| person.id.as_deref() == Some(value) || person.as_typed() == value;
    let is_handle = |handle: &&str| {
        !handle.is_empty() && handle.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let by_handle = || value.strip_prefix('@').filter(is_handle).map(Person::with_handle);
    mentions.iter().find(is_named).cloned().or_else(by_handle)
}

/// Says what the argument takes, which serves for a missing value too.
fn wrong_value(argument: &Argument) -> Refusal {
    let refusal = match argument.kind() {
        ArgumentKind::Whole { least, most } => {
            Refusal::invalid("error-argument-whole").with("least", least).with("most", most)
        }
        ArgumentKind::Choice(words) => {
            Refusal::invalid("error-argument-choice").with("choices", words.join(", "))
        }
        ArgumentKind::Person => Refusal::invalid("error-argument-person"),
        ArgumentKind::Flag | ArgumentKind::Text => {
            Refusal::invalid("error-argument-choice").with("choices", "on, off")
        }
    };
    refusal.with("name", argument.name())
}
