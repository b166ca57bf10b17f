//! The files that `mancala-ai` embeds, which its own examples write.

use anyhow::Result;
use xshell::{Shell, cmd};

const FOLDER: &str = "crates/mancala-ai/assets";

#[derive(Debug, clap::Args)]
pub struct TrainArgs {
    /// The presets to train
    #[arg(default_values = ["kalah", "avalanche", "mangala", "oware"], value_parser = ["kalah", "avalanche", "mangala", "oware"])]
    presets: Vec<String>,
    /// Decides the first weights and the games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rounds of self-play [default: 120 for kalah, else 60]
    #[arg(long)]
    rounds: Option<u32>,
}

pub fn train(sh: &Shell, args: &TrainArgs) -> Result<()> {
    for preset in &args.presets {
        let rounds = args.rounds.unwrap_or(if preset == "kalah" { 120 } else { 60 }).to_string();
        let seed = args.seed.to_string();
        cmd!(sh, "cargo run --release -p mancala-ai --example train -- {preset} {seed} {rounds} {FOLDER}/{preset}.bin").run()?;
    }
    println!(
        "New weights change the node count that `mancala bench` prints; update the test that pins it."
    );
    Ok(())
}

#[derive(Debug, clap::Args)]
pub struct BookArgs {
    /// Solve every position within this many moves of the start
    #[arg(long, default_value_t = 5)]
    plies: u32,
}

pub fn book(sh: &Shell, args: &BookArgs) -> Result<()> {
    let plies = args.plies.to_string();
    Ok(cmd!(sh, "cargo run --release -p mancala-ai --example book -- {plies} {FOLDER}/book.bin")
        .run()?)
}
