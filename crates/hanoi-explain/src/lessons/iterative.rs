//! The rule that needs no recursion: circle the smallest disk, and in between there is no choice.

use hanoi_core::{Method, Move, Position, Puzzle, Result, Solution};

use super::excerpt;
use crate::{
    Lesson,
    lesson::Column,
    tower::Tower,
    words::{arrow, circle, counted, letter, listed, stacks},
};

/// How far the two algorithms are run side by side: all of 16 disks.
const MOVES_COMPARED: usize = 65_535;

pub(super) fn lesson(tower: Tower, puzzle: &Puzzle) -> Result<Lesson> {
    let solution = puzzle.solve_with(Method::Iterative)?;
    let mut lesson = Lesson::new(format!(
        "The iterative rule: {} from peg {} to peg {}",
        counted(tower.disks, "disk"),
        letter(tower.source),
        letter(tower.target)
    ));
    lesson.say("Take turns with two kinds of move until the tower stands on another peg:");
    lesson.steps([
        format!("Step the smallest disk along the circle {}.", circle(tower.circle_of(1))),
        "Make the only legal move that leaves the smallest disk alone.".to_owned(),
    ]);
    direction(&mut lesson, tower);
    moves(&mut lesson, &solution)?;
    same_as_recursion(&mut lesson, &solution)?;
    other_direction(&mut lesson, tower, puzzle)?;
    Ok(lesson)
}

fn direction(lesson: &mut Lesson, tower: Tower) {
    let [source, helper, target] = [tower.source, tower.helper(), tower.target].map(letter);
    let (parity, role) = if tower.disks % 2 == 1 { ("odd", "target") } else { ("even", "helper") };
    lesson.heading("Which way the smallest disk goes");
    lesson.say(format!(
        "The largest disk must go from {source} to {target}. To clear its way, the next smaller \
         disk must first go to the helper, {helper}. To clear that disk's way, the next must \
         first go to {target}, and so on: the first stop alternates with each size."
    ));
    lesson.say(format!(
        "The number of disks, {}, is {parity}, so disk 1 goes first to the {role}, peg {}. It \
         then keeps its direction: {}.",
        tower.disks,
        letter(tower.circle_of(1)[1]),
        circle(tower.circle_of(1))
    ));
}

fn moves(lesson: &mut Lesson, solution: &Solution) -> Result<()> {
    lesson.heading("The moves");
    lesson.say(
        "Every second move is forced. No disk may go on disk 1, so a move that leaves it alone \
         runs between the other two pegs. There, only the smaller top disk can move, or the only \
         one if a peg is empty.",
    );
    let columns = [
        Column::numbers("Move"),
        Column::numbers("Disk"),
        Column::words("Pegs"),
        Column::words("Kind"),
        Column::words("Why"),
    ];
    excerpt::table(lesson, solution, columns, |number, played| {
        let (kind, why) = match played.disk() {
            1 => ("smallest", "the next step of its circle".to_owned()),
            _ => ("forced", why_forced(&solution.position_after(&(number - 1).into())?, played)),
        };
        let pegs = arrow(played.source(), played.target());
        Ok(vec![number.to_string(), played.disk().to_string(), pegs, kind.to_owned(), why])
    })
}

fn why_forced(before: &Position, played: Move) -> String {
    let blocked = letter(3 - played.source() - played.target());
    let target = letter(played.target());
    match before.stacks()[usize::from(played.target())].last() {
        None => format!("disk 1 blocks {blocked}, and {target} is empty"),
        Some(top) => format!("disk 1 blocks {blocked}, and disk {top} on {target} is larger"),
    }
}

fn same_as_recursion(lesson: &mut Lesson, iterative: &Solution) -> Result<()> {
    let recursive = iterative.puzzle().solve_with(Method::Recursive)?;
    let pairs = iterative.moves().zip(&recursive).take(MOVES_COMPARED);
    let agreeing = pairs.take_while(|(ours, theirs)| ours == theirs).count();
    let extent = if excerpt::length(iterative) == agreeing as u64 {
        format!("agree throughout: {agreeing} of {}", counted(iterative.length(), "move"))
    } else {
        format!("agree on the first {agreeing} moves, where the comparison stops")
    };
    lesson.heading("It is the recursive sequence");
    lesson.say(
        "The recursion moves disk 1 first, last, and once between any two other moves. It always \
         takes it the same way round: the two smaller towers of a call go source → helper and \
         helper → target, both against the call's own direction. So each level has one \
         direction, down to disk 1. The moves in between are forced, so the rule can only repeat \
         the recursion.",
    );
    lesson.say(format!("Run side by side on this puzzle, the two algorithms {extent}."));
    Ok(())
}

/// The other circle is the right one for a tower bound for the helper, so the solver can run it.
fn other_direction(lesson: &mut Lesson, tower: Tower, puzzle: &Puzzle) -> Result<()> {
    let astray = Tower { target: tower.helper(), ..tower };
    let solution = astray.puzzle(puzzle.rules())?.solve_with(Method::Iterative)?;
    let end = solution.position_after(solution.length())?;
    let opening = solution.moves().take(3).map(|it| arrow(it.source(), it.target()));
    lesson.heading("The other direction");
    lesson.say(format!(
        "Send the smallest disk along {} instead, and the play begins {}. Every move is still \
         legal, but pegs {wrong} and {right} have swapped parts. After {} the tower stands on \
         the wrong peg, {wrong} and not {right}:",
        circle(astray.circle_of(1)),
        listed(opening, "and"),
        counted(solution.length(), "move"),
        wrong = letter(astray.target),
        right = letter(tower.target),
    ));
    let lines = (0..).zip(stacks(&end)).map(|(peg, it)| format!("peg {}: {it}\n", letter(peg)));
    let short = excerpt::length(&solution) <= excerpt::MAX_MOVES;
    lesson.listing(if short { end.to_board() } else { lines.collect() });
    Ok(())
}
