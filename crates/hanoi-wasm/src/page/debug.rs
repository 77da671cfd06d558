//! A pasted answer, made ready to be replayed beside a right one.

use hanoi_core::{Attempt, CheckOptions, ErrorKind, Fault, Move, Puzzle, Verdict};
use hanoi_explain::{Language, Mistake, diagnose_in, listing_in};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::{record, search};
use crate::{
    error::Result,
    puzzle::{Parts, given},
};

/// It may search.
#[wasm_bindgen]
pub fn examine(
    parts: &Parts,
    text: &str,
    peg_names: Option<Vec<String>>,
    language: &str,
) -> Result<String> {
    let (puzzle, language) = (parts.puzzle()?, language.parse()?);
    let options = given(CheckOptions::new(), peg_names, CheckOptions::peg_names);
    let diagnosis = diagnose_in(&puzzle, text, &options, &search(), language)?;
    let (report, first_wrong) = (diagnosis.report(), diagnosis.move_number());

    // The rest only reads the text, and needs no distances.
    let unsearched = options.search(search().max_memory(0));
    let attempts = puzzle.attempts(text, &unsearched)?;
    let first_line = |lines: Option<(u64, u64)>| lines.map(|(first, _)| first);
    let answer =
        attempts.iter().rfind(|it| first_line(it.report().lines()) == first_line(report.lines()));
    let legal = answer.map_or(&[][..], Attempt::moves);
    let shared = first_wrong.map_or(legal.len(), |number| legal.len().min(number as usize - 1));
    let right = right_run(&puzzle, &legal[..shared], legal.len() + 1)?;

    let (written, _) = puzzle.written_moves(text, &unsearched)?;
    let mistakes = diagnosis.mistakes().iter().map(|it| mistake(it, &puzzle, language));
    let is_illegal = report.verdict() == Verdict::Illegal;
    let fault = |it: &Fault| {
        let (kind, message) = (it.kind().name(), it.message());
        json!({ "kind": kind, "message": message, "line": it.line(), "isIllegal": is_illegal })
    };
    Ok(json!({
        "cause": diagnosis.cause().name(),
        "headline": diagnosis.headline(),
        "summary": report.to_string(),
        "relabelling": report.relabelling(),
        "fault": report.error().map(fault),
        "firstWrong": first_wrong,
        "isWasted": first_wrong.is_some() && first_wrong == report.first_detour(),
        "lists": attempts.len(),
        "lines": report.lines(),
        "lineOfMove": Value::from_iter(written.iter().map(|it| it.line)),
        "legal": Value::from_iter(legal.iter().copied().map(record)),
        "right": Value::from_iter(right.into_iter().map(record)),
        "mistakes": mistakes.collect::<Result<Vec<_>>>()?,
    })
    .to_string())
}

/// Up to `length` moves that begin with `shared` and then follow the hints. Another solution could
/// part from the answer before the answer has gone wrong.
fn right_run(puzzle: &Puzzle, shared: &[Move], length: usize) -> Result<Vec<Move>> {
    let (mut game, search) = (puzzle.game(), search());
    for played in shared {
        game.play(played.source(), played.target())?;
    }
    while game.moves().len() < length {
        let hint = match game.hint(&search) {
            Err(error) if error.kind() == ErrorKind::Unreachable => None,
            hint => hint?,
        };
        let Some(next) = hint else { break };
        game.play(next.source(), next.target())?;
    }
    Ok(game.moves().to_vec())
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
