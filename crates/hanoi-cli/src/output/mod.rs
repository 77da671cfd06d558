//! Where results go: standard output, or a file that appears only once it is whole.

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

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
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file()) {
        // A device or a pipe cannot be replaced, and holds nothing to spoil.
        return buffered(File::create(path)?, produce);
    }
    // A link stays, and the file that it names is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let signal = Arc::new(AtomicUsize::new(0));
    for number in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(number, signal.clone(), number as usize)?;
    }
    let written = (|| {
        let draft = draft_beside(&path)?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        buffered(UntilSignal { file: draft.as_file(), signal: &signal }, produce)?;
        draft.as_file().sync_data()?;
        draft.persist(&path).map(drop).map_err(|failed| failed.error)
    })();
    // The draft is gone by now, so the signal may have its usual effect.
    match signal.load(Ordering::Relaxed) {
        0 => written,
        number => signal_hook::low_level::emulate_default_handler(number as i32),
    }
}

/// A file that deletes itself, with the permissions of any new file.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().prefix(".hanoi-").make_in(folder, |name| File::create_new(name))
}

struct UntilSignal<'a> {
    file: &'a File,
    signal: &'a AtomicUsize,
}

impl Write for UntilSignal<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.signal.load(Ordering::Relaxed) {
            0 => self.file.write(bytes),
            _ => Err(io::Error::other("interrupted")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
