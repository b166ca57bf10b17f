//! All that `ci` runs, in two lanes: the tests, and the checks that only compile or read.

use std::sync::OnceLock;
use std::time::Instant;

use anyhow::{Error, Result, bail};
use xshell::{Shell, cmd};

use crate::node::NPM;
use crate::{browser, check, postgres, python, site};

struct Suite {
    name: &'static str,
    needs: &'static str,
    is_possible: fn(&Shell) -> bool,
    run: fn(&Shell) -> Result<()>,
}

const CHECKS: &[Suite] = &[
    Suite { name: "lint", needs: "Rust", is_possible: |_| true, run: |sh| check::lint(&apart(sh)) },
    Suite { name: "scripts", needs: "Node.js", is_possible: |sh| has(sh, NPM), run: browser::lint },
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
        name: "webassembly",
        needs: site::TARGET,
        is_possible: site::has_target,
        // The module is then ready when the other lane comes to test it.
        run: |sh| site::compile(sh).and_then(|_| site::lint(&apart(sh))),
    },
];

const TESTS: &[Suite] = &[
    Suite { name: "test", needs: "Rust", is_possible: |_| true, run: check::test },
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
        name: "postgres",
        needs: "PostgreSQL",
        is_possible: |_| postgres::programs().is_some(),
        run: on_postgres,
    },
    Suite {
        name: "browser",
        needs: "Node.js and Chromium",
        is_possible: |sh| has(sh, NPM) && browser::chromium().is_some(),
        run: browser::test_with_server,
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
];

/// Cargo lets only one command at a time use a folder.
fn apart(sh: &Shell) -> Shell {
    let apart = sh.clone();
    apart.set_var("CARGO_TARGET_DIR", crate::target(sh).join("checks"));
    apart
}

pub fn has(sh: &Shell, program: &str) -> bool {
    cmd!(sh, "{program} --version").quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

fn can_test_the_site(sh: &Shell) -> bool {
    has(sh, NPM) && browser::chromium().is_some() && site::has_target(sh)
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

/// Runs suites in order until one fails, in either lane. Returns a line about each that ran, and about
/// each that it skipped.
fn run_lane(sh: &Shell, suites: &[Suite], failure: &OnceLock<Error>) -> [Vec<String>; 2] {
    let (mut passed, mut skipped) = (Vec::new(), Vec::new());
    for Suite { name, needs, is_possible, run } in suites {
        let began = Instant::now();
        if failure.get().is_some() {
            break;
        } else if !is_possible(sh) {
            skipped.push(format!("{name} (needs {needs})"));
        } else if let Err(error) = run(sh) {
            failure.get_or_init(|| error.context(format!("the suite \"{name}\" failed")));
        } else {
            passed.push(format!("{name} {} s", began.elapsed().as_secs()));
        }
    }
    [passed, skipped]
}

pub fn run(sh: &Shell, full: bool) -> Result<()> {
    let (failure, beside) = (OnceLock::new(), sh.clone());
    let (tests, checks) = std::thread::scope(|scope| {
        let failure = &failure;
        let checks = scope.spawn(move || {
            // The checks take the time that the tests spend waiting. Their programs inherit this.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 10);
            run_lane(&beside, CHECKS, failure)
        });
        (run_lane(sh, TESTS, failure), checks.join().expect("no check panics"))
    });
    let [passed, skipped] = [0, 1].map(|at| [&checks[at][..], &tests[at]].concat().join(", "));
    println!("Passed: {passed}.");
    failure.into_inner().map_or(Ok(()), Err)?;
    match (skipped.is_empty(), full) {
        (true, _) => println!("All checks passed, and no suite was skipped."),
        (false, false) => println!("All checks passed. Skipped: {skipped}."),
        (false, true) => bail!("--full allows no skipped suite: {skipped}"),
    }
    Ok(())
}
