//! Checking an answer, whole or a piece at a time.

use std::mem::{MaybeUninit, take};

use hanoi_core::{CheckOptions, Checker, Move};
use libc::{c_char, c_int};

use crate::{
    constants,
    pointers::{Put, array, string, strings},
    puzzle::hanoi_puzzle,
    report::hanoi_report,
    search::hanoi_search,
    single_move::hanoi_move,
    status::{Outcome, guard, hanoi_status},
};

/// Options for checking an answer.
pub struct hanoi_check_options(CheckOptions);

/// Checks one answer a piece at a time. A plain list of moves takes constant memory. It takes
/// either text or moves, not both. After HANOI_LIMIT or HANOI_CANCELLED, it fails in the same way.
pub struct hanoi_checker(Checker);

impl hanoi_check_options {
    fn set(&mut self, change: impl FnOnce(CheckOptions) -> CheckOptions) -> Outcome {
        self.0 = change(take(&mut self.0));
        Ok(())
    }
}

fn or_default(options: Option<&hanoi_check_options>) -> CheckOptions {
    options.map(|options| options.0.clone()).unwrap_or_default()
}

/// The default options: any notation, with the numbering of pegs told by the moves themselves.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_new(
    options: Option<&mut MaybeUninit<Box<hanoi_check_options>>>,
) -> hanoi_status {
    guard(|| required!(options).put(Box::new(hanoi_check_options(CheckOptions::new()))))
}

/// Says that numbered pegs count from HANOI_FIRST_PEG_ZERO or _ONE. Otherwise the first moves of a
/// text tell the numbering, and moves that are not text count from 0.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_first_peg(
    options: Option<&mut hanoi_check_options>,
    first_peg: c_int,
) -> hanoi_status {
    guard(|| {
        let first_peg = constants::stated_first_peg(first_peg)?;
        required!(options).set(|it| it.first_peg(first_peg))
    })
}

/// Takes text only in `notation`, a hanoi_notation, with nothing around it but white space.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_strict(
    options: Option<&mut hanoi_check_options>,
    notation: c_int,
) -> hanoi_status {
    guard(|| {
        let notation = constants::notation(notation)?;
        required!(options).set(|it| it.strict(notation))
    })
}

/// Takes a copy of `pattern`, which says how a move is written, as in "Ring {disk}: {source} >
/// {target}". Every match in the answer is then a move, and nothing else is. "{}" matches any text
/// within a line. Checking is HANOI_INVALID_INPUT unless it has {target} and one of the other two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_check_options_pattern(
    options: Option<&mut hanoi_check_options>,
    pattern: *const c_char,
) -> hanoi_status {
    guard(|| {
        let pattern = unsafe { string(pattern, "pattern") }?;
        required!(options).set(|it| it.pattern(pattern))
    })
}

/// Takes a copy of the `count` names that the answer has for the pegs, from A on. Nothing else is
/// then taken for a peg. Checking is HANOI_INVALID_INPUT unless each peg has a name of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_check_options_peg_names(
    options: Option<&mut hanoi_check_options>,
    names: *const *const c_char,
    count: usize,
) -> hanoi_status {
    guard(|| {
        let names = unsafe { strings(names, count, "names") }?;
        required!(options).set(|it| it.peg_names(names))
    })
}

/// The same for the disks, smallest first. "3", "2", "1" makes disk 1 the largest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_check_options_disk_names(
    options: Option<&mut hanoi_check_options>,
    names: *const *const c_char,
    count: usize,
) -> hanoi_status {
    guard(|| {
        let names = unsafe { strings(names, count, "names") }?;
        required!(options).set(|it| it.disk_names(names))
    })
}

/// Sets whether only an `<answer>` block that ends the text counts, and every move in it.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_final(
    options: Option<&mut hanoi_check_options>,
    final_block: bool,
) -> hanoi_status {
    guard(|| required!(options).set(|it| it.final_block(final_block)))
}

/// Sets whether to keep the distance after each move, for hanoi_report_distances, at the cost of
/// a distance query and some memory for each.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_distances(
    options: Option<&mut hanoi_check_options>,
    distances: bool,
) -> hanoi_status {
    guard(|| required!(options).set(|it| it.distances(distances)))
}

/// Takes a copy of `search`, for distances that need one. If it is exact, a distance that cannot
/// be proven is HANOI_LIMIT; otherwise it is left out, with HANOI_NOTE_UNPROVEN.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_search(
    options: Option<&mut hanoi_check_options>,
    search: Option<&hanoi_search>,
) -> hanoi_status {
    guard(|| {
        let search = crate::search::or_default(search).into_owned();
        required!(options).set(|it| it.search(search))
    })
}

/// Frees check options.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_check_options_free(options: Option<Box<hanoi_check_options>>) {
    drop(options);
}

/// Finds the answer in `size` bytes of text, reads its moves and plays them. The text is UTF-8, or
/// UTF-16 with a byte order mark. A wrong answer is a report, and HANOI_OK. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_puzzle_check(
    puzzle: Option<&hanoi_puzzle>,
    text: *const c_char,
    size: usize,
    options: Option<&hanoi_check_options>,
    report: Option<&mut MaybeUninit<Box<hanoi_report>>>,
) -> hanoi_status {
    guard(|| {
        let text = unsafe { array(text.cast::<u8>(), size, "text") }?;
        let (puzzle, report) = (required!(puzzle), required!(report));
        report.put(Box::new(hanoi_report(puzzle.0.check(text, &or_default(options))?)))
    })
}

/// A checker that has been fed nothing. `options` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_puzzle_checker(
    puzzle: Option<&hanoi_puzzle>,
    options: Option<&hanoi_check_options>,
    checker: Option<&mut MaybeUninit<Box<hanoi_checker>>>,
) -> hanoi_status {
    guard(|| {
        let (puzzle, checker) = (required!(puzzle), required!(checker));
        checker.put(Box::new(hanoi_checker(puzzle.0.checker(&or_default(options)))))
    })
}

/// Takes the next `size` bytes of text. Pieces may be split anywhere, even inside a character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_checker_feed(
    checker: Option<&mut hanoi_checker>,
    text: *const c_char,
    size: usize,
) -> hanoi_status {
    guard(|| Ok(required!(checker).0.feed(unsafe { array(text.cast::<u8>(), size, "text") }?)?))
}

/// Takes the next `count` moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_checker_feed_moves(
    checker: Option<&mut hanoi_checker>,
    moves: *const hanoi_move,
    count: usize,
) -> hanoi_status {
    guard(|| {
        let moves = unsafe { array(moves.cast::<Move>(), count, "moves") }?;
        Ok(required!(checker).0.feed_moves(moves)?)
    })
}

/// Takes the next `count` moves without their disks: 2 * `count` pegs, each source followed by its
/// target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hanoi_checker_feed_pairs(
    checker: Option<&mut hanoi_checker>,
    pegs: *const u8,
    count: usize,
) -> hanoi_status {
    guard(|| {
        let pairs = unsafe { array(pegs.cast::<[u8; 2]>(), count, "pegs") }?;
        let checker = required!(checker);
        // A tuple has no fixed layout, so the pairs are copied, a few at a time.
        for chunk in pairs.chunks(4096) {
            checker.0.feed_pairs(&Vec::from_iter(chunk.iter().map(|&pair| pair.into())))?;
        }
        Ok(())
    })
}

/// The report on the answer as it stands. More may be fed afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_checker_report(
    checker: Option<&hanoi_checker>,
    report: Option<&mut MaybeUninit<Box<hanoi_report>>>,
) -> hanoi_status {
    guard(|| required!(report).put(Box::new(hanoi_report(required!(checker).0.report()?))))
}

/// Frees a checker.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_checker_free(checker: Option<Box<hanoi_checker>>) {
    drop(checker);
}
