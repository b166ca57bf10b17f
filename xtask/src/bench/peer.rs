//! Drives CMancala through its `--api` mode. It keeps its tables in the folder that it runs in.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::Case;
use super::ours::Run;

pub struct Peer {
    binary: PathBuf,
    folder: TempDir,
}

impl Peer {
    pub fn new(binary: &Path) -> Result<Peer> {
        let binary =
            binary.canonicalize().with_context(|| format!("cannot find {}", binary.display()))?;
        Ok(Peer { binary, folder: tempfile::tempdir()? })
    }

    pub fn forget_tables(&self) {
        let _ = std::fs::remove_dir_all(self.folder.path().join("EGDB"));
    }

    /// The seconds that it takes to find these values, which are checked.
    pub fn solve(&self, options: &str, cases: &[Case]) -> Result<f64> {
        let questions = cases
            .iter()
            .map(|case| question(case).context("a case is malformed"))
            .collect::<Result<Vec<_>>>()?;
        let input: Vec<&str> = questions.iter().map(|(line, _)| line.as_str()).collect();
        let mut command = Command::new(&self.binary);
        let run = Run::of(
            command.arg("--api").args(options.split(' ')).current_dir(self.folder.path()),
            &input.concat(),
        )?;
        let answers = run.output.lines().filter_map(|line| {
            line.split("OK EVAL ").nth(1)?.split(' ').next()?.parse::<i64>().ok()
        });
        ensure!(answers.eq(questions.iter().map(|&(_, gain)| gain)), "the peer found other values");
        Ok(run.seconds)
    }
}

/// The line that asks for a position, and the answer to expect. The code has a bit for the mover and
/// a byte a place, but too few bits for the second store, so both stores are left empty.
fn question(case: &Case) -> Option<(String, i64)> {
    let numbers: Vec<u8> =
        case.position.split([',', '/', ' ', '-']).filter_map(|word| word.parse().ok()).collect();
    let (south, north) = (numbers.get(..6)?, numbers.get(6..12)?);
    let lead = i64::from(*numbers.get(12)?) - i64::from(*numbers.get(13)?);
    let (mover, waiting, lead) =
        if case.position.ends_with('N') { (north, south, -lead) } else { (south, north, lead) };
    let code = [mover, &[0], waiting]
        .concat()
        .iter()
        .rev()
        .fold(0, |code, &count| code << 8 | u128::from(count));
    Some((format!("SOLVE {:027x}\n", code << 1 | 1), case.value - lead))
}
