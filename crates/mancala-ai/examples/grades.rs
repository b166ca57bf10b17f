//! Measures how well the grades of a review hold at 30 times the effort.
//!
//! `cargo run --release -p mancala-ai --features storage --example grades -- [OPTIONS] GAMES...`
//!
//! Each of GAMES is a file of records, or `RULES:FIRST..END` for seeded games between levels 3 and 4.
//! `--effort N` is that of the review under test, `--times N` multiplies it for the check (0 for none), and
//! `--tables FOLDER` has stored endgame tables.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use mancala_ai::coach::{Grade, Review, ReviewedMove};
use mancala_ai::{Computer, Engine, EngineOptions, Limits, arena};
use mancala_core::{Game, storage};

fn games(source: &str) -> Result<Vec<Game>, Box<dyn Error>> {
    let seeded =
        source.split_once(':').and_then(|(rules, seeds)| Some((rules, seeds.split_once("..")?)));
    let Some((rules, (first, end))) = seeded else {
        let records = storage::import(source.as_ref(), None)?.records;
        return Ok(records.iter().map(|record| record.game().clone()).collect());
    };
    let (start, levels) = (Game::new(rules.parse()?), ["3".parse()?, "4".parse()?]);
    let play = |seed: u64| {
        let engine = Arc::new(Engine::default());
        let [mut south, mut north] = [seed, !seed].map(|seed| {
            Computer::sharing(engine.clone(), levels[(seed % 2) as usize], seed, Limits::new())
        });
        arena::play_game(start.clone(), &mut south, &mut north)
    };
    Ok((first.parse()?..end.parse()?).map(play).collect())
}

#[derive(Default)]
struct Tally {
    games: usize,
    seconds: f64,
    /// Each move as it was reviewed, with its grade in the check if there was one.
    moves: Vec<(ReviewedMove, Option<Grade>)>,
}

impl Tally {
    /// How many of the moves that are `among` some pass a test.
    fn share(
        &self,
        among: fn(&ReviewedMove, Option<Grade>) -> bool,
        test: fn(&ReviewedMove, Option<Grade>) -> bool,
    ) -> String {
        let all = || self.moves.iter().filter(|(mv, checked)| among(mv, *checked));
        let (count, total) =
            (all().filter(|(mv, checked)| test(mv, *checked)).count(), all().count());
        format!("{count} of {total} ({:.1}%)", 100.0 * count as f64 / total.max(1) as f64)
    }

    fn row(&self) -> String {
        let is_flagged = |mv: &ReviewedMove, _| mv.grade >= Grade::Mistake;
        let is_found = |_: &ReviewedMove, checked| checked >= Some(Grade::Mistake);
        [
            self.games.to_string(),
            self.share(
                |mv, checked| checked.is_some() && mv.grade >= Grade::Mistake,
                |_, checked| checked >= Some(Grade::Inaccuracy),
            ),
            self.share(is_found, is_flagged),
            self.share(is_found, |mv, _| mv.grade >= Grade::Inaccuracy),
            self.share(|_, _| true, |mv, _| mv.decided),
            self.share(|_, _| true, |mv, _| mv.grade == Grade::Unclear),
            format!("{:.1}", 70.0 * self.seconds / self.moves.len() as f64),
        ]
        .join(" | ")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut effort, mut times, mut options) = (1.0, 30.0, EngineOptions::new());
    let (mut args, mut all) = (std::env::args().skip(1), Vec::new());
    while let Some(arg) = args.next() {
        let mut value = || args.next().ok_or(format!("{arg} needs a value"));
        match arg.as_str() {
            "--effort" => effort = value()?.parse()?,
            "--times" => times = value()?.parse()?,
            "--tables" => options = options.table_folder(value()?),
            source => all.extend(games(source)?),
        }
    }
    let (engine, mut tallies) = (Engine::new(options), BTreeMap::<String, Tally>::new());
    for (number, game) in (1..).zip(&all) {
        let review =
            |effort| Review::new(&engine, game, None, &Limits::new().effort(effort), &mut |_| {});
        let began = Instant::now();
        let (usual, seconds) = (review(effort), began.elapsed().as_secs_f64());
        let checked = (times > 0.0).then(|| review(effort * times));
        for name in [game.rules().to_string(), "(all)".to_owned()] {
            let tally = tallies.entry(name).or_default();
            (tally.games, tally.seconds) = (tally.games + 1, tally.seconds + seconds);
            let grades = (0..).map(|ply| checked.as_ref().map(|it| it.moves[ply].grade));
            tally.moves.extend(usual.moves.iter().cloned().zip(grades));
        }
        eprintln!("{number} of {}: {}", all.len(), tallies["(all)"].row());
    }
    println!(
        "| rules | games | still errors | flagged | or called inaccurate | result proven | unclear | seconds for 70 moves |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (rules, tally) in &tallies {
        println!("| {rules} | {} |", tally.row());
    }
    Ok(())
}
