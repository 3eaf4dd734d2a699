//! The functions of the rule language.

/// Each but `If` takes a pool first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PoolFunction {
    Sum,
    Count,
    Only,
    Reroll,
    Highest,
    Lowest,
    Join,
    Each,
    Unique,
    Matched,
    Sets,
    Run,
    Cancel,
    Wins,
    If,
}

impl PoolFunction {
    pub(crate) const ALL: [(Self, &str); 15] = [
        (Self::Sum, "sum"),
        (Self::Count, "count"),
        (Self::Only, "only"),
        (Self::Reroll, "reroll"),
        (Self::Highest, "highest"),
        (Self::Lowest, "lowest"),
        (Self::Join, "join"),
        (Self::Each, "each"),
        (Self::Unique, "unique"),
        (Self::Matched, "matched"),
        (Self::Sets, "sets"),
        (Self::Run, "run"),
        (Self::Cancel, "cancel"),
        (Self::Wins, "wins"),
        (Self::If, "if"),
    ];

    pub(crate) fn called(word: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(word))
            .map(|(function, _)| *function)
    }

    pub(crate) fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub(crate) fn accepts(self, arguments: usize) -> bool {
        match self {
            Self::Highest | Self::Lowest => matches!(arguments, 1 | 2),
            Self::Join => arguments >= 1,
            Self::Each | Self::Cancel | Self::Wins => arguments == 2,
            Self::If => arguments == 3,
            _ => arguments == 1,
        }
    }
}
