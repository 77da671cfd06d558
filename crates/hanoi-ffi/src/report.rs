//! What checking an answer found.

use std::mem::MaybeUninit;

use hanoi_core::{Count, Fault, Report};
use libc::c_char;

use crate::{
    pointers::{Buffer, Put},
    position::hanoi_position,
    status::{Failure, Outcome, guard, hanoi_status, narrow, present},
    verdicts::{hanoi_fault_kind, hanoi_note, hanoi_verdict},
};

/// What checking an answer found. It never changes. A field that is null in its JSON form gives
/// HANOI_NO_VALUE.
pub struct hanoi_report(pub(crate) Report);

impl hanoi_report {
    fn fault(&self) -> Outcome<&Fault> {
        present(self.0.error(), "the answer is readable, and every move in it is legal")
    }

    fn distance_at(&self, index: u64) -> Outcome<&Count> {
        let all = present(self.0.distances(), "the check options did not ask for distances")?;
        let found = usize::try_from(index).ok().and_then(|index| all.get(index));
        let found = found.ok_or_else(|| {
            let message = format!("{index} is past the end: there are {} legal moves", all.len());
            Failure::new(hanoi_status::HANOI_OUT_OF_RANGE, message)
        })?;
        known(found.as_ref())
    }
}

fn known(distance: Option<&Count>) -> Outcome<&Count> {
    present(distance, "the distance is not proven, or there is no way to the goal")
}

/// How the answer did.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_verdict(
    report: Option<&hanoi_report>,
    verdict: Option<&mut MaybeUninit<hanoi_verdict>>,
) -> hanoi_status {
    guard(|| required!(verdict).put(required!(report).0.verdict().into()))
}

/// How many moves were read; 0 for an unreadable answer.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_moves(
    report: Option<&hanoi_report>,
    moves: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(moves).put(required!(report).0.moves()))
}

/// How many moves come before the first illegal one.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_legal_moves(
    report: Option<&hanoi_report>,
    legal_moves: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(legal_moves).put(required!(report).0.legal_moves()))
}

/// The position after the legal moves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_position(
    report: Option<&hanoi_report>,
    position: Option<&mut MaybeUninit<Box<hanoi_position>>>,
) -> hanoi_status {
    guard(|| {
        required!(position).put(Box::new(hanoi_position(required!(report).0.position().clone())))
    })
}

/// The distance from the start to the goal, where it is proven and there is a way.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_shortest(
    report: Option<&hanoi_report>,
    shortest: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(shortest).put(narrow(known(required!(report).0.shortest())?)?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_shortest_decimal(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(known(required!(report).0.shortest())?)
    })
}

/// The distance from the report's position to the goal, where it is proven and there is a way.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_remaining(
    report: Option<&hanoi_report>,
    remaining: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(remaining).put(narrow(known(required!(report).0.remaining())?)?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_remaining_decimal(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(known(required!(report).0.remaining())?)
    })
}

/// The distance to the goal after the legal move at `index`, from 0, if the options asked for it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_distances(
    report: Option<&hanoi_report>,
    index: u64,
    distance: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| required!(distance).put(narrow(required!(report).distance_at(index)?)?))
}

/// The same, at any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_distances_decimal(
    report: Option<&hanoi_report>,
    index: u64,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(report).distance_at(index)?)
    })
}

/// Whether the answer solves the puzzle in the fewest moves, where that is known.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_optimal(
    report: Option<&hanoi_report>,
    optimal: Option<&mut MaybeUninit<bool>>,
) -> hanoi_status {
    guard(|| {
        let why_not = "the fewest moves are not proven";
        required!(optimal).put(present(required!(report).0.optimal(), why_not)?)
    })
}

/// The number, from 1, of the first legal move that does not shorten the distance, if any.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_first_detour(
    report: Option<&hanoi_report>,
    first_detour: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| {
        let why_not = "no move is known to be a detour";
        required!(first_detour).put(present(required!(report).0.first_detour(), why_not)?)
    })
}

/// Why the answer is illegal or unreadable, if it is.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_error_kind(
    report: Option<&hanoi_report>,
    kind: Option<&mut MaybeUninit<hanoi_fault_kind>>,
) -> hanoi_status {
    guard(|| required!(kind).put(required!(report).fault()?.kind().into()))
}

/// The number, from 1, of the move at fault, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_error_move(
    report: Option<&hanoi_report>,
    number: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| {
        let why_not = "the fault is not in one move";
        required!(number).put(present(required!(report).fault()?.move_number(), why_not)?)
    })
}

/// The line, from 1, of the text at fault, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_error_line(
    report: Option<&hanoi_report>,
    line: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| {
        let why_not = "the fault is not on a line of text";
        required!(line).put(present(required!(report).fault()?.line(), why_not)?)
    })
}

/// What is wrong, for a person, if anything is. The wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_error_message(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(report).fault()?.message())
    })
}

/// Every hanoi_note that applies, joined by `|`.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_notes(
    report: Option<&hanoi_report>,
    notes: Option<&mut MaybeUninit<u32>>,
) -> hanoi_status {
    guard(|| {
        let bits = required!(report).0.notes().iter().map(|&note| hanoi_note::from(note) as u32);
        required!(notes).put(bits.fold(0, |all, bit| all | bit))
    })
}

/// The first and last line, from 1, of the text that was taken as the answer, if any was.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_lines(
    report: Option<&hanoi_report>,
    first: Option<&mut MaybeUninit<u64>>,
    last: Option<&mut MaybeUninit<u64>>,
) -> hanoi_status {
    guard(|| {
        let (report, first, last) = (required!(report), required!(first), required!(last));
        let lines = present(report.0.lines(), "no text was taken as the answer")?;
        first.put(lines.0).and(last.put(lines.1))
    })
}

/// With HANOI_NOTE_RELABELLED: what the answer's names were taken to mean, for a person. The
/// wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_relabelling(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(present(required!(report).0.relabelling(), "no names were inferred")?)
    })
}

/// The report in one line, for a person. The wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_to_string(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(&required!(report).0)
    })
}

/// The report as one JSON object, as `hanoi check --json` prints it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_report_to_json(
    report: Option<&hanoi_report>,
    buffer: *mut c_char,
    capacity: usize,
    length: Option<&mut MaybeUninit<usize>>,
) -> hanoi_status {
    guard(|| {
        let buffer = unsafe { Buffer::new(buffer, capacity, length) }?;
        buffer.put_text(required!(report).0.to_json())
    })
}

/// Frees a report.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_report_free(report: Option<Box<hanoi_report>>) {
    drop(report);
}
