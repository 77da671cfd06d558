//! Any bytes give a report that adds up, and the same one in pieces and on a line that is cut.

#![no_main]

use hanoi_core::{CheckOptions, Puzzle, Report, Search, Verdict};

/// The reader cuts a long line about here.
const CUT: usize = 12 << 10;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [mode, amount, text @ ..] = bytes else { return };
    let puzzle = Puzzle::builder().disks(2 + u32::from(mode & 1)).pegs(3 + (mode >> 1 & 1));
    let puzzle = puzzle.build().unwrap();
    let options = CheckOptions::new().search(Search::new().max_memory(0));
    let (options, text) = match mode >> 2 {
        0 => (options.final_block(true), text.to_vec()),
        1 if puzzle.pegs() == 3 => (options.peg_names(["é", "b b", "2"]), text.to_vec()),
        2 => {
            (options, [&b" ".repeat(CUT - usize::from(*amount)), text, &b" ".repeat(5000)].concat())
        }
        // Long enough for the fast path.
        3 => (options, text.repeat(8)),
        _ => (options, text.to_vec()),
    };
    let whole = puzzle.check(&text, &options).unwrap();
    assert_eq!(whole.legal_moves() < whole.moves(), whole.verdict() == Verdict::Illegal);
    assert_eq!(Report::from_json(&whole.to_json(), puzzle.pegs()).unwrap(), whole);

    let mut checker = puzzle.checker(&options);
    for piece in text.chunks(1 + usize::from(amount % 7) + text.len() / 1000) {
        checker.feed(piece).unwrap();
    }
    assert_eq!(checker.clone().report().unwrap(), whole);

    for attempt in puzzle.attempts(&text, &options).unwrap() {
        assert!(text.get(attempt.span()).is_some());
        assert_eq!(attempt.moves().len() as u64, attempt.report().legal_moves());
    }
});
