//! The totals and the outcomes of each kind of roll. Damage is a mixture over those of its check.

use std::collections::BTreeMap;

use super::budget::{Attempt, Budget, Stop};
use super::cost;
use super::distribution::{Distribution, Judged, MOST_LOST, Mixture, Shares};
use super::engine::Engine;
use super::tally::{FollowD20, Point};
use super::weight::{Share, Weight};
use super::{game, rule};
use crate::basics::{Number, Outcome, Problem};
use crate::tree::{Attack, Blow, Check, Expression, Node, Saves, contest_outcome};

pub(super) struct Judge<'b> {
    pub budget: &'b Budget,
    /// Whether the totals of a sum or a `dc` check carry their natural d20, as a comparison needs.
    pub follow_d20: FollowD20,
}

impl Judge<'_> {
    pub(super) fn judge<W: Weight>(&self, expression: &Expression) -> Attempt<Judged<W>> {
        let budget = self.budget;
        let (totals, outcomes) = match expression {
            Expression::Sum(sum) => {
                (Engine { budget, follow_d20: self.follow_d20 }.node(sum)?, Shares::new())
            }
            Expression::Check(check) => self.check(check, self.follow_d20)?,
            Expression::Attack(attack) => self.attack(attack)?,
            Expression::Critical(damage) => {
                (self.dealt(&damage.critical, Blow::PoolsTwice, 0)?, Shares::new())
            }
            Expression::Saves(saves) => (self.saves(saves)?, Shares::new()),
            Expression::Contest(sides) => {
                let margins = self.sum(&sides[0])?.minus(&self.sum(&sides[1])?, budget)?;
                let outcomes =
                    self.shares_by(&margins, |margin| Ok(contest_outcome(&margin.value)))?;
                (margins, outcomes)
            }
            Expression::Round(rolls) => {
                let mut sum = Distribution::zero();
                for (roll, times) in rolls {
                    sum = sum
                        .plus(&self.judge(roll)?.totals.repeated(*times, false, budget)?, budget)?;
                }
                (sum, Shares::new())
            }
            Expression::Game(play) => return game::judge(&play.rules, budget),
            Expression::Rule(ruled) => return rule::judge(ruled, budget),
        };
        Ok(Judged { totals, outcomes, flags: Shares::new(), shown: Vec::new() })
    }

    fn sum<W: Weight>(&self, node: &Node) -> Attempt<Distribution<W>> {
        Engine { budget: self.budget, follow_d20: None }.node(node)
    }

    fn check<W: Weight>(
        &self,
        check: &Check,
        follow_d20: FollowD20,
    ) -> Attempt<(Distribution<W>, Shares<Outcome, W>)> {
        let follow_d20 = check.kind.critical_from().or(follow_d20);
        let totals = Engine { budget: self.budget, follow_d20 }.node::<W>(&check.roll)?;
        let margins = totals.minus(&self.sum(&check.target)?, self.budget)?;
        ensure_little_is_lost(&margins)?;
        let outcome = |margin: &Point| {
            check.kind.outcome(&margin.value, &Number::whole(0), margin.natural.face())
        };
        Ok((totals, self.shares_by(&margins, outcome)?))
    }

    fn attack<W: Weight>(
        &self,
        Attack { check, damage }: &Attack,
    ) -> Attempt<(Distribution<W>, Shares<Outcome, W>)> {
        let ((_, outcomes), mut dealt) = (self.check(check, None)?, Mixture::new());
        for (outcome, share) in &outcomes {
            let damage = match Blow::of_attack(outcome) {
                Blow::Nothing => Distribution::zero(),
                blow => self.dealt(damage.rolled_for(blow), blow, check.kind.least_damage())?,
            };
            dealt.add(share, damage, self.budget)?;
        }
        Ok((dealt.finish().reduced(), outcomes))
    }

    fn saves<W: Weight>(&self, Saves { damage, times, save }: &Saves) -> Attempt<Distribution<W>> {
        let ((_, outcomes), mut dealt) = (self.check::<W>(save, None)?, Mixture::new());
        for (rolled, share) in self.sum(damage)?.shares() {
            let mut taken_by_one = Mixture::new();
            for (outcome, share) in &outcomes {
                let taken =
                    Blow::after_save(outcome).dealt(&rolled.value, save.kind.least_damage())?;
                taken_by_one.add(share, Distribution::certain(Point::plain(taken)), self.budget)?;
            }
            dealt.add(
                &share,
                taken_by_one.finish().repeated(*times, false, self.budget)?,
                self.budget,
            )?;
        }
        Ok(dealt.finish())
    }

    fn dealt<W: Weight>(&self, damage: &Node, blow: Blow, least: i64) -> Attempt<Distribution<W>> {
        self.sum(damage)?.map_values(|rolled| blow.dealt(rolled, least), self.budget)
    }

    fn shares_by<W: Weight>(
        &self,
        all: &Distribution<W>,
        outcome: impl Fn(&Point) -> Result<Outcome, Problem>,
    ) -> Attempt<Shares<Outcome, W>> {
        let mut ways = BTreeMap::<_, W>::new();
        for (point, weight) in all.tally.iter() {
            self.budget.spend(1, cost::OUTCOME + point.steps())?;
            ways.entry(outcome(&point)?).or_default().add(weight);
        }
        Ok(ways
            .into_iter()
            .map(|(outcome, ways)| (outcome, Share::new(ways, all.total.clone())))
            .collect())
    }
}

/// Fails if cutting off explosions has left too much out.
pub(super) fn ensure_little_is_lost<W: Weight>(all: &Distribution<W>) -> Attempt<()> {
    if W::EXACT || (1.0 - all.tally.sum().ratio(&all.total)).abs() < MOST_LOST {
        return Ok(());
    }
    Err(Stop::OverBudget)
}
