//! What to show while notation is being typed, and recipes for an empty field.

use crate::dice::Entry;
use crate::dice::characters::trim;
use crate::present::decimal;
use crate::reply::{clean, shortened};
use crate::{Bot, Command, Language, Value};

/// Discord's limit on both the label and the value of a choice.
const CHOICE_CHARACTERS: usize = 100;

const RECIPES: [(&str, &str, &str); 11] = [
    ("D&D 5e", "recipe-advantage", "1d20+5 adv"),
    ("D&D 5e", "recipe-check", "1d20+5 dc 15"),
    ("D&D 5e", "recipe-ability-scores", "6x 4d6kh3"),
    ("D&D 5e", "recipe-great-weapon", "2d6ro<3+4"),
    ("Pathfinder 2e", "recipe-check", "1d20+7 vs 15"),
    ("World of Darkness", "recipe-pool", "7d10>=6f1"),
    ("Shadowrun", "recipe-pool", "12d6>=5"),
    ("Savage Worlds", "recipe-wild-die", "{1d8!, 1d6!}kh1"),
    ("Fate", "recipe-check", "4dF+2"),
    ("Call of Cthulhu", "recipe-check", "1d100 dc<=45"),
    ("D&D 5e", "recipe-advantage-or-bonus", "d20 adv | d20+4"),
];

/// A common roll of some game system.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The game system.
    pub system: &'static str,
    /// What the roll is for.
    pub purpose: String,
    /// What to type.
    pub notation: &'static str,
}

/// An entry of an autocomplete list. Both parts have 1 to 100 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// What the list shows.
    pub label: String,
    /// What choosing it enters.
    pub value: String,
}

impl Bot {
    /// The recipes that `command` accepts.
    pub fn recipes(&self, command: &Command, language: Language<'_>) -> Vec<Recipe> {
        let accepted = RECIPES
            .iter()
            .filter(|recipe| matches!(command.read(recipe.2, &self.limits), Some(Ok(_))));
        accepted
            .map(|&(system, key, notation)| Recipe {
                system,
                purpose: language.text(key),
                notation,
            })
            .collect()
    }

    /// How `command` reads `text`, or its recipes if there is no text. Nothing is counted.
    ///
    /// A choice for typed text enters exactly that text, so text too long for one gets none.
    pub fn preview(&self, command: &Command, text: &str, language: Language<'_>) -> Vec<Choice> {
        let choice = |label: String, value: &str| Choice {
            label: shortened(&clean(&label), CHOICE_CHARACTERS),
            value: value.to_owned(),
        };
        if trim(text).is_empty() {
            let label = |r: &Recipe| {
                format!("{} · {}: {}", r.system, r.purpose, language.embed(r.notation))
            };
            return self
                .recipes(command, language)
                .iter()
                .map(|r| choice(label(r), r.notation))
                .collect();
        }
        let read =
            (text.chars().count() <= CHOICE_CHARACTERS).then(|| command.read(text, &self.limits));
        let label = read.flatten().map(|read| match read {
            Ok(entries) => reading(&entries, language),
            Err(refusal) => format!("⚠️ {}", refusal.message(language)),
        });
        label.map(|label| choice(label, text)).into_iter().collect()
    }
}

/// The canonical form, and for a single roll its mean and range if they are cheap to find.
fn reading(entries: &[Entry], language: Language<'_>) -> String {
    let notation = entries.iter().map(Entry::to_string).collect::<Vec<_>>().join("; ");
    let odds = if let [only] = entries { only.expression().cheap_odds() } else { None };
    let Some(odds) = odds else { return notation };
    let (low, high) = odds.range();
    let values = [("mean", odds.mean()), ("low", low), ("high", high)]
        .map(|(k, v)| (k, Value::plain(decimal(v))));
    format!("{} · {}", language.embed(&*notation), language.say("preview-summary", &values))
}
