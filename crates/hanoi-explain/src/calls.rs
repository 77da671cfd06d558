//! The recursion on three pegs as a tree of calls, with the solver's moves as its leaves.

use hanoi_core::{Count, Move, Puzzle, Result, Rules, Search, Solution};

use crate::{
    error::invalid,
    tower::{ORDERS, Tower},
};

/// One call: it moves `tower`, in the moves numbered `first` to `last`.
pub(crate) struct Call {
    pub(crate) tower: Tower,
    pub(crate) first: Count,
    pub(crate) last: Count,
    /// Empty where the call lies too deep to be opened.
    pub(crate) steps: Vec<Step>,
}

pub(crate) enum Step {
    Call(Call),
    /// A move and its number, from 1.
    Move(Count, Move),
}

/// The tower of a puzzle that has a call tree, and its solution.
pub(crate) fn solve(puzzle: &Puzzle, subject: &str) -> Result<(Tower, Solution)> {
    let tower = Tower::of(puzzle, subject)?;
    if puzzle.pegs() != 3 {
        return Err(invalid(format!(
            "{subject} is for 3 pegs; the recurrence lesson shows how a tower is split on more"
        )));
    }
    Ok((tower, puzzle.solve(&Search::new())?))
}

impl Call {
    /// The outermost call, opened `levels` deep.
    pub(crate) fn root(tower: Tower, solution: &Solution, levels: u32) -> Result<Self> {
        Self::after(&Count::default(), tower, solution, levels)
    }

    /// The inner call that makes the move with this number, or else this call.
    pub(crate) fn into_inner(mut self, number: &Count) -> Self {
        let makes_it = |step: &Step| matches!(step, Step::Call(it) if (&it.first..=&it.last).contains(&number));
        match self.steps.iter().position(makes_it).map(|at| self.steps.swap_remove(at)) {
            Some(Step::Call(inner)) => inner,
            _ => self,
        }
    }

    fn after(earlier: &Count, tower: Tower, solution: &Solution, levels: u32) -> Result<Self> {
        let (rules, one) = (solution.puzzle().rules(), Count::from(1));
        let mut steps = Vec::new();
        let mut made = earlier.clone();
        if levels > 0 {
            for (place, smaller) in smaller_towers(tower, rules).into_iter().enumerate() {
                if place > 0 {
                    let largest = solution.get(&made)?;
                    made = &made + &one;
                    steps.push(Step::Move(made.clone(), largest));
                }
                if smaller.disks > 0 {
                    let call = Self::after(&made, smaller, solution, levels - 1)?;
                    made = call.last.clone();
                    steps.push(Step::Call(call));
                }
            }
        }
        Ok(Self { tower, first: earlier + &one, last: earlier + &tower.length(rules)?, steps })
    }
}

/// The transfers of the smaller disks. Between each two, the largest disk moves.
pub(crate) fn smaller_towers(tower: Tower, rules: &Rules) -> Vec<Tower> {
    let (a, b, c) = (tower.source, tower.target, tower.helper());
    if rules.allows(a, b) {
        vec![tower.smaller(a, c), tower.smaller(c, b)]
    } else {
        vec![tower.smaller(a, b), tower.smaller(b, a), tower.smaller(a, b)]
    }
}

/// How many calls the function makes in all, the outermost and the base cases included.
pub(crate) fn count(tower: Tower, rules: &Rules) -> u128 {
    let mut calls = [[1u128; 3]; 3];
    for _ in 0..tower.disks {
        let smaller = calls;
        for [source, _, target] in ORDERS {
            let inner = smaller_towers(
                Tower { disks: 1, source: source as u8, target: target as u8 },
                rules,
            );
            let each =
                inner.iter().map(|it| smaller[usize::from(it.source)][usize::from(it.target)]);
            calls[source][target] = 1 + each.sum::<u128>();
        }
    }
    calls[usize::from(tower.source)][usize::from(tower.target)]
}
