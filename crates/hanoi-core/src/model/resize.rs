//! A puzzle with another number of disks or pegs, and as much else as can stay the same.

use crate::{
    Position, Puzzle, Result, Rules,
    model::limits::{check_disks, check_pegs},
};

impl Puzzle {
    /// The largest disks are taken away, or larger ones are put under the largest. Disks on a peg
    /// that goes stand on the last one left, and a tower from the first peg to the last stays that.
    /// Rules keep their name, or else their arcs, and a new peg is joined to all.
    #[doc(hidden)]
    pub fn resized(&self, disks: u32, pegs: u8) -> Result<Self> {
        let (disks, pegs) = (check_disks(disks as usize)?, check_pegs(pegs.into())?);
        let rules = match self.rules().name() {
            Some(name) => Rules::parse(name, pegs)?,
            None => Rules::from_fn(pegs, |source, target| {
                source.max(target) >= self.pegs() || self.rules().allows(source, target)
            })?,
        };
        let resized = |position: &Position| {
            let mut by_disk = Vec::from_iter(position.by_disk().iter().map(|&it| it.min(pegs - 1)));
            by_disk.resize(disks as usize, by_disk.last().copied().unwrap_or(0));
            Position::from_by_disk(by_disk, pegs)
        };
        let goal = match (self.start().tower_peg(), self.goal().tower_peg()) {
            (Some(0), Some(last)) if last == self.pegs() - 1 => {
                Position::tower(disks, pegs, pegs - 1)?
            }
            _ => resized(self.goal()),
        };
        Self::new(rules, resized(self.start()), goal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_still_fits_is_kept() {
        let puzzle = |(pegs, rules, start, goal): (u8, &str, &str, &str)| {
            Puzzle::builder().pegs(pegs).rules(rules).start(start).goal(goal).build().unwrap()
        };
        for (before, after) in [
            ((3, "cyclic", "AA", "CC"), (4, "cyclic", "AAA", "DDD")),
            ((3, "free", "BB", "CC"), (4, "free", "BBB", "CCC")),
            ((3, "free", "BAC", "CCA"), (3, "free", "BBBAC", "CCCCA")),
            ((4, "AB,BD,CA", "BAD", "CDB"), (3, "AB,CA", "AC", "CB")),
            ((3, "AB", "A", "B"), (4, "AB,AD,BD,CD,DA,DB,DC", "A", "B")),
        ] {
            let after = puzzle(after);
            assert_eq!(puzzle(before).resized(after.disks(), after.pegs()), Ok(after));
        }
    }
}
