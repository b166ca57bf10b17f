//! The checks that need an outside program.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

struct Suite {
    name: &'static str,
    /// A program that must answer `--version`.
    needs: &'static str,
    run: fn(&Shell) -> Result<()>,
}

const SUITES: [Suite; 1] = [Suite { name: "workflows", needs: "actionlint", run: workflows }];

fn workflows(sh: &Shell) -> Result<()> {
    let files = sh.read_dir(".github/workflows")?;
    Ok(cmd!(sh, "actionlint {files...}").run()?)
}

pub fn run(sh: &Shell, full: bool) -> Result<()> {
    let mut skipped = Vec::new();
    for Suite { name, needs, run } in SUITES {
        if cmd!(sh, "{needs} --version").quiet().ignore_stdout().ignore_stderr().run().is_ok() {
            run(sh)?;
        } else {
            skipped.push(format!("{name} (needs {needs})"));
        }
    }
    match (skipped.is_empty(), full) {
        (true, _) => println!("All checks passed, and no suite was skipped."),
        (false, false) => println!("All checks passed. Skipped: {}.", skipped.join(", ")),
        (false, true) => bail!("--full allows no skipped suite: {}", skipped.join(", ")),
    }
    Ok(())
}
