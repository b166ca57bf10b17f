//! Signals a process that a test started, and asks how it stands.

use std::process::Command;

/// `name` is such as `-TERM`.
pub fn signal(process: u32, name: &str) {
    assert!(Command::new("kill").args([name, &process.to_string()]).status().unwrap().success());
}

/// `state` is a letter of `ps`: `S` for sleeping, `T` for stopped.
#[allow(dead_code, reason = "the command line's tests only send signals")]
pub fn is_in_state(process: u32, state: u8) -> bool {
    let listed = Command::new("ps").args(["-o", "stat=", "-p", &process.to_string()]).output();
    listed.unwrap().stdout.contains(&state)
}
