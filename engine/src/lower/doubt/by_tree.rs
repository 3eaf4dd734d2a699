//! The doubts that depend on a roll's pools and their faces.

use super::subject::{Edits, Subject, both, only};
use crate::basics::work::cost;
use crate::basics::{End, Explosion, Operator, Place, Relation};
use crate::lower::pools::{common_range, known, known_faces, known_threshold, reach};
use crate::syntax::{MINUS, PLUS, Token};
use crate::tree::{Counting, Expression, Kind, Modifier, Node, Operand, Pool, Source, Test};

pub(super) fn mark_or_count(roll: &Subject<'_>) -> Vec<Edits> {
    only(roll.edit_pools(|node, pool| {
        let mark = |wanted: End| {
            pool.modifiers.iter().find_map(|modifier| match modifier {
                Modifier::Mark(end, test) if *end == wanted => Some(test.clone()),
                _ => None,
            })
        };
        let (high, low) = (mark(End::High), mark(End::Low));
        let is_roll_under =
            |test: &Test| matches!(test.relation, Relation::AtMost | Relation::Less);
        let has_keep =
            pool.modifiers.iter().any(|modifier| matches!(modifier, Modifier::Select(..)));
        let has_one_die =
            matches!(&pool.source, Source::Dice { count, .. } if *count == Operand::whole(1));
        let is_likely_a_count =
            (!has_one_die && !has_keep) || high.as_ref().is_some_and(is_roll_under);
        if !is_likely_a_count || pool.counting.is_some() {
            return None;
        }
        let counting = match (high, low) {
            (Some(success), failure) => Counting { success, failure },
            (None, low) => Counting { success: low?, failure: None },
        };
        let mut counted = Pool { counting: Some(Box::new(counting)), ..pool.clone() };
        counted.modifiers.retain(|modifier| !matches!(modifier, Modifier::Mark(..)));
        Some(roll.in_place_of(node, &counted))
    }))
}

/// `2d6x6`, and `2d6x+3`, which is no product that anyone would write. One die times its sides,
/// as in `1d10x10`, is a product that rulebooks do write.
pub(super) fn multiply_or_explode(roll: &Subject<'_>) -> Vec<Edits> {
    let mut places = Vec::new();
    roll.expression.visit(&mut |node| {
        let Kind::Binary(Operator::Multiply, sides) = &node.kind else { return };
        let Kind::Pool(pool) = &sides[0].last_term().kind else { return };
        let is_top = |face| common_range(pool, roll.scope.work).is_some_and(|(_, top)| top == face);
        match roll.tokens_after(&sides[0]) {
            [(Token::X, x), (PLUS | MINUS, _), ..] => {
                places.push((x, ["!", "*"].map(String::from)))
            }
            [(Token::X, x), (Token::Whole(face), number), (next, _)]
                if next != Token::D && !pool.is_one_die() && is_top(face) =>
            {
                places.push((x.to(number), ["!".to_owned(), format!("*{face}")]));
            }
            _ => {}
        }
    });
    both(places)
}

/// The first pool with a test that none of its faces can meet.
pub(super) fn unmet_test(roll: &Subject<'_>) -> Option<Place> {
    let unmet = roll.edit_pools(|_, pool| {
        let mut as_thrown = pool.clone();
        let is_unmet = |test: &Test| roll.faces_passing(pool, test) == Some(0);
        let mut tests = roll.tests_of_faces(&mut as_thrown).unwrap_or_default().into_iter();
        (tests.any(|test| is_unmet(test)) || roll.is_unmet_count(pool)).then(String::new)
    });
    unmet.first().map(|(place, _)| *place)
}

/// The test was meant for compounded dice, for the total, or with Roll20's "or equal".
pub(super) fn no_face_passes(roll: &Subject<'_>) -> Vec<Edits> {
    let as_count = roll.edit_pools(|node, pool| {
        let (mut counted, success) = roll.without_unmet_test(pool)?;
        let (low, high) = reach(&counted, roll.scope.work)?;
        let threshold = known_threshold(&success, roll.scope.work)?;
        counted.counting = Some(Box::new(Counting { success, failure: None }));
        threshold.overlaps(low, high).then(|| roll.in_place_of(node, &counted))
    });
    let as_check = roll.edit_pools(|node, pool| {
        let (summed, Test { relation, target }) = roll.without_unmet_test(pool)?;
        let target = known(&target, roll.scope.work)?;
        let is_last =
            matches!(roll.expression, Expression::Sum(sum) if sum.last_term().place == node.place);
        is_last.then(|| format!("{}{}{target}", summed.notation(), relation.as_dc()))
    });
    let or_equal = roll.edit_pools(|node, pool| {
        let mut loosened = roll.with_equals(pool, 0)?;
        if let Some(counting) = &mut loosened.counting
            && roll.is_unmet_count(pool)
        {
            counting.success.relation = with_equal(counting.success.relation);
        }
        (loosened != *pool).then(|| roll.in_place_of(node, &loosened))
    });
    vec![as_count, as_check, or_equal]
}

pub(super) fn strict_test(roll: &Subject<'_>) -> Vec<Edits> {
    only(roll.edit_pools(|node, pool| {
        let loosened = roll.with_equals(pool, 1)?;
        (loosened != *pool).then(|| roll.in_place_of(node, &loosened))
    }))
}

pub(super) fn each_die(roll: &Subject<'_>) -> Vec<Edits> {
    let mut places = Vec::new();
    roll.expression.visit(&mut |node| {
        let Kind::Pool(pool) = &node.kind else { return };
        let [(first, start), (second, between), (Token::Whole(bonus), end)] =
            roll.tokens_after(node)
        else {
            return;
        };
        let sign = match (first, second) {
            (PLUS, PLUS) => '+',
            (MINUS, MINUS) => '-',
            _ => return,
        };
        // Spaced as in `4d6 - -2`, the second sign is the number's own.
        let is_one_sign = start.until(between).is_empty();
        let total = roll.kept_dice(pool).and_then(|dice| bonus.checked_mul(dice as i64));
        if let Some(total) = total.filter(|&total| is_one_sign && (sign, total) != ('+', bonus)) {
            places.push((start.to(end), [format!("{sign}{total}"), format!("+{bonus}")]));
        }
    });
    both(places)
}

fn with_equal(relation: Relation) -> Relation {
    match relation {
        Relation::Less => Relation::AtMost,
        Relation::Greater => Relation::AtLeast,
        other => other,
    }
}

impl Subject<'_> {
    /// Replaces each pool with a test that `rewrite` has new text for.
    fn edit_pools(&self, rewrite: impl Fn(&Node, &Pool) -> Option<String>) -> Edits {
        let mut edits = Edits::new();
        self.expression.visit(&mut |node| {
            if let Kind::Pool(pool) = &node.kind
                && pool.has_test()
                && self.scope.work.spend(node.place.range().len() * cost::VISIT).is_ok()
            {
                edits.extend(rewrite(node, pool).map(|new| (node.place, new)));
            }
        });
        edits
    }

    /// The text for `pool` where `node` stood. A count beside arithmetic needs braces.
    fn in_place_of(&self, node: &Node, pool: &Pool) -> String {
        let is_alone = self.first_sum().is_some_and(|sum| sum.bare().place == node.place);
        let was_count = node.as_pool().is_some_and(|old| old.counting.is_some());
        if pool.counting.is_none() || is_alone || was_count {
            return pool.notation();
        }
        format!("{{{}}}", pool.notation())
    }

    /// The three tokens after `node`. Past the end they are `Unknown`.
    fn tokens_after(&self, node: &Node) -> [(Token, Place); 3] {
        let first = self.lexemes.partition_point(|lexeme| lexeme.place.start() < node.place.end());
        std::array::from_fn(|offset| match self.lexemes.get(first + offset) {
            Some(lexeme) => (lexeme.token, lexeme.place),
            None => (Token::Unknown, Place::default()),
        })
    }

    /// The most faces that pass `test` on any one kind of the pool's dice.
    fn faces_passing(&self, pool: &Pool, test: &Test) -> Option<u64> {
        let threshold = known_threshold(test, self.scope.work)?;
        let mut most = None;
        for faces in known_faces(pool, self.scope.work) {
            self.scope.work.spend(faces?.escape_steps(1)).ok()?;
            most = Some(faces?.passing(threshold)).max(most);
        }
        most
    }

    /// The pool with "or equal" in each modifier's test that just so many faces pass.
    fn with_equals(&self, pool: &Pool, passing: u64) -> Option<Pool> {
        let mut loosened = pool.clone();
        for test in self.tests_of_faces(&mut loosened)? {
            if self.faces_passing(pool, test) == Some(passing) {
                test.relation = with_equal(test.relation);
            }
        }
        Some(loosened)
    }

    /// The tests of its modifiers that see nothing but faces.
    fn tests_of_faces<'p>(&self, pool: &'p mut Pool) -> Option<Vec<&'p mut Test>> {
        let (mut tests, mut is_changed) = (Vec::new(), false);
        // A die of a joined pool may have been changed inside the brace.
        for member in pool.members().iter().filter_map(Node::as_pool) {
            is_changed |= reach(member, self.scope.work)? != common_range(member, self.scope.work)?;
        }
        for modifier in &mut pool.modifiers {
            let changes_values = matches!(
                modifier,
                Modifier::Clamp(..)
                    | Modifier::Explode(Explosion::Compound | Explosion::Penetrate, _)
            );
            match modifier {
                _ if is_changed => {}
                Modifier::Explode(_, test) => tests.extend(test),
                Modifier::Reroll { tests: own, .. } => tests.extend(own),
                Modifier::Mark(_, test) => tests.push(test),
                _ => {}
            }
            is_changed |= changes_values;
        }
        Some(tests)
    }

    fn is_unmet_count(&self, pool: &Pool) -> bool {
        let Some(counting) = &pool.counting else { return false };
        let known =
            reach(pool, self.scope.work).zip(known_threshold(&counting.success, self.scope.work));
        known.is_some_and(|((low, high), threshold)| !threshold.overlaps(low, high))
    }

    /// Takes off the pool's last test, if that is a count or an explosion which no face meets.
    fn without_unmet_test(&self, pool: &Pool) -> Option<(Pool, Test)> {
        let mut rest = pool.clone();
        if let Some(counting) = rest.counting.take() {
            return self.is_unmet_count(pool).then_some((rest, counting.success));
        }
        let Modifier::Explode(_, test) = rest.modifiers.last_mut()? else { return None };
        let test = test.take()?;
        (self.faces_passing(pool, &test)? == 0).then_some((rest, test))
    }

    /// How many dice add up to the pool's total, if that is always the same.
    fn kept_dice(&self, pool: &Pool) -> Option<usize> {
        let Source::Dice { count, .. } = &pool.source else { return None };
        let mut dice = known(count, self.scope.work)?.to_dice_count().ok()?;
        for modifier in &pool.modifiers {
            match modifier {
                Modifier::Select(selection, amount) => {
                    let amount = known(amount, self.scope.work)?.to_amount().ok()?;
                    let (low, high) = selection.dropped(amount, dice);
                    dice -= low + high;
                }
                Modifier::Explode(..) => return None,
                _ => {}
            }
        }
        Some(dice)
    }
}
