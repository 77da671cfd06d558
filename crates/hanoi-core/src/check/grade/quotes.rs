//! Checks the quotes of a table, which the `csv` crate does not do. There a quote left open takes
//! in every row up to the next quote, and one after a space, as in `1, "a, b"`, is taken for text.

use std::io::{self, BufRead};

use hanoi_reader::MAX_TEXT_BYTES;

use super::malformed;

const LEFT_OPEN: &str = "opens a quote that is not closed where its cell ends";
const STRAY: &str = "has a stray quote: was one left open in an earlier row?";

#[derive(Clone, Copy)]
enum State {
    CellStart,
    Unquoted,
    /// The flag says that a separator or a line break has stood inside the quotes.
    Quoted(bool),
    AfterQuote(bool),
}

/// The text of each row, without the spaces before its cells. `input` ends with a line break.
pub(super) fn rows(
    mut input: impl BufRead,
    separator: u8,
) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    use State::*;
    let ends_cell = move |byte| matches!(byte, b'\r' | b'\n') || byte == separator;
    // Whether the latest closing quote stood where it may instead have opened a cell.
    let mut in_doubt = false;
    let mut next_row = move || {
        let (mut row, mut state) = (Vec::new(), CellStart);
        while let buffer @ &[byte, ..] = input.fill_buf()? {
            // A long answer is taken in one step, as only a quote can change its state.
            let length = match state {
                Quoted(true) => memchr::memchr(b'"', buffer).unwrap_or(buffer.len()).max(1),
                _ => 1,
            };
            state = match (state, byte) {
                (CellStart | AfterQuote(true), b' ') => {
                    input.consume(1);
                    continue;
                }
                (CellStart, b'"') => Quoted(false),
                (Quoted(spans), b'"') => {
                    let before = row.last().copied().filter(|&before| before != b'"');
                    in_doubt = before.map_or(in_doubt, ends_cell);
                    AfterQuote(spans)
                }
                (Quoted(spans), _) => Quoted(spans || ends_cell(byte)),
                (AfterQuote(spans), b'"') => Quoted(spans),
                (Unquoted, b'"') if in_doubt => return Err(malformed(STRAY)),
                _ if ends_cell(byte) => CellStart,
                (AfterQuote(true), _) => return Err(malformed(LEFT_OPEN)),
                // A cell such as `"A" to "C"` is not proper CSV, but it has taken in no other.
                _ => Unquoted,
            };
            row.extend_from_slice(&buffer[..length]);
            input.consume(length);
            if let (CellStart, b'\r' | b'\n') = (state, byte) {
                return Ok(Some(row));
            } else if row.len() > MAX_TEXT_BYTES {
                return Err(malformed("is too long: the limit is 256 MiB"));
            }
        }
        if row.is_empty() { Ok(None) } else { Err(malformed(LEFT_OPEN)) }
    };
    std::iter::from_fn(move || next_row().transpose())
}
