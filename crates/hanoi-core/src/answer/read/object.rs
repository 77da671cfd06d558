//! Moves as objects with named fields, on one line or several: `{"disk": 1, "from": "A", "to": "C"}`.

use super::phrase::{self, between};
use super::table::Field;
use super::token::Token::{self, Mark, Number, Word as W};
use super::word::Word;
use crate::{answer::written::Written, model::limits::MAX_PEGS};

/// An object whose closing brace has not come yet.
#[derive(Clone, Default)]
pub(super) struct Object {
    disk: Option<Token>,
    source: Option<Token>,
    target: Option<Token>,
    /// A move given whole, as in `"move": "A -> C"`.
    whole: Option<Written>,
    /// Brackets open inside a value.
    depth: usize,
    /// The next token is not the start of a key.
    in_value: bool,
}

pub(super) enum Outcome {
    /// So many tokens were taken, and the object goes on.
    Took(usize),
    /// The next token closes it.
    Closed,
    /// It is no move, but may hold a list of them.
    Wrapper,
}

impl Object {
    pub(super) fn looks_like_a_move(&self) -> bool {
        self.source.or(self.target).or(self.disk).is_some() || self.whole.is_some()
    }

    pub(super) fn written(&self) -> Option<Written> {
        let disk = match self.disk {
            Some(Number(disk)) => Some(disk),
            Some(_) => return None,
            None => None,
        };
        match (self.source, self.target, self.whole) {
            (None, None, Some(whole)) => Some(Written { disk: whole.disk.or(disk), ..whole }),
            (source, target, _) => between(disk, source?, target?),
        }
    }

    pub(super) fn take(&mut self, tokens: &[Token]) -> Outcome {
        if self.depth == 0 && !self.in_value {
            let key = tokens.iter().take(4).take_while(|token| matches!(token, W(_))).count();
            if let [Mark(b':' | b'='), value @ ..] = &tokens[key..] {
                return self.field(&tokens[..key], value);
            }
        }
        match tokens[0] {
            Mark(b'}') if self.depth == 0 => return Outcome::Closed,
            Mark(b'[' | b'{') => self.depth += 1,
            Mark(b']' | b'}') => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.in_value = tokens[0] != Mark(b',');
        Outcome::Took(1)
    }

    fn field(&mut self, key: &[Token], value: &[Token]) -> Outcome {
        let holds_a_list = matches!(value, [Mark(b'[')] | [Mark(b'['), Mark(_) | W(_), ..])
            && super::tuple::position(value, MAX_PEGS.into()).is_none();
        if (holds_a_list && !self.looks_like_a_move())
            || key.contains(&W(Word::Moves))
            || key.contains(&W(Word::Summary))
        {
            return Outcome::Wrapper;
        }
        let ends = |length: usize| matches!(value[length..], [] | [Mark(b',' | b'}'), ..]);
        let peg = phrase::peg(value).filter(|&(_, length)| ends(length));
        let label = Some(peg.map_or(W(Word::Other), |(label, _)| label));
        match Field::named(key) {
            Some(Field::Disk) => self.disk = label,
            // A wrapper may give whole positions under these names.
            Some(Field::Source | Field::Target) if value.first() == Some(&Mark(b'[')) => {}
            Some(Field::Source) => self.source = label,
            Some(Field::Target) => self.target = label,
            Some(Field::Move) => {
                self.whole = match super::tuple::tuple(value) {
                    Some((super::tuple::Bracket::Move(written), _)) => Some(written),
                    _ => phrase::phrase(value).map(|(written, ..)| written),
                };
            }
            _ => {}
        }
        self.in_value = true;
        Outcome::Took(key.len() + 1)
    }
}
