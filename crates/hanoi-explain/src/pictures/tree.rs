//! The recursion tree on its side: calls get deeper to the right, and time runs down the page.

use hanoi_core::{Puzzle, Result};

use super::{
    Picture,
    svg::{self, LINE, Pair, SLATE},
};
use crate::{
    calls::{self, Call, Step},
    error::{check_disks, check_moves},
    pegs::letter,
    phrases::{arrow, counted, moved},
};

const SUBJECT: &str = "a tree";
/// A row for each move, which makes 7 disks three screens tall.
const MAX_MOVES: u64 = 127;
const MAX_DISKS: u32 = 7;
const MARGIN: i32 = 8;
const ROW: i32 = 28;
const COLUMN: i32 = 110;
const CALL: Pair = (176, 22);
const MOVE: Pair = (176, 22);

pub(super) fn draw(puzzle: &Puzzle) -> Result<Picture> {
    check_disks(SUBJECT, puzzle.disks(), MAX_DISKS)?;
    let (tower, solution) = calls::solve(puzzle, SUBJECT)?;
    check_moves(SUBJECT, solution.length(), MAX_MOVES)?;

    let deepest = column_x(tower.disks - 1);
    let mut tree = Tree {
        moves_x: deepest + CALL.0 / 2 + 24 + MOVE.0 / 2,
        rows: 0,
        branches: String::new(),
        leaders: String::new(),
        chips: Vec::new(),
    };
    tree.add(&Call::root(tower, &solution, tower.disks)?, 0);

    let stroke = format!(r#"fill="none" stroke="{LINE}" stroke-width="1.5""#);
    let mut body = vec![
        format!(r#"<path d="{}" {stroke}/>"#, tree.branches),
        format!(r#"<path d="{}" {stroke} stroke-dasharray="2 4"/>"#, tree.leaders),
    ];
    body.append(&mut tree.chips);
    let title = format!("Tower of Hanoi: the recursion tree for {}", counted(tower.disks, "disk"));
    let about = format!(
        "Each call moves a tower. It branches into calls for the smaller tower, and between \
         them it moves its own largest disk. In order from the top, that makes {}.",
        counted(solution.length(), "move")
    );
    let size = (tree.moves_x + MOVE.0 / 2 + MARGIN, 2 * MARGIN + tree.rows * ROW);
    Ok(svg::picture(title, &about, size, &body))
}

fn column_x(depth: u32) -> i32 {
    MARGIN + CALL.0 / 2 + depth as i32 * COLUMN
}

struct Tree {
    moves_x: i32,
    rows: i32,
    /// Path data: the lines from a call to its inner calls.
    branches: String,
    /// Path data: the lines from a call to its own moves.
    leaders: String,
    chips: Vec<String>,
}

impl Tree {
    /// Draws a call level with its first own move, and returns that height.
    fn add(&mut self, call: &Call, depth: u32) -> i32 {
        let x = column_x(depth);
        let mut own_rows = Vec::new();
        let mut inner_rows = Vec::new();
        for step in &call.steps {
            match step {
                Step::Call(inner) => inner_rows.push(self.add(inner, depth + 1)),
                Step::Move(number, played) => {
                    let y = MARGIN + self.rows * ROW + ROW / 2;
                    self.rows += 1;
                    let (paint, text) = (svg::disk_paint(played.disk()), moved(*played));
                    let text = format!("move {number}: {text}");
                    self.chips.push(svg::chip((self.moves_x, y), MOVE, paint, text));
                    own_rows.push(y);
                }
            }
        }
        let y = own_rows[0];
        for row in inner_rows {
            self.branches += &format!("M{x} {y}V{row}H{}", x + COLUMN);
        }
        for row in own_rows {
            self.leaders += &format!("M{x} {y}V{row}H{}", self.moves_x);
        }
        let tower = call.tower;
        let (disks, pegs) = (counted(tower.disks, "disk"), arrow(tower.source, tower.target));
        let text = format!("{disks}: {pegs}, helper {}", letter(tower.helper()));
        self.chips.push(svg::chip((x, y), CALL, SLATE, text));
        y
    }
}
