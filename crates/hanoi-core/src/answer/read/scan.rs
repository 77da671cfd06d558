//! Goes along the tokens of a line, and says what each stretch of them is.

use super::cues::Cues;
use super::line::{Broken, Form, Item, Lead, Likeness, Mention, Style};
use super::object::{Object, Outcome};
use super::phrase;
use super::token::Token::{
    self, Arrow, Comment, Decimal, Ellipsis, Letter, Mark, Number, Word as W,
};
use super::tuple::{self, Bracket};
use super::word::Word;
use crate::answer::written::Written;

const I: u8 = b'I' - b'A';

/// How far the current line has come. A long line keeps this between its segments.
#[derive(Clone, Default)]
struct Progress {
    /// Something other than numbering and punctuation has been seen.
    started: bool,
    has_moves: bool,
    has_prose: bool,
    /// The current clause holds prose, so a move in it is a quotation.
    in_prose: bool,
    in_comment: bool,
    cues: Cues,
}

#[derive(Clone)]
pub(super) struct Scanner {
    pegs: usize,
    pub(super) items: Vec<Item>,
    line: Progress,
    object: Option<Object>,
}

impl Scanner {
    pub(super) fn new(pegs: usize) -> Self {
        Self { pegs, items: Vec::new(), line: Progress::default(), object: None }
    }

    pub(super) fn start_line(&mut self) {
        self.line = Progress::default();
    }

    /// Whether the next token would be read as if nothing had come before it.
    pub(super) fn is_clear(&self) -> bool {
        self.object.is_none() && !self.line.in_comment && !self.line.in_prose
    }

    /// Gives up on an object that was never closed, and says whether it had begun a move.
    pub(super) fn abandon_object(&mut self) -> bool {
        self.object.take().is_some_and(|object| object.looks_like_a_move())
    }

    /// Scans until at most `reserve` tokens are left, and returns how many are. At the end of a
    /// line these are the start of a tuple that the next line may finish.
    pub(super) fn scan(
        &mut self,
        tokens: &[Token],
        offsets: &[usize],
        reserve: usize,
        style: Style,
    ) -> usize {
        let mut at = 0;
        while at + reserve < tokens.len() && !self.line.in_comment {
            match self.step(&tokens[at..], offsets[at], style) {
                Some(taken) => at += taken,
                None => break,
            }
        }
        // A line such as "Step 2:" has no other words, but is a heading all the same.
        if !self.line.has_prose
            && !self.line.has_moves
            && self.items.is_empty()
            && (self.line.cues.onward || style.lead == Lead::Step)
        {
            self.line.cues.onward = true;
            self.prose();
        }
        if self.line.in_comment { 0 } else { tokens.len() - at }
    }

    fn step(&mut self, tokens: &[Token], offset: usize, style: Style) -> Option<usize> {
        if let Some(object) = &mut self.object {
            match object.take(tokens) {
                Outcome::Took(taken) => return Some(taken),
                Outcome::Wrapper => self.object = None,
                Outcome::Closed => {
                    match (object.written(), object.looks_like_a_move()) {
                        (Some(written), _) => self.mention(written, Form::Object, offset, &[]),
                        (None, true) => self.broken(Likeness::Sure, false, offset),
                        (None, false) => {}
                    }
                    self.object = None;
                    return Some(1);
                }
            }
        }
        match tokens {
            [Mark(b'[' | b'(' | b'{'), ..] => self.bracket(tokens, offset),
            [W(_) | Number(_) | Letter(_) | Token::Capitals(..) | Decimal, ..] => {
                Some(self.words(tokens, offset, style))
            }
            _ => Some(self.punctuation(tokens)),
        }
    }

    fn bracket(&mut self, tokens: &[Token], offset: usize) -> Option<usize> {
        if let Some(length) = tuple::position(tokens, self.pegs) {
            self.prose();
            return Some(length);
        }
        if let Some((written, form, length)) = tuple::wrapped(tokens) {
            self.mention(written, form, offset, &tokens[length..]);
            return Some(length);
        }
        if matches!(tokens, [Mark(b'{')] | [Mark(b'{'), W(_), W(_) | Mark(b':' | b'='), ..])
            && !self.line.in_prose
        {
            self.object = Some(Object::default());
            return Some(1);
        }
        match (tuple::tuple(tokens), tokens) {
            (Some((Bracket::Move(written), length)), _) => {
                self.mention(written, Form::Tuple, offset, &tokens[length..]);
                Some(length)
            }
            (Some((Bracket::Unfinished, _)), _) if !self.line.in_prose => None,
            (_, [Mark(b'('), W(_), ..]) if self.line.has_moves => Some(
                tokens
                    .iter()
                    .take(phrase::LONGEST)
                    .position(|&token| token == Mark(b')'))
                    .map_or(1, |end| end + 1),
            ),
            (Some((Bracket::Broken { has_number }, length)), _)
                if tokens[0] == Mark(b'[') || !matches!(tokens[1], W(_)) =>
            {
                let likeness =
                    if has_number && length > 3 { Likeness::Close } else { Likeness::Bare };
                self.broken(likeness, false, offset);
                Some(length)
            }
            (Some((Bracket::Cut, length)), [Mark(b'['), ..] | [_, _, Mark(b','), ..]) => {
                self.broken(Likeness::Close, true, offset);
                Some(length)
            }
            (_, [Mark(b'['), ..]) => {
                self.items.push(Item::Open { quoted: std::mem::take(&mut self.line.in_prose) });
                Some(1)
            }
            _ => Some(1),
        }
    }

    fn words(&mut self, tokens: &[Token], offset: usize, style: Style) -> usize {
        let starts_line = !std::mem::replace(&mut self.line.started, true);
        if let Some(length) = phrase::route(tokens) {
            match self.line.has_prose {
                true => self.prose(),
                false => self.broken(Likeness::Close, false, offset),
            }
            return length;
        }
        if let Some((written, form, length)) = phrase::phrase(tokens) {
            // "From A to C in seven moves" has neither a verb nor a disk.
            let is_bare = form == Form::Sentence
                && written.disk.is_none()
                && !matches!(tokens[0], W(Word::Move | Word::Verb));
            self.line.in_prose |= is_bare && tokens.get(length) == Some(&W(Word::Other));
            self.mention(written, form, offset, &tokens[length..]);
            return length;
        }
        if !self.line.in_prose {
            // Bare labels in or after prose are as likely to be disks or counts.
            let may_be_row =
                !self.line.has_prose || self.line.cues.summary || self.line.cues.listing;
            if let Some((written, length)) = tuple::row(tokens, self.pegs).filter(|_| may_be_row) {
                self.mention(written, Form::Row, offset, &[]);
                return length;
            }
            // One word or number where an entry should be, as in `[1, 0, 2], null,`.
            if let [W(Word::Other) | Number(_), Mark(b','), rest @ ..] = tokens
                && !self.line.has_prose
                && (self.follows_tuple() || (rest.is_empty() && !tokens[0].is_label()))
            {
                self.broken(Likeness::Bare, false, offset);
                return 1;
            }
            if let Some(length) = numbering(tokens) {
                return length;
            }
            if !self.line.has_prose
                && !style.is_heading()
                && let Some(length) = self.unreadable(tokens, offset)
            {
                return length;
            }
        }

        self.line.cues.hear(tokens, starts_line);
        match tokens {
            [W(word), ..] if word.leads() && !self.line.cues.restart => {}
            [Letter(I), W(Word::Move | Word::Verb | Word::Subject), ..] => {}
            _ => self.prose(),
        }
        // "The moves are" introduces them as a colon does.
        if tokens[0] == W(Word::Is) && (self.line.cues.summary || self.line.cues.listing) {
            self.line.in_prose = false;
        }
        1
    }

    /// Takes the clause that starts here, if it looks like a move.
    fn unreadable(&mut self, tokens: &[Token], offset: usize) -> Option<usize> {
        let ends_clause =
            |token: &Token| matches!(token, Mark(b'.' | b',' | b';' | b':' | b'|' | b']' | b'#'));
        let length =
            tokens.iter().take(phrase::LONGEST).position(ends_clause).unwrap_or(tokens.len());
        let is_label = tokens.get(length) == Some(&Mark(b':'));
        if let Some((likeness, cut)) =
            phrase::likeness(&tokens[..length], length == tokens.len()).filter(|_| !is_label)
        {
            self.broken(likeness, cut, offset);
            return Some(length);
        }
        let is_cell = |token: &&Token| {
            token.is_label() || matches!(token, Decimal | Mark(b',' | b';' | b'|' | b'-' | b'?'))
        };
        let length = tokens.iter().take_while(is_cell).count();
        let labels = tokens[..length].iter().filter(|token| token.is_label()).count();
        let (cut, length) = match tokens[length..] {
            [] => {
                (labels <= 2 && !tokens.contains(&Mark(b'?')) && !tokens.contains(&Decimal), length)
            }
            [Mark(b']' | b')'), ..] if length > 2 => (false, length),
            [W(_)] if length > 2 => (false, length + 1),
            // An apology breaks into a row.
            [W(Word::Other | Word::Restart), ..] if length > 2 && labels == 2 => (true, length),
            _ => return None,
        };
        self.broken(Likeness::Bare, cut, offset);
        Some(length)
    }

    fn punctuation(&mut self, tokens: &[Token]) -> usize {
        match tokens {
            [Mark(b'#'), Number(_), Mark(b':' | b'.' | b')'), ..] => return 3,
            [Mark(b'#') | Comment, rest @ ..]
                if self.line.has_moves
                    || matches!(self.items.last(), Some(Item::Open { .. } | Item::Close)) =>
            {
                if rest.first() == Some(&Ellipsis) {
                    self.items.push(Item::Ellipsis);
                }
                self.line.in_comment = true;
            }
            [Mark(b']'), ..] => self.items.push(Item::Close),
            [Mark(b'.' | b',' | b';' | b':' | b'=' | b'|' | b'!'), ..] => {
                self.line.in_prose = false
            }
            [Ellipsis, ..] if !self.line.in_prose => self.items.push(Item::Ellipsis),
            _ => {}
        }
        1
    }

    fn follows_tuple(&self) -> bool {
        matches!(
            self.items.last(),
            Some(Item::Move(Mention { form: Form::Tuple | Form::Object, .. }))
        )
    }

    fn prose(&mut self) {
        (self.line.has_prose, self.line.in_prose) = (true, true);
        match self.items.last_mut() {
            Some(Item::Prose(cues)) => *cues = self.line.cues,
            _ => self.items.push(Item::Prose(self.line.cues)),
        }
    }

    pub(super) fn mention(&mut self, written: Written, form: Form, offset: usize, after: &[Token]) {
        let is_subject = match after {
            [W(Word::Is), ..] | [Mark(b')'), W(Word::Is), ..] => true,
            [W(Word::Moves), ..] => form != Form::Sentence,
            _ => false,
        };
        self.items.push(Item::Move(Mention {
            written,
            form,
            offset,
            quoted: self.line.in_prose || is_subject,
        }));
        (self.line.started, self.line.has_moves) = (true, true);
    }

    pub(super) fn broken(&mut self, likeness: Likeness, cut: bool, offset: usize) {
        self.items.push(Item::Broken(Broken { likeness, cut, offset, left_open_on: None }));
    }
}

/// The length of a move's number inside a line: `2.`, `2)`, `Step 2`, `Move 2:`.
fn numbering(tokens: &[Token]) -> Option<usize> {
    match tokens {
        [W(Word::Step), Number(_), ..]
        | [W(Word::Move), Number(_), Mark(b':' | b'.' | b')' | b'-' | b'('), ..] => Some(2),
        [Number(_), Mark(b'.' | b')' | b':'), _, ..] => Some(2),
        [Number(_), Mark(b'|' | b',' | b';' | b'-'), rest @ ..] | [Number(_), rest @ ..]
            if phrase::phrase(rest).is_some() =>
        {
            Some(1)
        }
        _ => None,
    }
}

/// How a line begins, and how many tokens that takes.
pub(super) fn lead(tokens: &[Token]) -> (Style, usize) {
    let mut style = Style::default();
    let mut rest = tokens;
    loop {
        let (lead, step, after) = match rest {
            [Mark(b'#'), Number(step), Mark(b':' | b'.' | b')'), after @ ..] => {
                (Lead::Number, Some(*step), after)
            }
            [Mark(b'#') | Comment, after @ ..] => (Lead::Hash, None, after),
            // A move without its source, and not a quotation.
            [Arrow, label] if label.is_label() => break,
            [Mark(b'-' | b'+' | b'|') | Arrow, after @ ..] => (Lead::Bullet, None, after),
            _ if style.step.is_some() => break,
            [W(Word::Step), Number(step), after @ ..]
            | [W(Word::Step | Word::Move), Mark(b'#'), Number(step), after @ ..]
            | [W(Word::Move), Number(step), Mark(b':' | b'.' | b')'), after @ ..] => {
                (Lead::Step, Some(*step), after)
            }
            [W(Word::Step), Decimal, after @ ..] => (Lead::Step, None, after),
            [Number(step), Mark(b'.' | b')' | b':'), after @ ..]
            | [Mark(b'(' | b'['), Number(step), Mark(b')' | b']'), after @ ..]
                if !matches!(after, [Mark(b',' | b'[' | b'('), Mark(_), ..] | [Mark(b','), ..]) =>
            {
                (Lead::Number, Some(*step), after)
            }
            [Decimal, after @ ..]
                if matches!(after, [W(_) | Letter(_) | Mark(b'.' | b')' | b':'), ..]) =>
            {
                (Lead::Number, None, after)
            }
            [Letter(_), Mark(b'.' | b')'), after @ ..] if !after.is_empty() => {
                (Lead::Bullet, None, after)
            }
            _ => break,
        };
        if matches!(style.lead, Lead::Plain | Lead::Bullet) {
            style.lead = lead;
        }
        (style.step, rest) = (style.step.or(step), after);
    }
    (style, tokens.len() - rest.len())
}
