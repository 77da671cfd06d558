use hanoi_explain::{Cause, diagnose};

use super::check::{AnswerArgs, Input, conclude};
use crate::failure::{Result, Status};

/// Say why a program's output is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  python3 towers.py 2>&1 | hanoi diagnose 3
  hanoi diagnose 4 output.txt --json
  hanoi diagnose 4 output.txt --goal B --peg-names Rome,Oslo,Lima

Exit status: 0 nothing is wrong; 1 something is.")]
pub(crate) struct Diagnose {
    #[command(flatten)]
    answers: AnswerArgs,
    /// Print `cause`, `causes`, `move`, `expected` and `text` as JSON
    #[arg(long)]
    json: bool,
}

impl Diagnose {
    pub(crate) fn run(self) -> Result<Status> {
        let (disks, file) = self.answers.disks_and_file()?;
        let puzzle = self.answers.puzzle.builder(disks).build()?;
        let output = Input::open(file)?.whole()?;
        let diagnosis = self.answers.search.watched(|search| {
            diagnose(&puzzle, &output, &self.answers.options(search.clone()), &search)
        })?;
        let text = if self.json { diagnosis.to_json() + "\n" } else { diagnosis.to_string() };
        conclude(diagnosis.cause() == Cause::None, text)
    }
}
