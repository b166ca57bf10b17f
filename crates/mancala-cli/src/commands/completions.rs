use std::path::Path;

use anyhow::Result;
use clap::{CommandFactory, ValueEnum};

use crate::output::Output;

#[derive(Debug, clap::Args)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, out: &Output) -> Result<()> {
    out.refuse_json("completions")?;
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "mancala", &mut script);
    out.raw(String::from_utf8_lossy(&script))
}

/// Writes the man pages and every shell's completions, for `cargo xtask dist`.
pub fn write_manuals(folder: &Path) -> std::io::Result<()> {
    for &shell in clap_complete::Shell::value_variants() {
        clap_complete::generate_to(shell, &mut crate::Cli::command(), "mancala", folder)?;
    }
    clap_mangen::generate_to(crate::Cli::command(), folder)
}
