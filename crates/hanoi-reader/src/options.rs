//! All that the reader is told.

use rustc_hash::FxHashMap;

use crate::{Notation, Pattern, label::Label};

/// The puzzle as plain data, and how to read its answers.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The number of pegs, at most 26.
    pub pegs: u8,
    /// The peg of each disk at the start, smallest disk first. Pegs count from 0.
    pub start: Vec<u8>,
    /// The peg that a text means by "source", if the start is one tower.
    pub source: Option<u8>,
    /// The peg that a text means by "target", if the goal is one tower.
    pub target: Option<u8>,
    /// The number of the first peg, 0 or 1. Without it, the moves have to show that.
    pub first_peg: Option<u8>,
    /// What the text calls the pegs and the disks.
    pub names: Names,
    /// How the moves are written.
    pub syntax: Syntax,
    /// Only an `<answer>` block that ends the text counts, and every move in it.
    pub final_block: bool,
    /// The text is a recorded game, and every move in it counts.
    pub is_game: bool,
    /// The pairs of source and target between which a move is refused, so that the disks stay
    /// where they are while the game goes on.
    pub refused: Vec<(u8, u8)>,
}

/// How the moves are written.
#[derive(Clone, Debug, Default)]
pub enum Syntax {
    /// In any form that the reader knows.
    #[default]
    Any,
    /// In this notation, with nothing else around.
    Strict(Notation),
    /// As the matches of this pattern.
    Pattern(Pattern),
}

impl Options {
    pub(crate) fn disks(&self) -> u32 {
        self.start.len() as u32
    }

    /// Whether all the moves are one list, with no drafts to tell apart.
    pub(crate) fn is_one_list(&self) -> bool {
        self.final_block || self.is_game
    }

    /// A larger number that stands by itself is not taken for a peg, even for a wrong one.
    pub(crate) fn highest_bare_peg(&self) -> u32 {
        self.pegs.max(9).into()
    }
}

/// The names that the caller gives the pegs and the disks.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// The names that are words, in lower case and longest first.
    words: Vec<(String, Label)>,
    /// The names that are numbers or letters. Only its place in a move shows whether such a label
    /// is a peg or a disk.
    pub(crate) pegs: Option<FxHashMap<Label, Label>>,
    pub(crate) disks: Option<FxHashMap<Label, Label>>,
}

impl Names {
    /// Takes the names of the pegs from the first on, and of the disks from the smallest.
    ///
    /// # Errors
    ///
    /// If a name is empty, or is given twice. Case is ignored.
    pub fn new(pegs: Option<&[String]>, disks: Option<&[String]>) -> Result<Self, String> {
        let mut names = Self::default();
        names.pegs = pegs.map(|it| names.add("peg", it, |at| Label::Peg(at as u8))).transpose()?;
        names.disks =
            disks.map(|it| names.add("disk", it, |at| Label::Disk(at + 1))).transpose()?;
        names.words.sort_by(|(one, _), (other, _)| (other.len(), one).cmp(&(one.len(), other)));
        match names.words.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(twice(&pair[0].0)),
            None => Ok(names),
        }
    }

    fn add(
        &mut self,
        thing: &str,
        names: &[String],
        meaning: fn(u32) -> Label,
    ) -> Result<FxHashMap<Label, Label>, String> {
        let mut plain = FxHashMap::default();
        for (name, meaning) in names.iter().zip((0..).map(meaning)) {
            let name = name.trim().to_lowercase();
            let label = match (name.as_bytes(), name.parse()) {
                ([], _) => return Err(format!("{thing} names: one is empty")),
                (_, Ok(number)) => Label::Number(number),
                ([letter @ b'a'..=b'z'], _) => Label::Letter(letter - b'a'),
                _ => {
                    self.words.push((name, meaning));
                    continue;
                }
            };
            if plain.insert(label, meaning).is_some() {
                return Err(twice(&name));
            }
        }
        Ok(plain)
    }

    pub(crate) fn has_pegs(&self) -> bool {
        self.pegs.is_some()
    }

    /// The name that stands at this place of the text as a whole word, and its length there.
    #[inline]
    pub(crate) fn at(&self, text: &str, at: usize) -> Option<(Label, usize)> {
        self.words.iter().find_map(|(name, label)| {
            let length = prefix_in_any_case(&text[at..], name)?;
            (!splits_a_word(text, at + length)).then_some((*label, length))
        })
    }
}

fn twice(name: &str) -> String {
    format!("the name {name:?} is given twice")
}

/// The length of `lower` at the start of the text, if it stands there in either case.
pub(crate) fn prefix_in_any_case(text: &str, lower: &str) -> Option<usize> {
    let (mut letters, mut rest) = (text.chars(), lower);
    while !rest.is_empty() {
        rest = letters.next()?.to_lowercase().try_fold(rest, |rest, it| rest.strip_prefix(it))?;
    }
    Some(text.len() - letters.as_str().len())
}

/// Whether this place is inside a word or a number. Scripts without case, such as Chinese, do not
/// mark where their words end.
pub(crate) fn splits_a_word(text: &str, at: usize) -> bool {
    let is_cased = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    text[..at].chars().next_back().zip(text[at..].chars().next()).is_some_and(|(before, after)| {
        is_cased(before) && is_cased(after) || before.is_numeric() && after.is_numeric()
    })
}
