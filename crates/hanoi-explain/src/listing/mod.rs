//! The three algorithms as programs in six languages, whose lines the lessons, the trace and the
//! diagnosis point to.
//!
//! Each language has a file here. Its section `program` holds one of the others as `$FUNCTION`. A
//! line that ends in a tag such as `@BaseCase` has that [`Line`] as its role, so no line number is
//! written down anywhere.

use std::path::Path;

use hanoi_core::{Method, Puzzle, Result, Rules, named};

use crate::{
    error::invalid,
    pegs::{letter, spelled},
    tower::Tower,
};

named! {
    /// A programming language for the listings.
    #[derive(Default)]
    Language, "language" {
        /// Python 3.
        #[default]
        Python = "python",
        /// C99.
        C = "c",
        /// Java 11. The file is `Hanoi.java`.
        Java = "java",
        /// C# 6.
        CSharp = "csharp",
        /// JavaScript, for Node or a browser's console.
        JavaScript = "javascript",
        /// Rust.
        Rust = "rust",
    }
}

struct Facts {
    title: &'static str,
    comment: &'static str,
    extensions: &'static [&'static str],
    source: &'static str,
}

impl Language {
    fn facts(self) -> Facts {
        let (title, comment, extensions, source): (_, _, &[_], _) = match self {
            Self::Python => ("Python", "#", &["py"], include_str!("python.txt")),
            Self::C => ("C", "//", &["c", "cc", "cpp"], include_str!("c.txt")),
            Self::Java => ("Java", "//", &["java", "jar"], include_str!("java.txt")),
            Self::CSharp => ("C#", "//", &["cs"], include_str!("csharp.txt")),
            Self::JavaScript => {
                ("JavaScript", "//", &["js", "mjs", "cjs", "ts"], include_str!("javascript.txt"))
            }
            Self::Rust => ("Rust", "//", &["rs"], include_str!("rust.txt")),
        };
        Facts { title, comment, extensions, source }
    }

    /// The language whose listings are nearest to a file with this name.
    #[doc(hidden)]
    pub fn of_file(name: &Path) -> Option<Self> {
        let extension = name.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|it| it.facts().extensions.contains(&extension.as_str()))
    }

    pub(crate) fn title(self) -> &'static str {
        self.facts().title
    }

    /// The lines of one section of its file.
    fn section(self, name: &str) -> impl Iterator<Item = &'static str> {
        let lines = self.facts().source.lines();
        let section = lines.skip_while(move |line| line.strip_prefix("== ") != Some(name));
        section.skip(1).take_while(|line| !line.starts_with("== "))
    }
}

named! {
    /// What a line of a listing does.
    Line, "role" {
        /// The head of the recursive function.
        Definition = "Definition",
        /// Its test for no disks.
        BaseCase = "BaseCase",
        /// The call before the move. The move and the second call follow it at once.
        FirstCall = "FirstCall",
        /// The line that prints a move.
        Move = "Move",
        /// The call after the move.
        SecondCall = "SecondCall",
        /// The first of the five lines that take the largest disk by way of the helper.
        Detour = "Detour",
        /// The call that starts it all.
        OutermostCall = "OutermostCall",
        /// The line of a loop that picks a direction.
        Parity = "Parity",
        /// The loop's move of the smallest disk.
        Smallest = "Smallest",
        /// Its forced move, from the peg ahead of the smallest disk.
        ForcedFromAhead = "ForcedFromAhead",
        /// The same from the peg behind.
        ForcedFromBehind = "ForcedFromBehind",
    }
}

/// The number, from 1, of the line that has each role in one listing. It is 0 if none has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LineNumbers([u32; Line::ALL.len()]);

impl LineNumbers {
    pub(crate) fn of(&self, role: Line) -> u32 {
        self.0[role as usize]
    }
}

/// A whole program, with marks for its pegs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Listing {
    pub(crate) language: Language,
    pub(crate) lines: Vec<String>,
    pub(crate) numbers: LineNumbers,
}

impl Listing {
    /// Only the recursive method takes restricted rules.
    pub(crate) fn new(method: Method, tower: Tower, rules: &Rules, language: Language) -> Self {
        let function = if rules.is_free() { method.name() } else { "restricted" };
        let arcs = rules.arcs().map(|(a, b)| format!("\"{}{}\"", letter(a), letter(b)));
        let [source, helper, target] = tower.roles().map(|peg| letter(peg).to_string());
        let values = [
            ("$N", tower.disks.to_string()),
            ("$SOURCE", source),
            ("$HELPER", helper),
            ("$TARGET", target),
            ("$ARCS", arcs.collect::<Vec<_>>().join(", ")),
        ];
        let mut listing = Self { language, lines: Vec::new(), numbers: LineNumbers::default() };
        for line in language.section("program") {
            match line.strip_suffix("$FUNCTION") {
                Some(indent) => {
                    language.section(function).for_each(|it| listing.push(indent, it, &values));
                }
                None => listing.push("", line, &values),
            }
        }
        listing
    }

    /// The listing for a puzzle, or why there is none.
    pub(crate) fn of(method: Method, puzzle: &Puzzle, language: Language) -> Result<Self> {
        let (tower, rules) = (Tower::of(puzzle, "a listing")?, puzzle.rules());
        if rules.pegs() != 3 || !rules.is_free() && method != Method::Recursive {
            return Err(invalid(format!("there is no {method} listing for these pegs and rules")));
        }
        Ok(Self::new(method, tower, rules, language))
    }

    fn push(&mut self, indent: &str, line: &str, values: &[(&str, String)]) {
        let (code, tag) = line.rsplit_once(" @").unzip();
        let line = format!("{indent}{}", code.unwrap_or(line)).trim_end().to_owned();
        self.lines.push(values.iter().fold(line, |line, (name, value)| line.replace(name, value)));
        if let Some(tag) = tag {
            let role: Line = tag.parse().expect("every tag names a role");
            self.numbers.0[role as usize] = self.lines.len() as u32;
        }
    }

    /// The line with this number, without its indent.
    pub(crate) fn line(&self, number: u32) -> &str {
        self.lines[number as usize - 1].trim()
    }

    pub(crate) fn text(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    /// Each line's number goes in a comment, so that the program still runs when it is copied.
    pub(crate) fn numbered(&self) -> String {
        let width = self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let comment = self.language.facts().comment;
        let line = |(number, line): (u32, &String)| match line.as_str() {
            "" => "\n".to_owned(),
            _ => format!("{line:width$}  {comment} {number}\n"),
        };
        (1..).zip(&self.lines).map(line).collect()
    }
}

/// The Python program that a lesson shows for a method. It prints the puzzle's solution.
///
/// # Errors
///
/// `InvalidInput` unless the puzzle moves a tower on three pegs. Only the recursive method takes
/// restricted rules.
pub fn listing(method: Method, puzzle: &Puzzle) -> Result<String> {
    listing_in(method, puzzle, Language::Python)
}

/// The same program in another language.
///
/// # Errors
///
/// As [`listing`].
pub fn listing_in(method: Method, puzzle: &Puzzle, language: Language) -> Result<String> {
    Ok(spelled(&Listing::of(method, puzzle, language)?.text(), None))
}
