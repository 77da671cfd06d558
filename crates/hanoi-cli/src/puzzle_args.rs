//! The arguments that describe a puzzle, which every command shares.

use clap::Args;
use hanoi_core::{Count, FirstPeg, Puzzle, PuzzleBuilder, glue::Given};

use crate::failure::Result;

/// `[DISKS]` and the flags.
#[derive(Args)]
pub(crate) struct PuzzleArgs {
    /// The number of disks; may be left out where a position gives it
    #[arg(value_parser = disks, allow_negative_numbers = true)]
    pub(crate) disks: Option<u32>,
    #[command(flatten)]
    pub(crate) flags: PuzzleFlags,
}

/// The flags alone, for a command that reads its own positional arguments.
#[derive(Args)]
pub(crate) struct PuzzleFlags {
    /// The number of pegs, 3 to 26 [default: 3]
    #[arg(long, value_name = "N", value_parser = pegs, allow_negative_numbers = true, help_heading = "Puzzle")]
    pub(crate) pegs: Option<u8>,
    /// free, cyclic, linear, or arcs such as AB,BC,CA [default: free]
    #[arg(long, value_name = "R", help_heading = "Puzzle")]
    pub(crate) rules: Option<String>,
    #[arg(
        long,
        value_name = "P",
        help_heading = "Puzzle",
        help = "A word, largest disk first (AAC), stacks ([[3,2],[],[1]]), or one peg for a \
                tower [default: A]"
    )]
    pub(crate) start: Option<String>,
    /// A position, as for --start [default: the last peg]
    #[arg(long, value_name = "P", help_heading = "Puzzle")]
    pub(crate) goal: Option<String>,
    /// Number the pegs from 0 or from 1, in input and in output
    #[arg(long, value_name = "0|1", value_parser = first_peg, help_heading = "Puzzle")]
    pub(crate) first_peg: Option<FirstPeg>,
}

impl PuzzleArgs {
    pub(crate) fn builder(&self) -> PuzzleBuilder {
        self.flags.builder(self.disks)
    }

    pub(crate) fn puzzle(&self) -> Result<Puzzle> {
        Ok(self.builder().build()?)
    }
}

impl PuzzleFlags {
    pub(crate) fn builder(&self, disks: Option<u32>) -> PuzzleBuilder {
        Puzzle::builder()
            .given(disks, PuzzleBuilder::disks)
            .given(self.pegs, PuzzleBuilder::pegs)
            .given(self.rules.as_ref(), PuzzleBuilder::rules)
            .given(self.start.as_ref(), PuzzleBuilder::start)
            .given(self.goal.as_ref(), PuzzleBuilder::goal)
            .given(self.first_peg, PuzzleBuilder::first_peg)
    }
}

/// A number too large for its type is still past the limit, and the core names that limit.
fn saturating<T: TryFrom<u64>>(text: &str, largest: T) -> hanoi_core::Result<T> {
    let number = text.parse::<Count>()?.to_u64();
    Ok(number.and_then(|number| number.try_into().ok()).unwrap_or(largest))
}

pub(crate) fn disks(text: &str) -> hanoi_core::Result<u32> {
    saturating(text, u32::MAX)
}

fn pegs(text: &str) -> hanoi_core::Result<u8> {
    saturating(text, u8::MAX)
}

fn first_peg(text: &str) -> hanoi_core::Result<FirstPeg> {
    saturating(text, i64::MAX)?.try_into()
}
