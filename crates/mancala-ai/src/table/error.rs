use std::io;
use std::path::{Path, PathBuf};

use mancala_core::Rules;
use mancala_core::storage::StorageError;

/// Why a table cannot be built or used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The table does not fit in memory.
    #[error("that table is too large for this machine's memory")]
    TooLarge,
    /// Building it takes more memory than the machine and any cgroup can spare.
    #[error(
        "that table needs {needed_mib} MiB to build, and this machine can spare {spare_mib}; ask for fewer stones"
    )]
    NoRoom {
        /// What building it takes.
        needed_mib: u64,
        /// What there is.
        spare_mib: u64,
    },
    /// The build was stopped, and nothing was written.
    #[error("the build was stopped, and nothing was written")]
    Stopped,
    /// The file cannot be written.
    #[error(transparent)]
    Write(#[from] StorageError),
    /// The file cannot be believed.
    #[error("{} cannot be used: {fault}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        fault: TableFault,
    },
    /// The build was stopped, and the table is stored up to this many stones.
    #[error(
        "the build was stopped; the table is stored up to {0} stones, and the same command goes on from there"
    )]
    StoppedAt(u32),
    /// The file that would be replaced is from a newer release.
    #[error("{} is from a newer release, and was left alone: {fault}", path.display())]
    Newer {
        /// The file.
        path: PathBuf,
        /// What shows that it is newer.
        fault: TableFault,
    },
}

/// What is wrong with a table's file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableFault {
    /// The system cannot read it.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is some other kind of file.
    #[error("it is not an endgame table")]
    NotATable,
    /// It has this version of the format.
    #[error("it has format version {0}, and this program reads only version 1")]
    UnknownVersion(u32),
    /// Its header fails its checksum.
    #[error("its header is damaged")]
    DamagedHeader,
    /// It was built for these rules, not those that its name says.
    #[error("it was built for {0}, not for the rules in its name")]
    Foreign(Rules),
    /// It is cut off, or too long.
    #[error("it is cut off or damaged: it has {found} bytes, and should have {expected}")]
    WrongLength {
        /// The bytes that it has.
        found: u64,
        /// The bytes that it should have.
        expected: u64,
    },
    /// The values for this many stones fail their checksum.
    #[error("its values for {0} stones are damaged")]
    DamagedLayer(u32),
    /// Its header is sound, and names rules that came after this release.
    #[error("it was built for rules that this program does not know")]
    UnknownRules,
}

impl TableFault {
    /// Whether the file may be sound, and only too new to read.
    #[doc(hidden)]
    pub const fn is_from_a_newer_release(&self) -> bool {
        matches!(self, TableFault::UnknownVersion(2..) | TableFault::UnknownRules)
    }

    pub(crate) fn in_file(self, path: &Path) -> TableError {
        TableError::File { path: path.to_owned(), fault: self }
    }
}
