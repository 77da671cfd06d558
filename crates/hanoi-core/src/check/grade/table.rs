//! A CSV table with a header, as JSON Lines.

use std::io::{self, BufRead, Cursor, Read};

use csv::{ReaderBuilder, StringRecord};
use hanoi_reader::MAX_TEXT_BYTES;
use iter_read::IterRead;
use serde::Serializer;

use super::{BATCH_BYTES, malformed, puzzle::FIELDS, quotes};

const NO_HEADER: &str = "the table has no header that names `answer`";

/// Rows above the header, such as a title, are passed over.
pub(super) fn lines(input: impl BufRead) -> io::Result<impl Read> {
    let mut input = input.chain(&b"\n"[..]);
    let (opening, separator) = separator(&mut input)?;
    let text = IterRead::new(quotes::rows(Cursor::new(opening).chain(input), separator));
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut records = builder.from_reader(text).into_byte_records();

    let header = records.find(|record| record.as_ref().map_or(true, |it| it.iter().any(is_answer)));
    let names = cells(header.ok_or_else(|| malformed(NO_HEADER))?).and_then(|it| names(&it));
    let names = names.map_err(|error| placed("the header", error))?;
    let lines = records.zip(1u64..).map(move |(record, number)| {
        let line = cells(record).and_then(|cells| line(&names, &cells));
        line.map_err(|error| placed(&format!("row {number} below the header"), error))
    });
    // Lines that are read together are graded as one batch.
    let mut lines = lines.peekable();
    Ok(IterRead::new(std::iter::from_fn(move || {
        let mut batch = lines.next()?;
        while let Ok(batch) = &mut batch
            && let Some(Ok(line)) = lines.next_if(|it| it.is_ok() && batch.len() < BATCH_BYTES)
        {
            batch.extend(line);
        }
        Some(batch)
    })))
}

/// Reads as far as the first line that names `answer`. Gives that text, and the line's separator.
fn separator(input: impl BufRead) -> io::Result<(Vec<u8>, u8)> {
    let (mut opening, mut line_start) = (Vec::new(), 0);
    for byte in input.take(MAX_TEXT_BYTES as u64).bytes() {
        opening.push(byte?);
        if let [line @ .., b'\r' | b'\n'] = &opening[line_start..] {
            let fits = |separator: &u8| line.split(|byte| byte == separator).any(is_answer);
            if let Some(separator) = [b',', b';', b'\t'].into_iter().find(fits) {
                return Ok((opening, separator));
            }
            line_start = opening.len();
        }
    }
    Err(malformed(NO_HEADER))
}

fn is_answer(cell: &[u8]) -> bool {
    str::from_utf8(cell)
        .is_ok_and(|it| it.trim().trim_matches('"').trim().eq_ignore_ascii_case("answer"))
}

fn cells(record: csv::Result<csv::ByteRecord>) -> io::Result<StringRecord> {
    let record = record.map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => unreachable!("records of bytes, of any length, fail only if reading does"),
    })?;
    StringRecord::from_byte_record(record)
        .map_err(|_| malformed("is not UTF-8: save the file as CSV UTF-8"))
}

/// The columns that the grader reads may be named in either case.
fn names(header: &StringRecord) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for name in header.iter().map(str::trim) {
        let field = name.to_ascii_lowercase();
        let is_read = field == "answer" || FIELDS.contains(&&*field);
        if is_read && names.contains(&field) {
            return Err(malformed(format!("names `{field}` twice")));
        }
        names.push(if is_read { field } else { name.to_owned() });
    }
    Ok(names)
}

/// Cells stay text, so that an id such as `007` comes back as it was. An empty row gives no line.
fn line(names: &[String], cells: &StringRecord) -> io::Result<Vec<u8>> {
    let (mut line, is_filled) = (Vec::new(), |cell: &str| !cell.trim().is_empty());
    if cells.iter().skip(names.len()).any(is_filled) {
        return Err(malformed(
            "has more cells than the header: quote any cell that holds a separator",
        ));
    }
    // Where `answer` is the only column, `""` is how a missing one is saved, and so a failed try.
    if cells.iter().any(is_filled) || (names.len(), cells.len()) == (1, 1) {
        // Spreadsheets save columns that have neither a name nor a value.
        let fields =
            names.iter().zip(cells).filter(|(name, cell)| is_filled(name) || is_filled(cell));
        serde_json::Serializer::new(&mut line).collect_map(fields.map(|(name, cell)| {
            let is_gap = FIELDS.contains(&&**name) && matches!(cell.trim(), "" | "NaN" | "nan");
            (name, (!is_gap).then_some(cell))
        }))?;
        line.push(b'\n');
    }
    Ok(line)
}

/// Says where the table is malformed. A failure to read it stays as it is.
fn placed(place: &str, error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::InvalidData => malformed(format!("{place} {error}")),
        _ => error,
    }
}
