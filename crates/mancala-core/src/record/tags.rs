//! What a game's tags state: its rules and its start.

use super::foreign::{ROSTER, unescaped};
use super::scan::Tag;
use super::{GAME_TAGS, NAMED_TAGS, Record, RecordError, RecordErrorKind, spelled};
use crate::text::excerpt;
use crate::{Position, Reason, Rules, Side};

/// Other programs' tags that bear on the game.
const FOREIGN_TAGS: [&str; 3] = ["Variant", "FEN", "Site"];

#[derive(Default)]
pub(super) struct Tags {
    pub all: Vec<Tag>,
    /// Where the first of each tag that means something is.
    known: Vec<(&'static str, usize)>,
}

impl Tags {
    /// A tag that means something, by its usual spelling.
    pub fn get(&self, name: &str) -> Option<&Tag> {
        self.known.iter().find(|(known, _)| *known == name).map(|&(_, at)| &self.all[at])
    }

    pub fn has_format(&self) -> bool {
        self.get("Format").is_some()
    }

    /// Whether it is of the first format, whose variations were never checked.
    pub fn is_first_format(&self) -> bool {
        self.get("Format").and_then(|tag| version(&tag.value)) == Some(1)
    }

    /// A foreign tag, which means nothing beside our own `Format`.
    fn foreign(&self, name: &str) -> Option<&Tag> {
        if self.has_format() { None } else { self.get(name) }
    }

    /// Whether the game is stated in another program's way.
    pub fn are_foreign(&self) -> bool {
        let stands_in = |theirs, ours| self.foreign(theirs).is_some() && self.get(ours).is_none();
        stands_in("Variant", "Rules") || stands_in("FEN", "Position")
    }

    pub fn are_ended_by(&self, tag: &Tag) -> bool {
        let repeats = |name: &str| tag.name.eq_ignore_ascii_case(name) && self.get(name).is_some();
        repeats("Format")
            || (repeats("Variant") && !self.has_format() && self.get("Result").is_some())
    }

    pub fn add(&mut self, mut tag: Tag) -> Result<(), RecordError> {
        if let Some(name) = spelled(&tag.name, &GAME_TAGS).or(spelled(&tag.name, &NAMED_TAGS)) {
            if self.get(name).is_some() {
                return Err(RecordErrorKind::RepeatedTag(name.to_owned()).at(tag.line));
            }
            name.clone_into(&mut tag.name);
            self.known.push((name, self.all.len()));
        } else if let Some(name) = spelled(&tag.name, &FOREIGN_TAGS) {
            match self.get(name) {
                None => self.known.push((name, self.all.len())),
                Some(first) if name != "Site" && first.value != tag.value && !self.has_format() => {
                    return Err(RecordErrorKind::RepeatedTag(name.to_owned()).at(tag.line));
                }
                Some(_) => {}
            }
        }
        // Checked at once, since a newer format's moves may not be readable either.
        let is_unknown = tag.name == "Format" && version(&tag.value).is_none();
        let refusal = RecordErrorKind::UnknownFormat(excerpt(&tag.value)).at(tag.line);
        self.all.push(tag);
        if is_unknown { Err(refusal) } else { Ok(()) }
    }

    /// Refuses a game of no tags, or of none that is surely meant as one.
    pub fn check_any_is_meant(&self) -> Result<(), RecordError> {
        let first = self.all.first().ok_or(RecordErrorKind::Empty)?;
        if self.known.is_empty() && !self.all.iter().any(|tag| tag.is_quoted) {
            return Err(RecordErrorKind::NotAMove(excerpt(&first.name)).at(first.line));
        }
        Ok(())
    }

    /// The rules that are stated, if any are.
    pub fn rules(&self) -> Result<Option<Rules>, RecordError> {
        let parse = |tag: &Tag| {
            tag.value.parse().map_err(|error| RecordErrorKind::Rules(error).at(tag.line))
        };
        match (self.get("Rules"), self.get("Variant")) {
            (Some(tag), _) => parse(tag).map(Some),
            _ if self.has_format() => Ok(Some(Rules::KALAH)),
            (None, Some(tag)) if !matches!(tag.value.trim(), "" | "?") => {
                let name = tag.value.to_ascii_lowercase();
                let is_oware = name.contains("oware") || name.contains("abapa");
                parse(tag)
                    .or_else(|error| if is_oware { Ok(Rules::OWARE) } else { Err(error) })
                    .map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn position(&self) -> Option<&Tag> {
        self.get("Position").or(self.foreign("FEN"))
    }

    /// The starting position that is stated, if one is, and its text.
    pub fn start(&self, rules: Rules) -> Result<Option<(Position, &str)>, RecordError> {
        let Some(tag) = self.position() else { return Ok(None) };
        let mut start = Position::parse(rules, &tag.value)
            .map_err(|error| RecordErrorKind::Position(error).at(tag.line))?;
        // A finished board has been swept, so it no longer shows why it ended.
        let reason = self.get("Reason").and_then(|tag| Reason::from_name(tag.value.trim()));
        if let Some((outcome, reason)) = start.outcome().zip(reason.filter(|it| !it.is_off_board()))
        {
            start.close(outcome.winner, reason);
        }
        Ok(Some((start, &tag.value)))
    }

    /// Gives a record the tags that do not follow from its game, with others' names for the players
    /// turned into ours.
    pub fn keep_in(&self, record: &mut Record, is_own: bool) {
        let mut unnamed =
            Side::BOTH.map(|side| self.get(side.name()).is_none() && record.name(side).is_none());
        for tag in self.all.iter().filter(|tag| !GAME_TAGS.contains(&tag.name.as_str())) {
            let is = |names: &[&'static str]| !is_own && spelled(&tag.name, names).is_some();
            let name = if is(&["White", "P1"]) && std::mem::take(&mut unnamed[0]) {
                Side::South.name()
            } else if is(&["Black", "P2"]) && std::mem::take(&mut unnamed[1]) {
                Side::North.name()
            } else {
                &tag.name
            };
            let is_unknown =
                tag.value == "?" && (is(&ROSTER) || is(&["South", "North"]) || name != tag.name);
            if is_own {
                record.push_tag(name, &tag.value);
            } else if !is_unknown && !is(&["Variant", "FEN"]) {
                record.push_tag(name, &unescaped(&tag.value));
            }
        }
    }
}

fn version(format: &str) -> Option<u8> {
    match format.split_whitespace().collect::<String>().to_ascii_lowercase().as_str() {
        "mancala1" => Some(1),
        "mancala2" => Some(2),
        _ => None,
    }
}
