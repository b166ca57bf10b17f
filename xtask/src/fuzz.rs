//! Runs the parsers under libFuzzer.

use anyhow::Result;
use xshell::{Shell, cmd};

/// What tells libFuzzer which branches an input takes.
const COVERAGE: &str = "--cfg fuzzing -Cdebug-assertions -Coverflow-checks -Cpasses=sancov-module \
    -Cllvm-args=-sanitizer-coverage-level=3 -Cllvm-args=-sanitizer-coverage-inline-8bit-counters \
    -Cllvm-args=-sanitizer-coverage-pc-table -Cllvm-args=-sanitizer-coverage-trace-compares";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The parsers to try
    #[arg(default_values = ["records", "positions", "rules", "links", "kgp", "uci", "tables", "tournaments", "names"])]
    targets: Vec<String>,
    /// The time for each
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

pub fn run(sh: &Shell, Args { targets, seconds }: &Args) -> Result<()> {
    // Naming the platform keeps the flags from the build scripts.
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    cmd!(sh, "cargo build --locked -p mancala-fuzz --profile fuzz --target {host}")
        .env("RUSTFLAGS", COVERAGE)
        .run()?;
    let built = crate::target(sh).join(host).join("fuzz");
    let (fuzzer, seconds) = (built.join("mancala-fuzz"), seconds.to_string());
    for target in targets {
        let (corpus, found) =
            (sh.create_dir(built.join(target))?, built.join(format!("{target}-")));
        cmd!(
            sh,
            "{fuzzer} {corpus} fuzz/seeds/{target} -max_total_time={seconds} -timeout=20
            -artifact_prefix={found} -verbosity=0 -print_final_stats=1"
        )
        .env("MANCALA_FUZZ", target)
        .run()?;
    }
    Ok(())
}
