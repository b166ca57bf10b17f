//! The architecture's rules that a compiler cannot check.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

const LONGEST_FILE: usize = 500;
const FRONT_ENDS: [&str; 4] = ["mancala-cli", "mancala-py", "mancala-server", "mancala-tui"];

/// The names of all the crates that building this one takes.
fn needs(sh: &Shell, package: &str) -> Result<Vec<String>> {
    let tree = cmd!(sh, "cargo tree --locked -p {package} --edges normal,build --prefix none");
    let tree = tree.quiet().read()?;
    Ok(tree.lines().skip(1).filter_map(|line| line.split(' ').next()).map(str::to_owned).collect())
}

pub fn check(sh: &Shell) -> Result<()> {
    let core_needs = needs(sh, "mancala-core")?;
    ensure!(core_needs.is_empty(), "mancala-core must need no other crate: {core_needs:?}");
    let front_ends = FRONT_ENDS.map(|package| (package, FRONT_ENDS));
    for (package, barred) in
        [("mancala-service", ["axum", "pyo3", "sqlx", "tokio"])].into_iter().chain(front_ends)
    {
        for name in needs(sh, package)? {
            ensure!(!barred.contains(&name.as_str()), "{package} must not need {name}");
        }
    }
    for path in ["crates", "xtask", "tests"]
        .into_iter()
        .flat_map(|folder| files(sh, Path::new(folder), "rs"))
    {
        let text = sh.read_file(&path)?;
        ensure!(
            text.lines().count() <= LONGEST_FILE,
            "{} is over {LONGEST_FILE} lines; split it",
            path.display()
        );
        let allows_unsafe =
            text.lines().any(|line| line.starts_with('#') && line.contains("allow(unsafe_code"));
        ensure!(
            !allows_unsafe || path.ends_with("mancala-ai/src/platform/mod.rs"),
            "{} must not allow unsafe",
            path.display()
        );
    }
    Ok(())
}

pub fn files(sh: &Shell, path: &Path, ending: &str) -> Vec<PathBuf> {
    match sh.read_dir(path) {
        Ok(entries) => entries
            .iter()
            .filter(|entry| !entry.ends_with("node_modules"))
            .flat_map(|entry| files(sh, entry, ending))
            .collect(),
        Err(_) if path.extension().is_some_and(|it| it == ending) => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}
