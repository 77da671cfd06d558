//! The recursive idea, and the tree of calls that it makes.

use hanoi_core::{Count, Method, Puzzle, Result, Solution};

use super::{excerpt::MAX_MOVES, walk};
use crate::{
    Language, Lesson,
    calls::{self, Call, Step},
    listing::{Line, Listing},
    pegs::{board, letter},
    phrases::{counted, moved, roles, stacks, task},
    tower::Tower,
};

/// How deep the tree of a long solution is opened.
const ABRIDGED_LEVELS: u32 = 3;
/// Boards of more disks are too tall to set between the steps.
const MAX_DISKS_DRAWN: u32 = 8;

pub(super) fn lesson(puzzle: &Puzzle, language: Language) -> Result<Lesson> {
    let (tower, solution) = calls::solve(puzzle, "the recursion lesson")?;
    let whole = *solution.length() <= MAX_MOVES.into();
    let root = Call::root(tower, &solution, if whole { tower.disks } else { ABRIDGED_LEVELS })?;

    let mut lesson = Lesson::new(format!("Recursion: {}", task(tower)));
    idea(&mut lesson, puzzle);
    function(&mut lesson, Listing::new(Method::Recursive, tower, puzzle.rules(), language));
    cost(&mut lesson, tower, &solution);
    outermost_call(&mut lesson, &root, &solution)?;
    walk::tell(&mut lesson, &solution, language)?;

    lesson.heading("The call tree");
    lesson.say(
        "Read it from the top. The roles rotate: a peg that is the helper in one call is the \
         target or the source in another. Beside each move is the board after it, with each \
         peg's disks listed from the bottom up. The calls with no disks are left out.",
    );
    if !whole {
        lesson.say(format!(
            "The limit for a whole tree is {MAX_MOVES} moves, so only its top {ABRIDGED_LEVELS} \
             levels are opened. Each closed call works as the open ones do."
        ));
    }
    lesson.preformatted(tree(&root, &solution)?);
    lesson.say(format!(
        "That is {}. The recurrence lesson counts them for any number of disks.",
        counted(solution.length(), "move")
    ));
    Ok(lesson)
}

fn idea(lesson: &mut Lesson, puzzle: &Puzzle) {
    let is_free = puzzle.rules().is_free();
    lesson.say(
        "A tower goes from a source peg to a target peg, and the third peg is its helper. The \
         helper is also called the spare, and the target the destination.",
    );
    lesson.say(format!(
        "The largest disk can move between two pegs only when all the others are on the third. \
         So, to move $n$ disks{}:",
        if is_free { "" } else { " where the rules allow a move from the source to the target" }
    ));
    lesson.steps([
        "Move the $n − 1$ smaller disks from the source to the helper.",
        "Move disk $n$ from the source to the target.",
        "Move the $n − 1$ smaller disks from the helper to the target.",
    ]);
    if !is_free {
        lesson.say(format!(
            "These rules ({}) forbid some moves. Where they forbid that one, the largest disk \
             goes by way of the helper, in five steps:",
            puzzle.rules()
        ));
        lesson.steps([
            "Move the $n − 1$ smaller disks from the source to the target.",
            "Move disk $n$ from the source to the helper.",
            "Move the $n − 1$ smaller disks back to the source.",
            "Move disk $n$ from the helper to the target.",
            "Move the $n − 1$ smaller disks from the source to the target.",
        ]);
    }
    lesson.say(
        "Moving the smaller disks is the same puzzle with one disk fewer, since a larger disk is \
         never in the way of a smaller. Solve it the same way.",
    );
}

fn function(lesson: &mut Lesson, listing: Listing) {
    let (language, base_case) = (listing.language.title(), listing.numbers.of(Line::BaseCase));
    lesson.heading("The function");
    lesson.say(format!("In {language}, with the number of each line on its right:"));
    lesson.program(listing);
    lesson.say(format!(
        "Line {base_case} is the base case: with no disks there is nothing to do, so the function \
         returns without calling itself. The rest is the recursive case. Each of its calls has \
         one disk fewer, so every chain of calls reaches the base case. Without one, the calls \
         would pile up until the stack overflows. Some books stop at one disk instead, and move \
         it there; the moves are the same."
    ));
}

fn cost(lesson: &mut Lesson, tower: Tower, solution: &Solution) {
    let (rules, disks) = (solution.puzzle().rules(), counted(tower.disks, "disk"));
    let (calls, moves) = (calls::count(tower, rules), counted(solution.length(), "move"));
    lesson.heading("Time and space");
    lesson.say(if rules.is_free() {
        format!(
            "Each call with disks makes one move and two calls, so $n$ disks take $2^n − 1$ moves \
             and $2^{{n + 1}} − 1$ calls, the base cases included. For {disks} that is {moves} and \
             {calls} calls. A call does a fixed amount of work, so the time is $O(2^n)$: it \
             doubles with each disk."
        )
    } else {
        format!(
            "Each call with disks makes at most three calls, and does a fixed amount of work. So \
             the time is $O(3^n)$ at worst, where with free moves it is $O(2^n)$. For {disks} \
             that is {moves} and {calls} calls, the base cases included."
        )
    });
    lesson.say(format!(
        "The calls do not all run at once. The stack holds one for each size from $n$ down to 0, \
         so it gets $n + 1$ calls deep, here {}, and the space is $O(n)$.",
        tower.disks + 1
    ));
}

fn outermost_call(lesson: &mut Lesson, root: &Call, solution: &Solution) -> Result<()> {
    if root.tower.disks > MAX_DISKS_DRAWN {
        return Ok(());
    }
    lesson.heading("The outermost call");
    lesson.say("The start:");
    lesson.preformatted(board(solution.puzzle().start()));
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
        lesson.preformatted(board(&solution.position_after(last)?));
    }
    Ok(())
}

/// The calls and the moves in order, with the board after each move.
pub(crate) fn tree(root: &Call, solution: &Solution) -> Result<String> {
    let mut rows = vec![Row { text: String::new(), board: (0..3).map(peg_header).collect() }];
    rows.push(Row { text: "start".to_owned(), board: stacks(solution.puzzle().start()) });
    push_rows(&mut rows, root, ["", ""], solution)?;
    Ok(aligned(&rows))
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
    rows.push(Row { text: format!("{branch}{}", described(call.tower)), board: Vec::new() });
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
                rows.push(row(format!("{branch}move {number}: {}", moved(*it)), number)?)
            }
        }
    }
    Ok(())
}

fn described(tower: Tower) -> String {
    format!("{}: {}", counted(tower.disks, "disk"), roles(tower.roles()))
}

fn aligned(rows: &[Row]) -> String {
    let text_width = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
    let stack_width =
        rows.iter().flat_map(|row| &row.board).map(|it| it.chars().count()).max().unwrap_or(0);
    let line = |Row { text, board }: &Row| {
        let board: String = board.iter().map(|stack| format!("  {stack:stack_width$}")).collect();
        format!("{text:text_width$}{board}").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
