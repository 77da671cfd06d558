//! A puzzle from text and defaults.

use std::mem::{MaybeUninit, take};

use hanoi_core::PuzzleBuilder;
use libc::{c_char, c_int};

use crate::{
    constants,
    pointers::{Put, string},
    position::peg_number,
    puzzle::hanoi_puzzle,
    status::{Outcome, guard, hanoi_status},
};

/// The parts of a puzzle, which are judged together when it is built. The defaults are 3 pegs,
/// free rules, a tower on the first peg as the start and a tower on the last as the goal.
pub struct hanoi_builder(pub(crate) PuzzleBuilder);

impl hanoi_builder {
    fn set(&mut self, change: impl FnOnce(PuzzleBuilder) -> PuzzleBuilder) -> Outcome {
        self.0 = change(take(&mut self.0));
        Ok(())
    }
}

/// A builder with the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_builder_new(
    builder: Option<&mut MaybeUninit<Box<hanoi_builder>>>,
) -> hanoi_status {
    guard(|| required!(builder).put(Box::new(hanoi_builder(PuzzleBuilder::default()))))
}

/// Sets the number of disks, which may be left out where a position gives it. The limit is
/// 1,000,000 on three pegs under free rules, and 10,000 otherwise.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_builder_disks(
    builder: Option<&mut hanoi_builder>,
    disks: u32,
) -> hanoi_status {
    guard(|| required!(builder).set(|it| it.disks(disks)))
}

/// Sets the number of pegs, from 3 to 26. Stacks give it too; words never do.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_builder_pegs(
    builder: Option<&mut hanoi_builder>,
    pegs: u32,
) -> hanoi_status {
    guard(|| required!(builder).set(|it| it.pegs(peg_number(pegs))))
}

/// Sets the rules: "free", "cyclic", "linear", or arcs such as "AB,BC,CA,BA".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_builder_rules(
    builder: Option<&mut hanoi_builder>,
    rules: *const c_char,
) -> hanoi_status {
    guard(|| {
        let rules = unsafe { string(rules, "rules") }?;
        required!(builder).set(|it| it.rules(rules))
    })
}

/// Sets the start, written as hanoi_puzzle_parse_position reads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_builder_start(
    builder: Option<&mut hanoi_builder>,
    start: *const c_char,
) -> hanoi_status {
    guard(|| {
        let start = unsafe { string(start, "start") }?;
        required!(builder).set(|it| it.start(start))
    })
}

/// Sets the goal, written as hanoi_puzzle_parse_position reads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_builder_goal(
    builder: Option<&mut hanoi_builder>,
    goal: *const c_char,
) -> hanoi_status {
    guard(|| {
        let goal = unsafe { string(goal, "goal") }?;
        required!(builder).set(|it| it.goal(goal))
    })
}

/// Says that numbered pegs in the start and the goal count from HANOI_FIRST_PEG_ZERO or _ONE.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_builder_first_peg(
    builder: Option<&mut hanoi_builder>,
    first_peg: c_int,
) -> hanoi_status {
    guard(|| {
        let first_peg = constants::stated_first_peg(first_peg)?;
        required!(builder).set(|it| it.first_peg(first_peg))
    })
}

/// The puzzle, or a failure that names the part at fault. The builder can be used again.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_builder_build(
    builder: Option<&hanoi_builder>,
    puzzle: Option<&mut MaybeUninit<Box<hanoi_puzzle>>>,
) -> hanoi_status {
    guard(|| required!(puzzle).put(Box::new(hanoi_puzzle(required!(builder).0.build()?))))
}

/// Frees a builder.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_builder_free(builder: Option<Box<hanoi_builder>>) {
    drop(builder);
}
