//! The checks that need an outside program.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{browser, check, postgres, python, site};

struct Suite {
    name: &'static str,
    needs: &'static str,
    is_possible: fn(&Shell) -> bool,
    run: fn(&Shell) -> Result<()>,
}

const SUITES: &[Suite] = &[
    Suite {
        name: "bots",
        needs: "Python 3",
        is_possible: |sh| has(sh, "python3"),
        run: python_bots,
    },
    Suite {
        name: "python",
        needs: "Python 3.11 with venv",
        is_possible: python::is_possible,
        run: python::test,
    },
    Suite {
        name: "dependencies",
        needs: "cargo-deny",
        is_possible: |sh| has(sh, "cargo-deny"),
        run: dependencies,
    },
    Suite {
        name: "workflows",
        needs: "actionlint",
        is_possible: |sh| has(sh, "actionlint"),
        run: workflows,
    },
    Suite {
        name: "scripts",
        needs: "Node.js",
        is_possible: |sh| has(sh, crate::node::NPM),
        run: browser::lint,
    },
    Suite {
        name: "browser",
        needs: "Node.js and Chromium",
        is_possible: |sh| has(sh, crate::node::NPM) && browser::chromium().is_some(),
        run: browser::test_with_server,
    },
    Suite {
        name: "webassembly",
        needs: site::TARGET,
        is_possible: site::has_target,
        run: site::lint,
    },
    Suite {
        name: "site",
        needs: "Node.js, Chromium and the WebAssembly target",
        is_possible: can_test_the_site,
        run: browser::test_site,
    },
    Suite {
        name: "firefox",
        needs: "those and Firefox",
        is_possible: |sh| can_test_the_site(sh) && browser::firefox().is_some(),
        run: browser::test_in_firefox,
    },
    Suite {
        name: "postgres",
        needs: "PostgreSQL",
        is_possible: |_| postgres::programs().is_some(),
        run: on_postgres,
    },
];

pub fn has(sh: &Shell, program: &str) -> bool {
    cmd!(sh, "{program} --version").quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn can_test_the_site(sh: &Shell) -> bool {
    has(sh, crate::node::NPM) && browser::chromium().is_some() && site::has_target(sh)
}

/// Advisories change with no change here, so they are checked for a release instead.
fn dependencies(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo deny --locked check --hide-inclusion-graph bans licenses sources").run()?)
}

fn workflows(sh: &Shell) -> Result<()> {
    let files = sh.read_dir(".github/workflows")?;
    Ok(cmd!(sh, "actionlint {files...}").run()?)
}

fn python_bots(sh: &Shell) -> Result<()> {
    Ok(check::with_tests(sh, "test")
        .args(["--test", "server", "--", "--ignored", "manual::"])
        .run()?)
}

/// The server's tests again, less the files that are not about storage.
fn on_postgres(sh: &Shell) -> Result<()> {
    let filters = "--test server -- --include-ignored --skip limits:: --skip manual:: --skip searching:: --skip studying::";
    let tests = check::with_tests(sh, "test").args(filters.split(' '));
    Ok(tests.env("MANCALA_TEST_POSTGRES", "1").run()?)
}

pub fn run(sh: &Shell, full: bool) -> Result<()> {
    let mut skipped = Vec::new();
    for Suite { name, needs, is_possible, run } in SUITES {
        if is_possible(sh) {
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
