//! One function for each parser. None may panic, and what is read must be written and read alike.

#[path = "../../crates/mancala-cli/src/uci/command.rs"]
#[allow(dead_code)]
mod uci;
#[path = "../../crates/mancala-cli/src/uci/notation.rs"]
#[allow(dead_code)]
mod uci_notation;

use std::sync::LazyLock;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use mancala_ai::tablebase;
use mancala_core::{Import, Position, Reading, Record, Rules, Side, Variant};
use mancala_service::device::Device;
use mancala_service::protocol::kgp::Line;
use mancala_service::tournament::{self, Format, Step, Tournament};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

pub fn named(name: &str) -> fn(&[u8]) {
    match name {
        "records" => records,
        "positions" => positions,
        "rules" => rules,
        "links" => links,
        "kgp" => kgp,
        "uci" => uci,
        "tables" => tables,
        "tournaments" => tournaments,
        "names" => names,
        _ => panic!("there is no target {name}"),
    }
}

/// One of the games, or none, by the input's length.
fn game_for(bytes: &[u8]) -> Option<Rules> {
    Variant::ALL.get(bytes.len() % (Variant::ALL.len() + 2)).map(|&variant| Rules::new(variant))
}

fn records(bytes: &[u8]) {
    let Ok(Import { records, .. }) = Import::read(bytes, game_for(bytes)) else { return };
    let written = Record::write_all(&records);
    let again = Import::parse(&written, None).unwrap_or_else(|error| panic!("{error}:\n{written}"));
    let games = |records: &[Record]| records.iter().map(|it| it.game().clone()).collect::<Vec<_>>();
    assert_eq!(games(&again.records), games(&records), "{written}");
}

fn positions(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let Ok(Reading { game, .. }) = Reading::typed(Some(&text), None, game_for(bytes)) else {
        return;
    };
    let position = *game.position();
    let again = Position::parse(game.rules(), &position.to_string()).expect("it was written");
    // The text does not say why a game ended, and a swept board may fit two reasons.
    let shown =
        |it: Position| (*it.board(), it.mover(), it.outcome().map(|outcome| outcome.winner));
    assert_eq!(shown(again), shown(position));
    for mv in game.legal_moves() {
        game.clone().play(mv).expect("it is legal");
    }
}

fn rules(bytes: &[u8]) {
    if let Ok(rules) = String::from_utf8_lossy(bytes).parse::<Rules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert!(Position::start(rules).mover().is_some());
    }
}

/// The input is what a link holds. Its check is made right, so that the rest is reached.
fn links(bytes: &[u8]) {
    static DEVICE: LazyLock<Device> = LazyLock::new(|| Device::new(16, || 0, || 1));
    let link = BASE64_URL_SAFE_NO_PAD.encode([bytes, &Sha256::digest(bytes)[..4]].concat());
    let body = json!({"link": link, "name": "Bo"}).to_string();
    let ask = |room: Value| -> Value {
        let call = json!({"method": "POST", "route": "links", "today": [2026, 1, 2], "room": room});
        let answer = DEVICE.answer(&call.to_string(), body.as_bytes(), &mut |_| {});
        serde_json::from_str(&answer).expect("an answer is JSON")
    };
    let mut answer = ask(Value::Null);
    if answer["type"] == "needs" {
        answer = ask(json!({"id": answer["room"], "rows": [], "uptime_offset": 0}));
    }
    assert!(answer["status"] == 200 || answer["status"] == 422, "{answer}");
}

fn kgp(bytes: &[u8]) {
    if let Ok(line) = String::from_utf8_lossy(bytes).parse::<Line>() {
        let written = line.to_string();
        assert!(!written.contains(['\r', '\n']), "{written:?}");
        assert!(written.parse::<Line>().is_ok(), "{written:?}");
    }
}

fn uci(bytes: &[u8]) {
    let rules = game_for(bytes).unwrap_or(Rules::OWARE);
    match uci::Command::parse(&String::from_utf8_lossy(bytes)) {
        Some(uci::Command::Position { fen, moves }) => {
            if let Ok(game) = uci_notation::read_game(rules, fen.as_deref(), &moves) {
                assert_eq!(game.ply(), moves.chars().count());
            }
        }
        Some(uci::Command::Go(go)) => drop(Side::BOTH.map(|side| go.time(side))),
        _ => {}
    }
}

/// The header's own checksum is made right, for the same reason.
fn tables(bytes: &[u8]) {
    const CHECKSUM_AT: usize = 600;
    let mut bytes = bytes.to_vec();
    if let Some((header, [a, b, c, d, ..])) = bytes.split_at_mut_checked(CHECKSUM_AT) {
        [*a, *b, *c, *d] = crc32fast::hash(header).to_le_bytes();
    }
    let folder = std::env::temp_dir().join(format!("mancala-fuzz-{}", std::process::id()));
    let path = tablebase::path(&folder, Rules::KALAH);
    std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(&path, bytes)).unwrap();
    assert!(tablebase::verify(&path).is_err() || tablebase::inspect(&path).is_ok());
    std::fs::remove_dir_all(folder).unwrap();
}

/// A tournament's own file, or TRF.
fn tournaments(bytes: &[u8]) {
    let Ok(mut read) = Tournament::read(&String::from_utf8_lossy(bytes)) else { return };
    let _ = read.take(Step::Pair);
    assert_eq!(Tournament::read(&read.write()).expect("it was written").view(), read.view());
    let export = |format| read.export(format, &[], None).expect("no round is asked for");
    let [trf, ..] = [Format::Trf, Format::Csv, Format::Html].map(export);
    if let Ok(again) = Tournament::read(&trf) {
        let points = |it: &Tournament| it.view().standings.iter().map(|it| it.points).sum::<f64>();
        assert_eq!(points(&again).to_bits(), points(&read).to_bits(), "{trf}");
    }
    tournament::club(&[read]);
}

fn names(bytes: &[u8]) {
    let read = tournament::decode(bytes).and_then(|it| tournament::read_names(&it));
    for entrant in read.unwrap_or_default() {
        assert!(!entrant.name.is_empty() && mancala_core::printable(&entrant.name) == entrant.name);
    }
}
