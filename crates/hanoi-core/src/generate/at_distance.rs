//! Builds a puzzle with a given shortest length: finds two positions at least that far apart, and
//! cuts the shortest path between them to length. Any part of a shortest path is shortest too.

use dashu_int::ops::BitTest;

use crate::model::random::Random;
use crate::{
    Count, Error, ErrorKind, Position, Puzzle, Result, Rules, search::Call, solve::Effort,
};

/// Which end of the puzzle is kept, while the other is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Goal,
}

pub(super) struct AtDistance<'a> {
    pub(super) rules: &'a Rules,
    pub(super) call: &'a Call<'a>,
    pub(super) wanted: &'a Count,
    pub(super) anchor: Anchor,
    /// The caller gave the anchor, so it may not be changed.
    pub(super) is_fixed: bool,
}

/// The anchor and the other end, each with its smallest disk first.
type TwoEnds = [Vec<u8>; 2];

impl AtDistance<'_> {
    /// `None` if this draw fell short.
    pub(super) fn draw(&self, anchor: &[u8], random: &mut Random) -> Result<Option<Puzzle>> {
        let (disks, pegs) = (anchor.len(), self.rules.pegs());
        let mut ends = [anchor.to_vec(), anchor.to_vec()];

        // Scatter no more disks than it takes: long paths all look alike near their ends, and on
        // more pegs they are costly to find.
        let mut scattered = fewest_disks(self.rules, self.wanted).min(disks);
        loop {
            random.scatter(&mut ends[1][..scattered], pegs);
            if self.distance(&ends)?.as_ref() >= Some(self.wanted) {
                return self.cut(&ends).map(Some);
            }
            if scattered == disks {
                break;
            }
            scattered = disks.min(scattered + 1 + scattered / 8);
        }

        // Chance rarely gives the longest distances, most of which have a tower at one end.
        if !self.is_fixed && random.below(2) == 0 {
            ends[0].fill(random.below(pegs));
        }
        if random.below(4) == 0 {
            ends[1].fill(random.below(pegs));
        }
        let far_enough = self.push_apart(&mut ends, 1, random)?
            || (!self.is_fixed && self.push_apart(&mut ends, 0, random)?);
        far_enough.then(|| self.cut(&ends)).transpose()
    }

    /// Gives each disk of one end, largest first, the peg that is farthest from the other end,
    /// until they are far enough apart.
    fn push_apart(&self, ends: &mut TwoEnds, end: usize, random: &mut Random) -> Result<bool> {
        let pegs = self.rules.pegs();
        let mut farthest = self.distance(ends)?;
        for disk in (0..ends[end].len()).rev() {
            let (was, turn) = (ends[end][disk], random.below(pegs));
            let mut best = was;
            for peg in (0..pegs).map(|peg| (peg + turn) % pegs).filter(|&peg| peg != was) {
                if farthest.as_ref() >= Some(self.wanted) {
                    break;
                }
                ends[end][disk] = peg;
                let distance = self.distance(ends)?;
                if distance >= farthest {
                    (farthest, best) = (distance, peg);
                }
            }
            ends[end][disk] = best;
        }
        Ok(farthest.as_ref() >= Some(self.wanted))
    }

    fn puzzle(&self, ends: &TwoEnds) -> Result<Puzzle> {
        let [anchor, other] =
            ends.each_ref().map(|end| Position::from_by_disk(end.as_slice(), self.rules.pegs()));
        match self.anchor {
            Anchor::Start => Puzzle::new(self.rules.clone(), anchor, other),
            Anchor::Goal => Puzzle::new(self.rules.clone(), other, anchor),
        }
    }

    /// `None` where there is no path.
    fn distance(&self, ends: &TwoEnds) -> Result<Option<Count>> {
        go_on(self.call)?;
        let puzzle = self.puzzle(ends)?;
        match puzzle.bounds(Effort::Length, self.call).and_then(|it| it.proven(self.call)) {
            Err(error) if error.kind() == ErrorKind::Unreachable => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    fn cut(&self, ends: &TwoEnds) -> Result<Puzzle> {
        let solution = self.puzzle(ends)?.solution(Effort::Shortest, self.call)?;
        let moves = match self.anchor {
            Anchor::Start => self.wanted.clone(),
            Anchor::Goal => Count(&solution.length().0 - &self.wanted.0),
        };
        self.puzzle(&[ends[0].clone(), solution.position_after(&moves)?.by_disk().to_vec()])
    }
}

/// No fewer disks can be `distance` moves apart: a shortest path visits no position twice, and
/// under the classic rules none is longer than the tower's.
pub(super) fn fewest_disks(rules: &Rules, distance: &Count) -> usize {
    match distance.0.bit_len() {
        0 => 0,
        bits if rules.is_classic() => bits,
        _ => distance.0.ilog(&rules.pegs().into()) + 1,
    }
}

/// Fails if the caller has cancelled, or if even work without a search is past the timeout.
pub(super) fn go_on(call: &Call) -> Result<()> {
    call.poll()?;
    if call.is_overdue() {
        return Err(Error::limit(format!(
            "not all the puzzles were drawn within {}",
            call.limit_reached()
        )));
    }
    Ok(())
}
