//! A position that is read reads back from its word and from its stacks.

#![no_main]

use hanoi_core::Puzzle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for builder in [Puzzle::builder(), Puzzle::builder().pegs(12), Puzzle::builder().disks(3)] {
        let Ok(puzzle) = builder.start(text).build() else { continue };
        for written in [puzzle.start().to_string(), format!("{:?}", puzzle.start().stacks())] {
            assert_eq!(puzzle.parse_position(&written, None).as_ref(), Ok(puzzle.start()));
        }
    }
});
