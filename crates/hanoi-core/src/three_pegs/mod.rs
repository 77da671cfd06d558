//! Shortest solutions on three pegs, between any positions and under any arcs, without search.
//!
//! The largest misplaced disk takes the cheaper [`Route`]: the smaller disks are gathered out of
//! its way, and spread to the goal after it. Gathering and spreading make the same choice one
//! level down.

mod any_arcs;
mod free;
#[cfg(test)]
mod lean_tables;
pub(crate) mod step;

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    Error, Move, Result, Rules,
    peg::PegSet,
    plan::{Leg, Recipe, Step, Transfer},
    position::misplaced,
};
use step::Route;

/// The length of a shortest solution. Positions list the smallest disk first.
pub(crate) fn distance(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<UBig> {
    let (start, goal) = misplaced(start, goal);
    if start.is_empty() {
        Ok(UBig::ZERO)
    } else if rules.is_free() {
        Ok(free::best_route(start, goal).1)
    } else {
        any_arcs::distance(rules, start, goal).ok_or_else(Error::unreachable)
    }
}

/// A shortest solution.
pub(crate) fn solve(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Leg> {
    let (start, goal) = misplaced(start, goal);
    let (Some(&source), Some(&target)) = (start.last(), goal.last()) else {
        return Ok(Leg::of_moves([]));
    };
    let (route, recipe): (_, Arc<dyn Recipe>) = if rules.is_free() {
        (free::best_route(start, goal).0, Arc::new(free::Free::new(start, goal)))
    } else {
        let (route, tables) = any_arcs::solve(rules, start, goal).ok_or_else(Error::unreachable)?;
        (route, Arc::new(tables))
    };
    let mut steps = Vec::new();
    let disk = start.len() as u32;
    push_route(&mut steps, Ends::SCATTERED, route, Move::new(disk, source, target));
    Ok(Leg::new(recipe, steps))
}

/// Where the smaller disks stand before and after a disk takes its route: in a tower on a peg,
/// or, for `None`, as in the start and the goal.
#[derive(Clone, Copy)]
struct Ends {
    before: Option<u8>,
    after: Option<u8>,
}

impl Ends {
    const SCATTERED: Self = Self { before: None, after: None };

    fn step(self, disks: u32) -> Step {
        match (self.before, self.after) {
            (None, Some(target)) => Step::Gather { disks, target },
            (Some(source), None) => Step::Spread { disks, source },
            (Some(source), Some(target)) => Step::Transfer(Transfer {
                smaller: 0,
                disks,
                source,
                target,
                pegs: PegSet::first(3),
            }),
            (None, None) => {
                unreachable!("only the largest misplaced disk has no tower at either end")
            }
        }
    }
}

/// The steps that take a disk along `route`, from the source of `journey` to its target.
fn push_route(steps: &mut Vec<Step>, ends: Ends, route: Route, journey: Move) {
    let (disk, smaller) = (journey.disk(), journey.disk() - 1);
    let mut before = ends.before;
    for (from, to) in route.hops(journey.source(), journey.target()) {
        let after = Some(step::third(from, to));
        steps.push(Ends { before, after }.step(smaller));
        steps.push(Step::Move(Move::new(disk, from, to)));
        before = after;
    }
    steps.push(Ends { before, after: ends.after }.step(smaller));
}

/// The parts of a step, given the route that its largest disk takes from one peg to another.
fn push_parts(
    parts: &mut Vec<Step>,
    step: Step,
    (start, goal): (&[u8], &[u8]),
    route: impl FnOnce(u8, u8) -> Route,
) {
    let (disks, before, after) = match step {
        Step::Gather { disks, target } => (disks, None, Some(target)),
        Step::Spread { disks, source } => (disks, Some(source), None),
        Step::Transfer(it) => (it.disks, Some(it.source), Some(it.target)),
        Step::Move(_) => return,
    };
    let Some(largest) = (disks as usize).checked_sub(1) else { return };
    let source = before.unwrap_or_else(|| start[largest]);
    let target = after.unwrap_or_else(|| goal[largest]);
    let ends = Ends { before, after };
    if source == target {
        parts.push(ends.step(disks - 1));
    } else {
        push_route(parts, ends, route(source, target), Move::new(disks, source, target));
    }
}
