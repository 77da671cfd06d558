//! Chooses between a formula, a construction and a search.

pub(crate) mod many_pegs;
pub(crate) mod methods;
pub(crate) mod three_pegs;

use dashu_int::UBig;

use crate::{
    Count, Error, ErrorKind, Method, Move, Position, Puzzle, Result, Search, Solution,
    model::position::{misplaced, tower_peg},
    plan::Plan,
    search::{NEVER, Outcome, Query},
    solution::Origin,
};

/// On four pegs, a search of this many disks is about as quick as a formula.
const QUICK_DISKS: u32 = 10;

/// A legal solution found without search. It is shortest where the bound reaches its length.
pub(crate) struct Built {
    pub(crate) plan: Plan,
    pub(crate) lower_bound: UBig,
}

/// The way from `start` that needs no search, or `None` where only a search can find one.
pub(crate) fn by_formula(puzzle: &Puzzle, start: &Position) -> Result<Option<Built>> {
    let (rules, from, to) = (puzzle.rules(), start.by_disk(), puzzle.goal().by_disk());
    if rules.pegs() == 3 {
        let plan = Plan::new(start.clone(), vec![three_pegs::solve(rules, from, to)?]);
        return Ok(Some(Built { lower_bound: plan.length().clone(), plan }));
    }
    Ok(many_pegs::construct(rules, from, to).map(|legs| Built {
        plan: Plan::new(start.clone(), legs),
        lower_bound: many_pegs::lower_bound(rules, from, to),
    }))
}

/// What is known of the ways from one position to the goal.
struct Bounds {
    lower: UBig,
    /// The length of the best solution, if there is one.
    upper: Option<UBig>,
}

impl Bounds {
    fn of(built: Option<&Built>) -> Self {
        let lower = built.map_or(UBig::ZERO, |built| built.lower_bound.clone());
        Self { lower, upper: built.map(|built| built.plan.length().clone()) }
    }

    fn meet(&self) -> bool {
        self.upper.as_ref() == Some(&self.lower)
    }

    /// Searches, unless the bounds meet already. Gives the moves of a better solution, if it finds
    /// one and they are wanted.
    fn tighten(
        &mut self,
        puzzle: &Puzzle,
        start: &Position,
        wants_moves: bool,
        search: &Search,
    ) -> Result<Option<Vec<Move>>> {
        if self.meet() || self.lower >= UBig::from(NEVER) {
            return Ok(None);
        }
        let (rules, start, goal) = (puzzle.rules(), start.by_disk(), puzzle.goal().by_disk());
        let beat = self.upper.as_ref().and_then(|upper| upper.try_into().ok()).unwrap_or(NEVER);
        let Outcome { lower_bound, length, moves, .. } =
            search.answer(Query { rules, start, goal, beat, wants_moves })?;
        self.lower = self.lower.clone().max(lower_bound.into());
        self.upper = length.map(UBig::from).or(self.upper.take());
        Ok(length.map(|_| moves))
    }

    fn past_the_limit(self, search: &Search) -> Error {
        let lower = Count(self.lower.max(UBig::ONE)).brief();
        search.past_the_limit(&match self.upper.map(Count) {
            Some(upper) => format!("the shortest has from {lower} to {} moves", upper.brief()),
            None => format!("a solution, if there is one, has {lower} or more moves"),
        })
    }
}

impl Puzzle {
    /// A solution: a shortest one where [`Solution::proven`] says so.
    ///
    /// Where no formula is known it searches. If that does not fit the memory limit, it gives the
    /// best solution that it has, or an error if there is none or `search` asks for an exact one.
    /// Towers on five or more pegs under free rules are searched only if it does ask.
    pub fn solve(&self, search: &Search) -> Result<Solution> {
        let built = by_formula(self, self.start())?;
        let mut bounds = Bounds::of(built.as_ref());
        let found = if search.exact || !self.is_frame_stewart() {
            bounds.tighten(self, self.start(), true, search)?
        } else {
            None
        };
        let searched = found.map(|moves| Plan::of_moves(self.start().clone(), moves));
        let best = searched.map(|plan| (plan, Origin::Search));
        match best.or(built.map(|built| (built.plan, Origin::Formula))) {
            Some((plan, origin)) if bounds.meet() || !search.exact => {
                Ok(Solution::new(self.clone(), plan, origin, bounds.lower))
            }
            _ => Err(bounds.past_the_limit(search)),
        }
    }

    /// Whether the disks that have to move go from a tower to a tower, under free rules.
    fn is_frame_stewart(&self) -> bool {
        let (start, goal) = misplaced(self.start().by_disk(), self.goal().by_disk());
        self.rules().is_free() && tower_peg(start).and(tower_peg(goal)).is_some()
    }

    /// The solution of a three-peg tower under free rules, with its moves made by one of the
    /// classic algorithms. Indexing, and slices that begin after the first move, use the formula.
    pub fn solve_with(&self, method: Method) -> Result<Solution> {
        method.check(self)?;
        Ok(self.solve(&Search::new())?.with_method(Some(method)))
    }

    /// The fewest moves from `position` to the goal. It is exact, or an error.
    pub fn distance(&self, position: &Position, search: &Search) -> Result<Count> {
        self.check_position(position)?;
        if self.pegs() == 3 {
            return three_pegs::distance(self.rules(), position.by_disk(), self.goal().by_disk())
                .map(Count);
        }
        if let Some(distance) = self.distance_along_formula(position)? {
            return Ok(distance);
        }
        let mut bounds = Bounds::of(by_formula(self, position)?.as_ref());
        bounds.tighten(self, position, false, search)?;
        if bounds.meet() { Ok(Count(bounds.lower)) } else { Err(bounds.past_the_limit(search)) }
    }

    /// The distance from a position on the proven solution of a large four-peg tower.
    fn distance_along_formula(&self, position: &Position) -> Result<Option<Count>> {
        if self.pegs() != 4 || self.disks() <= QUICK_DISKS || !self.is_frame_stewart() {
            return Ok(None);
        }
        let solution = self.solve(&Search::new())?;
        Ok(solution.index_of(position)?.and_then(|index| solution.length().checked_sub(&index)))
    }

    /// Every move that begins a shortest way from `position` to the goal.
    pub fn best_moves(&self, position: &Position, search: &Search) -> Result<Vec<Move>> {
        let distance = self.distance(position, search)?;
        let mut best = Vec::new();
        for candidate in self.allowed_moves(position)? {
            match self.distance(&self.apply(position, candidate)?, search) {
                Ok(after) if after < distance => best.push(candidate),
                Err(error) if error.kind() != ErrorKind::Unreachable => return Err(error),
                _ => {}
            }
        }
        Ok(best)
    }
}
