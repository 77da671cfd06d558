//! An ordinary file's new content, kept beside it until it is whole.

use std::{
    fs::File,
    io::{self, Seek, Write},
    path::Path,
};

use tempfile::NamedTempFile;

use super::destination::folder_of;
use crate::signals::Postponed;

/// A hidden file that deletes itself unless it is published, even at a signal.
pub(super) struct Draft<'a> {
    path: &'a Path,
    /// The file that is at `path` already.
    earlier: Option<File>,
    hidden: NamedTempFile,
    /// Fields are dropped in order, so the hidden file is gone before a signal takes effect.
    signals: Postponed,
}

impl<'a> Draft<'a> {
    /// Fails if `path` is a file that may not be written, which a rename would not notice.
    pub(super) fn of(path: &'a Path) -> io::Result<Self> {
        let earlier = match File::options().write(true).open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let mut options = File::options();
        options.read(true).write(true).create_new(true);
        #[cfg(unix)]
        if earlier.is_some() {
            // The earlier file may be private, so its draft is.
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let signals = Postponed::begin();
        let hidden = tempfile::Builder::new()
            .prefix(".hanoi-")
            .make_in(folder_of(path), |name| options.open(name))?;
        Ok(Self { path, earlier, hidden, signals })
    }

    /// Renames the draft where that changes nothing but the content, and otherwise copies it in.
    pub(super) fn publish(mut self) -> io::Result<()> {
        self.hidden.as_file().sync_data()?;
        self.stop_at_a_signal()?;
        // This also closes the earlier file, which Windows asks of a file that is to be replaced.
        let alike = self.earlier.take().map(|earlier| make_alike(self.hidden.as_file(), &earlier));
        let mut hidden = match alike {
            None => return self.hidden.persist(self.path).map(drop).map_err(|it| it.error),
            Some(Ok(true)) => match self.hidden.persist(self.path) {
                Ok(_) => return Ok(()),
                // A file that is mounted by itself, as containers do, cannot be renamed over.
                Err(refused) => refused.file,
            },
            Some(Ok(false) | Err(_)) => self.hidden,
        };
        hidden.rewind()?;
        let mut file = File::create(self.path)?;
        io::copy(hidden.as_file_mut(), &mut file)?;
        file.sync_data()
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

/// Gives the draft the earlier file's owner and mode. Says whether it can then stand in for it,
/// which it cannot if that has other names, or attributes of its own such as an access list.
#[cfg(unix)]
fn make_alike(draft: &File, earlier: &File) -> io::Result<bool> {
    use std::{
        collections::BTreeMap,
        os::unix::fs::{MetadataExt, fchown},
    };

    use xattr::FileExt;

    let attributes = |file: &File| -> io::Result<BTreeMap<_, _>> {
        // A file system without attributes refuses to list them.
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| Ok((name.clone(), file.get_xattr(name)?))).collect()
    };
    let wanted = earlier.metadata()?;
    fchown(draft, Some(wanted.uid()), Some(wanted.gid()))?;
    let alike = wanted.nlink() == 1 && attributes(draft)? == attributes(earlier)?;
    if alike {
        draft.set_permissions(wanted.permissions())?;
    }
    Ok(alike)
}

#[cfg(not(unix))]
fn make_alike(draft: &File, earlier: &File) -> io::Result<bool> {
    draft.set_permissions(earlier.metadata()?.permissions()).map(|()| true)
}
