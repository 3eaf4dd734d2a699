//! How a roll, or one of its dice, can end.

use std::sync::Arc;

/// How a roll ended, or a flag beside that. It has no words until a language gives its [key](Self::key) some.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Outcome {
    /// An attack's natural die is in its critical range.
    CriticalHit,
    /// An attack meets the AC.
    Hit,
    /// It does not, or its die is a natural 1.
    Miss,
    /// Ten or more above the DC of a `vs`.
    CriticalSuccess,
    /// A check is passed.
    Success,
    /// It is not.
    Failure,
    /// Ten or more below the DC of a `vs`.
    CriticalFailure,
    /// The first side of a contest is higher.
    Win,
    /// Both sides are equal.
    Tie,
    /// The first side is lower.
    Lose,
    /// One that a game declares.
    Game(&'static str),
    /// One that a rule's author worded.
    Own(Arc<OwnWords>),
}

/// The words of a rule's outcome or flag.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OwnWords {
    key: String,
    words: String,
}

impl Outcome {
    /// Its name in JSON, such as `critical-hit`.
    pub fn key(&self) -> &str {
        match self {
            Self::CriticalHit => "critical-hit",
            Self::Hit => "hit",
            Self::Miss => "miss",
            Self::CriticalSuccess => "critical-success",
            Self::Success => "success",
            Self::Failure => "failure",
            Self::CriticalFailure => "critical-failure",
            Self::Win => "win",
            Self::Tie => "tie",
            Self::Lose => "lose",
            Self::Game(key) => key,
            Self::Own(own) => &own.key,
        }
    }

    /// The words that a rule's author gave it. They are someone's words, in no known language.
    pub fn own_words(&self) -> Option<&str> {
        if let Self::Own(own) = self { Some(&own.words) } else { None }
    }

    /// `Partial Success` has the key `partial-success`.
    pub(crate) fn worded(words: &str) -> Self {
        let key = words.to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
        Self::Own(Arc::new(OwnWords { key, words: words.to_owned() }))
    }
}

impl serde::Serialize for Outcome {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

/// The ways that one roll can end, each from best to worst.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outcomes {
    pub successes: Vec<Outcome>,
    pub failures: Vec<Outcome>,
}

impl Outcomes {
    pub(crate) fn new(successes: &[Outcome], failures: &[Outcome]) -> Self {
        Self { successes: successes.to_vec(), failures: failures.to_vec() }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Outcome> {
        self.successes.iter().chain(&self.failures).cloned()
    }
}

/// How a die fared in a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It adds one.
    Success,
    /// It takes one away.
    Failure,
}

impl Verdict {
    /// A die that is both is a success.
    pub(crate) fn of(success: bool, failure: bool) -> Option<Self> {
        if success { Some(Self::Success) } else { failure.then_some(Self::Failure) }
    }

    pub(crate) fn score(verdict: Option<Self>) -> i64 {
        verdict.map_or(0, |verdict| if verdict == Self::Success { 1 } else { -1 })
    }
}
