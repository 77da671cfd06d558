//! Lengths that no solution beats.
//!
//! Leaving disks out of a solution keeps it legal, and so does allowing more arcs. So a bound for
//! some of the disks under free rules holds for the moves of those disks in any solution.

use dashu_int::UBig;

use super::{frame_stewart::FrameStewart, paths};
use crate::{
    Rules,
    model::{peg::PegSet, position::misplaced},
};

/// A length that no solution beats.
pub(crate) fn lower_bound(rules: &Rules, start: &[u8], goal: &[u8]) -> UBig {
    let (start, goal) = misplaced(start, goal);
    let (Some(&source), Some(&target)) = (start.last(), goal.last()) else { return UBig::ZERO };
    let four_pegs = FrameStewart::new(start.len() as u32, 4);
    let tower = |disks: usize| match rules.pegs() {
        // Bousch, "La quatrième tour de Hanoï", 2014.
        4 => four_pegs.tower_length(disks as u32, 4),
        pegs => simple_tower_bound(disks, pegs.into()).into(),
    };

    // The disks on the largest must clear two pegs before its first move. Played backwards with
    // the two swapped, that would finish a tower, so it takes half of one; likewise at the goal.
    let half_tower =
        |by_disk: &[u8], peg| tower(by_disk.iter().filter(|&&at| at == peg).count()) >> 1;
    let about_the_largest = half_tower(start, source) + 1u8 + half_tower(goal, target);

    about_the_largest.max(by_journeys(rules, start, goal, tower))
}

/// Every disk but the largest moves before and after it, and on each side all but `pegs − 2` of
/// them move twice, since disks that have moved only once cannot share a peg.
fn simple_tower_bound(disks: usize, pegs: usize) -> usize {
    let smaller = disks - 1;
    1 + 2 * (smaller + smaller.saturating_sub(pegs - 2))
}

/// Adds up groups of disks that share both their start and their goal.
fn by_journeys(rules: &Rules, start: &[u8], goal: &[u8], tower: impl Fn(usize) -> UBig) -> UBig {
    let mut journeys = std::collections::BTreeMap::new();
    let (mut disturbed, mut stepping_aside) = (PegSet::default(), 0usize);
    for (&source, &target) in start.iter().zip(goal).rev() {
        if source != target {
            *journeys.entry((source, target)).or_insert(0usize) += 1;
            disturbed = disturbed.with(source).with(target);
        } else if disturbed.contains(source) {
            // A larger disk leaves or reaches this peg, so this one goes away and comes back.
            stepping_aside += 2;
        }
    }
    let groups = journeys.into_iter().map(|((source, target), disks)| {
        let path = paths::shortest(rules, PegSet::first(rules.pegs()), source, target);
        tower(disks).max(UBig::from(disks * path.map_or(1, |path| path.len() - 1)))
    });
    groups.sum::<UBig>() + stepping_aside
}
