//! Each move read off its number in binary.

use hanoi_core::{Method, Puzzle, Result, Solution};

use super::excerpt;
use crate::{
    Language, Lesson,
    lesson::Column,
    listing::Listing,
    pegs::letter,
    phrases::{arrow, circle, counted, task},
    tower::Tower,
};

pub(super) fn lesson(tower: Tower, puzzle: &Puzzle, language: Language) -> Result<Lesson> {
    let solution = puzzle.solve_with(Method::Binary)?;
    let mut lesson = Lesson::new(format!("Counting in binary: {}", task(tower)));
    rule(&mut lesson, tower);
    example(&mut lesson, tower, &solution)?;

    lesson.heading("The loop");
    lesson.say(format!("In {}, with the number of each line on its right:", language.title()));
    lesson.program(Listing::new(Method::Binary, tower, puzzle.rules(), language));

    lesson.heading("The moves");
    let columns = [
        Column::numbers("Move"),
        Column::words("Binary"),
        Column::numbers("Disk"),
        Column::numbers("Moved before"),
        Column::words("Pegs"),
    ];
    excerpt::table(&mut lesson, &solution, columns, |number, played| {
        Ok(vec![
            number.to_string(),
            bits(number, tower),
            played.disk().to_string(),
            earlier_moves(number).to_string(),
            arrow(played.source(), played.target()),
        ])
    })?;
    Ok(lesson)
}

fn rule(lesson: &mut Lesson, tower: Tower) {
    let mut circles = format!("Odd disks go round {}", circle(tower.circle_of(1)));
    if tower.disks > 1 {
        circles += &format!(", and even disks go round {}", circle(tower.circle_of(2)));
    }
    lesson.say(
        "Any move can be found without the moves before it. Number the moves from 1, write the \
         number in binary with one bit for each disk, and find its rightmost 1.",
    );
    lesson.steps([
        "The place of that 1, counted from the right, is the disk that moves.".to_owned(),
        "The bits to its left, read as a number, say how often that disk has moved before."
            .to_owned(),
        format!("{circles}. So that number tells where the disk stands and where it goes next."),
    ]);
    let (ours, other) = if tower.disks % 2 == 1 { ("odd", "even") } else { ("even", "odd") };
    lesson.say(format!(
        "Those directions hold for an {ours} number of disks, as here. They reverse with the \
         parity: with an {other} number, every disk goes round the other way."
    ));
    lesson.heading("Why it works");
    lesson.say(
        "Counting has the shape of the recursion. To count through $n$ bits, count through the \
         lower $n − 1$, set bit $n$, and count through the lower $n − 1$ again. To move $n$ \
         disks, move the smaller $n − 1$, move disk $n$, and move the smaller $n − 1$ again. So \
         a disk moves exactly when its bit turns from 0 to 1, which happens once for each value \
         of the bits to its left.",
    );
    lesson.say(
        "When a tower goes one way round the pegs, its two smaller towers both go the other way, \
         by the helper. So each disk keeps one direction, and neighbouring sizes have opposite \
         ones. The largest goes straight to the target, which fixes them all.",
    );
}

fn example(lesson: &mut Lesson, tower: Tower, solution: &Solution) -> Result<()> {
    // The last move of disk 2, if there is one, has bits on both sides of its rightmost 1.
    let number = (excerpt::length(solution) - 1).max(1);
    let played = solution.get(&(number - 1).into())?;
    let (disk, earlier) = (played.disk(), earlier_moves(number));
    lesson.heading("An example");
    lesson.say(format!(
        "Move {number} is {} in binary. Its rightmost 1 is in place {disk}, so disk {disk} \
         moves. The bits to the left make {earlier}. After {} along {} the disk stands on {}, \
         and its next step is to {}.",
        bits(number, tower),
        counted(earlier, "step"),
        circle(tower.circle_of(disk)),
        letter(played.source()),
        letter(played.target()),
    ));
    Ok(())
}

fn bits(number: u64, tower: Tower) -> String {
    format!("{number:0width$b}", width = tower.disks as usize)
}

/// The bits to the left of the rightmost 1.
fn earlier_moves(number: u64) -> u64 {
    number >> number.trailing_zeros() >> 1
}
