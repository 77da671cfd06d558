//! A solution, read as text.

use std::{
    fmt,
    io::{self, BufRead, Read},
};

use super::{Notation, Spelling};
use crate::{FirstPeg, Move, Solution, model::peg::letter, plan::Render, solution::stream::Stream};

/// The first JSON move goes without the comma that its spelling begins with.
const JSON_SEPARATOR: &[u8] = b",\n";
const JSON_FOOTER: &[u8] = b"\n]\n";

impl Render for Spelling {
    type Unit = u8;

    fn render(&self, single: Move, out: &mut Vec<u8>) {
        if let Some(before_disk) = self.before_disk {
            out.extend_from_slice(before_disk.as_bytes());
            push_decimal(single.disk(), out);
        }
        for (before, peg) in
            [(self.before_source, single.source()), (self.before_target, single.target())]
        {
            out.extend_from_slice(before.as_bytes());
            match self.first_peg {
                Some(first) => push_decimal((peg + first.number()).into(), out),
                None => out.push(letter(peg) as u8),
            }
        }
        out.extend_from_slice(self.after_target.as_bytes());
    }
}

impl Notation {
    /// One or more moves, which need not be legal, as [`Text`] would write them.
    pub(crate) fn write(self, moves: &[Move]) -> String {
        let (spelling, mut rendered) = (self.spelling(), Vec::new());
        moves.iter().for_each(|&single| spelling.render(single, &mut rendered));
        let (body, footer) = match self {
            Self::Json => (&rendered[JSON_SEPARATOR.len()..], JSON_FOOTER),
            _ => (&rendered[..], &b""[..]),
        };
        String::from_utf8_lossy(&[spelling.header.as_bytes(), body, footer].concat()).into_owned()
    }
}

fn push_decimal(number: u32, out: &mut Vec<u8>) {
    if number >= 10 {
        push_decimal(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}

/// A [`Solution`] as ASCII text, made as it is read. Reading never fails.
///
/// [`BufRead`] lends the rendered blocks themselves, so writing them out copies nothing.
///
/// ```
/// use hanoi_core::{Puzzle, Search, notation::Notation};
///
/// let solution = Puzzle::classic(2)?.solve(&Search::new())?;
/// let text = std::io::read_to_string(solution.text(Notation::Arrow, None))?;
/// assert_eq!(text, "A -> B\nA -> C\nB -> C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Text {
    header: &'static [u8],
    body: Stream<Spelling>,
    footer: &'static [u8],
}

impl Text {
    pub(crate) fn new(
        solution: &Solution,
        notation: Notation,
        first_peg: Option<FirstPeg>,
    ) -> Self {
        let usual = notation.spelling();
        let mut body =
            solution.stream(Spelling { first_peg: first_peg.or(usual.first_peg), ..usual });
        let (header, footer): (&[u8], &[u8]) = match notation {
            Notation::Json if body.peek().is_empty() => (b"[]\n", b""),
            Notation::Json => {
                body.consume(JSON_SEPARATOR.len());
                (usual.header.as_bytes(), JSON_FOOTER)
            }
            _ => (usual.header.as_bytes(), b""),
        };
        Self { header, body, footer }
    }
}

impl BufRead for Text {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if !self.header.is_empty() {
            return Ok(self.header);
        }
        let body = self.body.peek();
        Ok(if body.is_empty() { self.footer } else { body })
    }

    fn consume(&mut self, bytes: usize) {
        if !self.header.is_empty() {
            self.header.consume(bytes.min(self.header.len()));
        } else if self.body.peek().is_empty() {
            self.footer.consume(bytes.min(self.footer.len()));
        } else {
            self.body.consume(bytes);
        }
    }
}

impl Read for Text {
    /// Fills the whole buffer, except at the end.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut filled = self.header.read(buffer)?;
        filled += self.body.fill(&mut buffer[filled..]);
        Ok(filled + self.footer.read(&mut buffer[filled..])?)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Text").finish_non_exhaustive()
    }
}
