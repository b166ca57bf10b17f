//! Cargo describes a package to the program that it runs, and some build scripts watch those
//! variables. Passed on, they would make the outer build and an inner one undo each other's work.
//! xtask and the tests both start inner builds.

use std::process::Command;

pub fn withhold(command: &mut Command) -> &mut Command {
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}
