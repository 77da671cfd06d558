//! The cells of a CSV file, a record at a time.

use std::{
    io::{self, BufRead, Chain},
    mem,
};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use hanoi_reader::MAX_TEXT_BYTES;

pub(super) struct Records<R> {
    /// With a last line break added, only an open quote leaves a record unfinished.
    input: Chain<R, &'static [u8]>,
    parser: Reader,
    /// Of the latest record; the header is 0.
    number: Option<u64>,
}

impl<R: BufRead> Records<R> {
    pub(super) fn new(input: R, separator: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(separator).build();
        Self { input: input.chain(&b"\n"[..]), parser, number: None }
    }

    pub(super) fn next(&mut self) -> io::Result<Option<Vec<Vec<u8>>>> {
        self.number = Some(self.number.map_or(0, |number| number + 1));
        let (mut cells, mut cell, mut piece) = (Vec::new(), Vec::new(), [0; 1024]);
        let (mut in_cell, mut bytes) = (false, 0);
        loop {
            let input = self.input.fill_buf()?;
            match input.first() {
                None if in_cell => return Err(self.fault("opens a quote that is never closed")),
                None => return Ok(None),
                // The parser would take a quote after a space for text.
                Some(b' ') if !in_cell => self.input.consume(1),
                Some(b'\r' | b'\n') if !in_cell && cells.is_empty() => self.input.consume(1),
                Some(_) => {
                    let (result, read, written) = self.parser.read_field(input, &mut piece);
                    self.input.consume(read);
                    cell.extend_from_slice(&piece[..written]);
                    (in_cell, bytes) = (true, bytes + read);
                    if bytes > MAX_TEXT_BYTES {
                        return Err(self.fault("is too long: the limit is 256 MiB"));
                    }
                    if let ReadFieldResult::Field { record_end } = result {
                        cells.push(mem::take(&mut cell));
                        in_cell = false;
                        if record_end {
                            return Ok(Some(cells));
                        }
                    }
                }
            }
        }
    }

    /// An error about the latest record.
    pub(super) fn fault(&self, what: &str) -> io::Error {
        let message = match self.number {
            Some(number @ 1..) => format!("row {number} below the header {what}"),
            _ => format!("the header {what}"),
        };
        io::Error::new(io::ErrorKind::InvalidData, message)
    }
}
