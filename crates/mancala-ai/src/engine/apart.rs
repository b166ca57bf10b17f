//! An engine for work that must come out the same everywhere. What the solver proves within a node
//! limit, and which of two equal moves it names, depend on what its tables hold.

use mancala_core::Game;

use super::{Engine, EngineOptions};
use crate::platform::Instant;
use crate::table::build::{Builder, nanoseconds_a_position};
use crate::{Limits, locked};

/// What a phone has. More would make no use of a larger machine, since the sizes are fixed.
const MEMORY_MIB: u64 = 168;
const HASH_BYTES: u64 = 32 << 20;
/// For the endgame table, at the usual effort.
const NANOSECONDS_TO_BUILD: f64 = 6e8;

impl Engine {
    /// An engine for one game that can be solved. It has an empty hash table, and borrows from this one
    /// an endgame table whose size depends only on the game and the limits' effort.
    pub(crate) fn apart(&self, game: &Game, limits: &Limits) -> Engine {
        let (resources, rules) = (&self.resources, game.rules());
        let memory = resources.options.memory.min(MEMORY_MIB << 20);
        let sized = EngineOptions { memory, ..resources.options.clone() };
        let context = resources.context(rules);
        let (layout, each) = (context.layout(), nanoseconds_a_position(context.rules));
        let is_quick = |&stones: &usize| {
            layout.bytes(stones).end as f64 * each <= NANOSECONDS_TO_BUILD * limits.effort
        };
        let most = sized.largest_table(rules).min(game.start().board().in_pits()) as usize;
        let quick = || (0..=most).take_while(is_quick).last().unwrap_or(0);
        let stones = sized.table_stones.map_or_else(quick, |fixed| fixed.min(layout.most_stones()));

        let growing = locked(&resources.growing);
        let (mut table, mut builder) = (context.table(), Builder::default());
        let budget = limits.budget(Instant::now(), 1.0);
        while table.next_stones() <= stones
            && resources.make_room(&context, layout.bytes_to_build(table.next_stones()))
            && let Some(layer) = resources
                .stored_layer(&context, table.next_stones(), &budget)
                .or_else(|| builder.next_layer(&context.boards, &table, &budget))
        {
            table.push(layer);
            context.set_table(table.clone());
        }
        drop(growing);

        let apart = Engine::new(sized.table_stones(0).hash_bytes(HASH_BYTES.min(memory / 4)));
        apart.resources.context(rules).set_table(table.up_to(stones));
        apart
    }
}
