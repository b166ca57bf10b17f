//! Tables on disk.

use std::fs;
use std::path::Path;

use mancala_ai::tablebase::{self, TableInfo};
use mancala_ai::{Engine, EngineOptions, Limits, Scope, Stop};
use mancala_core::Rules;

use crate::game;

fn stored(folder: &Path, rules: Rules) -> Vec<u8> {
    fs::read(TableInfo::new(rules, 10).unwrap().build(folder, &Limits::new(), &mut |_| {}).unwrap())
        .unwrap()
}

/// The values of a position that is inside the table, and the faults that the engine found.
fn consult(folder: &Path) -> (Vec<i32>, Vec<String>) {
    let engine = Engine::new(EngineOptions::new().table_folder(folder).table_stones(10));
    let analysis = engine.analyze(
        &game("kalah", "2,0,1,2,0,0/3,0,1,0,0,0 3-2 S"),
        Scope::EveryMove,
        &Limits::new(),
    );
    let values = analysis.moves.iter().map(|mv| mv.value.exact().unwrap()).collect();
    (values, engine.take_table_faults().iter().map(ToString::to_string).collect())
}

#[test]
fn a_damaged_cut_off_or_foreign_table_is_named_and_never_believed() {
    let folder = tempfile::tempdir().unwrap();
    let (foreign, sound) =
        (stored(folder.path(), Rules::MANGALA), stored(folder.path(), Rules::KALAH));
    let path = tablebase::path(folder.path(), "kalah,stones=6,pie=on".parse().unwrap());
    assert_eq!(tablebase::verify(&path).unwrap(), TableInfo::new(Rules::KALAH, 10).unwrap());
    assert_eq!(consult(folder.path()), (vec![-4, 2, 6], vec![]));

    let changed = |at: usize| {
        let mut bytes = sound.clone();
        bytes[at] ^= 3;
        bytes
    };
    for (bytes, cause) in [
        (changed(100_000), "its values for 8 stones are damaged"),
        (changed(20), "its header is damaged"),
        (changed(16), "format version 2"),
        (sound[..sound.len() - 1].to_vec(), "cut off"),
        (sound[..100].to_vec(), "its header is damaged"),
        (Vec::new(), "not an endgame table"),
        (foreign, "built for mangala"),
    ] {
        fs::write(&path, bytes).unwrap();
        let (values, faults) = consult(folder.path());
        assert_eq!(values, [-4, 2, 6]);
        assert!(
            faults.len() == 1 && faults[0].contains(cause) && faults[0].contains("kalah.table"),
            "{faults:?}"
        );
        assert!(tablebase::verify(&path).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn a_layer_that_threads_read_in_parts_is_checked_whole() {
    let folder = tempfile::tempdir().unwrap();
    let table = TableInfo::new(Rules::KALAH, 15).unwrap();
    let path = table.build(folder.path(), &Limits::new(), &mut |_| {}).unwrap();
    let game = game("kalah", "2,1,1,2,0,3/3,0,1,2,1,1 3-2 S");
    let ask = |options: EngineOptions| {
        let engine = Engine::new(options);
        let moves = engine.analyze(&game, Scope::EveryMove, &Limits::new().threads(3)).moves;
        let values: Vec<i32> = moves.iter().map(|mv| mv.value.exact().unwrap()).collect();
        (values, engine.take_table_faults().len())
    };
    let (truth, sound) = (ask(EngineOptions::new().table_stones(0)).0, fs::read(&path).unwrap());
    let from_disk = EngineOptions::new().table_folder(folder.path()).table_stones(15);
    assert_eq!(ask(from_disk.clone()), (truth.clone(), 0));
    for from_end in [1, 3 << 20, 7 << 20] {
        let mut bytes = sound.clone();
        bytes[sound.len() - from_end] ^= 1;
        fs::write(&path, bytes).unwrap();
        assert_eq!(ask(from_disk.clone()), (truth.clone(), 1));
    }
}

#[test]
fn a_build_leaves_a_newer_table_alone_and_replaces_a_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let sound = stored(folder.path(), Rules::KALAH);
    let (path, mut newer) = (tablebase::path(folder.path(), Rules::KALAH), sound.clone());
    newer[16] = 2;
    fs::write(&path, &newer).unwrap();
    let table = TableInfo::new(Rules::KALAH, 4).unwrap();
    let error = table.build(folder.path(), &Limits::new(), &mut |_| {}).unwrap_err().to_string();
    assert!(error.contains("newer release") && error.contains("kalah.table"), "{error}");
    assert!(fs::read(&path).unwrap() == newer);
    fs::write(&path, &sound[..100]).unwrap();
    assert!(stored(folder.path(), Rules::KALAH) == sound);
}

#[test]
fn a_stopped_build_writes_nothing() {
    let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::new());
    let table = TableInfo::new(Rules::KALAH, 12).unwrap();
    assert!(
        table
            .build(folder.path(), &Limits::new().stop(stop.clone()), &mut |_| stop.stop())
            .is_err()
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_table_of_bounds_is_the_same_however_it_was_built() {
    for (rules, stones) in [(Rules::OWARE, 10), (Rules::BESTEMSHE, 12), (Rules::TOGUZ, 3)] {
        let (whole, parts, stop) =
            (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap(), Stop::new());
        let table = TableInfo::new(rules, stones).unwrap();
        let sound =
            fs::read(table.build(whole.path(), &Limits::new().threads(3), &mut |_| {}).unwrap())
                .unwrap();
        let mut halfway = |bytes: u64| {
            if bytes > table.bytes / 10 {
                stop.stop();
            }
        };
        let error =
            table.build(parts.path(), &Limits::new().stop(stop.clone()), &mut halfway).unwrap_err();
        let (path, mut first_report) = (tablebase::path(parts.path(), rules), u64::MAX);
        let kept = tablebase::verify(&path).unwrap();
        assert!(
            kept.stones < stones && error.to_string().contains("goes on from there"),
            "{error}"
        );
        table
            .build(parts.path(), &Limits::new(), &mut |bytes| {
                first_report = first_report.min(bytes);
            })
            .unwrap();
        assert!(first_report > kept.bytes / 2, "{rules} was begun anew");
        assert!(fs::read(&path).unwrap() == sound, "{rules}");
    }
}

#[test]
fn a_damaged_table_of_bounds_is_named_and_never_believed() {
    let folder = tempfile::tempdir().unwrap();
    let (mut bytes, path) =
        (stored(folder.path(), Rules::OWARE), tablebase::path(folder.path(), Rules::OWARE));
    let ask = || {
        let engine = Engine::new(EngineOptions::new().table_folder(folder.path()));
        let game = game("oware", "1,0,2,0,1,1/0,2,1,0,0,2 20-18 S");
        let moves = engine.analyze(&game, Scope::EveryMove, &Limits::new().nodes(0)).moves;
        (moves, engine.take_table_faults().len())
    };
    let (sound, faults) = ask();
    assert!(faults == 0 && sound.iter().any(|known| known.value.result().is_some()));
    bytes[1_000_000..].fill(9);
    fs::write(&path, bytes).unwrap();
    assert_eq!(ask(), (sound, 1));
    assert!(tablebase::verify(&path).unwrap_err().to_string().contains("10 stones are damaged"));
}
