//! Many games at once against the release server, on loopback.

mod client;
mod event;
mod games;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};
use games::{Plan, Tally};
use xshell::{Shell, cmd};

use crate::postgres::Postgres;
use crate::served::Served;

const TARGET: Duration = Duration::from_millis(50);
const NO_LIMITS: &[&str] = &["--rate-limit", "0"];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Live games, each with two sockets
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=5000))]
    games: u32,
    /// The length of each run
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Use a PostgreSQL of its own in place of SQLite
    #[arg(long)]
    postgres: bool,
    /// The players of the live tournament
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(8..=1000))]
    players: u32,
    /// Its rounds, each of a minute or two
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=5))]
    rounds: u32,
    /// The seconds between two moves in each of its games
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=8))]
    move_every: u64,
    /// Hold the tournament, and nothing else
    #[arg(long)]
    only_tournament: bool,
    /// Build nothing, and measure this program
    #[arg(long, value_name = "PATH")]
    server: Option<PathBuf>,
}

pub fn run(sh: &Shell, args: &Args) -> Result<()> {
    if cfg!(debug_assertions) && args.server.is_none() {
        // The load shares the cores with the server, so it has to be optimised too.
        let flags = std::env::args().skip(1);
        return Ok(cmd!(sh, "cargo run --locked --release -p xtask -- {flags...}").run()?);
    }
    let binary = if let Some(binary) = &args.server {
        std::path::absolute(binary)?
    } else {
        cmd!(sh, "cargo build --locked --release -p mancala-server").run()?;
        crate::release_binary(sh, "mancala-server")
    };
    let needed = u64::from(args.games.max(args.players)) * 3 + 500;
    ensure!(rlimit::increase_nofile_limit(needed)? >= needed, "this needs {needed} open files");
    // Not the temporary folder, which may be in memory and make every commit free.
    let home = tempfile::tempdir_in(binary.with_file_name(""))?;
    let postgres = args.postgres.then(Postgres::new).transpose()?;
    let bench = Bench {
        binary,
        home: home.path().to_owned(),
        database: postgres.as_ref().map(Postgres::url),
    };
    bench.hold_tournament(args.players, args.rounds, Duration::from_secs(args.move_every))?;
    if args.only_tournament {
        return Ok(());
    }
    let usual = Plan {
        games: args.games,
        rate: args.games,
        length: Duration::from_secs(args.seconds),
        searchers: 0,
    };

    println!(
        "| run | moves a second | median | 99% | longest | failed | peak memory |\n|---|---|---|---|---|---|---|"
    );
    bench.measure("a move a second in each game", usual)?;
    bench.measure("the same, search pool saturated", Plan { searchers: 16, ..usual })?;
    let stored = args.games * 10;
    bench.fill(stored)?;
    bench.measure(&format!("the same, {stored} more finished games stored"), usual)?;
    let mut plan = usual;
    loop {
        plan.rate += usual.rate.div_ceil(2);
        let tally = bench.measure("faster", plan)?;
        let has_held = tally.failed == 0
            && tally.quantile(0.99) <= TARGET
            && tally.rate(plan.length) >= plan.rate / 100 * 95;
        if !has_held || plan.rate >= usual.rate * 15 {
            return Ok(());
        }
    }
}

struct Bench {
    binary: PathBuf,
    home: PathBuf,
    database: Option<String>,
}

impl Bench {
    fn start(&self, flags: &[&str]) -> Result<Served> {
        let mut server = Command::new(&self.binary);
        server.args(["--listen", "127.0.0.1:0"]).args(flags).stderr(Stdio::null());
        server.env("MANCALA_HOME", &self.home).env_remove("MANCALA_DATABASE");
        Served::start(server.envs(self.database.iter().map(|url| ("MANCALA_DATABASE", url))))
    }

    /// With the usual limits, since all players come from one address.
    fn hold_tournament(&self, players: u32, rounds: u32, period: Duration) -> Result<()> {
        let server = self.start(&[])?;
        let event::Report { joining, opening, result, moves } =
            runtime()?.block_on(event::hold(&server.address, players, rounds, period))?;
        let [median, most] = [0.5, 0.99].map(|share| moves.quantile(share));
        println!(
            "| players | all joined | a round's games open | moves | median | 99% | slowest result | peak memory |\n\
             |---|---|---|---|---|---|---|---|\n\
             | {players} | {joining:.1?} | {opening:.1?} | {} | {median:.1?} | {most:.1?} | {result:.1?} | {} |\n",
            moves.count(),
            peak_memory(&server)
        );
        Ok(())
    }

    fn fill(&self, games: u32) -> Result<()> {
        let server = self.start(NO_LIMITS)?;
        runtime()?.block_on(games::store_finished(&server.address, games))
    }

    fn measure(&self, name: &str, plan: Plan) -> Result<Tally> {
        let server = self.start(NO_LIMITS)?;
        let tally = runtime()?.block_on(games::play(&server.address, plan))?;
        let [median, most, longest] =
            [0.5, 0.99, 1.0].map(|share| tally.quantile(share).as_secs_f64() * 1000.0);
        let memory = peak_memory(&server);
        let (rate, failed) = (tally.rate(plan.length), tally.failed);
        println!(
            "| {name} | {rate} | {median:.1} ms | {most:.1} ms | {longest:.0} ms | {failed} | {memory} |"
        );
        Ok(tally)
    }
}

fn runtime() -> Result<tokio::runtime::Runtime> {
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?)
}

fn peak_memory(server: &Served) -> String {
    peak_mib(server).map_or("unknown".to_owned(), |mib| format!("{mib} MiB"))
}

fn peak_mib(server: &Served) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).ok()?;
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kib.parse::<u64>().ok()? >> 10)
}
