//! A position drawn in text.

use crate::{FirstPeg, Position, model::peg::letter};

/// The widest drawing that a terminal is sure to show without wrapping much.
const MAX_WIDTH: usize = 120;

impl Position {
    /// The position drawn for a terminal, ending in a newline. Where a drawing would be too wide
    /// to read, each peg gets a line that lists its disks from the bottom up.
    ///
    /// ```
    /// let position = "AC".parse::<hanoi_core::Position>()?;
    /// assert_eq!(position.to_board(), "  |     |     |\n==2==   |    =1=\n--A-----B-----C--\n");
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn to_board(&self) -> String {
        self.to_named_board(|peg| letter(peg).into())
    }

    /// The same drawing with numbers for the pegs, instead of letters.
    pub fn to_numbered_board(&self, first_peg: FirstPeg) -> String {
        self.to_named_board(|peg| (peg + first_peg.number()).to_string())
    }

    /// The same drawing with any names for the pegs.
    #[doc(hidden)]
    pub fn to_named_board(&self, name: impl Fn(u8) -> String) -> String {
        let stacks = self.stacks();
        let widest_name = (0..self.pegs()).map(|peg| name(peg).chars().count()).max().unwrap_or(0);
        let cell = widest_name.max(2 * self.disks() as usize) | 1;
        if (cell + 1) * stacks.len() > MAX_WIDTH {
            return (0..).zip(&stacks).map(|(peg, stack)| listed(&name(peg), stack)).collect();
        }
        let mut board = String::new();
        for level in (0..self.disks() as usize).rev() {
            let shapes = stacks.iter().map(|stack| match stack.get(level) {
                Some(&disk) => format!("{disk:=^width$}", width = 2 * disk as usize + 1),
                None => "|".to_owned(),
            });
            let row: String = shapes.map(|shape| format!("{shape:^cell$} ")).collect();
            board += row.trim_end();
            board.push('\n');
        }
        let base: Vec<_> = (0..self.pegs()).map(|peg| format!("{:-^cell$}", name(peg))).collect();
        board + &base.join("-") + "\n"
    }
}

/// One peg's line, with runs of neighbouring sizes shortened to `9..4`.
fn listed(peg: &str, stack: &[u32]) -> String {
    let runs = stack.chunk_by(|below, above| *below == above + 1).map(|run| match run {
        [first, _, .., last] => format!(" {first}..{last}"),
        _ => run.iter().map(|disk| format!(" {disk}")).collect(),
    });
    format!("{peg}:{}\n", runs.collect::<String>())
}
