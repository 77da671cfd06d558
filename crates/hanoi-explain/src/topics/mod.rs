//! The lessons, one to a file.

mod binary;
mod excerpt;
mod iterative;
mod other_rules;
pub(crate) mod recurrence;
pub(crate) mod recursion;
mod walk;

use hanoi_core::{Puzzle, Result, named};

use crate::{Language, Lesson, error::check_disks, tower::Tower};

/// The lessons that list moves stop where a move's number in binary would outgrow a line.
const MAX_DISKS_WITH_MOVES: u32 = 64;
/// The lengths in a table have hundreds of digits by then.
const MAX_DISKS_IN_TABLE: u32 = 1000;

named! {
    /// What a lesson is about. It displays as the name that it parses from.
    Topic, "topic" {
        /// The function, its steps and its tree of calls. Up to 64 disks, on three pegs.
        Recursion = "recursion",
        /// The smallest disk's circle and the forced moves in between. Up to 64 disks.
        Iterative = "iterative",
        /// Each move read off its number in binary. Up to 64 disks.
        Binary = "binary",
        /// The number of moves: its recurrence, derived and solved. Up to 1,000 disks.
        Recurrence = "recurrence",
    }
}

impl Topic {
    /// A number of disks that shows the topic well, for when none is asked for.
    #[doc(hidden)]
    pub fn default_disks(self) -> u32 {
        if self == Self::Recurrence { 10 } else { 3 }
    }
}

/// The lesson on a topic, worked for a puzzle that moves a whole tower from one peg to another.
///
/// ```
/// use hanoi_explain::{Topic, explain};
///
/// let puzzle = hanoi_core::Puzzle::builder().disks(5).rules("linear").build()?;
/// let lesson = explain(Topic::Recurrence, &puzzle)?;
/// assert!(lesson.to_markdown().contains("3^n - 1"));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
///
/// # Errors
///
/// `InvalidInput` for a puzzle that the [`Topic`] does not cover, `Limit` for too many disks, and
/// `Unreachable` if the recursion has no path to show.
pub fn explain(topic: Topic, puzzle: &Puzzle) -> Result<Lesson> {
    explain_in(topic, puzzle, Language::Python)
}

/// The same lesson, with its program and line numbers in another language.
///
/// # Errors
///
/// As [`explain`].
pub fn explain_in(topic: Topic, puzzle: &Puzzle, language: Language) -> Result<Lesson> {
    let subject = format!("the {topic} lesson");
    let limit = if topic == Topic::Recurrence { MAX_DISKS_IN_TABLE } else { MAX_DISKS_WITH_MOVES };
    check_disks(&subject, puzzle.disks(), limit)?;
    let (tower, rules) = (Tower::of(puzzle, &subject)?, puzzle.rules());
    let classic = Tower::classic(puzzle).is_some();
    match topic {
        Topic::Recursion => recursion::lesson(puzzle, language),
        Topic::Recurrence => recurrence::lesson(tower, rules),
        Topic::Iterative | Topic::Binary if !classic => other_rules::lesson(topic, tower, rules),
        Topic::Iterative => iterative::lesson(tower, puzzle, language),
        Topic::Binary => binary::lesson(tower, puzzle, language),
    }
}
