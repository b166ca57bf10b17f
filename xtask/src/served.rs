//! A running `mancala-server`. The load benchmark, the package check and the tests all use it.

use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};

pub struct Served {
    pub child: Child,
    /// Such as `127.0.0.1:8080`.
    pub address: String,
    output: BufReader<ChildStdout>,
}

impl Served {
    /// Returns once the server is ready.
    pub fn start(command: &mut Command) -> Result<Served> {
        let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
        let output = BufReader::new(child.stdout.take().context("no output")?);
        let mut served = Served { child, address: String::new(), output };
        served.address = served.next_address("http")?;
        Ok(served)
    }

    /// The address in the next `listening on` line.
    pub fn next_address(&mut self, scheme: &str) -> Result<String> {
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let address = line.trim_end().strip_prefix(&format!("listening on {scheme}://"));
        address
            .map(str::to_owned)
            .with_context(|| format!("the server did not start; it said {line:?}"))
    }

    /// Ends it with no chance to tidy up, as `kill -9` does.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.kill();
    }
}
