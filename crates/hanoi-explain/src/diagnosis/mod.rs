//! Why a program's output is wrong.

mod catalogue;
mod error_message;
mod loops;
mod matching;
mod mistake;
mod names;
mod replay;
mod run;
mod text;

use std::fmt;

use hanoi_core::{
    CheckOptions, ErrorKind, Game, Move, Note, Puzzle, Report, Result, Search, Verdict,
    WrittenAnswer, WrittenMove, glue::Given,
};
use serde_json::Value;

use crate::{
    Language,
    error::{check_disks, if_reachable},
    listing::{Line, Listing},
    pegs::named,
    tower::Tower,
};
use mistake::Finding;
pub use mistake::{Cause, Mistake};
pub use replay::examine;
pub use run::{Ending, MAX_OUTPUT_BYTES, Run};

const MAX_DISKS: u32 = 64;

/// Where a program's output first goes wrong, and why. It displays as text for the programmer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagnosis {
    report: Report,
    move_number: Option<u64>,
    expected: Option<Move>,
    mistakes: Vec<Mistake>,
    /// Another puzzle, of which the output is a shortest solution.
    solves: Option<Puzzle>,
    headline: String,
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
    diagnose_in(puzzle, output, options, search, Language::Python)
}

/// The same, with the lines of the listings in another language.
///
/// # Errors
///
/// As [`diagnose`].
pub fn diagnose_in(
    puzzle: &Puzzle,
    output: impl AsRef<[u8]>,
    options: &CheckOptions,
    search: &Search,
    language: Language,
) -> Result<Diagnosis> {
    let run = Run {
        output: output.as_ref(),
        errors: b"",
        ending: Ending::Unknown,
        lacks_argument: false,
        language,
    };
    diagnose_run(puzzle, &run, options, search)
}

/// The same for a program that has been run, whose ending is known.
#[doc(hidden)]
pub fn diagnose_run(
    puzzle: &Puzzle,
    run: &Run<'_>,
    options: &CheckOptions,
    search: &Search,
) -> Result<Diagnosis> {
    check_disks("a diagnosis", puzzle.disks(), MAX_DISKS)?;
    let search = &search.clone().share_timeout();
    let mut failure = run.failure()?;
    let rest = failure.as_mut().and_then(|it| it.rest.take());
    let output = rest.as_ref().map_or(run.output, String::as_bytes);

    let options = options.clone().search(search.clone());
    let answer = puzzle.written_answer(output, &options)?;
    let options = options.given(answer.first_peg, CheckOptions::first_peg);
    let report = puzzle.check(output, &options)?;
    let has_failed = failure.as_ref().is_some_and(|it| it.is_certain);
    let (solves, of_moves) = if has_failed || is_right(&report) {
        (None, Vec::new())
    } else {
        let solves = other_puzzle(puzzle, output, &answer.moves, &options)?;
        let of_moves = findings(puzzle, &answer.moves, &report, solves.as_ref());
        (solves, of_moves)
    };
    // The moves before a crash may look like the whole of another output, but a crash makes no
    // move wrong.
    let has_wrong_move = report.first_detour().is_some() || report.verdict() == Verdict::Illegal;
    let is_explained =
        is_right(&report) || solves.is_some() || has_wrong_move && !of_moves.is_empty();
    let failure = failure.filter(|_| has_failed || !is_explained);
    let is_silent = answer.moves.is_empty() && is_silent(output);

    let findings = match &failure {
        Some(failure) => vec![failure.finding.clone()],
        None if is_silent && !is_right(&report) => {
            let text =
                "The function may never be called, or may return its moves and not print them.";
            vec![Finding::without_line(Cause::NoOutput, text)]
        }
        None => of_moves,
    };
    let move_number =
        first_wrong(&report, is_silent || failure.is_some() && answer.moves.is_empty());
    let mut game = played(puzzle, &answer, move_number.map_or(0, |number| number - 1));
    let expected = move_number.map(|_| hint(&mut game, &report, search)).transpose()?.flatten();
    let mistakes =
        findings.into_iter().map(|it| mistake(it, puzzle, &answer, run.language)).collect();
    let (headline, text) = Default::default();
    let mut diagnosis =
        Diagnosis { report, move_number, expected, mistakes, solves, headline, text };
    let page = text::Page { diagnosis: &diagnosis, game: &game, answer: &answer, run };
    (diagnosis.headline, diagnosis.text) = page.render(failure.map(|it| it.headline));
    Ok(diagnosis)
}

/// Whether the output is nothing, or one line that asks for input.
fn is_silent(output: &[u8]) -> bool {
    let text = run::decoded(output);
    text.trim().is_empty()
        || text.trim().lines().count() == 1 && text.trim().ends_with([':', '?', '>', '='])
}

/// Another tower, if `check` takes the output for a shortest solution of that.
fn other_puzzle(
    puzzle: &Puzzle,
    output: &[u8],
    moves: &[WrittenMove],
    options: &CheckOptions,
) -> Result<Option<Puzzle>> {
    let Some(other) = matching::tower_moved(puzzle, moves).filter(|it| it != puzzle) else {
        return Ok(None);
    };
    match other.check(output, options) {
        Ok(report) => Ok((report.optimal() == Some(true)).then_some(other)),
        // The names of the disks fit only the puzzle that was asked for.
        Err(error) if error.kind() == ErrorKind::InvalidInput => Ok(None),
        Err(error) => Err(error),
    }
}

fn hint(game: &mut Game, report: &Report, search: &Search) -> Result<Option<Move>> {
    // Where the check could not find the distance, the hint would repeat that search in vain.
    let is_in_reach = report.first_detour().is_some() || report.remaining().is_some();
    let search = if is_in_reach { search.clone() } else { search.clone().max_memory(0) };
    if_reachable(game.hint(&search)).map(Option::flatten)
}

fn mistake(
    finding: Finding,
    puzzle: &Puzzle,
    answer: &WrittenAnswer,
    language: Language,
) -> Mistake {
    let line = finding.line.zip(Tower::classic(puzzle)).map(|((method, role), tower)| {
        (method, Listing::new(method, tower, puzzle.rules(), language).numbers.of(role))
    });
    Mistake {
        cause: finding.cause,
        line,
        description: named(&finding.description, &answer.peg_names),
    }
}

fn is_right(report: &Report) -> bool {
    report.verdict() == Verdict::Solved && report.optimal() != Some(false)
}

/// The first move that is wasted, illegal or missing.
fn first_wrong(report: &Report, has_no_moves: bool) -> Option<u64> {
    match report.verdict() {
        Verdict::Solved => report.first_detour(),
        Verdict::Unreadable => has_no_moves.then_some(1),
        _ => report.first_detour().or(Some(report.legal_moves() + 1)),
    }
}

/// The game after the first `count` moves, which are legal.
fn played(puzzle: &Puzzle, answer: &WrittenAnswer, count: u64) -> Game {
    let mut game = puzzle.game();
    for written in answer.moves.iter().take(count as usize) {
        let found =
            || game.position().peg_of(written.disk?.saturating_add(answer.disks_from_zero.into()));
        if written.source.or_else(found).is_none_or(|peg| game.play(peg, written.target).is_err()) {
            break;
        }
    }
    game
}

fn findings(
    puzzle: &Puzzle,
    moves: &[WrittenMove],
    report: &Report,
    solves: Option<&Puzzle>,
) -> Vec<Finding> {
    // Part of an output may look like the whole of another.
    let is_whole = report.verdict() != Verdict::Unreadable && !report.is_cut();
    let known = if is_whole { matching::known_mistakes(puzzle, moves) } else { Vec::new() };
    let ends_elsewhere =
        report.verdict() == Verdict::Incomplete && report.notes().contains(&Note::WrongPeg);
    match solves {
        _ if !known.is_empty() => known,
        Some(other) if other.disks() != puzzle.disks() => {
            let text = "The outermost call has another number of disks.";
            vec![Finding::new(Cause::WrongSize, Line::OutermostCall, text)]
        }
        _ if solves.is_some() || ends_elsewhere => {
            vec![Finding::without_line(
                Cause::WrongPeg,
                "The whole tower is moved, but not as the puzzle asks.",
            )]
        }
        _ => known,
    }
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

    /// Another puzzle of which the output is a shortest solution: a tower of another size, or
    /// between other pegs. The program may be right, and the question wrong.
    pub fn solves(&self) -> Option<&Puzzle> {
        self.solves.as_ref()
    }

    /// The first line of the text, without the cause.
    #[doc(hidden)]
    pub fn headline(&self) -> &str {
        &self.headline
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
