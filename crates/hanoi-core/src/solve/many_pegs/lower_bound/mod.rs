//! Lower bounds on four or more pegs: lengths that no solution can be shorter than.
//!
//! Leaving disks out of a solution keeps it legal, and so does allowing more arcs. So a bound for
//! some of the disks under free rules holds for the moves of those disks in any solution.

mod subproblems;

use std::collections::BTreeMap;

use dashu_int::UBig;

use crate::{
    Rules,
    model::{peg::PegSet, peg_graph, position::misplaced},
};
use subproblems::Subproblems;

/// A length that no solution beats.
pub(crate) fn lower_bound(rules: &Rules, start: &[u8], goal: &[u8]) -> UBig {
    let (start, goal) = misplaced(start, goal);
    let bounds = Subproblems::new(start.len(), rules.pegs());
    about_the_largest(rules, start, goal, &bounds).max(by_journeys(rules, start, goal, &bounds))
}

/// The smaller disks clear both pegs of the largest disk's first move before it. Played backwards
/// from the goal, they do the same for its last move.
fn about_the_largest(rules: &Rules, start: &[u8], goal: &[u8], bounds: &Subproblems) -> UBig {
    let (Some((&source, start)), Some((&target, goal))) = (start.split_last(), goal.split_last())
    else {
        return UBig::ZERO;
    };
    let make_room = |by_disk: &[u8], peg: u8, others: PegSet| {
        let easiest = others.iter().map(|other| bounds.clear(by_disk, other)).min();
        bounds.clear(by_disk, peg).max(easiest.unwrap_or_default())
    };
    let before_target = (0..rules.pegs()).filter(|&peg| rules.allows(peg, target)).collect();
    make_room(start, source, rules.targets(source))
        + hops(rules, source, target)
        + make_room(goal, target, before_target)
}

/// Adds up groups of disks that share both their start and their goal; or, if that gives more,
/// takes all the disks that have to move as one group.
fn by_journeys(rules: &Rules, start: &[u8], goal: &[u8], bounds: &Subproblems) -> UBig {
    let mut journeys = BTreeMap::new();
    let (mut disturbed, mut stepping_aside) = (PegSet::default(), 0usize);
    for (&source, &target) in start.iter().zip(goal).rev() {
        if source != target {
            *journeys.entry((source, target)).or_insert(0usize) += 1;
            disturbed = disturbed.with(source).with(target);
        } else if disturbed.contains(source) {
            // A larger disk leaves or reaches this peg, so this one goes away and comes back.
            stepping_aside += 1;
        }
    }
    let as_one = bounds.move_all(journeys.values().sum::<usize>() + stepping_aside);
    let groups = journeys.into_iter().map(|((source, target), disks)| {
        bounds.tower(disks).max(UBig::from(disks * hops(rules, source, target)))
    });
    as_one.max(groups.sum::<UBig>() + 2 * stepping_aside)
}

/// The moves that a lone disk needs from one peg to another.
fn hops(rules: &Rules, source: u8, target: u8) -> usize {
    let path = peg_graph::shortest(rules, PegSet::first(rules.pegs()), source, target);
    path.map_or(1, |path| path.len() - 1)
}
