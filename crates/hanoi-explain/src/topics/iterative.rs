//! The rule that needs no recursion: circle the smallest disk, and in between there is no choice.

use hanoi_core::{Method, Move, Position, Puzzle, Result, Solution};

use super::excerpt;
use crate::{
    Language, Lesson,
    lesson::Column,
    listing::Listing,
    pegs::{board, letter},
    phrases::{arrow, circle, counted, listed, stacks, task},
    tower::Tower,
};

/// How far the two algorithms are run side by side: all of 16 disks.
const MOVES_COMPARED: usize = 65_535;

pub(super) fn lesson(tower: Tower, puzzle: &Puzzle, language: Language) -> Result<Lesson> {
    let solution = puzzle.solve_with(Method::Iterative)?;
    let mut lesson = Lesson::new(format!("The iterative rule: {}", task(tower)));
    lesson.say("Take turns with two kinds of move until the tower stands on another peg:");
    lesson.steps([
        format!("Step the smallest disk along the circle {}.", circle(tower.circle_of(1))),
        "Make the only legal move that leaves the smallest disk alone.".to_owned(),
    ]);
    direction(&mut lesson, tower);
    the_loop(&mut lesson, tower, puzzle, language);
    moves(&mut lesson, &solution)?;
    same_as_recursion(&mut lesson, &solution)?;
    other_direction(&mut lesson, tower, puzzle)?;
    pitfalls(&mut lesson);
    Ok(lesson)
}

fn direction(lesson: &mut Lesson, tower: Tower) {
    let [source, helper, target] = tower.roles().map(letter);
    let (parity, role) = if tower.disks % 2 == 1 { ("odd", "target") } else { ("even", "helper") };
    lesson.heading("Which way the smallest disk goes");
    lesson.say(format!(
        "The largest disk must go from peg {source} to peg {target}. To clear its way, the next smaller \
         disk must first go to the helper, peg {helper}. To clear that disk's way, the next must \
         first go to peg {target}, and so on: the first stop alternates with each size."
    ));
    lesson.say(format!(
        "The number of disks, {}, is {parity}, so disk 1 goes first to the {role}, peg {}. It \
         then keeps its direction: {}.",
        tower.disks,
        letter(tower.circle_of(1)[1]),
        circle(tower.circle_of(1))
    ));
    let row = |(parity, disks): (&str, u32)| {
        let right = tower.with_disks(disks).circle_of(1);
        let ends = |way| {
            if way == right {
                format!("peg {target}, the target")
            } else {
                format!("peg {helper}, the wrong peg")
            }
        };
        let ways = [tower.with_disks(1).circle_of(1), tower.with_disks(2).circle_of(1)];
        ways.map(|way| vec![parity.to_owned(), circle(way), ends(way)])
    };
    let columns = ["Number of disks", "Disk 1 circles", "The tower ends on"].map(Column::words);
    lesson.table(columns, [("odd", 1), ("even", 2)].into_iter().flat_map(row).collect());
}

fn the_loop(lesson: &mut Lesson, tower: Tower, puzzle: &Puzzle, language: Language) {
    lesson.heading("The loop");
    lesson.say(format!(
        "In {}, with the number of each line on its right. Each peg is a stack of disks. It \
         starts with a floor, $n + 1$, which is larger than any disk, so that an empty peg \
         needs no case of its own.",
        language.title()
    ));
    lesson.program(Listing::new(Method::Iterative, tower, puzzle.rules(), language));
}

fn pitfalls(lesson: &mut Lesson) {
    lesson.heading("The usual pitfalls");
    lesson.steps([
        "Forgetting the parity, that is, whether the number of disks is odd or even. One fixed \
         direction works for every second size only, so test with both 3 and 4 disks.",
        "Thinking that the other move needs a search. It is forced: compare the top disks of the \
         two pegs without disk 1, and move the smaller.",
        "Using the rule on other puzzles. It takes a whole tower across 3 pegs with every move \
         allowed. From a scattered start it may take the long way or miss the goal, with more \
         pegs the other move is no longer forced, and other rules forbid some of its moves.",
    ]);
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
        None => format!("disk 1 blocks peg {blocked}; peg {target} is empty"),
        Some(top) => format!("disk 1 blocks peg {blocked}; disk {top} on peg {target} is larger"),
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
    lesson.preformatted(if short { board(&end) } else { lines.collect() });
    Ok(())
}
