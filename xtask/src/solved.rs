//! Proves the values and the turns in the tables of `docs/solved.md` again.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Leave out the boards with more stones than this; 60 takes a few minutes
    #[arg(long, value_name = "N")]
    most_stones: Option<u64>,
    /// Flags for `mancala solve`, after `--`, such as `--memory 4096`
    #[arg(last = true)]
    flags: Vec<String>,
}

#[derive(Debug, PartialEq, Eq)]
struct Claim {
    rules: String,
    /// The moves that come first.
    opening: String,
    /// The first player's.
    value: i64,
    turn: String,
}

/// A row has the rules, perhaps "after" some moves, then a value, a turn and a published value. It may
/// have three more such cells for `capture=empty`.
fn claims(page: &str) -> Result<Vec<Claim>> {
    let mut claims = Vec::new();
    for row in page.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let (rules, opening) = cells[1].split_once("` after ").unwrap_or((cells[1], ""));
        for ([value, turn, _], more) in cells[2..].as_chunks().0.iter().zip(["", ",capture=empty"])
        {
            let value = value.parse().with_context(|| format!("no value in {row}"))?;
            claims.push(Claim {
                rules: format!("{rules}{more}"),
                opening: opening.to_owned(),
                value,
                turn: (*turn).to_owned(),
            });
        }
    }
    Ok(claims)
}

pub fn run(sh: &Shell, args: &Args) -> Result<()> {
    cmd!(sh, "cargo build --locked --release -p mancala-cli").run()?;
    let home = tempfile::tempdir()?;
    let mancala = |arguments: &[&str], flags: &[String]| -> Result<Value> {
        let mut command = Command::new(crate::release_binary(sh, "mancala"));
        command.args(arguments).args(flags).arg("--json").env("MANCALA_HOME", home.path());
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{command:?} failed");
        Ok(serde_json::from_slice(&output.stdout)?)
    };
    for Claim { rules, opening, value, turn } in claims(&sh.read_file("docs/solved.md")?)? {
        let name =
            if opening.is_empty() { rules.clone() } else { format!("{rules} after {opening}") };
        let start = mancala(&["show", "--rules", &rules], &[])?;
        let counts = start["position"].as_str().unwrap_or_default().split([',', '/', ' ']);
        let stones: u64 = counts.filter_map(|count| count.parse::<u64>().ok()).sum();
        if args.most_stones.is_some_and(|most| stones > most) {
            println!("{name}: left out");
            continue;
        }
        let solve = |moves: &str| {
            mancala(&["solve", "--no-book", "--rules", &rules, "--moves", moves], &args.flags)
        };
        let solved = solve(&opening)?;
        let found = souths_value(&solved).context("there is no value")?;
        ensure!(found == value, "{name} is worth {found}, not {value}");
        let line = solved["line"].as_array().into_iter().flatten().map(ToString::to_string);
        // Another turn may be as good.
        if !line.eq(turn.split(' ')) {
            let after = solve(format!("{opening} {turn}").trim_start())?;
            ensure!(souths_value(&after) == Some(value), "in {name}, {turn} is not a best turn");
        }
        println!(
            "{name}: {value:+} by {turn}, in {:.1} s",
            solved["seconds"].as_f64().unwrap_or(0.0)
        );
    }
    Ok(())
}

/// A solution's value is its mover's, until the game is over.
fn souths_value(solved: &Value) -> Option<i64> {
    let is_norths = solved["best"].is_number() && solved["position"].as_str()?.ends_with('N');
    solved["value"].as_i64().map(|value| if is_norths { -value } else { value })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_has_both_captures_of_each_board() {
        let claims = super::claims(include_str!("../../docs/solved.md")).unwrap();
        let value = |rules| claims.iter().find(|claim| claim.rules == rules).map(|it| it.value);
        assert_eq!([value("kalah"), value("kalah,capture=empty")], [Some(8), Some(10)]);
        assert!(claims.len() >= 72);
    }

    #[test]
    fn a_row_may_begin_after_some_moves() {
        let claims = super::claims("| `kalah,stones=6` after 1 6 | -2 | 1 | at most -2 |").unwrap();
        let [rules, opening, turn] = ["kalah,stones=6", "1 6", "1"].map(str::to_owned);
        assert_eq!(claims, [super::Claim { rules, opening, value: -2, turn }]);
    }
}
