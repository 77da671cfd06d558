//! Cuts a text into segments: its lines, and the parts of a line between markers.

use super::{
    Terms,
    written::{Point, beginning},
};

/// No segment is longer, which keeps memory constant on a list that is all one line.
pub(super) const SEGMENT_BYTES: usize = 16 << 10;

/// Neither a marker nor a move that is spread over lines is longer.
pub(super) const LOOKAHEAD: usize = 256;

/// What opens and closes the thinking, as the common open models write it.
const THINKING: [(&str, &str); 8] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];

/// A marker before one of these is spoken of, and not used.
const MENTIONS: [&str; 4] = [" tag", " and <", "` ", " block"];

/// Markup that ends a line inside a line.
const BREAKS: [&str; 8] = ["\\n", "\\\\", "<br>", "<br/>", "<br />", "</li>", "</tr>", "</p>"];

#[derive(Clone, Copy)]
pub(super) enum Marker {
    Think,
    EndThink,
    Answer,
    EndAnswer,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Segment<'a> {
    pub(super) text: &'a str,
    pub(super) start: Point,
    /// The line break or the marker after it.
    pub(super) ending: &'a str,
    pub(super) marker: Option<Marker>,
    /// The line is too long, so its reader stops where it suits, and sees the rest again.
    pub(super) is_cut: bool,
}

impl<'a> Segment<'a> {
    /// The first segment of the text; `None` where that depends on what has not come yet.
    pub(super) fn first(text: &'a str, start: Point, at_end: bool, terms: &Terms) -> Option<Self> {
        let (bytes, most) = (text.as_bytes(), beginning(text, SEGMENT_BYTES).len());
        let until = |at: usize, ending: usize| Self {
            text: &text[..at],
            start,
            ending: &text[at..at + ending],
            ..Self::default()
        };
        let is_lenient = terms.strict.is_none();
        for (at, byte) in bytes[..most].iter().enumerate() {
            let rest = &bytes[at..];
            match byte {
                b'\r' if rest.len() == 1 && !at_end => return None,
                b'\n' | b'\r' => {
                    return match wrapped_tuple(bytes, at).filter(|_| is_lenient) {
                        Some(end) if end < bytes.len() => Some(until(end + 1, 0)),
                        Some(_) if !at_end => None,
                        _ => Some(until(at, if rest.starts_with(b"\r\n") { 2 } else { 1 })),
                    };
                }
                b'<' | b'[' | b'\\' | 0xE2 => {
                    if let Some((marker, length)) = marker(rest)
                        && (is_lenient || terms.final_block)
                    {
                        return Some(Self { marker: Some(marker), ..until(at, length) });
                    }
                    if let Some(length) = inner_break(rest).filter(|_| is_lenient) {
                        return Some(until(at, length));
                    }
                }
                _ => {}
            }
        }
        Some(Self { is_cut: most < text.len(), ..until(most, 0) })
    }
}

impl Point {
    /// Where this text ends, if it starts here.
    pub(super) fn after(self, text: &str) -> Self {
        let is_break = |&at: &usize| !text[at..].starts_with("\r\n");
        let breaks = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).filter(is_break).count();
        Self { offset: self.offset + text.len() as u64, line: self.line + breaks as u64 }
    }
}

fn begins(text: &[u8], with: &str) -> bool {
    text.get(..with.len()).is_some_and(|start| start.eq_ignore_ascii_case(with.as_bytes()))
}

/// The marker that the text begins with, and its length.
fn marker(text: &[u8]) -> Option<(Marker, usize)> {
    // Most brackets are a tuple's.
    text.get(1).filter(|&&second| second > b'9' || second == b'/')?;
    let (name, marker) = (THINKING.iter())
        .flat_map(|&(open, end)| [(open, Marker::Think), (end, Marker::EndThink)])
        .chain([("<answer>", Marker::Answer), ("</answer>", Marker::EndAnswer)])
        .find(|(name, _)| begins(text, name))?;
    let is_mention = MENTIONS.iter().any(|mention| begins(&text[name.len()..], mention));
    (!is_mention).then_some((marker, name.len()))
}

/// The length of the break that the text begins with, unless the line ends there anyway.
fn inner_break(text: &[u8]) -> Option<usize> {
    let length = BREAKS.iter().find(|markup| text.starts_with(markup.as_bytes()))?.len();
    let next = text[length..].iter().take(LOOKAHEAD / 2).find(|&&byte| byte != b' ')?;
    (!matches!(next, b'\n' | b'\r')).then_some(length)
}

/// Where a tuple closes that is open at this line break, as in JSON that has one number a line.
/// That is the end of the text if it is too soon to tell.
fn wrapped_tuple(bytes: &[u8], line_break: usize) -> Option<usize> {
    let is_inside = |byte: &&u8| byte.is_ascii_alphanumeric() || b" \t\r\n,\"'".contains(byte);
    let before = bytes[..line_break].iter().rev().take(LOOKAHEAD).take_while(is_inside);
    let start = line_break - before.count();
    bytes[..start].last().filter(|bracket| matches!(bracket, b'[' | b'('))?;
    let end = line_break + bytes[line_break..].iter().take(LOOKAHEAD).take_while(is_inside).count();
    let is_one_word = |cell: &[u8]| !cell.trim_ascii().iter().any(u8::is_ascii_whitespace);
    let is_tuple = matches!(bytes.get(end), Some(b']' | b')') | None)
        && bytes[start..end].split(|&byte| byte == b',').all(is_one_word);
    is_tuple.then_some(end)
}
