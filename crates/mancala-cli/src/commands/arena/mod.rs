//! `mancala arena`: deals pairs of games to the boards that play side by side.

mod archive;
mod contestant;
mod entrant;
mod json_bot;
mod report;
mod standings;

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use archive::Archive;
use contestant::{Conduct, Contestant, Forfeit, Terms, play_game};
use entrant::{Entrant, Setting};
use mancala_ai::arena::openings;
use mancala_ai::{Level, Limits, SEARCH_STACK_BYTES};
use mancala_core::{BySide, Game, Rules};
use mancala_terminal::locale::percentage;
use mancala_words::{Language, say};
use standings::{Standing, Standings};

use super::convert::existing;
use crate::args::{SearchArgs, report_table_faults, seconds, within};
use crate::failure::bad_input;
use crate::input;
use crate::output::Output;
use crate::output::progress::Spinner;

const USUAL_OUTSIDE_TIME: Duration = Duration::from_millis(100);

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_name = "PLAYER", num_args = 1.., required = true, help = say!("cli-help-arena-players"))]
    players: Vec<Entrant>,
    #[arg(long, value_name = "R", default_value = "kalah", help = say!("cli-help-arena-rules"))]
    rules: Rules,
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = within::<u32>(1..=10_000_000), help = say!("cli-help-arena-games"))]
    games: u32,
    #[arg(long, help = say!("cli-help-arena-from-start"))]
    from_start: bool,
    #[arg(long, value_name = "N", default_value_t = 1, help = say!("cli-help-arena-seed"))]
    seed: u64,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = say!("cli-help-arena-time"))]
    time: Option<Duration>,
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds, help = say!("cli-help-arena-grace"))]
    grace: Duration,
    #[arg(long, value_name = "NAME=VALUE", help = say!("cli-help-arena-first-option"))]
    first_option: Vec<Setting>,
    #[arg(long, value_name = "NAME=VALUE", help = say!("cli-help-arena-second-option"))]
    second_option: Vec<Setting>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within::<u16>(1..=256), help = say!("cli-help-arena-jobs"))]
    jobs: u16,
    #[arg(long, value_name = "FOLDER", help = say!("cli-help-arena-save"))]
    save: Option<PathBuf>,
    #[arg(long, requires = "save", help = say!("cli-help-arena-force"))]
    force: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    fn terms(&self, boards: u16) -> Result<Terms> {
        let is_outside = |entrant: &Entrant| matches!(entrant, Entrant::Outside { .. });
        let has_guest = self.players.iter().any(is_outside);
        let time = self.time.unwrap_or(USUAL_OUTSIDE_TIME);
        let limits = Limits::new().threads(self.search.threads_for_each(boards).into());
        Ok(Terms {
            rules: self.rules,
            engine: self.search.engine(self.rules)?,
            limits: if has_guest || self.time.is_some() { limits.time(time) } else { limits },
            time,
            grace: self.grace,
        })
    }

    fn seat<'a>(&'a self, terms: &'a Terms) -> Result<Vec<Contestant<'a>>> {
        let settings = [&self.first_option[..], &self.second_option].into_iter();
        let players = self.players.iter().zip(settings.chain(std::iter::repeat(&[][..])));
        players.map(|(entrant, settings)| Contestant::new(entrant, settings, terms)).collect()
    }

    /// The pairs of games of the whole round robin.
    fn pairs(&self) -> Result<u32> {
        const MOST_PAIRS: u64 = 1 << 30;
        let players = self.players.len() as u64;
        match u64::from(self.games.div_ceil(2)) * (players * players.saturating_sub(1) / 2) {
            0 => Err(bad_input(say!("cli-arena-too-few"))),
            pairs @ ..=MOST_PAIRS => Ok(pairs as u32),
            pairs => Err(bad_input(say!("cli-arena-too-many", games = 2 * pairs))),
        }
    }
}

/// Two games from one opening. The first of its players is South in the first.
struct Pair {
    index: u32,
    players: [usize; 2],
    games: [Game; 2],
    forfeits: [Option<Forfeit>; 2],
    conduct: [Conduct; 2],
}

impl Pair {
    /// Its games' numbers in the match, from 1.
    const fn numbers(index: u32) -> [u32; 2] {
        [2 * index + 1, 2 * index + 2]
    }

    fn play(
        (index, (players, opening)): (u32, ([usize; 2], Game)),
        seed: u64,
        board: &mut [Contestant<'_>],
    ) -> Pair {
        let [first, second] = board.get_disjoint_mut(players).expect("nobody meets themselves");
        // A pair's seeds are its own, so that it does not matter which board it is dealt to.
        let seed = seed.wrapping_add(u64::from(index) << 16);
        first.reseed(seed);
        second.reseed(seed.wrapping_add(1));
        let [one, other] = Pair::numbers(index);
        let out =
            play_game(one, opening.clone(), BySide { south: &mut *first, north: &mut *second });
        let back = play_game(other, opening, BySide { south: &mut *second, north: &mut *first });
        let conduct = [first, second].map(|player| std::mem::take(&mut player.conduct));
        Pair { index, players, games: [out.0, back.0], forfeits: [out.1, back.1], conduct }
    }
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let (pairs, seed) = (args.pairs()?, args.seed.wrapping_mul(1 << 32));
    let jobs = u32::from(args.jobs).min(pairs) as u16;
    let terms = args.terms(jobs)?;
    let boards = (0..jobs).map(|_| args.seat(&terms)).collect::<Result<Vec<_>>>()?;
    let open = |folder| Archive::open(folder, 2 * pairs, existing(args.force));
    let archive = args.save.as_deref().map(open).transpose()?;
    let standing = |(player, entrant): (&Contestant<'_>, &Entrant)| {
        let recorded = Language::ENGLISH.speak(|| player.name());
        Standing::new(player.name(), recorded, *entrant == Entrant::Level(Level::Perfect))
    };
    let mut standings = Standings::new(boards[0].iter().zip(&args.players).map(standing).collect());
    let start = |varied| if args.from_start { Game::new(args.rules) } else { varied };
    // All meet on one opening before the next, so that a match that is cut short is still fair.
    let meetings: Vec<[usize; 2]> = standings.tallies.keys().copied().collect();
    let round = |opening: Game| meetings.iter().map(move |&players| (players, opening.clone()));
    let undealt = Mutex::new((0..pairs).zip(openings(args.rules, seed).map(start).flat_map(round)));
    let (stop, spinner) = (input::stop_on_interrupt(), Spinner::new(say!("cli-playing")));
    thread::scope(|scope| -> Result<()> {
        let (finished, results) = mpsc::channel();
        for mut players in boards {
            let (finished, undealt, stop) = (finished.clone(), &undealt, &stop);
            thread::Builder::new().stack_size(SEARCH_STACK_BYTES).spawn_scoped(
                scope,
                move || {
                    let deal =
                        || if stop.is_stopped() { None } else { undealt.lock().ok()?.next() };
                    std::iter::from_fn(deal)
                        .map(|dealt| Pair::play(dealt, seed, &mut players))
                        .all(|pair| finished.send(pair).is_ok())
                },
            )?;
        }
        drop(finished);
        // Ctrl-C reaches the outside programs too, which is no fault of theirs.
        let counts = |pair: &Pair| !stop.is_stopped() || pair.forfeits.iter().all(Option::is_none);
        for pair in results.into_iter().filter(counts) {
            for (number, record) in standings.count(pair) {
                archive.as_ref().map_or(Ok(()), |archive| archive.save(number, record))?;
            }
            let mut news = say!("cli-arena-progress", done = standings.games(), games = 2 * pairs);
            if args.players.len() == 2 {
                news = format!(
                    "{news}, {}",
                    percentage(100.0 * standings.tallies[&[0, 1]].score(), 1)
                );
            }
            spinner.say(news);
        }
        Ok(())
    })?;
    drop(spinner);
    report_table_faults(&terms.engine);
    standings.print(args.rules, out)
}
