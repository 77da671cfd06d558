//! The pictures, one to a file.

mod animation;
mod board;
mod graph;
mod svg;
mod tree;

use std::fmt;

use hanoi_core::{FirstPeg, Game, Position, Puzzle, Result, Search, Solution, named};

pub use animation::check_animation;
pub use graph::TRAIL_DISKS;

use crate::pegs::spelled;

/// A picture as self-contained SVG: no script, no style sheet, no links. It reads on light and
/// dark pages, and carries a title and a description for screen readers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    title: String,
    svg: String,
    /// The document with marks for its pegs.
    marked: String,
}

impl Picture {
    /// The same picture with numbers for the pegs, instead of letters.
    #[must_use]
    pub fn first_peg(self, first_peg: FirstPeg) -> Self {
        Self { svg: spelled(&self.marked, Some(first_peg)), ..self }
    }

    /// One line that says what the picture shows.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The SVG document, ending in a newline. Its markup may change between releases.
    pub fn svg(&self) -> &str {
        &self.svg
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({:?})", self.title)
    }
}

named! {
    /// What a picture of a puzzle shows. It displays as the name that it parses from.
    Figure, "figure" {
        /// The start. Up to 64 disks.
        Position = "position",
        /// The solution, played in a loop. Up to 64 disks and 1,023 moves.
        Animation = "animation",
        /// The recursion's calls, for a tower on three pegs. Up to 127 moves.
        Tree = "tree",
        /// Every position on three pegs, with the solution's path. Up to 6 disks.
        Graph = "graph",
    }
}

/// A picture of a puzzle. Only an animation may search.
///
/// # Errors
///
/// `Limit` if the puzzle is too large for the figure, and `InvalidInput` if it is of another kind.
/// An animation also fails as [`Puzzle::solve`] does.
pub fn draw(figure: Figure, puzzle: &Puzzle, search: &Search) -> Result<Picture> {
    match figure {
        Figure::Position => draw_position(puzzle.start()),
        Figure::Animation => {
            check_animation(puzzle)?;
            draw_solution(&puzzle.solve(search)?)
        }
        Figure::Tree => tree::draw(puzzle),
        Figure::Graph => graph::draw(puzzle),
    }
}

/// A picture of any position of up to 64 disks.
#[doc(hidden)]
pub fn draw_position(position: &Position) -> Result<Picture> {
    board::draw(position)
}

/// An animation of a solution, or of a slice of one, of up to 64 disks and 1,023 moves.
#[doc(hidden)]
pub fn draw_solution(solution: &Solution) -> Result<Picture> {
    animation::draw(solution)
}

/// The graph of positions on three pegs, with the way that a player has come. Of more than 5
/// disks it shows the 5 smallest, since a larger one last moved.
///
/// # Errors
///
/// `InvalidInput` for more pegs.
pub fn draw_trail(game: &Game) -> Result<Picture> {
    graph::draw_trail(game)
}
