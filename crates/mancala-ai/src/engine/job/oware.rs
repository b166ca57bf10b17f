//! A job's work in Oware: the few proofs that there are, then estimates with the game's past in mind.

use std::sync::Arc;

use super::Job;
use crate::Scope;
use crate::board::{Mechanics, with_board};
use crate::engine::situation::Pie;
use crate::limits::Budget;
use crate::oware::proof::exact_lead;
use crate::oware::{Goal, Node, Notes, Phases, Search};

impl Job<'_> {
    pub(super) fn run_oware(&mut self, scope: Scope) {
        let context = self.context.clone();
        with_board!(context.boards, self.stones(), |board| self.prove_oware(board));
        self.notes = Some(self.engine.resources.oware_notes());
        // Moves outside the scope get only bounds later, so each is first given a guess of its own.
        let budget = self.limits.budget(self.began, 0.97);
        self.guess_to(0, Scope::EveryMove, &budget);
        if !self.is_all_exact() {
            self.guess(scope, &budget);
        }
    }

    fn prove_oware<M: Mechanics>(&mut self, board: &M) {
        let budget = self.limits.budget(self.began, 0.2);
        for candidate in &mut self.candidates {
            let position = candidate.after.position;
            let mover = position.mover().filter(|_| !budget.is_spent(self.nodes));
            let Some(mover) = mover else { continue };
            if let Some(lead) = exact_lead(board, Node::of::<M>(&position, mover), &mut self.nodes)
            {
                let lead = if candidate.after.pie == Pie::Offered { lead.abs() } else { lead };
                candidate.lower = if mover == self.side { lead } else { -lead };
                candidate.upper = candidate.lower;
            }
        }
    }

    pub(super) fn deepen_oware<M: Mechanics>(
        &mut self,
        board: &M,
        scope: Scope,
        budget: &Budget,
    ) -> bool {
        let notes = self.notes.get_or_insert_with(|| Arc::new(Notes::new(1 << 11))).clone();
        let mut search =
            Search::new(board, Phases::built_in(), &notes, budget, Goal::Win, self.nodes);
        let past = self.game.history().iter().map(|played| (&played.before, played.side));
        for (position, mover) in past.chain([(self.game.position(), self.side)]) {
            // Nothing from before a capture can come again.
            if position.board().in_pits() == self.stones() {
                search.remember(Node::of::<M>(position, mover));
            }
        }
        self.guess_each_move(&mut search, scope)
    }
}
