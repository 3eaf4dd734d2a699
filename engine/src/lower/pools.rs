//! What can be known about a pool before it is rolled.

use smallvec::{SmallVec, smallvec};

use crate::basics::work::{Work, cost};
use crate::basics::{End, Explosion, Faces, Number, Operator, Threshold};
use crate::tree::{Kind, Modifier, Node, Operand, Pool, Sides, Source, Test};

/// The pool that a modifier or a test after `node` would apply to.
pub(super) fn open_pool(node: &Node) -> Option<&Pool> {
    node.as_pool().filter(|pool| pool.counting.is_none())
}

/// Like [`open_pool`], and drops the parentheses around the pool, which change nothing.
pub(super) fn unwrap_pool(node: &mut Node) -> Option<&mut Pool> {
    open_pool(node)?;
    while let Kind::Parentheses(inner) = &mut node.kind {
        node.kind = std::mem::replace(&mut inner.kind, Kind::Number(Number::whole(0)));
    }
    match &mut node.kind {
        Kind::Pool(pool) => Some(pool),
        Kind::Tagged(tagged) => unwrap_pool(&mut tagged.0),
        _ => None,
    }
}

/// The one thing in a brace that has had nothing done to it yet.
pub(super) fn sole_member(pool: &Pool) -> Option<&Node> {
    match &pool.source {
        Source::Subtotals(members) if members.len() == 1 => members.first(),
        _ => None,
    }
}

/// The pools of dice that `+` joins in `node`, if that is all there is to it.
pub(super) fn joined_pools(mut node: &Node) -> Option<Vec<Node>> {
    let mut members = Vec::new();
    while let Kind::Binary(Operator::Add, sides) = &node.kind {
        members.push(&sides[1]);
        node = &sides[0];
    }
    members.push(node);
    let is_dice = |node| open_pool(node).is_some_and(|p| !matches!(p.source, Source::Subtotals(_)));
    members.into_iter().rev().map(|member| is_dice(member).then(|| member.clone())).collect()
}

/// The faces of each kind of die in the pool, or `None` where dice decide them.
pub(super) fn known_faces<'p>(pool: &'p Pool, work: &Work) -> SmallVec<[Option<Faces<'p>>; 1]> {
    if work.spend(cost::POOL).is_err() {
        return smallvec![None];
    }
    match &pool.source {
        Source::Dice { sides, .. } => smallvec![match sides {
            Sides::Numbered(sides) => {
                known(sides, work).and_then(|sides| Faces::numbered(&sides).ok())
            }
            Sides::Fate => Some(Faces::Fate),
            Sides::Listed(faces) => Some(Faces::Listed(faces)),
        }],
        _ => {
            let members = pool.members().iter().filter_map(Node::as_pool);
            members.flat_map(|member| known_faces(member, work)).collect()
        }
    }
}

/// The bottom and the top face, if all the pool's dice have the same ones.
pub(super) fn common_range(pool: &Pool, work: &Work) -> Option<(i64, i64)> {
    let mut ranges = known_faces(pool, work).into_iter().map(|faces| faces.map(Faces::range));
    let first = ranges.next()??;
    ranges.all(|range| range == Some(first)).then_some(first)
}

/// Whether a count's target is beyond anything that a die of the pool can show.
pub(super) fn is_off_faces(pool: &Pool, target: &Operand, work: &Work) -> bool {
    match (reach(pool, work), known(target, work)) {
        (Some((low, high)), Some(target)) => target.floor() < low || target.ceil() > high,
        _ => false,
    }
}

/// The range of the pool's faces, widened by whatever its modifiers can do to a die.
pub(super) fn reach(pool: &Pool, work: &Work) -> Option<(i64, i64)> {
    let (mut low, mut high) = match &pool.source {
        Source::Dice { .. } => common_range(pool, work)?,
        Source::Joined(members) => {
            members.iter().try_fold((i64::MAX, i64::MIN), |all, member| {
                reach(member.as_pool()?, work).map(|(low, high)| (all.0.min(low), all.1.max(high)))
            })?
        }
        Source::Subtotals(_) => return None,
    };
    for modifier in &pool.modifiers {
        match modifier {
            Modifier::Explode(Explosion::Compound, _) => {
                (low, high) = (if low < 0 { i64::MIN } else { low }, i64::MAX);
            }
            Modifier::Explode(Explosion::Penetrate, _) => low = low.saturating_sub(1),
            Modifier::Clamp(End::Low, bound) => high = high.max(known(bound, work)?.ceil()),
            Modifier::Clamp(End::High, bound) => low = low.min(known(bound, work)?.floor()),
            _ => {}
        }
    }
    Some((low, high))
}

/// What a test lets pass, if its target needs no dice.
pub(super) fn known_threshold(test: &Test, work: &Work) -> Option<Threshold> {
    Some(Threshold::new(test.relation, &known(&test.target, work)?))
}

/// The operand's value, if it needs no dice and there is work left to find it.
pub(super) fn known(operand: &Operand, work: &Work) -> Option<Number> {
    operand.constant(work).ok().flatten()
}
