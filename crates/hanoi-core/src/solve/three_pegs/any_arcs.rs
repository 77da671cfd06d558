//! Three pegs and any arcs: the cheapest transfers, gatherings and spreadings, level by level.

use std::array::from_fn;

use dashu_int::UBig;

use super::{push_parts, step::Route};
use crate::{
    Rules,
    plan::{Expansion, Step, Transfer},
};

/// The cheapest way to do a step: its length, and the route of its largest disk. `None` where
/// the arcs leave no way.
type Cheapest = Option<(Route, UBig)>;

/// The cheapest ways for the smallest so many disks, by peg.
struct Level {
    transfer: [[Cheapest; 3]; 3],
    gather: [Cheapest; 3],
    spread: [Cheapest; 3],
}

impl Level {
    fn no_disks() -> Self {
        let nothing_to_do = || from_fn(|_| Some((Route::OneStep, UBig::ZERO)));
        Self {
            transfer: from_fn(|_| nothing_to_do()),
            gather: nothing_to_do(),
            spread: nothing_to_do(),
        }
    }

    /// The level with one more disk, which stands on `start` and must reach `goal`.
    fn next(&self, rules: &Rules, start: u8, goal: u8) -> Self {
        let cheapest =
            |source, target, before, after| self.cheapest(rules, source, target, before, after);
        Self {
            transfer: from_fn(|a| from_fn(|b| cheapest(a as u8, b as u8, Some(a), Some(b)))),
            gather: from_fn(|peg| cheapest(start, peg as u8, None, Some(peg))),
            spread: from_fn(|peg| cheapest(peg as u8, goal, Some(peg), None)),
        }
    }

    /// The way from a tower on `before` to a tower on `after`; `None` is the start or the goal.
    fn between(&self, before: Option<usize>, after: Option<usize>) -> &Cheapest {
        match (before, after) {
            (Some(source), Some(target)) => &self.transfer[source][target],
            (None, Some(target)) => &self.gather[target],
            (Some(source), None) => &self.spread[source],
            (None, None) => &None,
        }
    }

    /// The cheapest way to take the next larger disk from `source` to `target`, while this
    /// level's disks get from `before` to `after`.
    fn cheapest(
        &self,
        rules: &Rules,
        source: u8,
        target: u8,
        before: Option<usize>,
        after: Option<usize>,
    ) -> Cheapest {
        if source == target {
            return self.between(before, after).clone();
        }
        let length = |before, after| self.between(before, after).as_ref().map(|(_, length)| length);
        let allowed = Route::BOTH.into_iter().filter(|it| it.is_allowed(rules, source, target));
        let ways = allowed.filter_map(|route| {
            let (first, last) = route.waits(source, target);
            let (first, last) = (Some(first.into()), Some(last.into()));
            let smaller = length(before, first)? + length(first, last)? + length(last, after)?;
            Some((route, smaller + route.hops(source, target).count()))
        });
        ways.min_by(|a, b| a.1.cmp(&b.1))
    }
}

/// The distance between positions whose largest disk is misplaced, holding one level at a time.
pub(super) fn distance(rules: &Rules, start: &[u8], goal: &[u8]) -> Option<UBig> {
    let smaller = start.len() - 1;
    let level = (0..smaller).fold(Level::no_disks(), |it, d| it.next(rules, start[d], goal[d]));
    level.cheapest(rules, start[smaller], goal[smaller], None, None).map(|(_, length)| length)
}

/// The route of the largest disk, which must be misplaced, and the ways for the smaller ones.
pub(super) fn solve(rules: &Rules, start: &[u8], goal: &[u8]) -> Option<(Route, Tables)> {
    let smaller = start.len() - 1;
    let mut levels = vec![Level::no_disks()];
    for disk in 0..smaller {
        levels.push(levels[disk].next(rules, start[disk], goal[disk]));
    }
    let (route, _) = levels[smaller].cheapest(rules, start[smaller], goal[smaller], None, None)?;
    Some((route, Tables { levels, start: start.to_vec(), goal: goal.to_vec() }))
}

pub(super) struct Tables {
    levels: Vec<Level>,
    start: Vec<u8>,
    goal: Vec<u8>,
}

impl Tables {
    fn entry(&self, step: Step) -> &(Route, UBig) {
        static ONE_MOVE: Cheapest = Some((Route::OneStep, UBig::ONE));
        let level = |disks: u32| &self.levels[disks as usize];
        let way = match step {
            Step::Move(_) => &ONE_MOVE,
            Step::Gather { disks, target } => &level(disks).gather[usize::from(target)],
            Step::Spread { disks, source } => &level(disks).spread[usize::from(source)],
            Step::Transfer(it) => {
                &level(it.disks).transfer[usize::from(it.source)][usize::from(it.target)]
            }
            Step::Path { .. } => unreachable!("no part of a three-peg plan is a path"),
        };
        way.as_ref().expect("a plan holds only steps that have a way")
    }
}

impl Expansion for Tables {
    fn push_parts(&self, step: Step, parts: &mut Vec<Step>) {
        push_parts(parts, step, (&self.start, &self.goal), self.entry(step).0);
    }

    fn length(&self, step: Step) -> UBig {
        self.entry(step).1.clone()
    }

    fn short_length(&self, transfer: Transfer) -> Option<u64> {
        u64::try_from(&self.entry(Step::Transfer(transfer)).1).ok()
    }

    fn ends(&self, _: Step) -> (&[u8], &[u8]) {
        (&self.start, &self.goal)
    }
}
