use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hanoi_core::glue::Given;
use hanoi_explain::{Language, Lesson, Topic, explain_in};

use crate::{
    failure::{Failure, Result, Status},
    named_arg, output,
    puzzle_args::PuzzleArgs,
};

/// Show why it works
#[derive(clap::Args)]
#[command(after_help = "\
Without DISKS, the recurrence is tabulated to 10 disks, and the other lessons use 3.

Examples:
  hanoi explain recursion 3
  hanoi explain iterative 4 --language java
  hanoi explain recursion 5 --language c --code > hanoi.c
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
    /// The language of the program
    #[arg(long, default_value = "python", ignore_case = true, value_parser = named_arg::parser(Language::ALL))]
    language: Language,
    /// Print only the program, ready to run
    #[arg(long, conflicts_with = "markdown")]
    code: bool,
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
        let lesson = explain_in(self.topic, &puzzle, self.language)?
            .given(self.puzzle.flags.first_peg, Lesson::first_peg);
        let no_program = || {
            Failure::bad_input(format!("the {} lesson has no program for this puzzle", self.topic))
        };
        output::print(match (self.code, self.markdown) {
            (true, _) => lesson.code().ok_or_else(no_program)?,
            (_, true) => lesson.to_markdown(),
            _ => lesson.to_text(),
        })?;
        Ok(Status::Done)
    }
}
