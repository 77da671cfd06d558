//! `NaN` and `Infinity`, which Python writes into JSON although JSON has no such numbers.

use std::borrow::Cow;

use memchr::memmem;
use serde_json::value::RawValue;

/// `-Infinity` comes before the word that it holds.
pub(super) const WORDS: [&str; 3] = ["NaN", "-Infinity", "Infinity"];

/// JSON with each of those words, wherever it stands, overwritten by a list of the same length.
/// The mask is what gets parsed, and each value is then taken from the same place in the original.
pub(super) struct Masked<'a> {
    original: &'a str,
    mask: Cow<'a, str>,
}

impl<'a> Masked<'a> {
    pub(super) fn new(original: &'a str) -> Self {
        let mut mask = Cow::Borrowed(original);
        for word in WORDS {
            let list = format!("[{}]", " ".repeat(word.len() - 2));
            for at in memmem::find_iter(original.as_bytes(), word) {
                if mask[at..].starts_with(word) {
                    mask.to_mut().replace_range(at..at + word.len(), &list);
                }
            }
        }
        Self { original, mask }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.mask
    }

    /// How a value that was parsed from the mask is written in the original.
    pub(super) fn original(&self, value: &RawValue) -> &'a str {
        let at = value.get().as_ptr().addr() - self.mask.as_ptr().addr();
        &self.original[at..at + value.get().len()]
    }
}
