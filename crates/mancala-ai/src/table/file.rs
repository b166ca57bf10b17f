//! A table on disk. All numbers are little-endian.
//!
//! | bytes | hold |
//! |---|---|
//! | 16 | `mancala table` and three zero bytes |
//! | 4 | the format's version, 1 |
//! | 4 | the most stones |
//! | 64 | the rules as text, padded with zeros |
//! | 128 x 4 | the CRC-32 of each layer, and zeros for those that it lacks |
//! | 4 | the CRC-32 of all the above |
//!
//! The layers follow from 0 stones up, a signed byte a position, in the order of [`Numbering`].
//! Where history matters they are as [`bounds`](crate::history::bounds) describes.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crc32fast::Hasher;
use mancala_core::Rules;

use super::error::{TableError, TableFault};
use super::layout::Layout;
use super::{Layer, Table};
use crate::board::Numbering;
use crate::limits::Budget;
use crate::locked;
use crate::platform::memory::HUGE_PAGE;

const MAGIC: &[u8; 16] = b"mancala table\0\0\0";
const VERSION: u32 = 1;
const RULES_AT: usize = 24;
const CHECKSUMS_AT: usize = RULES_AT + 64;
const OWN_CHECKSUM_AT: usize = CHECKSUMS_AT + 128 * 4;
pub(crate) const HEADER_BYTES: usize = OWN_CHECKSUM_AT + 4;

pub(crate) fn write(file: &mut impl Write, rules: Rules, table: &Table) -> io::Result<()> {
    let mut header = MAGIC.to_vec();
    header.extend(VERSION.to_le_bytes());
    header.extend((table.next_stones() as u32 - 1).to_le_bytes());
    header.extend(rules.to_string().bytes());
    header.resize(CHECKSUMS_AT, 0);
    header.extend(
        table.layers.iter().flat_map(|layer| crc32fast::hash(layer.values.bytes()).to_le_bytes()),
    );
    header.resize(OWN_CHECKSUM_AT, 0);
    header.extend(crc32fast::hash(&header).to_le_bytes());
    file.write_all(&header)?;
    table.layers.iter().try_for_each(|layer| file.write_all(layer.values.bytes()))
}

/// A file whose header and length have been checked. Each layer is checked as it is read.
#[derive(Debug)]
pub(crate) struct TableFile {
    file: File,
    path: PathBuf,
    header: Vec<u8>,
    numbering: Numbering,
    pub rules: Rules,
    pub stones: usize,
}

fn number(header: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|byte| header[at + byte]))
}

impl TableFile {
    pub fn open(path: &Path) -> Result<TableFile, TableError> {
        TableFile::checked(path).map_err(|fault| fault.in_file(path))
    }

    fn checked(path: &Path) -> Result<TableFile, TableFault> {
        let file = File::open(path)?;
        let mut header = Vec::new();
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut header)?;
        if !header.starts_with(MAGIC) {
            return Err(TableFault::NotATable);
        }
        if header.len() >= 20 && number(&header, 16) != VERSION {
            return Err(TableFault::UnknownVersion(number(&header, 16)));
        }
        if header.len() < HEADER_BYTES
            || crc32fast::hash(&header[..OWN_CHECKSUM_AT]) != number(&header, OWN_CHECKSUM_AT)
        {
            return Err(TableFault::DamagedHeader);
        }
        let text = String::from_utf8_lossy(&header[RULES_AT..CHECKSUMS_AT]);
        let rules: Rules =
            text.trim_end_matches('\0').parse().map_err(|_| TableFault::UnknownRules)?;
        let (numbering, stones) =
            (Numbering::new(rules.pits().into()), number(&header, 20) as usize);
        let layout = Layout { rules, numbering: &numbering };
        if stones > layout.most_stones() {
            return Err(TableFault::DamagedHeader);
        }
        if self::path(Path::new(""), rules).file_name() != path.file_name() {
            return Err(TableFault::Foreign(rules));
        }
        let (found, expected) =
            (file.metadata()?.len(), layout.bytes(stones).end.saturating_add(HEADER_BYTES as u64));
        if found != expected {
            return Err(TableFault::WrongLength { found, expected });
        }
        Ok(TableFile { file, path: path.to_owned(), header, numbering, rules, stones })
    }

    /// Reads on the budget's threads, and to the end whatever its limits.
    pub fn read_layer(&mut self, stones: usize, budget: &Budget) -> Result<Layer, TableError> {
        self.checked_layer(stones, budget).map_err(|fault| fault.in_file(&self.path))
    }

    fn checked_layer(&mut self, stones: usize, budget: &Budget) -> Result<Layer, TableFault> {
        let mut layer =
            Layer::zeroed(Layout { rules: self.rules, numbering: &self.numbering }.bytes(stones))
                .ok_or(io::Error::from(io::ErrorKind::OutOfMemory))?;
        let offsets = (HEADER_BYTES as u64 + layer.first..).step_by(HUGE_PAGE);
        let parts = layer.values.bytes_mut().chunks_mut(HUGE_PAGE);
        let mut checksums: Vec<_> = (0..parts.len()).map(|_| Ok(Hasher::new())).collect();
        let budget = Budget { threads: budget.threads.min(parts.len()), ..budget.clone() };
        let unread = Mutex::new(parts.zip(offsets).zip(&mut checksums));
        let first_handle = Mutex::new(Some(&self.file));
        budget.on_all_threads(|| {
            // A handle has one place in the file. A thread that gets none leaves its share to the rest.
            let shared = locked(&first_handle).take();
            let own = shared.is_none().then(|| File::open(&self.path).ok()).flatten();
            let Some(file) = shared.or(own.as_ref()) else { return };
            while let Some(((part, offset), checksum)) = { locked(&unread).next() } {
                *checksum = read_part(file, offset, part);
            }
        });
        let mut whole = Hasher::new();
        for checksum in checksums {
            whole.combine(&checksum?);
        }
        if whole.finalize() != number(&self.header, CHECKSUMS_AT + 4 * stones) {
            return Err(TableFault::DamagedLayer(stones as u32));
        }
        Ok(layer)
    }
}

fn read_part(mut file: &File, offset: u64, part: &mut [u8]) -> io::Result<Hasher> {
    // Small enough to be checked while it is still in the cache.
    const PIECE: usize = 256 << 10;
    file.seek(SeekFrom::Start(offset))?;
    let mut checksum = Hasher::new();
    for piece in part.chunks_mut(PIECE) {
        file.read_exact(piece)?;
        checksum.update(piece);
    }
    Ok(checksum)
}

/// Where the table for these rules is kept in `folder`.
pub fn path(folder: &Path, rules: Rules) -> PathBuf {
    folder.join(format!(
        "{}.table",
        rules.for_values().to_string().replace(',', "_").replace('=', "-")
    ))
}

#[cfg(test)]
mod tests {
    use super::{CHECKSUMS_AT, RULES_AT, Rules};

    #[test]
    fn every_rule_set_fits_the_header() {
        for rules in Rules::every().filter(|rules| *rules == rules.for_values()) {
            assert!(rules.to_string().len() <= CHECKSUMS_AT - RULES_AT, "{rules}");
        }
    }
}
