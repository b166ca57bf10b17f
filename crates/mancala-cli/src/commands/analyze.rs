use std::time::Duration;

use anyhow::Result;
use mancala_ai::{Analysis, Progress, Scope};
use mancala_core::Game;
use mancala_words::coach::{Advice, MoveAdvice, Threat, strategy_name};
use mancala_words::{Names, say, side_name};

use crate::args::{SearchArgs, report_table_faults, seconds};
use crate::batch::BatchArgs;
use crate::input;
use crate::output::Output;
use crate::output::verdict::{print_footer, print_move, print_verdict};

#[derive(Debug, clap::Args)]
#[command(after_help = say!("cli-help-from-input"))]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,
    #[arg(long, help = say!("cli-help-analyze-all"))]
    all: bool,
    #[arg(long, value_name = "SECONDS", default_value = "1.8", value_parser = seconds, help = say!("cli-help-analyze-time"))]
    time: Duration,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let (stop, mut engine) = (input::stop_on_interrupt(), None);
    let limits = args.search.limits().time(args.time).stop(stop.clone());
    let wants_all = args.all || out.json;
    let scope = if wants_all { Scope::EveryMove } else { Scope::BestMove };
    args.batch.for_each_game(&stop, out, |game, spinner| {
        let engine = match &mut engine {
            Some(engine) => engine,
            none => none.insert(args.search.engine(game.rules())?),
        };
        let mut follow = |progress: Progress<'_>| spinner.follow(progress, engine);
        engine.prepare(game, &args.search.limits().stop(stop.clone()), &mut follow);
        let analysis = engine.analyze_with(game, scope, &limits, &mut follow);
        let (names, refuting) = (Names::default(), limits.clone().time(args.time / 10));
        let mut advice = Advice::new(analysis.clone(), &names);
        if wants_all {
            advice = advice.refuted(engine, game, &names, &refuting);
        }
        spinner.aside(|| {
            report_table_faults(engine);
            if out.json {
                out.object(&advice)
            } else {
                print(&advice, &analysis, args.all, game, out)
            }
        })
    })
}

fn print(advice: &Advice, analysis: &Analysis, all: bool, game: &Game, out: &Output) -> Result<()> {
    print_verdict(analysis, advice.hint_parts.as_ref().map_or(&[], |hint| &hint.reasons), out)?;
    if !all && advice.moves.len() > 1 {
        return out.say(say!("cli-analyze-add-all"));
    }
    if let Some(mover) = game.mover()
        && !advice.threats.is_empty()
    {
        out.line("")?;
        out.line(say!("cli-analyze-threats", side = side_name(!mover)))?;
        advice.threats.iter().take(3).try_for_each(|threat| out.say_after("  ", &threat.text))?;
    }
    for mv in &advice.moves {
        out.line("")?;
        print_move(&mv.analysis, analysis, out)?;
        print_reasons(mv, game, out)?;
    }
    print_footer(analysis, true, out)
}

fn print_reasons(mv: &MoveAdvice, game: &Game, out: &Output) -> Result<()> {
    for reason in &mv.reasons {
        out.say_after(
            "    + ",
            format_args!("{} ({})", reason.text, strategy_name(reason.strategy)),
        )?;
    }
    let is_untold = |threat: &&Threat| {
        mv.refutation.as_ref().is_none_or(|refutation| !refutation.tells(threat))
    };
    if let Some(threat) = mv.threats.first().filter(is_untold) {
        out.say_after("    - ", &threat.consequence)?;
    }
    let Some(refutation) = &mv.refutation else { return Ok(()) };
    out.say_after("    - ", &refutation.text)?;
    let mut after = game.clone();
    after.play(mv.analysis.mv)?;
    super::review::print_line("      ", after, refutation, &Names::default(), out)
}
