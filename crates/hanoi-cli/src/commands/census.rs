use crate::{
    failure::{Result, Status},
    output,
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};

/// Count the positions at each distance from the start
#[derive(clap::Args)]
#[command(after_help = "\
Each line has a distance, a tab, and the number of positions that far away.

Examples:
  hanoi census 15 --pegs 4
  hanoi census --start ABCA --rules cyclic --json")]
pub(crate) struct Census {
    /// Print the numbers as JSON, under `counts`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Census {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        let counts = self.search.watched(|search| puzzle.census(&search))?;
        output::write(None, |out| {
            if self.json {
                let counts =
                    Vec::from_iter(counts.iter().map(|&it| hanoi_core::Count::from(it).to_json()));
                return writeln!(out, "{{\"counts\":[{}]}}", counts.join(","));
            }
            counts
                .iter()
                .enumerate()
                .try_for_each(|(distance, count)| writeln!(out, "{distance}\t{count}"))
        })?;
        Ok(Status::Done)
    }
}
