//! Shortest solutions on three pegs, between any positions and under any arcs, without search.
//!
//! The largest misplaced disk takes the cheaper [`Route`]: the smaller disks are gathered out of
//! its way, and spread to the goal after it. Gathering and spreading make the same choice one
//! level down.

mod any_arcs;
pub(super) mod free;
#[cfg(test)]
mod lean_tables;
pub(crate) mod step;

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    Error, Move, Result, Rules,
    model::{peg::PegSet, position::misplaced},
    plan::{Ends, Expansion, Segment, Step},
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
pub(crate) fn solve(rules: &Rules, start: &[u8], goal: &[u8]) -> Result<Segment> {
    let (start, goal) = misplaced(start, goal);
    let (Some(&source), Some(&target)) = (start.last(), goal.last()) else {
        return Ok(Segment::of_moves([]));
    };
    let (route, expansion): (_, Arc<dyn Expansion>) = if rules.is_free() {
        (free::best_route(start, goal).0, Arc::new(free::Free::new(start, goal)))
    } else {
        let (route, tables) = any_arcs::solve(rules, start, goal).ok_or_else(Error::unreachable)?;
        (route, Arc::new(tables))
    };
    let mut steps = Vec::new();
    let disk = start.len() as u32;
    push_route(
        &mut steps,
        Ends::scattered(PegSet::first(3)),
        route,
        Move::new(disk, source, target),
    );
    Ok(Segment::new(expansion, steps))
}

/// The steps that take a disk along `route`, from the source of `journey` to its target, while
/// the smaller disks go between `ends`.
fn push_route(steps: &mut Vec<Step>, mut ends: Ends, route: Route, journey: Move) {
    let (disk, smaller) = (journey.disk(), journey.disk() - 1);
    for (from, to) in route.hops(journey.source(), journey.target()) {
        let wait = Some(step::third(from, to));
        steps.push(Ends { after: wait, ..ends }.step(smaller));
        steps.push(Step::Move(Move::new(disk, from, to)));
        ends.before = wait;
    }
    steps.push(ends.step(smaller));
}

/// The parts of a step, given the route that its largest disk takes if it has to move.
fn push_parts(parts: &mut Vec<Step>, step: Step, positions: (&[u8], &[u8]), route: Route) {
    let Some((ends, disks)) = Ends::of(step, PegSet::first(3)) else { return };
    let (source, target) = ends.of_largest(disks, positions);
    if source == target {
        parts.push(ends.step(disks - 1));
    } else {
        push_route(parts, ends, route, Move::new(disks, source, target));
    }
}
