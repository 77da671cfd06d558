//! A small English grammar for the pegs of a move: "from A to C", "A → C" and the like. The disk
//! is taken from the prose before them.

use super::{
    Scan,
    token::Token::{self, Arrow, BackArrow, Bare, Close, Disk, Mark, Open, Peg, Small, Word as W},
    vocabulary::Word::{self, *},
};
use crate::answer::{
    clause::{Content, Field, Form, Role},
    written::{
        Label,
        Label::{Letter, Number},
    },
};

/// No more tokens than this stand between the two pegs.
const LONGEST_LINK: usize = 8;

pub(super) struct Phrase {
    /// The token of each label.
    pub(super) parts: Vec<(usize, Role)>,
    /// The first token that does not fit, and the part that should stand there.
    pub(super) misfit: Option<(usize, Role)>,
    pub(super) form: Form,
    pub(super) end: usize,
}

/// The token of the peg that comes after the word at `at`, or of what stands in its place.
fn peg_after(tokens: &[Token], at: usize) -> Result<usize, usize> {
    let is_filler = |token: &&Token| match token {
        // Prolog prints a sentence as a list of words.
        Mark(b',') => tokens[..at].last() == Some(token),
        _ => matches!(token, W(Filler | Top | Of | Word::Peg) | Mark(b':' | b'=' | b'#')),
    };
    let at = at + 1 + tokens[at + 1..].iter().take(LONGEST_LINK).take_while(is_filler).count();
    match tokens[at..] {
        // "To a different peg".
        [Small(Letter(0)), W(Other | Word::Peg) | Peg(_), ..] => Err(at + 1),
        // "From the source: A", and "to stick A" in any language.
        [Peg(Label::Source | Label::Target), Mark(b':' | b'=' | b'#'), Bare(_), ..] => Ok(at + 2),
        [W(Other | Whence | Final), Bare(_) | Peg(_), ..] => Ok(at + 1),
        [token, ..] if token.name().is_some() => Ok(at),
        _ => Err(at),
    }
}

impl Phrase {
    /// The phrase that starts at this token, whole or broken.
    pub(super) fn read(tokens: &[Token], at: usize) -> Option<Self> {
        let is_peg = |token: Token| token.name().is_some_and(|label| !label.is_disk());
        let mut phrase = Self { parts: Vec::new(), misfit: None, form: Form::Sentence, end: at };
        match tokens[at..] {
            [W(From), ..] => phrase.peg(tokens, at, Role::Source),
            [W(To | On) | Arrow, ..] => phrase.peg(tokens, at, Role::Target),
            [first, W(To) | Arrow, ..] if is_peg(first) => phrase.add(at, Role::Source),
            [first, BackArrow, ..] if is_peg(first) => phrase.add(at, Role::Target),
            _ => return None,
        }
        if phrase.misfit.is_none() {
            phrase.other_peg(tokens);
        }
        let label = |role| tokens[phrase.part(role)?].name();
        match (label(Role::Source), label(Role::Target), &tokens[phrase.end..]) {
            _ if phrase.misfit.is_some() => {}
            (Some(Number(_)), Some(Letter(_)), _) | (Some(Letter(_)), Some(Number(_)), _) => {
                (tokens[at] == W(From)).then_some(())?;
                phrase.misfit = Some((phrase.end - 1, Role::Loose));
            }
            // The first letter of "peg", "rod" or "tower", where the text was cut off.
            (Some(_), Some(_), [])
                if matches!(tokens, [.., Peg(_), W(To), Small(Letter(15..))]) =>
            {
                phrase.misfit = Some((phrase.end - 1, Role::Loose));
            }
            // In "1 to the left" the number is the disk.
            (Some(Number(_)), Some(target), _)
                if matches!(tokens[at], Bare(_)) && !target.is_number() =>
            {
                return None;
            }
            (_, _, [W(Or), next, ..]) if next.label().is_some() => {
                phrase.misfit = Some((phrase.end, Role::Loose))
            }
            // A chain is no move, but a position may follow one after an arrow.
            (_, _, [Arrow, _, Mark(b':' | b'=') | Open(_), ..]) => {}
            (_, _, [Arrow | W(To), next, ..]) if is_peg(*next) && !matches!(next, W(_)) => {
                return None;
            }
            (Some(_), Some(_), _) => phrase.trailing_disk(tokens),
            (Some(_), None, _) => phrase.misfit = Some((phrase.end, Role::Target)),
            _ => {}
        }
        Some(phrase)
    }

    pub(super) fn part(&self, role: Role) -> Option<usize> {
        self.parts.iter().find(|part| part.1 == role).map(|part| part.0)
    }

    fn add(&mut self, at: usize, role: Role) {
        self.parts.push((at, role));
        self.end = at + 1;
    }

    /// Reads the peg after the word at `at`.
    fn peg(&mut self, tokens: &[Token], at: usize, role: Role) {
        if matches!(tokens[at], Arrow | BackArrow) {
            self.form = Form::Arrow;
        }
        match peg_after(tokens, at) {
            Ok(at) => self.add(at, role),
            Err(at) => (self.misfit, self.end) = (Some((at, role)), tokens.len().min(at + 1)),
        }
    }

    /// Looks for the second peg, past words such as "and put disk 1".
    fn other_peg(&mut self, tokens: &[Token]) {
        let (has_source, mut disk) = (self.part(Role::Source).is_some(), None);
        let begins_move = |at| {
            peg_after(tokens, at)
                .is_ok_and(|peg| matches!(tokens.get(peg + 1), Some(W(To) | Arrow)))
        };
        for (at, token) in tokens.iter().enumerate().skip(self.end).take(LONGEST_LINK) {
            match token {
                W(To | On) | Arrow if has_source => self.peg(tokens, at, Role::Target),
                W(From) if begins_move(at) => break,
                W(From) | BackArrow if !has_source => self.peg(tokens, at, Role::Source),
                Disk(_) if disk.is_none() => disk = Some(at),
                W(Move | Verb | And | Filler | Word::Peg) | Close | Mark(b',' | b'=') => {}
                _ => break,
            }
            if self.parts.len() == 2 || self.misfit.is_some() {
                return self.parts.extend(
                    disk.filter(|&at| tokens[at].label().is_some()).map(|at| (at, Role::Disk)),
                );
            }
        }
    }

    /// "A → C (disk 1)".
    fn trailing_disk(&mut self, tokens: &[Token]) {
        let (at, length) = match tokens[self.end..] {
            [Open(_), Disk(_), Close, ..] | [Open(_), Bare(Number(_)), Close] => (self.end + 1, 3),
            [Mark(_) | W(Other), Disk(_)] | [Mark(b':' | b'-' | b'|'), Bare(Number(_))] => {
                (self.end + 1, 2)
            }
            [Disk(_) | Bare(Number(_))] => (self.end, 1),
            _ => return,
        };
        if let Some(label) = tokens[at].label() {
            self.parts.push((at, if label.is_disk() { Role::Disk } else { Role::Tag }));
            self.end += length;
        }
    }
}

impl Scan<'_> {
    pub(super) fn phrase(&mut self, at: usize) -> Option<usize> {
        let phrase = Phrase::read(self.tokens, at)?;
        let (prose, before) = (self.prose(at), &self.tokens[self.body..at]);
        let has_source = phrase.part(Role::Source).is_some();
        // The end of "A → B → C", or of "A -1-> C".
        let link = &before[..before.len().saturating_sub(usize::from(!has_source))];
        if let (
            [.., Peg(_) | Bare(_) | Small(_), Arrow]
            | [.., Peg(_) | Bare(Letter(_)) | Small(_), Mark(b'-')],
            Form::Arrow,
        ) = (link, phrase.form)
        {
            return None;
        }
        let names_disk = match before {
            [.., Bare(Number(_)) | Peg(Label::Middle)] => true,
            _ => prose
                .disk
                .is_some_and(|disk| before[disk + 1..].iter().all(|it| it.label().is_none())),
        };
        let is_meant = prose.has_verb || prose.speaks_of_disk;
        let is_aim =
            !has_source && (self.line.look.heading || prose.is_strange || prose.is_labelled);
        let content = match phrase.misfit {
            _ if prose.is_of_several => return None,
            _ if self.tokens[at] == W(On) && !prose.has_verb => return None,
            Some(_) if prose.is_strange || is_aim => return None,
            Some((at, role))
                if is_meant
                    || has_source && (phrase.form == Form::Arrow || at + 1 == phrase.end) =>
            {
                Content::Broken(self.cause(at, role))
            }
            Some(_) => return None,
            None if !has_source && !names_disk => return None,
            None if is_aim => Content::Worded,
            None => Content::Move,
        };
        let mut fields: Vec<Field> =
            phrase.parts.iter().map(|&(at, role)| self.label(at, role)).collect();
        if let (false, [.., Peg(Label::Middle)]) = (has_source, before) {
            fields.push(self.label(at - 1, Role::Disk));
        }
        self.found(content, phrase.form, at..phrase.end, fields)
    }
}
