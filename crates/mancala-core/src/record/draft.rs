//! A game as a file gives it, and its replay. Records and OGN both go through here.

use super::scan::Tag;
use super::{GAME_TAGS, NAMED_TAGS, Record, RecordError, RecordErrorKind, result_text, spelled};
use crate::text::{excerpt, is_dash, number};
use crate::{Game, Move, Position, Reason, Rules, Side};

pub(crate) struct WrittenMove {
    pub mv: Move,
    pub side: Option<Side>,
    pub line: usize,
}

/// One game as it is written, not yet replayed.
#[derive(Default)]
pub(crate) struct Draft {
    title: String,
    /// Tags that say something about the game, under their usual spelling.
    game_tags: Vec<Tag>,
    other_tags: Vec<Tag>,
    named_tags: Vec<&'static str>,
    pub moves: Vec<WrittenMove>,
    pub comments: Vec<(usize, String)>,
    pub first_letter: Option<Side>,
}

impl Draft {
    pub fn titled(title: String) -> Draft {
        Draft { title, ..Draft::default() }
    }

    fn is_empty(&self) -> bool {
        self.game_tags.is_empty() && self.other_tags.is_empty() && !self.has_moves()
    }

    fn has_moves(&self) -> bool {
        !self.moves.is_empty() || self.first_letter.is_some()
    }

    pub fn tag(&self, name: &str) -> Option<&Tag> {
        self.game_tags.iter().find(|tag| tag.name == name)
    }

    pub fn take_tag(&mut self, name: &str) -> Option<Tag> {
        let at = self.game_tags.iter().position(|tag| tag.name == name)?;
        Some(self.game_tags.remove(at))
    }

    /// Whether this tag belongs to the next game.
    pub fn is_ended_by(&self, tag: &Tag) -> bool {
        self.has_moves()
            || (tag.name.eq_ignore_ascii_case("Format") && self.tag("Format").is_some())
    }

    pub fn add_tag(&mut self, mut tag: Tag) -> Result<(), RecordError> {
        if let Some(name) = spelled(&tag.name, &GAME_TAGS).or(spelled(&tag.name, &NAMED_TAGS)) {
            if self.named_tags.contains(&name) {
                return Err(RecordErrorKind::RepeatedTag(name.to_owned()).at(tag.line));
            }
            self.named_tags.push(name);
            name.clone_into(&mut tag.name);
        }
        // Checked at once, since a newer format's moves may not be readable either.
        if tag.name == "Format" && !is_this_format(&tag.value) {
            return Err(RecordErrorKind::UnknownFormat(excerpt(&tag.value)).at(tag.line));
        }
        let is_game_tag = GAME_TAGS.contains(&tag.name.as_str());
        if is_game_tag { &mut self.game_tags } else { &mut self.other_tags }.push(tag);
        Ok(())
    }

    pub fn add_move(
        &mut self,
        mv: Move,
        side: Option<Side>,
        line: usize,
    ) -> Result<(), RecordError> {
        if self.moves.len() == Record::MAX_MOVES {
            return Err(RecordErrorKind::TooManyMoves.at(line));
        }
        self.moves.push(WrittenMove { mv, side, line });
        Ok(())
    }

    pub fn add_comment(&mut self, text: String) {
        self.comments.push((self.moves.len(), text));
    }

    /// Moves this game to the finished ones, and begins the next.
    pub fn finish(
        &mut self,
        drafts: &mut Vec<Draft>,
        moves: &mut usize,
    ) -> Result<(), RecordError> {
        *moves += self.moves.len();
        if drafts.len() == Record::MAX_GAMES || *moves > Record::MAX_FILE_MOVES {
            return Err(RecordErrorKind::TooManyGames.into());
        }
        if self.is_empty() {
            return Err(RecordErrorKind::Empty.into());
        }
        drafts.push(std::mem::take(self));
        Ok(())
    }

    pub fn start(&self, usual_rules: Rules) -> Result<Position, RecordError> {
        let rules = self.tag("Rules").map_or(Ok(usual_rules), |tag| {
            tag.value.parse().map_err(|error| RecordErrorKind::Rules(error).at(tag.line))
        })?;
        if let Some(tag) = self.tag("Position") {
            let mut start = Position::parse(rules, &tag.value)
                .map_err(|error| RecordErrorKind::Position(error).at(tag.line))?;
            // A finished board has been swept, so it no longer shows why it ended.
            let reason = self.tag("Reason").and_then(|tag| Reason::from_name(tag.value.trim()));
            if let Some((outcome, reason)) =
                start.outcome().zip(reason.filter(|reason| !reason.is_forfeit()))
            {
                start.close(outcome.winner, reason);
            }
            return Ok(start);
        }
        let opener = self.moves.first().map_or(self.first_letter, |first| first.side);
        Ok(Position::start(rules).with_mover(opener.unwrap_or(Side::South)))
    }

    /// Ends the game by resignation or timeout, if the tags say that it did.
    pub fn apply_forfeit(&self, game: &mut Game) -> Result<(), RecordError> {
        let Some(tag) = self.tag("Reason") else { return Ok(()) };
        let reason = Reason::from_name(tag.value.trim()).ok_or_else(|| {
            bad_tag(tag, "a reason is row, majority, no-move, repetition, resignation or timeout")
        })?;
        if reason.is_forfeit() {
            let winner = self.tag("Winner").and_then(|tag| Side::from_name(tag.value.trim()));
            let winner = winner.ok_or_else(|| bad_tag(tag, "no Winner tag says S or N"))?;
            game.forfeit(!winner, reason).map_err(|_| bad_tag(tag, "the moves finish the game"))?;
        }
        Ok(())
    }

    /// A stated ending that the moves do not reach means that moves are missing or mistyped.
    fn check_ending(&self, game: &Game) -> Result<(), RecordError> {
        let outcome = game.outcome();
        for tag in &self.game_tags {
            let value = tag.value.trim();
            let agrees = match tag.name.as_str() {
                "Result" | "Winner" if matches!(value, "*" | "?" | "") => true,
                "Result" => result_agrees(value, game),
                "Winner" => outcome.is_some_and(|outcome| match outcome.winner {
                    None => value.eq_ignore_ascii_case("draw"),
                    winner => Side::from_name(value) == winner,
                }),
                "Reason" => outcome.map(|outcome| outcome.reason) == Reason::from_name(value),
                _ => true,
            };
            if !agrees {
                let replayed =
                    outcome.map_or("the moves do not finish the game".to_owned(), |end| {
                        format!("the moves end the game {}, by {}", result_text(game), end.reason)
                    });
                return Err(bad_tag(tag, &replayed));
            }
        }
        Ok(())
    }

    pub fn into_record(self, game: Game) -> Record {
        let mut record = Record::new(game);
        if !self.title.is_empty() {
            record.push_tag("Title", &self.title);
        }
        for tag in &self.other_tags {
            record.push_tag(&tag.name, &tag.value);
        }
        for (after, text) in &self.comments {
            record.add_comment(*after, text);
        }
        record
    }

    pub fn replay(self) -> Result<Record, RecordError> {
        let mut game = Game::from_position(self.start(Rules::KALAH)?);
        for written in &self.moves {
            written.play(&mut game)?;
        }
        self.apply_forfeit(&mut game)?;
        self.check_ending(&game)?;
        Ok(self.into_record(game))
    }

    pub fn result_agrees(&self, game: &Game) -> bool {
        self.tag("Result").is_some_and(|tag| result_agrees(&tag.value, game))
    }
}

impl WrittenMove {
    pub fn play(&self, game: &mut Game) -> Result<(), RecordError> {
        let (ply, mv) = (game.ply(), self.mv);
        match game.mover() {
            Some(mover) if self.side == Some(!mover) => {
                Err(RecordErrorKind::WrongSide { ply, mover })
            }
            _ => game.play_with(mv, |_| {}).map_err(|error| RecordErrorKind::IllegalMove {
                ply,
                mv,
                error,
            }),
        }
        .map_err(|kind| kind.at(self.line))
    }
}

fn is_this_format(value: &str) -> bool {
    value.split_whitespace().collect::<String>().eq_ignore_ascii_case("mancala1")
}

fn result_agrees(value: &str, game: &Game) -> bool {
    let stores = game.outcome().map(|outcome| outcome.stores);
    value.split_once(is_dash).zip(stores).is_some_and(|((south, north), stores)| {
        number(south.trim()) == Some(stores.south.into())
            && number(north.trim()) == Some(stores.north.into())
    })
}

fn bad_tag(tag: &Tag, expected: &str) -> RecordError {
    let (name, value) = (tag.name.clone(), excerpt(&tag.value));
    RecordErrorKind::BadTag { name, value, expected: expected.to_owned() }.at(tag.line)
}
