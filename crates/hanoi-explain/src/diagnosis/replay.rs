//! A diagnosis for the web page: its parts apart, and the output's moves beside a right run.

use hanoi_core::{Attempt, CheckOptions, Fault, FaultKind, Move, Puzzle, Result, Search, Verdict};
use serde_json::{Value, json};

use super::{Cause, Mistake, diagnose_in, names::varying_words};
use crate::{Language, error::if_reachable, listing_in, phrases::counted, stepper::record};

/// As JSON. No text in it names an option, since the page has fields for those.
#[doc(hidden)]
pub fn examine(
    puzzle: &Puzzle,
    text: &str,
    options: &CheckOptions,
    search: &Search,
    language: Language,
) -> Result<String> {
    let diagnosis = diagnose_in(puzzle, text, options, search, language)?;
    let (report, first_wrong) = (diagnosis.report(), diagnosis.move_number());

    // The rest only reads the text, and needs no distances.
    let unsearched = options.clone().search(search.clone().max_memory(0));
    let written = puzzle.written_answer(text.as_bytes(), &unsearched)?;
    let attempts = puzzle.attempts(text, &unsearched)?;
    let first_line = |lines: Option<(u64, u64)>| lines.map(|(first, _)| first);
    let answer =
        attempts.iter().rfind(|it| first_line(it.report().lines()) == first_line(report.lines()));
    let legal = answer.map_or(&[][..], Attempt::moves);
    let shared = first_wrong.map_or(legal.len(), |number| legal.len().min(number as usize - 1));
    let right = right_run(puzzle, &legal[..shared], legal.len() + 1, search)?;

    // Pegs called P, Q and R are read as the sixteenth peg and the next two.
    let first_source = written.moves.first().and_then(|it| it.source);
    let is_misnamed = first_source.is_some_and(|peg| peg >= puzzle.pegs())
        && report.error().map(Fault::kind) == Some(FaultKind::NoSuchPeg);
    let is_unread = report.verdict() == Verdict::Unreadable || is_misnamed;
    let unread = (is_unread && diagnosis.cause() == Cause::Unknown).then(|| {
        let reason = written.obstacle.as_deref().or(report.error().map(Fault::message));
        json!({
            "reason": reason,
            "line": report.error().and_then(Fault::line),
            "names": varying_words(text),
            "pattern": written.pattern,
        })
    });
    let solves = diagnosis.solves().map(|other| other_puzzle(puzzle, other, &written.peg_names));
    let mistakes = diagnosis.mistakes().iter().map(|it| mistake(it, puzzle, language));
    let illegal = report.error().filter(|_| report.verdict() == Verdict::Illegal);
    Ok(json!({
        "cause": diagnosis.cause().name(),
        "headline": diagnosis.headline,
        "summary": (report.verdict() != Verdict::Unreadable).then(|| report.to_string()),
        "relabelling": report.relabelling(),
        "unread": unread,
        "solves": solves,
        "illegal": illegal.map(|it| json!({ "message": it.message(), "line": it.line() })),
        "firstWrong": first_wrong,
        "isWasted": first_wrong.is_some() && first_wrong == report.first_detour(),
        "lists": attempts.len(),
        "lines": report.lines(),
        "lineOfMove": Value::from_iter(written.moves.iter().map(|it| it.line)),
        "legal": Value::from_iter(legal.iter().copied().map(record)),
        "right": Value::from_iter(right.into_iter().map(record)),
        "mistakes": mistakes.collect::<Result<Vec<_>>>()?,
    })
    .to_string())
}

/// Up to `length` moves that begin with `shared` and then follow the hints. Another solution could
/// part from the answer before the answer has gone wrong.
fn right_run(
    puzzle: &Puzzle,
    shared: &[Move],
    length: usize,
    search: &Search,
) -> Result<Vec<Move>> {
    let mut game = puzzle.game();
    for played in shared {
        game.play(played.source(), played.target())?;
    }
    while game.moves().len() < length
        && let Some(next) = if_reachable(game.hint(search))?.flatten()
    {
        game.play(next.source(), next.target())?;
    }
    Ok(game.moves().to_vec())
}

/// A tower that the output solves. Its name has its pegs only if they are not those `asked` for.
fn other_puzzle(asked: &Puzzle, other: &Puzzle, peg_names: &[String]) -> Value {
    let ends = |it: &Puzzle| it.start().tower_peg().zip(it.goal().tower_peg());
    let mut name = counted(other.disks(), "disk");
    if let Some((source, target)) = ends(other).filter(|&it| Some(it) != ends(asked)) {
        let [source, target] = [source, target].map(|peg| &peg_names[usize::from(peg)]);
        name += &format!(" from {source} to {target}");
    }
    json!({ "name": name, "start": other.start().to_string(), "goal": other.goal().to_string() })
}

fn mistake(mistake: &Mistake, puzzle: &Puzzle, language: Language) -> Result<Value> {
    let code = match mistake.line() {
        Some((method, line)) => {
            json!({ "listing": listing_in(method, puzzle, language)?, "line": line })
        }
        None => Value::Null,
    };
    Ok(json!({ "description": mistake.to_string(), "code": code }))
}
