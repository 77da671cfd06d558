//! A whole tower on its way from one peg to another: what lessons and call trees are about.

use hanoi_core::{Count, Position, Puzzle, Result, Rules, Search, Solution};

use crate::{error::invalid, pegs::letter};

/// Every order of three pegs.
pub(crate) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tower {
    pub(crate) disks: u32,
    pub(crate) source: u8,
    pub(crate) target: u8,
}

impl Tower {
    /// The tower that the puzzle moves, or why `subject` does not apply to it.
    pub(crate) fn of(puzzle: &Puzzle, subject: &str) -> Result<Self> {
        let disks = puzzle.disks();
        match (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) {
            (Some(source), Some(target)) if source != target => Ok(Self { disks, source, target }),
            _ if disks == 0 => Err(invalid(format!("{subject} needs at least 1 disk"))),
            _ => Err(invalid(format!(
                "{subject} is about moving a whole tower: the start must have every disk on one \
                 peg, and the goal on another"
            ))),
        }
    }

    /// The tower, if the puzzle moves one on three pegs with free moves.
    pub(crate) fn classic(puzzle: &Puzzle) -> Option<Self> {
        Self::of(puzzle, "").ok().filter(|_| puzzle.pegs() == 3 && puzzle.rules().is_free())
    }

    /// The third of three pegs.
    pub(crate) fn helper(self) -> u8 {
        3 - self.source - self.target
    }

    /// The source, the helper and the target.
    pub(crate) fn roles(self) -> [u8; 3] {
        [self.source, self.helper(), self.target]
    }

    /// What a recurrence calls the length of this way, such as `T_{AC}`.
    pub(crate) fn symbol(self) -> String {
        format!("T_{{{}{}}}", letter(self.source), letter(self.target))
    }

    /// The tower without its largest disk, on another way.
    pub(crate) fn smaller(self, source: u8, target: u8) -> Self {
        Self { disks: self.disks - 1, source, target }
    }

    pub(crate) fn with_disks(self, disks: u32) -> Self {
        Self { disks, ..self }
    }

    /// The pegs that `disk` visits in turn under free rules, from the source. The largest disk
    /// goes straight to the target, and neighbouring sizes circle in opposite directions.
    pub(crate) fn circle_of(self, disk: u32) -> [u8; 3] {
        match (self.disks - disk) % 2 {
            0 => [self.source, self.target, self.helper()],
            _ => [self.source, self.helper(), self.target],
        }
    }

    pub(crate) fn puzzle(self, rules: &Rules) -> Result<Puzzle> {
        let on = |peg| Position::tower(self.disks, rules.pegs(), peg);
        Puzzle::new(rules.clone(), on(self.source)?, on(self.target)?)
    }

    /// The solver's solution, which for a tower comes from a formula.
    pub(crate) fn solve(self, rules: &Rules) -> Result<Solution> {
        self.puzzle(rules)?.solve(&Search::new().max_memory(0))
    }

    /// The length of that solution.
    pub(crate) fn length(self, rules: &Rules) -> Result<Count> {
        Ok(self.solve(rules)?.length().clone())
    }
}
