use std::{
    io::{self, BufRead, IsTerminal, Write},
    path::PathBuf,
    time::Instant,
};

use hanoi_core::{Count, Method, Solution, notation::Notation};
use indicatif::{ProgressBar, ProgressStyle};
use same_file::Handle;

use crate::{
    failure::{Result, Status},
    named_arg,
    output::{self, PATIENCE},
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};

/// Print the moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi solve 3
  hanoi solve 20 --notation csv -o moves.csv
  hanoi solve 64 --skip 9223372036854775807 --take 3
  hanoi solve --start ABB --goal BAA
  hanoi solve 4 --rules cyclic
  hanoi solve 10 --pegs 4")]
pub(crate) struct Solve {
    /// Run a classic algorithm instead of the fastest path (3-peg free towers only)
    #[arg(long, ignore_case = true, value_parser = named_arg::parser(Method::ALL))]
    method: Option<Method>,
    /// How to write each move
    #[arg(long, value_name = "N", default_value = "sentence", ignore_case = true, value_parser = named_arg::parser(Notation::ALL))]
    notation: Notation,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", default_value = "0", allow_negative_numbers = true)]
    skip: Count,
    /// Stop after N moves
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    take: Option<Count>,
    /// Write to FILE, which is replaced only once the output is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        let whole = match self.method {
            Some(method) => puzzle.solve_with(method)?,
            None => self.search.solve(&puzzle)?,
        };
        let mut solution = whole.slice(&self.skip..)?;
        if let Some(take) = &self.take {
            solution = solution.slice(..take.min(solution.length()))?;
        }
        let is_saved = self.output.is_some() || output::ordinary(None, Handle::stdout).is_some();
        let watched = is_saved && io::stderr().is_terminal();
        let mut progress = watched.then(|| Progress::new(&solution));
        let mut text = solution.text(self.notation, self.puzzle.flags.first_peg);
        output::write(self.output.as_deref(), |out| copy(&mut text, out, progress.as_mut()))?;
        Ok(Status::Done)
    }
}

fn copy(
    text: &mut impl BufRead,
    out: &mut dyn Write,
    mut progress: Option<&mut Progress>,
) -> io::Result<()> {
    loop {
        let block = text.fill_buf()?;
        if block.is_empty() {
            return Ok(());
        }
        out.write_all(block)?;
        if let Some(progress) = &mut progress {
            progress.count(block);
        }
        let bytes = block.len();
        text.consume(bytes);
    }
}

/// A bar on standard error, which goes when it is dropped.
struct Progress {
    bar: ProgressBar,
    began: Instant,
    moves: u64,
}

impl Progress {
    fn new(solution: &Solution) -> Self {
        let (bar, template) = match solution.length().to_u64() {
            Some(moves) => {
                (ProgressBar::new(moves), "{wide_bar} {percent}% of {human_len} moves, {eta} left")
            }
            None => (ProgressBar::no_length(), "{spinner} {human_pos} moves"),
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        Self { bar: bar.with_style(style), began: Instant::now(), moves: 0 }
    }

    /// Every notation has one move to a line.
    fn count(&mut self, block: &[u8]) {
        self.moves += block.iter().filter(|&&byte| byte == b'\n').count() as u64;
        if self.began.elapsed() > PATIENCE {
            self.bar.set_position(self.moves);
        }
    }
}
