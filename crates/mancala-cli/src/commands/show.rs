use anyhow::Result;
use mancala_ai::Stop;
use mancala_core::{Annotation, Game, Move, Node, Outcome, Side, printable_lines};
use mancala_words::{self as words, Names, say};
use serde_json::{Value, json};

use crate::args::InFile;
use crate::batch::BatchArgs;
use crate::output::{Output, choices};

#[derive(Debug, clap::Args)]
#[command(after_help = say!("cli-help-from-input"))]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    #[arg(long, help = say!("cli-help-show-flip"))]
    flip: bool,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    if let Some(file) = args.batch.board.in_file()? {
        return show_file(&file, args, out);
    }
    args.batch.for_each_game(&Stop::new(), out, |game, spinner| {
        spinner.aside(|| {
            if out.json { out.object(&state(game)) } else { print(game, game.outcome(), args, out) }
        })
    })
}

/// Adds the result that the record states, and what it says of this position.
fn show_file(InFile { record, game, is_whole }: &InFile, args: &Args, out: &Output) -> Result<()> {
    let outcome = if *is_whole { record.outcome() } else { game.outcome() };
    let node =
        game.history().iter().try_fold(Node::START, |node, played| record.child(node, played.mv));
    let annotation = node.map(|node| record.annotation(node).clone()).unwrap_or_default();
    let children = node.into_iter().flat_map(|node| record.children(node));
    let next: Vec<Move> = children.filter_map(|child| record.move_to(child)).collect();
    if out.json {
        let (mut state, marks) = (state(game), annotation.marks.iter().map(ToString::to_string));
        state["result"] = json!(outcome);
        if annotation != Annotation::default() || (record.has_variations() && !next.is_empty()) {
            state["study"] = json!({
                "note": annotation.note, "marks": marks.collect::<Vec<_>>(),
                "clock": annotation.clock(), "next": next,
            });
        }
        return out.object(&state);
    }
    print(game, outcome, args, out)?;
    let note = printable_lines(&annotation.note);
    annotation
        .marks
        .iter()
        .map(words::mark_name)
        .chain(note.lines().map(str::to_owned))
        .try_for_each(|line| out.line(line))?;
    if record.has_variations() && !next.is_empty() {
        let written: Vec<String> =
            next.iter().map(|&mv| words::notation(game.position(), mv)).collect();
        out.say(say!("cli-show-goes-on", moves = words::one_of(&written)))?;
    }
    Ok(())
}

/// What `--json` prints, and what a bot is told.
pub fn state(game: &Game) -> Value {
    let legal: Vec<Move> = game.legal_moves().collect();
    json!({
        "rules": game.rules(), "position": game.position().to_string(), "ply": game.ply(),
        "legal": legal, "result": game.outcome(),
    })
}

fn print(game: &Game, outcome: Option<Outcome>, args: &Args, out: &Output) -> Result<()> {
    let (position, names) = (game.position(), Names::default());
    out.board(position, if args.flip { Side::North } else { Side::South }, &names)?;
    out.line(format_args!("\n{}: {position}", game.rules()))?;
    match (game.mover(), outcome) {
        (Some(mover), None) => out.say(say!(
            "cli-show-can-play",
            side = words::side_name(mover),
            moves = choices(game)
        )),
        (_, outcome) => {
            outcome.iter().try_for_each(|outcome| out.say(words::outcome(outcome, &names)))
        }
    }
}
