use anyhow::Result;
use serde_json::json;

use crate::args::BoardArgs;
use crate::output::Output;
use crate::output::progress::Spinner;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The number of moves in each sequence; an extra move counts as one
    depth: u8,
    #[command(flatten)]
    board: BoardArgs,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let game = args.board.game()?;
    let spinner = Spinner::new("counting");
    let leaves = game.perft(args.depth);
    drop(spinner);
    if out.json {
        out.object(&json!({"depth": args.depth, "leaves": leaves}))
    } else {
        out.line(leaves)
    }
}
