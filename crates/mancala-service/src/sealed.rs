//! Text in a link: URL-safe Base64 of the text and four bytes of its SHA-256.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

const CHECK_BYTES: usize = 4;

pub fn seal(text: &str) -> String {
    URL_SAFE_NO_PAD.encode([text.as_bytes(), &Sha256::digest(text)[..CHECK_BYTES]].concat())
}

/// `None` for a link that was cut off or changed by accident.
pub fn unseal(link: &str) -> Option<String> {
    // A link that ends a sentence often takes the full stop along.
    let link = link.trim().trim_end_matches(['.', ',', '!', '?', ')']);
    let bytes = URL_SAFE_NO_PAD.decode(link).ok()?;
    let (text, check) = bytes.split_last_chunk::<CHECK_BYTES>()?;
    Sha256::digest(text).starts_with(check).then(|| String::from_utf8_lossy(text).into_owned())
}
