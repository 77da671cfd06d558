//! Which form a file of rows has.

use std::{
    io::{self, BufRead, BufReader, Cursor, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{
    BATCH_BYTES, Grader, array,
    table::{self, Table},
};

/// A table's header, or an array's first row, is looked for in this much of a file.
const OPENING_BYTES: u64 = 1 << 20;

impl Grader {
    /// The rows of a file as the JSON Lines that [`grade`](Self::grade) takes.
    ///
    /// A file named `.json` may hold an array, which is read whole, and one named `.csv` a table
    /// with a header. JSON Lines pass through under any name. A malformed array or table is an
    /// error of the kind [`InvalidData`](io::ErrorKind::InvalidData).
    ///
    /// ```
    /// let lines = hanoi_core::Grader::json_lines("rows.csv", &b"id,answer\n7,A -> C"[..])?;
    /// assert_eq!(std::io::read_to_string(lines)?, "{\"id\":\"7\",\"answer\":\"A -> C\"}\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn json_lines<'a>(
        name: impl AsRef<Path>,
        file: impl Read + Send + 'a,
    ) -> io::Result<Box<dyn Read + Send + 'a>> {
        let extension = name.as_ref().extension().unwrap_or_default();
        if extension.eq_ignore_ascii_case("json") {
            array_or_lines(decoded(file))
        } else if extension.eq_ignore_ascii_case("csv") {
            table_or_lines(decoded(file))
        } else {
            Ok(Box::new(decoded(file)))
        }
    }
}

/// UTF-8, or UTF-16 with a byte order mark, as UTF-8.
pub(super) fn decoded<R: Read>(input: R) -> BufReader<impl Read + use<R>> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    BufReader::with_capacity(BATCH_BYTES, decoded)
}

fn array_or_lines<'a>(
    mut input: impl BufRead + Send + 'a,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    let (mut opening, mut marks) = (Vec::new(), Vec::new());
    for byte in input.by_ref().take(OPENING_BYTES).bytes() {
        let byte = byte?;
        opening.push(byte);
        marks.extend(Some(byte).filter(|byte| !byte.is_ascii_whitespace()));
        if marks.len() == 2 {
            break;
        }
    }
    if marks != b"[{" && marks != b"[]" {
        return Ok(Box::new(Cursor::new(opening).chain(input)));
    }
    input.read_to_end(&mut opening)?;
    Ok(Box::new(Cursor::new(array::to_lines(&opening)?)))
}

/// Lines above a table's header, such as a title, are passed over.
fn table_or_lines<'a>(
    mut input: impl BufRead + Send + 'a,
) -> io::Result<Box<dyn Read + Send + 'a>> {
    let (mut opening, mut line_start) = (Vec::new(), 0);
    let mut bytes = input.by_ref().take(OPENING_BYTES).bytes();
    loop {
        let byte = bytes.next().transpose()?;
        opening.extend(byte);
        let line = &opening[line_start..];
        if byte == Some(b'{') && line.trim_ascii_start().len() == 1 {
            return Ok(Box::new(Cursor::new(opening).chain(input)));
        }
        if let None | Some(b'\r' | b'\n') = byte {
            if let Some(separator) = table::separator_of_header(line) {
                let table = Cursor::new(line.to_vec()).chain(input);
                return Ok(Box::new(Table::new(table, separator)?));
            }
            line_start = opening.len();
        }
        if byte.is_none() {
            break;
        }
    }
    if opening.trim_ascii().is_empty() {
        return Ok(Box::new(input));
    }
    Err(io::Error::new(io::ErrorKind::InvalidData, "the table has no header that names `answer`"))
}
