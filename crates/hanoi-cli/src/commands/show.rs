use hanoi_core::Count;

use crate::{
    failure::{Result, Status},
    output,
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};

/// Draw a position in the terminal
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi show 5 --after 20
  hanoi show --start ABCA
  hanoi show 64 --after 1000000000000000000 --json")]
pub(crate) struct Show {
    /// Show the position after K moves of the solution, instead of the start
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    after: Option<Count>,
    /// Print `position` (the word) and `stacks` as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Show {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        let position = match &self.after {
            Some(moves) => self.search.solve(&puzzle)?.position_after(moves)?,
            None => puzzle.start().clone(),
        };
        if self.json {
            let stacks = serde_json::json!(position.stacks());
            output::print(format_args!("{{\"position\":\"{position}\",\"stacks\":{stacks}}}\n"))?;
        } else if let Some(first_peg) = self.puzzle.flags.first_peg {
            output::print(position.to_numbered_board(first_peg))?;
        } else {
            output::print(position.to_board())?;
        }
        Ok(Status::Done)
    }
}
