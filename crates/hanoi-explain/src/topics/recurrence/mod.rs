//! The number of moves: a recurrence, its solution, and a table of the solver's values.

mod arcs;
mod classic;
mod cyclic;
mod first_order;
mod frame_stewart;
mod linear;
mod values;

use hanoi_core::{Result, Rules};

use crate::{Lesson, error::invalid, tower::Tower};

/// The headings of the parts that a written quiz asks for.
pub(crate) const RECURRENCE: &str = "The recurrence";
pub(crate) const NOTHING_SHORTER: &str = "Nothing shorter exists";
pub(crate) const SUBSTITUTION: &str = "Solving it by backward substitution";
pub(crate) const ELIMINATION: &str = "One equation, by substitution";
pub(crate) const CHARACTERISTIC: &str = "Solving it by the characteristic method";

pub(crate) fn lesson(tower: Tower, rules: &Rules) -> Result<Lesson> {
    match (rules.pegs(), rules.is_free()) {
        (3, true) => classic::lesson(tower, rules),
        (3, false) => arcs::lesson(tower, rules),
        (_, true) => frame_stewart::lesson(tower, rules),
        (pegs, false) => Err(invalid(format!(
            "there is no recurrence lesson for restricted rules on {pegs} pegs: the smaller disks \
             may spread over several pegs while the largest moves, so the puzzle does not split \
             into towers, and shortest lengths come from search"
        ))),
    }
}
