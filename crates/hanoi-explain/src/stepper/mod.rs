//! Steps through a listing as a debugger would: into a call, over it, out of it, and back.

mod iterative;
mod recursive;
mod stop;

use hanoi_core::{Count, Error, ErrorKind, Method, Move, Puzzle, Result, Search};
use serde_json::{Value, json};

use crate::{Language, listing::Listing, pegs::spelled};
use recursive::Calls;
use stop::Place;

/// A program after so many moves and then so many other steps, as JSON: its listing, line, stack,
/// tree of calls and board, and the places that each kind of step leads to.
#[doc(hidden)]
pub fn moment(
    puzzle: &Puzzle,
    method: Method,
    language: Language,
    moves: Count,
    steps: usize,
) -> Result<String> {
    // This refuses more than three pegs, so nothing below can search.
    let listing = Listing::of(method, puzzle, language)?;
    let solution = puzzle.solve(&Search::new())?;
    let calls = Calls::new(&solution, language)?.after(&moves)?;
    let stops_after = |moves: &Count| match method {
        Method::Iterative => iterative::stops(&solution, &listing.numbers, moves),
        _ => Ok(calls.after(moves)?.stops()),
    };

    let stops = stops_after(&moves)?;
    let Some(stop) = stops.get(steps) else {
        let message = format!("there is no step {steps} after move {moves}");
        return Err(Error::new(ErrorKind::OutOfRange, message));
    };
    let earlier = moves.checked_sub(&1.into());
    let back = match (steps.checked_sub(1), &earlier) {
        (Some(steps), _) => Some(Place { moves: moves.clone(), steps }),
        (None, Some(earlier)) => {
            Some(Place { moves: earlier.clone(), steps: stops_after(earlier)?.len() - 1 })
        }
        (None, None) => None,
    };
    let next_move =
        (moves < *solution.length()).then(|| Place { moves: &moves + &1.into(), steps: 0 });
    let into = match steps + 1 < stops.len() {
        true => Some(Place { moves: moves.clone(), steps: steps + 1 }),
        false => next_move.clone(),
    };
    let (over, out, tree) = if method == Method::Iterative {
        // The loop makes no calls: stepping over finishes its round, and stepping out the program.
        let last = solution.length().clone();
        let end = Place { steps: stops_after(&last)?.len() - 1, moves: last };
        let calls = if into.is_none() { calls.finished() } else { calls };
        (next_move.unwrap_or_else(|| end.clone()), end, calls.tree())
    } else {
        let calls = calls.stepped(steps);
        (calls.over()?.place(), calls.out()?.place(), calls.tree())
    };

    let place = |it: Place| json!({ "moves": it.moves.to_string(), "steps": it.steps });
    let role = |peg| stop.roles.iter().find(|it| it.0 == peg).map_or("", |it| it.1);
    let frame = |(call, line): &(String, u32)| json!({ "call": call, "line": line });
    let moment = json!({
        "listing": listing.text(),
        "length": solution.length().to_string(),
        "position": solution.position_after(&moves)?.to_string(),
        "lastMove": earlier.map(|index| solution.get(&index)).transpose()?.map(record),
        "countsInBinary": puzzle.rules().is_free(),
        "line": stop.line,
        "caption": stop.caption,
        "roles": Value::from_iter((0..puzzle.pegs()).map(role)),
        "stack": Value::from_iter(stop.stack.iter().map(frame)),
        "tree": tree,
        "back": back.map(place),
        "over": into.as_ref().map(|_| place(over)),
        "out": into.as_ref().map(|_| place(out)),
        "into": into.map(place),
    });
    Ok(spelled(&moment.to_string(), None))
}

/// A move as JavaScript has it.
pub(crate) fn record(played: Move) -> Value {
    json!({ "disk": played.disk(), "source": played.source(), "target": played.target() })
}
