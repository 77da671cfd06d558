//! A command with places for a student's file, a scratch folder and the number of disks.
//!
//! It is split into words before the places are filled, so nothing in a file's name has a meaning.

use std::{
    ffi::{OsStr, OsString},
    str::FromStr,
};

/// Only a shell gives these words a meaning.
const OPERATORS: [&str; 9] = ["|", "||", "&", "&&", ";", "<", ">", ">>", "2>&1"];

const WITH_A_SHELL: &str = r#"sh -c 'SCRIPT' sh {file}, with "$1" for the file in the script"#;

#[derive(Clone)]
pub(crate) struct Template(Vec<String>);

impl FromStr for Template {
    type Err = String;

    fn from_str(command: &str) -> Result<Self, String> {
        let words = shell_words::split(command).map_err(|error| error.to_string())?;
        let is_script =
            |word: &String| word.contains("{file}") && word.contains(char::is_whitespace);
        let is_after_dash_c = |pair: &[String]| {
            pair[0] == "-c" && pair[1].contains("{file}") && words[0].ends_with("sh")
        };
        if words.is_empty() {
            Err("it is empty".to_owned())
        } else if let Some(operator) = words.iter().find(|word| OPERATORS.contains(&word.as_str()))
        {
            Err(format!("no shell runs it, so {operator} means nothing; write {WITH_A_SHELL}"))
        } else if words.iter().any(is_script) || words.windows(2).any(is_after_dash_c) {
            Err(format!("a file's name would become a part of the script; write {WITH_A_SHELL}"))
        } else {
            Ok(Self(words))
        }
    }
}

impl Template {
    pub(crate) fn has(&self, place: &str) -> bool {
        self.0.iter().any(|word| word.contains(place))
    }

    /// Whether the program to run is the student's own, and not a tool such as `python3`.
    pub(crate) fn runs_what_is_given(&self) -> bool {
        self.0[0].contains('{')
    }

    /// What is put in is not searched for places again.
    pub(crate) fn filled(&self, values: &[(&str, &OsStr)]) -> Vec<OsString> {
        let fill = |word: &String| {
            let (mut filled, mut rest) = (OsString::new(), word.as_str());
            while let Some(letter) = rest.chars().next() {
                let (place, value) =
                    values.iter().copied().find(|it| rest.starts_with(it.0)).unwrap_or_else(|| {
                        let same = &rest[..letter.len_utf8()];
                        (same, same.as_ref())
                    });
                filled.push(value);
                rest = &rest[place.len()..];
            }
            filled
        };
        self.0.iter().map(fill).collect()
    }
}
