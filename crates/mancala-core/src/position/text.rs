//! Positions as text.

use std::fmt;

use super::{Position, PositionError};
use crate::text::{excerpt, is_dash, number};
use crate::{Board, BySide, Rules, Side};

impl Position {
    /// Reads a position such as `4,4,0,5,5,5/4,4,4,4,4,4 1-0 S`: South's pits, North's pits, the
    /// stores and the side to move.
    ///
    /// Spaces or semicolons may stand for commas and `|` for `/`; the stores and the side may be
    /// left out. Oware's `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S` and the Kalah Game Protocol's
    /// `<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>` are read too.
    ///
    /// # Errors
    /// The text has none of these forms, does not fit the rules' board, or holds too many stones.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if let Some(inner) = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) {
            return Position::new(rules, kgp_board(rules, inner)?, Side::South);
        }
        let (text, mover) = split_mover(text);
        let board = match text.split_once(['/', '|']) {
            Some((south, rest)) => rows_board(rules, south, rest)?,
            None if text.contains(is_dash) && !text.contains(',') => dashed_board(rules, text)?,
            None => return Err(PositionError::Unreadable),
        };
        if let Some(mover) = mover {
            return Position::new(rules, board, mover);
        }
        let over = Side::BOTH.map(|mover| Position::new(rules, board, mover));
        match over {
            [Err(error), _] => Err(error),
            [Ok(position), _] | [_, Ok(position)] if position.is_over() => Ok(position),
            _ => Err(PositionError::NotOver),
        }
    }

    /// The position in Oware's form: all pits, both stores and the side to move, joined by dashes.
    pub fn to_fen(&self) -> String {
        let board = &self.board;
        let pits = Side::BOTH.into_iter().flat_map(|side| board.row(side).iter().copied());
        let counts = pits.chain(Side::BOTH.map(|side| board.store(side)));
        let mut parts: Vec<String> = counts.map(|stones| stones.to_string()).collect();
        parts.push(self.mover().unwrap_or(Side::South).letter().to_string());
        parts.join("-")
    }
}

/// Takes the side off the end: South if there is none, and `None` for a finished game.
fn split_mover(text: &str) -> (&str, Option<Side>) {
    if let Some(rest) = text.strip_suffix(is_dash) {
        return (rest, None);
    }
    let rest = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    match Side::from_name(&text[rest.len()..]) {
        Some(side) => (rest.trim_end().trim_end_matches(is_dash), Some(side)),
        None => (text, Some(Side::South)),
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c == ';' || c.is_whitespace()
}

fn count(word: &str) -> Result<u16, PositionError> {
    let stones = number(word.trim()).ok_or_else(|| PositionError::NotACount(excerpt(word)))?;
    u16::try_from(stones).map_err(|_| PositionError::TooManyStones)
}

fn counts(text: &str) -> Result<Vec<u16>, PositionError> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(count).collect()
}

fn rows_board(rules: Rules, south: &str, rest: &str) -> Result<Board, PositionError> {
    let (north, stores) = match rest.split_once(is_dash) {
        None => (rest, BySide::default()),
        Some((before, north_store)) => {
            let (north, south_store) =
                before.trim_end().rsplit_once(is_separator).ok_or(PositionError::Unreadable)?;
            let north_store = north_store.trim_end_matches(is_separator);
            (north, BySide { south: count(south_store)?, north: count(north_store)? })
        }
    };
    board(rules, BySide { south: &counts(south)?, north: &counts(north)? }, stores)
}

fn dashed_board(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let all = text.split(is_dash).map(count).collect::<Result<Vec<u16>, _>>()?;
    let pits = usize::from(rules.pits());
    match all.split_at_checked(2 * pits) {
        Some((rows, &[south, north])) => board(
            rules,
            BySide { south: &rows[..pits], north: &rows[pits..] },
            BySide { south, north },
        ),
        _ => Err(PositionError::Length { found: all.len(), expected: 2 * pits + 2 }),
    }
}

fn kgp_board(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let all = counts(text)?;
    let [size, south, north, ref rows @ ..] = all[..] else {
        return Err(PositionError::Unreadable);
    };
    let pits = usize::from(size);
    if rows.len() != 2 * pits {
        return Err(PositionError::Length { found: all.len(), expected: 2 * pits + 3 });
    }
    board(rules, BySide { south: &rows[..pits], north: &rows[pits..] }, BySide { south, north })
}

fn board(rules: Rules, rows: BySide<&[u16]>, stores: BySide<u16>) -> Result<Board, PositionError> {
    let mut board = Board::empty(rules);
    for side in Side::BOTH {
        let found = rows[side].len();
        if found != usize::from(rules.pits()) {
            return Err(PositionError::RowLength { side, found, pits: rules.pits() });
        }
        board.row_mut(side).copy_from_slice(rows[side]);
    }
    board.stores = stores;
    Ok(board)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row =
            |side| self.board.row(side).iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        let BySide { south, north } = self.board.stores;
        let mover = self.mover().map_or('-', Side::letter);
        f.pad(&format!("{}/{} {south}-{north} {mover}", row(Side::South), row(Side::North)))
    }
}
