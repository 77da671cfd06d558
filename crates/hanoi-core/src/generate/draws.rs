//! Draws one new puzzle after another, until there are no more.

use std::collections::{HashSet, VecDeque};

use super::{
    Generated, Generator,
    at_distance::{Anchor, AtDistance, go_on},
    listing,
    split::Split,
};
use crate::{
    Count, Error, ErrorKind, Position, Puzzle, Result, model::random::Random, search::Call,
    solve::Effort,
};

/// A distance is given up when this many draws in a row give nothing new.
const MAX_FAILED_DRAWS: u32 = 10_000;

/// It is given up sooner when they fall short of it, since each of those is a long effort.
const MAX_SHORT_DRAWS: u32 = 200;

/// Of a wider range, only so many distances are drawn.
const MOST_DISTANCES: u64 = 1 << 20;

pub(super) struct Draws {
    options: Generator,
    template: Puzzle,
    random: Random,
    seen: HashSet<(Position, Position)>,
    given: u64,
    /// The distances that still give new puzzles, which take turns. `None` is any distance.
    turns: VecDeque<Option<Count>>,
    /// Once none does: all the puzzles that are left, with their distances.
    rest: Option<Vec<(Puzzle, u64)>>,
}

impl Draws {
    pub(super) fn new(options: &Generator, template: Puzzle, count: u64) -> Self {
        let turns = match options.distances.as_ref().filter(|_| options.fixed() != (true, true)) {
            None => VecDeque::from([None]),
            Some(range) => {
                let (Count(least), Count(most)) = (range.start(), range.end());
                let width = most - least;
                let steps = u64::try_from(&width).unwrap_or(u64::MAX);
                let steps = steps.min(count.clamp(1, MOST_DISTANCES) - 1);
                (0..=steps).map(|step| Some(Count(least + &width * step / steps.max(1)))).collect()
            }
        };
        let (options, random) = (options.clone(), Random::new(options.seed));
        Self { options, template, random, seen: HashSet::new(), given: 0, turns, rest: None }
    }

    pub(super) fn next(&mut self, call: &Call) -> Result<Generated> {
        let (puzzle, shortest) = self.next_puzzle(call)?;
        self.given += 1;
        Generated::new(puzzle, shortest, &self.options, call)
    }

    fn next_puzzle(&mut self, call: &Call) -> Result<(Puzzle, Option<Count>)> {
        while let Some(wanted) = self.turns.pop_front() {
            if let Some(found) = self.draw_new(wanted.as_ref(), call)? {
                self.turns.push_back(wanted);
                return Ok(found);
            }
        }
        if self.rest.is_none() {
            self.rest = listing::all(&self.options, &self.template, call)?;
        }
        while let Some(rest) = self.rest.as_mut().filter(|it| !it.is_empty()) {
            let (puzzle, distance) = rest.swap_remove(self.random.index(rest.len()));
            if self.is_new(&puzzle) {
                return Ok((puzzle, Some(distance.into())));
            }
        }
        Err(self.exhausted())
    }

    fn exhausted(&self) -> Error {
        let among = self.options.split.map_or(String::new(), |it| format!(" in the {it} split"));
        let is_held_out = self.options.split.is_some_and(|it| it != Split::of(&self.template));
        Error::limit(match (self.given, &self.rest) {
            _ if is_held_out && self.options.fixed() == (true, true) => {
                format!("there is no such puzzle{among}: this start and goal are in the other half")
            }
            (0, Some(_)) => format!("the count is past the limit: there is no such puzzle{among}"),
            (1, Some(_)) => {
                format!("the count is past the limit: there is only 1 such puzzle{among}")
            }
            (all, Some(_)) => {
                format!("the count is past the limit: there are only {all} such puzzles{among}")
            }
            (found, None) => format!(
                "reached the limit of draws that give nothing new after finding {found}: there may \
                 be no more such puzzles{among}"
            ),
        })
    }

    fn draw_new(
        &mut self,
        wanted: Option<&Count>,
        call: &Call,
    ) -> Result<Option<(Puzzle, Option<Count>)>> {
        let (mut failed, mut short) = (0, 0);
        let most = if self.options.fixed() == (true, true) { 1 } else { MAX_FAILED_DRAWS };
        while failed < most && short < MAX_SHORT_DRAWS {
            go_on(call)?;
            match self.draw(wanted, call)? {
                Some(puzzle) => {
                    if let Some(found) = self.accept(puzzle, wanted, call)? {
                        return Ok(Some(found));
                    }
                    short = 0;
                }
                None => short += 1,
            }
            failed += 1;
        }
        Ok(None)
    }

    fn draw(&mut self, wanted: Option<&Count>, call: &Call) -> Result<Option<Puzzle>> {
        let (fixed, template) = (self.options.fixed(), &self.template);
        let mut position = |given: &Position, is_fixed: bool| {
            let mut by_disk = given.by_disk().to_vec();
            if !is_fixed {
                self.random.scatter(&mut by_disk, template.pegs());
            }
            Position::from_by_disk(by_disk, template.pegs())
        };
        let (start, goal) =
            (position(template.start(), fixed.0), position(template.goal(), fixed.1));
        let Some(wanted) = wanted else {
            return Puzzle::new(template.rules().clone(), start, goal).map(Some);
        };
        let (anchor, position) = match fixed.0 || (!fixed.1 && self.random.below(2) == 0) {
            true => (Anchor::Start, start),
            false => (Anchor::Goal, goal),
        };
        AtDistance { rules: template.rules(), call, wanted, anchor, is_fixed: fixed.0 || fixed.1 }
            .draw(position.by_disk(), &mut self.random)
    }

    /// Whether it is of the wanted split and has not been drawn before. It then counts as drawn.
    fn is_new(&mut self, puzzle: &Puzzle) -> bool {
        self.options.split.is_none_or(|split| split == Split::of(puzzle))
            && self.seen.insert((puzzle.start().clone(), puzzle.goal().clone()))
    }

    /// The puzzle with its length, if it is new, can be solved, and is not solved already by chance.
    fn accept(
        &mut self,
        puzzle: Puzzle,
        wanted: Option<&Count>,
        call: &Call,
    ) -> Result<Option<(Puzzle, Option<Count>)>> {
        let is_given = self.options.fixed() == (true, true);
        let is_idle =
            puzzle.start() == puzzle.goal() && wanted.is_none() && !is_given && puzzle.disks() > 0;
        if is_idle || !self.is_new(&puzzle) {
            return Ok(None);
        } else if wanted.is_some() {
            return Ok(Some((puzzle, wanted.cloned())));
        }
        let range = self.options.distances.as_ref();
        let may_be_unproven = range.is_none() && !self.options.search.exact;
        match puzzle.bounds(Effort::Length, call).and_then(|it| it.proven(call)) {
            Ok(shortest) if range.is_some_and(|it| !it.contains(&shortest)) => Ok(None),
            Ok(shortest) => Ok(Some((puzzle, Some(shortest)))),
            Err(error) if error.kind() == ErrorKind::Unreachable && !is_given => Ok(None),
            Err(error) if error.kind() == ErrorKind::Limit && may_be_unproven => {
                Ok(Some((puzzle, None)))
            }
            Err(error) => Err(error),
        }
    }
}
