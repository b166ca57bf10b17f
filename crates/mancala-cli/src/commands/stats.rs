//! `stats`: the record of the data folder's player.

use anyhow::Result;
use mancala_core::Rules;
use mancala_core::storage::DataFolder;
use mancala_terminal::Logbook;
use mancala_terminal::columns::{left, widest};
use mancala_words::locale::alphabetical;
use mancala_words::stats::{self, Day, Ladder, Point, Stats};
use mancala_words::{self as words, characters, say};

use crate::failure::bad_input;
use crate::output::table::{self, Column::Left};
use crate::output::{Drawing, Output, labelled, warn};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NAME", help = say!("cli-help-stats-player"))]
    player: Option<String>,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let logbook = Logbook::open(&DataFolder::locate()?, Day::today())?;
    logbook.faults().iter().for_each(warn);
    let (stats, mut players) =
        (Stats::new(&logbook.facts(args.player.as_deref())), logbook.players());
    players.sort_by(|one, other| alphabetical(one, other));
    if let Some(name) = &args.player
        && stats.games.played() == 0
    {
        let name = format!("{name:?}");
        return Err(bad_input(if players.is_empty() {
            say!("cli-stats-no-names", name)
        } else {
            say!("cli-stats-other-names", name, players = words::all_of(some_of(&players)))
        }));
    }
    if out.json {
        return out.object(&stats);
    }
    print_summary(&stats, out)?;
    let is_shown = |ladder: &&Ladder| match &stats.levels[..] {
        [] => ladder.game == Rules::KALAH,
        levels => levels.iter().any(|row| row.rules.variant() == ladder.game.variant()),
    };
    for ladder in stats.ladders.iter().filter(is_shown) {
        print_ladder(&stats, ladder, out)?;
    }
    if !stats.opponents.is_empty() {
        out.title(say!("cli-stats-against-people"))?;
    }
    for opponent in &stats.opponents {
        let (name, results) =
            (stats::opponent_name(&opponent.name), stats::results_text(opponent.results));
        out.line(format_args!("  {}", labelled(&name, &results)))?;
    }
    if args.player.is_none() && players.len() > 1 {
        let players = words::one_of(some_of(&players));
        out.line("")?;
        out.say(say!("cli-stats-for-one", players))?;
    }
    Ok(())
}

/// A club's folder has too many names for a sentence.
fn some_of(players: &[String]) -> Vec<String> {
    const MOST_NAMED: usize = 12;
    let (named, rest) = players.split_at(players.len().min(MOST_NAMED));
    let others = (!rest.is_empty()).then(|| say!("cli-stats-others", count = rest.len()));
    named.iter().cloned().chain(others).collect()
}

fn print_summary(stats: &Stats, out: &Output) -> Result<()> {
    let trend = |history: &[Point]| match out.drawing {
        Drawing::Words => String::new(),
        drawing => mancala_terminal::sparkline(history, 30, drawing == Drawing::Ascii),
    };
    let rating = stats.rating.as_ref().map_or_else(
        || say!("cli-stats-no-rating"),
        |it| format!("{}  {}", stats::rating_text(it), trend(&it.history)),
    );
    let accuracy = stats.accuracy.as_ref().map_or_else(
        || say!("cli-stats-no-accuracy"),
        |it| format!("{}  {}", stats::accuracy_text(it), trend(&it.history)),
    );
    let begun: Vec<_> = stats.lessons.iter().filter(|course| course.finished > 0).collect();
    let lessons = if begun.is_empty() {
        say!("cli-stats-no-lessons")
    } else {
        words::all_of(begun.iter().map(|it| {
            say!(
                "cli-stats-lessons-in",
                finished = it.finished,
                total = it.total,
                game = words::heading(it.game)
            )
        }))
    };
    let practise = if stats.mistakes.due.is_empty() { "" } else { "; `mancala puzzle --mistakes`" };
    let rows = [
        (say!("cli-stats-games"), stats::results_text(stats.games)),
        (say!("cli-stats-rating"), rating),
        (say!("cli-stats-accuracy"), accuracy),
        (say!("cli-stats-puzzles"), stats::puzzles_text(stats.puzzles)),
        (say!("cli-stats-streak"), stats::streak_text(stats.puzzles)),
        (say!("cli-stats-mistakes"), stats::mistakes_text(&stats.mistakes) + practise),
        (say!("cli-stats-lessons"), lessons),
    ];
    let width = widest(rows.iter().map(|row| &row.0)) + 2;
    rows.iter().try_for_each(|(label, value)| out.say_after(&left(label, width), value.trim_end()))
}

fn print_ladder(stats: &Stats, ladder: &Ladder, out: &Output) -> Result<()> {
    out.title(&ladder.title)?;
    let rows = mancala_ai::Level::ALL.map(|level| {
        let results = stats.results_against(level, ladder.game);
        [
            level.number().to_string(),
            characters::level_name(level),
            characters::title(level),
            ladder.standing(level),
            if results.played() > 0 { stats::results_text(results) } else { String::new() },
        ]
    });
    let lines = table::lines(&[Left(1), Left(9), Left(18), Left(7), Left(0)], " ", &rows);
    lines.iter().try_for_each(|line| out.line(format_args!("  {line}")))
}

/// Adds to the data folder's progress. What is being played or solved goes on if that fails.
pub fn keep(note: impl FnOnce(&DataFolder) -> Result<(), mancala_terminal::LogbookError>) {
    if let Ok(folder) = DataFolder::locate()
        && let Err(error) = note(&folder)
    {
        warn(say!("cli-progress-not-kept", cause = words::cause(&error)));
    }
}
