//! A file's bytes as text.

use mancala_words::{Language, key};

use crate::error::{Code, Result};

#[derive(Debug)]
pub struct Decoded {
    pub text: String,
    /// The encoding that was assumed, for a file that is not Unicode.
    pub assumed: Option<&'static str>,
}

/// Excel's plain "CSV" is in the code page of its user's language, and nothing in it says so.
pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    let unicode = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(Code::BadTournament.because(key!("tournament-workbook")));
        }
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ => "utf-8",
    };
    let code_page = match Language::current().code() {
        "tr" => "windows-1254",
        "ru" | "kk" => "windows-1251",
        _ => "windows-1252",
    };
    let read = |encoding, assumed| Some(Decoded { text: strictly(encoding, bytes)?, assumed });
    let decoded = read(unicode, None).or_else(|| read(code_page, Some(code_page)));
    decoded
        .filter(|decoded| !decoded.text.contains('\0'))
        .ok_or_else(|| Code::BadTournament.because(key!("tournament-not-text")))
}

#[cfg(not(target_family = "wasm"))]
fn strictly(encoding: &str, bytes: &[u8]) -> Option<String> {
    let (text, _, is_faulty) = encoding_rs::Encoding::for_label(encoding.as_bytes())?.decode(bytes);
    (!is_faulty).then(|| text.into_owned())
}

/// By the browser's own decoder, so that a device downloads no tables for it.
#[cfg(target_family = "wasm")]
fn strictly(encoding: &str, bytes: &[u8]) -> Option<String> {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;

        #[wasm_bindgen(constructor)]
        fn new(encoding: &str) -> TextDecoder;

        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> String;
    }

    let text = TextDecoder::new(encoding).decode(bytes);
    (!text.contains(char::REPLACEMENT_CHARACTER)).then_some(text)
}
