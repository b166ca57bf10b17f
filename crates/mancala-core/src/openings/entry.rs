//! One game as an index needs it, and the keys of its positions.

use crate::{BySide, Game, Move, Outcome, Pit, Position, Record, Side};

/// A game's main line with its players, date and result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The position that it began in.
    pub start: Position,
    /// Its moves.
    pub moves: Box<[Move]>,
    /// Its players; empty for one who is not named.
    pub names: BySide<String>,
    /// Its year, month and day, each 0 where it is not known.
    pub date: [u16; 3],
    /// How it ended, on the board or off it.
    pub outcome: Option<Outcome>,
    /// The same for two records of one game: their moves, players, date, round and winner agree.
    pub id: u64,
}

impl Entry {
    /// The entry for a record.
    pub fn of(record: &Record) -> Entry {
        let game = record.game();
        let names = BySide::from_fn(|side: Side| match record.name(side).map(str::trim) {
            Some(name) if name != "?" && name != side.name() => name.to_owned(),
            _ => String::new(),
        });
        let moves: Box<[Move]> = game.history().iter().map(|played| played.mv).collect();
        let (date, outcome) = (date_in(record.tag("Date").unwrap_or_default()), game.outcome());
        let id = Digest(position_key(&game.start()))
            .with(moves.iter().map(|mv| mv.pit().map_or(0, Pit::number)))
            .with(names.south.to_lowercase().bytes())
            .with(names.north.to_lowercase().bytes())
            .with(date)
            .with(numbers_in(record.tag("Round").unwrap_or_default()))
            .with(outcome.map(|outcome| side_number(outcome.winner)));
        Entry { start: game.start(), moves, names, date, outcome, id: id.key() }
    }

    /// The date as `2026-12-27`, or as much of that as is known.
    pub fn date_text(&self) -> String {
        let known = self.date.iter().take_while(|&&part| part > 0);
        known.map(|part| format!("{part:02}")).collect::<Vec<_>>().join("-")
    }
}

fn numbers_in(text: &str) -> impl Iterator<Item = u16> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Only the year is taken from `01/02/2026`, which reads in two ways.
fn date_in(text: &str) -> [u16; 3] {
    match numbers_in(text).collect::<Vec<_>>()[..] {
        [year @ 1000..=9999, month @ 1..=12, day @ 1..=31, ..] => [year, month, day],
        [year @ 1000..=9999, month @ 1..=12, ..] => [year, month, 0],
        [day @ 1..=31, month @ 1..=12, year @ 1000..=9999] if text.contains('.') => {
            [year, month, day]
        }
        [year @ 1000..=9999, ..] | [.., year @ 1000..=9999] => [year, 0, 0],
        _ => [0; 3],
    }
}

/// A hash that is the same on every machine and in every version, since browsers store it.
#[derive(Clone, Copy)]
struct Digest(u64);

impl Digest {
    /// Adds a list, and marks its end.
    fn with<T: Into<u64>>(self, items: impl IntoIterator<Item = T>) -> Digest {
        let mix = |state: u64, item: u64| {
            let product = (state ^ item).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            product ^ product >> 29
        };
        Digest(mix(items.into_iter().map(Into::into).fold(self.0, mix), u64::MAX >> 1))
    }

    /// 53 bits, which JSON and JavaScript hold exactly.
    const fn key(self) -> u64 {
        self.0 >> 11
    }
}

fn side_number(side: Option<Side>) -> u16 {
    side.map_or(0, |side| side as u16 + 1)
}

fn key_under(rules: Digest, position: &Position) -> u64 {
    let board = position.board();
    let with_side = |digest: Digest, side| {
        let tuzdik = board.tuzdik(side).map_or(0, |pit| pit.number().into());
        digest.with(board.row(side).iter().copied()).with([board.store(side), tuzdik])
    };
    Side::BOTH.into_iter().fold(rules, with_side).with([side_number(position.mover())]).key()
}

fn rules_digest(position: &Position) -> Digest {
    Digest(0).with(position.rules().to_string().bytes())
}

pub(super) fn position_key(position: &Position) -> u64 {
    key_under(rules_digest(position), position)
}

/// A number for each position of a game, by ply. Equal positions have equal numbers, however they
/// were reached; two others do with a chance of one in 2^53.
pub fn position_keys(game: &Game) -> Vec<u64> {
    let rules = rules_digest(game.position());
    let before = game.history().iter().map(|played| key_under(rules, &played.before));
    before.chain([key_under(rules, &last_position(game))]).collect()
}

/// The position after the last move, as it stood before any resignation.
fn last_position(game: &Game) -> Position {
    let is_off_board = game.outcome().is_some_and(|outcome| outcome.reason.is_off_board());
    if is_off_board { *game.at_ply(game.ply()).position() } else { *game.position() }
}
