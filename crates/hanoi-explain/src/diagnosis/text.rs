//! A diagnosis in words. Its first line stands by itself, for a table of marks.

use hanoi_core::{FirstPeg, Game, Method, Note, Puzzle, Verdict, WrittenMove};
use textwrap::Options;

use super::{Cause, Diagnosis, Mistake};
use crate::{
    listing::program,
    pegs::{board, letter, spelled},
    tower::Tower,
};

const WIDTH: usize = 79;

/// `game` stands just before the first wrong move.
pub(super) fn render(
    diagnosis: &Diagnosis,
    game: &Game,
    moves: &[WrittenMove],
    first_peg: Option<FirstPeg>,
) -> String {
    let (cause, report) = (diagnosis.cause(), &diagnosis.report);
    let mut paragraphs = Vec::new();
    match diagnosis.move_number {
        None if cause == Cause::None => {
            paragraphs.push(format!("{cause}: nothing is wrong; {report}\n"))
        }
        None => paragraphs.push(format!("{cause}: {report}\n")),
        Some(number) => {
            let written = moves.get(number as usize - 1);
            let is_missing = written.is_none() && report.verdict() != Verdict::Illegal;
            let fate = if is_missing { "is missing" } else { "is the first that goes wrong" };
            paragraphs.push(format!("{cause}: move {number} {fate}\n"));
            paragraphs.push(comparison(diagnosis, game, written));
            if !is_missing || cause == Cause::Unknown {
                paragraphs.push(wrapped(&objection(diagnosis, game), ""));
            }
            paragraphs.push(format!("The board before move {number}:\n"));
            paragraphs.push(textwrap::indent(&board(&game.position()), "  "));
        }
    }
    if let Some(mapping) = report.relabelling().filter(|_| cause == Cause::None) {
        paragraphs.push(wrapped(&format!("In this output, {mapping}."), ""));
    }
    paragraphs.extend(verdict(diagnosis, game.puzzle()).map(|it| wrapped(it, "")));
    paragraphs.extend(diagnosis.mistakes.iter().map(|it| described(it, game.puzzle())));
    spelled(&paragraphs.join("\n"), first_peg)
}

fn wrapped(text: &str, indent: &str) -> String {
    // A call stays on one line.
    let options = Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent);
    let mut depth = 0;
    let tied = text.chars().map(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        if it == ' ' && depth > 0 { '\u{a0}' } else { it }
    });
    textwrap::fill(&tied.collect::<String>(), options).replace('\u{a0}', " ") + "\n"
}

fn sentence(disk: Option<u32>, source: Option<u8>, target: u8) -> String {
    let disk = disk.map_or("a disk".to_owned(), |disk| format!("disk {disk}"));
    let source = source.map(|peg| format!(" from peg {}", letter(peg))).unwrap_or_default();
    format!("{disk}{source} to peg {}", letter(target))
}

fn comparison(diagnosis: &Diagnosis, game: &Game, written: Option<&WrittenMove>) -> String {
    let printed = written.map_or("no move".to_owned(), |it| {
        format!("{} (line {} of the output)", sentence(it.disk, it.source, it.target), it.line)
    });
    let expected = match diagnosis.expected {
        Some(it) => sentence(Some(it.disk()), Some(it.source()), it.target()),
        None if game.is_solved() => "no more moves, since the puzzle is solved".to_owned(),
        None => "no way to the goal is known from here".to_owned(),
    };
    format!("  Printed:   {printed}\n  Expected:  {expected}\n")
}

fn objection(diagnosis: &Diagnosis, game: &Game) -> String {
    let (report, number) = (&diagnosis.report, diagnosis.move_number);
    match report.error() {
        Some(fault) if fault.move_number() == number => {
            format!("It is illegal: {}.", fault.message())
        }
        _ if game.is_solved() => "It leaves the goal again.".to_owned(),
        _ if report.first_detour() == number => {
            "It is legal, but brings the goal no nearer.".into()
        }
        Some(fault) => format!("The output cannot be read: {fault}."),
        None if report.notes().contains(&Note::Unproven) => {
            "The moves so far are legal, but they stop short of the goal.".to_owned()
        }
        None => "The moves so far are right, but they stop short of the goal.".to_owned(),
    }
}

fn verdict(diagnosis: &Diagnosis, puzzle: &Puzzle) -> Option<&'static str> {
    Some(match (diagnosis.mistakes.len(), diagnosis.cause()) {
        (1, _) => "The likely mistake:",
        (2.., _) => "Each of these mistakes prints just these moves, so look for any of them:",
        (_, Cause::None) => return None,
        _ if diagnosis.report.verdict() == Verdict::Unreadable => return None,
        _ if Tower::classic(puzzle).is_none() => {
            "Mistakes are recognised only for a tower on 3 pegs with free moves."
        }
        _ => {
            "None of the known mistakes prints just these moves, so there may be more than one. \
             Try 2 or 3 disks, and compare each step with `hanoi explain recursion`."
        }
    })
}

fn described(mistake: &Mistake, puzzle: &Puzzle) -> String {
    let mut text = wrapped(&mistake.description, "  ");
    if let Some(((method, line), tower)) = mistake.line.zip(Tower::classic(puzzle)) {
        let listing = program(method, tower, puzzle.rules());
        let code = listing.lines().nth(line as usize - 1).unwrap_or_default().trim();
        let topic = if method == Method::Iterative { "iterative" } else { "recursion" };
        text += &format!("  Compare line {line} in `hanoi explain {topic}`:\n\n      {code}\n");
    }
    text
}
