//! The hints that depend on a roll's pools and their faces.

use super::{Edits, Subject};
use crate::dice::Place;
use crate::dice::read::pools::{common_range, known, known_faces, known_threshold, reach};
use crate::dice::read::token::{MINUS, PLUS, Token};
use crate::dice::tree::{
    Comparison, Counting, End, Kind, Modifier, Node, Operand, Operator, Pool, Source, Test,
};
use crate::dice::work::cost;

pub(super) fn mark_or_count(roll: &Subject<'_>) -> Vec<Edits> {
    vec![roll.edit_pools(|node, pool| {
        let mark = |wanted: End| {
            pool.modifiers.iter().find_map(|modifier| match modifier {
                Modifier::Mark(end, test) if *end == wanted => Some(test.clone()),
                _ => None,
            })
        };
        let (high, low) = (mark(End::High), mark(End::Low));
        let is_roll_under =
            |test: &Test| matches!(test.comparison, Comparison::AtMost | Comparison::Less);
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
    })]
}

/// `2d6x6`, and `2d6x+3`, which is no product that anyone would write.
pub(super) fn multiply_or_explode(roll: &Subject<'_>) -> Vec<Edits> {
    let mut edits = Edits::new();
    roll.expression.visit(&mut |node| {
        let Kind::Binary(Operator::Multiply, sides) = &node.kind else { return };
        let Kind::Pool(pool) = &sides[0].last_term().kind else { return };
        match roll.tokens_after(&sides[0]) {
            [(Token::X, x), (PLUS | MINUS, _), ..] => edits.push((x, "!".to_owned())),
            [(Token::X, x), (Token::Whole(face), number), (next, _)]
                if next != Token::D
                    && common_range(pool, roll.work).is_some_and(|(_, top)| top == face) =>
            {
                edits.push((x.to(number), "!".to_owned()));
            }
            _ => {}
        }
    });
    vec![edits]
}

/// The test was meant for compounded dice, for the total, or with Roll20's "or equal".
pub(super) fn no_face_passes(roll: &Subject<'_>) -> Vec<Edits> {
    let as_count = roll.edit_pools(|node, pool| {
        let (mut counted, success) = roll.without_unmet_test(pool)?;
        let (low, high) = reach(&counted, roll.work)?;
        let threshold = known_threshold(&success, roll.work)?;
        counted.counting = Some(Box::new(Counting { success, failure: None }));
        threshold.overlaps(low, high).then(|| roll.in_place_of(node, &counted))
    });
    let as_check = roll.edit_pools(|node, pool| {
        let (summed, Test { comparison, target }) = roll.without_unmet_test(pool)?;
        let target = known(&target, roll.work)?;
        let is_last = roll.expression.body.last_term().place == node.place;
        is_last.then(|| format!("{}{}{target}", summed.notation(), comparison.as_dc()))
    });
    let or_equal = roll.edit_pools(|node, pool| {
        let mut loosened = roll.with_equals(pool, 0)?;
        if let Some(counting) = &mut loosened.counting
            && roll.is_unmet_count(pool)
        {
            counting.success.comparison = with_equal(counting.success.comparison);
        }
        (loosened != *pool).then(|| roll.in_place_of(node, &loosened))
    });
    vec![as_count, as_check, or_equal]
}

pub(super) fn strict_test(roll: &Subject<'_>) -> Vec<Edits> {
    vec![roll.edit_pools(|node, pool| {
        let loosened = roll.with_equals(pool, 1)?;
        (loosened != *pool).then(|| roll.in_place_of(node, &loosened))
    })]
}

pub(super) fn each_die(roll: &Subject<'_>) -> Vec<Edits> {
    let mut edits = Edits::new();
    roll.expression.visit(&mut |node| {
        let Kind::Pool(pool) = &node.kind else { return };
        let [(first, start), (second, _), (Token::Whole(bonus), end)] = roll.tokens_after(node)
        else {
            return;
        };
        let sign = match (first, second) {
            (PLUS, PLUS) => '+',
            (MINUS, MINUS) => '-',
            _ => return,
        };
        if let Some(total) = roll.kept_dice(pool).and_then(|dice| bonus.checked_mul(dice as i64)) {
            edits.push((start.to(end), format!("{sign}{total}")));
        }
    });
    vec![edits]
}

fn with_equal(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Less => Comparison::AtMost,
        Comparison::Greater => Comparison::AtLeast,
        other => other,
    }
}

impl Subject<'_> {
    /// Replaces each pool with a modifier or a count that `rewrite` has new text for.
    fn edit_pools(&self, rewrite: impl Fn(&Node, &Pool) -> Option<String>) -> Edits {
        let mut edits = Edits::new();
        self.expression.visit(&mut |node| {
            if let Kind::Pool(pool) = &node.kind
                && (!pool.modifiers.is_empty() || pool.counting.is_some())
                && self.work.spend(node.place.range().len() * cost::BYTE).is_ok()
            {
                edits.extend(rewrite(node, pool).map(|new| (node.place, new)));
            }
        });
        edits
    }

    /// The text for `pool` where `node` stood. A count beside arithmetic needs braces.
    fn in_place_of(&self, node: &Node, pool: &Pool) -> String {
        let is_alone = self.expression.body.bare().place == node.place;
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
        let threshold = known_threshold(test, self.work)?;
        let mut most = 0;
        for faces in known_faces(pool, self.work) {
            self.work.spend(faces?.escape_steps(1)).ok()?;
            most = faces?.passing(threshold).max(most);
        }
        Some(most)
    }

    /// The pool with "or equal" in each modifier's test that just so many faces pass.
    fn with_equals(&self, pool: &Pool, passing: u64) -> Option<Pool> {
        // After a clamp or a compound, a die can show more than its faces.
        let shows_faces = reach(pool, self.work)? == common_range(pool, self.work)?;
        let mut loosened = pool.clone();
        for modifier in &mut loosened.modifiers {
            let tests = match modifier {
                Modifier::Explode(_, test) => test.as_mut_slice(),
                Modifier::Reroll { tests, .. } if shows_faces => &mut tests[..],
                Modifier::Mark(_, test) if shows_faces => std::slice::from_mut(test),
                _ => continue,
            };
            for test in tests {
                if self.faces_passing(pool, test) == Some(passing) {
                    test.comparison = with_equal(test.comparison);
                }
            }
        }
        Some(loosened)
    }

    fn is_unmet_count(&self, pool: &Pool) -> bool {
        let Some(counting) = &pool.counting else { return false };
        let known = reach(pool, self.work).zip(known_threshold(&counting.success, self.work));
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
        let mut dice = known(count, self.work)?.to_dice_count().ok()?;
        for modifier in &pool.modifiers {
            match modifier {
                Modifier::Select(selection, amount) => {
                    let amount = known(amount, self.work)?.to_amount().ok()?;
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
