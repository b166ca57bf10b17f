mod players;
mod report;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use mancala_ai::{Engine, Limits, LocalSeries};
use mancala_core::storage::{DataFolder, SaveFile};
use mancala_core::{BySide, Game, Record, Rules, Side};
use mancala_terminal::collections::game_files;
use mancala_terminal::{Logbook, describe};
use mancala_words::coach::Review;
use mancala_words::stats::Day;
use mancala_words::{Names, characters, say};
use players::{Players, key};
pub use report::{print, print_line};

use super::convert::existing;
use crate::args::{SearchArgs, pick_game, read_games, report_table_faults, seconds};
use crate::failure::{bad_input, blame_input};
use crate::input;
use crate::output::progress::Spinner;
use crate::output::{Output, shown, warn};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(required = true, value_name = "FILE", help = say!("cli-help-review-files"))]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "R", help = say!("cli-help-rules-of-file"))]
    rules: Option<Rules>,
    #[arg(long, value_name = "N", help = say!("cli-help-review-game"))]
    game: Option<usize>,
    #[arg(long, value_name = "FILE", help = say!("cli-help-review-notes"))]
    annotate: Option<PathBuf>,
    #[arg(long, requires = "annotate", help = say!("cli-help-review-force"))]
    force: bool,
    #[arg(long, value_name = "N", value_parser = effort, help = say!("cli-help-review-effort"))]
    effort: Option<f64>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, conflicts_with = "effort", help = say!("cli-help-review-clock"))]
    time: Option<Duration>,
    #[arg(long, help = say!("cli-help-review-summary"))]
    summary: bool,
    #[arg(long, value_name = "NAME", help = say!("cli-help-review-player"))]
    player: Option<String>,
    #[arg(long, help = say!("cli-help-review-csv"))]
    csv: bool,
    #[command(flatten)]
    search: SearchArgs,
}

fn effort(text: &str) -> Result<f64, String> {
    let effort = text.parse().ok().filter(|effort| (0.01..=10_000.0).contains(effort));
    effort.ok_or_else(|| say!("cli-review-bad-effort", least = "0.01", most = "10000"))
}

/// A review with whose game it is of.
#[derive(serde::Serialize)]
struct Filed<'a> {
    file: String,
    players: BySide<&'a str>,
    #[serde(flatten)]
    review: &'a Review,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let is_many = args.files.len() > 1 || args.files[0].is_dir();
    if is_many && (args.annotate.is_some() || args.game.is_some()) {
        return Err(bad_input(say!("cli-review-one-file")));
    }
    if args.csv {
        out.refuse_json("review --csv")?;
    }
    let mut files = read_all(args)?;
    let first = &files.first().ok_or_else(|| bad_input(say!("cli-review-no-games")))?.1;
    let engine = args.search.engine(pick_game(first, args.game)?.game().rules())?;
    let chosen = choose(&files, args)?;
    let annotated = args.annotate.as_deref().map(|path| claim(path, args, first)).transpose()?;
    let stop = input::stop_on_interrupt();
    let limits = args.search.limits().stop(stop.clone()).effort(args.effort.unwrap_or(1.0));
    let limits = args.time.map_or(limits.clone(), |time| limits.time(time));
    // Most files that are reviewed are not the player's own, so a fault in their progress can wait.
    let logbook = DataFolder::locate().ok().and_then(|at| Logbook::open(&at, Day::today()).ok());
    let (mut players, is_brief) = (Players::new(args.player.as_deref()), args.summary || args.csv);
    let spinner = Spinner::new(say!("cli-reviewing"));
    let mut titled = None;
    for (done, &(file, at)) in chosen.iter().enumerate() {
        let (path, records) = &mut files[file];
        let (games, record) = (records.len(), &mut records[at]);
        if chosen.len() > 1 {
            spinner.begin(&say!("cli-review-game", number = done + 1, games = chosen.len()));
        }
        let names = names(record);
        let review = review_under(&spinner, &engine, record.game(), &names, &limits);
        if annotated.is_some() {
            review.annotate(record)?;
        }
        spinner.aside(|| {
            if let Some(logbook) = logbook.as_ref().filter(|_| review.complete) {
                super::stats::keep(|_| logbook.note_review(record.game(), &review));
            }
            if is_brief {
                return Ok(());
            }
            if out.json {
                let players = BySide::from_fn(|side| names.name(side));
                let file = path.display().to_string();
                return out.object(&Filed { file, players, review: &review });
            }
            if is_many && titled.replace(file) != Some(file) {
                out.title(shown(path))?;
            }
            if games > 1 {
                out.title(say!("cli-review-game", number = at + 1, games))?;
            }
            print(&review, record.game(), &names, out)
        })?;
        if review.complete {
            players.add(&review, &names);
        } else if is_brief || chosen.len() > 1 {
            spinner.aside(|| warn(say!("cli-review-stopped", games = done)));
            break;
        }
    }
    drop(spinner);
    if args.csv {
        out.raw(players.csv())?;
    } else if out.json && args.summary {
        out.object(&players.json())?;
    } else if !out.json && (args.summary || is_many || chosen.len() > 1) {
        players.print(out)?;
    }
    Ok(annotated.map_or(Ok(()), |mut file| file.write(&files[0].1))?)
}

/// The games to review, as the places of their files and their places in those.
fn choose(files: &[(PathBuf, Vec<Record>)], args: &Args) -> Result<Vec<(usize, usize)>> {
    let (mut chosen, mut everyone) = (Vec::new(), BTreeMap::new());
    let wanted = args.player.as_deref().map(key);
    for (file, (_, records)) in files.iter().enumerate() {
        for (at, record) in records.iter().enumerate() {
            if args.game.is_some_and(|game| game != at + 1) {
                continue;
            }
            let names = names(record);
            let both = Side::BOTH.map(|side| (key(names.name(side)), names.name(side).to_owned()));
            if wanted.as_ref().is_none_or(|wanted| both.iter().any(|(key, _)| key == wanted)) {
                chosen.push((file, at));
            }
            everyone.extend(both);
        }
    }
    if let Some(name) = args.player.as_deref().filter(|_| chosen.is_empty()) {
        const MOST_LISTED: usize = 30;
        let players = everyone.values().take(MOST_LISTED).cloned().collect::<Vec<_>>().join(", ");
        let others = everyone.len().saturating_sub(MOST_LISTED);
        return Err(bad_input(say!("cli-review-no-such-player", name, players, others)));
    }
    Ok(chosen)
}

/// A file that was named must hold games. One that only lies in a folder is passed over if not.
fn read_all(args: &Args) -> Result<Vec<(PathBuf, Vec<Record>)>> {
    let mut files = Vec::new();
    for path in game_files(&args.files).map_err(blame_input)? {
        match read_games(&path, args.rules) {
            Ok(records) => files.push((path, records)),
            Err(error) if args.files.contains(&path) => return Err(error),
            Err(error) => warn(say!("cli-review-passed-over", cause = describe(&error))),
        }
    }
    Ok(files)
}

/// The file for the comments. If it is the one under review, it keeps its format whatever its name.
fn claim(path: &Path, args: &Args, records: &[Record]) -> Result<SaveFile> {
    let real = [path, &args.files[0]].map(|path| path.canonicalize().ok());
    if args.force && real[0].is_some() && real[0] == real[1] {
        return Ok(SaveFile::open(path)?.0);
    }
    Ok(SaveFile::create_for(path, existing(args.force), records)?)
}

fn names(record: &Record) -> Names {
    let tagged = || {
        Names::seen_by(
            None,
            record.name(Side::South).unwrap_or_default(),
            record.name(Side::North).unwrap_or_default(),
        )
    };
    LocalSeries::resume(vec![record.clone()])
        .map_or_else(|_| tagged(), |local| characters::names(&local))
}

pub fn review(engine: &Engine, game: &Game, names: &Names, limits: &Limits) -> Review {
    review_under(&Spinner::new(say!("cli-reviewing")), engine, game, names, limits)
}

fn review_under(
    spinner: &Spinner,
    engine: &Engine,
    game: &Game,
    names: &Names,
    limits: &Limits,
) -> Review {
    let mut report =
        |done: usize| spinner.say(say!("cli-review-progress", done, moves = game.ply()));
    let review = Review::new(engine, game, names, limits, &mut report);
    spinner.aside(|| report_table_faults(engine));
    review
}
