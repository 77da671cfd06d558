//! A CSV table with a header, as JSON Lines.

use std::io::{self, BufRead, Read};

use serde_json::Value;

use super::{BATCH_BYTES, records::Records, row::PUZZLE_FIELDS};

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// How spreadsheets and Python write that a cell has no value.
const GAPS: [&str; 3] = ["", "NaN", "nan"];

/// The separator under which `line` is a header, which is to say that it names an `answer`.
pub(super) fn separator_of_header(line: &[u8]) -> Option<u8> {
    let names_answer = |cell: &[u8]| {
        let name = cell.trim_ascii();
        let unquoted = name.strip_prefix(b"\"").and_then(|name| name.strip_suffix(b"\""));
        unquoted.unwrap_or(name).trim_ascii().eq_ignore_ascii_case(b"answer")
    };
    SEPARATORS.into_iter().find(|separator| line.split(|byte| byte == separator).any(names_answer))
}

/// Reads as a line of JSON for each row of the table.
pub(super) struct Table<R> {
    records: Records<R>,
    names: Vec<String>,
    /// The lines that are ready to be read.
    lines: io::Cursor<Vec<u8>>,
    /// What went wrong after those lines.
    failure: Option<io::Error>,
}

impl<R: BufRead> Table<R> {
    /// `input` begins at the header.
    pub(super) fn new(input: R, separator: u8) -> io::Result<Self> {
        let mut records = Records::new(input, separator);
        let mut names = Vec::new();
        for cell in records.next()?.unwrap_or_default() {
            let name = String::from_utf8(cell).map_err(|_| records.fault("is not UTF-8"))?;
            let (name, field) = (name.trim(), name.trim().to_ascii_lowercase());
            let is_read = field == "answer" || PUZZLE_FIELDS.contains(&&*field);
            if is_read && names.contains(&field) {
                return Err(records.fault(&format!("names `{field}` twice")));
            }
            names.push(if is_read { field } else { name.to_owned() });
        }
        Ok(Self { records, names, lines: io::Cursor::default(), failure: None })
    }

    /// Adds a batch of lines, or as many as are left.
    fn add_lines(&mut self) -> io::Result<()> {
        while let Some(cells) = self.records.next()? {
            let filled = cells.iter().rposition(|cell| !cell.trim_ascii().is_empty());
            match filled {
                Some(last) if last >= self.names.len() => {
                    let advice =
                        "has more cells than the header: quote any cell that holds a separator";
                    return Err(self.records.fault(advice));
                }
                Some(_) => {
                    let line = self.line(&cells)?;
                    self.lines.get_mut().extend_from_slice(line.as_bytes());
                }
                None => {}
            }
            if self.lines.get_ref().len() >= BATCH_BYTES {
                break;
            }
        }
        Ok(())
    }

    /// Cells stay text, so that an id such as `007` comes back as it was.
    fn line(&self, cells: &[Vec<u8>]) -> io::Result<String> {
        let mut fields = Vec::new();
        for (name, cell) in self.names.iter().zip(cells) {
            let text = str::from_utf8(cell)
                .map_err(|_| self.records.fault("is not UTF-8: save the file as CSV UTF-8"))?;
            let is_gap = PUZZLE_FIELDS.contains(&name.as_str()) && GAPS.contains(&text.trim());
            let value = if is_gap { Value::Null } else { Value::from(text) };
            // Spreadsheets save columns that have neither a name nor a value.
            if !(name.is_empty() && text.is_empty()) {
                fields.push(format!("{}:{value}", Value::from(name.as_str())));
            }
        }
        Ok(format!("{{{}}}\n", fields.join(",")))
    }
}

impl<R: BufRead> Read for Table<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.lines.fill_buf()?.is_empty() && self.failure.is_none() {
            self.lines = io::Cursor::default();
            self.failure = self.add_lines().err();
        }
        match self.lines.read(buffer)? {
            0 => self.failure.take().map_or(Ok(0), Err),
            length => Ok(length),
        }
    }
}
