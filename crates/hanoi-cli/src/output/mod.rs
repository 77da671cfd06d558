//! Where results go: standard output, or what `-o` names.

mod destination;
mod draft;

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
    time::Duration,
};

use same_file::Handle;

use crate::failure::{Failure, Result};
use destination::Destination;
use draft::Draft;

/// Small pieces are gathered up to a pipe's usual size; larger ones pass straight through.
const BUFFER_BYTES: usize = 64 << 10;

/// Work that is done sooner than this shows no progress.
pub(crate) const PATIENCE: Duration = Duration::from_millis(300);

/// Writes `text` to standard output.
pub(crate) fn print(text: impl Display) -> Result<()> {
    write(None, |out| write!(out, "{text}"))
}

/// Has `produce` write to the file at `path`, or to standard output if there is none or it is `-`.
pub(crate) fn write(
    path: Option<&Path>,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    match path.filter(|path| *path != Path::new("-")) {
        Some(path) => write_file(path, produce)
            .map_err(|error| Failure::io(format_args!("cannot write {path:?}"), &error)),
        None => standard_output()
            .and_then(|out| buffered(out, produce))
            .map_err(|error| Failure::io("cannot write the output", &error)),
    }
}

/// The file at this path, or without one the `standard` stream, if it is an ordinary file. A
/// terminal or a socket may well be both input and output.
pub(crate) fn ordinary(
    path: Option<&Path>,
    standard: fn() -> io::Result<Handle>,
) -> Option<Handle> {
    let handle = match path.filter(|path| *path != Path::new("-")) {
        // Opening a named pipe again could wait for ever.
        Some(path) if !path.is_file() => return None,
        Some(path) => Handle::from_path(path),
        None => standard(),
    };
    handle.ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))
}

/// Standard output without its line buffering, which would scan every block for newlines.
#[cfg(unix)]
fn standard_output() -> io::Result<impl Write> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from)
}

#[cfg(not(unix))]
fn standard_output() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}

fn buffered(
    out: impl Write,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    produce(&mut out)?;
    out.flush()
}

fn write_file(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
    let path = match Destination::open(path)? {
        Destination::Stream(stream) => return buffered(stream, produce),
        Destination::Ordinary(path) => path,
    };
    match Draft::of(&path) {
        Ok(mut draft) => {
            buffered(&mut draft, produce)?;
            draft.publish()
        }
        // A folder that takes no new files may still hold one that can be written. If the file
        // itself is what refuses, it refuses again here.
        Err(error) if matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem) => {
            buffered(File::create(&path)?, produce)
        }
        Err(error) => Err(error),
    }
}
