//! The pegs as a graph: how a lone disk gets about on some of them.

use crate::{
    Rules,
    model::{limits::MAX_PEGS, peg::PegSet},
};

/// The peg before each on a shortest path from `source` within `pegs`, and the pegs reached.
fn explore(rules: &Rules, pegs: PegSet, source: u8) -> ([u8; MAX_PEGS as usize], PegSet) {
    let (mut before, mut queue) = ([source; MAX_PEGS as usize], [source; MAX_PEGS as usize]);
    let (mut reached, mut explored) = (PegSet::default().with(source), 0);
    while explored < reached.len() {
        let from = queue[usize::from(explored)];
        for to in rules.targets(from).common(pegs).except(reached).iter() {
            (before[usize::from(to)], queue[usize::from(reached.len())]) = (from, to);
            reached = reached.with(to);
        }
        explored += 1;
    }
    (before, reached)
}

/// A shortest path within `pegs`, both ends included.
pub(crate) fn shortest(rules: &Rules, pegs: PegSet, source: u8, target: u8) -> Option<Vec<u8>> {
    let (before, reached) = explore(rules, pegs, source);
    let back = |&peg: &u8| (peg != source).then(|| before[usize::from(peg)]);
    let mut path: Vec<u8> = std::iter::successors(Some(target), back).collect();
    path.reverse();
    reached.contains(target).then_some(path)
}

/// Whether each of `pegs` can reach every other without leaving them.
pub(crate) fn is_connected(rules: &Rules, pegs: PegSet) -> bool {
    pegs.iter().all(|peg| explore(rules, pegs, peg).1 == pegs)
}

/// The pegs that a tower can be parked on while the rest stay connected.
pub(crate) fn spares(rules: &Rules, pegs: PegSet) -> PegSet {
    pegs.iter().filter(|&peg| pegs.len() > 3 && is_connected(rules, pegs.without(peg))).collect()
}
