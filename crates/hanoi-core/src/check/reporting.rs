//! Makes the report on the moves that have been played.

use hanoi_reader::{Answer, ErrorKind, Text};

use super::{
    Fault, Note, Report, Verdict,
    context::{Context, Distance},
    detour::Detour,
    replay::Replay,
};
use crate::{Count, FaultKind, Position, Puzzle, Result};

/// The report on an answer whose moves have been played, `streamed` of them as they came. The first
/// fault counts, so an illegal move outranks an unreadable line after it.
pub(super) fn text(
    context: &Context,
    mut replay: Replay,
    answer: Answer,
    text: &Text,
    streamed: u64,
) -> Report {
    let count = answer.count as u64 + streamed;
    let error = answer.error.or(answer.error_unless_over.filter(|_| !replay.board.is_at_goal()));
    let mut report = match error.filter(|_| replay.fault.is_none()) {
        Some(error) => {
            let message = error.to_string();
            let place = error.span.and_then(|span| text.place(span));
            match fault_kind(error.kind) {
                _ if error.kind == ErrorKind::NoMoves && replay.board.is_at_goal() => {
                    game(context, replay, 0)
                }
                kind @ (FaultKind::WrongDisk | FaultKind::NotOneMove) => {
                    replay.stop(kind, message, place);
                    game(context, replay, count)
                }
                kind => unreadable(context, Fault::new(kind, None, message, place)),
            }
        }
        // Whatever the moves before the gap achieve, those after it undo or repeat.
        None if answer.is_resumed && replay.fault.is_none() => {
            measure(context, replay, Verdict::Incomplete, count)
        }
        None => game(context, replay, count),
    };
    report.relabelling = answer.relabelling.filter(|_| report.verdict != Verdict::Unreadable);
    let notes = [
        (Note::Truncated, answer.is_truncated),
        (Note::Elided, answer.is_elided),
        (Note::Relabelled, report.relabelling.is_some()),
        (Note::Merged, answer.is_merged),
        (Note::FromThinking, answer.in_thinking),
    ];
    report.notes.extend(notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)));
    report.notes.sort();
    report.lines = answer.span.and_then(|it| text.line(it.start).zip(text.line(it.end)));
    report
}

fn fault_kind(kind: ErrorKind) -> FaultKind {
    match kind {
        ErrorKind::NoMoves | ErrorKind::NoBlock => FaultKind::NoMoves,
        ErrorKind::Ambiguous => FaultKind::Ambiguous,
        ErrorKind::Syntax => FaultKind::Syntax,
        ErrorKind::WrongDisk => FaultKind::WrongDisk,
        ErrorKind::NotOneMove => FaultKind::NotOneMove,
    }
}

pub(super) fn game(context: &Context, replay: Replay, moves: u64) -> Report {
    if moves == 0 && !replay.board.is_at_goal() {
        let message = "no moves were found".to_owned();
        return unreadable(context, Fault::new(FaultKind::NoMoves, None, message, None));
    }
    let verdict = match (&replay.fault, replay.board.is_at_goal()) {
        (Some(_), _) => Verdict::Illegal,
        (None, true) => Verdict::Solved,
        (None, false) => Verdict::Incomplete,
    };
    measure(context, replay, verdict, moves)
}

/// The report, unless its check was cancelled or had to prove more.
pub(super) fn conclude(context: &Context, report: Report) -> Result<Report> {
    context.conclude(report.notes.contains(&Note::Unproven)).map(|()| report)
}

fn unreadable(context: &Context, fault: Fault) -> Report {
    let mut replay = Replay::new(context, None);
    replay.fault = Some(fault);
    measure(context, replay, Verdict::Unreadable, 0)
}

fn measure(context: &Context, mut replay: Replay, verdict: Verdict, moves: u64) -> Report {
    let position = replay.board.position(&context.puzzle);
    // Near the goal this is the easier search, so it goes before one that may use up the time.
    let remaining = context.distance(&position, replay.legal_moves);
    let shortest = context.shortest();
    let played = Count::from(replay.legal_moves);
    let is_on_shortest_path = matches!((&shortest, &remaining), (Distance::Exact(all), Distance::Exact(left)) if *all == left + &played);
    if is_on_shortest_path {
        // This clears every move, even those of a batch whose own query could not finish.
        replay.detour = Detour::new(&position);
    }
    replay.detour.settle(context, Some(&remaining));

    let unproven = matches!(replay.detour, Detour::Unproven)
        || [&shortest, &remaining]
            .into_iter()
            .chain(&replay.distances)
            .any(|distance| *distance == Distance::Unproven);
    let goal_peg =
        context.puzzle.goal().peg_of(1).filter(|_| is_tower_elsewhere(&context.puzzle, &position));
    let notes = [
        (Note::WrongPeg, goal_peg.is_some()),
        (Note::PassedGoal, replay.passed_goal),
        (Note::Unproven, unproven),
        (Note::Unreachable, remaining == Distance::Unreachable),
    ];
    Report {
        verdict,
        moves,
        legal_moves: replay.legal_moves,
        refused: replay.refused,
        position,
        optimal: match verdict {
            Verdict::Solved => (shortest != Distance::Unproven).then_some(is_on_shortest_path),
            _ => Some(false),
        },
        shortest: shortest.exact(),
        remaining: remaining.exact(),
        first_detour: match replay.detour {
            Detour::At(number) => Some(number),
            _ => None,
        },
        error: replay.fault,
        lines: None,
        relabelling: None,
        goal_peg,
        notes: notes.into_iter().filter_map(|(note, applies)| applies.then_some(note)).collect(),
        distances: context
            .options
            .distances
            .then(|| replay.distances.into_iter().map(Distance::exact).collect()),
    }
}

fn is_tower_elsewhere(puzzle: &Puzzle, position: &Position) -> bool {
    puzzle.goal().tower_peg().and(position.tower_peg()).is_some()
        && position != puzzle.goal()
        && position != puzzle.start()
}
