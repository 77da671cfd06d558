//! The iterative program, stepped through the rounds of its loop.

use hanoi_core::{Count, Result, Solution};

use super::stop::{ABOUT_TO_START, Stop};
use crate::{
    listing::{Line, LineNumbers},
    phrases::{self, circle},
    tower::Tower,
};

/// The stop just after so many moves, and each later one before the next move.
pub(super) fn stops(solution: &Solution, lines: &LineNumbers, moves: &Count) -> Result<Vec<Stop>> {
    let tower = Tower::of(solution.puzzle(), "a listing")?;
    let call = phrases::call(tower);
    let (mut pegs, smallest) = (tower.circle_of(1), solution.position_after(moves)?.peg_of(1));
    while Some(pegs[0]) != smallest {
        pegs.rotate_left(1);
    }
    let [here, ahead, behind] = pegs;
    let inside = |role, caption| Stop {
        line: Some(lines.of(role)),
        caption,
        roles: vec![(here, "here"), (ahead, "ahead"), (behind, "behind")],
        stack: vec![(call.clone(), lines.of(role))],
    };
    let outside = |caption| Stop { line: None, caption, roles: Vec::new(), stack: Vec::new() };

    let mut stops = match moves.checked_sub(&1.into()) {
        Some(index) => vec![inside(Line::Move, format!("{}.", solution.get(&index)?))],
        None => {
            let parity = if tower.disks % 2 == 1 { "odd" } else { "even" };
            let circle = circle(pegs);
            let caption = format!("The number of disks is {parity}, so disk 1 circles {circle}.");
            vec![outside(ABOUT_TO_START.to_owned()), inside(Line::Parity, caption)]
        }
    };
    if moves == solution.length() {
        stops.push(outside(format!("{call} has returned.")));
        return Ok(stops);
    }
    let (next, number) = (solution.get(moves)?, moves + &1.into());
    stops.push(if next.disk() == 1 {
        inside(Line::Smallest, format!("Move {number} is odd, so disk 1 steps ahead."))
    } else {
        let line =
            if next.source() == ahead { Line::ForcedFromAhead } else { Line::ForcedFromBehind };
        let disk = next.disk();
        inside(
            line,
            format!("Move {number} is even. Apart from disk 1, only disk {disk} can move."),
        )
    });
    Ok(stops)
}
