//! Why a program's output is wrong.

mod catalogue;
mod crash;
mod mistake;
mod program;
mod text;

use std::fmt;

use hanoi_core::{
    CheckOptions, Error, ErrorKind, Game, Move, Note, Puzzle, Report, Result, Search, Verdict,
    WrittenMove,
};
use serde_json::Value;

use crate::{error::check_disks, pegs::spelled, tower::Tower};
use crash::Crash;
pub use mistake::{Cause, Mistake};

const MAX_DISKS: u32 = 64;
/// The moves are held in memory. This is room for 20 disks in sentences.
const MAX_BYTES: usize = 64 << 20;

/// Where a program's output first goes wrong, and why. It displays as text for the programmer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnosis {
    report: Report,
    move_number: Option<u64>,
    expected: Option<Move>,
    mistakes: Vec<Mistake>,
    text: String,
}

/// Finds the first wrong move in what a program printed, and the mistake behind it.
///
/// The text is read as [`Puzzle::check`] reads it. For a tower on three pegs with free moves, each
/// known mistake is then run, to see whether it prints the same.
///
/// ```
/// use hanoi_core::{CheckOptions, Puzzle, Search};
/// use hanoi_explain::{Cause, diagnose};
///
/// let output = "Move disk 2 from A to C\nMove disk 1 from A to B\nMove disk 1 from B to C";
/// let diagnosis = diagnose(&Puzzle::classic(2)?, output, &CheckOptions::new(), &Search::new())?;
/// assert_eq!((diagnosis.cause(), diagnosis.move_number()), (Cause::WrongOrder, Some(1)));
/// # Ok::<(), hanoi_core::Error>(())
/// ```
///
/// # Errors
///
/// As [`Puzzle::check`], and `Limit` for more than 64 disks or 64 MiB.
pub fn diagnose(
    puzzle: &Puzzle,
    output: impl AsRef<[u8]>,
    options: &CheckOptions,
    search: &Search,
) -> Result<Diagnosis> {
    let output = output.as_ref();
    check_disks("a diagnosis", puzzle.disks(), MAX_DISKS)?;
    if output.len() > MAX_BYTES {
        let message = "the output is too long for a diagnosis: the limit is 64 MiB; try fewer \
            disks, and see that the program ends";
        return Err(Error::new(ErrorKind::Limit, message));
    }
    let search = &search.clone().share_timeout();
    let read = |text: &[u8]| {
        let mut options = options.clone().search(search.clone());
        let (moves, first_peg) = puzzle.written_moves(text, &options)?;
        if let Some(first_peg) = first_peg {
            options = options.first_peg(first_peg);
        }
        Ok::<_, Error>((puzzle.check(text, &options)?, moves, first_peg))
    };
    let whole = read(output)?;
    let crash = if is_right(&whole.0) { None } else { Crash::find(output) };
    let (report, moves, first_peg) = match &crash {
        Some(crash) => read(crash.rest.as_bytes())?,
        None => whole,
    };

    let move_number = first_wrong(&report, &moves);
    let mut game = played(puzzle, &moves, move_number.map_or(0, |number| number - 1));
    // Where the check could not find the distance, the hint would repeat that search in vain.
    let is_in_reach = report.first_detour().is_some() || report.remaining().is_some();
    let hinting = if is_in_reach { search.clone() } else { search.clone().max_memory(0) };
    let expected = match move_number.map(|_| game.hint(&hinting)).transpose() {
        Err(error) if error.kind() == ErrorKind::Unreachable => None,
        hint => hint?.flatten(),
    };
    let mut mistakes = match crash {
        // The moves before a crash may look like the whole of another output.
        Some(Crash { mistake, .. }) => {
            let tower = Tower::classic(puzzle);
            Vec::from_iter(mistake.map(|it| Mistake { line: tower.and(it.line), ..it }))
        }
        None if is_right(&report) => Vec::new(),
        None => mistakes(puzzle, &moves, &report),
    };
    for mistake in &mut mistakes {
        mistake.description = spelled(&mistake.description, first_peg);
    }
    let mut diagnosis = Diagnosis { report, move_number, expected, mistakes, text: String::new() };
    diagnosis.text = text::render(&diagnosis, &game, &moves, first_peg);
    Ok(diagnosis)
}

fn is_right(report: &Report) -> bool {
    report.verdict() == Verdict::Solved && report.optimal() != Some(false)
}

/// The first move that is wasted, illegal or missing.
fn first_wrong(report: &Report, moves: &[WrittenMove]) -> Option<u64> {
    match report.verdict() {
        Verdict::Solved => report.first_detour(),
        Verdict::Unreadable => moves.is_empty().then_some(1),
        _ => report.first_detour().or(Some(report.legal_moves() + 1)),
    }
}

/// The game after the first `count` moves, which are legal.
fn played(puzzle: &Puzzle, moves: &[WrittenMove], count: u64) -> Game {
    let first_disk = u32::from(moves.iter().take(count as usize).all(|it| it.disk != Some(0)));
    let mut game = puzzle.game();
    for written in moves.iter().take(count as usize) {
        let found = || game.position().peg_of(written.disk?.saturating_add(1 - first_disk));
        if written.source.or_else(found).is_none_or(|peg| game.play(peg, written.target).is_err()) {
            break;
        }
    }
    game
}

fn mistakes(puzzle: &Puzzle, moves: &[WrittenMove], report: &Report) -> Vec<Mistake> {
    // Part of an output may look like the whole of another.
    let is_cut = report.notes().iter().any(|note| matches!(note, Note::Elided | Note::Truncated));
    let is_whole = report.verdict() != Verdict::Unreadable && !is_cut;
    let found =
        Tower::classic(puzzle).filter(|_| is_whole).map(|tower| catalogue::matching(tower, moves));
    let mut found = found.unwrap_or_default();
    let ends_astray =
        report.verdict() == Verdict::Incomplete && report.notes().contains(&Note::WrongPeg);
    if found.is_empty() && ends_astray {
        let description = "The whole tower is moved, but not to the goal's peg.".to_owned();
        found.push(Mistake { cause: Cause::WrongPeg, line: None, description });
    }
    found
}

impl Diagnosis {
    /// The kind of the likeliest mistake.
    pub fn cause(&self) -> Cause {
        match self.mistakes.first() {
            Some(mistake) => mistake.cause,
            None if is_right(&self.report) => Cause::None,
            None => Cause::Unknown,
        }
    }

    /// Each mistake that would give this output, the likeliest first.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The number, from 1, of the first move that is wasted, illegal or missing. There is none in
    /// a right answer, nor in one whose list of moves cannot be read.
    pub fn move_number(&self) -> Option<u64> {
        self.move_number
    }

    /// A right move in its place, unless the program should have stopped there. Where the distance
    /// is [unproven](Note::Unproven), it leads to the goal but perhaps not by a shortest way.
    pub fn expected(&self) -> Option<Move> {
        self.expected
    }

    /// What checking the output found.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The diagnosis as one JSON object on one line. A move is `[disk, source, target]`, with pegs
    /// from 0.
    pub fn to_json(&self) -> String {
        let expected =
            self.expected.map(|it| vec![it.disk(), it.source().into(), it.target().into()]);
        format!(
            r#"{{"cause":"{}","causes":{},"move":{},"expected":{},"text":{}}}"#,
            self.cause(),
            Value::from_iter(self.mistakes.iter().map(|mistake| mistake.cause.name())),
            Value::from(self.move_number),
            Value::from(expected),
            Value::from(self.text.as_str()),
        )
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
