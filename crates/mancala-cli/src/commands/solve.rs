use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use mancala_ai::checkpoint::Checkpoint;
use mancala_ai::{Analysis, Engine, Limits, MoveAnalysis, Scope};
use mancala_core::{Game, Move};
use mancala_terminal::describe;
use mancala_words::{self as words, say};

use crate::args::{SearchArgs, report_table_faults};
use crate::batch::BatchArgs;
use crate::failure::{bad_input, refused};
use crate::input;
use crate::output::progress::Spinner;
use crate::output::verdict::{print_footer, print_move, print_verdict};
use crate::output::{Output, labelled, note, shown, warn};

const MEMORY_MIB: u64 = 3 << 10;

#[derive(Debug, clap::Args)]
#[command(after_help = say!("cli-help-from-input"))]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    #[arg(long, help = say!("cli-help-solve-all"))]
    all: bool,
    #[arg(long, help = say!("cli-help-solve-to-end"))]
    to_end: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["all", "to_end"], help = say!("cli-help-solve-at-least"))]
    at_least: Option<i16>,
    #[arg(long, value_name = "FILE", help = say!("cli-help-solve-checkpoint"))]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(serde::Serialize)]
struct Solution<'a> {
    #[serde(flatten)]
    analysis: &'a Analysis,
    #[serde(skip_serializing_if = "Option::is_none")]
    variation: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<bool>,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    if args.checkpoint.is_some() && args.batch.reads_input() {
        return Err(bad_input(say!("cli-solve-checkpoint-for-one")));
    }
    let (stop, mut engine) = (input::stop_on_interrupt(), None);
    let limits = args.search.limits().stop(stop.clone());
    args.batch.for_each_game(&stop, out, |game, spinner| {
        let history_matters = game.rules().history_matters();
        if history_matters && args.checkpoint.is_some() {
            return Err(bad_input(say!(
                "cli-solve-no-checkpoint",
                game = words::heading(game.rules())
            )));
        }
        let engine = match &mut engine {
            Some(engine) => engine,
            none => none.insert(args.search.engine_within(MEMORY_MIB, game.rules())?),
        };
        let checkpoint = args.checkpoint.as_ref().map(|path| {
            let checkpoint = Checkpoint::open(path, engine, game.position()).map_err(refused)?;
            if let nodes @ 1.. = checkpoint.earlier_nodes() {
                let news = say!("cli-solve-going-on", file = shown(path), positions = nodes);
                spinner.aside(|| note(&say!("cli-solve-checkpoint"), &news));
            }
            // A file that cannot be written is better known now than hours later.
            checkpoint.save()?;
            anyhow::Ok(checkpoint)
        });
        let (checkpoint, began) = (checkpoint.transpose()?, Instant::now());
        let mut proof = Proof { engine, limits: &limits, spinner, checkpoint, began, saved: began };

        let values = if args.all { Scope::EveryMove } else { Scope::BestMove };
        let analysis = proof.search(game, args.at_least.map_or(values, Scope::AtLeast));
        let bound =
            args.at_least.and_then(|lead| Some((lead, analysis.value.reaches(lead.into())?)));
        let is_proven = |mv: &MoveAnalysis| !args.all || mv.value.exact().is_some();
        let is_exact = analysis.value.exact().is_some() && analysis.moves.iter().all(is_proven);
        let is_solved = is_exact || bound.is_some();
        let ended = (args.to_end && is_solved).then(|| proof.play_out(game, &analysis)).flatten();
        proof.save();
        spinner.aside(|| {
            report_table_faults(engine);
            let ended = ended.as_ref().map(|end| (end, game.ply()));
            print(&analysis, args.all || !is_solved, ended, bound, out)
        })?;
        match (is_solved && ended.is_some() == args.to_end, stop.is_stopped()) {
            (true, _) => Ok(()),
            (_, true) => bail!(say!("cli-solve-stopped")),
            _ if history_matters && out.json => Ok(()),
            _ if history_matters => out.say(say!("cli-solve-no-more")),
            _ => bail!(say!("cli-solve-too-long")),
        }
    })
}

/// The searches for one position.
struct Proof<'a> {
    engine: &'a Engine,
    limits: &'a Limits,
    spinner: &'a Spinner,
    checkpoint: Option<Checkpoint<'a>>,
    began: Instant,
    saved: Instant,
}

impl Proof<'_> {
    fn search(&mut self, game: &Game, scope: Scope) -> Analysis {
        self.engine.solve_with(game, scope, self.limits, &mut |progress| {
            self.spinner.follow(progress, self.engine);
            let (soonest, latest) = (Duration::from_secs(2), Duration::from_mins(1));
            if self.saved.elapsed() >= (self.began.elapsed() / 4).clamp(soonest, latest) {
                self.save();
            }
        })
    }

    /// A full disk is no reason to give up the proof.
    fn save(&mut self) {
        if let Some(Err(error)) = self.checkpoint.as_ref().map(Checkpoint::save) {
            self.spinner.aside(|| warn(describe(&error.into())));
        }
        self.saved = Instant::now();
    }

    /// The game after best play by both sides, unless a proof is stopped.
    fn play_out(&mut self, game: &Game, solved: &Analysis) -> Option<Game> {
        let (mut game, mut turn) = (game.clone(), solved.line.clone());
        while !turn.is_empty() {
            turn.iter().try_for_each(|&mv| game.play(mv).map(drop)).ok()?;
            let next = self.search(&game, Scope::BestMove);
            turn = next.value.exact().map(|_| next.line)?;
        }
        Some(game)
    }
}

/// `ended` is the game played to its end, and the ply at which best play took over. `bound` is
/// the lead that was asked about, and whether it is reached.
fn print(
    analysis: &Analysis,
    has_values: bool,
    ended: Option<(&Game, usize)>,
    bound: Option<(i16, bool)>,
    out: &Output,
) -> Result<()> {
    let played = ended.map(|(game, ply)| &game.history()[ply..]);
    if out.json {
        let variation = played.map(|played| played.iter().map(|played| played.mv).collect());
        let reached = bound.map(|(_, is_reached)| is_reached);
        return out.object(&Solution { analysis, variation, reached });
    }
    if let Some(((lead, is_reached), mover)) = bound.zip(analysis.position.mover()) {
        let lead = if lead == 0 { lead.to_string() } else { format!("{lead:+}") };
        out.say(say!("cli-solve-bound", is_reached, side = words::side_name(mover), lead))?;
    }
    print_verdict(analysis, &[], out)?;
    if !analysis.moves.is_empty() && has_values {
        out.line("")?;
        analysis.moves.iter().try_for_each(|mv| print_move(mv, analysis, out))?;
    }
    if let Some((game, _)) = ended
        && let Some(played @ [_, ..]) = played
    {
        out.line(format_args!("\n{}", say!("cli-solve-best-play")))?;
        for turn in played.chunk_by(|earlier, later| earlier.side == later.side) {
            let moves: Vec<String> = turn.iter().map(mancala_terminal::listed).collect();
            out.line(format_args!(
                "  {}",
                labelled(&words::side_name(turn[0].side), &moves.join(" "))
            ))?;
        }
        let names = words::Names::default();
        game.outcome().iter().try_for_each(|outcome| out.say(words::outcome(outcome, &names)))?;
    }
    print_footer(analysis, has_values, out)
}
