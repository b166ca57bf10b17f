//! One game as a file gives it. What is stated beats what is guessed.

use super::lex::Written;
use super::numbering::Numbering;
use super::replay::{Failure, Replay, Run, Start};
use super::scan::Tag;
use super::script::{Script, Word};
use super::tags::Tags;
use super::variation::Annotator;
use super::{Ambiguity, Format, Note, Record, RecordError, ending, foreign, nth_tag, shape};
use crate::text::{excerpt, is_dash};
use crate::{Game, Position, Rules, Side};

/// One game as it is written, not yet replayed.
#[derive(Default)]
pub(super) struct Draft<'a> {
    title: &'a str,
    tags: Tags,
    pub script: Script<'a>,
    has_bare_board: bool,
    /// Typed moves start with South, and stop at the end of the game.
    is_typed: bool,
    /// A first line that is either a board or moves, with its number.
    suspect: Option<(&'a str, usize)>,
}

/// A game that has been read, and what its reader should be told.
pub(super) struct Read {
    pub record: Record,
    pub game: Game,
    pub notes: Vec<Note>,
    pub format: Option<Format>,
}

impl<'a> Draft<'a> {
    pub fn titled(title: &'a str) -> Draft<'a> {
        Draft { title, ..Draft::default() }
    }

    pub fn typed(script: Script<'a>) -> Draft<'a> {
        Draft { script, is_typed: true, ..Draft::default() }
    }

    /// Whether this tag belongs to the next game.
    pub fn is_ended_by(&self, tag: &Tag) -> bool {
        self.tags.are_ended_by(tag)
    }

    /// Whether a result follows its last move, or its players if it has none.
    pub fn is_closed(&self) -> bool {
        self.script.ends_in_result() && (self.script.len() > 0 || self.is_only_a_result())
    }

    fn is_only_a_result(&self) -> bool {
        let has_players = self.title.lines().any(|line| shape::player(line.trim()).is_some());
        has_players && self.script.ends_in_result()
    }

    pub fn add_tag(&mut self, tag: Tag) -> Result<(), RecordError> {
        self.tags.add(tag)
    }

    pub fn names_its_game(&self) -> bool {
        matches!(self.tags.rules(), Ok(Some(_)))
    }

    pub fn has_bare_board(&self) -> bool {
        self.has_bare_board
    }

    pub fn add_board(&mut self, text: &str, line: usize) -> Result<(), RecordError> {
        self.has_bare_board = true;
        self.tags.add(Tag {
            name: "Position".to_owned(),
            value: text.to_owned(),
            line,
            is_quoted: true,
        })
    }

    pub fn suspect_board(&mut self, text: &'a str, line: usize) {
        if !self.script.has_begun() && self.tags.position().is_none() {
            self.suspect = Some((text, line));
        }
    }

    /// Anything at all in brackets is a tag, so it takes more than that to make a game.
    pub fn check_not_empty(&self) -> Result<(), RecordError> {
        if self.script.len() > 0 || self.script.opener.is_some() || self.is_only_a_result() {
            return Ok(());
        }
        self.tags.check_any_is_meant()
    }

    /// Whether its moves are all in the form that `.mancala` records have.
    fn is_own(&self) -> bool {
        self.tags.has_format()
            || (self.script.lettered() == 0
                && !self.is_two_digit()
                && !self.tags.are_foreign()
                && !self.is_ogn())
    }

    /// Whether it is OGN, by its looks.
    fn is_ogn(&self) -> bool {
        let letters = self.script.count(|written| matches!(written, Written::Letter(..)));
        let has_only_tags = self.script.len() == 0 && self.tags.get("Variant").is_some();
        !self.tags.has_format() && !self.has_bare_board && (letters > 0 || has_only_tags)
    }

    fn is_two_digit(&self) -> bool {
        let two_digits = self.script.count(|written| matches!(written, Written::Number(11..=99)));
        2 * (two_digits + usize::from(self.script.ends_in_pair)) > self.script.len()
            && self.script.count(|written| matches!(written, Written::Number(13..))) > 0
            && self.script.lettered() == 0
    }

    /// The games that the moves may be of, the likeliest first.
    fn guesses(&self) -> Vec<Rules> {
        const UNSOWN_STORES: [Rules; 3] = [Rules::TOGUZ, Rules::BESTEMSHE, Rules::OWARE];
        let (script, site) = (&self.script, self.tags.get("Site"));
        let numbers = script.count(|written| matches!(written, Written::Number(1..=6)));
        if let Some(rules) =
            self.tags.position().and_then(|tag| Position::rules_shown_by(&tag.value))
        {
            vec![rules]
        } else if script.count(|written| matches!(written, Written::Squares(_))) > 0 {
            UNSOWN_STORES.to_vec()
        } else if self.is_two_digit()
            && site.is_some_and(|site| site.value.eq_ignore_ascii_case("PlayOK"))
        {
            vec![Rules::TOGUZ]
        } else if self.is_two_digit() {
            [Rules::KALAH].into_iter().chain(UNSOWN_STORES).collect()
        } else if script.lettered() > 0
            && script.lettered() + usize::from(script.ends_in_pair) * 2 >= numbers
        {
            vec![Rules::OWARE, Rules::KALAH]
        } else if self.is_ogn() && script.len() == 0 {
            vec![Rules::OWARE]
        } else {
            vec![Rules::KALAH]
        }
    }

    /// Replays the game under the rules that it states, else those given, else those that fit.
    pub fn read(self, given: Option<Rules>) -> Result<Read, RecordError> {
        let stated = self.tags.rules()?.or(given);
        let guesses = stated.map_or_else(|| self.guesses(), |rules| vec![rules]);
        let mut notes = Vec::new();
        let replay = self.replay_any(&guesses, &mut notes).map_err(|failure| failure.error)?;
        let (rules, usual) =
            (replay.game.rules(), if self.is_typed { Rules::KALAH } else { guesses[0] });
        if stated.is_none() && rules != usual {
            notes.push(Note::GuessedGame(rules));
        }
        self.finish(replay, notes)
    }

    fn replay_any(&self, guesses: &[Rules], notes: &mut Vec<Note>) -> Result<Replay, Failure> {
        let is_usual = |replay: &Replay| replay.numbering == Numbering::Usual;
        let mut best = self.replay(guesses[0], notes);
        // Letters have always been Oware's, wherever they can be.
        let fits = best.as_ref().map_or_else(Failure::is_ambiguous, is_usual);
        if fits && guesses[0] == Rules::OWARE {
            return best;
        }
        for &rules in &guesses[1..] {
            let mut its_notes = Vec::new();
            best = match (best, self.replay(rules, &mut its_notes), self.script.words.first()) {
                (Ok(one), Ok(other), _) if is_usual(&one) != is_usual(&other) => {
                    Ok(if is_usual(&one) { one } else { other })
                }
                (Ok(one), Ok(_), Some(first)) => {
                    let readings = Ambiguity::Games(one.game.rules(), rules);
                    return Err(Failure::ambiguous(first.text, first.line, readings));
                }
                (Ok(replay), ..) => Ok(replay),
                (Err(_), Ok(replay), _) => {
                    *notes = its_notes;
                    Ok(replay)
                }
                (Err(one), Err(other), _) => Err(one.or_later(other)),
            };
        }
        best
    }

    fn replay(&self, rules: Rules, notes: &mut Vec<Note>) -> Result<Replay, Failure> {
        let may_play_on = !self.is_typed && !self.is_own() && !rules.facts().sows_store;
        let (script, may_renumber) = (&self.script, !self.tags.has_format());
        let run = Run { script, start: Start::Even(rules), skipped: 0, may_play_on, may_renumber };
        let from = |start, skipped| {
            Run { start: Start::Game(&Game::from_position(start)), skipped, ..run }.replay()
        };
        if let Some((start, text)) = self.tags.start(rules)? {
            notes.extend(start.assumption(text).map(Note::Assumed));
            if self.has_bare_board {
                notes.extend(start.miscount().map(Note::Miscount));
            }
            return from(start, 0);
        }
        if self.is_typed {
            return from(Position::start(rules), 0);
        }
        let as_moves = run.replay();
        let board = self
            .suspect
            .and_then(|(text, line)| Some((Position::parse(rules, text).ok()?, text, line)));
        let Some((board, text, line)) = board else { return as_moves };
        let counts = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
        let Some(words) = self.script.words.get(..counts) else { return as_moves };
        let (pits, highest) =
            (u32::from(rules.pits()), words.iter().filter_map(Word::number).max());
        let (is_list, are_pits) = (text.starts_with('['), highest <= Some(pits));
        let is_bare = !is_list && !text.contains(is_dash);
        let are_moves = as_moves.as_ref().err().is_none_or(Failure::is_ambiguous);
        match board.miscount() {
            None if are_moves && (is_list || !are_pits) => {
                return Err(Failure::ambiguous(text, line, Ambiguity::BoardOrMoves));
            }
            _ if are_moves || (is_bare && self.script.len() > counts) => return as_moves,
            Some(_) if is_bare || are_pits => return as_moves,
            // Pits that are numbered round the board add up to far more than its stones.
            Some(count) if highest <= Some(2 * pits + 1) && count.found > count.usual / 4 * 5 => {
                return as_moves;
            }
            _ => {}
        }
        if is_bare {
            notes.push(Note::ReadAsBoard);
        }
        notes.extend(board.assumption(text).map(Note::Assumed));
        notes.extend(board.miscount().map(Note::Miscount));
        from(board, counts)
    }

    /// The format that it has, if it is one that can be written.
    fn format(&self, replay: &Replay) -> Option<Format> {
        let is_plain = self.script.is_plain
            && !self.has_bare_board
            && replay.played.len() == self.script.len();
        if replay.numbering != Numbering::Usual {
            None
        } else if self.tags.has_format() || (self.is_own() && is_plain) {
            Some(Format::Mancala)
        } else {
            (self.is_ogn() && foreign::ogn_holds(replay.game.rules())).then_some(Format::Ogn)
        }
    }

    fn finish(self, mut replay: Replay, mut notes: Vec<Note>) -> Result<Read, RecordError> {
        let (format, is_own) = (self.format(&replay), self.is_own());
        let results: Vec<&str> =
            self.script.results.iter().chain(&replay.result).map(String::as_str).collect();
        let unreached = ending::apply(&self.tags, &results, &mut replay.game, is_own)?;
        let game = &replay.game;
        if replay.numbering != Numbering::Usual {
            notes.push(Note::Renumbered(replay.numbering.north(game.rules())));
        }
        if let (Some(end), late @ 1..) = (game.outcome(), replay.late.len()) {
            notes.push(Note::PlayedOn { stores: end.stores, moves: game.ply(), late });
        }
        let mut record = Record::of(game);
        self.keep_title(&mut record);
        self.tags.keep_in(&mut record, is_own);
        record.tags.retain(|tag| !ending::is_reached(&tag.name, &tag.value, game));
        for (name, value) in unreached {
            let tag = format!("Stated{name}");
            record.push_tag(&tag, value);
            notes.push(Note::StatedResult { result: excerpt(value), tag });
        }
        if !self.script.remarks.is_empty() || !replay.late.is_empty() {
            let annotator = Annotator { script: &self.script, tags: &self.tags, replay: &replay };
            annotator.annotate(&mut record, &mut notes, if self.is_ogn() { "" } else { " " })?;
        }
        record.tags.shrink_to_fit();
        Ok(Read { record, game: replay.game, notes, format })
    }

    /// Each line of the heading becomes a tag: a bulletin's two players, or `Title`, `Title2` and so on.
    fn keep_title(&self, record: &mut Record) {
        let mut lines: Vec<&str> =
            self.title.lines().map(|line| line.trim_start_matches('\u{feff}').trim()).collect();
        lines.retain(|line| !line.is_empty());
        let players = lines.windows(2).enumerate().find_map(|(at, pair)| {
            match (shape::player(pair[0])?, shape::player(pair[1])?) {
                ((1, south), (2, north)) => Some((at, [south, north])),
                _ => None,
            }
        });
        let are_unnamed = Side::BOTH.iter().all(|side| self.tags.get(side.name()).is_none());
        if let Some((at, names)) = players.filter(|_| are_unnamed) {
            lines.drain(at..at + 2);
            Side::BOTH
                .iter()
                .zip(names)
                .for_each(|(side, name)| record.push_tag(side.name(), name));
        }
        for (index, line) in lines.into_iter().enumerate() {
            record.push_tag(&nth_tag("Title", index), line);
        }
    }
}
