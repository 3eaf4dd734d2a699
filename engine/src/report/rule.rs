//! What a rule adds to a roll, and what is wrong with a rule before it is rolled.

use super::breakdown::Piece;
use crate::basics::{Error, Number, Outcome};
use crate::lower::WrittenRule;
use crate::roll::Judgement;
use crate::tree::Rule;

/// The most sets of arguments that a rule is tried with.
const MOST_TRIALS: usize = 40;

/// What a rule adds to a roll. Its names and its pieces may be someone's words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RuleReport {
    /// The flags that are raised.
    pub flags: Vec<Outcome>,
    /// Each further number with its name.
    pub shown: Vec<(String, Number)>,
    /// Whether those are the counts of symbols, which then stand for the total.
    pub counts_symbols: bool,
    /// Each pool by its name or its notation, with its dice marked as the rule used them.
    pub pools: Vec<(String, Vec<Piece>)>,
}

impl RuleReport {
    pub(super) fn of(rule: &Rule, judgement: &Judgement<'_>) -> Self {
        let pools = judgement.working.rows.iter().map(|row| {
            let typed = || row.typed.map(|dice| rule.printed(dice)).unwrap_or_default();
            let dice = row.dice.iter().map(|shown| {
                let value = shown.die.value;
                let face = if shown.die.has_symbols() {
                    rule.face(value as usize)
                } else {
                    value.to_string()
                };
                match shown.verdict {
                    _ if row.is_dropped(shown) => Piece::Dropped(face),
                    Some(verdict) => Piece::Judged(verdict, face),
                    None => Piece::Tag(face),
                }
            });
            (row.name.map_or_else(typed, str::to_owned), dice.collect())
        });
        Self {
            flags: judgement.flags.clone(),
            shown: judgement
                .shown
                .iter()
                .map(|(name, value)| ((*name).to_owned(), value.clone()))
                .collect(),
            counts_symbols: rule.counts_symbols(),
            pools: pools.collect(),
        }
    }
}

impl WrittenRule {
    /// Its outcomes and flags that never happen: at all, or if it takes arguments, with any of
    /// a spread of them. It fails if the rule always does. This takes about a second at most.
    pub fn never_met(&self) -> Result<Vec<Outcome>, Error> {
        let mut trials = self.trials();
        trials.truncate(MOST_TRIALS);
        let mut unseen: Vec<_> = trials[0].outcomes().all().chain(trials[0].flags()).collect();
        let (mut first_error, mut was_counted) = (None, false);
        for trial in &trials {
            match trial.counted_among(trials.len()) {
                Ok(Some(odds)) => {
                    let met = odds
                        .verdicts()
                        .iter()
                        .chain(odds.flags())
                        .filter(|(_, chance)| chance.probability() > 0.0);
                    met.for_each(|(met, _)| unseen.retain(|own| own != met));
                    was_counted = true;
                }
                // What could not be counted rules nothing out.
                Ok(None) if !was_counted => return Ok(Vec::new()),
                Ok(None) => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
            if was_counted && unseen.is_empty() {
                break;
            }
        }
        first_error.filter(|_| !was_counted).map_or(Ok(unseen), Err)
    }
}
