//! A plan written out as its own steps, so that it needs no solver to read it back.
//!
//! A *path* takes the smallest few disks from one placement to another. It lists the moves of the
//! largest of them, and between those it names earlier paths, of fewer disks. One path may be named
//! many times, so a few thousand can hold more moves than could ever be listed.

use dashu_int::UBig;

use super::{Expansion, Step, Transfer};
use crate::{Error, Move, Result, Rules, model::peg::PegSet};

/// Replaying recurses once for each disk, and each path keeps two placements.
pub(crate) const MOST_DISKS_IN_PATHS: usize = 256;
/// What a path takes beside its two placements: its parts, its length and its place in the tables.
pub(crate) const BYTES_PER_PATH: usize = 512;

/// Paths, numbered from 0 in the order in which they were added. The last is the whole solution.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct PathTable(Vec<Path>);

#[derive(Debug, PartialEq, Eq)]
struct Path {
    disks: u32,
    parts: Vec<Step>,
    length: UBig,
    /// Where its disks stand before and after it. Only a replay tells, so at first both are empty.
    ends: [Vec<u8>; 2],
}

impl PathTable {
    /// The step that stands for the path of this number.
    pub(crate) fn step(&self, number: u32) -> Option<Step> {
        self.0.get(number as usize).map(|path| Step::Path { disks: path.disks, number })
    }

    /// The path that was added last.
    pub(crate) fn whole(&self) -> Option<Step> {
        self.step((self.0.len() as u32).checked_sub(1)?)
    }

    /// The moves in that path.
    pub(crate) fn whole_length(&self) -> UBig {
        self.whole().map_or(UBig::ZERO, |whole| self.length(whole))
    }

    /// The parts of each path, in order.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &[Step]> {
        self.0.iter().map(|path| &path.parts[..])
    }

    /// The placements between which the paths lead.
    pub(crate) fn placements(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().flat_map(|path| &path.ends).map(Vec::as_slice)
    }

    /// Lists the moves of a step.
    pub(crate) fn push_moves(&self, step: Step, moves: &mut Vec<Move>) {
        match step {
            Step::Move(single) => moves.push(single),
            _ => self.0[Self::number(step)].parts.iter().for_each(|&it| self.push_moves(it, moves)),
        }
    }

    /// Adds a path, whose parts are moves and steps of these paths.
    pub(crate) fn add(&mut self, parts: Vec<Step>) -> Result<Step> {
        let disks = largest_disk(&parts).ok_or_else(|| Error::invalid("a path is malformed"))?;
        let length = parts.iter().map(|&part| self.length(part)).sum();
        self.0.push(Path { disks, parts, length, ends: Default::default() });
        Ok(Step::Path { disks, number: self.0.len() as u32 - 1 })
    }

    /// Checks that the last path solves the puzzle by legal moves. Each path is played only once.
    pub(crate) fn replayed(mut self, rules: &Rules, [start, goal]: [&[u8]; 2]) -> Result<Self> {
        let mut by_disk = start.to_vec();
        if let Some(whole) = self.whole() {
            self.play(whole, &mut by_disk, rules)?;
        }
        if by_disk != goal {
            Err(Error::invalid("its moves do not reach the goal"))
        } else if self.placements().any(<[u8]>::is_empty) {
            Err(Error::invalid("a path is never used"))
        } else {
            Ok(self)
        }
    }

    fn play(&mut self, step: Step, by_disk: &mut [u8], rules: &Rules) -> Result<()> {
        let own = by_disk.get_mut(..step.disks().end);
        let own = own.ok_or_else(|| Error::invalid("a path has more disks than the puzzle"))?;
        let number = match step {
            Step::Move(single) => return play_largest(single, own, rules),
            _ => Self::number(step),
        };
        if self.0[number].ends[0].is_empty() {
            let before = own.to_vec();
            for part in self.0[number].parts.clone() {
                self.play(part, own, rules)?;
            }
            self.0[number].ends = [before, own.to_vec()];
        } else if self.0[number].ends[0] == own {
            own.copy_from_slice(&self.0[number].ends[1]);
        } else {
            return Err(Error::invalid("a path begins at two different placements"));
        }
        Ok(())
    }

    /// The number of the path that `step` stands for.
    pub(crate) fn number(step: Step) -> usize {
        let Step::Path { number, .. } = step else {
            unreachable!("paths hold only moves and paths")
        };
        number as usize
    }
}

/// The disk that the parts move, if they are in the form that indexing relies on: it never returns
/// to a peg, and at most one path, of fewer disks, lies between two of its moves.
fn largest_disk(parts: &[Step]) -> Option<u32> {
    let as_move = |part: &Step| if let Step::Move(single) = part { Some(*single) } else { None };
    let moves: Vec<_> = parts.iter().filter_map(as_move).collect();
    let (disk, source) = (moves.first()?.disk(), moves[0].source());
    let pegs: PegSet = moves.iter().map(|single| single.target()).chain([source]).collect();
    let is_of_the_disk = |part: &Step| match as_move(part) {
        Some(single) => single.disk() == disk,
        None => part.disks().end < disk as usize,
    };
    let is_well_formed = (1..=MOST_DISKS_IN_PATHS).contains(&(disk as usize))
        && usize::from(pegs.len()) > moves.len()
        && parts.iter().all(is_of_the_disk)
        && parts.windows(2).all(|pair| pair.iter().any(|part| as_move(part).is_some()));
    is_well_formed.then_some(disk)
}

fn play_largest(single: Move, by_disk: &mut [u8], rules: &Rules) -> Result<()> {
    let (source, target) = (single.source(), single.target());
    match by_disk {
        [smaller @ .., peg]
            if *peg == source
                && rules.allows(source, target)
                && !smaller.iter().any(|peg| [source, target].contains(peg)) =>
        {
            *peg = target;
            Ok(())
        }
        _ => Err(Error::invalid(format!("a move of disk {} is illegal", single.disk()))),
    }
}

impl Expansion for PathTable {
    fn push_parts(&self, step: Step, parts: &mut Vec<Step>) {
        if let Step::Path { number, .. } = step {
            parts.extend(&self.0[number as usize].parts);
        }
    }

    fn length(&self, step: Step) -> UBig {
        match step {
            Step::Move(_) => UBig::ONE,
            _ => self.0[Self::number(step)].length.clone(),
        }
    }

    fn short_length(&self, _: Transfer) -> Option<u64> {
        None
    }

    fn ends(&self, step: Step) -> (&[u8], &[u8]) {
        let [before, after] = &self.0[Self::number(step)].ends;
        (before, after)
    }
}
