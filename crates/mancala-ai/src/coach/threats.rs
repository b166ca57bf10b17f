//! What a player could capture within one turn.

use std::cmp::Reverse;

use mancala_core::{Event, Game, Move, Order, Pit, Position, Preview, Rules, Side};

use super::scale;

/// Threats and losses of fewer stones than this are part of every game, and get no warning. It is
/// three times as many in Toguz Kumalak.
const WARNING_STONES: u16 = 3;
/// Bounds the work on boards where a turn can go on and on.
const MOST_MOVES_TRIED: u32 = 4_000;
/// A long turn is worth a warning in avalanche from this many stones.
const AVALANCHE_WORTH_WARNING: u16 = 5;

/// How a [`Threat`] works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub enum ThreatKind {
    /// One move captures.
    Capture,
    /// Extra moves lead up to a capture.
    Chain,
    /// A big pit wraps round the board into a capture.
    Wrap,
    /// In avalanche, a turn stores many stones without capturing.
    LongTurn,
    /// In Toguz Kumalak, one move wins a tuzdik.
    Tuzdik,
}

/// A turn that would win stones.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = ThreatFacts))]
#[non_exhaustive]
pub struct Threat {
    /// How it works.
    pub kind: ThreatKind,
    /// Who would play it.
    pub side: Side,
    /// The pits that they would play, in order.
    pub moves: Vec<Pit>,
    /// The stones at stake: those captured, or in a long turn all that are stored.
    pub stones: u16,
    /// The other player's pits that would be emptied by the capture.
    pub targets: Vec<Pit>,
    /// Whether it is big enough to warn a player of.
    pub warns: bool,
    /// The position that it is played from.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub position: Position,
    /// The stones that its last move picks up.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub sown: u16,
}

impl Threat {
    /// Whether it wins a tuzdik.
    pub fn is_tuzdik(&self) -> bool {
        self.kind == ThreatKind::Tuzdik
    }
}

pub(super) fn warning_stones(rules: Rules) -> u16 {
    WARNING_STONES * scale(rules)
}

/// What `side` could do if it were their move: for each pit under attack, the turn that takes most,
/// the biggest threat first.
pub fn threats(position: &Position, side: Side) -> Vec<Threat> {
    let start = position.with_mover(side);
    let mut search = Search { start, side, moves: Vec::new(), tried: 0, found: Vec::new() };
    search.extend(&start, 0);
    search.found.order_by_key(|threat| (Reverse(threat.stones), threat.moves.len()));
    search.found
}

/// What the opponent can do after the mover plays these pits. There is nothing yet if the turn is
/// not over, or if a pit is illegal.
pub fn threats_after(position: &Position, turn: &[Pit]) -> Vec<Threat> {
    let after = turn.iter().try_fold(*position, |position, &pit| position.after(pit)).ok();
    let next = after.and_then(|after| after.mover()).filter(|&next| Some(next) != position.mover());
    after.zip(next).map_or(Vec::new(), |(after, next)| threats(&after, next))
}

/// The threat to show the mover: the worst after the pit that they are thinking of, or else the
/// worst now, if it [warns](Threat::warns).
pub fn danger(game: &Game, chosen: Option<Pit>) -> Option<Threat> {
    // Before the first turn, an avalanche player "could" always take most of the board.
    if game.ply() == 0 {
        return None;
    }
    let all = match chosen {
        Some(pit) => threats_after(game.position(), &[pit]),
        None => threats(game.position(), !game.mover()?),
    };
    all.into_iter().find(|threat| threat.warns)
}

/// The threats that the turn `played` allows and the turn `best` avoids, the worst first.
pub(super) fn walked_into(position: &Position, played: &[Move], best: &[Move]) -> Vec<Threat> {
    let after = |turn: &[Move]| {
        let pits: Vec<Pit> = turn.iter().filter_map(|mv| mv.pit()).collect();
        threats_after(position, &pits)
    };
    let anyway = after(best);
    let is_avoidable = |threat: &Threat| match threat.kind {
        ThreatKind::Tuzdik => anyway.iter().all(|other| other.kind != ThreatKind::Tuzdik),
        _ => anyway.iter().all(|other| other.stones < threat.stones),
    };
    after(played).into_iter().filter(is_avoidable).collect()
}

/// The opponent's pits that a move's capture empties.
pub(super) fn targets(position: &Position, preview: &Preview) -> Vec<Pit> {
    let events = if preview.captured > 0 {
        position.events(preview.pit).unwrap_or_default()
    } else {
        Vec::new()
    };
    let target = |event| match event {
        Event::Capture { by, side, pit, .. } | Event::Tuzdik { by, side, pit, .. }
            if side != by =>
        {
            Some(pit)
        }
        _ => None,
    };
    events.into_iter().filter_map(target).collect()
}

struct Search {
    start: Position,
    side: Side,
    moves: Vec<Pit>,
    tried: u32,
    found: Vec<Threat>,
}

impl Search {
    fn extend(&mut self, position: &Position, stored: u16) {
        for preview in position.previews() {
            self.tried += 1;
            self.moves.push(preview.pit);
            let (targets, stored) = (targets(position, &preview), stored + preview.gain());
            if !targets.is_empty() {
                // It has passed every pit of the other row.
                let wraps = preview.relays == 0 && preview.sent >= position.rules().pits().into();
                let wraps = wraps
                    && (preview.landing.side() == self.side
                        || preview.sent > position.rules().pits().into());
                let kind = match self.moves.len() {
                    _ if preview.makes_tuzdik => ThreatKind::Tuzdik,
                    1 if wraps => ThreatKind::Wrap,
                    1 => ThreatKind::Capture,
                    _ => ThreatKind::Chain,
                };
                self.note(kind, &preview, preview.captured, targets);
            } else if preview.extra_move && self.tried < MOST_MOVES_TRIED && self.moves.len() < 60 {
                self.extend(&preview.after, stored);
            } else if position.rules().relays() && stored >= AVALANCHE_WORTH_WARNING {
                self.note(ThreatKind::LongTurn, &preview, stored, Vec::new());
            }
            self.moves.pop();
        }
    }

    fn note(&mut self, kind: ThreatKind, last: &Preview, stones: u16, targets: Vec<Pit>) {
        let merit = |stones: u16, moves: usize| (stones, Reverse(moves));
        let is_twin = |old: &Threat| {
            old.targets.first() == targets.first() && old.is_tuzdik() == last.makes_tuzdik
        };
        let twin = self.found.iter().position(is_twin);
        if let Some(at) = twin {
            if merit(self.found[at].stones, self.found[at].moves.len())
                >= merit(stones, self.moves.len())
            {
                return;
            }
            self.found.remove(at);
        }
        self.found.push(Threat {
            kind,
            side: self.side,
            moves: self.moves.clone(),
            stones,
            targets,
            warns: kind == ThreatKind::Tuzdik || stones >= warning_stones(self.start.rules()),
            position: self.start,
            sown: last.stones,
        });
    }
}
