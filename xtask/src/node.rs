//! Folders with packages for Node.js.

use std::sync::Mutex;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// A shell in the folder, with its packages installed.
pub fn prepared(sh: &Shell, folder: &str) -> Result<Shell> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let (_installing, sh) = (ONE_AT_A_TIME.lock(), sh.clone());
    sh.change_dir(folder);
    let (wanted, stamp) = (sh.read_file("package-lock.json")?, "node_modules/.installed");
    if sh.read_file(stamp).ok().as_ref() != Some(&wanted) {
        let installed = cmd!(sh, "{NPM} ci --no-audit --no-fund --ignore-scripts").run();
        installed.context("this needs Node.js with npm, and a network the first time")?;
        sh.write_file(stamp, wanted)?;
    }
    Ok(sh)
}
