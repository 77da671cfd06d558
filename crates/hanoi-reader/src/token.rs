//! Cuts a line into tokens, and leaves out its markup: Markdown, HTML, LaTeX and terminal colours.

use std::ops::Range;

use crate::{Options, label::Label, vocabulary};

/// A tag is no longer than this.
const TAG_BYTES: usize = 48;

/// Nor is a tuple or a position that is spread over lines, as a pretty-printer does.
const WRAPPED_BYTES: usize = 400;

/// A line with more tokens is read as several, which bounds the memory and the wait for Ctrl-C.
const LINE_TOKENS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Label(Label),
    /// Punctuation, as its nearest ASCII character.
    Mark(u8),
    Arrow,
    BackArrow,
    Ellipsis,
    Comment,
    /// Stands where a value is missing or is no whole number.
    Junk,
    /// Stands for the disks on one or more pegs, once those are taken out of the line.
    Stacks,
    // The rest are words; see `vocabulary`.
    Verb,
    Moves,
    Disk,
    Disks,
    Peg,
    From,
    ForeignFrom,
    To,
    On,
    Of,
    /// Says nothing inside a move.
    Filler,
    Top,
    /// May stand before a move that is still an instruction.
    Then,
    Or,
    /// Shows that the words around it are an English statement.
    Statement,
    Modal,
    Not,
    Step,
    /// Any other word.
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) start: u32,
    pub(crate) end: u32,
    /// It stands between double quotes.
    pub(crate) is_quoted: bool,
}

impl Token {
    pub(crate) fn text(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    pub(crate) fn label(self) -> Option<Label> {
        if let Kind::Label(label) = self.kind { Some(label) } else { None }
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self.kind, Kind::Label(Label::Number(_)))
    }

    /// Whether it is one of these punctuation marks.
    pub(crate) fn is(self, marks: &str) -> bool {
        matches!(self.kind, Kind::Mark(mark) if marks.bytes().any(|it| it == mark))
    }

    /// Whether it is a word that names no peg and no disk.
    pub(crate) fn is_word(self) -> bool {
        use Kind::*;
        !matches!(
            self.kind,
            Label(_) | Mark(_) | Arrow | BackArrow | Ellipsis | Comment | Junk | Stacks
        )
    }
}

/// Replaces `tokens` with those of the line that `range` begins with, and gives that line without
/// its ending, and where the next one starts.
pub(crate) fn read_line(
    text: &str,
    range: Range<usize>,
    options: &Options,
    tokens: &mut Vec<Token>,
) -> (Range<usize>, usize) {
    tokens.clear();
    let (text, at) = (&text[..range.end], range.start);
    let mut lexer =
        Lexer { text, at, options, tokens, is_quoted: false, braces: 0, tag_end: 0, joined_to: 0 };
    loop {
        let end = lexer.at;
        if end == text.len() || lexer.is_full() || !lexer.step() {
            return (range.start..end, lexer.at);
        }
    }
}

struct Lexer<'a> {
    text: &'a str,
    at: usize,
    options: &'a Options,
    tokens: &'a mut Vec<Token>,
    is_quoted: bool,
    /// How many braces of LaTeX commands are open.
    braces: u32,
    /// The `>` of a tag whose name is read as a word.
    tag_end: usize,
    /// Line breaks before this place are only spaces.
    joined_to: usize,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn push(&mut self, kind: Kind, length: usize) {
        let (start, end) = (self.at as u32, (self.at + length) as u32);
        self.tokens.push(Token { kind, start, end, is_quoted: self.is_quoted });
        self.at += length;
    }

    /// Whether a very long line is to be cut here, which is after a move if that can be told.
    fn is_full(&self) -> bool {
        let Some(excess) = self.tokens.len().checked_sub(LINE_TOKENS) else { return false };
        let [.., before, last] = self.tokens[..] else { return false };
        last.is(",;.") && (before.is("])}") || excess > 256) || excess > 512
    }

    /// Reads one token or piece of markup, and says whether the line goes on.
    fn step(&mut self) -> bool {
        if let Some((label, length)) = self.options.names.at(self.text, self.at) {
            self.push(Kind::Label(label), length);
            return true;
        }
        let rest = self.rest();
        match rest {
            [b' ' | b'\t' | b'*' | b'`' | b'$' | b'\'', ..] => self.at += 1,
            [b'a'..=b'z' | b'A'..=b'Z', ..] => self.word(),
            [b'0'..=b'9', ..] => self.number(),
            [b'\n' | b'\r', ..] => return self.line_break(),
            [b'\\', ..] => return self.backslash(),
            [b'<', b'-' | b'=', ..] => self.push(Kind::BackArrow, 1 + run(&rest[1..], b"-=")),
            [b'<', ..] => return self.tag(),
            [b'>', next @ ..] if self.at == self.tag_end && self.at > 0 => match next {
                // `<from>A</from>` is a key and its value, while `<left>` is a name.
                [first, ..] if first.is_ascii_alphanumeric() => self.push(Kind::Mark(b':'), 1),
                _ => self.at += 1,
            },
            [b'-' | b'=' | b'>', ..] => self.shaft(),
            [b'"', ..] => (self.at, self.is_quoted) = (self.at + 1, !self.is_quoted),
            [b'.', b'.', b'.', ..] => self.push(Kind::Ellipsis, run(rest, b".")),
            [b'~', b'~', ..] => self.struck_out(),
            [b'/', b'/' | b'*', ..] => self.push(Kind::Comment, 2),
            [b'#', b'#', ..] => self.at += run(rest, b"#"),
            [b'#' | b'+', b'0'..=b'9', ..] if !self.follows_a_label() => self.at += 1,
            [b'#', b' ', b'|', ..] | [b'#', b'|' | b',' | b';' | b'\t', ..] => {
                self.push(Kind::Step, 1)
            }
            [b'#', ..] if self.follows_a_label() => self.at += 1,
            // A spreadsheet's `#N/A` or `#REF!` spoils its row, which must not pass for a comment.
            [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => self.push(Kind::Junk, 1),
            [b'#', ..] => self.push(Kind::Comment, 1),
            [b'_', b'{', ..] => (self.at, self.braces) = (self.at + 2, self.braces + 1),
            [b'}', ..] if self.braces > 0 => {
                (self.at, self.braces) = (self.at + 1, self.braces - 1)
            }
            [b'&', b'g', b't', b';', ..] => self.push(Kind::Arrow, 4),
            [b'&', ..] => self.push(Kind::Mark(b'|'), 1),
            [0x1b, b'[', codes @ ..] => {
                let length = run(codes, b"0123456789;");
                self.at +=
                    2 + length + codes.get(length).map_or(0, |it| usize::from(it.is_ascii()));
            }
            [b'_' | ..=0x1f | 0x7f, ..] => self.at += 1,
            [mark @ ..0x80, ..] => self.push(Kind::Mark(*mark), 1),
            _ => self.beyond_ascii(),
        }
        true
    }

    /// Whether a label ends just here, as in `1#` or `1+1`.
    fn follows_a_label(&self) -> bool {
        self.tokens.last().is_some_and(|it| it.end as usize == self.at && it.label().is_some())
    }

    fn line_break(&mut self) -> bool {
        if self.at >= self.joined_to {
            self.joined_to = wrapped_end(self.tokens, self.rest()).map_or(0, |end| self.at + end);
        }
        self.at += if self.rest().starts_with(b"\r\n") { 2 } else { 1 };
        self.at <= self.joined_to
    }

    fn word(&mut self) {
        let rest = &self.text[self.at..];
        let word = &rest[..word_length(rest)];
        let suffix = contraction(&rest[word.len()..]);
        let letter = |byte: u8| byte.to_ascii_uppercase() - b'A';
        let is_peg = |byte: u8| letter(byte) < self.options.pegs;
        let kind = match word.as_bytes() {
            [.., b'n'] if suffix.ends_with('t') => Kind::Not,
            b"I" if !is_peg(b'I') && !self.options.names.has_pegs() => Kind::Then,
            &[only] => Kind::Label(Label::Letter(letter(only))),
            _ => vocabulary::look_up(word),
        };
        match *word.as_bytes() {
            // `AC` is two pegs.
            [one @ b'A'..=b'Z', other @ b'A'..=b'Z']
                if kind == Kind::Word && (is_peg(one) || is_peg(other)) =>
            {
                self.push(Kind::Label(Label::Letter(letter(one))), 1);
                self.push(Kind::Label(Label::Letter(letter(other))), 1);
            }
            _ => self.push(kind, word.len()),
        }
        self.at += suffix.len();
    }

    fn number(&mut self) {
        let (value, length) = digits(&self.text[self.at..]);
        let (label, more) = match &self.rest()[length..] {
            [b'.', fraction @ ..] if fraction.first().is_some_and(u8::is_ascii_digit) => {
                let places = run(fraction, b"0123456789");
                // A spreadsheet writes 1 as 1.0.
                ((run(fraction, b"0") == places).then_some(Label::Number(value)), 1 + places)
            }
            [b's', b't', after @ ..]
            | [b'n' | b'r', b'd', after @ ..]
            | [b't', b'h', after @ ..]
                if !after.first().is_some_and(u8::is_ascii_alphabetic) =>
            {
                (Some(Label::Ordinal(value)), 2)
            }
            _ => (Some(Label::Number(value)), 0),
        };
        self.push(label.map_or(Kind::Junk, Kind::Label), length + more);
    }

    /// An arrow of any length, or else a dash or an equals sign.
    fn shaft(&mut self) {
        let rest = &self.text[self.at..];
        let after = rest.trim_start_matches(['-', '=', '—', '–', '─', '━']);
        let head = after.strip_prefix("&gt;").unwrap_or_else(|| after.trim_start_matches(is_arrow));
        let mark = Kind::Mark(if rest.starts_with('=') { b'=' } else { b'-' });
        self.push(
            if head.len() < after.len() { Kind::Arrow } else { mark },
            rest.len() - head.len(),
        );
    }

    /// Markdown's `~~text~~` takes its text back.
    fn struck_out(&mut self) {
        let inside = &self.rest()[2..];
        let end = inside.iter().take(WRAPPED_BYTES).position(|it| b"~\n\r".contains(it));
        match end.filter(|&end| inside[end..].starts_with(b"~~")) {
            Some(end) => self.push(Kind::Word, end + 4),
            None => self.at += 2,
        }
    }

    fn backslash(&mut self) -> bool {
        let rest = &self.rest()[1..];
        let name = &rest[..rest.iter().take_while(|it| it.is_ascii_alphabetic()).count()];
        let length = 1 + name.len();
        match name {
            b"to" | b"rightarrow" | b"longrightarrow" | b"Rightarrow" | b"mapsto" => {
                self.push(Kind::Arrow, length)
            }
            b"gets" | b"leftarrow" => self.push(Kind::BackArrow, length),
            _ if name.ends_with(b"dots") => self.push(Kind::Ellipsis, length),
            b"times" | b"cdot" => self.push(Kind::Mark(b'^'), length),
            // A line break inside a string.
            [b'n', ..] if name != b"newline" => return self.end_line(2),
            [] if rest.starts_with(b"\\") => return self.end_line(2),
            [] => {
                self.at += 1 + usize::from(rest.first().is_some_and(|it| b"[](),;\"".contains(it)))
            }
            _ if rest.get(name.len()) == Some(&b'{') => {
                (self.at, self.braces) = (self.at + length + 1, self.braces + 1)
            }
            _ => self.at += length,
        }
        true
    }

    /// Markup ends the line, and takes a line break that follows with it.
    fn end_line(&mut self, length: usize) -> bool {
        self.at += length;
        let spaces = run(self.rest(), b" ");
        self.at += match self.rest()[spaces..] {
            [b'\r', b'\n', ..] => spaces + 2,
            [b'\r' | b'\n', ..] => spaces + 1,
            _ => 0,
        };
        false
    }

    fn tag(&mut self) -> bool {
        let rest = &self.rest()[1..];
        let is_end = |at: &usize| match rest[*at..] {
            [b' ', b'/', b'>', ..] => false,
            [byte, ..] => matches!(byte, b'>' | b'<' | ..=b' '),
            [] => true,
        };
        let end = (0..TAG_BYTES.min(rest.len())).find(is_end).filter(|&end| rest[end] == b'>');
        let Some(end) = end else {
            self.push(Kind::Mark(b'<'), 1);
            return true;
        };
        let name = &self.text[self.at + 1..self.at + 1 + end];
        let first_word = name.split('_').next().unwrap_or(name);
        let is_part_of_move = self.options.names.at(self.text, self.at + 1).is_some()
            || matches!(name.as_bytes(), [b'A'..=b'Z'] | [b'0'..=b'9', ..])
            || matches!(
                vocabulary::look_up(first_word),
                Kind::Label(_) | Kind::From | Kind::To | Kind::Disk
            );
        match name {
            "/td" | "/th" => self.push(Kind::Mark(b'|'), end + 2),
            "/tr" | "/li" | "/p" | "br" | "br/" | "br /" => return self.end_line(end + 2),
            _ if is_part_of_move => (self.at, self.tag_end) = (self.at + 1, self.at + 1 + end),
            _ => self.at += end + 2,
        }
        true
    }

    fn beyond_ascii(&mut self) {
        let Some(first) = self.text[self.at..].chars().next() else { return };
        let kind = match first {
            '—' | '–' | '─' | '━' => return self.shaft(),
            _ if is_arrow(first) => return self.shaft(),
            _ if digit(first).is_some() => return self.number(),
            _ if first.is_alphabetic() => return self.word(),
            '←' | '⟵' | '⇐' => Kind::BackArrow,
            '…' | '⋮' | '⋯' => Kind::Ellipsis,
            '，' | '、' | '،' => Kind::Mark(b','),
            '。' => Kind::Mark(b'.'),
            '│' | '┃' => Kind::Mark(b'|'),
            '×' | '·' => Kind::Mark(b'^'),
            // The full-width forms of ASCII punctuation.
            '！'..='～' => Kind::Mark((u32::from(first) - 0xFEE0) as u8),
            _ => return self.at += first.len_utf8(),
        };
        self.push(kind, first.len_utf8());
    }
}

/// How many of the first bytes are among these.
fn run(bytes: &[u8], among: &[u8]) -> usize {
    bytes.iter().take_while(|byte| among.contains(byte)).count()
}

fn is_arrow(letter: char) -> bool {
    matches!(letter, '>' | '→' | '⟶' | '⇒' | '⟹' | '➡' | '➔' | '➜' | '⇨' | '►' | '▶' | '↦')
        || matches!(letter, '⟼' | '➝' | '➞' | '➤' | '⮕' | '🡒' | '🡺' | '👉')
}

/// A digit of the Latin, Arabic, Persian, Devanagari or full-width kind.
fn digit(letter: char) -> Option<u32> {
    let zeros = [0x30, 0x660, 0x6F0, 0x966, 0xFF10];
    zeros.into_iter().map(|zero| u32::from(letter).wrapping_sub(zero)).find(|&value| value < 10)
}

/// The number that the text begins with, which saturates, and its length in bytes.
pub(crate) fn digits(text: &str) -> (u32, usize) {
    let all = text.chars().map_while(|letter| digit(letter).zip(Some(letter.len_utf8())));
    all.fold((0, 0), |(value, length): (u32, _), (digit, bytes)| {
        (value.saturating_mul(10).saturating_add(digit), length + bytes)
    })
}

/// The length of the word that the text begins with. A word ends where the script changes, as in
/// `从A移到C`, and at a capital after a small letter, as in `fromPeg`.
pub(crate) fn word_length(text: &str) -> usize {
    let is_latin = |letter: char| letter < '\u{250}';
    let mut letters = text.char_indices();
    let Some((_, mut last)) = letters.next().filter(|(_, it)| it.is_alphabetic()) else { return 0 };
    for (at, letter) in letters {
        let goes_on = letter.is_alphabetic() && is_latin(letter) == is_latin(last);
        if !goes_on || last.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            return at;
        }
        last = letter;
    }
    text.len()
}

/// The ending that the text after a word begins with, such as the `'s` of "let's".
fn contraction(text: &str) -> &str {
    let Some(rest) = text.strip_prefix(['\'', '’']) else { return "" };
    match rest.bytes().take_while(u8::is_ascii_lowercase).count() {
        0 => "",
        letters => &text[..text.len() - rest.len() + letters],
    }
}

/// Where the brackets close that are open at the end of a line, if only single labels stand in them.
fn wrapped_end(line: &[Token], rest: &[u8]) -> Option<usize> {
    let values = line.iter().rev().take(8).take_while(|it| it.label().is_some() || it.is(","));
    line.iter().rev().nth(values.count()).filter(|it| it.is("[("))?;
    let (mut depth, mut has_label, mut last) = (1, false, b' ');
    for (at, &byte) in rest.iter().enumerate().take(WRAPPED_BYTES) {
        match byte {
            b']' | b')' if depth == 1 => return Some(at),
            b'[' | b'(' => (depth, has_label) = (depth + 1, false),
            b']' | b')' => (depth, has_label) = (depth - 1, false),
            b',' => has_label = false,
            b' ' | b'\t' | b'\r' | b'\n' | b'"' | b'\'' => {}
            _ if byte.is_ascii_alphanumeric() && (!has_label || last.is_ascii_alphanumeric()) => {
                has_label = true
            }
            _ => return None,
        }
        last = byte;
    }
    None
}
