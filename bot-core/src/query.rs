//! The dice commands for scripts and pages: the chat reply and its JSON, with nothing counted.

use crate::commands::roll::roll_all;
use crate::commands::{compare, odds, sim};
use crate::dice::{self, Expression, LiveDice, ScriptedDice};
use crate::odds::Odds;
use crate::{Bot, Language, Refusal, Reply, json, present};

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
    json: Json,
    odds: Vec<Odds>,
}

enum Json {
    Lines(Vec<String>),
    /// It can be long, so it is written only when asked for.
    OddsOf(Expression, Option<f64>),
}

impl Answer {
    /// What the chat command would reply.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// One JSON object for each result.
    pub fn json(&self) -> Vec<String> {
        match &self.json {
            Json::Lines(lines) => lines.clone(),
            Json::OddsOf(expression, refusals) => {
                self.odds.iter().map(|odds| json::odds(expression, odds, *refusals)).collect()
            }
        }
    }

    /// The distribution of each roll of a [`Query::Odds`] or a [`Query::Compare`].
    pub fn odds(&self) -> &[Odds] {
        &self.odds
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

    fn answer(&self, query: &Query, text: &str, language: Language<'_>) -> Result<Answer, Refusal> {
        let limits = &self.limits;
        let (reply, json, odds) = match query {
            Query::Roll { full, faces } => {
                let entries = dice::parse(text, limits)?;
                let mut given = faces.clone().map(ScriptedDice::new);
                let rolled = roll_all(&entries, limits, |expression, limits| match &mut given {
                    Some(dice) => Ok(expression.roll(dice, limits)?),
                    None => Ok(expression.roll(&mut LiveDice::new()?, limits)?),
                })?;
                given.iter().try_for_each(ScriptedDice::finish)?;
                let hints = dice::hints(text, &entries, limits);
                let mut lines = Vec::new();
                for (index, (entry, rolls)) in rolled.iter().enumerate() {
                    let own: Vec<_> = hints.iter().filter(|hint| hint.entry == index).collect();
                    lines.extend(rolls.iter().map(|roll| json::roll(entry, roll, &own, language)));
                }
                let reply = present::with_hints(present::rolls(&rolled, *full), &hints, language);
                (reply, Json::Lines(lines), Vec::new())
            }
            Query::Odds => {
                let (entry, odds, refusals) = odds::compute(text, limits)?;
                let reply = present::odds(&entry, &odds, refusals, language);
                (reply, Json::OddsOf(entry.expression, refusals), vec![odds])
            }
            Query::Compare => {
                let (entries, comparison) = compare::compute(text, limits)?;
                let line = json::comparison(&comparison);
                let reply = present::comparison(&entries, &comparison, language);
                (
                    reply,
                    Json::Lines(vec![line]),
                    comparison.rolls.into_iter().map(|roll| roll.odds).collect(),
                )
            }
            Query::Sim => {
                let (_, reply, line) = sim::compute(text, limits, language)?;
                (reply, Json::Lines(vec![line]), Vec::new())
            }
        };
        Ok(Answer { reply, json, odds })
    }
}
