//! Checks and measures the workspace. Run it as `cargo xtask`.

mod assets;
mod bench;
mod browser;
mod check;
mod dist;
mod fuzz;
mod load;
mod messages;
mod node;
mod package;
mod package_variables;
mod postgres;
mod pty;
mod python;
mod release;
mod screenshot;
mod served;
mod site;
mod solved;
mod suites;
mod tidy;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Everything that must pass: lint, test, and the suites that need outside programs
    Ci {
        /// Fail if a suite has to be skipped
        #[arg(long)]
        full: bool,
    },
    /// Formatting, clippy, rustdoc, each crate's feature sets alone, and tidiness
    Lint,
    /// Check that every message is used, and is in every language with the same arguments
    Messages,
    /// Tests and doctests
    Test,
    /// Feed each parser made-up input, guided by coverage
    Fuzz(fuzz::Args),
    /// Prove the known values that are too slow for `ci`
    Values,
    /// Prove the values in docs/solved.md again
    Solved(solved::Args),
    /// Measure the solver, beside a peer if one is given, or the offline game
    Bench(bench::Args),
    /// Measure the server under many games at once
    Load(load::Args),
    /// Train the evaluation networks again
    Train(assets::TrainArgs),
    /// Write the opening book again
    Book(assets::BookArgs),
    /// Prove that each binary installs, from git and from its package, and plays
    Package,
    /// Make this platform's archive in target/dist
    Dist,
    /// Check the tree and the changelog, then set the version and tag it
    Release(release::Args),
    /// Write the offline game to target/site
    Site(site::Args),
    /// The browser game's checks and tests alone, with a server and as the offline game
    Browser,
    /// Build the Python package's wheel, and run Ruff, mypy and pytest
    Python,
    /// Write the page's types again, from the API's schema
    Types,
    /// Take the README's pictures again
    Screenshot {
        /// Instead, write every page of the browser game to this folder
        #[arg(long, value_name = "FOLDER")]
        all_pages: Option<PathBuf>,
        /// In this language
        #[arg(long, value_name = "CODE", requires = "all_pages")]
        lang: Option<String>,
    },
}

/// Each crate that has a binary, and the binary's name.
const PROGRAMS: [(&str, &str); 3] = [
    ("mancala-cli", "mancala"),
    ("mancala-tui", "mancala-tui"),
    ("mancala-server", "mancala-server"),
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

fn main() -> Result<()> {
    let command = Command::parse();
    if std::env::var_os("CARGO_MANIFEST_DIR").is_some() {
        return run_again_without_package_variables();
    }
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match command {
        Command::Ci { full } => suites::run(&sh, full),
        Command::Lint => check::lint(&sh),
        Command::Messages => messages::check(&sh),
        Command::Test => check::test(&sh),
        Command::Fuzz(args) => fuzz::run(&sh, &args),
        Command::Values => {
            Ok(cmd!(sh, "cargo test --locked --release -p mancala-ai --test ai -- --ignored")
                .run()?)
        }
        Command::Solved(args) => solved::run(&sh, &args),
        Command::Bench(args) => bench::run(&sh, &args),
        Command::Load(args) => load::run(&sh, &args),
        Command::Train(args) => assets::train(&sh, &args),
        Command::Book(args) => assets::book(&sh, &args),
        Command::Package => package::run(&sh),
        Command::Dist => dist::run(&sh),
        Command::Release(args) => release::run(&sh, &args),
        Command::Site(args) => site::run(&sh, &args),
        Command::Browser => {
            browser::lint(&sh)?;
            browser::test_with_server(&sh)?;
            browser::test_site(&sh)
        }
        Command::Python => python::test(&sh),
        Command::Types => browser::run_script(&sh, "schema.js"),
        Command::Screenshot { all_pages: None, .. } => screenshot::run(&sh),
        Command::Screenshot { all_pages: Some(folder), lang } => {
            let flags: Vec<&str> = lang.iter().flat_map(|code| ["--lang", code]).collect();
            browser::photograph(&sh, &std::path::absolute(folder)?, &flags)
        }
    }
}

fn run_again_without_package_variables() -> Result<()> {
    let mut again = std::process::Command::new(std::env::current_exe()?);
    package_variables::withhold(&mut again).args(std::env::args_os().skip(1));
    std::process::exit(again.status()?.code().unwrap_or(1))
}

fn target(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

fn release_binary(sh: &Shell, name: &str) -> PathBuf {
    target(sh).join("release").join(name)
}
