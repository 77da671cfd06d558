//! An ordinary file's new content, kept beside it until it is whole.

use std::{
    fs::{File, Metadata},
    io::{self, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use super::destination::folder_of;
use crate::signals::Postponed;

/// A hidden file that deletes itself unless it is published, even at a signal.
pub(super) struct Draft<'a> {
    path: &'a Path,
    hidden: NamedTempFile,
    /// Fields are dropped in order, so the hidden file is gone before a signal takes effect.
    signals: Postponed,
}

impl<'a> Draft<'a> {
    /// Fails if `path` is a file that may not be written, which a rename would not notice.
    pub(super) fn of(path: &'a Path) -> io::Result<Self> {
        let earlier = match File::options().write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?.metadata()?),
        };
        let mut builder = tempfile::Builder::new();
        // A new file gets the usual mode. The draft of any other is private until it has that one's.
        #[cfg(unix)]
        if earlier.is_none() {
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let signals = Postponed::begin();
        let hidden = builder.prefix(".hanoi-").tempfile_in(folder_of(path))?;
        if let Some(earlier) = earlier {
            make_alike(hidden.as_file(), &earlier);
        }
        Ok(Self { path, hidden, signals })
    }

    pub(super) fn publish(self) -> io::Result<()> {
        use io::ErrorKind::{PermissionDenied, ResourceBusy};
        self.hidden.as_file().sync_data()?;
        self.stop_at_a_signal()?;
        match self.hidden.persist(self.path) {
            // No rename can replace a file that is mounted by itself, as containers do, or another
            // user's file in a folder such as /tmp.
            Err(refused) if matches!(refused.error.kind(), ResourceBusy | PermissionDenied) => {
                io::copy(&mut refused.file.reopen()?, &mut File::create(self.path)?).map(drop)
            }
            renamed => renamed.map(drop).map_err(|refused| refused.error),
        }
    }

    fn stop_at_a_signal(&self) -> io::Result<()> {
        if self.signals.is_pending() { Err(io::Error::other("interrupted")) } else { Ok(()) }
    }
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stop_at_a_signal()?;
        self.hidden.as_file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Gives the draft the earlier file's group, owner and mode, as far as the system allows.
fn make_alike(draft: &File, earlier: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(draft, None, Some(earlier.gid()));
        let _ = fchown(draft, Some(earlier.uid()), None);
    }
    let _ = draft.set_permissions(earlier.permissions());
}
