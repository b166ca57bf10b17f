//! `mancala`: play, learn and solve the game on the command line.

mod args;
mod batch;
mod commands;
mod failure;
mod input;
mod output;
mod process;
mod typed;
mod uci;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    analyze, arena, bench, completions, convert, engine, kgp, learn, openings, perft, play, puzzle,
    review, rules, sample, show, solve, stats, tablebase, tournament,
};
use mancala_terminal::{exit_over, try_parse};
use mancala_words::{Language, say};
use output::{Output, OutputArgs};

#[derive(Debug, Parser)]
#[command(name = "mancala", version, max_term_width = 100)]
#[command(about = say!("cli-about"), after_help = examples())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    output: OutputArgs,
}

fn examples() -> String {
    [
        say!("cli-examples"),
        format!("  mancala                      {}", say!("cli-example-play")),
        format!("  mancala learn                {}", say!("cli-example-learn")),
        "  mancala analyze --position \"4,4,0,5,5,0/5,5,5,5,4,4 2-0 N\"\n".to_owned(),
        say!("cli-where-games-are"),
    ]
    .join("\n")
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(about = say!("cli-about-play"))]
    Play(play::Args),
    #[command(about = say!("cli-about-learn"))]
    Learn(learn::Args),
    #[command(about = say!("cli-about-puzzle"))]
    Puzzle(puzzle::Args),
    #[command(about = say!("cli-about-stats"))]
    Stats(stats::Args),
    #[command(about = say!("cli-about-rules"))]
    Rules(rules::Args),
    #[command(about = say!("cli-about-show"))]
    Show(show::Args),
    #[command(alias = "analyse", about = say!("cli-about-analyze"))]
    Analyze(analyze::Args),
    #[command(about = say!("cli-about-solve"))]
    Solve(solve::Args),
    #[command(about = say!("cli-about-sample"))]
    Sample(sample::Args),
    #[command(about = say!("cli-about-review"))]
    Review(review::Args),
    #[command(about = say!("cli-about-openings"))]
    Openings(openings::Args),
    #[command(about = say!("cli-about-convert"))]
    Convert(convert::Args),
    #[command(subcommand, about = say!("cli-about-tournament"))]
    Tournament(tournament::Command),
    #[command(about = say!("cli-about-perft"))]
    Perft(perft::Args),
    #[command(subcommand, about = say!("cli-about-tablebase"))]
    Tablebase(tablebase::Command),
    #[command(about = say!("cli-about-arena"))]
    Arena(arena::Args),
    #[command(about = say!("cli-about-engine"))]
    Engine(engine::Args),
    #[command(about = say!("cli-about-bench"))]
    Bench(bench::Args),
    #[command(about = say!("cli-about-kgp"))]
    Kgp(kgp::Args),
    #[command(about = say!("cli-about-completions"))]
    Completions(completions::Args),
}

fn main() -> ExitCode {
    if let Some(folder) = std::env::var_os("MANCALA_WRITE_MANUALS") {
        let written = mancala_terminal::write_manuals(&Cli::command(), folder.as_ref());
        return ExitCode::from(u8::from(written.is_err()));
    }
    let is_language_named = mancala_terminal::choose_language();
    let cli = parse();
    let out = Output::new(&cli.output);
    // A script gets the same on every machine.
    if out.json && !is_language_named {
        Language::ENGLISH.choose();
    }
    let result = match cli.command.unwrap_or_else(|| Command::Play(play::Args::default())) {
        Command::Play(args) => play::run(&args, &out),
        Command::Learn(args) => learn::run(&args, &out),
        Command::Puzzle(args) => puzzle::run(&args, &out),
        Command::Stats(args) => stats::run(&args, &out),
        Command::Rules(args) => rules::run(&args, &out),
        Command::Show(args) => show::run(&args, &out),
        Command::Analyze(args) => analyze::run(&args, &out),
        Command::Solve(args) => solve::run(&args, &out),
        Command::Sample(args) => sample::run(&args, &out),
        Command::Review(args) => review::run(&args, &out),
        Command::Openings(args) => openings::run(&args, &out),
        Command::Convert(args) => convert::run(&args, &out),
        Command::Tournament(command) => tournament::run(&command, &out),
        Command::Perft(args) => perft::run(&args, &out),
        Command::Tablebase(command) => tablebase::run(&command, &out),
        Command::Arena(args) => arena::run(&args, &out),
        Command::Engine(args) => engine::run(&args, &out),
        Command::Bench(args) => bench::run(&args, &out),
        Command::Kgp(args) => kgp::run(&args, &out),
        Command::Completions(args) => completions::run(&args, &out),
    };
    let tell = |cause: &str| output::note(&say!("cli-error"), cause);
    result.map_or_else(|error| failure::report(&error, tell), |()| ExitCode::SUCCESS)
}

/// Reads the arguments; options of `play` that come without any command mean `play`.
fn parse() -> Cli {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    try_parse(arguments.clone()).unwrap_or_else(|error| {
        let command = Cli::command();
        let names_a_command =
            arguments.iter().skip(1).any(|word| command.find_subcommand(word).is_some());
        if error.kind() != clap::error::ErrorKind::UnknownArgument || names_a_command {
            exit_over(&error);
        }
        arguments.insert(1, "play".into());
        try_parse(arguments).unwrap_or_else(|error| exit_over(&error))
    })
}
