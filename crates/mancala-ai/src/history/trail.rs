//! What is proven of a position without a search, given the positions that came before it.

use super::bounds::{Bounds, Standing};
use super::path::Path;
use super::{Goal, Model, Node};

/// Proven bounds on the mover's final lead.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known {
    pub lower: i32,
    pub upper: i32,
    /// Whether they hold whichever way the search came here.
    pub is_general: bool,
}

/// The least final lead of a player who has this lead, and is sure of so many of the stones if play
/// goes on past a majority. The game itself stops there, and the rest count for nobody.
const fn least_lead(lead: i32, stones: i32, sure: i32) -> i32 {
    match lead + 2 * sure - stones {
        // The win may come with the barest majority, after the opponent has had all the rest.
        played_on @ 1.. => played_on / 2 + 1,
        0 => 0,
        // The loss may come before the player has had any.
        _ => lead - (stones - sure),
    }
}

/// The positions of the game since its last capture, and then those of the line being searched.
pub(super) struct Trail<'a, M: Model> {
    model: &'a M,
    bounds: Bounds<'a>,
    path: Path<M::Row>,
    /// For each position that the table has and that could come again.
    standings: Vec<Option<[Standing; 2]>>,
    /// How many are the game's own.
    played: usize,
}

impl<'a, M: Model> Trail<'a, M> {
    pub fn new(model: &'a M, bounds: Bounds<'a>, past: &[Node<M::Row>]) -> Self {
        let (path, standings) = (Path::new(), Vec::new());
        let mut trail = Trail { model, bounds, path, standings, played: past.len() };
        for &node in past {
            trail.push(node);
        }
        trail
    }

    pub fn push(&mut self, node: Node<M::Row>) {
        self.path.push(node, M::hash(node));
        let can_repeat = !M::cannot_repeat(node);
        self.standings.push(can_repeat.then(|| self.bounds.standings(self.model, node)).flatten());
    }

    pub fn pop(&mut self, node: Node<M::Row>) {
        self.path.pop(M::hash(node));
        self.standings.pop();
    }

    /// The moves searched since the game's present position.
    pub fn ply(&self) -> usize {
        self.path.len() - self.played
    }

    /// Whether no earlier position can follow the one that would come next.
    pub fn stands_alone(&self, node: Node<M::Row>) -> bool {
        M::cannot_repeat(node) || self.path.is_after_a_capture(node)
    }

    /// What is known of the position that would come next. Looking through the past takes time, so
    /// nothing is said if the bounds that hold without one are not `useful`.
    pub fn known(&self, node: Node<M::Row>, useful: impl Fn(Known) -> bool) -> Known {
        if let Some(lead) = self.model.ending(node, Goal::Win) {
            return Known { lower: lead, upper: lead, is_general: true };
        }
        if let Some(at) = self.path.find(node, M::hash(node)) {
            let lead = M::swept(node);
            return Known { lower: lead, upper: lead, is_general: at < self.played };
        }
        let is_general = self.stands_alone(node) || !self.bounds.has(node.stones);
        let known = |sure: Option<[i32; 2]>| {
            let [mover, waiting] = sure.unwrap_or_default();
            Known {
                lower: least_lead(node.lead, node.stones, mover),
                upper: -least_lead(-node.lead, node.stones, waiting),
                is_general,
            }
        };
        match known(self.bounds.sure::<M>(node)) {
            fresh if is_general => fresh,
            fresh => known(useful(fresh).then(|| self.still_sure(node)).flatten()),
        }
    }

    /// What each player is sure of, though the opponent may end the game in an earlier position. The
    /// table's strategy can lead only to one with a better standing, and the player then has their row.
    fn still_sure(&self, node: Node<M::Row>) -> Option<[i32; 2]> {
        let now = self.bounds.standings(self.model, node)?;
        let mut sure = now.map(|standing| standing.sure);
        let earlier = self.path.nodes().iter().zip(&self.standings).rev();
        let since_capture = earlier.take_while(|(past, _)| past.stones == node.stones);
        for (back, (past, standings)) in since_capture.enumerate() {
            let [movers, waiters] = (*standings)?;
            let (mover, waiter) = (1 - back % 2, back % 2);
            if movers >= now[mover] {
                sure[mover] = sure[mover].min(M::total(past.rows.mover));
            }
            if waiters > now[waiter] {
                sure[waiter] = sure[waiter].min(M::total(past.rows.waiting));
            }
        }
        Some(sure)
    }
}
