//! A layer's moves, in a form that is quick to sweep.
//!
//! The positions in which the player has one given row make a *line*, with a cell for each row of the
//! opponent. A move changes the mover's row whatever the other holds, and the other row by its pit and
//! stones alone. So it takes all the cells of one line to one other line, by a [`Pairing`] that many
//! lines share.

use std::ops::Range;

use mancala_core::{Board, Order, Pit, Rules, Side};

use super::{Bounds, Place, travel};
use crate::board::{Numbering, Rows};
use crate::history::{Model, Node};

/// Which cells of a line lead to which cells of another.
#[derive(Debug, Default)]
pub(super) struct Pairing {
    /// The first cell of each, and how many follow in step. These get vector instructions.
    runs: Vec<[u32; 3]>,
    pairs: Vec<[u32; 2]>,
}

impl Pairing {
    fn new(pairs: &[[u32; 2]]) -> Pairing {
        const SHORTEST_RUN: usize = 16;
        let mut pairing = Pairing::default();
        for run in pairs.chunk_by(|&[from, to], &next| next == [from + 1, to + 1]) {
            if run.len() >= SHORTEST_RUN {
                pairing.runs.push([run[0][0], run[0][1], run.len() as u32]);
            } else {
                pairing.pairs.extend(run);
            }
        }
        pairing
    }

    fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.pairs.is_empty()
    }

    /// Gives each cell the `better` of its value and that of the cell that it leads to.
    #[inline]
    pub fn apply(&self, cells: &mut [u8], next: &[u8], better: impl Fn(u8, u8) -> u8) {
        for &[from, to, len] in &self.runs {
            let run = cells[from as usize..][..len as usize].iter_mut();
            run.zip(&next[to as usize..]).for_each(|(cell, &next)| *cell = better(*cell, next));
        }
        for &[from, to] in &self.pairs {
            cells[from as usize] = better(cells[from as usize], next[to as usize]);
        }
    }
}

/// A move that stores nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub pairing: u32,
    pub line: u32,
}

#[derive(Debug)]
pub(super) struct Line {
    pub row: Place,
    /// Its places in a plane.
    pub cells: Range<usize>,
    pub travel: usize,
    /// The player's moves, which lead to lines with fewer stones or less travel.
    pub moves: Vec<Link>,
    /// The opponent's, which lead to this line or to one with more stones.
    pub replies: Vec<Link>,
}

/// A row after a move, and the stones that its owner's opponent stored from it.
#[derive(Clone, Copy, Default)]
struct Changed {
    row: Place,
    lost: u8,
}

/// The sowings of one player, by their kind: `stones * pits + pit`.
struct Sowings {
    /// By a row's stones and the kind: the numbers of the rows that have it, and what it makes of them.
    own: Vec<Vec<Vec<(u32, Changed)>>>,
    /// By the other row's stones, the kind and that row's number: what it makes of it, if it is legal.
    other: Vec<Vec<Vec<Option<Changed>>>>,
}

/// Every row with a tuzdik in one place, by its stones and its number.
fn rows<M: Model>(
    rules: Rules,
    numbering: &Numbering,
    most: usize,
    tuzdik: u8,
) -> Vec<Vec<M::Row>> {
    let mut board = Board::empty(rules);
    board.set_tuzdik(Side::North, usize::from(tuzdik).checked_sub(1).and_then(Pit::from_index));
    let with_stones = |stones| {
        let mut rows = Vec::new();
        numbering.for_each_row(stones, &mut |counts| {
            board.row_mut(Side::South).copy_from_slice(counts);
            rows.push(M::row(&board, Side::South));
        });
        rows
    };
    (0..=most).map(with_stones).collect()
}

/// The kinds of sowing that a row has. One with stones in its tuzdik never comes up, and has none.
fn kinds<M: Model>(row: M::Row) -> impl Iterator<Item = usize> {
    let is_real = M::tuzdik(row).checked_sub(1).is_none_or(|pit| M::count(row, pit) == 0);
    let pits = (0..M::PITS).filter(move |&pit| is_real && M::count(row, pit) > 0);
    pits.map(move |pit| M::count(row, pit) * M::PITS + pit)
}

impl Sowings {
    fn new<M: Model>(
        model: &M,
        numbering: &Numbering,
        movers: &[Vec<M::Row>],
        others: &[Vec<M::Row>],
    ) -> Sowings {
        let node = |mover, waiting| Node {
            rows: Rows { mover, waiting },
            lead: 0,
            stones: M::total(mover) + M::total(waiting),
        };
        let changed = |row, lost| Changed { row: Place::of::<M>(numbering, row), lost: lost as u8 };
        let kind_count = |stones: usize| (stones + 1) * M::PITS;
        let mut examples = vec![None; kind_count(movers.len())];
        let mut own = Vec::new();
        for (stones, rows) in movers.iter().enumerate() {
            let mut by_kind = vec![Vec::new(); kind_count(stones)];
            for (number, &row) in (0..).zip(rows) {
                for kind in kinds::<M>(row) {
                    examples[kind].get_or_insert(row);
                    let before = node(row, others[0][0]);
                    let after = model.after(before, kind % M::PITS);
                    by_kind[kind]
                        .push((number, changed(after.rows.waiting, before.conceded(after))));
                }
            }
            own.push(by_kind);
        }
        let reach = |kind: usize, row| {
            let before = node(examples[kind]?, row);
            let is_legal = model.legal(before) >> (kind % M::PITS) & 1 != 0;
            let after = is_legal.then(|| model.after(before, kind % M::PITS))?;
            Some(changed(after.rows.mover, before.stones - after.stones - before.conceded(after)))
        };
        let other = others.iter().enumerate().map(|(stones, rows)| {
            let kinds = M::PITS..kind_count(others.len() - 1 - stones);
            let reached = kinds.map(|kind| rows.iter().map(|&row| reach(kind, row)).collect());
            std::iter::repeat_n(Vec::new(), M::PITS).chain(reached).collect()
        });
        Sowings { own, other: other.collect() }
    }
}

/// The positions of a layer that have the same tuzdiks. No move that stores nothing changes those.
#[derive(Debug)]
pub(super) struct Graph {
    /// By their stones, and then their travel.
    pub lines: Vec<Line>,
    pub pairings: Vec<Pairing>,
}

/// What the moves that leave a layer, and the endings, give the player in each cell of a line.
pub(super) struct Exits {
    /// The most that the player can take.
    pub moving: Vec<u8>,
    /// The least that the opponent can leave them, or [`u8::MAX`].
    pub waiting: Vec<u8>,
}

impl Graph {
    /// `lower` has all layers with fewer stones.
    pub fn new<M: Model>(
        model: &M,
        rules: Rules,
        lower: Bounds<'_>,
        stones: usize,
        tuzdiks: [u8; 2],
    ) -> (Graph, Vec<Exits>) {
        let numbering = lower.numbering;
        let [players, opponents] = tuzdiks.map(|at| rows::<M>(rules, numbering, stones, at));
        let moves = Sowings::new(model, numbering, &players, &opponents);
        let replies = (tuzdiks[0] != tuzdiks[1])
            .then(|| Sowings::new(model, numbering, &opponents, &players));
        let line = |&row| {
            let place = Place::of::<M>(numbering, row);
            let first =
                Place { number: 0, stones: stones as u8 - place.stones, tuzdik: tuzdiks[1] };
            let start = lower.offset(place, first);
            let cells = start..start + numbering.row_count(first.stones.into());
            let (moves, replies) = (Vec::new(), Vec::new());
            Line { row: place, cells, travel: travel::<M>(row), moves, replies }
        };
        let mut lines: Vec<Line> = players.iter().flatten().map(line).collect();
        lines.order_by_key(|line| (line.row.stones, line.travel));
        let mut linker = Linker::new(lines, lower, stones);
        for own_stones in 0..=stones {
            linker.add_moves(&moves, own_stones);
            linker.add_replies(replies.as_ref().unwrap_or(&moves), own_stones);
        }
        (linker.graph, linker.exits)
    }
}

/// Enters the moves of a block: the lines whose rows have the same stones.
struct Linker<'a> {
    graph: Graph,
    exits: Vec<Exits>,
    /// Each line's place, by its row's stones and number.
    places: Vec<Vec<u32>>,
    lower: Bounds<'a>,
    stones: usize,
}

impl<'a> Linker<'a> {
    fn new(lines: Vec<Line>, lower: Bounds<'a>, stones: usize) -> Self {
        let mut places: Vec<_> =
            (0..=stones).map(|stones| vec![0; lower.numbering.row_count(stones)]).collect();
        for (at, line) in (0..).zip(&lines) {
            places[usize::from(line.row.stones)][line.row.number as usize] = at;
        }
        let exits = lines.iter().map(|line| Exits {
            moving: vec![0; line.cells.len()],
            waiting: vec![u8::MAX; line.cells.len()],
        });
        let exits = exits.collect();
        Linker { graph: Graph { lines, pairings: Vec::new() }, exits, places, lower, stones }
    }

    fn link(&self, row: Place) -> Option<Link> {
        let pairing = self.graph.pairings.len() - 1;
        let line = self.places[usize::from(row.stones)][row.number as usize];
        (!self.graph.pairings[pairing].is_empty()).then_some(Link { pairing: pairing as u32, line })
    }

    fn add_moves(&mut self, sowings: &Sowings, own_stones: usize) {
        let mut can_move = vec![false; self.places[own_stones].len()];
        for (sown, reached) in
            sowings.own[own_stones].iter().zip(&sowings.other[self.stones - own_stones])
        {
            let legal = (0..).zip(reached).filter_map(|(cell, other)| Some((cell, (*other)?)));
            let is_conceding = sown.first().is_some_and(|(_, own)| own.lost > 0);
            let (quiet, storing): (Vec<_>, Vec<_>) =
                legal.partition(|(_, other)| other.lost == 0 && !is_conceding);
            let pairs: Vec<_> =
                quiet.iter().map(|(cell, other)| [*cell, other.row.number]).collect();
            self.graph.pairings.push(Pairing::new(&pairs));
            for &(number, own) in sown {
                let (at, link) =
                    (self.places[own_stones][number as usize] as usize, self.link(own.row));
                can_move[number as usize] |= link.is_some() || !storing.is_empty();
                self.graph.lines[at].moves.extend(link);
                for &(cell, other) in &storing {
                    let best = &mut self.exits[at].moving[cell as usize];
                    *best = (other.lost + self.lower.waiting(own.row, other.row)).max(*best);
                }
            }
        }
        // Only an empty row keeps a player from moving, so this holds for all of a line or none of it.
        for (&at, _) in self.places[own_stones].iter().zip(can_move).filter(|(_, can)| !can) {
            self.exits[at as usize].moving.fill(own_stones as u8);
        }
    }

    fn add_replies(&mut self, sowings: &Sowings, own_stones: usize) {
        for (sown, reached) in
            sowings.own[self.stones - own_stones].iter().zip(&sowings.other[own_stones])
        {
            let pairs: Vec<_> =
                sown.iter().map(|(cell, other)| [*cell, other.row.number]).collect();
            self.graph.pairings.push(Pairing::new(&pairs));
            let Some((_, Changed { lost: conceded, .. })) = sown.first() else { continue };
            for (number, own) in
                reached.iter().enumerate().filter_map(|(at, own)| Some((at, (*own)?)))
            {
                let at = self.places[own_stones][number] as usize;
                if own.lost == 0 && *conceded == 0 {
                    let link = self.link(own.row);
                    self.graph.lines[at].replies.extend(link);
                    continue;
                }
                for &(cell, other) in sown {
                    let worst = &mut self.exits[at].waiting[cell as usize];
                    *worst = (conceded + self.lower.moving(own.row, other.row)).min(*worst);
                }
            }
        }
    }
}
