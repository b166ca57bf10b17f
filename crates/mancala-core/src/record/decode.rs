//! From a file's bytes, however an editor saved them, to text with `\n` line ends.

use super::{Record, RecordError, RecordErrorKind};

pub(crate) fn text(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordErrorKind::TooLarge.into());
    }
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => Some(str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes), str::to_owned)),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or(RecordErrorKind::NotText)?;
    // Files that were joined have a byte-order mark in the middle; DOS tools end one with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// What Notepad calls ANSI. It differs from Latin-1 only in the 32 codes from 0x80.
fn windows_1252(bytes: &[u8]) -> String {
    const HIGH: [char; 32] = [
        '€', '?', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '?', 'Ž', '?', '?', '‘',
        '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '?', 'ž', 'Ÿ',
    ];
    let decode = |&byte: &u8| match byte {
        0x80..=0x9F => HIGH[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}
