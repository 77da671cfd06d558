//! Whatever is public is kept for ever, so each change to it must show in a review.
//! `HANOI_BLESS=1 cargo test -p hanoi-api` rewrites the snapshots.
//!
//! The outline is read from the source, since rustdoc's JSON needs a nightly compiler. It shows
//! an item that a macro makes as the call and the macro's rules, and leaves out auto traits.

mod outline;
mod source;

use std::{env, fs, path::Path};

use outline::outline;
use source::Source;

fn compare(name: &str) {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let current = outline(&Source::read(&here.join("..").join(name).join("src")));
    let path = here.join("snapshots").join(name).with_extension("txt");
    if env::var("HANOI_BLESS").as_deref() == Ok("1") {
        fs::write(&path, &current).unwrap();
    }
    let saved = fs::read_to_string(&path).unwrap();
    let only_in = |one: &str, other: &str| -> String {
        let missing = one.lines().filter(|line| !other.lines().any(|kept| kept == *line));
        missing.flat_map(|line| [line, "\n"]).collect()
    };
    assert!(
        saved.lines().eq(current.lines()),
        "the API of {name} changed; HANOI_BLESS=1 accepts that\nremoved:\n{}added:\n{}",
        only_in(&saved, &current),
        only_in(&current, &saved),
    );
}

#[test]
fn hanoi_core_matches_its_snapshot() {
    compare("hanoi-core");
}

#[test]
fn hanoi_explain_matches_its_snapshot() {
    compare("hanoi-explain");
}

#[test]
fn the_outline_has_what_is_public_and_nothing_else() {
    let source = Source::parse(
        "mod inner {
            /// Documented.
            #[derive(Clone)]
            pub struct Shown { pub open: u8, closed: u8 }
            pub struct Unexported;
            pub(crate) trait Private {}
            impl Private for Shown {}
            impl Unexported { pub fn unreachable() {} }
        }
        mod elsewhere {
            use crate::Shown;
            impl Shown { pub fn method(mut self) -> u8 { 1 } pub(crate) fn internal() {} }
            impl From<Shown> for u8 { fn from(it: Shown) -> u8 { 2 } }
        }
        mod namesake {
            struct Shown;
            impl Shown { pub fn of_the_namesake() {} }
        }
        pub mod nested { #[non_exhaustive] pub enum Kind { One } fn hidden() {} }
        pub use inner::Shown;",
    );
    let expected = "\
// crate::Shown
#[derive(Clone)]
pub struct Shown {
    pub open: u8,
    _private: (),
}
impl From<Shown> for u8;
impl Shown {
    pub fn method(self) -> u8;
}

// crate::nested::Kind
#[non_exhaustive]
pub enum Kind {
    One,
}
";
    assert_eq!(outline(&source), expected);
}
