//! The odds of attacks, saves, contests and rounds. Each is a mixture over the outcomes of a check.

use std::collections::BTreeMap;

use super::budget::{Attempt, Budget};
use super::cost;
use super::distribution::{Distribution, Mixture};
use super::engine::{Engine, method_of};
use super::game;
use super::summary::Odds;
use super::tally::{Natural, Point};
use super::weight::{Share, Weight};
use crate::dice::compound::{Blow, Compound, contest_outcome};
use crate::dice::tree::{CheckKind, Expression, Node};
use crate::dice::{Number, Problem};

/// The chance of each outcome or flag that can happen.
pub(super) type Shares<W> = BTreeMap<&'static str, Share<W>>;

pub(super) struct Judged<W> {
    pub totals: Distribution<W>,
    pub outcomes: Shares<W>,
    pub flags: Shares<W>,
}

pub(super) fn compute<W: Weight>(expression: &Expression, budget: &Budget) -> Attempt<Odds> {
    let judged = judge::<W>(expression, budget)?;
    budget.spend(judged.totals.tally.len(), cost::ROW)?;
    Ok(Odds::of_compound(expression, method_of(&judged.totals)?, judged))
}

fn judge<W: Weight>(expression: &Expression, budget: &Budget) -> Attempt<Judged<W>> {
    let roll = |node: &Node| Engine { budget, follow_d20: None }.node::<W>(node);
    let deal =
        |node: &Node, blow: Blow| roll(node)?.map_values(|rolled| blow.dealt(rolled), budget);
    let (totals, outcomes) = match expression.compound() {
        Some(Compound::Game(play)) => return game::judge(&play.rules, budget),
        None => (roll(&expression.body)?, check_outcomes(expression, budget)?),
        Some(Compound::Critical(node)) => (deal(node, Blow::PoolsTwice)?, Shares::new()),
        Some(Compound::Damage { normal, critical }) => {
            let (outcomes, mut dealt) = (check_outcomes(expression, budget)?, Mixture::new());
            for (outcome, share) in &outcomes {
                let damage = match Blow::of_attack(outcome) {
                    Blow::Nothing => Distribution::zero(),
                    Blow::PoolsTwice => deal(critical, Blow::PoolsTwice)?,
                    blow => deal(normal, blow)?,
                };
                dealt.add(share, damage, budget)?;
            }
            (dealt.finish().reduced(), outcomes)
        }
        Some(Compound::Contest(other)) => {
            let margins = roll(&expression.body)?.minus(&roll(other)?, budget)?;
            let outcomes =
                shares_by(&margins, |margin| Ok(contest_outcome(&margin.value)), budget)?;
            (margins, outcomes)
        }
        Some(Compound::Saves { times, save }) => {
            let (saves, mut dealt) = (check_outcomes::<W>(save, budget)?, Mixture::new());
            for (rolled, share) in roll(&expression.body)?.shares() {
                dealt.add(
                    &share,
                    taken(&rolled.value, &saves, budget)?.repeated(*times, false, budget)?,
                    budget,
                )?;
            }
            (dealt.finish(), Shares::new())
        }
        Some(Compound::Round(attacks)) => {
            let mut sum = Distribution::zero();
            for (attack, times) in attacks {
                sum = sum.plus(
                    &judge(attack, budget)?.totals.repeated(*times, false, budget)?,
                    budget,
                )?;
            }
            (sum, Shares::new())
        }
    };
    Ok(Judged { totals, outcomes, flags: Shares::new() })
}

/// What one target takes of the damage that was rolled.
fn taken<W: Weight>(
    rolled: &Number,
    saves: &Shares<W>,
    budget: &Budget,
) -> Attempt<Distribution<W>> {
    let mut taken = Mixture::new();
    for (outcome, share) in saves {
        taken.add(
            share,
            Distribution::certain(Point::plain(Blow::after_save(outcome).dealt(rolled)?)),
            budget,
        )?;
    }
    Ok(taken.finish())
}

fn check_outcomes<W: Weight>(expression: &Expression, budget: &Budget) -> Attempt<Shares<W>> {
    let Some(check) = &expression.check else { return Ok(Shares::new()) };
    let follow_d20 = match check.kind {
        CheckKind::Armour { critical_from } => Some(critical_from),
        CheckKind::Versus => Some(20),
        CheckKind::Dc(_) => None,
    };
    let totals = Engine { budget, follow_d20 }.node::<W>(&expression.body)?;
    let targets = Engine { budget, follow_d20: None }
        .node(&check.target)?
        .with_natural(Natural::NoD20, budget)?;
    let outcome = |margin: &Point| {
        check.kind.outcome(&margin.value, &Number::whole(0), margin.natural.face())
    };
    shares_by(&totals.minus(&targets, budget)?, outcome, budget)
}

fn shares_by<W: Weight>(
    all: &Distribution<W>,
    outcome: impl Fn(&Point) -> Result<&'static str, Problem>,
    budget: &Budget,
) -> Attempt<Shares<W>> {
    let mut ways = BTreeMap::<_, W>::new();
    for (point, weight) in all.tally.iter() {
        budget.spend(1, cost::OUTCOME + point.steps())?;
        ways.entry(outcome(&point)?).or_default().add(weight);
    }
    Ok(ways
        .into_iter()
        .map(|(outcome, ways)| (outcome, Share::new(ways, all.total.clone())))
        .collect())
}
