//! A file of rows, in any of its forms, as JSON Lines.

use std::{
    io::{self, BufRead, BufReader, Cursor, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::{BATCH_BYTES, Grader, malformed, split, table};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

impl Grader {
    /// The rows of a file as the JSON Lines that [`grade`](Self::grade) takes.
    ///
    /// A file named `.json` may hold an array, which is read whole, and one named `.csv` a table
    /// with a header. JSON Lines pass through under any name. Any of them may be gzipped, and then
    /// `.gz` may end the name.
    ///
    /// ```
    /// let lines = hanoi_core::Grader::json_lines("rows.csv", &b"id,answer\n7,A -> C"[..])?;
    /// assert_eq!(std::io::read_to_string(lines)?, "{\"id\":\"7\",\"answer\":\"A -> C\"}\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`InvalidData`](io::ErrorKind::InvalidData) for a malformed array or table.
    /// That may also show later,
    /// as an error of the reader that it gives.
    pub fn json_lines<'a>(
        name: impl AsRef<Path>,
        file: impl Read + Send + 'a,
    ) -> io::Result<Box<dyn Read + Send + 'a>> {
        Self::lines_of(&name.as_ref().to_string_lossy().to_ascii_lowercase(), Box::new(file))
    }

    fn lines_of<'a>(
        name: &str,
        file: Box<dyn Read + Send + 'a>,
    ) -> io::Result<Box<dyn Read + Send + 'a>> {
        let (mut text, mut opening) = (decoded(file)?, Vec::new());
        while opening.last().is_none_or(u8::is_ascii_whitespace)
            && text.by_ref().take(1).read_to_end(&mut opening)? == 1
        {}
        let first = opening.trim_ascii().first().copied();
        let text = Cursor::new(opening).chain(text);
        Ok(match (name.trim_end_matches(".gz").rsplit_once('.'), first) {
            (_, None | Some(b'{')) => Box::new(text),
            (Some((_, "json")), Some(b'[')) => Box::new(Cursor::new(array(text)?)),
            (Some((_, "csv")), _) => Box::new(table::lines(text)?),
            _ => Box::new(text),
        })
    }
}

/// UTF-8, or UTF-16 with a byte order mark, as UTF-8. Gzip is known by its first bytes, because a
/// pipe has no name, and Python's `gzip.open` keeps the name of a file that it has unpacked.
pub(super) fn decoded<'a>(
    mut input: impl Read + Send + 'a,
) -> io::Result<BufReader<impl Read + Send + 'a>> {
    let mut magic = Vec::new();
    input.by_ref().take(2).read_to_end(&mut magic)?;
    let (is_gzip, input) = (magic == GZIP_MAGIC, Cursor::new(magic).chain(input));
    let input: Box<dyn Read + Send> =
        if is_gzip { Box::new(MultiGzDecoder::new(input)) } else { Box::new(input) };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    Ok(BufReader::with_capacity(BATCH_BYTES, text))
}

/// A line for each item of the array that `input` begins with, and then whatever follows it.
fn array(mut input: impl BufRead) -> io::Result<String> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    let text = str::from_utf8(&bytes)
        .map_err(|error| malformed(format!("the array is not UTF-8: {error}")))?;
    let (items, rest) = split::members(text)
        .map_err(|cause| malformed(format!("the array is not JSON: {cause}")))?;
    let mut lines = String::new();
    lines.try_reserve(text.len())?;
    for (_, item) in items {
        // A string holds no line break, so only the layout is lost.
        lines.extend(item.split(['\r', '\n']).map(str::trim_ascii).chain(["\n"]));
    }
    Ok(lines + rest)
}
