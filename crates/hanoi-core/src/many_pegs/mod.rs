//! Four or more pegs without search: a good legal solution, and a bound on how good.

mod frame_stewart;

use std::sync::Arc;

use dashu_int::UBig;

use crate::{
    Rules,
    peg::PegSet,
    plan::{Leg, Step, Transfer},
    position::{misplaced, tower_peg},
};
use frame_stewart::FrameStewart;

/// A legal solution, or `None` where some peg cannot reach another.
pub(crate) fn construct(rules: &Rules, start: &[u8], goal: &[u8]) -> Option<Vec<Leg>> {
    let (start, goal) = misplaced(start, goal);
    if start.is_empty() {
        return Some(Vec::new());
    }
    if !rules.is_free() {
        return None;
    }
    let (disks, pegs) = (start.len(), PegSet::first(rules.pegs()));
    let gather = (1..disks).map(|d| (d, start[d - 1], start[d]));
    let spread = (1..disks).rev().map(|d| (d, goal[d], goal[d - 1]));
    let all = gather.chain([(disks, start[disks - 1], goal[disks - 1])]).chain(spread);
    let steps = all.filter(|(_, a, b)| a != b).map(|(disks, source, target)| {
        Step::Transfer(Transfer { smaller: 0, disks: disks as u32, source, target, pegs })
    });
    Some(vec![Leg::new(Arc::new(FrameStewart::new(disks as u32, rules.pegs())), steps.collect())])
}

/// A length that no solution beats.
pub(crate) fn lower_bound(rules: &Rules, start: &[u8], goal: &[u8]) -> UBig {
    let (start, goal) = misplaced(start, goal);
    if rules.is_free() && rules.pegs() == 4 && tower_peg(start).and(tower_peg(goal)).is_some() {
        return FrameStewart::new(start.len() as u32, 4).tower_length(start.len() as u32, 4);
    }
    start.iter().zip(goal).filter(|(a, b)| a != b).count().into()
}
