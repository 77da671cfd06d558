//! A puzzle, and the moves that its rules allow.

use crate::{
    FirstPeg, Move, Position, PuzzleBuilder, Result, Rules,
    model::{
        legality::Proposal,
        limits::check_disks_with_tables,
        position_text::{WrittenPosition, check_fits},
    },
};

/// Rules, a start and a goal. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// The puzzle of getting from `start` to `goal` under `rules`.
    #[doc(hidden)]
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self> {
        check_fits(&start, start.disks(), rules.pegs()).map_err(|error| error.about("start"))?;
        check_fits(&goal, start.disks(), rules.pegs()).map_err(|error| error.about("goal"))?;
        if !rules.is_classic() {
            check_disks_with_tables(start.disks())?;
        }
        Ok(Self { rules, start, goal })
    }

    /// A tower of `disks` from peg `A` to peg `C`, on three pegs, with free moves.
    ///
    /// # Errors
    ///
    /// `Limit` for more than 1,000,000 disks.
    pub fn classic(disks: u32) -> Result<Self> {
        Self::builder().disks(disks).build()
    }

    /// Starts a puzzle from text and defaults.
    pub fn builder() -> PuzzleBuilder {
        PuzzleBuilder::default()
    }

    /// The pegs and the moves allowed between them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Where the disks stand at first.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Where the disks must end.
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The number of disks.
    pub fn disks(&self) -> u32 {
        self.start.disks()
    }

    /// The number of pegs.
    pub fn pegs(&self) -> u8 {
        self.rules.pegs()
    }

    /// Reads a position of this puzzle: a word in either case (`AAC`), stacks (`[[3,2],[],[1]]`),
    /// one peg for the whole tower, or a word of digits (`113`). Without `first_peg`, digits
    /// must show their numbering by holding a 0 or the number of pegs.
    ///
    /// # Errors
    ///
    /// `InvalidInput` if the text is no position of this puzzle.
    pub fn parse_position(&self, text: &str, first_peg: Option<FirstPeg>) -> Result<Position> {
        WrittenPosition::read(text)?.resolve(self.disks(), self.pegs(), first_peg)
    }

    /// Every legal move in `position`, by source peg and then by target peg.
    ///
    /// # Errors
    ///
    /// `InvalidInput` for a position with other numbers of disks or pegs.
    pub fn allowed_moves(&self, position: &Position) -> Result<Vec<Move>> {
        self.check_position(position)?;
        let tops: Vec<_> = (0..self.pegs()).map(|peg| position.top(peg)).collect();
        let legal = self.rules.arcs().filter_map(|(source, target)| {
            let [lifted, below] = [source, target].map(|peg| tops[usize::from(peg)]);
            Proposal { disk: None, source, target, lifted, below }.test(&self.rules).ok()
        });
        Ok(legal.collect())
    }

    /// The position after a move.
    ///
    /// # Errors
    ///
    /// `IllegalMove` says why the move cannot be made. `InvalidInput` for a position with other
    /// numbers of disks or pegs.
    pub fn apply(&self, position: &Position, played: Move) -> Result<Position> {
        self.check_position(position)?;
        let (disk, source, target) = (Some(played.disk()), played.source(), played.target());
        let (lifted, below) = (position.top(source), position.top(target));
        Proposal { disk, source, target, lifted, below }.judge(&self.rules)?;
        let mut by_disk = position.by_disk().to_vec();
        by_disk[played.disk() as usize - 1] = played.target();
        Ok(Position::from_by_disk(by_disk, self.pegs()))
    }

    /// The same rules and goal, from a position of this puzzle.
    pub(crate) fn starting_at(&self, start: &Position) -> Self {
        Self { rules: self.rules.clone(), start: start.clone(), goal: self.goal.clone() }
    }

    /// Where the legal moves lead from a position of this puzzle.
    pub(crate) fn neighbours(&self, position: &Position) -> impl Iterator<Item = Position> {
        let moves = self.allowed_moves(position).into_iter().flatten();
        moves.filter_map(|played| self.apply(position, played).ok())
    }

    pub(crate) fn check_position(&self, position: &Position) -> Result<()> {
        check_fits(position, self.disks(), self.pegs())
    }
}
