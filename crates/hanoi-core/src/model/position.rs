//! Where every disk stands.

use std::{cmp::Ordering, fmt, sync::Arc};

use crate::{
    Error, Result,
    model::{
        limits::{check_disks, check_pegs},
        peg,
    },
};

/// The peg of every disk. It displays as a word: one letter a disk, largest first.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: u8,
    by_disk: Arc<[u8]>,
}

impl Position {
    /// All `disks` on `peg`, one of `pegs` pegs.
    #[doc(hidden)]
    pub fn tower(disks: u32, pegs: u8, peg: u8) -> Result<Self> {
        check_disks(disks as usize)?;
        Self::from_pegs(&[peg], pegs)?;
        Ok(Self { pegs, by_disk: std::iter::repeat_n(peg, disks as usize).collect() })
    }

    /// The position with these pegs, one a disk, largest disk first.
    #[doc(hidden)]
    pub fn from_pegs(largest_first: &[u8], pegs: u8) -> Result<Self> {
        check_pegs(pegs.into())?;
        check_disks(largest_first.len())?;
        match largest_first.iter().copied().max() {
            Some(peg) if peg >= pegs => Err(Error::invalid(peg::no_such_peg(peg, pegs))),
            _ => Ok(Self { pegs, by_disk: largest_first.iter().rev().copied().collect() }),
        }
    }

    /// The position with these stacks, one a peg, each from the bottom up.
    pub(crate) fn from_stacks(stacks: &[Vec<u32>]) -> Result<Self> {
        let pegs = check_pegs(stacks.len())?;
        let disks = check_disks(stacks.iter().map(Vec::len).sum())?;
        let mut placed = vec![None; disks as usize];
        for (peg, stack) in (0..).zip(stacks) {
            for &disk in stack {
                if disk == 0 {
                    return Err(Error::invalid("there is no disk 0: the smallest disk is 1"));
                }
                // A disk too large for the count leaves a smaller one missing, reported below.
                if placed.get_mut(disk as usize - 1).and_then(|slot| slot.replace(peg)).is_some() {
                    return Err(Error::invalid(format!("disk {disk} appears twice")));
                }
            }
        }
        if let Some(missing) = placed.iter().position(Option::is_none) {
            return Err(Error::invalid(format!("disk {} is missing", missing + 1)));
        }
        check_order(stacks)?;
        Ok(Self { pegs, by_disk: placed.into_iter().flatten().collect() })
    }

    /// The number of disks.
    pub fn disks(&self) -> u32 {
        self.by_disk.len() as u32
    }

    /// The number of pegs.
    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    /// The peg of `disk`, if there is such a disk.
    pub fn peg_of(&self, disk: u32) -> Option<u8> {
        self.by_disk.get(disk.checked_sub(1)? as usize).copied()
    }

    /// The disk on top of `peg`, if it has any.
    #[doc(hidden)]
    pub fn top(&self, peg: u8) -> Option<u32> {
        self.by_disk.iter().position(|&at| at == peg).map(|index| index as u32 + 1)
    }

    /// The peg that holds every disk, if there are disks and they make one tower.
    pub fn tower_peg(&self) -> Option<u8> {
        tower_peg(&self.by_disk)
    }

    /// The disks on each peg, from the bottom up.
    pub fn stacks(&self) -> Vec<Vec<u32>> {
        let mut stacks = vec![Vec::new(); self.pegs.into()];
        for (index, &peg) in self.by_disk.iter().enumerate().rev() {
            stacks[usize::from(peg)].push(index as u32 + 1);
        }
        stacks
    }

    /// For pegs that are known to exist, smallest disk first.
    pub(crate) fn from_by_disk(by_disk: impl Into<Arc<[u8]>>, pegs: u8) -> Self {
        Self { pegs, by_disk: by_disk.into() }
    }

    /// The peg of each disk, smallest disk first.
    pub(crate) fn by_disk(&self) -> &[u8] {
        &self.by_disk
    }

    /// Every position of this size, lazily, in the order of their words.
    #[doc(hidden)]
    pub fn all(disks: u32, pegs: u8) -> impl Iterator<Item = Self> {
        let first = Self::from_by_disk(vec![0; disks as usize], pegs);
        std::iter::successors(Some(first), move |last| {
            let mut by_disk = last.by_disk().to_vec();
            let disk = by_disk.iter().position(|&peg| peg + 1 < pegs)?;
            by_disk[..disk].fill(0);
            by_disk[disk] += 1;
            Some(Self::from_by_disk(by_disk, pegs))
        })
    }
}

/// The peg that all these disks stand on, if there are any and they share one.
pub(crate) fn tower_peg(by_disk: &[u8]) -> Option<u8> {
    by_disk.first().copied().filter(|&peg| by_disk.iter().all(|&other| other == peg))
}

/// Drops the large disks that already agree, since no shortest solution moves them.
pub(crate) fn misplaced<'a>(start: &'a [u8], goal: &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let disks = start.iter().zip(goal).rposition(|(a, b)| a != b).map_or(0, |index| index + 1);
    (&start[..disks], &goal[..disks])
}

fn check_order(stacks: &[Vec<u32>]) -> Result<()> {
    for (peg, stack) in (0..).zip(stacks) {
        if let Some(pair) = stack.windows(2).find(|pair| pair[0] < pair[1]) {
            let (below, above, peg) = (pair[0], pair[1], peg::letter(peg));
            let mut message =
                format!("larger disk {above} is on smaller disk {below} on peg {peg}");
            if stacks.iter().all(|stack| stack.is_sorted()) {
                message += ": these stacks look written top first; write them bottom first";
            }
            return Err(Error::invalid(message));
        }
    }
    Ok(())
}

/// The positions of one puzzle sort as their words do.
impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_size = (self.pegs, self.disks()).cmp(&(other.pegs, other.disks()));
        by_size.then_with(|| self.by_disk.iter().rev().cmp(other.by_disk.iter().rev()))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.by_disk.iter().rev().map(|&peg| peg::letter(peg)).collect::<String>())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} on {} pegs)", self.pegs)
    }
}
