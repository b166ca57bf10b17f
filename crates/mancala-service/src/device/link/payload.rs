//! What a link holds, and its text. Links are sent and kept, so this form is promised.
//!
//! The text is URL-safe Base64 of these lines, followed by four bytes of their SHA-256: the version,
//! the room, the sender's side, the rules, the first position, the length of the series, South's name,
//! North's name, and one character for each step. Version 2 adds a line with the head start, and is
//! written only for a game that has one. Version 3 has that line too, perhaps empty, and is written
//! only where a winner starts a game.

use mancala_core::{BySide, Game, HeadStart, Move, Position, Reason, Series, Side};
use mancala_words::{Key, key, say};

use crate::error::{Cause, Code, Error, Result};
use crate::room::{Room, checked_name};
use crate::sealed::{seal, unseal};
use crate::secret::RoomId;

/// About 5,800 moves.
pub const LONGEST_LINK: usize = 8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkAction {
    Move(Move),
    /// By the player who is to move.
    Resign,
    /// The series' next game, or a rematch. A game's loser starts it.
    AnotherGame,
    /// The same, started by the winner.
    WinnerStarts,
}

impl LinkAction {
    fn letter(self) -> char {
        match self {
            LinkAction::Move(mv) => {
                mv.pit().and_then(|pit| char::from_digit(pit.number().into(), 16)).unwrap_or('s')
            }
            LinkAction::Resign => 'r',
            LinkAction::AnotherGame => 'n',
            LinkAction::WinnerStarts => 'w',
        }
    }

    fn read(letter: char) -> Option<LinkAction> {
        match letter {
            's' => Some(LinkAction::Move(Move::Swap)),
            'r' => Some(LinkAction::Resign),
            'n' => Some(LinkAction::AnotherGame),
            'w' => Some(LinkAction::WinnerStarts),
            digit => digit.to_digit(16)?.to_string().parse().ok().map(LinkAction::Move),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payload {
    pub room: RoomId,
    pub sender: Side,
    pub start: Position,
    pub head_start: Option<HeadStart>,
    pub best_of: u16,
    pub names: BySide<String>,
    pub steps: Vec<LinkAction>,
}

pub fn unusable(cause: Key) -> Error {
    Code::BadLink.saying(move || say!("link-unusable", cause))
}

fn unreadable(error: impl Cause) -> Error {
    Code::BadLink.saying(move || say!("link-unusable", cause = mancala_words::cause(&error)))
}

fn too_long() -> Error {
    Code::BadLink.saying(|| say!("link-too-long", most = LONGEST_LINK))
}

impl Payload {
    /// All that has been played in a room, as its holder would send it.
    pub fn of(room: &Room) -> Payload {
        let mut steps = Vec::new();
        let mut last: Option<&Game> = None;
        for game in room.as_match().all_series().flat_map(Series::games) {
            if let Some(last) = last.replace(game) {
                let is_winners = room.as_match().series().winner_starts_after(last)
                    && last.outcome().and_then(|outcome| outcome.winner) == game.start().mover();
                steps.push(if is_winners {
                    LinkAction::WinnerStarts
                } else {
                    LinkAction::AnotherGame
                });
            }
            steps.extend(game.history().iter().map(|played| LinkAction::Move(played.mv)));
            if game.outcome().is_some_and(|outcome| outcome.reason == Reason::Resignation) {
                steps.push(LinkAction::Resign);
            }
        }
        Payload {
            room: room.id,
            sender: room.setup.first_seat(),
            start: room.setup.start,
            head_start: room.setup.head_start,
            best_of: room.setup.best_of,
            names: BySide::from_fn(|side| room.given_name(side).to_owned()),
            steps,
        }
    }

    pub fn write(&self) -> Result<String> {
        let Payload { room, sender, start, head_start, best_of, names, steps } = self;
        let BySide { south, north } = names;
        let (room, sender, rules) = (room.as_str(), sender.letter(), start.rules());
        let steps: String = steps.iter().map(|step| step.letter()).collect();
        let game =
            format!("{room}\n{sender}\n{rules}\n{start}\n{best_of}\n{south}\n{north}\n{steps}");
        let lines = match head_start {
            _ if self.steps.contains(&LinkAction::WinnerStarts) => {
                format!("3\n{game}\n{}", head_start.map(|it| it.to_string()).unwrap_or_default())
            }
            None => format!("1\n{game}"),
            Some(head_start) => format!("2\n{game}\n{head_start}"),
        };
        let text = seal(&lines);
        if text.len() > LONGEST_LINK { Err(too_long()) } else { Ok(text) }
    }

    /// The check finds accidents. Anybody can make it anew, so the steps are still to be judged.
    pub fn read(text: &str) -> Result<Payload> {
        if text.len() > LONGEST_LINK {
            return Err(too_long());
        }
        let lines = unseal(text).ok_or_else(|| unusable(key!("link-cut-off")))?;
        let lines: Vec<&str> = lines.split('\n').collect();
        let (game, head_start) = match &lines[..] {
            ["1", game @ ..] | ["3", game @ .., ""] => (game, None),
            ["2" | "3", game @ .., head_start] => (game, Some(head_start)),
            _ => (&[][..], None),
        };
        let [room, sender, rules, start, best_of, south, north, steps] = *game else {
            return Err(Code::BadLink.because(key!("link-newer")));
        };
        let name = |name| checked_name(Some(name)).map_err(|_| unusable(key!("link-long-name")));
        let steps: Option<_> = steps.chars().map(LinkAction::read).collect();
        Ok(Payload {
            room: room.parse().map_err(|_| unusable(key!("link-no-game")))?,
            sender: Side::from_name(sender).ok_or_else(|| unusable(key!("link-no-sender")))?,
            start: Position::parse(rules.parse().map_err(unreadable)?, start)
                .map_err(unreadable)?,
            head_start: head_start.map(|text| text.parse()).transpose().map_err(unreadable)?,
            best_of: best_of.parse().map_err(|_| unusable(key!("link-no-length")))?,
            names: BySide { south: name(south)?, north: name(north)? },
            steps: steps.ok_or_else(|| unusable(key!("link-no-move")))?,
        })
    }
}
