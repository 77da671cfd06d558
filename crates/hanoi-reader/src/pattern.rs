//! A move's form as the user states it, so that nothing has to be inferred.

use std::{ops::Range, str::FromStr};

use crate::{
    context::Context,
    item::{Slot, Span, Written},
    label::{Family, Label},
    options::{prefix_in_any_case, splits_a_word},
    token::{self, Kind},
    vocabulary,
};

/// A pattern has no more parts than this, which bounds the work for each byte of a text.
const MOST_PARTS: usize = 64;

const HOLES: [&str; 3] = ["{disk}", "{source}", "{target}"];

/// The form of a move, such as `Ring {disk}: {source} > {target}`.
///
/// `{disk}`, `{source}` and `{target}` each match a label, and `{}` any text within the line. The
/// rest is literal, in either case, with any run of spaces for a space. A match does not begin or
/// end inside a word or a number.
#[derive(Clone, Debug)]
pub struct Pattern(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    /// In lower case.
    Literal(String),
    Spaces,
    Any,
    /// An index of [`HOLES`].
    Hole(usize),
}

impl FromStr for Pattern {
    type Err = String;

    /// # Errors
    ///
    /// If it lacks `{target}` or both of the other two, has one twice, or has an unknown one.
    fn from_str(text: &str) -> Result<Self, String> {
        let (mut parts, mut rest) = (Vec::new(), text.trim());
        while let Some(first) = rest.chars().next() {
            let name =
                rest.strip_prefix('{').and_then(|it| it.split_once('}')).map(|(name, _)| name);
            let name = name.filter(|it| it.bytes().all(|it| it.is_ascii_alphabetic()));
            let length = name.map_or(first.len_utf8(), |name| name.len() + 2);
            let part = &rest[..length];
            let hole = HOLES.iter().position(|&hole| hole == part);
            let is_repeated = hole.is_some_and(|hole| parts.contains(&Part::Hole(hole)));
            match (hole, parts.last_mut()) {
                _ if is_repeated => return Err(format!("the pattern has {part} twice")),
                (Some(hole), _) => parts.push(Part::Hole(hole)),
                _ if part == "{}" => parts.push(Part::Any),
                _ if name.is_some() => {
                    return Err(format!(
                        "the pattern has {}, but may have only {{disk}}, {{source}}, {{target}} and {{}}",
                        crate::quoted(part)
                    ));
                }
                _ if matches!(first, '\n' | '\r') => return Err("a pattern is one line".to_owned()),
                (_, Some(Part::Spaces)) if first.is_whitespace() => {}
                _ if first.is_whitespace() => parts.push(Part::Spaces),
                (_, Some(Part::Literal(literal))) => literal.extend(first.to_lowercase()),
                _ => parts.push(Part::Literal(first.to_lowercase().collect())),
            }
            rest = &rest[length..];
        }
        match [0, 1, 2].map(|hole| parts.contains(&Part::Hole(hole))) {
            _ if parts.len() > MOST_PARTS => {
                Err("the pattern is too long: let {} stand for some of it".to_owned())
            }
            [true, _, true] | [_, true, true] => Ok(Self(parts)),
            _ => Err("a pattern needs {target}, and {source} or {disk}".to_owned()),
        }
    }
}

impl Pattern {
    /// Adds the matches in this part of the text.
    pub(crate) fn find(&self, range: Range<usize>, context: &Context, moves: &mut Vec<Written>) {
        let mut start = range.start;
        for line in context.text[range].split(['\n', '\r']) {
            let tried = vec![usize::MAX; self.0.len()];
            let mut matcher =
                Matcher { parts: &self.0, line, context, slots: Default::default(), tried };
            let mut at = 0;
            while let Some(first) =
                line[at..].chars().next().filter(|_| context.spend(self.0.len()))
            {
                let Some(end) = (!splits_a_word(line, at)).then(|| matcher.rest(0, at)).flatten()
                else {
                    at += first.len_utf8();
                    continue;
                };
                let [disk, source, target] =
                    matcher.slots.map(|it| Slot { at: it.at + start as u32, ..it });
                let span = Span::from(start + at..start + end);
                moves.push(Written { disk, source, target, span, ..Written::default() });
                at = end;
            }
            start += line.len() + 1;
        }
    }
}

struct Matcher<'a> {
    parts: &'a [Part],
    line: &'a str,
    context: &'a Context<'a>,
    slots: [Slot; 3],
    /// For each `{}`, the place from which the rest is known not to match. Without this, the work
    /// would grow with a power of the line's length.
    tried: Vec<usize>,
}

impl Matcher<'_> {
    /// Matches the parts from this one on, and gives where they end.
    fn rest(&mut self, index: usize, at: usize) -> Option<usize> {
        let rest = &self.line[at..];
        match self.parts.get(index) {
            None => (!splits_a_word(self.line, at) && self.has_pegs()).then_some(at),
            Some(Part::Literal(literal)) => {
                self.rest(index + 1, at + prefix_in_any_case(rest, literal)?)
            }
            Some(Part::Spaces) => {
                let is_later_space = index > 0
                    && self.parts[index - 1] == Part::Any
                    && self.line[..at].ends_with(char::is_whitespace);
                let length = if is_later_space { 0 } else { rest.len() - rest.trim_start().len() };
                (length > 0 || is_later_space).then(|| self.rest(index + 1, at + length))?
            }
            Some(Part::Any) => {
                let (line, context) = (self.line, self.context);
                let ends = (at..self.tried[index].min(line.len() + 1))
                    .filter(|&it| line.is_char_boundary(it));
                let mut ends =
                    ends.filter(|&it| !splits_a_word(line, it)).take_while(|_| context.spend(1));
                let found = ends.find_map(|end| self.rest(index + 1, end));
                if found.is_none() {
                    self.tried[index] = self.tried[index].min(at);
                }
                found
            }
            Some(&Part::Hole(hole)) => {
                let is_glued =
                    matches!(self.parts.get(index + 1), Some(Part::Hole(_) | Part::Literal(_)));
                self.labels(at, hole == 0).into_iter().find_map(|(label, length)| {
                    (is_glued || !splits_a_word(self.line, at + length)).then_some(())?;
                    // With nothing between them, as in `02`, pegs have one digit each.
                    let is_beside = |at: usize| matches!(self.parts.get(at), Some(Part::Hole(_)));
                    let touches =
                        hole > 0 && (is_beside(index + 1) || is_beside(index.wrapping_sub(1)));
                    (!touches || length == 1 || label.number().is_none()).then_some(())?;
                    self.slots[hole] = Slot { label, at: at as u32 };
                    self.rest(index + 1, at + length)
                })
            }
        }
    }

    /// The labels that may begin here, each with its length, the longest first.
    fn labels(&self, at: usize, is_disk: bool) -> Vec<(Label, usize)> {
        let (rest, names) = (&self.line[at..], &self.context.options.names);
        let word = &rest[..token::word_length(rest)];
        let mut labels = Vec::from_iter(names.at(self.line, at));
        if let Kind::Label(label) = vocabulary::look_up(word) {
            labels.push((label, word.len()));
        }
        let mut digits = &rest[..token::digits(rest).1];
        while !digits.is_empty() && labels.len() < 4 {
            labels.push((Label::Number(token::digits(digits).0), digits.len()));
            digits = &digits[..digits.char_indices().next_back().map_or(0, |(at, _)| at)];
        }
        let letter = rest.bytes().next().filter(u8::is_ascii_alphabetic);
        labels.extend(letter.map(|it| (Label::Letter(it.to_ascii_uppercase() - b'A'), 1)));
        labels.retain(|(label, _)| match label.family() {
            Family::DiskNames => is_disk,
            Family::PegNames => !is_disk || matches!(label, Label::Middle | Label::Ordinal(_)),
            Family::Letters => {
                !is_disk || names.disks.as_ref().is_some_and(|it| it.contains_key(label))
            }
            Family::Numbers => true,
        });
        labels
    }

    /// Two letters with nothing between them are a word, such as "to", unless they could be pegs.
    fn has_pegs(&self) -> bool {
        let [_, source, target] = self.slots;
        let (Label::Letter(one), Label::Letter(other)) = (source.label, target.label) else {
            return true;
        };
        let is_capital = |slot: Slot| self.line.as_bytes()[slot.at as usize].is_ascii_uppercase();
        let judged =
            if is_capital(source) && is_capital(target) { one.min(other) } else { one.max(other) };
        let options = self.context.options;
        source.at.abs_diff(target.at) > 1 || judged < options.pegs || options.names.has_pegs()
    }
}
