//! What a path names, once its links are followed.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf, is_separator},
};

/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub(super) enum Destination {
    /// A pipe, a device or an open descriptor: it is written to, never replaced.
    Stream(File),
    /// An ordinary file, which need not exist yet. The path's last part is no link.
    Ordinary(PathBuf),
}

impl Destination {
    pub(super) fn open(given: &Path) -> io::Result<Self> {
        // The system goes first, so that a link which it refuses to follow is not followed below.
        let is_ordinary = match fs::metadata(given) {
            Ok(found) => found.is_file(),
            Err(error) if error.kind() == io::ErrorKind::NotFound => true,
            // Windows has no metadata for a device such as NUL.
            Err(_) if cfg!(windows) => false,
            Err(error) => return Err(error),
        };
        let mut path = given.to_owned();
        for _ in 0..MAX_LINKS {
            #[cfg(unix)]
            if let Some(descriptor) = descriptor(&path) {
                return descriptor.map(Self::Stream);
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder_of(&path).join(target),
                Err(_) if is_ordinary && !names_a_folder(&path) => return Ok(Self::Ordinary(path)),
                Err(_) => break,
            }
        }
        File::create(given).map(Self::Stream)
    }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// `Path` overlooks a last `/` or `/.`, but the system does not.
fn names_a_folder(path: &Path) -> bool {
    matches!(path.to_string_lossy().rsplit(is_separator).next(), Some("" | "." | ".."))
}

/// The open file behind a path such as `/dev/fd/1`. To open that path afresh would empty the file,
/// and write at an offset that the descriptor's other users know nothing of.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot copy a descriptor by its number")]
fn descriptor(path: &Path) -> Option<io::Result<File>> {
    use std::os::fd::{FromRawFd, RawFd};

    let number: RawFd = path.file_name()?.to_str()?.parse().ok()?;
    let folder = folder_of(path).canonicalize().ok()?;
    let in_proc = folder.starts_with("/proc") && folder.ends_with("fd");
    let is_ours = || Path::new("/proc/self").canonicalize().is_ok_and(|us| folder.starts_with(us));
    if folder == Path::new("/dev/fd") || in_proc && is_ours() {
        // SAFETY: a number that is not open gives an error, and a new copy has no other owner.
        Some(match unsafe { libc::fcntl(number, libc::F_DUPFD_CLOEXEC, 0) } {
            -1 => Err(io::Error::last_os_error()),
            copy => Ok(unsafe { File::from_raw_fd(copy) }),
        })
    } else {
        // Another process's descriptor cannot be shared, but adding to its file loses nothing.
        in_proc.then(|| File::options().append(true).open(path))
    }
}
