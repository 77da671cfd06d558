//! The grammar of one move in plain English, with arrows, in a tuple or as keys and values.
//!
//! A move is a few parts in any order: a verb, the disk, "from" a peg and "to" a peg. Labels that
//! no word explains take the places that are left, from the last.

use crate::{
    item::{Form, Numbering, Slot, Span, Style, Written},
    label::{Family, Label, Size},
    token::{Kind, Token},
};

/// No move has more tokens, which keeps the work on a long line in step with its length.
const MOST_TOKENS: usize = 48;

/// The same for an object with other keys beside those of the move.
const MOST_RECORD_TOKENS: usize = 160;

#[derive(Clone, Copy)]
pub(crate) struct Phrase {
    pub(crate) written: Written,
    pub(crate) length: usize,
    pub(crate) starts_with_verb: bool,
}

impl Phrase {
    /// "Move disk 1 to C" is a move whatever words follow it.
    pub(crate) fn is_instruction(&self) -> bool {
        self.starts_with_verb && self.written.disk.is_said()
    }
}

/// The move that the tokens begin with, with any brackets of its own.
pub(crate) fn parse(tokens: &[Token], text: &str) -> Option<Phrase> {
    let first = *tokens.first()?;
    let mut phrase = match first.kind {
        Kind::Mark(b'[' | b'(' | b'{') => {
            tuple(tokens).or_else(|| record(tokens, text)).or_else(|| {
                let inner = sentence(&tokens[1..], text)?;
                let is_closed = tokens.get(inner.length + 1)?.is("])}");
                is_closed.then_some(Phrase { length: inner.length + 2, ..inner })
            })
        }
        Kind::Label(_) | Kind::Verb | Kind::Disk | Kind::Peg | Kind::From | Kind::To => {
            sentence(tokens, text)
        }
        Kind::Filler | Kind::Top => sentence(tokens, text),
        _ => None,
    }?;
    phrase.written.span = Span::of(&tokens[..phrase.length]);
    Some(phrase)
}

/// The move that two or three labels make with no word between them.
pub(crate) fn from_labels(labels: &[Slot], style: Style) -> Option<Written> {
    let unsaid = Slot::default();
    let (disk, source, target) = match *labels {
        [disk, source, target] => (disk, source, target),
        [one, other] if one.label.family() == other.label.family() => (unsaid, one, other),
        [disk, target] => (disk, unsaid, target),
        _ => return None,
    };
    let are_pegs = match source.label {
        Label::Unsaid => target.label.family() != Family::Numbers,
        label => label.family() == target.label.family(),
    };
    let is_disk = matches!(disk.label.family(), Family::Numbers | Family::DiskNames);
    let form = Form { style, ..Form::default() };
    (are_pegs && target.label.family() != Family::DiskNames && (is_disk || !disk.is_said()))
        .then_some(Written { disk, source, target, form, ..Written::default() })
}

/// `[1, 0, 2]`, `(A C)` or `(a . c)`.
fn tuple(tokens: &[Token]) -> Option<Phrase> {
    let (mut labels, mut count, mut commas) = ([Slot::default(); 3], 0, 0);
    for (at, token) in tokens.iter().enumerate().skip(1).take(8) {
        match token.kind {
            Kind::Label(_) => {
                *labels.get_mut(count)? = Slot::of(*token)?;
                count += 1;
            }
            Kind::Mark(b',' | b';') if commas < count => commas += 1,
            Kind::Mark(b'.' | b':') if count < 2 => {}
            Kind::Mark(b']' | b')' | b'}') if commas < count => {
                let written = from_labels(&labels[..count], Style::Tuple)?;
                return Some(Phrase { written, length: at + 1, starts_with_verb: false });
            }
            _ => return None,
        }
    }
    None
}

/// An object that has the keys of one move among any others.
fn record(tokens: &[Token], text: &str) -> Option<Phrase> {
    tokens[0].is("{").then_some(())?;
    let (mut written, mut depth) = (Written::default(), 0);
    for (at, token) in tokens.iter().enumerate().take(MOST_RECORD_TOKENS) {
        depth += i32::from(token.is("{")) - i32::from(token.is("}"));
        if depth == 0 {
            written.form.style = Style::Record;
            let phrase = Phrase { written, length: at + 1, starts_with_verb: false };
            return (written.source.is_said() && written.target.is_said()).then_some(phrase);
        }
        match tokens[at..] {
            // With these keys it describes the puzzle, or holds the list.
            [
                _,
                Token { kind: Kind::Disks | Kind::Moves | Kind::Label(Label::Spare), .. },
                colon,
                ..,
            ] if colon.is(":") => {
                return None;
            }
            [before, ..] if before.is("{,") => {
                if let Some((part, _)) = field(&tokens[at + 1..], text) {
                    written = joined(written, part)?;
                }
            }
            _ => {}
        }
    }
    None
}

/// One key of a move with its value, such as `"from_peg": "A"`, and the number of its tokens.
pub(crate) fn field(tokens: &[Token], text: &str) -> Option<(Written, usize)> {
    let key = *tokens.first()?;
    let mut parser = Parser { tokens, text, at: 1 };
    parser.skip(|it| matches!(it.kind, Kind::Peg | Kind::Filler));
    parser.take(|it| it.is(":=") || key.is_quoted && it.text(text) == "=>")?;
    let mut part = Written::default();
    match key.kind {
        Kind::From | Kind::Label(Label::Source) => part.source = parser.peg_or_unknown()?,
        Kind::To | Kind::Label(Label::Target) => part.target = parser.peg_or_unknown()?,
        Kind::Disk => part.disk = parser.disk_value().or_else(|| parser.unknown())?,
        _ => return None,
    }
    Some((part, parser.at))
}

/// The parts of both, unless one is in both.
pub(crate) fn joined(one: Written, other: Written) -> Option<Written> {
    let either = |one: Slot, other: Slot| match (one.is_said(), other.is_said()) {
        (true, true) => None,
        (true, false) => Some(one),
        (false, _) => Some(other),
    };
    Some(Written {
        disk: either(one.disk, other.disk)?,
        source: either(one.source, other.source)?,
        target: either(one.target, other.target)?,
        ..one
    })
}

/// The peg that the tokens begin with, such as "the left peg", and the number of its tokens.
pub(crate) fn peg(tokens: &[Token], text: &str) -> Option<(Slot, usize)> {
    let mut parser = Parser { tokens, text, at: 0 };
    parser.peg().map(|slot| (slot, parser.at))
}

/// The same for a disk, which may be a bare number.
pub(crate) fn disk(tokens: &[Token], text: &str) -> Option<(Slot, usize)> {
    let mut parser = Parser { tokens, text, at: 0 };
    parser.disk_value().map(|slot| (slot, parser.at))
}

fn sentence(tokens: &[Token], text: &str) -> Option<Phrase> {
    let mut parser = Parser { tokens: &tokens[..tokens.len().min(MOST_TOKENS)], text, at: 0 };
    let (mut parts, mut length) = (Parts::default(), 0);
    while !parts.has_both_pegs() {
        match parser.part(&mut parts) {
            Some(true) => length = parser.at,
            Some(false) => {}
            None => break,
        }
    }
    parser.at = length;
    if parts.in_brackets {
        parser.take(|it| it.is(")]"))?;
    }
    if !parts.written.disk.is_said() && parts.written.target.is_said() {
        parts.written.disk = parser.attempt(Parser::late_disk).unwrap_or_default();
    }
    let starts_with_verb = tokens.first()?.kind == Kind::Verb;
    Some(Phrase { written: parts.finish()?, length: parser.at, starts_with_verb })
}

/// What a sentence has said so far.
#[derive(Default)]
struct Parts {
    written: Written,
    /// The labels that no word explains, and for each whether a word such as "peg" stood by it.
    bare: [(Slot, bool); 3],
    bare_count: usize,
    /// The first of those stands right after the verb, with no colon: "Move 2 from A to B".
    is_object: bool,
    has_verb: bool,
    has_disk_word: bool,
    target_has_peg_word: bool,
    in_brackets: bool,
}

impl Parts {
    fn has_both_pegs(&self) -> bool {
        self.written.target.is_said() && (self.written.source.is_said() || self.bare_count > 0)
    }

    fn pop_if(&mut self, fits: impl Fn(Slot, bool) -> bool) -> Option<Slot> {
        let (slot, is_peg) = *self.bare[..self.bare_count].last()?;
        fits(slot, is_peg).then(|| {
            self.bare_count -= 1;
            slot
        })
    }

    /// Gives the bare labels their places.
    fn finish(mut self) -> Option<Written> {
        let mut written = self.written;
        if !written.target.is_said() {
            // `move A C`
            (self.bare_count >= 2 && (self.has_verb || self.in_brackets)).then_some(())?;
            (written.target, self.target_has_peg_word) = (self.pop_if(|_, _| true)?, false);
            let families =
                [self.bare[self.bare_count - 1].0, written.target].map(|it| it.label.family());
            (families[0] == families[1]
                || families.contains(&Family::DiskNames)
                || families[0] == Family::Numbers)
                .then_some(())?;
        }
        let target = written.target.label;
        if !written.source.is_said() {
            let (has_disk, is_worded) = (written.disk.is_said(), self.target_has_peg_word);
            let is_source = |slot: Slot, is_peg: bool| match slot.label {
                _ if has_disk => slot.at > written.disk.at || written.disk.at > written.target.at,
                Label::Number(_) => is_peg || target.family() == Family::Numbers && !is_worded,
                _ => true,
            };
            written.source = self.pop_if(is_source).unwrap_or_default();
            written.guess.source = self.has_verb && !has_disk && self.bare_count < 2;
        }
        if !written.disk.is_said() {
            let is_disk = |slot: Slot, is_peg: bool| {
                !is_peg && matches!(slot.label, Label::Number(_) | Label::Middle)
            };
            written.disk = self.pop_if(is_disk).unwrap_or_default();
            written.guess.disk_or_step = written.source.is_said()
                && written.disk.label.number().is_some()
                && !(self.is_object && self.bare_count == 0);
        }
        let is_number = |slot: Slot| slot.label.number().is_some();
        written.guess.source |=
            !written.source.is_said() && is_number(written.disk) && is_number(written.target);
        let first = [written.disk, written.source, written.target].into_iter();
        let first = first.filter(|slot| slot.is_said()).map(|slot| slot.at).min()?;
        let is_step =
            |slot: Slot, is_peg: bool| !is_peg && slot.label.number().is_some() && slot.at < first;
        if let Some(step) = self.pop_if(is_step) {
            (written.step, written.form.numbering) = (step, Numbering::Plain);
        }
        (self.bare_count == 0 && self.is_whole(&written)).then_some(written)
    }

    fn is_whole(&self, written: &Written) -> bool {
        let (source, target) = (written.source.label, written.target.label);
        match (source, target) {
            (Label::Unsaid, _) => {
                written.disk.is_said()
                    && (target != Label::Unknown || self.has_verb && written.disk.label.is_plain())
            }
            // Any two words would fit, so the rest has to be plainly a move.
            (Label::Unknown, _) | (_, Label::Unknown) => {
                self.has_verb && written.disk.is_said() && self.written.source.is_said()
            }
            _ if source.is_plain() && target.is_plain() => source.family() == target.family(),
            _ => true,
        }
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn kind(&self, ahead: usize) -> Option<Kind> {
        self.tokens.get(self.at + ahead).map(|it| it.kind)
    }

    fn take(&mut self, fits: impl Fn(Token) -> bool) -> Option<Token> {
        let token = self.tokens.get(self.at).copied().filter(|&it| fits(it))?;
        self.at += 1;
        Some(token)
    }

    fn take_kind(&mut self, kind: Kind) -> bool {
        self.take(|it| it.kind == kind).is_some()
    }

    fn skip(&mut self, fits: impl Fn(Token) -> bool) {
        while self.take(&fits).is_some() {}
    }

    /// Stays where it is if `read` fails.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let at = self.at;
        read(self).or_else(|| {
            self.at = at;
            None
        })
    }

    /// Reads the next part, and says whether it adds to the move or only joins two parts.
    fn part(&mut self, parts: &mut Parts) -> Option<bool> {
        let token = *self.tokens.get(self.at)?;
        let written = &mut parts.written;
        let has_pegs = written.source.is_said() || written.target.is_said();
        let is_key = matches!(token.kind, Kind::Label(Label::Source | Label::Target))
            || matches!(token.kind, Kind::From | Kind::To) && token.is_quoted;
        if is_key && let Some((part, length)) = field(&self.tokens[self.at..], self.text) {
            (*written, self.at) = (joined(*written, part)?, self.at + length);
            written.form.style = Style::Record;
            return Some(true);
        }
        if !written.disk.is_said()
            && !parts.has_disk_word
            && let Some((disk, is_count)) = self.attempt(|it| it.disk(parts.has_verb))
        {
            (written.disk, written.guess.count) = (disk, is_count);
            parts.has_disk_word = true;
            return Some(true);
        }
        // "Disk 1 on A to C" and "the top disk of A" name the source, but "put it on C" the target.
        let leads_on = |it: &Self| {
            let rest = &it.tokens[it.at + 1..];
            let after = peg(rest, it.text).and_then(|(_, length)| rest.get(length));
            after.is_some_and(|it| matches!(it.kind, Kind::To | Kind::Arrow))
        };
        match token.kind {
            Kind::On | Kind::Of if !has_pegs && parts.has_disk_word && leads_on(self) => {
                self.at += 1;
                written.source = self.peg()?;
            }
            Kind::From if !written.source.is_said() => {
                self.at += 1;
                written.source = self.peg_or_unknown()?;
            }
            Kind::To | Kind::Arrow | Kind::On if !written.target.is_said() => {
                (token.kind != Kind::On || parts.has_verb).then_some(())?;
                self.at += 1;
                let begins = self.at;
                written.target = self.attempt(Self::on_disk).or_else(|| self.peg_or_unknown())?;
                parts.target_has_peg_word = self.has_peg_word(begins);
                if token.kind == Kind::Arrow && !parts.has_verb {
                    written.form.style = Style::Arrow;
                }
            }
            Kind::BackArrow if !has_pegs => {
                self.at += 1;
                written.source = self.peg()?;
                written.form.style = Style::Arrow;
                parts.written.target = parts.pop_if(|_, _| true)?;
            }
            _ => return self.joint(parts).map(|()| false).or_else(|| self.bare(parts)),
        }
        Some(true)
    }

    /// Passes a verb, or what only joins two parts.
    fn joint(&mut self, parts: &mut Parts) -> Option<()> {
        let (token, has_begun) = (self.tokens[self.at], self.at > 0);
        let next = self.tokens.get(self.at + 1);
        match token.kind {
            // In "three transfer three" it is no verb of a move.
            Kind::Verb
                if parts.bare[..parts.bare_count].iter().any(|it| !it.0.label.is_plain())
                    && self.kind(1) != Some(Kind::To) =>
            {
                return None;
            }
            Kind::Verb => parts.has_verb = true,
            Kind::Moves if parts.has_disk_word => parts.has_verb = true,
            Kind::Statement if has_begun && self.kind(1) == Some(Kind::Verb) => {}
            Kind::Then if parts.written.source.is_said() => {}
            // "The top 2" are several disks.
            Kind::Top if !matches!(self.kind(1), Some(Kind::Label(_))) => {}
            Kind::Filler | Kind::Mark(b',' | b':' | b'|' | b'=') => {}
            // With no space after it, it is a minus.
            Kind::Mark(b'-') if next.is_some_and(|next| next.start > token.end) => {}
            Kind::Mark(b'(' | b'[') if !parts.in_brackets && !parts.written.source.is_said() => {
                (parts.has_verb || parts.has_disk_word).then_some(())?;
                parts.in_brackets = true
            }
            _ => return None,
        }
        self.at += 1;
        Some(())
    }

    fn bare(&mut self, parts: &mut Parts) -> Option<bool> {
        let begins = self.at;
        (!parts.written.source.is_said() && !parts.written.target.is_said()).then_some(())?;
        // A planner names the disk below in the place of a peg: `(move d1 d2 peg3)`.
        let on_disk = |it: &mut Self| it.prefixed('d').map(on_disk);
        let slot = self.attempt(on_disk).or_else(|| self.peg())?;
        if parts.bare_count == 0 {
            let follows_verb = begins > 0 && self.tokens[begins - 1].kind == Kind::Verb;
            parts.is_object = follows_verb && !matches!(self.kind(0), Some(Kind::Mark(_)));
        }
        *parts.bare.get_mut(parts.bare_count)? = (slot, self.has_peg_word(begins));
        parts.bare_count += 1;
        Some(true)
    }

    fn has_peg_word(&self, since: usize) -> bool {
        self.tokens[since..self.at].iter().any(|it| it.kind == Kind::Peg)
    }

    /// A label, perhaps in brackets.
    fn label(&mut self, fits: impl Fn(Label) -> bool) -> Option<Slot> {
        self.attempt(|it| {
            let in_brackets = it.take(|it| it.is("([")).is_some();
            let slot = Slot::of(it.take(|it| it.label().is_some_and(&fits))?)?;
            (!in_brackets || it.take(|it| it.is(")]")).is_some()).then_some(slot)
        })
    }

    /// `d3` or `p3`.
    fn prefixed(&mut self, letter: char) -> Option<Slot> {
        let [prefix, number, ..] = self.tokens[self.at..] else { return None };
        let is_prefix = prefix.kind == Kind::Label(Label::Letter(letter as u8 - b'a'))
            && !self.text[prefix.end as usize..number.start as usize].contains([' ', '\t']);
        let slot = Slot::of(number).filter(|it| is_prefix && it.label.number().is_some())?;
        self.at += 2;
        Some(slot)
    }

    fn peg(&mut self) -> Option<Slot> {
        self.attempt(|it| {
            it.skip(|it| it.kind == Kind::Filler || it.is(":="));
            // In "source A" the word only describes the peg.
            let role = it.attempt(|it| {
                let role =
                    it.label(|it| matches!(it, Label::Source | Label::Spare | Label::Target));
                it.take_kind(Kind::Peg);
                it.skip(|it| it.kind == Kind::Filler || it.is(":="));
                role.and(it.take(|it| it.label().is_some_and(Label::is_plain))).and_then(Slot::of)
            });
            if it.take_kind(Kind::Peg) {
                it.skip(|it| it.kind == Kind::Filler || it.is(":="));
            }
            let is_peg = |label: Label| label.family() != Family::DiskNames;
            let slot = role.or_else(|| it.prefixed('p')).or_else(|| it.label(is_peg))?;
            let is_article = it.text[slot.at as usize..].starts_with("a ")
                && matches!(it.kind(0), Some(Kind::Word | Kind::Disk | Kind::Peg));
            (!is_article && it.kind(0) != Some(Kind::Disks)).then_some(())?;
            if !slot.label.is_plain() {
                it.take_kind(Kind::Peg);
            }
            Some(it.aside(slot, Kind::Peg))
        })
    }

    fn peg_or_unknown(&mut self) -> Option<Slot> {
        self.peg().or_else(|| {
            self.skip(|it| matches!(it.kind, Kind::Filler | Kind::Peg));
            self.unknown()
        })
    }

    fn unknown(&mut self) -> Option<Slot> {
        let token = self.take(|it| matches!(it.kind, Kind::Word | Kind::Junk))?;
        let is_alone = !matches!(self.kind(0), Some(Kind::Word | Kind::Label(_)));
        is_alone.then_some(Slot { label: Label::Unknown, at: token.start })
    }

    /// Passes a description in brackets. A plainer label in it replaces a word, as in "the left
    /// peg (A)" or "the smallest disk (disk 1)".
    fn aside(&mut self, slot: Slot, noun: Kind) -> Slot {
        let read = |it: &mut Self| {
            it.take(|it| it.is("("))?;
            let begins = it.at;
            let is_move = |it: Token| matches!(it.kind, Kind::Arrow | Kind::From | Kind::To);
            it.skip(|it| !it.is("()") && !is_move(it));
            let inside = &it.tokens[begins..it.at];
            it.take(|it| it.is(")"))?;
            let inside = &inside[usize::from(inside.first()?.kind == noun)..];
            match inside {
                [only] if !slot.label.is_plain() && only.label().is_some_and(Label::is_plain) => {
                    Slot::of(*only)
                }
                // These belong to the move: "A -> C (disk 1)" and "Disk 1 (A, C)".
                [first, _] if first.kind == Kind::Disk => None,
                [_, _, ..]
                    if inside
                        .iter()
                        .all(|it| !it.is_word() && it.label().is_none_or(Label::is_plain)) =>
                {
                    None
                }
                _ => Some(slot),
            }
        };
        self.attempt(read).unwrap_or(slot)
    }

    /// The disk, which may be unsaid as in "a disk", and whether its number may only count: "1 disk".
    fn disk(&mut self, after_verb: bool) -> Option<(Slot, bool)> {
        if let Some(slot) = self.prefixed('d') {
            return Some((slot, false));
        }
        self.skip(|it| matches!(it.kind, Kind::Filler | Kind::Top));
        let before = self.attempt(|it| it.adjective(after_verb)).unwrap_or_default();
        self.skip(|it| matches!(it.kind, Kind::Filler | Kind::Top));
        let before = self.aside(before, Kind::Disk);
        if !self.take_kind(Kind::Disk) {
            self.take_kind(Kind::Label(Label::Ordinal(1)));
            let is_disk = before.label.family() == Family::DiskNames;
            return is_disk.then(|| (self.aside(before, Kind::Disk), false));
        }
        let after = self.attempt(|it| {
            it.skip(|it| matches!(it.kind, Kind::Filler | Kind::Of) || it.is(":=."));
            let slot = it.label(|it| it != Label::Source && it != Label::Target)?;
            // In "Move disk A to C" and "Small disk: 1 -> 3" that label is the source.
            let is_source = matches!(it.kind(0), Some(Kind::To | Kind::Arrow))
                && (before.is_said() || slot.label.family() != Family::Numbers)
                && slot.label.family() != Family::DiskNames;
            (!is_source).then_some(slot)
        });
        let is_count = after.is_none() && matches!(before.label, Label::Number(_));
        Some((self.aside(after.unwrap_or(before), Kind::Disk), is_count))
    }

    /// What may stand before the word "disk".
    fn adjective(&mut self, after_verb: bool) -> Option<Slot> {
        let token = self.take(|it| it.label().is_some() || after_verb && it.kind == Kind::Word)?;
        let spelling = token.text(self.text);
        let label = match token.label().unwrap_or(Label::Unknown) {
            _ if spelling.eq_ignore_ascii_case("a") || spelling == "one" => Label::Unsaid,
            Label::Ordinal(rank) => {
                let rank = rank.min(255) as u8;
                let size = self.attempt(|it| {
                    it.take(|it| it.is("-"));
                    match it.take(|_| true)?.label()? {
                        Label::Size(Size::Smallest(_)) => Some(Size::Smallest(rank)),
                        Label::Size(Size::Largest(_)) => Some(Size::Largest(rank)),
                        _ => None,
                    }
                });
                size.map_or(token.label()?, Label::Size)
            }
            label @ (Label::Number(_) | Label::Middle | Label::Unknown) => label,
            label => Some(label).filter(|it| it.family() == Family::DiskNames)?,
        };
        if !label.is_plain() {
            // "Medium-sized"
            self.attempt(|it| it.take(|it| it.is("-")).and(it.take(|it| it.kind == Kind::Filler)));
        }
        Some(Slot { label, at: token.start })
    }

    fn disk_value(&mut self) -> Option<Slot> {
        let named = self.attempt(|it| it.disk(false)).map(|(slot, _)| slot);
        named.or_else(|| self.label(|_| true)).filter(|slot| slot.is_said())
    }

    /// A disk in the place of the target: "onto disk 2" or "on top of the medium disk".
    fn on_disk(&mut self) -> Option<Slot> {
        self.skip(|it| matches!(it.kind, Kind::Top | Kind::Of));
        Some(on_disk(self.disk(false)?.0)).filter(|slot| slot.is_said())
    }

    /// The disk after the pegs: "A -> C (disk 1)" or "A -> C, disk 1".
    fn late_disk(&mut self) -> Option<Slot> {
        let in_brackets = self.take(|it| it.is("(,|-")).is_some_and(|it| it.is("("));
        self.take_kind(Kind::Disk).then_some(())?;
        self.skip(|it| it.kind == Kind::Filler || it.is(":="));
        let slot = self.label(|_| true)?;
        let next = self.tokens.get(self.at);
        let ends = next.is_none_or(|it| it.is(",;.|)]}/") || it.kind == Kind::Comment);
        self.at += usize::from(in_brackets && next.is_some_and(|it| it.is(")")));
        ends.then_some(slot)
    }
}

fn on_disk(slot: Slot) -> Slot {
    let label = match slot.label {
        Label::Number(disk) | Label::Ordinal(disk) => Label::OnDisk(disk),
        Label::Middle => Label::Size(Size::Medium),
        label => label,
    };
    Slot { label, ..slot }
}
