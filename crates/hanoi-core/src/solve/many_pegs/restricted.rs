//! Transfers under restricted rules, on pegs that can all reach each other.
//!
//! Where a peg can be spared, a transfer is split in two layers, as in Frame–Stewart. Where none
//! can, as on a one-way cycle, the largest disk walks a shortest path while the others keep out of
//! its way.

use std::sync::Arc;

use dashu_int::UBig;
use rustc_hash::FxHashMap;

use crate::{
    Move, Rules,
    model::{peg::PegSet, peg_graph, position::tower_peg},
    plan::{Ends, Expansion, Segment, Step, Transfer},
};

/// Smaller disks wait only on this many pegs, so that few transfers need a length at each level.
const WAITING_PEGS: usize = 4;

pub(super) struct Restricted<F> {
    rules: Rules,
    /// How many to park of so many disks on so many pegs.
    split: F,
    start: Vec<u8>,
    goal: Vec<u8>,
    /// For every set of pegs that a known step uses.
    spares: FxHashMap<PegSet, PegSet>,
    /// For every step below those that the expansion was made for, by [`shape`].
    lengths: FxHashMap<Step, UBig>,
}

impl<F: Fn(u32, u8) -> u32 + Send + Sync + 'static> Restricted<F> {
    /// An expansion for these transfers.
    pub(super) fn for_transfers(
        rules: &Rules,
        split: F,
        transfers: impl IntoIterator<Item = Transfer>,
    ) -> Self {
        Self::empty(rules, split, &[], &[])
            .measured(transfers.into_iter().map(Step::Transfer).collect())
    }

    /// A path between any two positions that gathers the smaller disks one by one, moves the
    /// largest, and spreads the others again.
    pub(super) fn disk_by_disk(rules: &Rules, split: F, start: &[u8], goal: &[u8]) -> Segment {
        let expansion = Self::empty(rules, split, start, goal);
        let (disks, pegs) = (start.len() as u32, PegSet::first(rules.pegs()));
        let mut steps = Vec::new();
        match (tower_peg(start), tower_peg(goal)) {
            (Some(source), Some(target)) => {
                steps.push(Step::Transfer(Transfer { smaller: 0, disks, source, target, pegs }));
            }
            _ => expansion.push_walk(Ends::scattered(pegs), disks, &mut steps),
        }
        Segment::new(Arc::new(expansion.measured(steps.clone())), steps)
    }

    fn empty(rules: &Rules, split: F, start: &[u8], goal: &[u8]) -> Self {
        let (rules, start, goal) = (rules.clone(), start.into(), goal.into());
        Self {
            rules,
            split,
            start,
            goal,
            spares: FxHashMap::default(),
            lengths: FxHashMap::default(),
        }
    }

    /// Works out the lengths of these steps and all their parts, smallest first.
    fn measured(mut self, mut pending: Vec<Step>) -> Self {
        let mut parts = Vec::new();
        while let Some(&step) = pending.last() {
            if self.known_length(step).is_some() {
                pending.pop();
                continue;
            }
            if let Step::Transfer(Transfer { pegs, .. }) = step {
                self.spares.entry(pegs).or_insert_with(|| peg_graph::spares(&self.rules, pegs));
            }
            parts.clear();
            self.push_parts(step, &mut parts);
            match parts.iter().map(|&part| self.known_length(part)).sum::<Option<UBig>>() {
                Some(length) => drop(self.lengths.insert(shape(step), length)),
                None => pending.extend(&parts),
            }
        }
        self
    }

    fn known_length(&self, step: Step) -> Option<&UBig> {
        static ONE: UBig = UBig::ONE;
        if matches!(step, Step::Move(_)) { Some(&ONE) } else { self.lengths.get(&shape(step)) }
    }

    fn path(&self, pegs: PegSet, source: u8, target: u8) -> Vec<u8> {
        peg_graph::shortest(&self.rules, pegs, source, target)
            .expect("only connected pegs are used")
    }

    /// Splits a transfer in two layers, if there are spare pegs for that.
    fn push_layers(&self, whole: Transfer, parts: &mut Vec<Step>) -> bool {
        let Transfer { smaller, disks, source, target, pegs } = whole;
        let spares = self.spares[&pegs];
        // Each stage is where the smaller disks wait, and where the larger ones then go.
        let stages = match spares.without(source).without(target).iter().next() {
            _ if disks < 3 => return false,
            Some(spare) => vec![(spare, target)],
            None if spares.len() == 2 => {
                let halfway = self.rules.targets(source).common(pegs).without(target).lowest();
                vec![(target, halfway), (source, target)]
            }
            None => return false,
        };
        let parked = (self.split)(disks, pegs.len());
        let (mut upper, mut lower) = (source, source);
        for (wait, next) in stages {
            let (smaller, disks, pegs) = (smaller + parked, disks - parked, pegs.without(wait));
            parts.push(Step::Transfer(Transfer {
                disks: parked,
                source: upper,
                target: wait,
                ..whole
            }));
            parts.push(Step::Transfer(Transfer {
                smaller,
                disks,
                source: lower,
                target: next,
                pegs,
            }));
            (upper, lower) = (wait, next);
        }
        parts.push(Step::Transfer(Transfer { disks: parked, source: upper, ..whole }));
        true
    }

    /// The largest of `disks` walks to its goal, and the others wait off its path; or, where the
    /// path crosses every waiting peg, first ahead of it and then behind it.
    fn push_walk(&self, mut ends: Ends, disks: u32, parts: &mut Vec<Step>) {
        let (source, target) = ends.of_largest(disks, (&self.start, &self.goal));
        let path = self.path(ends.pegs, source, target);
        let waiting = waiting_pegs(ends.pegs);
        for (hop, pair) in path.windows(2).enumerate() {
            if ends.before.is_none_or(|wait| pair.contains(&wait)) {
                let free_for = |wait: &u8| {
                    path[hop..].iter().position(|peg| peg == wait).unwrap_or(usize::MAX)
                };
                let wait = waiting.iter().filter(|wait| !pair.contains(wait)).max_by_key(free_for);
                parts.push(Ends { after: wait, ..ends }.step(disks - 1));
                ends.before = wait;
            }
            parts.push(Step::Move(Move::new(ends.smaller + disks, pair[0], pair[1])));
        }
        parts.push(ends.step(disks - 1));
    }
}

/// A step's length does not depend on how many smaller disks rest elsewhere.
fn shape(step: Step) -> Step {
    match step {
        Step::Transfer(transfer) => Step::Transfer(Transfer { smaller: 0, ..transfer }),
        other => other,
    }
}

/// A few of the pegs, evenly spaced.
fn waiting_pegs(pegs: PegSet) -> PegSet {
    let all = usize::from(pegs.len());
    (0..WAITING_PEGS).filter_map(|index| pegs.iter().nth(index * all / WAITING_PEGS)).collect()
}

impl<F: Fn(u32, u8) -> u32 + Send + Sync + 'static> Expansion for Restricted<F> {
    fn push_parts(&self, step: Step, parts: &mut Vec<Step>) {
        let Some((ends, disks)) = Ends::of(step, PegSet::first(self.rules.pegs())) else { return };
        if !matches!(step, Step::Transfer(whole) if self.push_layers(whole, parts)) {
            self.push_walk(ends, disks, parts);
        }
    }

    fn length(&self, step: Step) -> UBig {
        self.known_length(step).expect("every part was measured").clone()
    }

    fn short_length(&self, transfer: Transfer) -> Option<u64> {
        self.known_length(Step::Transfer(transfer))?.try_into().ok()
    }

    fn ends(&self, _: Step) -> (&[u8], &[u8]) {
        (&self.start, &self.goal)
    }
}
