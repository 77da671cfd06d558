//! Any bytes give a report that adds up, and the same one in pieces.

#![no_main]

use hanoi_core::{CheckOptions, Puzzle, Report, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (puzzle, options) = (Puzzle::classic(3).unwrap(), CheckOptions::new());
    // A last byte of 255 pads the text, so that a long line is cut somewhere inside it.
    let text = match bytes {
        [text @ .., padding, 255] => [&b"x".repeat(4096 - usize::from(*padding)), text].concat(),
        _ => bytes.to_vec(),
    };
    let whole = puzzle.check(&text, &options).unwrap();
    assert_eq!(whole.legal_moves() < whole.moves(), whole.verdict() == Verdict::Illegal);
    assert_eq!(Report::from_json(&whole.to_json(), 3).unwrap(), whole);

    let mut checker = puzzle.checker(&options);
    text.chunks(1 + bytes.len() % 7).for_each(|piece| checker.feed(piece).unwrap());
    assert_eq!(checker.report().unwrap(), whole);
});
