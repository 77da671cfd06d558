use std::ops::RangeInclusive;

use hanoi_core::{Count, Generator, Search, Split, glue::Given, notation::Notation};

use crate::{
    failure::{Result, Status, tell},
    named_arg, output,
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};

/// Print distinct random puzzles, as JSON Lines
#[derive(clap::Args)]
#[command(
    mut_arg("start", |start| start.help("Keep this start: a word (AAC), stacks, or one peg [default: random]")),
    mut_arg("goal", |goal| goal.help("Keep this goal [default: random]")),
    after_help = "\
Each row has the fields that `hanoi grade` reads, and `shortest`. If there are fewer puzzles than
were asked for, the command prints those, says how many they are, and stops with status 3.

Examples:
  hanoi generate 6 --count 1000 --seed 1
  hanoi generate 6 --count 100 --split test --prompt json
  hanoi generate 8 --count 100 --distance 50 --goal C
  hanoi generate 6 --count 1600 --distance 5..20 --prompt json --answer
  hanoi generate 20 --count 100 --prompt arrow --next-moves 1
  hanoi generate 7 --count 100 --pegs 4 --rules cyclic"
)]
pub(crate) struct Generate {
    /// How many puzzles
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: u64,
    /// Only puzzles whose shortest solution has D moves; 5..20 spreads them evenly from 5 to 20
    #[arg(long, value_name = "D", allow_negative_numbers = true, value_parser = distances)]
    distance: Option<RangeInclusive<Count>>,
    /// The same seed gives the same puzzles everywhere
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// Only puzzles of this half, which never overlaps the other, whatever the seeds
    #[arg(long, value_parser = named_arg::parser(Split::ALL))]
    split: Option<Split>,
    /// Add a `prompt` for a language model, which asks for the moves in this notation
    #[arg(long, value_name = "NOTATION", value_parser = named_arg::parser(Notation::ALL))]
    prompt: Option<Notation>,
    /// Ask for only the next K moves
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    next_moves: Option<u64>,
    /// Add an `answer`: a shortest solution, written as the prompt asks
    #[arg(long, requires = "prompt")]
    answer: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

fn distances(text: &str) -> hanoi_core::Result<RangeInclusive<Count>> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    Ok(least.trim().parse()?..=most.trim_start_matches('=').trim().parse()?)
}

impl Generate {
    pub(crate) fn run(self) -> Result<Status> {
        self.search.watched(|search| self.write(search))
    }

    fn write(&self, search: Search) -> Result<Status> {
        let puzzles = Generator::new(&self.puzzle.builder())
            .seed(self.seed)
            .search(search)
            .given(self.distance.clone(), Generator::distances)
            .given(self.next_moves, Generator::next_moves)
            .given(self.split, Generator::split)
            .given(self.prompt, Generator::prompt)
            .answer(self.answer)
            .generate(self.count)?;
        let (mut unproven, mut outcome) = (0, Ok(Status::Done));
        output::write(None, |out| {
            for generated in puzzles {
                match generated {
                    Ok(generated) => {
                        unproven += u64::from(generated.shortest().is_none());
                        writeln!(out, "{}", generated.to_json())?;
                    }
                    Err(error) => outcome = Err(error.into()),
                }
            }
            Ok(())
        })?;
        if unproven > 0 {
            tell(format_args!(
                "note: `shortest` is not proven, and so is null, for {unproven} of the puzzles"
            ));
        }
        outcome
    }
}
