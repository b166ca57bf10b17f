use anyhow::Result;
use mancala_core::words::{self, Names};
use mancala_core::{Move, Side};
use serde_json::json;

use crate::args::BoardArgs;
use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Draw North nearest
    #[arg(long)]
    flip: bool,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let game = args.board.game()?;
    let (position, legal) = (game.position(), game.legal_moves().collect::<Vec<Move>>());
    if out.json {
        let (rules, result) = (game.rules(), game.outcome());
        let position = position.to_string();
        return out.object(&json!({"rules": rules, "position": position, "ply": game.ply(), "legal": legal, "result": result}));
    }
    let names = Names::default();
    out.board(position, if args.flip { Side::North } else { Side::South }, &names)?;
    out.line(format_args!("\n{}: {position}", game.rules()))?;
    match (game.mover(), game.outcome()) {
        (Some(mover), _) => out.say(format_args!("{mover} can play {}.", words::list(legal, "or"))),
        (_, outcome) => {
            outcome.iter().try_for_each(|outcome| out.say(words::outcome(outcome, &names)))
        }
    }
}
