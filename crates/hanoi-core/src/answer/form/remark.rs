//! All that no other form reads. Its labels are kept, since it may be a move in unknown words.

use std::ops::Range;

use super::{
    Scan,
    prose::Prose,
    token::Token::{Bare, Close, Disk, Mark, Open, Small, Word as W},
    vocabulary::Word::{From, Junk, Whence},
};
use crate::answer::{
    clause::{Clause, Content, Cues, Field, Form, Lead, Role},
    written::{Cause, Label::Number},
};

/// A line with more labels is no move.
const MOST_LABELS: usize = 6;

/// A broken move among others on its line has no more tokens, with the comma after it.
const LONGEST_ROW: usize = 4;

/// A sentence without two labels runs on into the next up to this length, as "No. 1" must.
const SHORT_SENTENCE: usize = 24;

impl Scan<'_> {
    /// The labels among these tokens, of which nothing is known but which are disks.
    pub(super) fn loose_labels(&self, tokens: Range<usize>) -> Vec<Field> {
        let field = |at: usize| {
            let mut words =
                self.tokens[..at].iter().rev().take(3).take_while(|it| it.label().is_none());
            let role = match self.tokens[at..] {
                [Disk(_), ..] => Role::Disk,
                _ if words.any(|word| matches!(word, W(Whence | From))) => Role::Origin,
                [Bare(Number(_)), Mark(b':'), ..] => Role::Tag,
                _ => Role::Loose,
            };
            self.label(at, role)
        };
        tokens.filter(|&at| self.tokens[at].label().is_some()).map(field).collect()
    }

    /// Whether the clause ends before this token.
    pub(super) fn ends_sentence(&self, end: usize) -> bool {
        let Mark(mark @ (b',' | b';' | b'.')) = self.tokens[end - 1] else { return false };
        let is_element = self.reader.brackets.is_some_and(|it| it.depth == 1) && mark == b',';
        let is_terse = self.line.last.is_some()
            && self.tokens[self.body].label().is_some()
            && end - self.body <= LONGEST_ROW;
        let is_sentence = |prose: Prose| prose.has_words && prose.labels >= 2;
        is_element
            || is_terse
            || mark != b',' && (end - self.body > SHORT_SENTENCE || is_sentence(self.prose(end)))
    }

    /// Sends the current clause up to this token, in which no form was found.
    pub(super) fn remark(&mut self, end: usize) {
        if end == self.start {
            return;
        }
        let prose = self.prose(end);
        let mut clause = Clause { cues: prose.cues, ..self.begun(end) };
        clause.look.heading &= end == self.tokens.len() || clause.look.lead == Lead::Comment;
        clause.fields.extend(self.loose_labels(self.body..end));
        let is_after_move =
            self.line.last.is_some_and(|it| it.is_sure) && self.reader.brackets.is_none();
        clause.content = match (self.gap_in_series(&prose, end), prose.labels) {
            _ if self.reader.record.is_some() => return,
            (Some(cause), _) => Content::Broken(cause),
            // What follows a move on its line is about that move, unless it takes the list back.
            _ if is_after_move && !clause.says(Cues::WRONG | Cues::ANSWER | Cues::MORE) => return,
            _ if is_after_move || prose.is_arithmetic => Content::Remark,
            (_, 2..=4) if prose.is_row() && clause.look.lead != Lead::Comment => {
                clause.look.form = Form::Row;
                Content::Unsettled
            }
            (_, 2..=MOST_LABELS)
                if !clause.says(Cues::SEVERAL | Cues::STATEMENT) && prose.has_words =>
            {
                // In some languages "1." is how "the first disk" begins.
                let is_number = |field: &Field| field.label.as_peg().is_number();
                if self.step.is_some() && !clause.fields[1..].iter().any(is_number) {
                    clause.fields[0].role = Role::Tag;
                }
                Content::Worded
            }
            _ => Content::Remark,
        };
        match (&clause.content, &mut self.reader.brackets) {
            (Content::Remark, Some(brackets)) => {
                brackets.is_interrupted = prose.has_words && brackets.depth == 1
            }
            (Content::Remark, None) => {}
            _ => return self.send_move(clause),
        }
        self.clauses.push(clause);
    }

    /// Why the clause is no move, if it stands where a series of moves needs one.
    fn gap_in_series(&self, prose: &Prose, end: usize) -> Option<Cause> {
        let is_followed = matches!(
            self.tokens[end - 1..],
            [Mark(b',' | b';'), _, ..] | [Mark(b',')] | [_, Close, ..]
        );
        let is_element = is_followed && self.reader.brackets.is_some_and(|it| it.depth == 1);
        let is_series = self.line.last.is_some_and(|it| matches!(it.form, Form::Row | Form::Arrow))
            && (is_followed || self.line.moves > 1);
        let is_gap = match self.tokens[self.body..end] {
            [W(Junk), Mark(b',')] => true,
            [Open(b'[' | b'('), ..] | [_] | [_, _] if is_element => true,
            // As the `1 ?` of "1 3, 1 2, 1 ?".
            [Bare(_) | Small(_), ..] if is_series => {
                end - self.body <= LONGEST_ROW && !prose.is_odd && prose.cues.is_empty()
            }
            _ => false,
        };
        is_gap.then_some(if is_followed { Cause::Unlike } else { Cause::Unfinished })
    }
}
