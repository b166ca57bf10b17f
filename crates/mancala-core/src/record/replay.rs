//! Plays written moves under one rule set. The rules decide what a word means, and check it.

use super::lex::Written;
use super::numbering::Numbering;
use super::script::{Script, Word};
use super::{Ambiguity, RecordError, RecordErrorKind};
use crate::text::excerpt;
use crate::{Game, Move, Pit, Place, Position, Rules, Side};

/// Where the moves are played from.
#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    /// The even start, with whichever side the first move is written for.
    Even(Rules),
    Game(&'a Game),
}

pub(super) struct Replay {
    pub game: Game,
    /// The words that became moves, by index.
    pub played: Vec<usize>,
    /// The words that follow the end of the game.
    pub late: Vec<usize>,
    /// Two numbers at the end that are no moves.
    pub result: Option<String>,
    pub numbering: Numbering,
    /// If not, a bare number is a note among moves that are letters.
    pub numbers_are_moves: bool,
}

impl Replay {
    /// Plays a word of a variation, which is written as the game's own moves are.
    pub fn play_likewise(&self, game: &mut Game, word: &Word<'_>) -> Result<(), RecordErrorKind> {
        if self.numbers_are_moves || word.number().is_none() {
            let (word, mv, landing) = meant(word, self.numbering, game.rules())?;
            play(game, &word, mv, landing)?;
        }
        Ok(())
    }
}

/// Of several readings that fail, the one that got furthest is to blame.
pub(super) struct Failure {
    pub reached: usize,
    pub error: RecordError,
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Failure {
        Failure { reached: 0, error }
    }
}

impl Failure {
    pub fn or_later(self, other: Failure) -> Failure {
        if other.reached > self.reached { other } else { self }
    }

    pub fn is_ambiguous(&self) -> bool {
        self.reached == usize::MAX
    }

    /// It outranks every reading that broke down on the way.
    pub fn ambiguous(word: &str, line: usize, readings: Ambiguity) -> Failure {
        let kind = RecordErrorKind::Ambiguous { word: excerpt(word), readings };
        Failure { reached: usize::MAX, error: kind.at(line) }
    }
}

/// One way to play a script.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub script: &'a Script<'a>,
    pub start: Start<'a>,
    /// The words at the beginning that are not moves.
    pub skipped: usize,
    /// Whether moves may follow the end of the game, as in tournaments.
    pub may_play_on: bool,
    /// Whether the pits may be numbered in another way than ours.
    pub may_renumber: bool,
}

impl Run<'_> {
    /// Plays the moves in the usual numbering, or else in the one other that makes them legal.
    pub fn replay(self) -> Result<Replay, Failure> {
        /// A slip may happen to be legal in another numbering, but seldom the moves after it.
        const LUCKY_MOVES: usize = 2;
        let mut best = self.replay_in(Numbering::Usual);
        let slip = match &best {
            Err(failure) if self.may_renumber && !failure.is_ambiguous() => failure.reached,
            _ => return best,
        };
        let rules = match self.start {
            Start::Even(rules) => rules,
            Start::Game(game) => game.rules(),
        };
        let capitals = self.script.count(|it| matches!(it, Written::Letter(Side::South, _)));
        for &numbering in Numbering::others(self.script.lettered(), capitals, rules) {
            best = match (best, self.replay_in(numbering)) {
                (Ok(one), Ok(other)) if one.game != other.game => {
                    let word = &self.script.words[slip.saturating_sub(1)];
                    let [one, other] = [one, other].map(|replay| replay.numbering.north(rules));
                    let readings = Ambiguity::Numberings(one, other);
                    return Err(Failure::ambiguous(word.text, word.line, readings));
                }
                (Ok(replay), _) | (_, Ok(replay)) => Ok(replay),
                (Err(one), Err(other)) if other.reached > slip + LUCKY_MOVES => {
                    Err(one.or_later(other))
                }
                (Err(one), Err(_)) => Err(one),
            };
        }
        best
    }

    /// Among letters, a bare number is either a move or a note such as a move number. The reading
    /// that the rules allow is taken.
    fn replay_in(self, numbering: Numbering) -> Result<Replay, Failure> {
        let words = &self.script.words[self.skipped..];
        let is_fresh = match self.start {
            Start::Even(_) => true,
            Start::Game(game) => *game.position() == Position::start(game.rules()),
        };
        self.script.check_numbering(is_fresh)?;
        let as_moves = self.play(numbering, true);
        let numbers = words.iter().filter(|word| word.number().is_some()).count();
        let notes = numbers.saturating_sub(if self.script.ends_in_pair { 2 } else { 0 });
        let (lettered, opening) = (self.script.lettered(), words.first().and_then(Word::number));
        if numbers == 0
            || lettered < notes.max(1)
            || (is_fresh && opening.is_some_and(|it| it != 1))
        {
            return as_moves;
        }
        match (as_moves, self.play(numbering, false)) {
            (Ok(one), Ok(other)) if one.game != other.game => {
                let word = words.iter().find(|word| word.number().is_some()).unwrap_or(&words[0]);
                Err(Failure::ambiguous(word.text, word.line, Ambiguity::NumberAmongLetters))
            }
            (_, Ok(replay)) | (Ok(replay), _) => Ok(replay),
            (Err(one), Err(other)) => Err(other.or_later(one)),
        }
    }

    fn play(self, numbering: Numbering, numbers_are_moves: bool) -> Result<Replay, Failure> {
        let words = self.script.words.iter().enumerate().skip(self.skipped);
        let mut words =
            words.filter(|(_, word)| numbers_are_moves || word.number().is_none()).peekable();
        let game = match self.start {
            Start::Game(game) => game.clone(),
            Start::Even(rules) => {
                let first = words.peek().and_then(|(_, first)| usual(first, numbering, rules));
                let opener = first.and_then(|first| first.mover()).or(self.script.opener);
                Game::from_position(
                    Position::start(rules).with_mover(opener.unwrap_or(Side::South)),
                )
            }
        };
        let (played, late) = (Vec::with_capacity(self.script.len()), Vec::new());
        let mut replay = Replay { game, played, late, result: None, numbering, numbers_are_moves };
        for (index, word) in words {
            if self.is_result(index, &replay.game) {
                let pair = self.script.words[index..].iter().map(|word| word.text);
                replay.result = Some(pair.collect::<Vec<_>>().join("-"));
                break;
            }
            let blame =
                |kind: RecordErrorKind| Failure { reached: index + 1, error: kind.at(word.line) };
            let (word, mv, landing) = meant(word, numbering, replay.game.rules()).map_err(blame)?;
            if self.may_play_on && replay.game.outcome().is_some() {
                replay.late.push(index);
            } else {
                play(&mut replay.game, &word, mv, landing).map_err(blame)?;
                replay.played.push(index);
            }
        }
        Ok(replay)
    }

    /// Whether the words from here on are a result such as `26-22` or `1-0`, and not two moves.
    fn is_result(&self, index: usize, game: &Game) -> bool {
        let ([south, north], true) = (&self.script.words[index..], self.script.ends_in_pair) else {
            return false;
        };
        let Some((south, north)) = south.number().zip(north.number()) else { return false };
        let (board, is_lettered) = (game.position().board(), self.script.lettered() > 0);
        let are_stores = [south, north] == Side::BOTH.map(|side| u32::from(board.store(side)));
        let pits = 1..=u32::from(game.rules().pits());
        if pits.contains(&south) && pits.contains(&north) {
            are_stores && (is_lettered || game.outcome().is_some())
        } else {
            is_lettered || are_stores || [1, board.total()].contains(&south.saturating_add(north))
        }
    }
}

/// Where a move is said to end: a pit's number, and its side if that is said too.
type Landing = Option<(Option<Side>, Pit)>;

fn usual<'a>(word: &Word<'a>, numbering: Numbering, rules: Rules) -> Option<Word<'a>> {
    numbering.usual(word.written, rules).map(|written| Word { written, ..*word })
}

fn meant<'a>(
    word: &Word<'a>,
    numbering: Numbering,
    rules: Rules,
) -> Result<(Word<'a>, Move, Landing), RecordErrorKind> {
    let meant = usual(word, numbering, rules).and_then(|word| Some((word, meaning(&word, rules)?)));
    let (word, (mv, landing)) =
        meant.ok_or_else(|| RecordErrorKind::NotAMove(excerpt(word.text)))?;
    Ok((word, mv, landing))
}

fn meaning(word: &Word<'_>, rules: Rules) -> Option<(Move, Landing)> {
    let any_pit = |number: u32| Pit::new(u8::try_from(number).ok()?);
    let pit = |number: u32| any_pit(number).filter(|pit| pit.number() <= rules.pits());
    let square = |(side, file): (Side, u8)| match side {
        Side::South => pit(u32::from(file) + 1),
        Side::North => pit(rules.pits().checked_sub(file)?.into()),
    };
    match word.written {
        Written::Swap => Some((Move::Swap, None)),
        Written::Letter(_, letter) => Some((pit(letter.number().into())?.into(), None)),
        Written::Squares([from, to]) => {
            Some((square(from)?.into(), Some((Some(to.0), square(to)?))))
        }
        // Where the stores are not sown, every move ends in a pit.
        Written::Number(digits @ 11..) if !rules.facts().sows_store => {
            Some((pit(digits / 10)?.into(), Some((None, pit(digits % 10)?))))
        }
        Written::Number(number) => Some((any_pit(number)?.into(), None)),
    }
}

fn play(game: &mut Game, word: &Word<'_>, mv: Move, said: Landing) -> Result<(), RecordErrorKind> {
    let ply = game.ply();
    if let Some(mover) =
        game.mover().filter(|&mover| [word.side, word.mover()].contains(&Some(!mover)))
    {
        return Err(RecordErrorKind::WrongSide { ply, mover });
    }
    let mut landing = None;
    let played = game.play_with(mv, |event| {
        if let crate::Event::Drop { place } = event {
            landing = Some(place);
        }
    });
    played.map_err(|error| RecordErrorKind::IllegalMove { ply, mv, error })?;
    match (said, landing) {
        (Some((side, pit)), Some(landing))
            if landing != Place::Pit(side.unwrap_or(landing.side()), pit) =>
        {
            Err(RecordErrorKind::WrongLanding { ply, word: excerpt(word.text), landing })
        }
        _ => Ok(()),
    }
}
