//! Ids, tokens, invites and codes, from randomness that is passed in.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::error::Error;
use crate::protocol::CODE_LENGTH;

/// Nothing here looks like anything else here, and without vowels it spells no words.
const ALPHABET: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const ID_LENGTH: usize = 14;

/// A source of numbers that nobody can guess.
#[derive(Clone, Copy, Debug)]
pub struct Random(pub fn() -> u64);

impl Random {
    pub fn number(self) -> u64 {
        self.0()
    }

    /// Short enough to type in again.
    pub fn seed(self) -> u64 {
        self.number() % 1_000_000_000
    }

    fn text(self, length: usize) -> String {
        let letter = |_| char::from(ALPHABET[(self.number() % ALPHABET.len() as u64) as usize]);
        (0..length).map(letter).collect()
    }

    /// A token or an invite: over 150 bits.
    pub fn secret(self) -> String {
        self.text(32)
    }

    /// A code to read aloud, such as `K7QM-2XPD`: 38 bits.
    pub fn code(self) -> String {
        format!("{}-{}", self.text(CODE_LENGTH / 2), self.text(CODE_LENGTH / 2)).to_uppercase()
    }

    pub fn room_id(self) -> RoomId {
        self.text(ID_LENGTH).parse().expect("it has an id's letters and length")
    }
}

/// What is stored of a secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(String);

impl Hash {
    pub fn of(secret: &str) -> Hash {
        Hash(hex::encode(Sha256::digest(secret)))
    }

    /// Invites and codes are typed by people, so letter case, spaces and dashes do not count.
    pub fn of_typed(text: &str) -> Hash {
        Hash::of(&text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Names one pair of players and all their games.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId([u8; ID_LENGTH]);

impl Serialize for RoomId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for RoomId {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<RoomId, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl RoomId {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }

    pub const fn game(self, number: usize) -> GameId {
        GameId { room: self, number }
    }
}

impl FromStr for RoomId {
    type Err = Error;

    fn from_str(text: &str) -> Result<RoomId, Error> {
        let letters = <[u8; ID_LENGTH]>::try_from(text.as_bytes()).ok();
        let letters = letters.filter(|letters| letters.iter().all(|c| ALPHABET.contains(c)));
        letters.map(RoomId).ok_or_else(Error::no_such_game)
    }
}

impl fmt::Debug for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// A room's first game has the room's id; later ones add `-2`, `-3` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId {
    pub room: RoomId,
    pub number: usize,
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(text: &str) -> Result<GameId, Error> {
        let (room, number) = text.split_once('-').unwrap_or((text, "1"));
        let number = number.parse().ok().filter(|&number| number > 0);
        Ok(room.parse::<RoomId>()?.game(number.ok_or_else(Error::no_such_game)?))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.room.as_str())?;
        if self.number > 1 { write!(f, "-{}", self.number) } else { Ok(()) }
    }
}
