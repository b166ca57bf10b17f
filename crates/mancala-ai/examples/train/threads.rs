//! Work on several threads that a seed still decides.

use std::thread;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// Games are played on this many threads whatever the machine, so that a seed gives one result.
pub const PLAYERS: usize = 2;

/// Does the work for each item on a thread and with a generator of its own.
pub fn in_parallel<Item: Send, Done: Send>(
    items: impl Iterator<Item = Item>,
    random: &mut Random,
    work: impl Fn(Item, &mut Random) -> Done + Sync,
) -> Vec<Done> {
    thread::scope(|scope| {
        let start = |item| {
            let (work, mut random) = (&work, Random::seed_from_u64(random.random()));
            scope.spawn(move || work(item, &mut random))
        };
        let threads: Vec<_> = items.map(start).collect();
        threads.into_iter().map(|thread| thread.join().expect("the work does not panic")).collect()
    })
}
