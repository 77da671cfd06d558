//! Cuts a line into tokens. Emphasis, quotes, markup and symbols leave none.

use super::vocabulary::{self, Word};
use crate::answer::{Terms, shape::Extent, written::Label};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Word(Word),
    /// A number or a letter, which may be anything.
    Bare(Label),
    /// A small letter, which may also be a word.
    Small(Label),
    Peg(Label),
    Disk(Label),
    /// Capitals that may be a move or a position, as in `AC`.
    Capitals,
    Mark(u8),
    Arrow,
    BackArrow,
    Ellipsis,
    Open(u8),
    Close,
}

impl Token {
    pub(super) fn label(self) -> Option<Label> {
        match self {
            Self::Bare(label) | Self::Small(label) | Self::Peg(label) | Self::Disk(label) => {
                Some(label).filter(|&label| label != Label::Unsaid)
            }
            _ => None,
        }
    }

    /// Also "first" or "two", which name a peg only where the grammar asks for one.
    pub(super) fn name(self) -> Option<Label> {
        if let Self::Word(Word::Name(label)) = self { Some(label) } else { self.label() }
    }
}

/// Arrows and the like, each before any that it begins with.
const SIGNS: &[(&str, Token)] = &[
    ("...", Token::Ellipsis),
    (". . .", Token::Ellipsis),
    ("&gt;", Token::Arrow),
    ("&rarr;", Token::Arrow),
    ("\\{", Token::Open(b'{')),
    ("\\}", Token::Close),
    ("//", Token::Mark(b'#')),
];

/// Tags that only set text in a style, or wrap it.
const STYLES: &str =
    "a b i u p br li em strong code pre span div ol ul sub sup table thead tbody tr td th";

struct Lexer<'a> {
    text: &'a str,
    terms: &'a Terms,
    /// Braces of LaTeX commands that are open.
    arguments: u32,
    /// The next `>` closes a tag, and is no arrow.
    in_tag: bool,
}

pub(super) fn split(text: &str, terms: &Terms) -> (Vec<Token>, Vec<Extent>) {
    let (mut lexer, mut start) = (Lexer { text, terms, arguments: 0, in_tag: false }, 0);
    let (mut tokens, mut extents) = (Vec::with_capacity(16), Vec::with_capacity(16));
    loop {
        start = text.len() - text[start..].trim_ascii_start().len();
        if start == text.len() {
            return (tokens, extents);
        }
        let (token, length, hash) = lexer.next(start);
        if let Some(token) = token {
            tokens.push(token);
            extents.push(Extent { start, end: start + length, label: start, wording: Some(hash) });
        }
        start += length;
    }
}

impl Lexer<'_> {
    /// The token that starts here, if any, its length, and a hash of its text.
    fn next(&mut self, at: usize) -> (Option<Token>, usize, u64) {
        let (before, rest) = self.text.split_at(at);
        let first = rest.chars().next().map_or(' ', plain);
        if let Some((label, length)) = self.declared(rest) {
            let token = if label.is_disk() { Token::Disk(label) } else { Token::Peg(label) };
            (Some(token), length, 0)
        } else if first.is_ascii_digit() {
            let (token, length) = number(before, rest);
            (Some(token), length, 0)
        } else if first.is_alphabetic() {
            self.word(before, rest)
        } else {
            let (token, length) = self.sign(before, rest, first);
            (token, length, if token == Some(Token::Arrow) { 1 } else { first.into() })
        }
    }

    fn declared(&self, text: &str) -> Option<(Label, usize)> {
        self.terms.names.iter().find_map(|(name, label)| {
            let (found, after) = text.split_at_checked(name.len())?;
            let goes_on =
                after.chars().next().zip(name.chars().next_back()).is_some_and(|(next, last)| {
                    joins(last, next) || last.is_alphanumeric() && next.is_ascii_digit()
                });
            let is_same = found.chars().flat_map(char::to_lowercase).eq(name.chars());
            (is_same && !goes_on).then_some((*label, name.len()))
        })
    }

    fn word(&self, before: &str, text: &str) -> (Option<Token>, usize, u64) {
        let mut letters = text.char_indices().peekable();
        let (_, first) = letters.next().unwrap_or_default();
        let (mut last, mut length) = (first, first.len_utf8());
        while let Some((at, letter)) = letters.next() {
            // "let's" is one word, and the Turkish "A'dan" is a peg and its ending.
            let is_elision = matches!(letter, '\'' | '’')
                && (last.is_lowercase() || last == 'I')
                && letters.peek().is_some_and(|&(_, next)| next.is_lowercase());
            if !is_elision && !joins(last, letter) {
                break;
            }
            (last, length) = (if is_elision { last } else { letter }, at + letter.len_utf8());
        }
        let (word, first) = (&text[..length], plain(first));
        let hash = vocabulary::hash(word);
        let is_peg = |letter: &u8| usize::from(letter.wrapping_sub(b'A')) < self.terms.pegs();
        let is_ending =
            before.strip_suffix(['\'', '’']).is_some_and(|it| it.ends_with(char::is_alphanumeric));
        let token = match (first, word.chars().count()) {
            ('A'..='Z', 1) => Token::Bare(Label::Letter(first as u32 - 'A' as u32)),
            ('a'..='z', 1) if !is_ending => Token::Small(Label::Letter(first as u32 - 'a' as u32)),
            _ => match vocabulary::look_up(hash) {
                Word::Code if first.is_uppercase() => Token::Word(Word::Other),
                Word::Other
                    if word.bytes().all(|byte| byte.is_ascii_uppercase())
                        && word.as_bytes().iter().filter(|it| !is_peg(it)).count() <= 1 =>
                {
                    Token::Capitals
                }
                word => Token::Word(word),
            },
        };
        (Some(token), length, hash)
    }

    fn sign(&mut self, before: &str, text: &str, first: char) -> (Option<Token>, usize) {
        let bytes = text.as_bytes();
        let run = |from: usize, of: &[char]| text.len() - text[from..].trim_start_matches(of).len();
        if matches!(first, '.' | '&' | '\\' | '/')
            && let Some((sign, token)) = SIGNS.iter().find(|(sign, _)| text.starts_with(sign))
        {
            return (Some(*token), run(sign.len(), &['.']));
        }
        let width = text.chars().next().map_or(1, char::len_utf8);
        let is_sign =
            before.ends_with([' ', ',', '[', '(']) && bytes.get(1).is_some_and(u8::is_ascii_digit);
        let token = match first {
            '-' | '=' => {
                let shaft = run(width, &['-', '=', '—', '–', '─']);
                let digits = run(shaft, &['0', '1', '2', '3', '4', '5', '6', '7', '8', '9']);
                return match &bytes[shaft..] {
                    [b'>', ..] => (Some(Token::Arrow), run(shaft, &['>'])),
                    _ if text[shaft..].starts_with(['►', '▶']) => (None, shaft),
                    [b'&', b'g', b't', b';', ..] => (Some(Token::Arrow), shaft + 4),
                    _ if first == '-' && is_sign && !text[digits..].starts_with('-') => {
                        (Some(Token::Word(Word::Junk)), digits)
                    }
                    _ => (Some(Token::Mark(first as u8)), shaft),
                };
            }
            '>' if std::mem::take(&mut self.in_tag) => Token::Mark(b'='),
            '>' => return (Some(Token::Arrow), run(width, &['>'])),
            '<' if matches!(bytes.get(1), Some(b'-' | b'=')) => {
                return (Some(Token::BackArrow), run(1, &['-', '=']));
            }
            '<' if width == 1 => return self.tag(text),
            '\\' if width == 1 => return self.command(text),
            '/' if text.starts_with("/*") => {
                return text.find("*/").map_or((Some(Token::Mark(b'#')), 2), |end| (None, end + 2));
            }
            // A path, whose parts may be called `tmp` or `a`.
            '/' if before.ends_with([' ', '"'])
                && text[width..].starts_with(char::is_alphabetic) =>
            {
                return (
                    Some(Token::Word(Word::Other)),
                    text.find([' ', '"']).unwrap_or(text.len()),
                );
            }
            '\u{1b}' => {
                let end = bytes.iter().take(32).position(u8::is_ascii_alphabetic);
                return (None, end.unwrap_or(0) + 1);
            }
            '{' if before.ends_with(['_', '^']) => {
                self.arguments += 1;
                return (None, width);
            }
            '}' if self.arguments > 0 => {
                self.arguments -= 1;
                return (None, width);
            }
            '+' if is_sign => return (None, width),
            '[' | '(' | '{' => Token::Open(first as u8),
            ']' | ')' | '}' => Token::Close,
            '?' if !before.ends_with(|it: char| it.is_ascii_alphabetic()) => {
                Token::Word(Word::Junk)
            }
            '?' | '!' => Token::Mark(b'.'),
            ',' | ';' | ':' | '.' | '|' | '&' | '#' | '^' | '+' | '/' => Token::Mark(first as u8),
            '×' | '÷' => Token::Mark(b'+'),
            '…' | '⋮' | '⋯' => Token::Ellipsis,
            '←' | '⟵' | '⇐' | '⬅' => Token::BackArrow,
            '→' | '⟶' | '⇒' | '⟹' | '↦' | '⇨' | '⇾' | '⭢' | '▶' | '►' | '➔'..='➾' => {
                Token::Arrow
            }
            _ => return (None, width),
        };
        (Some(token), width)
    }

    /// Of `<from>` and `<left>` the word stays, and of HTML's tags only their effect.
    fn tag(&mut self, text: &str) -> (Option<Token>, usize) {
        let Some(end) = text.bytes().take(64).position(|byte| byte == b'>') else {
            return (None, 1);
        };
        let inside = text[1..end].trim_matches(['/', ' ']);
        let token = match (inside.split(' ').next().unwrap_or(inside), text.starts_with("</")) {
            ("td" | "th", true) => Some(Token::Mark(b'|')),
            (name, _) if name.starts_with('|') || STYLES.split(' ').any(|it| it == name) => None,
            (_, true) => Some(Token::Mark(b',')),
            _ => {
                self.in_tag =
                    text[1..].starts_with(char::is_alphanumeric) && !inside.ends_with(['-', '=']);
                return (None, 1);
            }
        };
        (token, end + 1)
    }

    /// LaTeX, and line breaks that were escaped.
    fn command(&mut self, text: &str) -> (Option<Token>, usize) {
        let end = 1 + text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
        let token = match &text[1..end] {
            "" => {
                return (None, 1 + usize::from(text[1..].starts_with(|it| "[]();,!".contains(it))));
            }
            "to" | "rightarrow" | "longrightarrow" | "Rightarrow" | "mapsto" => Some(Token::Arrow),
            "gets" | "leftarrow" => Some(Token::BackArrow),
            "dots" | "ldots" | "cdots" | "vdots" => Some(Token::Ellipsis),
            "times" | "cdot" => Some(Token::Mark(b'+')),
            name if name.starts_with('n') => return (None, 2),
            _ => None,
        };
        let has_argument = text[end..].starts_with('{');
        self.arguments += u32::from(has_argument);
        (token, end + usize::from(has_argument))
    }
}

/// The ASCII character for a full-width or typographic one, or for a digit of another script.
fn plain(letter: char) -> char {
    let shifted = |from: char, to: u8| char::from(to + (letter as u32 - from as u32) as u8);
    match letter {
        '\0'..='\u{7f}' => letter,
        '！'..='～' => shifted('！', b'!'),
        '٠'..='٩' => shifted('٠', b'0'),
        '۰'..='۹' => shifted('۰', b'0'),
        '०'..='९' => shifted('०', b'0'),
        '০'..='৯' => shifted('০', b'0'),
        '—' | '–' | '−' | '─' => '-',
        '、' | '،' => ',',
        '。' | '।' => '.',
        '│' => '|',
        _ => letter,
    }
}

/// Whether two letters are in one word. A word is in one script, a capital after a small letter
/// starts the next, and in the scripts of East Asia, which set no spaces, each sign stands alone.
fn joins(last: char, next: char) -> bool {
    let is_latin = |letter| matches!(letter, '\0'..='ɏ' | 'Ḁ'..='ỿ');
    next.is_alphabetic()
        && is_latin(last) == is_latin(next)
        && last.max(next) < '⺀'
        && !(last.is_lowercase() && next.is_uppercase())
}

/// The value of the digits that `text` begins with, which saturates, and their length.
pub(in crate::answer) fn digits(text: &str) -> (u32, usize) {
    let found =
        text.chars().map_while(|letter| Some((plain(letter).to_digit(10)?, letter.len_utf8())));
    found.fold((0, 0), |(value, length), (digit, width)| {
        (value.saturating_mul(10).saturating_add(digit), length + width)
    })
}

fn number(before: &str, text: &str) -> (Token, usize) {
    let (value, length) = digits(text);
    let rest = &text[length..];
    let is_numeric = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ':');
    let junk = || {
        let all = text.find(|letter| !is_numeric(letter)).unwrap_or(text.len());
        (Token::Word(Word::Junk), text[..all].trim_end_matches(['.', ':']).len().max(length))
    };
    match rest.as_bytes() {
        [b'.', b'0'..=b'9', ..] => match digits(&rest[1..]) {
            (0, zeros) => (Token::Bare(Label::Number(value)), length + 1 + zeros),
            _ => junk(),
        },
        // A time of day, or the thousands of a count.
        [b':', b'0'..=b'9', b'0'..=b'9', b':', ..] => junk(),
        _ if length == 3 && text.starts_with('0') && before.ends_with(',') => junk(),
        [b's', b't', after @ ..] | [b'n' | b'r', b'd', after @ ..] | [b't', b'h', after @ ..]
            if !after.first().is_some_and(u8::is_ascii_alphabetic) =>
        {
            (Token::Word(Word::Name(Label::Order(value))), length + 2)
        }
        _ => (Token::Bare(Label::Number(value)), length),
    }
}
