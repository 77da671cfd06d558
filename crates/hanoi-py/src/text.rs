//! A solution's text, as a string or into a file.

use std::io::{BufRead, Read};

use hanoi_core::{
    FirstPeg, Solution,
    notation::{Notation, Text},
};
use pyo3::{
    exceptions::{PyBlockingIOError, PyMemoryError, PyOSError, PyTypeError},
    prelude::*,
    types::{PyBytes, PyInt, PyString},
};

use crate::{
    callback::{self, Imported},
    error::too_many_moves,
};

/// Enough bytes to hide the cost of a Python call, and few enough to stay in the cache.
const CHUNK: usize = 256 << 10;
/// The bytes between two looks for Ctrl-C: some milliseconds' worth.
const STRIDE: usize = 16 << 20;
/// The bytes of `1 3` and a newline. No notation writes a move in fewer.
const SHORTEST_LINE: u64 = 4;

pub(crate) fn to_string<'py>(
    py: Python<'py>,
    solution: &Solution,
    notation: Notation,
    first_peg: Option<FirstPeg>,
) -> PyResult<Bound<'py, PyString>> {
    // Measuring copies nothing, but is hopeless where even the shortest lines cannot fit.
    let least = solution.length().to_u64().and_then(|moves| moves.checked_mul(SHORTEST_LINE));
    drop(reserved(least.ok_or_else(too_many_moves)?)?);
    let mut size = 0;
    for_each_block(py, solution.text(notation, first_peg), |block| size += block.len() as u64)?;

    let mut bytes = reserved(size)?;
    for_each_block(py, solution.text(notation, first_peg), |block| bytes.extend_from_slice(block))?;
    PyString::from_bytes(py, &bytes).map_err(|error| {
        if error.is_instance_of::<PyMemoryError>(py) { too_many_moves() } else { error }
    })
}

fn reserved(bytes: u64) -> PyResult<Vec<u8>> {
    let mut buffer = Vec::new();
    let bytes = bytes.try_into().map_err(|_| too_many_moves())?;
    buffer.try_reserve_exact(bytes).map_err(|_| too_many_moves())?;
    // An allocation that is never used may be optimised into a success.
    Ok(std::hint::black_box(buffer))
}

fn for_each_block(
    py: Python<'_>,
    mut text: Text,
    mut take: impl FnMut(&[u8]) + Send,
) -> PyResult<()> {
    let mut more_after_stride = || {
        let mut taken = 0;
        while taken < STRIDE {
            let block = text.fill_buf()?;
            let size = block.len();
            if size == 0 {
                return Ok(false);
            }
            take(block);
            text.consume(size);
            taken += size;
        }
        std::io::Result::Ok(true)
    };
    while py.detach(&mut more_after_stride)? {
        py.check_signals()?;
    }
    Ok(())
}

pub(crate) fn write(text: Text, file: &Bound<'_, PyAny>) -> PyResult<()> {
    static FSPATH: Imported = Imported::new("os", "fspath");
    static OPEN: Imported = Imported::new("io", "open");
    // Some paths have a `write` that replaces the file each time, and some open files are paths.
    let is_path = callback::has(file, "__fspath__")? && !callback::has(file, "close")?;
    if !is_path && callback::has(file, "write")? {
        return write_to_open(text, file);
    }
    let opened = OPEN.call(file.py(), (FSPATH.call(file.py(), (file,))?, "wb"))?;
    let written = write_to_open(text, &opened);
    let closed = callback::call_method(&opened, "close", ());
    written.and(closed.map(drop))
}

fn write_to_open(mut text: Text, file: &Bound<'_, PyAny>) -> PyResult<()> {
    let (file, mut buffer) = (OpenFile::new(file)?, vec![0; CHUNK]);
    loop {
        match text.read(&mut buffer)? {
            0 => return Ok(()),
            filled => file.write_all(&buffer[..filled])?,
        }
    }
}

/// Many files derive from no class of `io`, so only their `write` shows how they behave.
struct OpenFile<'py> {
    write: Bound<'py, PyAny>,
    is_binary: bool,
    /// Whether `write` says how much it took. If so, `None` means that it took nothing.
    counts: bool,
}

impl<'py> OpenFile<'py> {
    fn new(file: &Bound<'py, PyAny>) -> PyResult<Self> {
        static RAW: Imported = Imported::new("io", "RawIOBase");
        static ISINSTANCE: Imported = Imported::new("builtins", "isinstance");
        let (py, write) = (file.py(), callback::attribute(file, "write")?);
        let (is_binary, taken) = match callback::call(&write, ("",)) {
            Err(error) if error.is_instance_of::<PyTypeError>(py) => {
                (true, callback::call(&write, (PyBytes::new(py, b""),))?)
            }
            taken => (false, taken?),
        };
        let is_raw: bool = ISINSTANCE.call(py, (file, RAW.get(py)?))?.extract()?;
        let counts = is_raw || taken.is_exact_instance_of::<PyInt>();
        Ok(Self { write, is_binary: is_binary || is_raw, counts })
    }

    /// The text is ASCII, so a count of characters is a count of bytes.
    fn write_all(&self, mut chunk: &[u8]) -> PyResult<()> {
        let py = self.write.py();
        while !chunk.is_empty() {
            py.check_signals()?;
            let taken = match self.is_binary {
                true => callback::call(&self.write, (PyBytes::new(py, chunk),))?,
                false => callback::call(&self.write, (PyString::from_bytes(py, chunk)?,))?,
            };
            if taken.is_none() && self.counts {
                return Err(PyBlockingIOError::new_err("the file would block"));
            }
            if !taken.is_exact_instance_of::<PyInt>() {
                break;
            }
            chunk = match taken.extract() {
                Ok(0) | Err(_) => return Err(PyOSError::new_err("the file takes no more")),
                Ok(taken) => chunk.get(taken..).unwrap_or_default(),
            };
        }
        Ok(())
    }
}
