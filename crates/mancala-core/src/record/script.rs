//! The moves of one game as they are written, with their comments.

use super::lex::{Token, Written};
use super::{Ambiguity, Record, RecordError, RecordErrorKind};
use crate::Side;
use crate::text::excerpt;

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub written: Written,
    pub text: &'a str,
    /// The side whose letter stands before it on its line.
    pub side: Option<Side>,
    pub line: usize,
}

impl Word<'_> {
    pub fn number(&self) -> Option<u32> {
        if let Written::Number(number) = self.written { Some(number) } else { None }
    }

    /// The side that it is written for, if that shows.
    pub fn mover(&self) -> Option<Side> {
        match self.written {
            Written::Letter(side, _) | Written::Squares([(side, _), _]) => Some(side),
            Written::Number(_) | Written::Swap => self.side,
        }
    }
}

/// What stands between the moves.
pub(super) enum Remark<'a> {
    Comment(String),
    Mark(&'a str),
    /// Text in round brackets, with them, and the line where they open.
    Brackets(&'a str, usize),
}

/// A move number.
#[derive(Clone, Copy)]
struct Count<'a> {
    number: u32,
    text: &'a str,
    line: usize,
    /// How many words come before it.
    after: usize,
}

impl Count<'_> {
    fn ambiguous(&self) -> RecordError {
        let readings = Ambiguity::NumberWithSign;
        RecordErrorKind::Ambiguous { word: excerpt(self.text), readings }.at(self.line)
    }
}

pub(super) struct Script<'a> {
    pub words: Vec<Word<'a>>,
    /// Each after so many words.
    pub remarks: Vec<(usize, Remark<'a>)>,
    /// The results that stand among the moves, such as `1-0`.
    pub results: Vec<String>,
    /// How many words come before the last of those results.
    result_after: usize,
    /// The side that is named before any move.
    pub opener: Option<Side>,
    /// Whether it ends in two numbers with a dash, which may be a result.
    pub ends_in_pair: bool,
    /// Whether it has only what a `.mancala` record has.
    pub is_plain: bool,
    side: Option<Side>,
    previous: Option<Token>,
    has_result: bool,
    first_count: Option<Count<'a>>,
    last_count: Option<Count<'a>>,
    /// What is wrong if the moves turn out to be numbers.
    doubt: Option<RecordError>,
}

impl Default for Script<'_> {
    fn default() -> Self {
        Script {
            words: Vec::new(),
            remarks: Vec::new(),
            results: Vec::new(),
            result_after: 0,
            opener: None,
            ends_in_pair: false,
            is_plain: true,
            side: None,
            previous: None,
            has_result: false,
            first_count: None,
            last_count: None,
            doubt: None,
        }
    }
}

impl<'a> Script<'a> {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn has_begun(&self) -> bool {
        !self.words.is_empty() || self.opener.is_some() || self.has_result
    }

    /// Whether a result follows its last move.
    pub fn ends_in_result(&self) -> bool {
        !self.results.is_empty() && self.result_after == self.len()
    }

    /// How many of its words are written in this way.
    pub fn count(&self, wanted: impl Fn(Written) -> bool) -> usize {
        self.words.iter().filter(|word| wanted(word.written)).count()
    }

    /// How many moves are letters or squares, which no other number can be taken for.
    pub fn lettered(&self) -> usize {
        self.count(|written| matches!(written, Written::Letter(..) | Written::Squares(_)))
    }

    /// A side letter speaks for the rest of its line.
    pub fn end_line(&mut self) {
        self.side = None;
    }

    pub fn add_remark(&mut self, remark: Remark<'a>) {
        self.is_plain &= matches!(remark, Remark::Comment(_));
        self.remarks.push((self.len(), remark));
    }

    pub fn add_result(&mut self, result: String) {
        (self.has_result, self.result_after, self.previous) = (true, self.len(), None);
        self.results.push(result);
    }

    pub fn add(&mut self, token: Token, text: &'a str, line: usize) -> Result<(), RecordError> {
        let previous = self.previous.replace(token);
        self.is_plain &= matches!(
            token,
            Token::Move(Written::Number(_) | Written::Swap) | Token::Side(_) | Token::Dash
        );
        match token {
            Token::Move(_) if self.len() == Record::MAX_MOVES => {
                return Err(RecordErrorKind::TooManyMoves.at(line));
            }
            Token::Move(written) => {
                self.ends_in_pair = previous == Some(Token::Dash)
                    && matches!(written, Written::Number(_))
                    && self.words.last().and_then(Word::number).is_some();
                self.words.push(Word { written, text, side: self.side, line });
            }
            Token::Side(side) => {
                self.side = Some(side);
                self.name_opener(side);
            }
            Token::Count { number, is_second } => {
                if is_second {
                    self.name_opener(Side::North);
                }
                self.add_count(Count { number, text, line, after: self.len() }, is_second);
            }
            Token::Trail if matches!(previous, Some(Token::Move(_))) || text.starts_with('+') => {
                self.doubt.get_or_insert(RecordErrorKind::NotAMove(excerpt(text)).at(line));
            }
            Token::Unfinished => self.has_result = true,
            Token::Mark => self.add_remark(Remark::Mark(text)),
            Token::Trail | Token::Dash | Token::Label => {}
        }
        Ok(())
    }

    fn name_opener(&mut self, side: Side) {
        if self.words.is_empty() {
            self.opener.get_or_insert(side);
        }
    }

    /// Move numbers rise from before the first move, and each has a move. Any other `3.` may be a
    /// move with a full stop, which must not be lost.
    fn add_count(&mut self, count: Count<'a>, is_second: bool) {
        let misfit = match self.last_count.replace(count) {
            Some(last) if last.after == count.after && !is_second => Some(last),
            Some(last)
                if count.number < last.number + u32::from(!is_second && last.number < u32::MAX) =>
            {
                Some(count)
            }
            None if count.after > 0 => Some(count),
            _ => None,
        };
        self.first_count.get_or_insert(count);
        if self.doubt.is_none() {
            self.doubt = misfit.as_ref().map(Count::ambiguous);
        }
    }

    /// Refuses what can be told from a move only where moves are letters.
    pub fn check_numbering(&self, is_from_the_start: bool) -> Result<(), RecordError> {
        if self.lettered() > 0 {
            return Ok(());
        }
        let late_first = self.first_count.filter(|first| is_from_the_start && first.number != 1);
        let idle_last = self.last_count.filter(|last| last.after == self.len());
        let misfit = late_first.or(idle_last).as_ref().map(Count::ambiguous);
        self.doubt.clone().or(misfit).map_or(Ok(()), Err)
    }
}
