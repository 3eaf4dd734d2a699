//! The joint distribution of a group's reads, by the cheapest way that is exact.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::graph::{Cell, CellId, Content, Graph, Read, ReadKind, Stream};
use super::plan::{Joint, Plan};
use super::reader::{PlannedRead, Reader};
use super::{by_die, by_face};
use crate::basics::{End, Selection};
use crate::odds::budget::{Attempt, Budget, Stop};
use crate::odds::engine::Engine;
use crate::odds::weight::Weight;
use crate::tree::{Kind, Modifier, Node, Operand};

/// `reads` have their caps, and `content` gives the numbers that the group depends on.
pub(super) fn joint<W: Weight>(
    graph: &Graph<'_>,
    reads: &[(CellId, i64)],
    content: &dyn Fn(CellId) -> Content,
    alone: &dyn Fn(CellId) -> Attempt<Rc<Joint<W>>>,
    budget: &Budget,
) -> Attempt<Joint<W>> {
    let reads = reads.iter().filter_map(|&(cell, cap)| {
        if let Cell::Read(read) = &graph.cells[cell] { Some((read, cap)) } else { None }
    });
    let reads: Vec<_> = reads.collect();
    let mut plan = Plan {
        graph,
        content,
        alone,
        budget,
        bases: Vec::new(),
        flows: Vec::new(),
        made: BTreeMap::new(),
    };
    if let [(read, _)] = reads[..] {
        match as_notation(&plan, read) {
            Ok(Some(sum)) => return Ok(sum),
            Ok(None) => {}
            Err(stop) => {
                return Ok(Joint { rows: vec![(vec![fault(stop)?], W::one())], all: W::one() });
            }
        }
    }
    // Dice that cannot be rolled spoil only the reads of them, which the rule may never use.
    let (mut planned, mut faults) = (Vec::new(), Vec::new());
    for (index, (read, cap)) in reads.into_iter().enumerate() {
        match plan_read(&mut plan, read, cap) {
            Ok(read) => planned.push(read),
            Err(stop) => faults.push((index, fault(stop)?)),
        }
    }
    let mut reader = Reader::new(&plan, &planned);
    let states = if by_die::applies(&plan, &planned) {
        by_die::count(&mut reader)?
    } else {
        by_face::count(&mut reader)?
    };
    let possible = states.ways.into_iter().filter(|(_, ways)| !ways.is_zero());
    let rows = possible.map(|(state, ways)| {
        let mut row = reader.contents(&state);
        faults.iter().for_each(|(index, fault)| row.insert(*index, fault.clone()));
        (row, ways)
    });
    Ok(Joint { rows: rows.collect(), all: states.all })
}

fn fault(stop: Stop) -> Attempt<Content> {
    if let Stop::Refused(error) = stop { Ok(Content::Fault(error.problem())) } else { Err(stop) }
}

fn plan_read<W: Weight>(plan: &mut Plan<'_, W>, read: &Read, cap: i64) -> Attempt<PlannedRead> {
    let of = read.of.iter().map(|&stream| plan.flow(stream)).collect::<Attempt<_>>()?;
    let amount = read.amount.map(|amount| plan.number(amount)?.to_amount()).transpose()?;
    let cap = amount.map_or(cap, |amount| i64::try_from(amount).unwrap_or(i64::MAX));
    Ok(PlannedRead { kind: read.kind, of, cap, is_in_order: plan.graph.streams[read.of[0]].1 })
}

/// The sum of dice that are read just once, or of their highest, has the formulas of notation.
fn as_notation<W: Weight>(plan: &Plan<'_, W>, read: &Read) -> Attempt<Option<Joint<W>>> {
    let stream = |id: usize| &plan.graph.streams[id].0;
    let (dice, keep) = match (read.kind, stream(read.of[0])) {
        (ReadKind::Sum, Stream::Top(pool, amount)) => (stream(*pool), Some(plan.number(*amount)?)),
        (ReadKind::Sum, dice) => (dice, None),
        _ => return Ok(None),
    };
    let Stream::Dice(node, numbers) = dice else { return Ok(None) };
    let mut node = plan.filled(node, numbers)?;
    if let (Some(amount), Node { kind: Kind::Pool(pool), .. }) = (keep, &mut node) {
        pool.modifiers.push(Modifier::Select(Selection::Keep(End::High), Operand::Fixed(amount)));
    }
    let sum = Engine { budget: plan.budget, follow_d20: None }.node::<W>(&node)?;
    let rows =
        sum.tally.into_entries().map(|(point, ways)| (vec![Content::Number(point.value)], ways));
    Ok(Some(Joint { rows: rows.collect(), all: sum.total }))
}
