//! The recursive idea, and the tree of calls that it makes.

use hanoi_core::{Count, Puzzle, Result, Solution};

use super::excerpt::MAX_MOVES;
use crate::{
    Lesson,
    calls::{self, Call, Step},
    tower::Tower,
    words::{arrow, counted, letter, stacks},
};

/// How deep the tree of a long solution is opened.
const ABRIDGED_LEVELS: u32 = 3;
/// Boards of more disks are too tall to set between the steps.
const MAX_DISKS_DRAWN: u32 = 8;

pub(super) fn lesson(puzzle: &Puzzle) -> Result<Lesson> {
    let (tower, solution) = calls::solve(puzzle, "the recursion lesson")?;
    let whole = *solution.length() <= MAX_MOVES.into();
    let root = Call::root(tower, &solution, if whole { tower.disks } else { ABRIDGED_LEVELS })?;

    let mut lesson = Lesson::new(format!(
        "Recursion: {} from peg {} to peg {}",
        counted(tower.disks, "disk"),
        letter(tower.source),
        letter(tower.target)
    ));
    idea(&mut lesson, puzzle);
    outermost_call(&mut lesson, &root, &solution)?;

    lesson.heading("The call tree");
    lesson.say(
        "Read it from the top. The roles rotate: a peg that is the helper in one call is the \
         target or the source in another. Beside each move is the board after it, with each \
         peg's disks listed from the bottom up.",
    );
    if !whole {
        lesson.say(format!(
            "The limit for a whole tree is {MAX_MOVES} moves, so only its top {ABRIDGED_LEVELS} \
             levels are opened. Each closed call works as the open ones do."
        ));
    }
    let mut rows = vec![Row { text: String::new(), board: (0..3).map(peg_header).collect() }];
    rows.push(Row { text: "start".to_owned(), board: stacks(puzzle.start()) });
    push_rows(&mut rows, &root, ["", ""], &solution)?;
    lesson.listing(aligned(&rows));
    lesson.say(format!(
        "That is {}. The recurrence lesson counts them for any number of disks.",
        counted(solution.length(), "move")
    ));
    Ok(lesson)
}

fn idea(lesson: &mut Lesson, puzzle: &Puzzle) {
    lesson.say(
        "A tower goes from a source peg to a target peg, and the third peg is its helper. The \
         largest disk can go to the target only when all the others are on the helper. So, to \
         move $n$ disks:",
    );
    lesson.steps([
        "Move the $n − 1$ smaller disks from the source to the helper.",
        "Move disk $n$ from the source to the target.",
        "Move the $n − 1$ smaller disks from the helper to the target.",
    ]);
    lesson.say(
        "Steps 1 and 3 are the same puzzle with one disk fewer, since a larger disk is never in \
         the way of a smaller. Solve them the same way. With no smaller disks left, there is \
         nothing to do in them.",
    );
    if !puzzle.rules().is_free() {
        lesson.say(format!(
            "These rules ({}) forbid some moves. Where they forbid step 2, the largest disk goes \
             by way of the helper, and the call has five steps: the smaller disks to the target, \
             disk $n$ to the helper, the smaller disks back to the source, disk $n$ to the \
             target, and the smaller disks onto it.",
            puzzle.rules()
        ));
    }
}

fn outermost_call(lesson: &mut Lesson, root: &Call, solution: &Solution) -> Result<()> {
    if root.tower.disks > MAX_DISKS_DRAWN {
        return Ok(());
    }
    lesson.heading("The outermost call");
    lesson.say("The start:");
    lesson.listing(solution.puzzle().start().to_board());
    for step in &root.steps {
        let (what, source, target, last) = match step {
            Step::Call(Call { tower, last, .. }) => {
                (counted(tower.disks, "smaller disk"), tower.source, tower.target, last)
            }
            Step::Move(number, it) => {
                (format!("disk {}", it.disk()), it.source(), it.target(), number)
            }
        };
        let (source, target) = (letter(source), letter(target));
        lesson.say(format!("After move {last}, with {what} moved from {source} to {target}:"));
        lesson.listing(solution.position_after(last)?.to_board());
    }
    Ok(())
}

/// A line of the tree, and the three stacks beside it, if it has any.
struct Row {
    text: String,
    board: Vec<String>,
}

fn peg_header(peg: u8) -> String {
    format!("peg {}", letter(peg))
}

/// `branch` leads to the call's own line, and `trunk` runs past the lines of its steps.
fn push_rows(
    rows: &mut Vec<Row>,
    call: &Call,
    [branch, trunk]: [&str; 2],
    solution: &Solution,
) -> Result<()> {
    let row = |text: String, moves: &Count| -> Result<Row> {
        Ok(Row { text, board: stacks(&solution.position_after(moves)?) })
    };
    rows.push(Row { text: format!("{branch}{}", roles(call.tower)), board: Vec::new() });
    if call.steps.is_empty() {
        let moves = format!("{trunk}└─ … moves {} to {}", call.first, call.last);
        rows.push(row(moves, &call.last)?);
    }
    for (place, step) in (1..).zip(&call.steps) {
        let strokes =
            if place == call.steps.len() { ["└─ ", "   "] } else { ["├─ ", "│  "] };
        let [branch, trunk] = strokes.map(|stroke| format!("{trunk}{stroke}"));
        match step {
            Step::Call(inner) => push_rows(rows, inner, [&branch, &trunk], solution)?,
            Step::Move(number, it) => {
                let (disk, pegs) = (it.disk(), arrow(it.source(), it.target()));
                rows.push(row(format!("{branch}move {number}: disk {disk}, {pegs}"), number)?);
            }
        }
    }
    Ok(())
}

fn roles(tower: Tower) -> String {
    let [source, helper, target] = [tower.source, tower.helper(), tower.target].map(letter);
    format!("{}: source {source}, helper {helper}, target {target}", counted(tower.disks, "disk"))
}

fn aligned(rows: &[Row]) -> String {
    let text_width = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    let stack_width = rows.iter().flat_map(|row| &row.board).map(String::len).max().unwrap_or(0);
    let line = |Row { text, board }: &Row| {
        let board: String = board.iter().map(|stack| format!("  {stack:stack_width$}")).collect();
        format!("{text:text_width$}{board}").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
