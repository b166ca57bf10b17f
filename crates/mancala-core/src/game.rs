use std::collections::BTreeSet;

use crate::{BySide, Event, Move, MoveError, Moves, Outcome, Position, Reason, Rules, Side};

/// So many of the last positions are compared one by one for a repetition.
const RECENT: usize = 16;

/// A game from its start: the moves so far, with undo, redo and resignation. It adds the rules that
/// depend on the past, which are the pie rule's swap and some games' ending by repetition.
///
/// Two games are equal if they have the same start, moves and ending.
///
/// ```
/// use mancala_core::{Game, Rules, Side};
///
/// let mut game = Game::new(Rules::KALAH);
/// game.play_text("3 6")?;
/// assert_eq!(game.mover(), Some(Side::North));
/// game.undo();
/// assert_eq!((game.ply(), game.mover()), (1, Some(Side::South)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    history: Vec<PlayedMove>,
    position: Position,
    /// The position as it stood before an ending off the board.
    before_ending: Option<Position>,
    /// Moves that were taken back, the next to redo last.
    undone: Vec<Move>,
    /// The positions before the [`RECENT`] ones that may still come again, if that ends the game.
    seen: BTreeSet<Position>,
}

/// One move of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedMove {
    /// The position that it was played in.
    pub before: Position,
    /// Who played it.
    pub side: Side,
    /// The move.
    pub mv: Move,
}

/// All the moves that one player made in a row.
///
/// ```
/// use mancala_core::{Game, Rules, Side};
///
/// let mut game = Game::new(Rules::KALAH);
/// game.play_text("3 6 2")?;
/// let turns = game.turns();
/// assert_eq!((turns[0].side, turns[0].moves.len()), (Side::South, 2));
/// assert_eq!((turns[1].side, turns[1].ply), (Side::North, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who played it.
    pub side: Side,
    /// The ply of its first move.
    pub ply: usize,
    /// The moves.
    pub moves: Vec<Move>,
}

impl Game {
    /// A game from the even start, with South to move.
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::start(rules))
    }

    /// A game from any position. Its mover is the opener.
    pub fn from_position(start: Position) -> Game {
        Game {
            history: Vec::new(),
            position: start,
            before_ending: None,
            undone: Vec::new(),
            seen: BTreeSet::new(),
        }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The position that the game began with.
    pub fn start(&self) -> Position {
        let before_any_move = self.history.first().map(|played| played.before);
        before_any_move.or(self.before_ending).unwrap_or(self.position)
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The side to move, or `None` once the game is over.
    pub const fn mover(&self) -> Option<Side> {
        self.position.mover()
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    /// How many moves have been played.
    pub const fn ply(&self) -> usize {
        self.history.len()
    }

    /// The moves so far, indexed by ply.
    pub fn history(&self) -> &[PlayedMove] {
        &self.history
    }

    /// The moves so far, grouped into turns.
    pub fn turns(&self) -> Vec<Turn> {
        let mut ply = 0;
        let runs = self.history.chunk_by(|earlier, later| earlier.side == later.side);
        runs.map(|run| {
            let moves = run.iter().map(|played| played.mv).collect();
            let turn = Turn { side: run[0].side, ply, moves };
            ply += run.len();
            turn
        })
        .collect()
    }

    /// The game as it stood after this many moves, before any resignation or timeout.
    #[must_use]
    pub fn at_ply(&self, ply: usize) -> Game {
        let mut game = self.clone();
        while (game.ply() > ply || game.before_ending.is_some()) && game.undo() {}
        game.undone.clear();
        game
    }

    /// Whether the pie rule's swap is still to come or allowed now: nobody but the opener has moved.
    pub fn swap_is_open(&self) -> bool {
        let opener = self.history.first().map(|played| played.side);
        self.rules().pie()
            && !self.position.is_over()
            && self.history.iter().all(|played| Some(played.side) == opener)
    }

    /// Whether the mover may swap now.
    pub fn can_swap(&self) -> bool {
        self.swap_is_open() && self.mover() != self.start().mover()
    }

    /// The moves that may be played now.
    pub fn legal_moves(&self) -> Moves {
        Moves { pits: self.position.legal_pits(), swap: self.can_swap() }
    }

    /// Plays a move and returns its events.
    ///
    /// # Errors
    /// The move is illegal, and the game stays as it was.
    pub fn play(&mut self, mv: impl Into<Move>) -> Result<Vec<Event>, MoveError> {
        let mut events = Vec::new();
        self.play_with(mv.into(), |event| events.push(event))?;
        Ok(events)
    }

    /// Plays a move, and passes each of its events to `observe` in order.
    ///
    /// # Errors
    /// The move is illegal; the game stays as it was, and nothing is observed.
    pub fn play_with(&mut self, mv: Move, mut observe: impl FnMut(Event)) -> Result<(), MoveError> {
        let before = self.position;
        let side = before.mover().ok_or(MoveError::GameOver)?;
        match mv {
            Move::Pit(pit) => self.position.play_with(pit, &mut observe)?,
            Move::Swap if self.can_swap() => self.position.swap(side, &mut observe),
            Move::Swap if self.rules().pie() => return Err(MoveError::SwapNotNow),
            Move::Swap => return Err(MoveError::NoPieRule),
        }
        self.history.push(PlayedMove { before, side, mv });
        if self.rules().history_matters() && self.has_repeated() {
            self.position.end_by_repetition(&mut observe);
        }
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Called once after each move. Stones never leave a store, so no position from before the last
    /// capture can come again, and few games need more than a glance back.
    fn has_repeated(&mut self) -> bool {
        let stored = |it: &Position| it.board().store(Side::South) + it.board().store(Side::North);
        let earlier = self.history.iter().rev().map(|played| &played.before);
        let mut earlier = earlier.take_while(|before| stored(before) == stored(&self.position));
        for _ in 0..RECENT {
            match earlier.next() {
                Some(before) if *before != self.position => {}
                found => return found.is_some(),
            }
        }
        self.seen.extend(earlier.next());
        self.seen.contains(&self.position)
    }

    /// Takes back the last move, or a resignation or timeout. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        if let Some(position) = self.before_ending.take() {
            self.position = position;
            return true;
        }
        let Some(played) = self.history.pop() else { return false };
        if let Some(ply) = self.ply().checked_sub(RECENT) {
            self.seen.remove(&self.history[ply].before);
        }
        self.position = played.before;
        self.undone.push(played.mv);
        true
    }

    /// The move that [`Game::redo`] would play.
    pub fn next_redo(&self) -> Option<Move> {
        if self.position.is_over() { None } else { self.undone.last().copied() }
    }

    /// Plays the move that was last taken back, if no other has been played since.
    pub fn redo(&mut self) -> Option<Vec<Event>> {
        self.play(self.next_redo()?).ok()
    }

    /// This side gives up, and loses whatever the stores hold.
    ///
    /// # Errors
    /// The game is already over.
    pub fn resign(&mut self, loser: Side) -> Result<Outcome, MoveError> {
        self.conclude(Some(!loser), Reason::Resignation)
    }

    /// This side has run out of time, and loses whatever the stores hold.
    ///
    /// # Errors
    /// The game is already over.
    pub fn time_out(&mut self, loser: Side) -> Result<Outcome, MoveError> {
        self.conclude(Some(!loser), Reason::Timeout)
    }

    /// Ends the game off the board, whatever the stores hold. A draw is always by agreement, and a
    /// win for a reason that is not the players' own is [stated](Reason::Stated).
    ///
    /// # Errors
    /// The game is already over.
    pub fn conclude(&mut self, winner: Option<Side>, reason: Reason) -> Result<Outcome, MoveError> {
        if self.position.is_over() {
            return Err(MoveError::GameOver);
        }
        let reason = match reason {
            _ if winner.is_none() => Reason::Agreement,
            Reason::Resignation | Reason::Timeout | Reason::Agreement => reason,
            _ => Reason::Stated,
        };
        self.before_ending = Some(self.position);
        Ok(self.position.close(winner, reason))
    }

    /// Ends the game with the stores that were counted on another board, and empties the pits.
    /// Returns `false` and does nothing if it is over, or could not come to those stores.
    pub fn settle(&mut self, stores: BySide<u16>) -> bool {
        let board = self.position.board();
        let fits = !self.position.is_over()
            && Side::BOTH.iter().all(|&side| stores[side] >= board.store(side))
            && u32::from(stores.south) + u32::from(stores.north) <= board.total();
        if fits {
            self.before_ending = Some(self.position);
            self.position.close_with_score(stores);
        }
        fits
    }

    /// Counts the sequences of exactly this many moves from here: the usual check of a move
    /// generator. A game that ends sooner is not counted.
    pub fn perft(&self, depth: u8) -> u64 {
        self.clone().count_sequences(depth)
    }

    fn count_sequences(&mut self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            _ => {
                let mut leaves = 0;
                for mv in self.legal_moves() {
                    if self.play_with(mv, |_| {}).is_ok() {
                        leaves += self.count_sequences(depth - 1);
                        self.undo();
                    }
                }
                leaves
            }
        }
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.history == other.history && self.position == other.position
    }
}

impl Eq for Game {}
