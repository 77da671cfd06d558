//! A lazy solution: it keeps a short plan, and works out moves only when they are asked for.

pub(crate) mod moves;
pub(crate) mod stored;
pub(crate) mod stream;

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::{Bound, RangeBounds},
    sync::Arc,
};

use dashu_int::UBig;

use crate::{
    Count, Error, ErrorKind, FirstPeg, Method, Move, Moves, Position, Puzzle, Result,
    model::count::saturated,
    named,
    notation::{Notation, Text},
    plan::{Blocks, PathTable, Plan, Render},
    solution::stream::Stream,
    solve::three_pegs,
};

/// The moves that solve a [`Puzzle`], or a slice of them, worked out only when asked for.
///
/// Any move or position costs time linear in the disks, whatever its index. Cloning is cheap.
/// Two solutions are equal when they are the same slice of the same path through the same puzzle.
#[derive(Clone)]
pub struct Solution {
    whole: Arc<Whole>,
    /// Where this slice begins in the whole solution.
    first: UBig,
    length: Count,
    method: Option<Method>,
}

#[derive(Clone)]
struct Whole {
    puzzle: Puzzle,
    plan: Arc<Plan>,
    solver: Solver,
    origin: Origin,
    lower_bound: UBig,
}

named! {
    /// What found a [`Solution`].
    Solver, "solver" {
        /// The recurrence for three pegs, which is always shortest.
        Recurrence = "recurrence",
        /// Frame–Stewart, for a tower on four or more pegs under free rules.
        FrameStewart = "frame_stewart",
        /// The recurrence for a tower from leaf to leaf of a four-peg star, which is always shortest.
        Star = "star",
        /// The exact search. It found the moves, or showed that the construction's are the fewest.
        Search = "search",
        /// The near-shortest solver, where the exact search could not finish.
        NearShortest = "near_shortest",
        /// The construction, which needs no search.
        Construction = "construction",
    }
}

/// Where a plan came from, which decides how it is stored.
#[derive(Clone)]
pub(crate) enum Origin {
    /// A formula or construction, which gives the same moves whenever it is run.
    Formula,
    /// A search, whose moves must be kept.
    Moves,
    /// The formula for a star's tower, which replaced a construction that is still read.
    Star,
    /// The near-shortest solver, whose steps must be kept.
    Paths(Arc<PathTable>),
}

impl Solution {
    /// It is proven shortest exactly where `lower_bound` reaches its length.
    pub(crate) fn new(
        puzzle: Puzzle,
        plan: Plan,
        solver: Solver,
        origin: Origin,
        lower_bound: UBig,
    ) -> Self {
        debug_assert!(lower_bound <= *plan.length());
        let length = Count(plan.length().clone());
        let whole = Whole { puzzle, plan: Arc::new(plan), solver, origin, lower_bound };
        Self { whole: Arc::new(whole), first: UBig::ZERO, length, method: None }
    }

    /// The solution that a search has listed, with no lower bound yet.
    pub(crate) fn of_moves(puzzle: Puzzle, moves: Vec<Move>) -> Self {
        let plan = Plan::of_moves(puzzle.start().clone(), moves);
        Self::new(puzzle, plan, Solver::Search, Origin::Moves, UBig::ZERO)
    }

    /// A solution of paths that have been replayed, with no lower bound yet.
    pub(crate) fn of_paths(puzzle: Puzzle, paths: Arc<PathTable>, solver: Solver) -> Self {
        let plan = Plan::of_paths(puzzle.start().clone(), paths.clone());
        Self::new(puzzle, plan, solver, Origin::Paths(paths), UBig::ZERO)
    }

    /// The puzzle that the whole solution solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.whole.puzzle
    }

    /// What found the whole solution.
    pub fn solver(&self) -> Solver {
        self.whole.solver
    }

    /// The number of moves.
    pub fn length(&self) -> &Count {
        &self.length
    }

    /// Whether a theorem or a finished search shows that nothing is shorter. Any slice of a
    /// shortest solution is a shortest path between its own ends.
    pub fn proven(&self) -> bool {
        self.whole.lower_bound == *self.whole.plan.length()
    }

    /// No path between this solution's ends is shorter. Where it is proven, this is its length.
    pub fn lower_bound(&self) -> Count {
        let slack = Count(self.whole.plan.length() - &self.whole.lower_bound);
        self.length.checked_sub(&slack).unwrap_or_default()
    }

    /// The move at `index`; the first is at 0.
    ///
    /// # Errors
    ///
    /// `OutOfRange` unless the index is less than the length.
    pub fn get(&self, index: &Count) -> Result<Move> {
        if *index >= self.length {
            return Err(self.past_the_end(index));
        }
        Ok(self.whole.plan.get(&(&self.first + &index.0)))
    }

    /// The position after that many moves, from none to all of them.
    ///
    /// # Errors
    ///
    /// `OutOfRange` for more moves than the solution has.
    pub fn position_after(&self, moves: &Count) -> Result<Position> {
        if *moves > self.length {
            return Err(self.past_the_end(moves));
        }
        Ok(self.whole.plan.position_after(&(&self.first + &moves.0)))
    }

    /// The number of moves after which the solution stands at `position`, if it ever does.
    ///
    /// # Errors
    ///
    /// `InvalidInput` for a position with other numbers of disks or pegs.
    pub fn index_of(&self, position: &Position) -> Result<Option<Count>> {
        let Whole { puzzle, plan, .. } = &*self.whole;
        puzzle.check_position(position)?;
        let index = if puzzle.pegs() == 3 {
            // A shortest solution reaches each of its positions by a shortest path.
            three_pegs::distance(puzzle.rules(), puzzle.start().by_disk(), position.by_disk())
                .ok()
                .filter(|index| index <= plan.length() && plan.position_after(index) == *position)
        } else {
            plan.index_of(position.by_disk(), &self.first)
        };
        let index = index.and_then(|index| Count(index).checked_sub(&Count(self.first.clone())));
        Ok(index.filter(|index| *index <= self.length))
    }

    /// The moves in a range of indices, as lazy as the whole.
    ///
    /// ```
    /// use hanoi_core::{Count, Puzzle, Search};
    ///
    /// let solution = Puzzle::classic(100)?.solve(&Search::new())?;
    /// let slice = solution.slice(Count::from(10)..Count::from(13))?;
    /// assert_eq!(slice.moves().map(|it| it.disk()).collect::<Vec<_>>(), [1, 3, 1]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `OutOfRange` if the range is backwards, or goes past the end.
    pub fn slice(&self, range: impl RangeBounds<Count>) -> Result<Self> {
        let after = |index: &Count| Count(&index.0 + 1u8);
        let first = match range.start_bound() {
            Bound::Included(index) => index.clone(),
            Bound::Excluded(index) => after(index),
            Bound::Unbounded => Count::default(),
        };
        let end = match range.end_bound() {
            Bound::Included(index) => after(index),
            Bound::Excluded(index) => index.clone(),
            Bound::Unbounded => self.length.clone(),
        };
        if *(&first).max(&end) > self.length {
            return Err(self.past_the_end((&first).max(&end)));
        }
        let length = end
            .checked_sub(&first)
            .ok_or_else(|| Error::new(ErrorKind::OutOfRange, "the slice ends before it begins"))?;
        Ok(Self {
            whole: self.whole.clone(),
            first: &self.first + first.0,
            length,
            method: self.method,
        })
    }

    /// [`get`](Self::get) for a plain integer.
    ///
    /// # Errors
    ///
    /// `OutOfRange` unless the index is less than the length.
    pub fn move_at(&self, index: u64) -> Result<Move> {
        self.get(&index.into())
    }

    /// [`position_after`](Self::position_after) for a plain integer.
    ///
    /// # Errors
    ///
    /// `OutOfRange` for more moves than the solution has.
    pub fn position_at(&self, moves: u64) -> Result<Position> {
        self.position_after(&moves.into())
    }

    /// [`slice`](Self::slice) for a range of plain integers, such as `10..13`.
    ///
    /// # Errors
    ///
    /// `OutOfRange` if the range is backwards, or goes past the end.
    pub fn slice_at(&self, range: impl RangeBounds<u64>) -> Result<Self> {
        let counted = |bound: Bound<&u64>| bound.cloned().map(Count::from);
        self.slice((counted(range.start_bound()), counted(range.end_bound())))
    }

    /// The moves in order.
    pub fn moves(&self) -> Moves {
        Moves::new(self.clone())
    }

    /// The moves as text. With a `first_peg`, pegs are numbered from it; without one, they are
    /// written as the notation usually has them.
    pub fn text(&self, notation: Notation, first_peg: Option<FirstPeg>) -> Text {
        Text::new(self, notation, first_peg)
    }

    /// With the lower bound that a search has reached. If that is what proves a construction
    /// shortest, the search counts as its solver.
    pub(crate) fn with_lower_bound(mut self, lower_bound: UBig) -> Self {
        debug_assert!(lower_bound <= *self.whole.plan.length());
        let was_open = self.solver() == Solver::Construction && !self.proven();
        let whole = Arc::make_mut(&mut self.whole);
        if was_open && lower_bound == *whole.plan.length() {
            whole.solver = Solver::Search;
        }
        whole.lower_bound = lower_bound;
        self
    }

    /// The plan of the whole solution.
    pub(crate) fn plan(&self) -> &Arc<Plan> {
        &self.whole.plan
    }

    pub(crate) fn with_method(self, method: Option<Method>) -> Self {
        Self { method, ..self }
    }

    pub(crate) fn method(&self) -> Option<Method> {
        self.method
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.whole.origin
    }

    /// The solution that this is a slice of, and where in it the slice begins.
    pub(crate) fn unsliced(&self) -> (Self, Count) {
        let length = Count(self.whole.plan.length().clone());
        (Self { first: UBig::ZERO, length, ..self.clone() }, Count(self.first.clone()))
    }

    /// A classic algorithm can only run from the first move; elsewhere the plan gives the same.
    pub(crate) fn stream<R: Render>(&self, form: R) -> Stream<R> {
        match self.method {
            Some(method) if self.first.is_zero() => Stream::Method {
                moves: method.run(self.puzzle()),
                moves_left: saturated(&self.length.0),
                form,
                batch: Vec::new(),
                read: 0,
            },
            _ => Stream::Blocks(Blocks::new(
                self.whole.plan.clone(),
                &self.first,
                &self.length.0,
                form,
            )),
        }
    }

    fn past_the_end(&self, index: &Count) -> Error {
        let (index, length) = (index.brief(), self.length.brief());
        let message = format!("{index} is past the end: the solution's length is {length}");
        Error::new(ErrorKind::OutOfRange, message)
    }
}

impl IntoIterator for Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        Moves::new(self)
    }
}

impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        let same_moves = || match (self.origin(), other.origin()) {
            (Origin::Formula, Origin::Formula) | (Origin::Star, Origin::Star) => true,
            (Origin::Paths(own), Origin::Paths(others)) => own == others,
            _ => self.moves().eq(other.moves()),
        };
        (self.puzzle(), &self.first, &self.length) == (other.puzzle(), &other.first, &other.length)
            && same_moves()
    }
}

impl Eq for Solution {}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.puzzle(), &self.first, &self.length).hash(state);
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (disks, length) = (self.puzzle().disks(), self.length.brief());
        write!(f, "Solution({disks} disks, length {length}, proven: {})", self.proven())
    }
}
