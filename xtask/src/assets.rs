//! The files that `mancala-ai` embeds, which its own examples write.

use std::num::NonZeroUsize;
use std::thread::available_parallelism;

use anyhow::Result;
use xshell::{Shell, cmd};

const FOLDER: &str = "crates/mancala-ai/assets";

/// Each network and the rounds that it is trained for. An ordering network learns from proofs that its
/// preset's evaluation orders, so it comes after that one.
const NETWORKS: [(&str, u32); 12] = [
    ("kalah", 120),
    ("avalanche", 60),
    ("mangala", 60),
    ("seven-pits", 80),
    ("oware", 180),
    ("toguz", 110),
    ("bestemshe", 15),
    ("long-rows", 15),
    ("kalah-ordering", 60),
    ("avalanche-ordering", 40),
    ("mangala-ordering", 15),
    ("seven-pits-ordering", 30),
];

#[derive(Debug, clap::Args)]
pub struct TrainArgs {
    /// The networks to train [default: all]
    #[arg(value_parser = NETWORKS.map(|(name, _)| name))]
    networks: Vec<String>,
    /// Decides the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of self-play [default: from 15 to 120, by network]
    #[arg(long)]
    rounds: Option<u32>,
}

pub fn train(sh: &Shell, args: &TrainArgs) -> Result<()> {
    let is_wanted = |name| args.networks.is_empty() || args.networks.iter().any(|it| it == name);
    for (name, usual_rounds) in NETWORKS.into_iter().filter(|&(name, _)| is_wanted(name)) {
        let (seed, rounds) =
            (args.seed.to_string(), args.rounds.unwrap_or(usual_rounds).to_string());
        cmd!(sh, "cargo run --release -p mancala-ai --example train -- {name} {seed} {rounds} {FOLDER}/{name}.bin").run()?;
    }
    println!(
        "New weights change the node count that `mancala bench` prints; update the test that pins it."
    );
    Ok(())
}

/// Each book's stones a pit, the moves within which it has every position, and its turns of best play
/// against any.
const BOOKS: [[&str; 3]; 4] = [["3", "2", "3"], ["4", "5", "0"], ["5", "0", "2"], ["6", "0", "1"]];

#[derive(Debug, clap::Args)]
pub struct BookArgs {
    /// The books to write, by their stones a pit [default: all]
    #[arg(value_parser = BOOKS.map(|[stones, ..]| stones))]
    stones: Vec<String>,
    /// Solve every position within this many moves of the start [default: by book]
    #[arg(long)]
    plies: Option<u32>,
    /// The most memory to use, in MiB
    #[arg(long, default_value_t = 8192)]
    memory: u64,
    /// Threads to search with [default: one a core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

pub fn book(sh: &Shell, args: &BookArgs) -> Result<()> {
    let threads = args.threads.map_or_else(available_parallelism, Ok)?.to_string();
    let is_wanted = |stones| args.stones.is_empty() || args.stones.iter().any(|it| it == stones);
    for [stones, plies, turns] in BOOKS.into_iter().filter(|&[stones, ..]| is_wanted(stones)) {
        let (plies, memory) =
            (args.plies.map_or(plies.to_owned(), |it| it.to_string()), args.memory.to_string());
        cmd!(sh, "cargo run --release -p mancala-ai --example book -- {stones} {plies} {turns} {memory} {threads} {FOLDER}/book-{stones}.bin").run()?;
    }
    Ok(())
}
