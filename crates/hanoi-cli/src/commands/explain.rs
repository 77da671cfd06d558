use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hanoi_explain::{Topic, explain};

use crate::{
    failure::{Result, Status},
    output,
    puzzle_args::PuzzleArgs,
};

/// Show why it works
#[derive(clap::Args)]
#[command(after_help = "\
Without DISKS, the recurrence is tabulated to 10 disks, and the other lessons use 3.

Examples:
  hanoi explain recursion 3
  hanoi explain iterative 4
  hanoi explain recurrence 64
  hanoi explain recurrence --rules cyclic --markdown
  hanoi explain recurrence 20 --pegs 4")]
pub(crate) struct Explain {
    /// What to explain
    #[arg(ignore_case = true, value_parser = topic())]
    topic: Topic,
    /// Print Markdown with LaTeX instead of plain text
    #[arg(long)]
    markdown: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

fn topic() -> impl TypedValueParser<Value = Topic> {
    let topics = [
        ("recursion", "The function, its call stack step by step, and the tree of calls"),
        ("iterative", "The smallest disk's circle, and the forced moves in between"),
        ("binary", "Each move read off its number in binary"),
        ("recurrence", "The number of moves, derived and solved"),
    ];
    let names = topics.map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Topic>())
}

impl Explain {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.builder().default_disks(self.topic.default_disks()).build()?;
        let mut lesson = explain(self.topic, &puzzle)?;
        if let Some(first_peg) = self.puzzle.flags.first_peg {
            lesson = lesson.first_peg(first_peg);
        }
        output::print(if self.markdown { lesson.to_markdown() } else { lesson.to_text() })?;
        Ok(Status::Done)
    }
}
