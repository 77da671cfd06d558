//! What a line begins with: a bullet, a number, or the mark of a heading or a comment.

use super::{
    Scan,
    token::Token::{Arrow, Bare, Close, Mark, Open, Small, Word as W},
    vocabulary::Word::{Junk, Move, Step},
};
use crate::answer::{
    clause::{Lead, Role},
    written::Label::{Letter, Number},
};

impl Scan<'_> {
    /// Notes the look of the line, and where its body begins.
    pub(super) fn lead(&mut self) {
        // Emphasis and most bullets leave no token.
        let (text, look) = (self.segment.text, &mut self.line.look);
        let margin = &text[..self.extents[0].start];
        look.indent = margin.len() - margin.trim_start().len();
        let is_bold = margin.contains("**") && text.trim_end().ends_with("**");
        look.heading = self.is_whole && (is_bold || self.tokens.last() == Some(&Mark(b':')));
        if margin.contains("* ") || margin.contains(['•', '◦', '▪']) {
            look.lead = Lead::Bullet;
        }
        while look.lead != Lead::Comment {
            let rest = &self.tokens[self.body..];
            let (lead, length) = match rest {
                [Mark(b'#'), Mark(b'#'), ..] => {
                    look.heading = true;
                    (Lead::Plain, rest.iter().take_while(|&&token| token == Mark(b'#')).count())
                }
                [Mark(b'#' | b';'), ..]
                    if !text[self.extents[self.body].end..].starts_with(char::is_numeric) =>
                {
                    look.heading = true;
                    (Lead::Comment, 1)
                }
                [Mark(b'-' | b'+'), _, ..] | [Arrow, _, _, ..] => (Lead::Bullet, 1),
                [Small(_), Close, _, ..]
                | [Small(_) | Bare(Letter(_)), Mark(b'.') | Close, W(_), ..] => (Lead::Bullet, 2),
                [Open(b'['), Small(_), Close, _, ..] => (Lead::Bullet, 3),
                _ => return self.number(),
            };
            (look.lead, self.body) = (lead, self.body + length);
        }
    }

    /// Takes the number that the current clause begins with, if it has one.
    pub(super) fn number(&mut self) {
        let tokens = &self.tokens[self.body..];
        let after_word = 1 + usize::from(tokens.get(1) == Some(&Mark(b'#')));
        let (lead, role, index) = match (tokens, tokens.get(after_word..).unwrap_or_default()) {
            (
                [Bare(Number(_)), Mark(b'.') | Close, _, ..]
                | [W(Junk), Mark(b'.' | b':') | W(_), _, ..],
                _,
            ) => (Lead::Number, Role::Step, 0),
            ([Mark(b'#'), Bare(Number(_)), ..], _) => (Lead::Number, Role::Tag, 1),
            ([Open(_), Bare(Number(_)), Close, next, ..], _)
                if !matches!(next, Open(_) | Mark(b',')) =>
            {
                (Lead::Number, Role::Step, 1)
            }
            ([W(Step), ..], [Bare(Number(_)) | W(Junk), ..]) => {
                (Lead::Step, Role::Step, after_word)
            }
            // Programs also print "move 3: A -> C" for disk 3.
            ([W(Move), ..], [Bare(Number(_)), Mark(b':'), ..]) => {
                (Lead::Step, Role::Tag, after_word)
            }
            _ => return,
        };
        let closing = match tokens[index + 1..] {
            [Small(_) | Close, Mark(b':'), ..] => 2,
            [Mark(b':' | b'-' | b'.') | Close, ..] => 1,
            _ => 0,
        };
        self.line.look.lead = lead;
        self.step = tokens[index].label().map(|_| self.label(self.body + index, role));
        self.body += index + 1 + closing;
    }
}
