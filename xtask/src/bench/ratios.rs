//! The same work by the peer and by us, in turn, as whole processes.

use anyhow::{Result, ensure};
use xshell::Shell;

use super::ours::Ours;
use super::peer::Peer;
use super::{Case, cases, quantile};

struct Work {
    name: &'static str,
    cases: Vec<Case>,
    ours: &'static str,
    /// The peer's fastest options, of those tried.
    peer: &'static str,
    is_from_nothing: bool,
}

pub fn run(sh: &Shell, ours: &Ours, peer: Option<&Peer>) -> Result<()> {
    let start = || vec![Case { position: "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S".to_owned(), value: 8 }];
    let work = |name, cases, ours, peer, is_from_nothing| Work {
        name,
        cases,
        ours,
        peer,
        is_from_nothing,
    };
    let with_table = "solve --position - --no-book --table 20";
    println!(
        "| work | peer | ours | ratio | ours, one thread | ratio |\n|---|---|---|---|---|---|"
    );
    for work in [
        work(
            "solve `kalah` from nothing",
            start(),
            "solve --position - --no-book",
            "--egdb 16 --cache 24",
            true,
        ),
        work(
            "20 avalanche positions from nothing",
            cases(sh, &["avalanche"])?,
            "solve --position - --rules avalanche",
            "--egdb 14 --cache 24 --mode avalanche",
            true,
        ),
        work(
            "build and write the 20-stone table",
            Vec::new(),
            "tablebase build --stones 20 --force",
            "--egdb 20 --cache 22",
            true,
        ),
        work("solve `kalah`, that table ready", start(), with_table, "--egdb 20 --cache 22", false),
        work(
            "140 middle games and openings, that table ready",
            cases(sh, &["kalah-middle", "kalah-opening"])?,
            with_table,
            "--egdb 20 --cache 24",
            false,
        ),
    ] {
        let peer = peer.inspect(|peer| {
            if work.is_from_nothing {
                peer.forget_tables();
            }
        });
        let theirs = peer.map(|peer| peer.solve(work.peer, &work.cases)).transpose()?;
        let columns =
            [median_seconds(ours, &work, "", 3)?, median_seconds(ours, &work, "--threads 1", 1)?]
                .map(|seconds| {
                    format!(
                        "{seconds:.2} s | {}",
                        theirs.map_or(String::new(), |theirs| format!("{:.1}", theirs / seconds))
                    )
                });
        println!(
            "| {} | {} | {} |",
            work.name,
            theirs.map_or(String::new(), |theirs| format!("{theirs:.1} s")),
            columns.join(" | ")
        );
    }
    ours.run("tablebase remove", "").map(drop)
}

fn median_seconds(ours: &Ours, work: &Work, more: &str, runs: usize) -> Result<f64> {
    let input: Vec<&str> =
        work.cases.iter().flat_map(|case| [case.position.as_str(), "\n"]).collect();
    let once = |_| {
        let run = ours.run(&format!("{} {more}", work.ours), &input.concat())?;
        let values: Vec<i64> =
            run.objects()?.iter().filter_map(|object| object["value"].as_i64()).collect();
        ensure!(
            values.into_iter().eq(work.cases.iter().map(|case| case.value)),
            "wrong values for: {}",
            work.name
        );
        Ok(run.seconds)
    };
    Ok(quantile((0..runs).map(once).collect::<Result<_>>()?, 0.5))
}
