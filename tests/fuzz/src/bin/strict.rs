//! Whatever a strict notation credits, the lenient reader credits too.

#![no_main]

use hanoi_core::{CheckOptions, Puzzle, Verdict, notation::Notation::*};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let puzzle = Puzzle::classic(1).unwrap();
    for notation in [Sentence, Arrow, Pairs, Csv, Json] {
        let strict = puzzle.check(text, &CheckOptions::new().strict(notation)).unwrap();
        // JSON may break its lines anywhere, and the lenient reader follows only the usual ways.
        if strict.verdict() == Verdict::Solved && notation != Json {
            assert_eq!(
                puzzle.check(text, &CheckOptions::new()).unwrap().verdict(),
                Verdict::Solved
            );
        }
    }
});
