//! Looks for puzzles among the endings of games between the lower levels.

use std::collections::{BTreeMap, BTreeSet};

use mancala_core::games::Family;
use mancala_core::{Ending, Game, Move, Order, Pit, Position, Rules, Side};
use rand::{RngExt, SeedableRng};

use super::races::Race;
use super::{Difficulty, Puzzle, PuzzleError, PuzzleSpec, from_south, only_way_proven, races};
use crate::coach::{Strategy, reasons};
use crate::limits::Budget;
use crate::platform::Instant;
use crate::{Engine, Level, Limits, Random};

/// The games that are searched for one puzzle before giving up.
const MOST_GAMES: u32 = 3_000;

impl Puzzle {
    /// Finds a puzzle among the endings of games between the lower levels, or in games that end
    /// at a majority among close races to the majority. A hard one of Oware or Bestemshe comes from
    /// the endgame tables. South is to move.
    ///
    /// # Errors
    /// No such puzzle turns up, or the search is stopped.
    pub fn generate(
        engine: &Engine,
        spec: PuzzleSpec,
        limits: &Limits,
    ) -> Result<Puzzle, PuzzleError> {
        let mut finder = Finder::new(engine, spec, limits);
        let is_race = spec.rules.history_matters();
        let found = finder.ending().or_else(|| finder.find(Race::Close));
        found.or_else(|| is_race.then(|| finder.find(Race::Aimed))?).ok_or(PuzzleError::NotFound)
    }

    /// Puzzles of one kind for [`Puzzle::varied`] to choose from, until no more turn
    /// up or the limits' time is over.
    pub fn series<'a>(
        engine: &'a Engine,
        spec: PuzzleSpec,
        limits: &'a Limits,
    ) -> impl Iterator<Item = Puzzle> + 'a {
        let mut finder = Finder::new(engine, spec, limits);
        // Oware's longer wins are quiet ones, which a capture only spoils.
        let is_quiet = spec.rules.family() == Family::Oware && spec.difficulty != Difficulty::Easy;
        let race = if is_quiet { Race::Close } else { Race::Aimed };
        std::iter::from_fn(move || finder.ending().or_else(|| finder.find(race)))
    }

    /// Up to `count` proven puzzles from a supply. No two have the same pits, and no pit answers more
    /// than a third of them, unless the supply has too few others.
    pub fn varied(supply: impl Iterator<Item = Puzzle>, count: usize) -> Vec<Puzzle> {
        const MOST_TRIES_FOR_EACH: usize = 15;
        let mut supply = supply.take(count.saturating_mul(MOST_TRIES_FOR_EACH));
        let (mut found, mut varied, share) = (Vec::new(), 0, count.div_ceil(3));
        let (mut boards, mut answers) = (BTreeSet::new(), BTreeMap::<Pit, usize>::new());
        while varied < count
            && let Some(puzzle) = supply.next()
        {
            let rows = Side::BOTH.map(|side| puzzle.position.board().row(side).to_vec());
            if puzzle.exact && boards.insert(rows) {
                let times = answers.entry(puzzle.answer).or_default();
                *times += 1;
                varied += usize::from(*times <= share);
                found.push((times.saturating_sub(share), puzzle));
            }
        }
        found.order_by_key(|&(too_often, _)| too_often);
        found.into_iter().map(|(_, puzzle)| puzzle).take(count).collect()
    }
}

struct Finder<'a> {
    engine: &'a Engine,
    spec: PuzzleSpec,
    limits: &'a Limits,
    budget: Budget,
    random: Random,
}

impl<'a> Finder<'a> {
    fn new(engine: &'a Engine, spec: PuzzleSpec, limits: &'a Limits) -> Finder<'a> {
        let (budget, random) =
            (limits.budget(Instant::now(), 1.0), Random::seed_from_u64(spec.seed));
        Finder { engine, spec, limits, budget, random }
    }

    fn ending(&mut self) -> Option<Puzzle> {
        let PuzzleSpec { rules, difficulty, .. } = self.spec;
        let has_tables = rules.history_matters() && !rules.has_tuzdik();
        if has_tables && difficulty == Difficulty::Hard { self.find(Race::Ending) } else { None }
    }

    fn find(&mut self, race: Race) -> Option<Puzzle> {
        let Finder { engine, spec, limits, ref budget, ref mut random } = *self;
        if spec.theme.is_some_and(|theme| !theme.suits(spec.rules)) {
            return None;
        }
        let mut rules = spec.rules.with_pie(false);
        if rules.ending() == Ending::Majority {
            rules = rules.with_ending(Ending::Row).unwrap_or(rules);
        }
        let candidates = |_| {
            if rules.history_matters() {
                return races::races(rules, race, random);
            }
            let game = casual_game(engine, rules, random);
            game.history().iter().rev().filter_map(|played| from_south(&played.before)).collect()
        };
        (0..MOST_GAMES)
            .take_while(|_| !budget.is_out_of_time())
            .flat_map(candidates)
            .filter(|position| {
                has_the_size(position, spec, race) && is_promising(engine, position, spec, race)
            })
            .find_map(|position| {
                let puzzle = Puzzle::about(engine, &position, spec.theme, limits)?;
                fits(&position, &puzzle.line, spec).then_some(puzzle)
            })
    }
}

fn casual_game(engine: &Engine, rules: Rules, random: &mut Random) -> Game {
    let mut player = |game: &Game| {
        let level = if random.random_bool(0.5) { Level::Easy } else { Level::Beginner };
        engine.choose(game, level, random.random(), &Limits::new()).map(|choice| choice.mv)
    };
    let mut game = Game::new(rules);
    while player(&game).is_some_and(|mv| game.play_with(mv, |_| {}).is_ok()) {}
    game
}

fn has_the_size(position: &Position, spec: PuzzleSpec, race: Race) -> bool {
    let (least, most, choices) = match spec.difficulty {
        // Oware's smaller boards are few, and would crowd out the rest.
        Difficulty::Easy if spec.rules.family() == Family::Oware => (6, 11, 2..=4),
        _ if spec.rules.family() == Family::Oware => (7, 14, 3..=12),
        Difficulty::Easy => (4, 11, 2..=4),
        // With more stones, few races are settled within a few moves.
        Difficulty::Medium | Difficulty::Hard if spec.rules.history_matters() => (6, 14, 3..=12),
        Difficulty::Medium => (10, 16, 3..=12),
        Difficulty::Hard => (15, 20, 4..=12),
    };
    // Pits can be overfilled only while there are stones enough to do it.
    let most = if spec.theme == Some(Strategy::Overload) { most.max(16) + 6 } else { most };
    let most = if race == Race::Aimed && spec.rules.history_matters() { most + 20 } else { most };
    let legal = position.legal_pits().len().max(if spec.rules.pits() < 4 { 4 } else { 0 });
    (least..=most).contains(&position.board().in_pits()) && choices.contains(&legal)
}

fn shows(position: &Position, turn: &[Move], theme: Strategy) -> bool {
    reasons(position, turn).iter().any(|reason| reason.strategy == theme)
}

/// What can be seen far more cheaply than by solving.
fn is_promising(engine: &Engine, position: &Position, spec: PuzzleSpec, race: Race) -> bool {
    if race == Race::Ending {
        const ENOUGH_TO_LOOK_UP: u64 = 2_000;
        let found = only_way_proven(engine, position, &Limits::new().nodes(ENOUGH_TO_LOOK_UP));
        return found.is_some_and(|(turn, _)| fits(position, &turn, spec))
            && races::only_quick_win(position, Difficulty::Easy, Race::Close).is_none();
    }
    if spec.rules.history_matters() {
        let answer = races::only_quick_win(position, spec.difficulty, race);
        return answer.is_some_and(|mv| fits(position, &[mv], spec));
    }
    let is_open = position.lead(Side::South).unsigned_abs() < position.board().in_pits();
    is_open
        && spec.theme.is_none_or(|theme| {
            let first_step = if theme == Strategy::Chain { Strategy::BonusTurn } else { theme };
            position.legal_pits().any(|pit| shows(position, &[pit.into()], first_step))
        })
}

/// Whether a puzzle with this best turn is of the kind that is asked for.
fn fits(position: &Position, turn: &[Move], spec: PuzzleSpec) -> bool {
    let Some(answer) = turn.first().and_then(|mv| position.preview(mv.pit()?).ok()) else {
        return false;
    };
    let is_greediest = position
        .previews()
        .all(|other| (other.extra_move, other.gain()) <= (answer.extra_move, answer.gain()));
    match (spec.theme, spec.difficulty) {
        (Some(theme), _) => shows(position, turn, theme),
        _ if reasons(position, turn).is_empty() => false,
        (None, Difficulty::Easy) => is_greediest && answer.gain() > 0,
        (None, Difficulty::Medium) => true,
        // A race is hard by its length.
        // Its long wins are won by quiet moves, of which none is the greediest.
        (None, Difficulty::Hard) if spec.rules.family() == Family::Oware => answer.gain() == 0,
        (None, Difficulty::Hard) => !is_greediest || spec.rules.history_matters(),
    }
}
