//! The names that the caller gives the pegs and disks.

use rustc_hash::FxHashMap;

use super::CheckOptions;
use crate::{Error, Puzzle, Result, answer::Label, model::error::quoted};

#[derive(Default)]
pub(super) struct Declared {
    /// Names that are words, for the reader to look for: in lower case, and longest first.
    pub(super) words: Vec<(String, Label)>,
    /// What the others mean. They are read as any number or letter is, since only its place in a
    /// move shows whether one is a peg or a disk.
    pub(super) plain: FxHashMap<Label, Label>,
}

impl Declared {
    pub(super) fn new(puzzle: &Puzzle, options: &CheckOptions) -> Result<Self> {
        let mut declared = Self::default();
        declared.add("peg", options.peg_names.as_deref(), puzzle.pegs().into(), Label::Peg)?;
        let disk = |index| Label::KnownDisk(index + 1);
        declared.add("disk", options.disk_names.as_deref(), puzzle.disks(), disk)?;
        declared
            .words
            .sort_by(|(one, _), (other, _)| other.len().cmp(&one.len()).then(one.cmp(other)));
        match declared.words.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(twice(&pair[0].0)),
            None => Ok(declared),
        }
    }

    fn add(
        &mut self,
        thing: &str,
        names: Option<&[String]>,
        wanted: u32,
        meaning: fn(u32) -> Label,
    ) -> Result<()> {
        let Some(names) = names else { return Ok(()) };
        if names.len() != wanted as usize {
            let given = names.len();
            return Err(Error::invalid(format!(
                "{thing} names: {given} given, but the puzzle needs {wanted}"
            )));
        }
        for (name, meaning) in names.iter().zip((0..).map(meaning)) {
            let name = name.trim().to_lowercase();
            let label = match (name.as_bytes(), name.parse()) {
                ([], _) => return Err(Error::invalid(format!("{thing} names: one is empty"))),
                (_, Ok(number)) => Label::Number(number),
                ([letter @ b'a'..=b'z'], _) => Label::Letter((letter - b'a').into()),
                _ => {
                    self.words.push((name, meaning));
                    continue;
                }
            };
            let label = if meaning.is_disk() { label.as_disk() } else { label };
            if self.plain.insert(label, meaning).is_some() {
                return Err(twice(&name));
            }
        }
        Ok(())
    }
}

fn twice(name: &str) -> Error {
    Error::invalid(format!("the name {} is given twice", quoted(name)))
}
