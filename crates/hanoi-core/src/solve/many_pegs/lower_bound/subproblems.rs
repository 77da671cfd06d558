//! Lower bounds, under free rules, on two things that every solution has to do.
//!
//! One is to *clear* a peg: to take its disks off it and leave a second peg empty too, so that a
//! larger disk can move between the two. The other is to move each of some disks at least once,
//! from any position. Each bound is proved in `proofs/Hanoi/Proof/ManyPegs/`.

#[cfg(test)]
mod tests;

use dashu_int::UBig;

use crate::solve::many_pegs::frame_stewart::FrameStewart;

pub(super) enum Subproblems {
    FourPegs(FrameStewart),
    MorePegs(BoundTable),
}

impl Subproblems {
    /// For up to `disks` on four or more `pegs`.
    pub(super) fn new(disks: usize, pegs: u8) -> Self {
        let four_pegs = Self::FourPegs(FrameStewart::new(disks as u32 + 1, 4));
        if pegs == 4 {
            return four_pegs;
        }
        // A bound that is cut down is still a bound.
        let narrow = |bound: UBig| bound.try_into().unwrap_or(u64::MAX);
        let table = BoundTable {
            clear: (0..=disks).map(|disks| narrow(four_pegs.tower(disks + 1) >> 1)).collect(),
            move_all: (0..=disks).map(|disks| narrow(four_pegs.move_all(disks))).collect(),
        };
        Self::MorePegs((5..=pegs).fold(table, |fewer, pegs| fewer.with_a_peg_more(pegs)))
    }

    /// To carry a tower of one or more disks: clear its largest, move that, and the same backwards.
    pub(super) fn tower(&self, disks: usize) -> UBig {
        match self {
            Self::FourPegs(towers) => towers.tower_length(disks as u32, 4),
            Self::MorePegs(table) => UBig::from(table.clear[disks - 1]) * 2u8 + 1u8,
        }
    }

    /// To clear `peg` in this position.
    pub(super) fn clear(&self, by_disk: &[u8], peg: u8) -> UBig {
        let stack: Vec<usize> = (0..by_disk.len()).filter(|&disk| by_disk[disk] == peg).collect();
        match self {
            Self::FourPegs(_) => bousch(&stack),
            Self::MorePegs(table) => table.clear[stack.len()].into(),
        }
    }

    /// To move each of so many disks at least once.
    pub(super) fn move_all(&self, disks: usize) -> UBig {
        match self {
            // When the largest moves, the others stand on two pegs, and each of those is cleared
            // at some time. Together that is a quarter of a tower's moves, but they may overlap.
            Self::FourPegs(towers) => (towers.tower_length(disks as u32, 4) >> 3).max(disks.into()),
            Self::MorePegs(table) => table.move_all[disks].into(),
        }
    }
}

/// Bousch's Ψ: the moves to clear one of four pegs of these disks, given from 0 in ascending order.
///
/// He defines it as a maximum over levels L. From L − 1 to L the value changes by 2^(L − 1) times
/// the excess over L of the disks from L(L + 1)/2 up. That excess falls as L grows, so the maximum
/// is the sum of the changes that are gains.
fn bousch(stack: &[usize]) -> UBig {
    let gains = (1..).map_while(|level: usize| {
        let large = stack.len() - stack.partition_point(|&disk| disk < level * (level + 1) / 2);
        Some(UBig::from(large.checked_sub(level)?) << (level - 1))
    });
    gains.sum::<UBig>() + stack.len()
}

/// The bounds for 0, 1, 2… disks on some number of pegs.
pub(super) struct BoundTable {
    clear: Vec<u64>,
    move_all: Vec<u64>,
}

impl BoundTable {
    /// Both bounds split the disks into small and large. Either every small disk moves once more,
    /// or one stays put and keeps the large ones off its peg. Any split gives a true bound. A good
    /// one balances the two cases, and has more large disks the more disks there are.
    fn with_a_peg_more(&self, pegs: u8) -> Self {
        let (mut move_all, mut large) = (vec![0, 1], 1);
        for disks in 2..self.move_all.len() {
            while large + 1 < disks && self.move_all[large] < move_all[disks - large - 1] {
                large += 1;
            }
            // The recursion of Chen and Shen.
            let half = move_all[disks - large].min(self.move_all[large]);
            move_all.push(half.saturating_mul(2).max(move_all[disks - 1].saturating_add(1)));
        }

        let (mut clear, mut large) = (vec![0u64, 1], 1);
        for disks in 2..self.clear.len() {
            let on_all_pegs = |large: usize| move_all[disks - large].saturating_add(clear[large]);
            while large + 1 < disks && self.clear[large + 1] <= on_all_pegs(large + 1) {
                large += 1;
            }
            let split = |large: usize| {
                clear[disks - large].saturating_add(on_all_pegs(large).min(self.clear[large]))
            };
            // Disks that have moved only once cannot share a peg, and two pegs end empty.
            let counted = disks + disks.saturating_sub(usize::from(pegs) - 2);
            clear.push(split(large).max(split((large + 1).min(disks - 1))).max(counted as u64));
        }
        Self { clear, move_all }
    }
}
