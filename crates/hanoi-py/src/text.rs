//! A solution's text, as a string or into a file.

use std::io::{BufRead, Read};

use hanoi_core::{
    FirstPeg, Solution,
    notation::{Notation, Text},
};
use pyo3::{
    exceptions::{PyBlockingIOError, PyMemoryError, PyTypeError},
    prelude::*,
    types::{PyBytes, PyString},
};

use crate::error::too_many_moves;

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
    if file.hasattr("write")? {
        return write_to_open(text, file);
    }
    let path = file.py().import("os")?.call_method1("fspath", (file,))?;
    let opened = file.py().import("io")?.call_method1("open", (path, "wb"))?;
    let written = write_to_open(text, &opened);
    let closed = opened.call_method0("close");
    written.and(closed.map(drop))
}

fn write_to_open(mut text: Text, file: &Bound<'_, PyAny>) -> PyResult<()> {
    let (py, write) = (file.py(), file.getattr("write")?);
    // Many files derive from no class of `io`, so ask this one what it takes.
    let is_binary = match write.call1(("",)) {
        Err(error) if error.is_instance_of::<PyTypeError>(py) => true,
        other => other.map(|_| false)?,
    };
    let is_raw = file.is_instance(&py.import("io")?.getattr("RawIOBase")?)?;
    let mut buffer = vec![0; CHUNK];
    loop {
        py.check_signals()?;
        let filled = text.read(&mut buffer)?;
        match &buffer[..filled] {
            [] => return Ok(()),
            chunk if is_raw => write_all(&write, chunk)?,
            chunk if is_binary => drop(write.call1((PyBytes::new(py, chunk),))?),
            chunk => drop(write.call1((PyString::from_bytes(py, chunk)?,))?),
        }
    }
}

/// An unbuffered file may take only a part of what it is given.
fn write_all(write: &Bound<'_, PyAny>, mut chunk: &[u8]) -> PyResult<()> {
    while !chunk.is_empty() {
        let taken: Option<usize> = write.call1((PyBytes::new(write.py(), chunk),))?.extract()?;
        let taken = taken.ok_or_else(|| PyBlockingIOError::new_err("the file would block"))?;
        chunk = chunk.get(taken..).unwrap_or_default();
        write.py().check_signals()?;
    }
    Ok(())
}
