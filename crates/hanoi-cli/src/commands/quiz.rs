use hanoi_explain::{Language, Paper};

use crate::{
    failure::{Result, Status},
    named_arg, output, puzzle_args,
};

/// Print a worksheet, or its key
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi quiz
  hanoi quiz 5 --seed 7 --markdown > worksheet.md
  hanoi quiz 5 --seed 7 --key
  hanoi quiz --written --rules cyclic --language java")]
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
    /// Ask as a written examination does, with marks; the key shows the working
    #[arg(long)]
    written: bool,
    /// What the written questions are about: free, linear or cyclic [default: free]
    #[arg(long, value_name = "R", requires = "written")]
    rules: Option<String>,
    /// The language of their listing [default: python]
    #[arg(long, requires = "written", ignore_case = true, value_parser = named_arg::parser(Language::ALL))]
    language: Option<Language>,
    /// Print Markdown with LaTeX instead of plain text
    #[arg(long)]
    markdown: bool,
}

impl Quiz {
    pub(crate) fn run(self) -> Result<Status> {
        let Self { disks, seed, key, written, ref rules, language, .. } = self;
        let sheet =
            Paper { disks, seed, key, written, rules: rules.as_deref(), language }.sheet()?;
        output::print(if self.markdown { sheet.to_markdown() } else { sheet.to_text() })?;
        Ok(Status::Done)
    }
}
