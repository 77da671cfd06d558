//! Finds where a plan passes through a position, with no distance formula to ask.

use dashu_int::UBig;

use super::{Expansion, Plan, Step, total};
use crate::Move;

impl Plan {
    /// The first number of moves, from `earliest` on, after which the plan stands at `wanted`.
    pub(crate) fn index_of(&self, wanted: &[u8], earliest: &UBig) -> Option<UBig> {
        let mut by_disk = self.start.by_disk().to_vec();
        for (number, segment) in self.segments.iter().enumerate() {
            let others_agree = segment.embedding.as_ref().is_none_or(|embedding| {
                let is_own = |disk: usize| embedding.disks.binary_search(&(disk as u32)).is_ok();
                (0..wanted.len()).all(|disk| by_disk[disk] == wanted[disk] || is_own(disk))
            });
            if others_agree {
                let (mut own, own_wanted) = (segment.view(&by_disk), segment.view(wanted));
                for (done, &step) in segment.steps.iter().enumerate() {
                    let moving = step.disks();
                    let rest_agrees = own[..moving.start] == own_wanted[..moving.start]
                        && own[moving.end..] == own_wanted[moving.end..];
                    let found =
                        rest_agrees.then(|| index_in(&*segment.expansion, step, &own_wanted));
                    let before = || total(&self.ends[..number]) + total(&segment.ends[..done]);
                    match found.flatten().map(|index| before() + index) {
                        Some(index) if index >= *earliest => return Some(index),
                        _ => step.set_after(&*segment.expansion, &mut own, moving),
                    }
                }
            }
            segment.advance(&mut by_disk, segment.length());
        }
        (by_disk == wanted).then(|| self.length().clone())
    }
}

/// The moves of `step` after which its disks stand as in `wanted`.
///
/// The disks that rest during a part stand differently for each part, except where two parts meet,
/// so the first part that they agree with is the only one to follow.
fn index_in(expansion: &dyn Expansion, mut step: Step, wanted: &[u8]) -> Option<UBig> {
    let (mut index, mut parts, mut by_disk) = (UBig::ZERO, Vec::new(), wanted.to_vec());
    loop {
        let disks = step.disks();
        step.set_after(expansion, &mut by_disk, disks.clone());
        let at_the_end = by_disk[disks.clone()] == wanted[disks.clone()];
        step.set_before(expansion, &mut by_disk, disks.clone());
        if by_disk[disks.clone()] == wanted[disks] {
            return Some(index);
        } else if at_the_end {
            return Some(index + expansion.length(step));
        }
        parts.clear();
        expansion.push_parts(step, &mut parts);
        let whole = step;
        step = *parts.iter().find(|&&part| {
            let mut resting = whole.resting_during(part).into_iter();
            let agrees = resting.all(|disks| by_disk[disks.clone()] == wanted[disks])
                && !matches!(part, Step::Move(hop) if !touches(hop, wanted));
            if !agrees {
                part.set_after(expansion, &mut by_disk, part.disks());
                index += expansion.length(part);
            }
            agrees
        })?;
    }
}

/// Whether the disk stands at either end of its move: it may make several in a row.
fn touches(hop: Move, by_disk: &[u8]) -> bool {
    [hop.source(), hop.target()].contains(&by_disk[hop.disk() as usize - 1])
}
