//! Checks and measures the workspace. Run it as `cargo xtask`.

mod assets;
mod bench;
mod check;
mod pty;
mod screenshot;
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
    /// Tests and doctests
    Test,
    /// Prove the known values that are too slow for `ci`
    Values,
    /// Measure the solver, beside a peer if one is given
    Bench(bench::Args),
    /// Train the evaluation networks again
    Train(assets::TrainArgs),
    /// Write the opening book again
    Book(assets::BookArgs),
    /// Take the README's picture of the terminal game again
    Screenshot,
}

fn main() -> Result<()> {
    let command = Command::parse();
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match command {
        Command::Ci { full } => {
            check::lint(&sh)?;
            check::test(&sh)?;
            suites::run(&sh, full)
        }
        Command::Lint => check::lint(&sh),
        Command::Test => check::test(&sh),
        Command::Values => {
            Ok(cmd!(sh, "cargo test --locked --release -p mancala-ai --test ai -- --ignored")
                .run()?)
        }
        Command::Bench(args) => bench::run(&sh, &args),
        Command::Train(args) => assets::train(&sh, &args),
        Command::Book(args) => assets::book(&sh, &args),
        Command::Screenshot => screenshot::run(&sh),
    }
}

fn release_binary(sh: &Shell, name: &str) -> PathBuf {
    sh.current_dir()
        .join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
        .join("release")
        .join(name)
}
