use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::Result;
use mancala_ai::arena::{Tally, opening};
use mancala_ai::{Engine, Level, Limits, ParseLevelError, Player, RandomPlayer};
use mancala_core::{Game, Move, Rules};
use serde_json::json;

use crate::args::{SearchArgs, report_table_faults, seconds};
use crate::input;
use crate::output::Output;
use crate::output::progress::Spinner;

#[derive(Clone, Copy, Debug)]
enum Entrant {
    Level(Level),
    Random,
}

impl FromStr for Entrant {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Entrant, ParseLevelError> {
        if text.eq_ignore_ascii_case("random") {
            return Ok(Entrant::Random);
        }
        text.strip_prefix("computer:").unwrap_or(text).parse().map(Entrant::Level)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Level(level) => write!(f, "level {} ({level})", level.number()),
            Entrant::Random => f.write_str("random moves"),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The player whose score is reported: a level by number or name, or "random"
    first: Entrant,
    /// Its opponent
    second: Entrant,
    /// The rules to play by
    #[arg(long, value_name = "R", default_value = "kalah")]
    rules: Rules,
    /// Games to play, in pairs with the sides changed; an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Begin every game at the even start, rather than after two or three random turns
    #[arg(long)]
    from_start: bool,
    /// Decides the openings and the players' choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most time for a move
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    search: SearchArgs,
}

/// A player, and how long its moves took.
struct Contestant<'a> {
    entrant: Entrant,
    engine: &'a Engine,
    limits: &'a Limits,
    seed: u64,
    seconds: Vec<f64>,
    unproven: u32,
}

impl Player for Contestant<'_> {
    fn choose(&mut self, game: &Game) -> Option<Move> {
        self.seed = self.seed.wrapping_add(2);
        let began = Instant::now();
        let mv = match self.entrant {
            Entrant::Random => RandomPlayer::new(self.seed).choose(game),
            Entrant::Level(level) => {
                self.engine.choose(game, level, self.seed, self.limits).map(|choice| {
                    self.unproven += u32::from(!choice.is_proven);
                    choice.mv
                })
            }
        };
        self.seconds.push(began.elapsed().as_secs_f64());
        mv
    }
}

impl Contestant<'_> {
    /// The time within which this share of its moves came.
    fn seconds_for(&self, share: f64) -> f64 {
        let mut seconds = self.seconds.clone();
        seconds.sort_by(f64::total_cmp);
        seconds
            .get(((seconds.len() as f64 * share).ceil() as usize).saturating_sub(1))
            .copied()
            .unwrap_or(0.0)
    }

    fn unproven(&self) -> Option<u32> {
        matches!(self.entrant, Entrant::Level(Level::Perfect)).then_some(self.unproven)
    }
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let (engine, stop) = (args.search.engine(args.rules)?, input::stop_on_interrupt());
    let limits = args.time.map_or(args.search.limits(), |time| args.search.limits().time(time));
    let base = args.seed.wrapping_mul(1 << 32);
    let [mut first, mut second] =
        [(args.first, base), (args.second, base + 1)].map(|(entrant, seed)| Contestant {
            entrant,
            engine: &engine,
            limits: &limits,
            seed,
            seconds: Vec::new(),
            unproven: 0,
        });
    let (spinner, mut tally) = (Spinner::new("playing"), Tally::default());
    for pair in (0..args.games.div_ceil(2)).take_while(|_| !stop.is_stopped()) {
        let opening = if args.from_start {
            Game::new(args.rules)
        } else {
            opening(args.rules, base + u64::from(pair))
        };
        tally.play_pair(&opening, &mut first, &mut second);
        spinner.say(format!(
            "playing: {} of {} games, {:.1}%",
            tally.games(),
            args.games,
            100.0 * tally.score()
        ));
    }
    drop(spinner);
    report_table_faults(&engine);
    print(&tally, [&first, &second], args.rules, out)
}

fn print(tally: &Tally, players: [&Contestant<'_>; 2], rules: Rules, out: &Output) -> Result<()> {
    let (Tally { wins, draws, losses, .. }, (low, high)) = (tally, tally.interval().into_inner());
    if out.json {
        let [first, second] = players.map(|player| {
            json!({
                "player": player.entrant.to_string(), "moves": player.seconds.len(), "unproven": player.unproven(),
                "seconds_95": player.seconds_for(0.95), "seconds_longest": player.seconds_for(1.0),
            })
        });
        return out.object(&json!({
            "rules": rules, "games": tally.games(), "wins": wins, "draws": draws, "losses": losses,
            "score": tally.score(), "interval": [low, high], "first": first, "second": second,
        }));
    }
    out.say(format_args!(
        "In {} games of {rules}, {} scored {:.1}% against {} (95% interval {:.1}% to {:.1}%): {wins} won, {draws} drawn, {losses} lost.",
        tally.games(),
        players[0].entrant,
        100.0 * tally.score(),
        players[1].entrant,
        100.0 * low,
        100.0 * high
    ))?;
    for player in players {
        let moves = player.seconds.len();
        let unproven =
            player.unproven().map_or(String::new(), |unproven| format!(", {unproven} not proven"));
        let [usual, longest] = [0.95, 1.0].map(|share| 1000.0 * player.seconds_for(share));
        out.say(format_args!(
            "{}: {moves} moves{unproven}, 95% within {usual:.1} ms, the longest {longest:.1} ms.",
            player.entrant
        ))?;
    }
    Ok(())
}
