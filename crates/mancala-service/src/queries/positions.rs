//! Any position's moves, so that a client needs no rules of its own.

use std::time::Duration;

use mancala_core::{
    BySide, Event, Game, Move, Note, Outcome, Place, Position, Reading, Reason, Record, Side,
};
use mancala_words::coach::{Threat, threats, threats_after};
use mancala_words::{self as words, Names, key, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Code, Result};
use crate::labels::{move_numbers, pit_labels};
use crate::protocol::NumberOrName;
use crate::room::checked_name;
use crate::typed;

#[derive(Deserialize, ToSchema)]
#[serde(untagged, expecting = "a list of moves, or text such as \"3 6 2\"")]
pub enum MoveList {
    List(Vec<NumberOrName>),
    Text(String),
}

/// A board, and what to call its players.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// Without it, the game that the position or the moves show, or else `kalah`.
    #[schema(example = "kalah")]
    rules: Option<String>,
    /// The position before the moves; the rules' own start without it.
    #[schema(example = "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S")]
    position: Option<String>,
    /// The moves played from that position.
    moves: Option<MoveList>,
    /// South's name in sentences.
    south: Option<String>,
    /// North's name in sentences.
    north: Option<String>,
    /// The side that sentences call "you".
    you: Option<Side>,
    /// For `/analysis`, the seconds to search: 2 without it, and never more than 10.
    #[schema(exclusive_minimum = 0)]
    time: Option<f64>,
    /// For `/analysis`, whether to spend a fifth of that time on refuting the moves that are not best.
    pub refute: Option<bool>,
    /// For `/analysis`, the rest of a turn that was advised before. It is advised again, unless
    /// another move is better than its first.
    plan: Option<Vec<NumberOrName>>,
    /// For `/review` and `record`, the game's result. Only one that was reached off the board adds to what the moves show.
    result: Option<StatedResult>,
}

/// Who won, and why. A game's whole `result` will do.
#[derive(Deserialize, ToSchema)]
pub struct StatedResult {
    winner: Option<Side>,
    reason: Reason,
    /// The final stores, for the reason `score`.
    south: Option<u16>,
    north: Option<u16>,
}

impl Question {
    pub fn game(&self) -> Result<Game> {
        Ok(self.reading()?.game)
    }

    pub fn record(&self, game: Game) -> Result<Record> {
        let mut record = Record::new(self.ended(game)?);
        for (side, name) in Side::BOTH.into_iter().zip([&self.south, &self.north]) {
            let name = checked_name(name.as_deref())?;
            if name == words::side_name(side) {
                record.set_tag(side.name(), side.name());
            } else if !name.is_empty() {
                record.set_tag(side.name(), &name);
            }
        }
        Ok(record)
    }

    /// The game with its result, where the moves alone leave it unfinished.
    pub fn ended(&self, mut game: Game) -> Result<Game> {
        let Some(StatedResult { winner, reason, south, north }) = self.result else {
            return Ok(game);
        };
        if reason.is_forfeit() && game.outcome().is_none() {
            let is_timeout = reason == Reason::Timeout;
            let no_winner = || {
                Code::BadSetting.because(if is_timeout {
                    key!("service-timeout-needs-winner")
                } else {
                    key!("service-resignation-needs-winner")
                })
            };
            let loser = !winner.ok_or_else(no_winner)?;
            let ended = if is_timeout { game.time_out(loser) } else { game.resign(loser) };
            ended.map_err(|error| Code::BadSetting.caused_by(error))?;
        } else if reason.is_off_board() {
            let score = south.zip(north).filter(|_| reason == Reason::Score);
            if !score.is_some_and(|(south, north)| game.settle(BySide { south, north })) {
                // This fails only if the moves end the game themselves.
                let _ = game.conclude(winner, reason);
            }
        }
        Ok(game)
    }

    fn reading(&self) -> Result<Reading> {
        let rules = self.rules.as_deref().map(|text| typed::rules(Some(text))).transpose()?;
        let moves = match &self.moves {
            None => String::new(),
            Some(MoveList::Text(text)) => text.clone(),
            Some(MoveList::List(moves)) => {
                let words: Vec<String> = moves.iter().map(ToString::to_string).collect();
                // In text, a dash only parts two moves.
                if let Some(word) =
                    words.iter().find(|word| word.starts_with('-') || word.trim().is_empty())
                {
                    let word = format!("{word:?}");
                    return Err(Code::IllegalMove.saying(move || say!("service-not-a-move", word)));
                }
                words.join(" ")
            }
        };
        typed::board(rules, self.position.as_deref(), Some(&moves))
    }

    /// The plan, if it is one whole turn from the game's position.
    pub fn plan(&self, game: &Game) -> Option<Vec<Move>> {
        let moves = self.plan.as_ref()?.iter().map(|mv| mv.to_string().parse().ok());
        let plan: Vec<Move> = moves.collect::<Option<_>>()?;
        let (mover, mut game) = (game.mover()?, game.clone());
        for &mv in &plan {
            if game.mover() != Some(mover) {
                return None;
            }
            game.play_with(mv, |_| {}).ok()?;
        }
        if game.mover() == Some(mover) { None } else { Some(plan) }
    }

    pub fn names(&self) -> Result<Names> {
        let (south, north) =
            (checked_name(self.south.as_deref())?, checked_name(self.north.as_deref())?);
        Ok(Names::seen_by(self.you, &south, &north))
    }

    pub fn time(&self) -> Result<Option<Duration>> {
        match self.time {
            Some(seconds) if seconds <= 0.0 => {
                Err(Code::BadSetting.because(key!("service-time-not-positive")))
            }
            seconds => Ok(seconds
                .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct PositionView {
    rules: String,
    /// The rules as a title.
    heading: String,
    /// The position after the moves.
    position: String,
    mover: Option<Side>,
    result: Option<Outcome>,
    /// Why the game ended and who won, in words.
    result_text: Option<String>,
    /// Says so if the board does not have the rules' own number of stones.
    warning: Option<String>,
    /// Every warning about how the question was read.
    notes: Vec<String>,
    /// All of those as whole sentences, each once.
    warnings: Vec<String>,
    /// What each pit is called, from 1.
    pit_labels: BySide<Vec<String>>,
    /// The moves that led here.
    played: Vec<WrittenMove>,
    /// The game as the text of a `.mancala` file.
    record: String,
    /// One for each legal move.
    previews: Vec<Preview>,
    /// What the opponent could do if it were their move.
    threats: Vec<Threat>,
}

#[derive(Serialize, ToSchema)]
pub struct WrittenMove {
    /// From 1. In Oware, Toguz Kumalak and Bestemshe, a move and its reply share one.
    number: u32,
    side: Side,
    /// The move as the game's own players write it.
    notation: String,
}

/// What a move would do.
#[derive(Serialize, ToSchema)]
pub struct Preview {
    pit: Move,
    /// The move as the game's own players write it, such as `76(10)`.
    notation: String,
    /// Where the last stone lands; `null` for a swap.
    landing: Option<Place>,
    /// The stones that it captures.
    captured: u16,
    extra_move: bool,
    /// Whether the pit where it lands becomes a tuzdik.
    makes_tuzdik: bool,
    /// The position afterwards.
    after: String,
    /// The same with the side that moved as South, to start a game from; `null` if the game is over.
    onward: Option<String>,
    /// The preview in a sentence.
    summary: String,
    events: Vec<Event>,
    /// The sentences for those events.
    text: Vec<String>,
    /// What the opponent can do in reply.
    threats: Vec<Threat>,
}

fn preview(game: &mut Game, mv: Move, names: &Names) -> Option<Preview> {
    let before = *game.position();
    let (sown, events) = (mv.pit().and_then(|pit| before.preview(pit).ok()), game.play(mv).ok()?);
    let after = game.position().to_string();
    let onward = game.mover().and_then(|next| {
        if before.mover() == Some(Side::South) {
            return Some(*game.position());
        }
        Position::new(before.rules(), game.position().board().swapped(), !next).ok()
    });
    game.undo();
    Some(Preview {
        pit: mv,
        notation: before.notation(mv),
        landing: sown.map(|sown| sown.landing),
        captured: sown.map_or(0, |sown| sown.captured),
        extra_move: sown.is_some_and(|sown| sown.extra_move),
        makes_tuzdik: sown.is_some_and(|sown| sown.makes_tuzdik),
        after,
        onward: onward.map(|position| position.to_string()),
        summary: sown
            .map_or_else(|| say!("service-swap-preview"), |sown| words::preview(&sown, names)),
        text: words::sentences(before.rules(), &events, names)
            .into_iter()
            .map(|said| said.text)
            .collect(),
        events,
        threats: sown.map_or(Vec::new(), |sown| threats_after(&before, &[sown.pit], names)),
    })
}

fn warnings(position: &Position, notes: &[Note]) -> Vec<String> {
    let miscount = position.miscount();
    let is_the_miscount = |note: &&Note| miscount.is_some() && matches!(note, Note::Miscount(_));
    let others: Vec<Note> = notes.iter().filter(|note| !is_the_miscount(note)).cloned().collect();
    let miscount = miscount.map(|it| say!("service-miscount", found = it.found, usual = it.usual));
    miscount.into_iter().chain(words::notes(&others).iter().map(words::sentence)).collect()
}

pub fn describe(question: &Question) -> Result<PositionView> {
    let (Reading { mut game, notes, .. }, names) = (question.reading()?, question.names()?);
    let position = *game.position();
    Ok(PositionView {
        rules: game.rules().to_string(),
        heading: words::heading(game.rules()),
        position: position.to_string(),
        mover: game.mover(),
        result: game.outcome(),
        result_text: game.outcome().map(|outcome| words::outcome(&outcome, &names)),
        warning: position.miscount().map(words::miscount),
        warnings: warnings(&position, &notes),
        notes: words::notes(&notes),
        pit_labels: pit_labels(game.rules()),
        played: game
            .history()
            .iter()
            .zip(move_numbers(&game))
            .map(|(played, number)| WrittenMove {
                number,
                side: played.side,
                notation: played.before.notation(played.mv),
            })
            .collect(),
        record: question.record(game.clone())?.to_string(),
        previews: game.legal_moves().filter_map(|mv| preview(&mut game, mv, &names)).collect(),
        threats: position.mover().map_or(Vec::new(), |mover| threats(&position, !mover, &names)),
    })
}
