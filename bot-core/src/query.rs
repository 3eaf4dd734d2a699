//! The dice commands for scripts and pages: the chat reply and its JSON, with nothing counted.

use crate::commands::roll::roll_all;
use crate::commands::{compare, odds, sim};
use crate::dice::{self, Expression, LiveDice, ScriptedDice};
use crate::odds::Odds;
use crate::{Bot, Language, Refusal, Reply, json, present, preview};

/// A chat command that has a JSON form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Query {
    /// `/roll`, or with `full`, `/full`. Any `faces` are used in draw order instead of rolling.
    Roll {
        /// Whether the reply shows every die.
        full: bool,
        /// Dice thrown by hand. All of them must be used.
        faces: Option<Vec<i64>>,
    },
    /// `/odds`
    Odds,
    /// `/compare`
    Compare,
    /// `/sim`
    Sim,
}

/// The answer to a [`Query`].
pub struct Answer {
    reply: Reply,
    data: Data,
}

enum Data {
    Lines(Vec<String>),
    Odds(Expression, Box<Odds>),
}

impl Answer {
    /// What the chat command would reply. Its buttons have no payloads.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// One JSON object for each result.
    pub fn json(&self) -> Vec<String> {
        match &self.data {
            Data::Lines(lines) => lines.clone(),
            Data::Odds(expression, odds) => vec![json::odds(expression, odds)],
        }
    }

    /// The distribution behind an answer to [`Query::Odds`].
    pub fn odds(&self) -> Option<&Odds> {
        if let Data::Odds(_, odds) = &self.data { Some(odds) } else { None }
    }
}

/// A refused [`Query`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Refused {
    /// What the chat command would reply.
    pub reply: Box<Reply>,
    /// The object `{"error":{…}}`.
    pub json: String,
}

impl Refused {
    /// Words a refusal of `text`.
    pub fn new(refusal: &Refusal, text: &str, language: Language<'_>) -> Self {
        let reply = Box::new(present::refusal(refusal, text, language));
        Self { reply, json: json::refusal(refusal, text, language) }
    }
}

impl Bot {
    /// Answers `text` as the chat command would. All but rolls may take about a second.
    pub fn query(
        &self,
        query: &Query,
        text: &str,
        language: Language<'_>,
    ) -> Result<Answer, Refused> {
        self.answer(query, text, language).map_err(|refusal| Refused::new(&refusal, text, language))
    }

    /// How `/roll` would read `text`, with its mean and range if they are cheap to find.
    pub fn reading(&self, text: &str, language: Language<'_>) -> Result<String, Refused> {
        let entries =
            dice::parse(text, &self.limits).map_err(|e| Refused::new(&e.into(), text, language))?;
        Ok(preview::reading(&entries, language))
    }

    fn answer(&self, query: &Query, text: &str, language: Language<'_>) -> Result<Answer, Refusal> {
        let limits = &self.limits;
        let (reply, data) = match query {
            Query::Roll { full, faces } => {
                let entries = dice::parse(text, limits)?;
                let mut given = faces.clone().map(ScriptedDice::new);
                let rolled = roll_all(&entries, |expression| match &mut given {
                    Some(dice) => Ok(expression.roll(dice, limits)?),
                    None => Ok(expression.roll(&mut LiveDice::new()?, limits)?),
                })?;
                given.iter().try_for_each(ScriptedDice::finish)?;
                let lines = rolled
                    .iter()
                    .flat_map(|(entry, rolls)| rolls.iter().map(|r| json::roll(entry, r)));
                (present::rolls(&rolled, *full), Data::Lines(lines.collect()))
            }
            Query::Odds => {
                let (entry, odds) = odds::compute(text, limits)?;
                (
                    present::odds(&entry, &odds, language),
                    Data::Odds(entry.expression, Box::new(odds)),
                )
            }
            Query::Compare => {
                let (entries, comparison) = compare::compute(text, limits)?;
                let line = json::comparison(&comparison);
                (present::comparison(&entries, &comparison, language), Data::Lines(vec![line]))
            }
            Query::Sim => {
                let (_, reply, line) = sim::compute(text, limits, language)?;
                (reply, Data::Lines(vec![line]))
            }
        };
        Ok(Answer { reply, data })
    }
}
