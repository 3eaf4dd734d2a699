//! Works out the joint distribution of a few cells.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::graph::{CellId, Content, Graph};
use super::joint::joint;
use super::plan::Joint;
use super::schedule::{Action, Group, Slot, schedule};
use crate::basics::Problem;
use crate::odds::budget::{Attempt, Budget};
use crate::odds::cost;
use crate::odds::weight::Weight;

pub(super) struct Passes<'g, W> {
    pub graph: &'g Graph<'g>,
    pub budget: &'g Budget,
    /// The distribution of each cell that has been asked for alone.
    alone: RefCell<FxHashMap<CellId, Rc<Joint<W>>>>,
}

/// What the cells that are still needed can be together.
struct Table<W> {
    columns: Vec<Slot>,
    rows: Vec<(Vec<Content>, W)>,
    all: W,
}

impl<'g, W: Weight> Passes<'g, W> {
    pub(super) fn new(graph: &'g Graph<'g>, budget: &'g Budget) -> Self {
        Self { graph, budget, alone: RefCell::default() }
    }

    pub(super) fn alone(&self, cell: CellId) -> Attempt<Rc<Joint<W>>> {
        if let Some(known) = self.alone.borrow().get(&cell) {
            return Ok(known.clone());
        }
        let found = Rc::new(self.together(&[cell])?);
        self.alone.borrow_mut().insert(cell, found.clone());
        Ok(found)
    }

    pub(super) fn together(&self, answers: &[CellId]) -> Attempt<Joint<W>> {
        self.budget.spend(self.graph.cells.len() + self.graph.streams.len(), cost::NODE)?;
        let actions = schedule(self.graph, answers);
        // What is still needed after each action.
        let mut live = vec![BTreeSet::from_iter(answers.iter().copied().map(Slot::Cell))];
        for action in actions.iter().skip(1).rev() {
            let mut earlier = live[live.len() - 1].clone();
            self.budget.spend(earlier.len(), cost::LOOK_UP)?;
            match action {
                Action::Compute(cell) => {
                    earlier.extend(self.graph.cells[*cell].inputs().iter().copied().map(Slot::Cell))
                }
                Action::Roll(group) => earlier.extend(group.numbers.values()),
                Action::Guess(_) => {}
                Action::Check(cell) => earlier.extend([Slot::Cell(*cell), Slot::Guess(*cell)]),
            }
            live.push(earlier);
        }
        let mut table =
            Table { columns: Vec::new(), rows: vec![(Vec::new(), W::one())], all: W::one() };
        for (action, live) in actions.iter().zip(live.iter().rev()) {
            table = self.act(table, action, live)?;
        }
        let rows = table.rows.iter().map(|(row, ways)| {
            (
                answers
                    .iter()
                    .map(|&cell| self.content(&table.columns, row, Slot::Cell(cell)))
                    .collect(),
                ways.clone(),
            )
        });
        Ok(Joint { rows: rows.collect(), all: table.all.clone() })
    }

    fn content(&self, columns: &[Slot], row: &[Content], slot: Slot) -> Content {
        let (Slot::Cell(cell) | Slot::Guess(cell)) = slot;
        match columns.iter().position(|own| *own == slot) {
            Some(column) => row[column].clone(),
            None => self.graph.cells[cell].compute(|_| Content::Fault(Problem::Unexpected)),
        }
    }

    fn act(
        &self,
        mut table: Table<W>,
        action: &Action,
        live: &BTreeSet<Slot>,
    ) -> Attempt<Table<W>> {
        let columns = table.columns.clone();
        match action {
            Action::Compute(cell) => {
                self.budget.spend(table.rows.len(), 2 * cost::OUTCOME)?;
                for (row, _) in &mut table.rows {
                    let content = self.graph.cells[*cell]
                        .compute(|input| self.content(&columns, row, Slot::Cell(input)));
                    if let Content::Number(number) = &content {
                        self.budget.spend(1, 2 * number.steps())?;
                    }
                    row.push(content);
                }
                table.columns.push(Slot::Cell(*cell));
                self.extended(table, &[], live, |_| None)
            }
            Action::Check(cell) => {
                let content = |row: &[Content], slot| self.content(&columns, row, slot);
                table.rows.retain(|(row, _)| {
                    content(row, Slot::Cell(*cell)) == content(row, Slot::Guess(*cell))
                });
                self.extended(table, &[], live, |_| None)
            }
            Action::Guess(cell) => {
                let values = self.alone(*cell)?;
                let rows = values.rows.iter().map(|(value, _)| (value.clone(), W::one()));
                let guesses = Rc::new(Joint { rows: rows.collect(), all: W::one() });
                self.extended(table, &[Slot::Guess(*cell)], live, |_| Some(guesses.clone()))
            }
            Action::Roll(group) => self.rolled(table, group, live),
        }
    }

    /// The group's dice are counted once for each set of numbers that they depend on.
    fn rolled(
        &self,
        mut table: Table<W>,
        group: &Group,
        live: &BTreeSet<Slot>,
    ) -> Attempt<Table<W>> {
        let columns = table.columns.clone();
        let numbers = |row: &[Content]| {
            Vec::from_iter(group.numbers.values().map(|&slot| self.content(&columns, row, slot)))
        };
        let (mut joints, mut common) = (FxHashMap::<_, Joint<W>>::default(), W::one());
        for (row, _) in &table.rows {
            let given = numbers(row);
            if let Entry::Vacant(unknown) = joints.entry(given.clone()) {
                let content = |cell| {
                    self.content(
                        &Vec::from_iter(group.numbers.keys().copied().map(Slot::Cell)),
                        &given,
                        Slot::Cell(cell),
                    )
                };
                let found = joint(
                    self.graph,
                    &group.reads,
                    &content,
                    &|cell| self.alone(cell),
                    self.budget,
                )?;
                self.budget.spend(cost::PRODUCTS_IN_A_GCD, common.steps(&found.all))?;
                common = common.times(&W::common(&common, &found.all).0);
                unknown.insert(found);
            }
        }
        let mut scaled = FxHashMap::default();
        for (given, mut found) in joints {
            let factor = W::common(&found.all, &common).0;
            self.budget.spend(found.rows.len(), factor.steps(&found.all))?;
            found.rows.iter_mut().for_each(|(_, ways)| *ways = ways.times(&factor));
            scaled.insert(given, Rc::new(found));
        }
        table.all = table.all.times(&common);
        let reads = Vec::from_iter(group.reads.iter().map(|(read, _)| Slot::Cell(*read)));
        self.extended(table, &reads, live, |row| scaled.get(&numbers(row)).cloned())
    }

    /// Follows each row with each row of its joint, and keeps only the `live` columns.
    fn extended(
        &self,
        table: Table<W>,
        new_columns: &[Slot],
        live: &BTreeSet<Slot>,
        joint_of: impl Fn(&[Content]) -> Option<Rc<Joint<W>>>,
    ) -> Attempt<Table<W>> {
        let all_columns = [&table.columns, new_columns].concat();
        let kept: Vec<usize> =
            (0..all_columns.len()).filter(|&index| live.contains(&all_columns[index])).collect();
        let nothing = Rc::new(Joint { rows: vec![(Vec::new(), W::one())], all: W::one() });
        let mut rows = FxHashMap::<Vec<Content>, W>::default();
        for (row, ways) in &table.rows {
            let more = joint_of(row).unwrap_or_else(|| nothing.clone());
            self.budget.spend(
                more.rows.len(),
                cost::TABLE_ROW + kept.len() * cost::TABLE_CELL + ways.steps(&table.all),
            )?;
            for (added, share) in &more.rows {
                let cell = |&index: &usize| {
                    row.get(index).unwrap_or_else(|| &added[index - row.len()]).clone()
                };
                rows.entry(kept.iter().map(cell).collect()).or_default().add_times(ways, share);
            }
            self.budget.hold(
                rows.len(),
                cost::STATE_BYTES + kept.len() * size_of::<Content>() + table.all.bytes(),
            )?;
        }
        let columns = kept.iter().map(|&index| all_columns[index]).collect();
        Ok(Table { columns, rows: rows.into_iter().collect(), all: table.all })
    }
}
