use crate::{
    failure::{Result, Status},
    output,
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};

/// Print the number of moves
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  hanoi count 64
  hanoi count 20 --rules cyclic
  hanoi count 100 --pegs 5 --json
  hanoi count 7 --pegs 4 --solutions")]
pub(crate) struct Count {
    /// Print `length`, `proven`, `lower_bound` and `solver` as JSON
    #[arg(long)]
    json: bool,
    /// Print the number of shortest solutions instead; in JSON it is `solutions`
    #[arg(long)]
    solutions: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Count {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.puzzle()?;
        if self.solutions {
            let count = self.search.watched(|search| puzzle.count_shortest(&search))?;
            match self.json {
                true => output::print(format_args!("{{\"solutions\":{}}}\n", count.to_json()))?,
                false => output::print(format_args!("{count}\n"))?,
            }
            return Ok(Status::Done);
        }
        let solution = self.search.solve(&puzzle)?;
        if self.json {
            output::print(format_args!(
                "{{\"length\":{},\"proven\":{},\"lower_bound\":{},\"solver\":\"{}\"}}\n",
                solution.length().to_json(),
                solution.proven(),
                solution.lower_bound().to_json(),
                solution.solver(),
            ))?;
        } else {
            output::print(format_args!("{}\n", solution.length()))?;
        }
        Ok(Status::Done)
    }
}
