//! Positions and moves as text.

use std::fmt;

use super::Position;
use crate::games::Notation;
use crate::text::{excerpt, is_dash, is_steering, number};
use crate::{Assumption, Board, BySide, Move, Place, PositionError, Rules, Side};

/// A pit as it is written: its stones, or `None` for a tuzdik.
type Cell = Option<u16>;

impl Position {
    /// Reads a position such as `4,4,0,5,5,5/4,4,4,4,4,4 1-0 S`: South's pits, North's pits, the
    /// stores and the side to move. An `X` is a tuzdik, and belongs to the other row's player.
    ///
    /// Spaces or semicolons may stand for commas and `|` for `/`; the stores and the side may be
    /// left out. These are read too:
    ///
    /// - `[4,4,0,5,5,5,1,4,4,4,4,4,4,0]`: South's pits and store, then North's. The brackets may be
    ///   left out, and so may both stores;
    /// - Oware's `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`: both rows, then both stores;
    /// - the Kalah Game Protocol's `<6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>`;
    /// - the FEN of playstrategy.org, `5S,7S,7S,8S,1S,2S/1S,6S,5S,2,6S 0 0 N 3`;
    /// - two engines' `ROW/ROW SOUTH,NORTH w|b N` and `ROW/ROW/SOUTH,NORTH/TUZDIKS/SIDE`.
    ///
    /// # Errors
    /// The text has none of these forms, does not fit the rules' board, or holds too many stones.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        let text = text.trim_matches(|c: char| is_separator(c) || c == '"');
        if let Some(inner) = text.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) {
            return Position::new(rules, kgp_board(rules, inner)?, Side::South);
        }
        if let Some(fen) = SiteFen::of(text) {
            return fen.position(rules);
        }
        if let Some(form) = EngineForm::of(text) {
            return form.position(rules);
        }
        let (text, mover) = split_mover(text);
        let board = if let Some(list) =
            text.strip_prefix('[').and_then(|rest| rest.trim_end().strip_suffix(']'))
        {
            listed_board(rules, list)?
        } else if let Some((south, rest)) = text.split_once(['/', '|']) {
            rows_board(rules, south, rest)?
        } else if is_dashed(text) {
            dashed_board(rules, text)?
        } else if is_bare(text) && words(text).len() >= usize::from(2 * rules.pits()).min(10) {
            listed_board(rules, text)?
        } else {
            return Err(PositionError::Unreadable);
        };
        if let Some(mover) = mover {
            return Position::new(rules, board, mover);
        }
        match Side::BOTH.map(|mover| Position::new(rules, board, mover)) {
            [Err(error), _] => Err(error),
            // Read for the wrong mover, a game that ended by a majority could have its row swept.
            [_, Ok(position)] if position.is_over() && position.board() == &board => Ok(position),
            [Ok(position), _] | [_, Ok(position)] if position.is_over() => Ok(position),
            _ => Err(PositionError::NotOver),
        }
    }

    /// The position in Oware's form: all pits, both stores and the side to move, joined by dashes.
    pub fn to_fen(&self) -> String {
        let BySide { south, north } = self.board.stores;
        let [near, far] = Side::BOTH.map(|side| self.row_text(side, "-"));
        format!("{near}-{far}-{south}-{north}-{}", self.mover().unwrap_or(Side::South).letter())
    }

    /// A move from this position as the game's own players write it: `3` in Kalah, `F` or `a+2` in
    /// Oware, and `98`, `76(10)` or `68X` in Toguz Kumalak. A swap or an illegal move is written
    /// plainly.
    pub fn notation(&self, mv: Move) -> String {
        let Some(sown) = mv.pit().and_then(|pit| self.preview(pit).ok()) else {
            return mv.to_string();
        };
        let notation = self.rules.facts().notation;
        let sowing = notation.sowing(sown.side, sown.pit, sown.landing.pit());
        match notation {
            Notation::Letters if sown.captured > 0 => format!("{sowing}+{}", sown.captured),
            Notation::FromTo if sown.makes_tuzdik => format!("{sowing}X"),
            Notation::FromTo if sown.captured > 0 => {
                format!("{sowing}({})", self.board.store(sown.side) + sown.gain())
            }
            _ => sowing,
        }
    }

    /// Each move of a line from here, with the position before it. An illegal move changes nothing.
    #[doc(hidden)]
    pub fn along(
        mut self,
        moves: impl IntoIterator<Item = Move>,
    ) -> impl Iterator<Item = (Position, Move)> {
        moves.into_iter().map(move |mv| {
            let before = self;
            match (mv, self.mover()) {
                (Move::Pit(pit), _) => self = self.after(pit).unwrap_or(self),
                (Move::Swap, Some(side)) => self.swap(side, &mut |_| {}),
                (Move::Swap, None) => {}
            }
            (before, mv)
        })
    }

    /// The game that a position's text belongs to, if its form shows that.
    pub(crate) fn rules_shown_by(text: &str) -> Option<Rules> {
        let by_pits = |pits| {
            [Rules::TOGUZ, Rules::BESTEMSHE].into_iter().find(|it| usize::from(it.pits()) == pits)
        };
        if let Some(form) = EngineForm::of(text) {
            return by_pits(form.rows[0].len());
        }
        let Some(fen) = SiteFen::of(text.trim()) else {
            let mut words = text.split(|c: char| !c.is_alphanumeric());
            let is_long = words.clone().count() >= 2 * usize::from(Rules::TOGUZ.pits());
            return (is_long && words.any(is_tuzdik)).then_some(Rules::TOGUZ);
        };
        by_pits(site_row(fen.south).map_or(0, |row| row.len())).or(Some(Rules::OWARE))
    }

    /// What was assumed in reading this text. Programs for games that sow their stores mostly list
    /// each store after its row, and the others both at the end.
    pub(crate) fn assumption(&self, text: &str) -> Option<Assumption> {
        let counts = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let sows_store = self.rules.facts().sows_store;
        if SiteFen::of(text).is_some() {
            None
        } else if counts.count() == 2 * usize::from(self.rules.pits()) {
            Some(Assumption::EmptyStores)
        } else if !text.trim_end().ends_with(|c: char| c.is_ascii_digit()) {
            None
        } else if sows_store {
            is_dashed(text).then_some(Assumption::StoresLast)
        } else {
            is_bare(text).then_some(Assumption::StoreAfterRow)
        }
    }

    fn row_text(&self, side: Side, separator: &str) -> String {
        let cell = |pit| match Place::Pit(side, pit) {
            place if self.board.tuzdik_owner(place).is_some() => "X".to_owned(),
            place => self.board.stones(place).to_string(),
        };
        self.board.pits().map(cell).collect::<Vec<_>>().join(separator)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySide { south, north } = self.board.stores;
        let [near, far] = Side::BOTH.map(|side| self.row_text(side, ","));
        f.pad(&format!("{near}/{far} {south}-{north} {}", self.mover().map_or('-', Side::letter)))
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
    c == ',' || c == ';' || c.is_whitespace() || is_steering(c)
}

fn is_dashed(text: &str) -> bool {
    text.contains(is_dash) && !text.contains([',', '/', '|'])
}

fn is_bare(text: &str) -> bool {
    words(text).iter().all(|word| number(word).is_some() || is_tuzdik(word))
}

fn is_tuzdik(word: &str) -> bool {
    matches!(word, "x" | "X" | "х" | "Х")
}

fn count(word: &str) -> Result<u16, PositionError> {
    let stones = number(word.trim()).ok_or_else(|| PositionError::NotACount(excerpt(word)))?;
    u16::try_from(stones).map_err(|_| PositionError::TooManyStones)
}

fn words(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

/// The board with these words for each side's pits and store.
fn board(rules: Rules, rows: [&[&str]; 2], stores: [&str; 2]) -> Result<Board, PositionError> {
    let cell = |word: &&str| {
        if rules.facts().has_tuzdik && is_tuzdik(word.trim()) {
            Ok(None)
        } else {
            count(word).map(Some)
        }
    };
    let [south, north] = rows.map(|row| row.iter().map(cell).collect::<Result<Vec<Cell>, _>>());
    filled(rules, &BySide { south: south?, north: north? }, stores)
}

fn filled(
    rules: Rules,
    rows: &BySide<Vec<Cell>>,
    stores: [&str; 2],
) -> Result<Board, PositionError> {
    let mut board = Board::empty(rules);
    board.stores = BySide { south: count(stores[0])?, north: count(stores[1])? };
    for side in Side::BOTH {
        let found = rows[side].len();
        if found != usize::from(rules.pits()) {
            return Err(PositionError::RowLength { side, found, pits: rules.pits() });
        }
        for (pit, cell) in board.pits().zip(&rows[side]) {
            match *cell {
                Some(stones) => board.set(Place::Pit(side, pit), stones),
                None if board.tuzdik(!side).is_some() => return Err(PositionError::TwoTuzdiks),
                None => board.set_tuzdik(!side, Some(pit)),
            }
        }
    }
    Ok(board)
}

fn rows_board(rules: Rules, south: &str, rest: &str) -> Result<Board, PositionError> {
    let (north, stores) = match rest.split_once(is_dash) {
        None => (rest, ["0", "0"]),
        Some((before, north_store)) => {
            let (north, south_store) =
                before.trim_end().rsplit_once(is_separator).ok_or(PositionError::Unreadable)?;
            (north, [south_store, north_store.trim_end_matches(is_separator)])
        }
    };
    board(rules, [&words(south), &words(north)], stores)
}

/// Checks that there is a word for every pit and store, and returns the pits of a row.
fn check_length(rules: Rules, all: &[&str]) -> Result<usize, PositionError> {
    let pits = usize::from(rules.pits());
    if all.len() == 2 * pits + 2 {
        return Ok(pits);
    }
    all.iter().filter(|word| !is_tuzdik(word)).try_for_each(|word| count(word).map(drop))?;
    Err(PositionError::Length { found: all.len(), expected: 2 * pits + 2 })
}

fn dashed_board(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let all: Vec<&str> = text.split(is_dash).collect();
    let pits = check_length(rules, &all)?;
    board(rules, [&all[..pits], &all[pits..2 * pits]], [all[2 * pits], all[2 * pits + 1]])
}

fn listed_board(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let all = words(text);
    if all.len() == 2 * usize::from(rules.pits()) {
        return board(rules, all.split_at(all.len() / 2).into(), ["0", "0"]);
    }
    let pits = check_length(rules, &all)?;
    let (south, north) = all.split_at(pits + 1);
    board(rules, [&south[..pits], &north[..pits]], [south[pits], north[pits]])
}

fn kgp_board(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let all = words(text);
    let [size, south, north, ref rows @ ..] = all[..] else {
        return Err(PositionError::Unreadable);
    };
    let pits = usize::from(count(size)?);
    if rows.len() != 2 * pits {
        return Err(PositionError::Length { found: all.len(), expected: 2 * pits + 3 });
    }
    board(rules, [&rows[..pits], &rows[pits..]], [south, north])
}

/// `ROW/ROW SOUTH,NORTH w|b N`, or `ROW/ROW/SOUTH,NORTH/TUZDIKS/SIDE`.
struct EngineForm<'a> {
    rows: [Vec<&'a str>; 2],
    stores: [&'a str; 2],
    /// South's and North's, each counted from 0 in the other row, or -1.
    tuzdiks: [&'a str; 2],
    mover: &'a str,
}

impl<'a> EngineForm<'a> {
    fn of(text: &'a str) -> Option<EngineForm<'a>> {
        let parts: Vec<Vec<&str>> = text.splitn(6, '/').map(words).collect();
        let (rows, stores, tuzdiks, mover) = match &parts[..] {
            [south, north, stores, tuzdiks, side] => {
                let [side] = side[..] else { return None };
                ([&south[..], north], &stores[..], tuzdiks[..].try_into().ok()?, side)
            }
            [south, rest] => {
                let at = rest.iter().rposition(|word| matches!(*word, "w" | "W" | "b" | "B"))?;
                let (north, stores) = rest[..at].split_at(at.checked_sub(2)?);
                (at + 2 >= rest.len()).then_some((
                    [&south[..], north],
                    stores,
                    ["-1"; 2],
                    rest[at],
                ))?
            }
            _ => return None,
        };
        let (rows, stores) = (rows.map(<[_]>::to_vec), stores.try_into().ok()?);
        Some(EngineForm { rows, stores, tuzdiks, mover })
    }

    fn position(&self, rules: Rules) -> Result<Position, PositionError> {
        let mut board = board(rules, [&self.rows[0], &self.rows[1]], self.stores)?;
        for (side, word) in Side::BOTH.into_iter().zip(self.tuzdiks).filter(|it| it.1 != "-1") {
            let pit = board.pits().nth(count(word)?.into()).ok_or(PositionError::Unreadable)?;
            board.set_tuzdik(side, Some(pit));
        }
        match self.mover {
            "0" | "w" | "W" => Position::new(rules, board, Side::South),
            "1" | "b" | "B" => Position::new(rules, board, Side::North),
            _ => Err(PositionError::Unreadable),
        }
    }
}

/// The FEN of playstrategy.org. It shows the board as South sees it, so North's row comes first and
/// runs backwards.
struct SiteFen<'a> {
    north: &'a str,
    south: &'a str,
    /// Both stores, the side to move and the move number.
    fields: Vec<&'a str>,
}

impl<'a> SiteFen<'a> {
    fn of(text: &'a str) -> Option<SiteFen<'a>> {
        let mut fields = text.split_whitespace();
        let (north, south) = fields.next()?.split_once('/')?;
        let fields: Vec<&str> = fields.collect();
        let has_all_fields =
            matches!(fields[..], [_, _, side, _] if Side::from_name(side).is_some());
        (has_all_fields || north.contains(['s', 'S', 't', 'T'])).then_some(SiteFen {
            north,
            south,
            fields,
        })
    }

    fn position(&self, rules: Rules) -> Result<Position, PositionError> {
        let (stores, side) = match self.fields[..] {
            [] => (["0", "0"], "S"),
            [south, north, side] | [south, north, side, _] => ([south, north], side),
            _ => return Err(PositionError::Unreadable),
        };
        let mut rows = BySide { south: site_row(self.south)?, north: site_row(self.north)? };
        rows.north.reverse();
        let mover = Side::from_name(side).ok_or(PositionError::Unreadable)?;
        Position::new(rules, filled(rules, &rows, stores)?, mover)
    }
}

/// `5S` is five stones, `t` a tuzdik, and a bare number so many empty pits.
fn site_row(text: &str) -> Result<Vec<Cell>, PositionError> {
    let mut row = Vec::new();
    for word in text.split(',') {
        if word.eq_ignore_ascii_case("t") {
            row.push(None);
        } else if let Some(stones) = word.strip_suffix(['s', 'S']) {
            row.push(Some(count(stones)?));
        } else {
            let empty = number(word).filter(|&pits| pits <= Rules::MAX_PITS.into());
            let empty = empty.ok_or_else(|| PositionError::NotACount(excerpt(word)))?;
            row.extend((0..empty).map(|_| Some(0)));
        }
    }
    Ok(row)
}
