mod find;
mod mistakes;
mod races;

use std::fmt;
use std::str::FromStr;

use mancala_core::games::Family;
use mancala_core::{Game, Move, MoveError, Pit, Place, Position, Rules, Side};

use super::reasons::main_reasons;
use super::{Grade, Reason, Refutation, Review, Strategy};
use crate::{Engine, Limits, Scope, Value};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Difficulty {
    /// Few stones and few moves to choose from.
    Easy,
    /// More of both.
    #[default]
    Medium,
    /// More again, and the move that wins most at once is not the answer unless the theme says so. In
    /// Toguz Kumalak the win takes more moves instead, and in Oware and Bestemshe any number.
    Hard,
}

impl Difficulty {
    /// From the easiest.
    pub const ALL: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// Its identifier, such as `easy`.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Difficulty, PuzzleError> {
        let found = Difficulty::ALL
            .into_iter()
            .find(|known| text.trim().eq_ignore_ascii_case(known.name()));
        found.ok_or(PuzzleError::UnknownDifficulty)
    }
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text names no [`Difficulty`].
    #[error("the difficulties are easy, medium and hard")]
    UnknownDifficulty,
    /// None turned up, or the search was stopped.
    #[error("no puzzle of that kind was found; the theme may not occur under these rules")]
    NotFound,
}

/// Which puzzle to make. The same one always gives the same puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleSpec {
    /// The rules.
    pub rules: Rules,
    /// The difficulty.
    pub difficulty: Difficulty,
    /// The strategy that the answer carries out; any, if there is none.
    pub theme: Option<Strategy>,
    /// Picks one of the endless puzzles of this kind.
    pub seed: u64,
}

impl PuzzleSpec {
    /// A medium Kalah puzzle on any theme.
    pub fn new(seed: u64) -> PuzzleSpec {
        PuzzleSpec { seed, ..PuzzleSpec::default() }
    }

    /// The puzzle of a day, the same for everyone.
    pub fn daily(year: i16, month: u8, day: u8) -> PuzzleSpec {
        PuzzleSpec::new(
            u64::from(year.unsigned_abs()) * 10_000 + u64::from(month) * 100 + u64::from(day),
        )
    }
}

/// A position in which exactly one move reaches the goal, as the solver has proven; or one in which
/// a player is to better a move of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = PuzzleFacts))]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub position: Position,
    /// The player to move.
    pub side: Side,
    /// The least value that reaches the goal: 1 to win, or 0 to draw.
    pub target: i32,
    /// The strategy that the answer carries out, if it has a name.
    pub theme: Option<Strategy>,
    /// The one move that reaches the goal.
    pub answer: Pit,
    /// The whole best turn.
    pub line: Vec<Move>,
    /// Its value.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub value: Value,
    /// Why it works.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub reasons: Vec<Reason>,
    /// In a puzzle from [a mistake](Puzzle::of_mistake), the pit that was played. Then `target` is the
    /// best move's value, and other good moves are right too.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub instead_of: Option<Pit>,
    /// Whether that pit has turned out to be as good as any, on a longer look than the review's.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub was_best: bool,
    /// Whether it is proven. Only a mistake that was kept from an estimate is not.
    pub exact: bool,
}

/// What came of an answer to a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = AttemptFacts))]
#[non_exhaustive]
pub struct Attempt {
    /// Whether it reaches the goal.
    pub correct: bool,
    /// The best play from the answer on: the rest of its turn and, if it is wrong, the reply.
    pub line: Vec<Move>,
    /// Why it is right or wrong.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub ruling: Ruling,
}

/// Why an [`Attempt`] is right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant tells of its fields")]
pub enum Ruling {
    /// It is the puzzle's answer.
    Solved,
    /// It has a `value` short of the target.
    FallsShort { value: Value, refutation: Option<Refutation> },
    /// In place of a mistake, it will do.
    GoodEnough { is_best: bool, is_proven: bool },
    /// In place of a mistake, it is one too.
    StillAMistake { is_proven: bool, refutation: Option<Refutation> },
}

impl Attempt {
    fn wrong(mv: Move, ruling: Ruling) -> Attempt {
        let mut line = vec![mv];
        if let Ruling::FallsShort { refutation: Some(refutation), .. }
        | Ruling::StillAMistake { refutation: Some(refutation), .. } = &ruling
        {
            line.extend(&refutation.moves);
        }
        Attempt { correct: false, line, ruling }
    }
}

/// What narrows a puzzle down without naming its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The answer alone ends here.
    EndsIn(Place),
    /// There are two moves, and both end here.
    BothEndIn(Place),
    /// It is one of these two pits, which end in the same place.
    Either(Pit, Pit),
}

impl Puzzle {
    /// The puzzle in a position, if it is proven that exactly one of several moves wins, or draws
    /// where none wins.
    pub fn at(engine: &Engine, position: &Position, limits: &Limits) -> Option<Puzzle> {
        Puzzle::about(engine, position, None, limits)
    }

    /// As [`Puzzle::at`], explained first by `theme` if the answer carries that out.
    fn about(
        engine: &Engine,
        position: &Position,
        theme: Option<Strategy>,
        limits: &Limits,
    ) -> Option<Puzzle> {
        let position =
            Position::new(position.rules().with_pie(false), *position.board(), position.mover()?)
                .ok()?;
        let (line, value) = only_way(engine, &position, limits)?;
        let (target, side) = (value.result()?, position.mover()?);
        let answer = line.first()?.pit()?;
        let mut reasons = main_reasons(&position, &line);
        let mut all = super::reasons(&position, &line).into_iter();
        if let Some(asked) = all.find(|reason| Some(reason.strategy) == theme) {
            reasons.retain(|reason| *reason != asked);
            reasons.insert(0, asked);
        }
        let theme = reasons.first().map(|reason| reason.strategy);
        Some(Puzzle {
            position,
            side,
            target,
            theme,
            answer,
            line,
            value,
            reasons,
            instead_of: None,
            was_best: false,
            exact: true,
        })
    }

    /// Puzzles from the serious errors that `side` made in a reviewed game, where only one move would
    /// have kept the win or the draw.
    pub fn from_review(
        engine: &Engine,
        game: &Game,
        review: &Review,
        side: Side,
        limits: &Limits,
    ) -> Vec<Puzzle> {
        let errors = review
            .moves
            .iter()
            .filter(|mv| mv.side == side && mv.grade >= Grade::Mistake)
            .filter(|mv| *mv.before.range().start() >= 0);
        let puzzle = |mv: &super::ReviewedMove| {
            let position = from_south(&game.history().get(mv.ply)?.before)?;
            Puzzle::at(engine, &position, limits)
                .filter(|puzzle| *mv.after.range().end() < puzzle.target)
        };
        errors.filter_map(puzzle).collect()
    }

    /// Judges an answer, and refutes it if it is wrong.
    ///
    /// # Errors
    /// The move is illegal.
    pub fn attempt(
        &self,
        engine: &Engine,
        pit: Pit,
        limits: &Limits,
    ) -> Result<Attempt, MoveError> {
        let mut game = Game::from_position(self.position);
        game.play(pit)?;
        if pit == self.answer {
            return Ok(Attempt { correct: true, line: self.line.clone(), ruling: Ruling::Solved });
        }
        if self.instead_of.is_some() {
            return Ok(self.attempt_instead(engine, pit, limits));
        }
        game.undo();
        let limits = &within_reach(game.rules(), limits);
        let mv = Move::Pit(pit);
        let analysis = engine.analyze(&game, Scope::BestAnd(mv), limits);
        let refutation = Refutation::of(engine, &game, &analysis, mv, limits);
        let value = analysis.of(mv).map_or(analysis.value, |tried| tried.value);
        Ok(Attempt::wrong(mv, Ruling::FallsShort { value, refutation }))
    }

    /// A clue to the answer.
    pub fn clue(&self) -> Option<Clue> {
        let landing = self.position.preview(self.answer).ok()?.landing;
        let others = || self.position.previews().filter(|other| other.pit != self.answer);
        Some(match others().find(|other| other.landing == landing) {
            None => Clue::EndsIn(landing),
            Some(_) if others().count() == 1 => Clue::BothEndIn(landing),
            Some(rival) => Clue::Either(self.answer.min(rival.pit), self.answer.max(rival.pit)),
        })
    }
}

/// The best turn and its value, if it is proven that no other move wins, or draws where none wins.
fn only_way(engine: &Engine, position: &Position, limits: &Limits) -> Option<(Vec<Move>, Value)> {
    // The engine proves margins, which repetitions keep open long after the winner is known.
    if position.rules().history_matters()
        && let Some(win) = races::only_short_win(position)
    {
        let total = position.board().total() as i32;
        let least = 2 - total % 2;
        let after = position.after(win.pit()?).ok()?;
        let value = if after.is_over() {
            Value::proven(after.lead(position.mover()?))
        } else {
            Value::new(least, total, least)
        };
        return Some((vec![win], value));
    }
    only_way_proven(engine, position, &within_reach(position.rules(), limits))
}

/// The same by the engine alone.
fn only_way_proven(
    engine: &Engine,
    position: &Position,
    limits: &Limits,
) -> Option<(Vec<Move>, Value)> {
    let analysis = engine.analyze(&Game::from_position(*position), Scope::EveryMove, limits);
    let target = analysis.value.result().filter(|&result| result >= 0)?;
    let others = || analysis.moves.iter().filter(|other| Some(other.mv) != analysis.best);
    let is_only = others().count() > 0 && others().all(|other| *other.value.range().end() < target);
    is_only.then_some((analysis.line, analysis.value))
}

/// Where history matters, exact margins are seldom within reach, so a search would use all of its time.
fn within_reach(rules: Rules, limits: &Limits) -> Limits {
    const ENOUGH_NODES: u64 = 1_000_000;
    if rules.history_matters() && limits.nodes.is_none() {
        limits.clone().nodes(if rules.family() == Family::Oware {
            ENOUGH_NODES / 5
        } else {
            ENOUGH_NODES
        })
    } else {
        limits.clone()
    }
}

/// The position turned so that South is to move.
pub(super) fn from_south(position: &Position) -> Option<Position> {
    let board = if position.mover()? == Side::South {
        *position.board()
    } else {
        position.board().swapped()
    };
    Position::new(position.rules(), board, Side::South).ok()
}
