//! Checks a request for a new game.

use mancala_ai::Level;
use mancala_core::{BySide, HeadStartError, Position, Series, Side};
use mancala_words::{key, say};

use super::{Paired, Setup};
use crate::error::{Code, Result};
use crate::limits::{LONGEST_NAME, LONGEST_SERIES};
use crate::protocol::{NewGame, Opponent, Starter, TimeControl};
use crate::secret::{Hash, Random};
use crate::typed;

/// What the creator of a room is told once, and the server keeps only hashes of.
#[expect(missing_debug_implementations, reason = "they must never reach a log")]
pub struct Secrets {
    pub token: String,
    pub invite: String,
    pub code: String,
}

impl Secrets {
    pub fn new(random: Random) -> Secrets {
        Secrets { token: random.secret(), invite: random.secret(), code: random.code() }
    }
}

/// A name as plain text on one line, without what could steer a terminal or reorder a sentence.
pub fn checked_name(name: Option<&str>) -> Result<String> {
    let name = name.unwrap_or_default();
    if name.chars().count() > LONGEST_NAME {
        return Err(Code::BadName.saying(|| say!("service-name-too-long", most = LONGEST_NAME)));
    }
    Ok(mancala_core::printable(name).trim().to_owned())
}

impl Setup {
    /// The seat that the token holds.
    pub fn first_seat(&self) -> Side {
        self.seat.unwrap_or(Side::South)
    }

    /// `expires` is when a game against a friend is gone if nobody has joined it.
    pub fn new(
        request: &NewGame,
        secrets: &Secrets,
        expires: i64,
        random: Random,
    ) -> Result<Setup> {
        let refuse = |message| Err(Code::BadSetting.because(message));
        let opponent = request.opponent.unwrap_or_default();
        let is_friend = opponent == Opponent::Friend;
        let level: Option<Level> = typed::setting(request.level.as_ref())?;
        let best_of = request.best_of.unwrap_or(1);
        let start = start(request, random)?;
        let series =
            Series::new(start, best_of).map_err(|error| Code::BadSetting.caused_by(error))?;
        check_head_start(request, series).map_err(|error| Code::BadSetting.caused_by(error))?;
        if best_of > LONGEST_SERIES {
            return Err(
                Code::BadSetting.saying(|| say!("service-series-too-long", most = LONGEST_SERIES))
            );
        }
        Setup::check_clock(request.clock)?;
        if request.listed && !is_friend {
            return refuse(key!("service-listed-needs-friend"));
        }
        if opponent == Opponent::Link
            && (request.clock.is_some() || request.first == Some(Starter::Guess))
        {
            return refuse(key!("link-no-clocks"));
        }
        let north = checked_name(request.opponent_name.as_deref())?;
        Ok(Setup {
            start,
            head_start: request.head_start,
            guess: request.first == Some(Starter::Guess),
            best_of,
            opponent,
            level: (opponent == Opponent::Computer).then(|| level.unwrap_or_default()),
            thinking_time: None,
            clock: request.clock,
            listed: request.listed,
            seed: random.seed(),
            south: checked_name(request.name.as_deref())?,
            north: if opponent == Opponent::Local { north } else { String::new() },
            token: Hash::of(&secrets.token),
            seat: None,
            invite: is_friend.then(|| Hash::of_typed(&secrets.invite)),
            code: is_friend.then(|| Hash::of_typed(&secrets.code)),
            expires: is_friend.then_some(expires),
            paired: None,
        })
    }

    /// A tournament's board, from each seat's name and token.
    pub fn paired(
        start: Position,
        sets: u16,
        clock: Option<TimeControl>,
        BySide { south, north }: BySide<(&String, &Hash)>,
    ) -> Setup {
        let shortened = |name: &String| name.chars().take(LONGEST_NAME).collect();
        Setup {
            start,
            head_start: None,
            guess: false,
            best_of: sets | 1,
            opponent: Opponent::Friend,
            level: None,
            thinking_time: None,
            clock,
            listed: false,
            seed: 0,
            south: shortened(south.0),
            north: shortened(north.0),
            token: south.1.clone(),
            seat: None,
            invite: None,
            code: None,
            expires: None,
            paired: Some(Paired { token: north.1.clone(), sets }),
        }
    }

    pub fn check_clock(clock: Option<TimeControl>) -> Result<()> {
        if clock.is_some_and(|it| !(1..=86_400).contains(&it.seconds) || it.increment > 3600) {
            return Err(Code::BadSetting.because(key!("service-bad-clock")));
        }
        Ok(())
    }
}

fn check_head_start(request: &NewGame, series: Series) -> Result<(), HeadStartError> {
    let Some(head_start) = request.head_start else { return Ok(()) };
    match request.first {
        None => {}
        Some(Starter::Guess) => head_start.check_starter(None)?,
        Some(_) => head_start.check_starter(series.game().mover())?,
    }
    series.with_head_start(head_start).map(drop)
}

fn start(request: &NewGame, random: Random) -> Result<Position> {
    let rules = typed::rules(request.rules.as_deref())?;
    let start = match (request.position.as_deref(), request.shuffle) {
        (Some(_), true) => {
            return Err(Code::BadSetting.because(key!("service-position-or-shuffle")));
        }
        (None, true) => Position::shuffled(rules, random.number()),
        (text, false) => typed::position(rules, text)?,
    };
    let starters: &[Side] = match request.first {
        None => &[],
        Some(Starter::Me) => &[Side::South],
        Some(Starter::Opponent) => &[Side::North],
        Some(Starter::Guess) => &[Side::North, Side::South],
    };
    let start = starters.iter().fold(start, |start, &side| start.with_mover(side));
    if start.is_over() {
        return Err(Code::BadPosition.because(key!("service-position-over")));
    }
    Ok(start)
}
