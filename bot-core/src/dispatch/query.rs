//! Commands for scripts and pages: the chat reply and its JSON, with nothing counted.

use crate::dice::Expression;
use crate::odds::Odds;
use crate::present::json;
use crate::reply::{Button, Chart};
use crate::{Bot, Input, Language, Platform, Refusal, Reply, Request, Response, Surface, present};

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
    /// Any [scriptable](crate::Command::scriptable) command, by name.
    Command(String),
}

impl Query {
    /// The name of the command that answers it.
    pub fn command(&self) -> &str {
        match self {
            Self::Roll { full: false, .. } => "roll",
            Self::Roll { full: true, .. } => "full",
            Self::Odds => "odds",
            Self::Compare => "compare",
            Self::Sim => "sim",
            Self::Command(name) => name,
        }
    }

    /// The request that asks this about `text`, from a script on `platform`.
    pub fn request(self, platform: Platform, text: &str, language: Language<'_>) -> Request {
        let mut request = Request::new(platform, Surface::Script, Input::Query(self, text.into()));
        request.language = language.code().into();
        request
    }
}

/// The answer to a [`Query`].
pub struct Answer {
    pub(super) reply: Reply,
    pub(super) report: Report,
}

/// What a command has for a script, beside its reply.
#[derive(Default)]
pub(crate) struct Report {
    objects: Vec<Object>,
    odds: Vec<Odds>,
    steps: Vec<i64>,
    pub totals_chart: Option<Chart>,
}

enum Object {
    Written(String),
    /// It can be long, so it is written only when asked for.
    Distribution {
        expression: Expression,
        index: usize,
        refusals: Option<f64>,
    },
}

impl Report {
    pub(crate) fn add(&mut self, json: String) {
        self.objects.push(Object::Written(json));
    }

    pub(crate) fn add_distribution(
        &mut self,
        expression: Expression,
        odds: Odds,
        refusals: Option<f64>,
        step: Option<i64>,
    ) {
        self.steps.extend(step);
        self.objects.push(Object::Distribution { expression, index: self.odds.len(), refusals });
        self.odds.push(odds);
    }

    /// Odds that have no object of their own.
    pub(crate) fn add_odds(&mut self, odds: impl IntoIterator<Item = Odds>) {
        self.odds.extend(odds);
    }
}

impl Answer {
    /// What the chat command would reply.
    pub fn reply(&self) -> &Reply {
        &self.reply
    }

    /// One JSON object for each result.
    pub fn json(&self) -> Vec<String> {
        let Report { objects, odds, steps, .. } = &self.report;
        if objects.is_empty() {
            return vec![serde_json::json!({"text": self.reply.to_string()}).to_string()];
        }
        let write = |object: &Object| match object {
            Object::Written(json) => json.clone(),
            Object::Distribution { expression, index, refusals } => {
                json::odds(expression, &odds[*index], *refusals, steps.get(*index).copied())
            }
        };
        objects.iter().map(write).collect()
    }

    /// The distribution of each roll of a [`Query::Odds`] or a [`Query::Compare`].
    pub fn odds(&self) -> &[Odds] {
        &self.report.odds
    }

    /// The roll that each distribution of a [`Query::Odds`] belongs to.
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.report.objects.iter().filter_map(|object| match object {
            Object::Distribution { expression, .. } => Some(expression),
            Object::Written(_) => None,
        })
    }

    /// The number that each of [`Self::odds`] is for, if they are those of a range.
    pub fn steps(&self) -> &[i64] {
        &self.report.steps
    }

    /// The chart of the totals of a [`Query::Odds`], even where the reply has that of its outcomes.
    pub fn totals_chart(&self) -> Option<&Chart> {
        self.report.totals_chart.as_ref()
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
        let reply = Box::new(present::refusal(refusal, text, language, |fix| {
            Some(Button::rerun(fix, fix))
        }));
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
        let request = query.clone().request(Platform::new("script"), text, language);
        self.dispatch(&request).into_answer(language)
    }
}

impl Response {
    /// The response to an [`Input::Query`]. Any other kind counts as a fault.
    pub fn into_answer(self, language: Language<'_>) -> Result<Answer, Refused> {
        match self {
            Self::Query(result) => result,
            _ => Err(Refused::new(&Refusal::invalid("error-internal"), "", language)),
        }
    }
}
