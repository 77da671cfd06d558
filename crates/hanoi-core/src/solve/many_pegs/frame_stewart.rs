//! Frame–Stewart: park the smaller disks on a spare peg, move the larger ones without that peg,
//! and put the smaller ones on top.
//!
//! With the best split at every level, on p pegs there are C(t + p − 3, p − 3) disks that move 2^t
//! times, for t = 0, 1, 2… So both the length and the split come from Pascal's triangle.

use dashu_int::UBig;

use crate::{
    Move,
    plan::{Expansion, Step, Transfer},
};

pub(super) struct FrameStewart {
    /// `tiers[p - 3][t]`: how many disks p pegs can carry with none moving 2^t times or more, and
    /// in how many moves. Each row stops once it covers the tower, or where no split leads.
    tiers: Vec<Vec<(u32, UBig)>>,
}

impl FrameStewart {
    /// For towers of up to `disks` on 4 to `pegs` pegs.
    pub(super) fn new(disks: u32, pegs: u8) -> Self {
        let tiers = (3..=u64::from(pegs)).map(|pegs| {
            let (mut row, mut tier_size) = (vec![(0, UBig::ZERO)], 1u64);
            // Three pegs have a closed form, and need no row.
            for tier in (0..).take_while(|_| pegs > 3) {
                let (carried, moves) = &row[tier];
                if *carried > disks {
                    break;
                }
                row.push((carried + tier_size as u32, moves + (UBig::from(tier_size) << tier)));
                tier_size = tier_size * (tier as u64 + pegs - 2) / (tier as u64 + 1);
            }
            row
        });
        Self { tiers: tiers.collect() }
    }

    fn row(&self, pegs: u8) -> &[(u32, UBig)] {
        &self.tiers[usize::from(pegs) - 3]
    }

    /// The number of full tiers in a tower of `disks`.
    fn full_tiers(&self, disks: u32, pegs: u8) -> usize {
        self.row(pegs).partition_point(|(carried, _)| *carried <= disks) - 1
    }

    pub(super) fn tower_length(&self, disks: u32, pegs: u8) -> UBig {
        if pegs == 3 {
            return UBig::ones(disks as usize);
        }
        let tier = self.full_tiers(disks, pegs);
        let (carried, moves) = &self.row(pegs)[tier];
        moves + (UBig::from(disks - carried) << tier)
    }

    /// How many of two or more disks to park. Of the best splits this is the largest, which makes
    /// the most use of the few transfers of the smallest disks.
    pub(super) fn split(&self, disks: u32, pegs: u8) -> u32 {
        if pegs == 3 {
            return disks - 1;
        }
        let (row, tier) = (self.row(pegs), self.full_tiers(disks, pegs));
        // Parked disks move twice as often as in their own transfer, so they are one tier behind.
        let (fewest, most) = (row[tier - 1].0, row[tier].0);
        (fewest + disks - most).min(most)
    }
}

impl Expansion for FrameStewart {
    fn push_parts(&self, step: Step, parts: &mut Vec<Step>) {
        let Step::Transfer(whole @ Transfer { smaller, disks, source, target, pegs }) = step else {
            return;
        };
        let part = |it: Transfer| match it.disks {
            1 => Step::Move(Move::new(it.smaller + 1, it.source, it.target)),
            _ => Step::Transfer(it),
        };
        if disks < 2 {
            return parts.extend((disks == 1).then(|| part(whole)));
        }
        let parked = self.split(disks, pegs.len());
        let spare = pegs.without(source).without(target).lowest();
        let (smaller, disks, pegs) = (smaller + parked, disks - parked, pegs.without(spare));
        parts.push(part(Transfer { disks: parked, target: spare, ..whole }));
        parts.push(part(Transfer { smaller, disks, source, target, pegs }));
        parts.push(part(Transfer { disks: parked, source: spare, ..whole }));
    }

    fn length(&self, step: Step) -> UBig {
        match step {
            Step::Transfer(transfer) => self.tower_length(transfer.disks, transfer.pegs.len()),
            _ => UBig::ONE,
        }
    }

    fn short_length(&self, transfer: Transfer) -> Option<u64> {
        self.tower_length(transfer.disks, transfer.pegs.len()).try_into().ok()
    }
}
