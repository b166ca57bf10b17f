use anyhow::Result;
use mancala_core::{Game, Rules};
use mancala_terminal::rules_help;
use mancala_words::say;

use super::show;
use crate::failure::bad_input;
use crate::output::Output;

const LABELLING: &str = "mancala sample --stones 24 | mancala solve --all --position - --json";

#[derive(Debug, clap::Args)]
#[command(after_help = format!("{}\n  {LABELLING}", say!("cli-help-sample")))]
pub struct Args {
    #[arg(long, value_name = "R", help = rules_help())]
    rules: Option<Rules>,
    #[arg(long, value_name = "N", default_value_t = 100, help = say!("cli-help-sample-count"))]
    count: usize,
    #[arg(long, value_name = "N", help = say!("cli-help-sample-stones"))]
    stones: Option<u32>,
    #[arg(long, value_name = "N", default_value_t = 1, help = say!("cli-help-sample-seed"))]
    seed: u64,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let start = Game::new(args.rules.unwrap_or_default());
    let most = start.position().board().in_pits();
    if args.stones.is_some_and(|stones| !(1..=most).contains(&stones)) {
        return Err(bad_input(say!("cli-sample-stones", most, rules = start.rules().to_string())));
    }
    let stones = args.stones.map_or(0..=most, |stones| stones..=stones);
    let mut positions = mancala_ai::sample(start.rules(), stones, args.seed);
    for count in 0..args.count {
        let position =
            positions.next().ok_or_else(|| bad_input(say!("cli-sample-too-few", count)))?;
        if out.json {
            out.object(&show::state(&Game::from_position(position)))?;
        } else {
            out.line(position)?;
        }
    }
    Ok(())
}
