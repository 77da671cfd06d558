//! Cuts text into lines, and long lines into segments. The cuts depend on the text alone, never on
//! the pieces that it came in.

/// No segment is longer, which keeps memory constant on a list that is all one line.
const MAX_SEGMENT: usize = 4096;

/// How far back from the limit a good place to cut is looked for.
const SLACK: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Segment<'a> {
    pub(super) text: &'a str,
    /// Counted from 1.
    pub(super) line: u64,
    pub(super) ends_line: bool,
}

#[derive(Clone, Default)]
pub(super) struct Splitter {
    unfinished: String,
    /// This much of `unfinished` is known to hold no line break.
    searched: usize,
    lines_ended: u64,
    after_carriage_return: bool,
}

impl Splitter {
    pub(super) fn push(&mut self, text: &str, mut each: impl FnMut(Segment<'_>)) {
        self.unfinished.push_str(text);
        let mut rest = self.unfinished.as_str();
        while !rest.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) && rest.starts_with('\n') {
                rest = &rest[1..];
                continue;
            }
            let window = &rest.as_bytes()[..rest.len().min(MAX_SEGMENT)];
            let searched = std::mem::take(&mut self.searched);
            let line = self.lines_ended + 1;
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &window[searched..]) {
                let end = searched + found;
                each(Segment { text: &rest[..end], line, ends_line: true });
                self.lines_ended += 1;
                self.after_carriage_return = window[end] == b'\r';
                rest = &rest[end + 1..];
            } else if window.len() == MAX_SEGMENT {
                let (text, after) = rest.split_at(cut(rest));
                each(Segment { text, line, ends_line: false });
                rest = after;
            } else {
                self.searched = window.len();
                break;
            }
        }
        let used = self.unfinished.len() - rest.len();
        self.unfinished.drain(..used);
    }

    /// The last line, as it stands so far.
    pub(super) fn last(&self) -> Segment<'_> {
        Segment { text: &self.unfinished, line: self.lines_ended + 1, ends_line: true }
    }
}

/// Cuts between the entries of a list if it can, or else between words.
fn cut(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends = || (MAX_SEGMENT - SLACK..MAX_SEGMENT).rev();
    ends()
        .find(|&end| &bytes[end - 2..end] == b"],")
        .or_else(|| ends().find(|&end| matches!(bytes[end - 1], b' ' | b'\t' | b',' | b';')))
        .or_else(|| ends().find(|&end| text.is_char_boundary(end)))
        .expect("a character is at most four bytes long")
}
