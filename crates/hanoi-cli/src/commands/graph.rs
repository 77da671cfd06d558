use std::path::PathBuf;

use crate::{
    failure::{Result, Status},
    output,
    puzzle_args::PuzzleArgs,
};

/// Print every legal move, as the positions before and after it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi graph 5 --pegs 4 -o edges.csv
  hanoi graph 3 --rules cyclic --format dot | neato -Tsvg > graph.svg")]
pub(crate) struct Graph {
    /// CSV with the columns `source` and `target`, or the language of Graphviz
    #[arg(long, value_name = "F", default_value = "csv", ignore_case = true)]
    format: Format,
    /// Write to FILE, which is replaced only once the output is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Csv,
    Dot,
}

impl Graph {
    pub(crate) fn run(self) -> Result<Status> {
        let mut edges = self.puzzle.puzzle()?.edges();
        output::write(self.output.as_deref(), |out| match self.format {
            Format::Csv => {
                writeln!(out, "source,target")?;
                edges.try_for_each(|(from, to)| writeln!(out, "{from},{to}"))
            }
            Format::Dot => {
                writeln!(out, "digraph hanoi {{")?;
                // Without the quotes, a word such as EDGE would be a keyword.
                edges.try_for_each(|(from, to)| writeln!(out, "  \"{from}\" -> \"{to}\";"))?;
                writeln!(out, "}}")
            }
        })?;
        Ok(Status::Done)
    }
}
