//! A puzzle being played, with undo and hints.

pub(crate) mod advice;
mod hint_path;
mod packed;

use std::fmt;

use crate::{
    Count, Move, Position, Puzzle, Result, Search, Solver,
    model::board::Board,
    solve::{Effort, formula_for},
};
use hint_path::HintPath;

/// A puzzle and the moves played on it so far. Playing or undoing a move takes constant time.
///
/// ```
/// use hanoi_core::{FaultKind, Puzzle, Search};
///
/// let mut game = Puzzle::classic(3)?.game();
/// game.play(0, 2)?;
/// assert_eq!(game.play(0, 2).unwrap_err().fault(), Some(FaultKind::LargerOnSmaller));
/// while let Some(next) = game.hint(&Search::new())? {
///     game.play(next.source(), next.target())?;
/// }
/// assert!(game.is_solved() && game.moves().len() == 7);
/// # Ok::<(), hanoi_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    puzzle: Puzzle,
    board: Board,
    moves: Vec<Move>,
    /// There is none until the first hint.
    hint_path: Option<HintPath>,
}

impl Puzzle {
    /// A game at this puzzle's start.
    pub fn game(&self) -> Game {
        Game { puzzle: self.clone(), board: Board::new(self), moves: Vec::new(), hint_path: None }
    }
}

impl Game {
    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the disks stand now.
    pub fn position(&self) -> Position {
        self.board.position(&self.puzzle)
    }

    /// The moves played and not taken back, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the disks stand at the goal. Play may go on from there.
    pub fn is_solved(&self) -> bool {
        self.board.is_at_goal()
    }

    /// Every legal move, by source peg and then by target peg.
    pub fn allowed_moves(&self) -> Vec<Move> {
        let rules = self.puzzle.rules();
        let legal = |(source, target)| self.board.propose(None, source, target).test(rules).ok();
        rules.arcs().filter_map(legal).collect()
    }

    /// Moves the top disk of `source` to `target`.
    ///
    /// # Errors
    ///
    /// `IllegalMove`, whose [`fault`](crate::Error::fault) names the rule. The game is unchanged.
    pub fn play(&mut self, source: u8, target: u8) -> Result<Move> {
        self.play_disk(None, source, target)
    }

    /// The same, for a move that may say which disk that is.
    #[doc(hidden)]
    pub fn play_disk(&mut self, disk: Option<u32>, source: u8, target: u8) -> Result<Move> {
        let played = self.board.propose(disk, source, target).judge(self.puzzle.rules())?;
        self.make(played);
        self.moves.push(played);
        Ok(played)
    }

    /// Takes back the last move, under any rules, and gives it as it was played.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.make(last.reversed());
        Some(last)
    }

    fn make(&mut self, change: Move) {
        self.board.make(&self.puzzle, change);
        if let Some(hint_path) = &mut self.hint_path {
            hint_path.follow(change);
        }
    }

    /// The first move of the best solution known from here. Following hints reaches the goal.
    ///
    /// It solves once, and again only after the player leaves that solution. On a tower under free
    /// rules it is instant, since it makes no large search unless `search` asks for an exact one.
    ///
    /// Reaching a limit is no error. It gives `None` at the goal, and where one-way rules leave
    /// only a search to find a path and that reaches its limit.
    ///
    /// # Errors
    ///
    /// `Unreachable` if there is no path at all, and `Cancelled` if `search` says so.
    pub fn hint(&mut self, search: &Search) -> Result<Option<Move>> {
        if self.is_solved() {
            return Ok(None);
        }
        if self.hint_path.as_ref().is_none_or(HintPath::is_off_path) {
            self.find_hint_path(search)?;
        }
        Ok(self.hint_path.as_mut().and_then(HintPath::next_move))
    }

    /// How many moves it takes to follow the hints from here, or `None` where there is no hint.
    ///
    /// If `search` asks for an exact result, this is the proven distance, or `None` at a limit.
    /// Later hints follow the shortest path that it found.
    ///
    /// # Errors
    ///
    /// As [`hint`](Self::hint).
    pub fn moves_left(&mut self, search: &Search) -> Result<Option<Count>> {
        if self.is_solved() {
            return Ok(Some(Count::default()));
        }
        if !search.exact {
            self.hint(search)?;
        } else if !self.hint_path.as_ref().is_some_and(HintPath::is_shortest) {
            let Some(shortest) = self.path_from_here(Effort::Shortest, search)? else {
                return Ok(None);
            };
            self.hint_path = Some(shortest);
        }
        Ok(self.hint_path.as_ref().map(HintPath::length))
    }

    /// Takes the shorter of a new solution and the path back to the old one.
    fn find_hint_path(&mut self, search: &Search) -> Result<()> {
        let is_instant = formula_for(&self.puzzle) == Solver::FrameStewart && !search.exact;
        if is_instant && self.hint_path.is_none() {
            // From midway, nothing that is quick to find may be as short as the tower's own path.
            let hint_path = self.hint_path.insert(HintPath::new(self.puzzle.solve(search)?));
            self.moves.iter().for_each(|&played| hint_path.follow(played));
            if !hint_path.is_off_path() {
                return Ok(());
            }
        }
        let effort = if is_instant { Effort::Brief } else { Effort::Full };
        let fresh = self.path_from_here(effort, &search.clone().exact(false))?;
        let back =
            self.hint_path.take().and_then(|hint_path| hint_path.leading_back(self.puzzle.rules()));
        self.hint_path = fresh.into_iter().chain(back).min_by_key(HintPath::length);
        Ok(())
    }

    fn path_from_here(&self, effort: Effort, search: &Search) -> Result<Option<HintPath>> {
        let rest = self.puzzle.starting_at(&self.position());
        Ok(search.call(|call| rest.solution_if_found(effort, call))?.map(HintPath::new))
    }
}

/// Games are equal when the same moves have been played on the same puzzle.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.puzzle, &self.moves) == (&other.puzzle, &other.moves)
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game(at {} after {} moves)", self.position(), self.moves.len())
    }
}
