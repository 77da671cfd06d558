//! Turns a line into tokens, dropping what only decorates: emphasis, quotes, LaTeX, HTML, emoji.

use super::line::Tag;
use super::word::{self, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// Saturates, so that a huge number names no disk and no peg.
    Number(u32),
    /// A number with a fraction, or a section number such as 1.2.
    Decimal,
    /// A letter by itself, from 0 for A.
    Letter(u8),
    /// Two capitals, such as `AC`.
    Capitals(u8, u8),
    Word(Word),
    Arrow,
    BackArrow,
    Ellipsis,
    Comment,
    /// ASCII punctuation.
    Mark(u8),
    /// Ends a line as a line break does; `None` where that is all it does.
    Break(Option<Tag>),
}

impl Token {
    pub(super) fn is_label(self) -> bool {
        matches!(self, Self::Number(_) | Self::Letter(_))
    }
}

/// Tokens, each with the offset at which it starts.
#[derive(Clone, Default)]
pub(super) struct Tokens {
    pub(super) kinds: Vec<Token>,
    pub(super) offsets: Vec<usize>,
}

impl Tokens {
    pub(super) fn of(text: &str) -> Self {
        let mut tokens = Self::default();
        tokens.extend(text);
        tokens
    }

    /// Keeps the last `count` tokens, for the next line or segment to go on from.
    pub(super) fn keep_last(&mut self, count: usize) {
        self.kinds.drain(..self.kinds.len() - count);
        self.offsets.clear();
        self.offsets.resize(count, 0);
    }

    pub(super) fn push(&mut self, token: Token, offset: usize) {
        self.kinds.push(token);
        self.offsets.push(offset);
    }

    pub(super) fn extend(&mut self, text: &str) {
        let mut latex_groups = 0_usize;
        let mut at = 0;
        while at < text.len() {
            let rest = &text[at..];
            let (token, length) = match rest.as_bytes() {
                [b' ' | b'\t' | b'*' | b'_' | b'`' | b'"' | b'\'' | b'$', ..] => (None, 1),
                [b'0'..=b'9', ..] => number(rest.as_bytes()),
                [b'e' | b'E', b'.', b'g', b'.', ..] => (Some(Token::Word(Word::Aside)), 4),
                [b'a'..=b'z' | b'A'..=b'Z', ..] => letters(rest.as_bytes()),
                [b'\\', ..] => {
                    let (token, length) = latex(rest);
                    latex_groups += usize::from(length > 2 && rest[..length].ends_with('{'));
                    (token, length)
                }
                [b'}', ..] if latex_groups > 0 => {
                    latex_groups -= 1;
                    (None, 1)
                }
                [0..=127, ..] => punctuation(rest),
                _ => beyond_ascii(rest),
            };
            if let Some(token) = token {
                self.push(token, at);
            }
            at += length;
        }
    }
}

/// A token, or decoration, and its length in bytes.
type Lexeme = (Option<Token>, usize);

fn span(bytes: &[u8], test: impl Fn(u8) -> bool) -> usize {
    bytes.iter().position(|&byte| !test(byte)).unwrap_or(bytes.len())
}

/// The value of the leading digits, saturated, and how many they are.
pub(crate) fn digits(bytes: &[u8]) -> (u32, usize) {
    let length = span(bytes, |byte| byte.is_ascii_digit());
    let add =
        |value: u32, digit: &u8| value.saturating_mul(10).saturating_add(u32::from(digit - b'0'));
    (bytes[..length].iter().fold(0, add), length)
}

fn number(bytes: &[u8]) -> Lexeme {
    let (value, length) = digits(bytes);
    // A separator of thousands, as in 1,023.
    if let [b',', group @ ..] = &bytes[length..]
        && group.starts_with(b"0")
        && digits(group).1 == 3
    {
        return (Some(Token::Decimal), length + 4);
    }
    let [b'.', fraction @ ..] = &bytes[length..] else {
        return (Some(Token::Number(value)), length);
    };
    match digits(fraction) {
        (_, 0) => (Some(Token::Number(value)), length),
        // Spreadsheets and data frames write whole numbers as 1.0.
        (0, places) => (Some(Token::Number(value)), length + 1 + places),
        (_, places) => (Some(Token::Decimal), length + 1 + places),
    }
}

/// A word ends where a capital follows a small letter, as in `fromPeg` and `PegA`.
fn letters(bytes: &[u8]) -> Lexeme {
    let capitals = span(bytes, |byte| byte.is_ascii_uppercase());
    let mut length = capitals + span(&bytes[capitals..], |byte| byte.is_ascii_lowercase());
    if let [b'\'', suffix @ ..] = &bytes[length..] {
        let letters = span(suffix, |byte| byte.is_ascii_lowercase());
        length += if letters > 0 { 1 + letters } else { 0 };
    }
    let token = match &bytes[..length] {
        [letter] => Token::Letter(letter.to_ascii_uppercase() - b'A'),
        text => match (Word::of(text), text) {
            (Word::Other, &[first, second]) if capitals == 2 => {
                Token::Capitals(first - b'A', second - b'A')
            }
            (Word::Other, _) => word::number(text).map_or(Token::Word(Word::Other), Token::Number),
            (word, _) => Token::Word(word),
        },
    };
    (Some(token), length)
}

fn punctuation(text: &str) -> Lexeme {
    let bytes = text.as_bytes();
    let shaft = |bytes| span(bytes, |byte| matches!(byte, b'-' | b'=' | b'~'));
    match bytes {
        [b'-' | b'=' | b'~' | b'>', ..] => {
            let length = shaft(bytes);
            match (span(&bytes[length..], |byte| byte == b'>'), &bytes[length..]) {
                (0, [b'&', b'g', b't', b';', ..]) => (Some(Token::Arrow), length + 4),
                (0, _) if bytes[0] == b'~' => (None, length),
                (0, _) => (Some(Token::Mark(bytes[0])), length),
                (heads, _) => (Some(Token::Arrow), length + heads),
            }
        }
        // A terminal's colour code.
        [0x1b, b'[', code @ ..] => {
            let length = span(code, |byte| byte.is_ascii_digit() || byte == b';');
            (None, 2 + length + usize::from(code.get(length).is_some_and(u8::is_ascii_alphabetic)))
        }
        [b'<', b'-', ..] => (Some(Token::BackArrow), 1 + shaft(&bytes[1..])),
        [b'<', ..] => html_tag(text).unwrap_or((Some(Token::Mark(b'<')), 1)),
        [b'.', b'.', ..] => (Some(Token::Ellipsis), span(bytes, |byte| byte == b'.')),
        [b'/', b'/', ..] => (Some(Token::Comment), 2),
        [b'/', b'*', ..] => {
            let length = text.find("*/").map_or(text.len(), |end| end + 2);
            (text[..length].contains("...").then_some(Token::Ellipsis), length)
        }
        _ if text.starts_with("&rarr;") => (Some(Token::Arrow), 6),
        _ if text.starts_with("&nbsp;") => (None, 6),
        [b'&', ..] => (Some(Token::Mark(b'|')), 1),
        _ => (bytes[0].is_ascii_graphic().then_some(Token::Mark(bytes[0])), 1),
    }
}

fn html_tag(text: &str) -> Option<Lexeme> {
    let closes = text.starts_with("</");
    let start = 1 + usize::from(closes);
    let end =
        start + span(&text.as_bytes()[start..], |byte| byte.is_ascii_alphabetic() || byte == b'_');
    let tail = [">", "/>", " />", " >"].into_iter().find(|tail| text[end..].starts_with(tail))?;
    let after = &text[end + tail.len()..];
    let is_mention = after.starts_with("` ") || after.trim_start_matches(' ').starts_with("tag");
    let token = match text[start..end].to_ascii_lowercase().as_str() {
        "" => return None,
        _ if is_mention && !closes => Some(Token::Word(Word::Other)),
        "answer" | "final_answer" => Some(Token::Break(Some(Tag::Answer { closes }))),
        "think" | "thinking" | "thought" | "reasoning" | "scratchpad" => {
            Some(Token::Break(Some(Tag::Think { closes })))
        }
        "b" | "i" | "em" | "strong" | "code" | "span" | "sub" => None,
        "td" | "th" => closes.then_some(Token::Mark(b'|')),
        _ => Some(Token::Break(None)),
    };
    Some((token, end + tail.len()))
}

/// A backslash and what belongs to it, with the opening brace of an argument that is read on.
fn latex(text: &str) -> Lexeme {
    let bytes = text.as_bytes();
    let end = 1 + span(&bytes[1..], |byte| byte.is_ascii_alphabetic());
    let past_arguments = || {
        let mut end = end;
        while text[end..].starts_with('{') {
            end = text[end..].find('}').map_or(text.len(), |close| end + close + 1);
        }
        end
    };
    let token = match &bytes[1..end] {
        [] => {
            return match bytes.get(1) {
                Some(b'\\') => (Some(Token::Mark(b';')), 2),
                Some(b'(' | b')' | b'[' | b']' | b',' | b';' | b':' | b'!') => (None, 2),
                _ => (None, 1),
            };
        }
        // A line break that was escaped once too often.
        [b'n'] | [b'n', b'A'..=b'Z', ..] => return (Some(Token::Break(None)), 2),
        b"begin" | b"end" | b"hspace" => return (None, past_arguments()),
        b"xrightarrow" => return (Some(Token::Arrow), past_arguments()),
        b"to" | b"mapsto" | b"longmapsto" | b"implies" => Some(Token::Arrow),
        name if name.ends_with(b"ightarrow") => Some(Token::Arrow),
        name if name.ends_with(b"eftarrow") || name == b"gets" => Some(Token::BackArrow),
        name if name.ends_with(b"dots") => Some(Token::Ellipsis),
        b"boxed" => Some(Token::Break(Some(Tag::Boxed))),
        _ => None,
    };
    (token, end + usize::from(text[end..].starts_with('{')))
}

fn beyond_ascii(text: &str) -> Lexeme {
    let Some(first) = text.chars().next() else { return (None, 1) };
    let length = first.len_utf8();
    let token = match first {
        '←' | '⇐' | '⟵' | '⟸' | '⬅' => Token::BackArrow,
        '\u{2190}'..='\u{21ff}' | '\u{2794}'..='\u{27bf}' | '\u{27f4}'..='\u{27ff}' => Token::Arrow,
        '⮕' | '⭢' | '▶' | '►' | '»' | '🡒' | '🠖' => Token::Arrow,
        '\u{2010}'..='\u{2015}' | '−' | '─' if text[length..].starts_with('>') => {
            return (Some(Token::Arrow), length + 1);
        }
        '\u{2010}'..='\u{2015}' | '−' | '•' => Token::Mark(b'-'),
        '０'..='９' => {
            let wide = text.chars().take_while(|digit| ('０'..='９').contains(digit));
            let narrow: Vec<_> =
                wide.map(|digit| b'0' + (u32::from(digit) - u32::from('０')) as u8).collect();
            return (Some(Token::Number(digits(&narrow).0)), narrow.len() * length);
        }
        '…' | '⋮' | '⋯' => Token::Ellipsis,
        '，' | '、' => Token::Mark(b','),
        '：' => Token::Mark(b':'),
        '；' => Token::Mark(b';'),
        '。' => Token::Mark(b'.'),
        '（' | '⟨' => Token::Mark(b'('),
        '）' | '⟩' => Token::Mark(b')'),
        '│' => Token::Mark(b'|'),
        _ if first.is_alphabetic() => {
            let end = text.find(|letter: char| !letter.is_alphabetic());
            return (Some(Token::Word(Word::Other)), end.unwrap_or(text.len()));
        }
        _ => return (None, length),
    };
    (Some(token), length)
}
