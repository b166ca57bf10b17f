use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use mancala_ai::{Analysis, Scope, Stop, Value};
use mancala_core::openings::{Continuations, Filter, Openings, Tally};
use mancala_core::storage::DataFolder;
use mancala_core::{Game, Move, Reading, Rules, Side, printable};
use mancala_terminal::collections::{self, Report};
use mancala_words::coach::ValueWords;
use mancala_words::{self as words, Names, caseless, say, side_name};
use serde::Serialize;
use serde_json::json;

use crate::args::{SearchArgs, report_table_faults, seconds};
use crate::failure::{bad_input, blame_input, refused};
use crate::input;
use crate::output::progress::Spinner;
use crate::output::table::{self, Column};
use crate::output::{Output, STRONG, styled, warn};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_name = "PATH", help = say!("cli-help-openings-paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = say!("cli-help-openings-mine"))]
    mine: bool,
    #[arg(long, value_name = "R", help = say!("cli-help-openings-rules"))]
    rules: Option<Rules>,
    #[arg(long, value_name = "P", help = say!("cli-help-common-position"))]
    position: Option<String>,
    #[arg(long, help = say!("cli-help-common-moves"))]
    moves: Option<String>,
    #[arg(long, value_name = "NAME", help = say!("cli-help-openings-player"))]
    player: Option<String>,
    #[arg(long, requires = "player", value_parser = side, help = say!("cli-help-openings-side"))]
    side: Option<Side>,
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds, help = say!("cli-help-analyze-time"))]
    time: Duration,
    #[command(flatten)]
    search: SearchArgs,
}

fn side(text: &str) -> Result<Side, String> {
    Side::from_name(text).ok_or_else(|| say!("cli-openings-not-a-side"))
}

/// The index, and what was left out of it.
struct Read {
    openings: Openings,
    duplicates: usize,
    faults: Vec<String>,
}

/// A legal move, whether it was played or not.
#[derive(Serialize)]
struct Row {
    pit: Move,
    #[serde(flatten)]
    tally: Tally,
    score: Option<f64>,
    #[serde(flatten)]
    value: Value,
}

impl Args {
    fn board(&self, rules: Option<Rules>) -> Result<Reading> {
        Reading::typed(self.position.as_deref(), self.moves.as_deref(), rules).map_err(refused)
    }

    fn read(&self, stop: &Stop) -> Result<Read> {
        let mut paths = self.paths.clone();
        if self.mine || paths.is_empty() {
            paths.extend(DataFolder::locate()?.saved_games());
        }
        let spinner = Spinner::new(say!("openings-reading", games = 0_usize));
        let (mut duplicates, mut faults) = (0, Vec::new());
        let openings = collections::read(&paths, self.rules, stop, &mut |report| match report {
            Report::Read { games } if games % 100 == 0 => {
                spinner.say(say!("openings-reading", games));
            }
            Report::Read { .. } => {}
            Report::Duplicate => duplicates += 1,
            Report::Fault(fault) => {
                spinner.aside(|| warn(&fault));
                faults.push(fault);
            }
        });
        Ok(Read { openings: openings.map_err(blame_input)?, duplicates, faults })
    }

    /// The player's name as the games spell it.
    fn player<'a>(&self, openings: &'a Openings) -> Result<Option<&'a str>> {
        let Some(name) = &self.player else { return Ok(None) };
        let wanted = caseless(name.trim());
        if let Some(known) = openings.players().find(|known| caseless(known) == wanted) {
            return Ok(Some(known));
        }
        let alike = openings.players().filter(|known| caseless(known).contains(&wanted));
        let (name, alike) = (printable(name), words::one_of(alike.take(5)));
        Err(bad_input(if alike.is_empty() {
            say!("cli-openings-no-player", name)
        } else {
            say!("cli-openings-other-players", name, alike)
        }))
    }
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    // A slip in the moves is told before a long wait.
    if args.rules.is_some() {
        args.board(args.rules)?;
    }
    let stop = input::stop_on_interrupt();
    let read = args.read(&stop)?;
    if stop.is_stopped() {
        warn(say!("cli-openings-stopped", games = read.openings.games().len()));
    } else if read.openings.games().is_empty() && !args.paths.is_empty() {
        return Err(bad_input(say!("cli-review-no-games")));
    }
    let rule_sets = read.openings.rule_sets();
    let board = args.board(args.rules.or(rule_sets.first().map(|&(rules, _)| rules)))?;
    let game = board.game;
    words::notes(&board.notes).iter().for_each(warn);
    for (rules, games) in rule_sets.into_iter().filter(|&(rules, _)| rules != game.rules()) {
        warn(say!("cli-openings-other-rules", games, rules = rules.to_string()));
    }
    let filter = Filter { player: args.player(&read.openings)?, side: args.side };
    let found = read.openings.look_up(game.position(), &filter);
    let engine = args.search.engine(game.rules())?;
    let limits = args.search.limits().time(args.time).stop(stop);
    let rows = rows(&found, &engine.analyze(&game, Scope::EveryMove, &limits));
    report_table_faults(&engine);
    if out.json {
        return out.object(&object(&game, &found, &rows, &read));
    }
    out.board(game.position(), Side::South, &Names::default())?;
    out.line(format_args!("\n{}: {}", game.rules(), game.position()))?;
    out.say(say!("cli-openings-reached", games = found.games))?;
    if read.duplicates > 0 {
        out.say(say!("cli-openings-duplicates", games = read.duplicates))?;
    }
    print_moves(&game, &rows, out)?;
    print_examples(&game, &found, &read.openings, out)
}

/// The moves that were played, the commonest first, and then the others.
fn rows(found: &Continuations, analysis: &Analysis) -> Vec<Row> {
    let row = |known: &mancala_ai::MoveAnalysis| {
        let played = found.moves.iter().find(|played| played.mv == known.mv);
        let tally = played.map(|played| played.tally).unwrap_or_default();
        Row { pit: known.mv, tally, score: tally.score(), value: known.value }
    };
    let mut rows: Vec<Row> = analysis.moves.iter().map(row).collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.tally.games));
    rows
}

fn object(game: &Game, found: &Continuations, rows: &[Row], read: &Read) -> serde_json::Value {
    let (moves, unplayed) = rows.split_at(rows.partition_point(|row| row.tally.games > 0));
    let examples = found.examples.iter().map(|example| {
        let listed = &read.openings.games()[example.game];
        json!({
            "file": *listed.source, "game": listed.number, "line": listed.line,
            "players": listed.entry.names, "date": listed.entry.date_text(),
            "result": listed.entry.outcome, "ply": example.ply, "pit": example.next,
        })
    });
    json!({
        "rules": game.rules(), "position": game.position().to_string(), "games": found.games,
        "moves": moves, "unplayed": unplayed, "examples": examples.collect::<Vec<_>>(),
        "indexed": read.openings.games().len(), "duplicates": read.duplicates, "faults": read.faults,
    })
}

fn print_moves(game: &Game, rows: &[Row], out: &Output) -> Result<()> {
    let Some(mover) = game.mover() else { return Ok(()) };
    let mut cells = vec![[
        say!("openings-move"),
        say!("openings-games"),
        say!("openings-won"),
        say!("openings-drawn"),
        say!("openings-lost"),
        say!("openings-score"),
        say!("openings-value"),
    ]];
    for Row { pit, tally, value, .. } in rows {
        let [games, won, drawn, lost] = [tally.games, tally.won, tally.drawn, tally.lost]
            .map(|count| if tally.games > 0 { count.to_string() } else { String::new() });
        let (name, score) = (words::notation(game.position(), *pit), collections::score(tally));
        cells.push([name, games, won, drawn, lost, score, value.in_words()]);
    }
    let mut columns = [Column::Right(0); 7];
    columns[0] = Column::Left(0);
    let lines = table::lines(&columns, "  ", &cells);
    out.line(format_args!("\n{}\n{}\n", styled(STRONG, &lines[0]), lines[1..].join("\n")))?;
    out.say(say!("cli-openings-explained", side = side_name(mover)))?;
    out.say(say!("cli-values-explained", side = side_name(mover), other = side_name(!mover)))
}

fn print_examples(
    game: &Game,
    found: &Continuations,
    openings: &Openings,
    out: &Output,
) -> Result<()> {
    if found.examples.is_empty() {
        return Ok(());
    }
    let row = |example| {
        let [players, result, date] = collections::example(openings, example);
        let listed = &openings.games()[example.game];
        let next = example.next.map(|mv| words::notation(game.position(), mv)).unwrap_or_default();
        let (file, number, line) = (&*listed.source, listed.number, listed.line);
        [next, players, result, date, say!("cli-openings-place", file, number, line)]
    };
    let rows: Vec<[String; 5]> = found.examples.iter().map(row).collect();
    out.title(say!("openings-newest"))?;
    out.line(table::lines(&[Column::Left(0); 5], "  ", &rows).join("\n"))
}
