//! The browser game's checks and pictures, which run on Node.js.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const FOLDER: &str = "tests/browser";

/// `MANCALA_CHROMIUM`, or else the first one on the path.
pub fn chromium() -> Option<PathBuf> {
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    let names = ["chromium", "google-chrome", "chromium-browser"];
    let mut found =
        names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    std::env::var_os("MANCALA_CHROMIUM")
        .map(PathBuf::from)
        .or_else(|| found.find(|path| path.is_file()))
}

/// A shell in the suite's folder, with its packages installed.
fn prepared(sh: &Shell) -> Result<Shell> {
    let sh = sh.clone();
    sh.change_dir(FOLDER);
    let (wanted, stamp) = (sh.read_file("package-lock.json")?, "node_modules/.installed");
    if sh.read_file(stamp).ok().as_ref() != Some(&wanted) {
        cmd!(sh, "{NPM} ci --no-audit --no-fund").run()?;
        sh.write_file(stamp, wanted)?;
    }
    Ok(sh)
}

fn with_server(sh: &Shell) -> Result<Shell> {
    // The same build as the other tests make, so that nothing is compiled twice.
    cmd!(sh, "cargo build --locked --workspace --exclude xtask --bins").run()?;
    let node = prepared(sh)?;
    node.set_var("MANCALA_SERVER", crate::target(sh).join("debug/mancala-server"));
    node.set_var(
        "MANCALA_CHROMIUM",
        chromium().context("Chromium is not on the path; set MANCALA_CHROMIUM")?,
    );
    Ok(node)
}

pub fn lint(sh: &Shell) -> Result<()> {
    let sh = prepared(sh)?;
    Ok(cmd!(sh, "{NPM} run --silent check").run()?)
}

pub fn test(sh: &Shell) -> Result<()> {
    let sh = with_server(sh)?;
    Ok(cmd!(sh, "node --test --test-reporter=spec --test-timeout=900000").run()?)
}

/// Each scene, or all of them, at phone and desktop size, light and dark.
pub fn photograph(sh: &Shell, folder: &Path, scenes: &[&str]) -> Result<()> {
    let sh = with_server(sh)?;
    sh.create_dir(folder)?;
    Ok(cmd!(sh, "node screenshots.js {folder} {scenes...}").run()?)
}
