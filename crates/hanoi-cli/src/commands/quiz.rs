use hanoi_explain::quiz;

use crate::{
    failure::{Result, Status},
    output, puzzle_args,
};

/// Print a worksheet, or its key
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi quiz
  hanoi quiz 5 --seed 7 --markdown > worksheet.md
  hanoi quiz 5 --seed 7 --key")]
pub(crate) struct Quiz {
    /// The number of disks, 2 to 64
    #[arg(default_value = "4", value_parser = puzzle_args::disks, allow_negative_numbers = true)]
    disks: u32,
    /// Another seed gives another worksheet; its key needs the same one
    #[arg(long, value_name = "S", default_value = "0", allow_negative_numbers = true)]
    seed: u64,
    /// Print the answers and their reasons
    #[arg(long)]
    key: bool,
    /// Print Markdown with LaTeX instead of plain text
    #[arg(long)]
    markdown: bool,
}

impl Quiz {
    pub(crate) fn run(self) -> Result<Status> {
        let quiz = quiz(self.disks, self.seed)?;
        let sheet = if self.key { quiz.key() } else { quiz.worksheet() };
        output::print(if self.markdown { sheet.to_markdown() } else { sheet.to_text() })?;
        Ok(Status::Done)
    }
}
