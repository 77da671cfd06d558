//! Any bytes give a report that adds up, and the same one in pieces, when a list is streamed.

#![no_main]

use hanoi_core::{CheckOptions, Puzzle, Report, Search, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [mode, amount, text @ ..] = bytes else { return };
    let puzzle = Puzzle::builder().disks(2 + u32::from(mode & 1)).pegs(3 + (mode >> 1 & 1));
    let puzzle = puzzle.build().unwrap();
    let options = CheckOptions::new().search(Search::new().max_memory(0));
    let (options, text) = match mode >> 2 {
        0 => (options.final_block(true), text.to_vec()),
        1 if puzzle.pegs() == 3 => (options.peg_names(["é", "b b", "2"]), text.to_vec()),
        // These two are long enough to be streamed.
        2 => (options, [&b"A -> B\nB -> A\n".repeat(80), text].concat()),
        3 => (options, text.repeat(8)),
        4 => (options.pattern("{disk}{}: {source} > {target}"), text.to_vec()),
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
