//! Games made ready for a client's own opening explorer. Nothing is stored here.

use mancala_core::openings::{Entry, position_keys};
use mancala_core::{BySide, Games, Move, Outcome, Record, RecordError};
use mancala_words::{self as words, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::positions::Question;
use crate::error::Result;
use crate::limits::LONGEST_NAME;
use crate::typed;

/// A file of games, or a part of one.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CollectionPart {
    /// Its lines end in LF or CRLF.
    text: String,
    /// What the file is called, for `faults`.
    #[serde(default)]
    file: String,
    /// The rules of a game that names none. Without it, the moves decide.
    rules: Option<String>,
    /// Whether more text follows, so that the last game may be cut off and is left unread.
    #[serde(default)]
    more: bool,
    /// The last reply's `unread`, which comes before `text`.
    unread: Option<Unread>,
}

/// The end of a part, to be sent again with the next.
#[derive(Default, Deserialize, Serialize, ToSchema)]
pub struct Unread {
    text: String,
    /// The games before it.
    games: u32,
    /// The lines before it.
    lines: u32,
}

#[derive(Serialize, ToSchema)]
pub struct IndexedGames {
    /// Those that have moves.
    games: Vec<IndexedGame>,
    /// A sentence for each game that cannot be read, with its place.
    faults: Vec<String>,
    unread: Unread,
}

#[derive(Serialize, ToSchema)]
pub struct IndexedGame {
    /// The same for two records of one game.
    id: u64,
    rules: String,
    /// The position that it began in.
    start: String,
    moves: Vec<Move>,
    /// Empty for a player who is not named.
    names: BySide<String>,
    /// `2026-12-27`, or as much of that as is known.
    date: String,
    result: Option<Outcome>,
    /// A number for each of its positions, from the start. Equal positions have equal numbers.
    keys: Vec<u64>,
    /// The game as the file has it.
    text: String,
}

fn indexed(record: &Record, text: &str) -> IndexedGame {
    let entry = Entry::of(record);
    IndexedGame {
        id: entry.id,
        rules: entry.start.rules().to_string(),
        start: entry.start.to_string(),
        names: BySide::from_fn(|side| entry.names[side].chars().take(LONGEST_NAME).collect()),
        date: entry.date_text(),
        result: entry.outcome,
        moves: entry.moves.into(),
        keys: position_keys(record.game()),
        text: text.to_owned(),
    }
}

pub fn index(part: CollectionPart) -> Result<IndexedGames> {
    let rules = part.rules.as_deref().map(|text| typed::rules(Some(text))).transpose()?;
    let Unread { text, games: mut number, mut lines } = part.unread.unwrap_or_default();
    let text = text + &part.text;
    // Half a line could spoil the game before it.
    let whole = if part.more { &text[..text.rfind('\n').map_or(0, |at| at + 1)] } else { &text };
    let (mut games, mut faults, mut read) = (Vec::new(), Vec::new(), 0);
    let (mut all, lines_before) = (Games::new(whole, rules).peekable(), lines);
    while let Some(found) = all.next() {
        if part.more && all.peek().is_none() {
            lines = lines.saturating_add(found.line as u32 - 1);
            read = found.span.start;
            break;
        }
        (number, read) = (number.saturating_add(1), text.len());
        match found.record {
            Ok(record) if record.game().ply() == 0 => {}
            Ok(record) => games.push(indexed(&record, &whole[found.span])),
            Err(error) => faults.push(fault(&part.file, number, lines_before, error)),
        }
    }
    let unread = Unread { text: text[read..].to_owned(), games: number, lines };
    Ok(IndexedGames { games, faults, unread })
}

fn fault(file: &str, number: u32, lines_before: u32, mut error: RecordError) -> String {
    error.line = error.line.map(|line| line.saturating_add(lines_before as usize));
    let (file, cause) = (mancala_core::printable(file), words::cause(&error));
    say!("clause-as-sentence", clause = say!("openings-in-game", file, number, cause))
}

/// Games, or with no moves, positions.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeysRequest {
    games: Vec<Question>,
}

#[derive(Serialize, ToSchema)]
pub struct PositionKeys {
    /// For each game, a number for each of its positions, or none if it is not legal.
    keys: Vec<Vec<u64>>,
}

pub fn keys(request: &KeysRequest) -> PositionKeys {
    let of = |question: &Question| question.game().map_or(Vec::new(), |game| position_keys(&game));
    PositionKeys { keys: request.games.iter().map(of).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "[South \"Әли\"]\n[Date \"2026.01.02\"]\n3 6 2 {a\nnote} 1-0\n\n\
        [South \"Ben\"]\n3 3\n\n[South \"Cy\"]\n6 1\n\n[South \"Di\"]\n3 6 oops\n\n[South \"Ed\"]\n1 1";

    fn in_parts(text: &str, size: usize) -> (Vec<(u64, String)>, Vec<String>) {
        let letters: Vec<char> = text.chars().collect();
        let (mut games, mut faults, mut unread) = (Vec::new(), Vec::new(), None);
        for (at, part) in letters.chunks(size).enumerate() {
            let (text, more) = (part.iter().collect(), (at + 1) * size < letters.len());
            let file = "club".to_owned();
            let reply = index(CollectionPart { text, file, rules: None, more, unread }).unwrap();
            games.extend(reply.games.into_iter().map(|game| (game.id, game.names.south)));
            faults.extend(reply.faults);
            unread = Some(reply.unread);
        }
        (games, faults)
    }

    #[test]
    fn a_file_reads_the_same_wherever_it_is_cut() {
        let (games, faults) = in_parts(FILE, FILE.len());
        assert_eq!(games.iter().map(|game| &game.1).collect::<Vec<_>>(), ["Әли", "Cy", "Ed"]);
        assert!(faults[0].starts_with("club, game 2: line 7: "), "{faults:?}");
        assert!(faults[1].starts_with("club, game 4: line 13: "), "{faults:?}");
        for text in [FILE.to_owned(), FILE.replace('\n', "\r\n")] {
            for size in 1..text.len() {
                assert_eq!(in_parts(&text, size), (games.clone(), faults.clone()), "{size}");
            }
        }
    }
}
