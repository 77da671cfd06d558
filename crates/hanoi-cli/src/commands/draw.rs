use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use hanoi_core::{Count, glue::Given};
use hanoi_explain::{Figure, Picture, check_animation, draw, draw_position, draw_solution};

use crate::{
    failure::{Failure, Result, Status, tell},
    output,
    puzzle_args::PuzzleArgs,
    search_args::SearchArgs,
};

const DEFAULT_DISKS: u32 = 3;

/// Write a picture as SVG
#[derive(clap::Args)]
#[command(after_help = "\
Without DISKS, it draws 3.

Examples:
  hanoi draw animation 4 -o hanoi.svg
  hanoi draw position 6 --after 20 -o position.svg
  hanoi draw tree 4 -o tree.svg
  hanoi draw graph 3 --rules cyclic -o graph.svg")]
pub(crate) struct Draw {
    /// What to draw
    #[arg(ignore_case = true, value_parser = figure())]
    figure: Figure,
    /// For a position: draw it after K moves of the solution, instead of at the start
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    after: Option<Count>,
    /// Write to FILE, which is replaced only once the picture is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

fn figure() -> impl TypedValueParser<Value = Figure> {
    let figures = [
        ("position", "The pegs and the disks on them"),
        ("animation", "The solution, played in a loop"),
        ("tree", "The calls of the recursion"),
        ("graph", "Every position, with the solution's path"),
    ];
    let names = figures.map(|(name, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Figure>())
}

impl Draw {
    pub(crate) fn run(self) -> Result<Status> {
        let puzzle = self.puzzle.builder().default_disks(DEFAULT_DISKS).build()?;
        // What is too large to draw is refused before any search begins.
        let picture = match (self.figure, &self.after) {
            (Figure::Position, Some(moves)) => {
                draw_position(puzzle.start())?;
                draw_position(&self.search.solve(&puzzle)?.position_after(moves)?)?
            }
            (_, Some(_)) => return Err(Failure::bad_input("--after is only for `draw position`")),
            (Figure::Animation, None) => {
                check_animation(&puzzle)?;
                draw_solution(&self.search.solve(&puzzle)?)?
            }
            (figure, None) => draw(figure, &puzzle, &self.search.search())?,
        };
        let picture = picture.given(self.puzzle.flags.first_peg, Picture::first_peg);
        output::write(self.output.as_deref(), |out| out.write_all(picture.svg().as_bytes()))?;
        if let Some(path) = &self.output
            && path.extension().is_some_and(|it| !it.eq_ignore_ascii_case("svg"))
        {
            tell(format_args!(
                "warning: {path:?} holds SVG, whatever its name. Write to {:?} instead, and open \
                 that in a browser, or convert it with a tool such as rsvg-convert or Inkscape.",
                path.with_extension("svg")
            ));
        }
        Ok(Status::Done)
    }
}
