//! One program at a time. The lock is on a hidden file beside the game, because each save replaces
//! the game's own file; the system releases it however its holder ends.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::StorageError;
use super::atomic::resolved;

#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    pub fn acquire(game: &Path) -> Result<Lock, StorageError> {
        let real = resolved(game);
        let mut name = OsString::from(".");
        name.push(real.file_name().unwrap_or_default());
        name.push(".lock");
        let path = real.with_file_name(name);
        loop {
            let file = File::options().create(true).append(true).read(true).open(&path);
            let file = file.map_err(|source| StorageError::write(game, source))?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(StorageError::InUse(game.to_owned())),
                // The last holder removed the file between our opening and locking it.
                Ok(()) if !is_still_at(&file, &path) => {}
                // Some network file systems cannot lock at all, which is no reason not to play.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Lock { path, _file: file }),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    matches!((file.metadata(), fs::metadata(path)), (Ok(open), Ok(named)) if open.ino() == named.ino())
}

#[cfg(not(unix))]
fn is_still_at(_file: &File, path: &Path) -> bool {
    path.exists()
}
