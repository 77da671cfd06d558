//! What a stretch of prose says about the moves that follow it.

use super::token::Token::{self, Letter, Mark, Number};
use super::word::Word;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cues {
    /// "Wait", "Corrected", "Final answer": what came before is withdrawn.
    pub(crate) restart: bool,
    /// "Final answer".
    pub(crate) conclusion: bool,
    /// "For example", "Note": what follows is beside the answer.
    pub(crate) aside: bool,
    /// "The first five moves".
    pub(crate) excerpt: bool,
    /// "Solution", "The full list".
    pub(crate) summary: bool,
    /// "Moves".
    pub(crate) listing: bool,
    /// "Phase 2", "Then".
    pub(crate) onward: bool,
    /// It speaks of moving several disks at once.
    pub(crate) plan: bool,
    /// It begins with "Move".
    pub(crate) imperative: bool,
    /// "And so on", "Continue like this".
    pub(crate) more: bool,
    pub(crate) code: bool,
}

impl Cues {
    /// Takes in the first of `tokens`; the others are its context.
    pub(super) fn hear(&mut self, tokens: &[Token], starts_line: bool) {
        use Token::Word as W;
        use Word::*;
        self.imperative |= starts_line && tokens[0] == W(Move);
        match tokens {
            [W(Final), W(Summary), ..] => {
                (self.conclusion, self.restart, self.aside) = (true, true, false)
            }
            // The second is "start over".
            [W(Restart), ..] | [W(Source), W(Filler), Mark(_), ..] => {
                (self.restart, self.aside) = (true, false);
            }

            [W(Aside), ..] => (self.restart, self.aside) = (false, true),
            [W(First | Last), Number(_) | W(Other), W(Moves), ..]
            | [W(First | Last), W(Moves), ..] => {
                self.excerpt = true;
            }
            [W(Summary), ..] => self.summary = true,
            [W(Disk), Number(_), ..] if !names_several_disks(tokens) => self.onward = true,
            [W(Moves), Number(_), ..] | [W(Section | Largest), ..] => self.onward = true,
            [W(Moves), ..] => self.listing = true,
            [W(Continue), ..] => {
                (self.onward, self.restart) = (true, false);
                self.more |= starts_line;
            }
            [W(Etcetera), ..] | [W(And), W(Subject), W(On), ..] => self.more = true,

            [W(Then | Step | Move | Verb | Final), ..] if starts_line => self.onward = true,
            [W(Code), ..] if starts_line => self.code = true,
            _ => self.plan |= names_several_disks(tokens),
        }
    }

    /// Takes in prose that came later.
    pub(crate) fn merge(&mut self, later: Self) {
        self.aside =
            later.aside || (self.aside && !(later.restart || later.summary || later.onward));
        self.restart = later.restart || (self.restart && !later.aside && !later.more);
        self.excerpt = later.excerpt || (self.excerpt && !later.summary);
        self.conclusion |= later.conclusion;
        self.summary |= later.summary;
        self.listing |= later.listing;
        self.onward |= later.onward;
        self.plan |= later.plan;
        self.imperative |= later.imperative;
        self.more |= later.more;
        self.code |= later.code;
    }
}

pub(super) fn names_several_disks(tokens: &[Token]) -> bool {
    use Token::Word as W;
    use Word::*;
    matches!(
        tokens,
        [W(Disks), ..]
            | [Letter(_), Mark(b'-'), Number(1), ..]
            | [Number(_), Mark(b'-'), W(Disk), ..]
            | [W(Size), Number(_), ..]
            | [W(Peg), W(From | Filler), ..]
            | [W(Filler | Other), W(Peg), W(To), ..]
            | [W(Disk), Number(_), W(And), W(Disk) | Number(_), ..]
            | [W(Disk), Number(_), Mark(b'-' | b',' | b'|' | b'+'), Number(_), ..]
    )
}
