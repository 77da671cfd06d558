//! Small helpers that the command and the bindings share with this crate.

use std::fmt::Display;

/// Sets an option of a builder, if it has a value.
pub trait Given: Sized {
    #[must_use]
    fn given<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Given for Builder {}

/// `1 disk`, `3 disks`.
pub fn counted(amount: impl Display, noun: &str) -> String {
    match amount.to_string().as_str() {
        "1" => format!("1 {noun}"),
        amount => format!("{amount} {noun}s"),
    }
}

/// Escapes whatever could drive a terminal.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '"' | '\'' | '\\' | '\t' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    text.chars().map(shown).collect()
}
