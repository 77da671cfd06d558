//! Moves that are labels alone: tuples such as `[1, 0, 2]` and `(move d1 d2 peg3)`, and several
//! rows on one line, as in `1 3, 1 2` or `AC AB`. A line of one row is left to its shape.

use super::{
    Scan,
    record::role_of,
    token::Token::{self, Capitals, Close, Ellipsis, Mark, Open, Word as W},
    vocabulary::Word,
};
use crate::answer::{
    clause::{Content, Field, Form, Role},
    written::Label,
};

/// No tuple has more tokens.
const LONGEST: usize = 16;

/// What stands between an opening bracket and its closing one, if no other comes between.
pub(super) fn inside(tokens: &[Token], longest: usize) -> Option<&[Token]> {
    let rest = tokens.get(1..).filter(|_| matches!(tokens[0], Open(_)))?;
    let end = rest.iter().take(longest).position(|token| matches!(token, Open(_) | Close))?;
    (rest[end] == Close).then_some(&rest[..end])
}

/// How many labels the tokens begin with that are all joined in one way, and their length.
fn joined(tokens: &[Token]) -> (usize, usize) {
    let is_label = |at: usize| tokens.get(at).is_some_and(|token| token.label().is_some());
    let joiner =
        tokens.get(1).filter(|token| matches!(token, Mark(b',' | b'-' | b';' | b'.' | b':')));
    let stride = 1 + usize::from(joiner.is_some());
    let is_joined = |at: usize| at == 0 || joiner.is_none() || tokens.get(at - 1) == joiner;
    let count = (0..5).take_while(|it| is_label(it * stride) && is_joined(it * stride)).count();
    (count, (count * stride).saturating_sub(stride - 1))
}

impl Scan<'_> {
    pub(super) fn tuple(&mut self, at: usize) -> Option<usize> {
        let all = inside(&self.tokens[at..], LONGEST)?;
        let end = at + all.len() + 2;
        let skipped = usize::from(matches!(all, [W(Word::Move | Word::Verb) | Mark(b':'), ..]));
        let (count, length) = joined(&all[skipped..]);
        if !(2..=3).contains(&count) || !matches!(all[skipped + length..], [] | [Mark(b',')]) {
            // The names of the columns, as in `[disk, from, to]`.
            let is_key = |key| role_of(key).is_some();
            return (all.len() > 1 && all.split(|&it| it == Mark(b',')).all(is_key)).then_some(end);
        }
        let mut fields = self.loose_labels(at..end);
        let is_number = |back: usize| fields[count - back].label.is_number();
        if is_number(1) == is_number(2) || count == 3 && fields[0].label.is_disk() {
            let roles = fields.iter_mut().rev().zip([Role::Target, Role::Source, Role::Disk]);
            roles.for_each(|(field, role)| field.role = role);
        }
        self.found(Content::Move, Form::Tuple, at..end, fields)
    }

    pub(super) fn row(&mut self, at: usize) -> Option<usize> {
        let tokens = &self.tokens[at..];
        if let [Capitals] | [Capitals, Mark(_) | Capitals | Close | Ellipsis, ..] = tokens {
            let &[source, target] = self.word(at).as_bytes() else { return None };
            let field = |letter: u8, role, place| {
                let at = self.point(self.extents[at].start + place).offset;
                Field { label: Label::Letter((letter - b'A').into()), role, at }
            };
            let fields = vec![field(source, Role::Source, 0), field(target, Role::Target, 1)];
            return self.found(Content::Move, Form::Row, at..at + 1, fields);
        }

        let (count, length) = joined(tokens);
        (2..=3).contains(&count).then_some(())?;
        let next = match &tokens[length..] {
            [Mark(b',' | b';'), next @ ..] | next => next,
        };
        let follows_row =
            self.line.last.is_some_and(|last| last.form == Form::Row) && at == self.body;
        let is_inside =
            |token: &Token| matches!(token, Mark(b',' | b'|' | b'-')) || token.label().is_some();
        let begins_series =
            !self.tokens[..at].last().is_some_and(is_inside) && joined(next) == (count, length);
        if !follows_row && !begins_series || tokens[length - 1].label()?.is_disk() {
            return None;
        }
        self.found(Content::Move, Form::Row, at..at + length, self.loose_labels(at..at + length))
    }
}
