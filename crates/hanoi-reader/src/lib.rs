//! Finds the Tower of Hanoi moves in a text, as people, programs and language models write them.
//!
//! This is the reader of `hanoi-core`, whose `Puzzle::check` is the way to use it. It knows where
//! the disks start, but neither the rules nor what solves, so it cannot favour a right answer.
//!
//! ```text
//! text → section → scan → list → choice → answer, with its accounting
//!                ↘ pattern, strict ──────↗
//! ```
//!
//! ```
//! use hanoi_reader::{Move, Options, Text};
//!
//! let options = Options { pegs: 3, start: vec![0], ..Options::default() };
//! let answer = Text::new(b"Here:\n1. Move disk 1 from A to C").answer(&options, &|| true);
//! assert_eq!(answer.moves, [Move { disk: Some(1), source: Some(0), target: 2 }]);
//! ```

mod accounting;
mod answer;
mod attempt;
mod bare;
mod board;
mod chat;
mod choice;
mod context;
mod error;
mod item;
mod label;
mod line;
mod list;
mod neighbours;
mod options;
mod pattern;
mod phrase;
mod position;
mod scan;
mod section;
mod shape;
mod stack;
mod stream;
mod strict;
mod symbols;
mod table;
mod template;
mod text;
mod token;
mod turn;
mod vocabulary;

pub use answer::{Answer, Move};
pub use error::{Error, ErrorKind, quoted};
pub use options::{Names, Options, Syntax};
pub use pattern::Pattern;
pub use stream::{Player, Reader, TooLong};
pub use strict::{Layout, Notation};
pub use text::{MAX_TEXT_BYTES, Place, Text};
