//! Why the Tower of Hanoi works: lessons and pictures, computed by the solver in [`hanoi_core`].
//!
//! [`explain`] gives a [`Lesson`], as text or as Markdown with LaTeX. [`draw`] gives a [`Picture`],
//! as self-contained SVG. [`quiz()`] sets questions, [`Trace`] steps through the recursion, and
//! [`diagnose`] says why a program's output is wrong.
//!
//! ```
//! use hanoi_core::{Puzzle, Search};
//! use hanoi_explain::{Figure, Topic, draw, explain};
//!
//! let lesson = explain(Topic::Recurrence, &Puzzle::classic(64)?)?;
//! assert!(lesson.to_text().contains("H(n) = 2^n − 1"));
//!
//! let picture = draw(Figure::Graph, &Puzzle::classic(3)?, &Search::new())?;
//! assert!(picture.svg().starts_with("<svg"));
//! # Ok::<(), hanoi_core::Error>(())
//! ```
//!
//! What would be too large to read is abridged, or refused at once with an error of the kind
//! [`Limit`](hanoi_core::ErrorKind::Limit).

#![forbid(unsafe_code)]
#![warn(clippy::missing_errors_doc)]

mod calls;
mod diagnosis;
mod error;
mod lesson;
mod listing;
mod pegs;
mod phrases;
mod pictures;
mod program;
mod quiz;
mod stepper;
mod topics;
mod tower;
mod trace;

pub use diagnosis::{
    Cause, Diagnosis, Ending, MAX_OUTPUT_BYTES, Mistake, Run, diagnose, diagnose_in, diagnose_run,
    examine,
};
pub use lesson::Lesson;
pub use listing::{Language, listing, listing_in};
pub use pictures::{
    Figure, Picture, TRAIL_DISKS, check_animation, draw, draw_position, draw_solution, draw_trail,
};
pub use quiz::{Choice, Paper, Question, Quiz, WrittenQuiz, quiz, written_quiz};
pub use stepper::moment;
pub use topics::{Topic, explain, explain_in};
pub use trace::{Event, Frame, Trace};
