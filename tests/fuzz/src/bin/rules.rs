//! Rules that are read read back from how they display.

#![no_main]

use hanoi_core::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for pegs in [3, 4, 26] {
        if let Ok(rules) = Rules::parse(text, pegs) {
            assert_eq!(Rules::parse(&rules.to_string(), pegs), Ok(rules));
        }
    }
});
