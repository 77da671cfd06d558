//! The arguments of commands that read answers: where the text is, and how to read it.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use hanoi_core::{CheckOptions, FirstPeg, Search, glue::Given, notation::Notation};

use crate::{
    failure::{Failure, Result, tell},
    named_arg,
    puzzle_args::{self, PuzzleFlags},
    search_args::SearchArgs,
};

/// The limit on a text that is read whole.
const MOST_BYTES: u64 = 256 << 20;

/// The arguments that `check`, `grade` and `diagnose` share.
#[derive(clap::Args)]
pub(crate) struct AnswerArgs {
    /// The number of disks; may be left out where a position or a row gives it
    #[arg(allow_negative_numbers = true)]
    disks: Option<PathBuf>,
    /// The file to read [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingArgs,
    /// Take only an <answer> block that ends the text, and every move in it
    #[arg(long = "final")]
    final_block: bool,
    #[command(flatten)]
    pub(crate) puzzle: PuzzleFlags,
    #[command(flatten)]
    pub(crate) search: SearchArgs,
}

/// What `check` and `grade` add to those.
#[derive(clap::Args)]
pub(crate) struct ReportArgs {
    /// Also give the distance to the goal after every legal move
    #[arg(long)]
    distances: bool,
    /// The answer is a recorded game: every turn counts, and play goes on after an illegal move
    #[arg(long, conflicts_with = "final_block")]
    as_game: bool,
}

/// How the moves are written.
#[derive(clap::Args)]
pub(crate) struct ReadingArgs {
    /// Take this notation and nothing else
    #[arg(long, value_name = "NOTATION", value_parser = named_arg::parser(Notation::ALL))]
    strict: Option<Notation>,
    /// How a move is written, as in 'Ring {disk}: {source} > {target}'; {} is any text
    #[arg(long, conflicts_with = "strict", allow_hyphen_values = true)]
    pattern: Option<String>,
    /// What the answer calls the pegs, from A on, as in src,tmp,dst
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    peg_names: Option<Vec<String>>,
    /// What the answer calls the disks, smallest first; 3,2,1 makes disk 1 the largest
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    disk_names: Option<Vec<String>>,
}

/// What to read, and what to call it in a message.
pub(crate) struct Input {
    pub(crate) reader: Box<dyn Read + Send>,
    pub(crate) name: String,
}

impl AnswerArgs {
    /// A lone argument is the number of disks if it is all digits, and otherwise the file.
    pub(crate) fn disks_and_file(&self) -> Result<(Option<u32>, Option<&Path>)> {
        let Some(first) = &self.disks else { return Ok((None, None)) };
        let text = first.to_string_lossy();
        let digits = text.strip_prefix('-').unwrap_or(&text);
        if self.file.is_none()
            && (digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return Ok((None, Some(first)));
        }
        let disks = puzzle_args::disks(&text)
            .map_err(|error| Failure::bad_input(format!("DISKS: {error}")))?;
        Ok((Some(disks), self.file.as_deref()))
    }

    pub(crate) fn options(&self, search: Search) -> CheckOptions {
        self.reading.options(self.puzzle.first_peg).final_block(self.final_block).search(search)
    }
}

impl ReportArgs {
    pub(crate) fn added_to(&self, options: CheckOptions) -> CheckOptions {
        options.distances(self.distances).as_game(self.as_game)
    }
}

impl ReadingArgs {
    pub(crate) fn options(&self, first_peg: Option<FirstPeg>) -> CheckOptions {
        CheckOptions::new()
            .given(self.peg_names.as_ref(), CheckOptions::peg_names)
            .given(self.disk_names.as_ref(), CheckOptions::disk_names)
            .given(self.pattern.as_ref(), CheckOptions::pattern)
            .given(self.strict, CheckOptions::strict)
            .given(first_peg, CheckOptions::first_peg)
    }
}

impl Input {
    pub(crate) fn open(file: Option<&Path>) -> Result<Self> {
        let Some(path) = file.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                tell("Reading from the keyboard. End with Ctrl-D.");
            }
            return Ok(Self { reader: Box::new(io::stdin()), name: "standard input".to_owned() });
        };
        let name = format!("{path:?}");
        let file = File::open(path)
            .map_err(|error| Failure::io(format_args!("cannot read {name}"), &error))?;
        Ok(Self { reader: Box::new(file), name })
    }

    /// All of the text, or enough of it to be refused as too long.
    pub(crate) fn whole(self) -> Result<Vec<u8>> {
        let mut text = Vec::new();
        (self.reader.take(MOST_BYTES + 1).read_to_end(&mut text))
            .map_err(|error| Failure::io(format_args!("cannot read {}", self.name), &error))?;
        Ok(text)
    }
}
