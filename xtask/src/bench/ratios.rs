//! The same work by the peer, the earlier binary and ours, as whole processes that take turns.

use anyhow::{Result, ensure};
use xshell::Shell;

use super::ours::Ours;
use super::peer::Peer;
use super::{Args, Case, cases, quantile};

const BUILD_TABLE: &str = "tablebase build --stones 20";

struct Work {
    name: &'static str,
    cases: Vec<Case>,
    ours: &'static str,
    /// The peer's fastest options, of those tried; none if it would take too long.
    peer: Option<&'static str>,
    has_table: bool,
}

fn works(sh: &Shell) -> Result<Vec<Work>> {
    let start = |stones: &str, value| {
        let row = [stones; 6].join(",");
        vec![Case { position: format!("{row}/{row} 0-0 S"), value }]
    };
    let work = |name, cases, ours, peer| Work { name, cases, ours, peer, has_table: false };
    let with_table = |name, cases, peer| Work {
        has_table: true,
        ..work(name, cases, "solve --position - --no-book --table 20", Some(peer))
    };
    Ok(vec![
        work(
            "solve `kalah` from nothing",
            start("4", 8),
            "solve --position - --no-book",
            Some("--egdb 16 --cache 24"),
        ),
        work(
            "20 avalanche positions from nothing",
            cases(sh, &["avalanche"])?,
            "solve --position - --rules avalanche",
            Some("--egdb 14 --cache 24 --mode avalanche"),
        ),
        work(
            "build and write the 20-stone table",
            Vec::new(),
            BUILD_TABLE,
            Some("--egdb 20 --cache 22"),
        ),
        with_table("solve `kalah`, that table ready", start("4", 8), "--egdb 20 --cache 22"),
        with_table(
            "140 middle games and openings, that table ready",
            cases(sh, &["kalah-middle", "kalah-opening"])?,
            "--egdb 20 --cache 24",
        ),
        work(
            "solve `kalah,stones=5`",
            start("5", 10),
            "solve --position - --no-book --rules kalah,stones=5",
            None,
        ),
    ])
}

pub fn run(sh: &Shell, ours: &Ours, args: &Args) -> Result<()> {
    let peer = args.peer.as_deref().map(Peer::new).transpose()?;
    let earlier = args.earlier.as_deref().map(Ours::at).transpose()?;
    let mut works = works(sh)?;
    works.retain(|work| work.name.contains(&args.only));
    ensure!(!works.is_empty(), "no work has \"{}\" in its name", args.only);
    println!("Vector instructions: {}\n", ours.run("bench", "")?.objects()?[0]["vectors"]);
    println!("| work | ours | peer | ratio | earlier | ratio |\n|---|---|---|---|---|---|");
    for work in &works {
        let (mut own, mut theirs, mut before) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..args.rounds {
            if let Some((peer, options)) = peer.as_ref().zip(work.peer) {
                if work.has_table {
                    peer.solve(options, &[])?;
                } else {
                    peer.forget_tables();
                }
                theirs.push(peer.solve(options, &work.cases)?);
            }
            before.extend(earlier.as_ref().map(|earlier| seconds(earlier, work)).transpose()?);
            own.push(seconds(ours, work)?);
        }
        let [theirs, before] = [theirs, before].map(|other| comparison(&own, other));
        println!("| {} | {:.2} s | {theirs} | {before} |", work.name, quantile(own, 0.5));
    }
    Ok(())
}

/// The other's median time, then the median and the range of the rounds' ratios.
fn comparison(own: &[f64], other: Vec<f64>) -> String {
    if other.is_empty() {
        return "|".to_owned();
    }
    let ratios: Vec<f64> = other.iter().zip(own).map(|(other, own)| other / own).collect();
    let [lowest, median, highest] = [0.0, 0.5, 1.0].map(|share| quantile(ratios.clone(), share));
    format!("{:.2} s | {median:.2} ({lowest:.2}-{highest:.2})", quantile(other, 0.5))
}

fn seconds(ours: &Ours, work: &Work) -> Result<f64> {
    if work.has_table {
        ours.run(BUILD_TABLE, "")?;
    } else {
        ours.forget_tables();
    }
    let input: Vec<&str> =
        work.cases.iter().flat_map(|case| [case.position.as_str(), "\n"]).collect();
    let run = ours.run(work.ours, &input.concat())?;
    let objects = run.objects()?;
    let values = objects.iter().filter_map(|object| object["value"].as_i64());
    ensure!(values.eq(work.cases.iter().map(|case| case.value)), "wrong values for: {}", work.name);
    Ok(run.seconds)
}
