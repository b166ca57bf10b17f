//! The browser game's checks and pictures, which run on Node.js.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::check;
use crate::node::{NPM, prepared};

const FOLDER: &str = "tests/browser";

/// The program that a variable names, or else the first of these on the path.
fn find(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    let mut found =
        names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    std::env::var_os(variable).map(PathBuf::from).or_else(|| found.find(|path| path.is_file()))
}

pub fn chromium() -> Option<PathBuf> {
    find("MANCALA_CHROMIUM", &["chromium", "google-chrome", "chromium-browser"])
}

pub fn firefox() -> Option<PathBuf> {
    find("MANCALA_FIREFOX", &["firefox-esr", "firefox"])
}

fn with_chromium(sh: &Shell) -> Result<Shell> {
    let node = prepared(sh, FOLDER)?;
    let chromium = chromium().context("Chromium is not on the path; set MANCALA_CHROMIUM")?;
    node.set_var("MANCALA_CHROMIUM", chromium);
    Ok(node)
}

fn with_server(sh: &Shell) -> Result<Shell> {
    check::with_tests(sh, "build").args(["--bins", "--test", "tui"]).run()?;
    let node = with_chromium(sh)?;
    node.set_var("MANCALA_TRANSPORT", "server");
    node.set_var("MANCALA_SERVER", check::tests_folder(sh).join("debug/mancala-server"));
    Ok(node)
}

fn with_site(sh: &Shell) -> Result<Shell> {
    let node = with_chromium(sh)?;
    node.set_var("MANCALA_TRANSPORT", "device");
    node.set_var("MANCALA_SITE", crate::site::build(sh)?);
    Ok(node)
}

pub fn lint(sh: &Shell) -> Result<()> {
    crate::messages::check(sh)?;
    let sh = prepared(sh, FOLDER)?;
    Ok(cmd!(sh, "{NPM} run --silent check").run()?)
}

/// Chromium's headless shell opens no windows, which saves a third of the work. It cannot install an app.
fn without_windows(node: &Shell) -> Shell {
    let node = node.clone();
    if let Some(shell) = find("MANCALA_CHROMIUM", &["chromium-headless-shell"]) {
        node.set_var("MANCALA_CHROMIUM", shell);
    }
    node
}

/// Each file in the folder whose name `is_wanted`, if it holds tests.
fn test(node: &Shell, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    let mut files = node.read_dir(folder)?;
    files.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.strip_suffix(".test.js").is_some_and(&is_wanted)
    });
    // The tests spend much of their time waiting.
    let at_once = (2 * std::thread::available_parallelism()?.get()).to_string();
    Ok(cmd!(
        node,
        "node --test --test-reporter=spec --test-concurrency={at_once} --test-timeout=1800000 {files...}"
    )
    .run()?)
}

pub fn test_with_server(sh: &Shell) -> Result<()> {
    test(&without_windows(&with_server(sh)?), ".", |_| true)
}

/// The same tests as with a server, less the files that are all about one, and then the site's own.
pub fn test_site(sh: &Shell) -> Result<()> {
    let node = with_site(sh)?;
    test(&without_windows(&node), ".", |name| {
        !matches!(name, "copy" | "live" | "network" | "released")
    })?;
    test(&node, "site", |name| name != "firefox")
}

pub fn test_in_firefox(sh: &Shell) -> Result<()> {
    let node = with_site(sh)?;
    let firefox = firefox().context("Firefox is not on the path; set MANCALA_FIREFOX")?;
    node.set_var("MANCALA_FIREFOX", firefox);
    test(&node, "site", |name| name == "firefox")
}

pub fn measure_site(sh: &Shell) -> Result<()> {
    let (node, native) = (with_site(sh)?, crate::release_binary(sh, "mancala"));
    Ok(cmd!(node, "node bench.js {native}").run()?)
}

pub fn run_script(sh: &Shell, script: &str) -> Result<()> {
    let node = with_server(sh)?;
    Ok(cmd!(node, "node {script}").run()?)
}

/// Each scene, or all of them, on a phone both ways up and on a desktop, light and dark.
pub fn photograph(sh: &Shell, folder: &Path, scenes: &[&str]) -> Result<()> {
    let sh = with_server(sh)?;
    sh.create_dir(folder)?;
    Ok(cmd!(sh, "node screenshots.js {folder} {scenes...}").run()?)
}
