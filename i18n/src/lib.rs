//! Rollwright's translations, embedded, and the choice of a language for a reader.
//!
//! In a message, text between backticks is dice notation.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

/// The language code and the source of each embedded file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
const FALLBACK: &str = "en";
/// Slots are private-use characters, which no translation has a use for.
const FIRST_SLOT: u32 = 0xF_0000;

/// Fluent text that cannot be added to a [`Catalog`].
#[derive(Debug, thiserror::Error)]
#[error("bad Fluent text for \"{language}\": {reason}")]
pub struct TextError {
    language: String,
    reason: String,
}

/// Messages in every language.
pub struct Catalog {
    /// The fallback comes first.
    languages: Vec<Language>,
}

struct Language {
    code: String,
    bundle: FluentBundle<FluentResource>,
    /// Messages that go over those of every `bundle`.
    cover: FluentBundle<FluentResource>,
}

impl Catalog {
    /// The embedded translations.
    pub fn embedded() -> Result<Self, TextError> {
        let mut catalog = Self { languages: Vec::new() };
        for (language, source) in [(FALLBACK, "")].iter().chain(FILES) {
            catalog.add(language, source)?;
        }
        Ok(catalog)
    }

    /// Adds Fluent `source` to a language. A message that is already there is an error.
    pub fn add(&mut self, language: &str, source: &str) -> Result<(), TextError> {
        self.add_to(language, source, |language| &mut language.bundle)
    }

    /// Like [`Self::add`], but the messages go over those that it added, in every language.
    pub fn add_over(&mut self, language: &str, source: &str) -> Result<(), TextError> {
        self.add_to(language, source, |language| &mut language.cover)
    }

    /// Whether [`Self::add_over`] has added the English message `id`.
    pub fn is_covered(&self, id: &str) -> bool {
        self.languages[0].cover.has_message(id)
    }

    fn add_to(
        &mut self,
        language: &str,
        source: &str,
        bundle: fn(&mut Language) -> &mut FluentBundle<FluentResource>,
    ) -> Result<(), TextError> {
        let refuse = |reason: String| TextError { language: language.to_owned(), reason };
        let id = language.parse::<LanguageIdentifier>().map_err(|e| refuse(e.to_string()))?;
        let resource =
            FluentResource::try_new(source.to_owned()).map_err(|(_, e)| refuse(list(&e)))?;
        let code = id.language.as_str().to_owned();
        let known = self.languages.iter().position(|known| known.code == code);
        let index = known.unwrap_or(self.languages.len());
        if known.is_none() {
            let empty = || {
                let mut bundle = FluentBundle::new_concurrent(vec![id.clone()]);
                // Isolation marks would end up in notation that people copy.
                bundle.set_use_isolating(false);
                bundle
            };
            self.languages.push(Language { code, bundle: empty(), cover: empty() });
        }
        bundle(&mut self.languages[index]).add_resource(resource).map_err(|e| refuse(list(&e)))
    }

    /// The language for a tag such as `pt-BR` or `de_DE.UTF-8`. Anything unknown is English.
    pub fn pick(&self, tag: &str) -> Locale<'_> {
        self.find(tag).unwrap_or(self.locale(&self.languages[0]))
    }

    /// The language for a tag, if the catalog has it.
    pub fn find(&self, tag: &str) -> Option<Locale<'_>> {
        let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
        self.locales().find(|locale| locale.code().eq_ignore_ascii_case(code))
    }

    /// Every language, English first.
    pub fn locales(&self) -> impl Iterator<Item = Locale<'_>> {
        self.languages.iter().map(|language| self.locale(language))
    }

    fn locale<'c>(&'c self, language: &'c Language) -> Locale<'c> {
        Locale { language, fallback: &self.languages[0] }
    }
}

fn list(errors: &[impl ToString]) -> String {
    errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}

/// One language of a [`Catalog`]. Messages that it lacks come in English.
#[derive(Clone, Copy)]
pub struct Locale<'c> {
    language: &'c Language,
    fallback: &'c Language,
}

/// The value of a message's variable.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Variable {
    /// A number, which can choose a plural category.
    Number(f64),
    /// A place for the caller's own content, which is never read as part of the message.
    Slot,
}

/// A stretch of a formatted message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// Ordinary words.
    Prose(String),
    /// What stood between backticks.
    Notation(String),
    /// The place of the variable with this index.
    Slot(usize),
}

impl<'c> Locale<'c> {
    /// The two-letter code.
    pub fn code(self) -> &'c str {
        &self.language.code
    }

    /// Whether the language is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        self.text("language-direction") == "rtl"
    }

    /// Whether there is a message for `key`, which may name an attribute: `command-roll.dice`.
    pub fn has(self, key: &str) -> bool {
        self.format(key, None).is_some()
    }

    /// A message without variables, as plain text. A missing message comes out as its key.
    pub fn text(self, key: &str) -> String {
        self.format(key, None).map_or_else(|| key.to_owned(), |text| text.replace('`', ""))
    }

    /// A message, split by what its parts are.
    pub fn parts(self, key: &str, variables: &[(&str, Variable)]) -> Vec<Part> {
        let mut arguments = FluentArgs::new();
        for (slot, (name, variable)) in (FIRST_SLOT..).zip(variables) {
            let value = match variable {
                Variable::Number(number) => FluentValue::from(*number),
                Variable::Slot => char::from_u32(slot).unwrap_or_default().to_string().into(),
            };
            arguments.set(*name, value);
        }
        let text = self.format(key, Some(&arguments)).unwrap_or_else(|| key.to_owned());
        let slot_of = |c: char| {
            Some((c as u32).checked_sub(FIRST_SLOT)? as usize)
                .filter(|&slot| slot < variables.len())
        };
        let mut parts = Vec::new();
        for (index, stretch) in text.split('`').enumerate() {
            let part = if index % 2 == 0 { Part::Prose } else { Part::Notation };
            for piece in stretch.split_inclusive(|c| slot_of(c).is_some()) {
                let words = piece.trim_end_matches(|c| slot_of(c).is_some());
                parts.extend((!words.is_empty()).then(|| part(words.to_owned())));
                parts.extend(piece[words.len()..].chars().filter_map(slot_of).map(Part::Slot));
            }
        }
        parts
    }

    fn format(self, key: &str, arguments: Option<&FluentArgs<'_>>) -> Option<String> {
        let (id, attribute) =
            key.split_once('.').map_or((key, None), |(id, name)| (id, Some(name)));
        let (own, fallback) = (self.language, self.fallback);
        [&own.cover, &fallback.cover, &own.bundle, &fallback.bundle].into_iter().find_map(
            |bundle| {
                let message = bundle.get_message(id)?;
                let pattern = match attribute {
                    Some(name) => message.get_attribute(name)?.value(),
                    None => message.value()?,
                };
                Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
            },
        )
    }
}

#[cfg(test)]
mod tests;
