//! libhanoi: glue between C and `hanoi-core`.
//!
//! The doc comments here become `include/hanoi.h`, so they speak C. A pointer to one value is an
//! `Option` of a reference or a box, which has the same layout and cannot be used unchecked.

#![expect(non_camel_case_types, reason = "types have their C names")]
#![allow(unreachable_pub, reason = "cbindgen lists only what is `pub`")]

#[macro_use]
mod pointers;

// The header lists the calls in the order of these modules.
mod status;

mod constants;

mod builder;
mod puzzle;

mod position;
mod single_move;
mod solution;
mod streams;

mod search;

mod game;

mod check;
mod report;
mod verdicts;

mod generate;

// What the header promises about threads.
const _: () = {
    use hanoi_core::*;
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<(PuzzleBuilder, Puzzle, Position, Solution, Moves, notation::Text)>();
    crosses_threads::<(Game, Search, CheckOptions, Checker, Report, Generator, Generated)>();
};

/// The version of the library that is linked, such as "1.2.3". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn hanoi_version() -> *const libc::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
