//! Names, the tournament's own file, TRF, CSV and the sheets.

use serde_json::json;

use super::start;
use crate::tournament::{Entrant, Format, Sheet, Tournament, decode, read_names};

fn names(text: &str) -> String {
    let told = |Entrant { name, group, rating }| {
        let details = group.into_iter().chain(rating.map(|rating: u16| rating.to_string()));
        [name].into_iter().chain(details).collect::<Vec<_>>().join("/")
    };
    read_names(text).unwrap().into_iter().map(told).collect::<Vec<_>>().join(" + ")
}

#[test]
fn names_are_read_as_teachers_keep_them() {
    for (text, expected) in [
        ("Ada Lovelace\r\n\r\n  Bo\u{a0} Li \rCy", "Ada Lovelace + Bo Li + Cy"),
        ("1. Ada\n2) Bo\n- Cy\nPlayer 4\nAdi", "Ada + Bo + Cy + Player 4 + Adi"),
        ("```\nAda\nBo\n```", "Ada + Bo"),
        ("Ada, 5A\nBo\nAda, 5B\nCy\nDi", "Ada/5A + Bo + Ada/5B + Cy + Di"),
        ("Ada, Bo, Cy", "Ada + Bo + Cy"),
        ("Ada\nBo Smith, Jr.\n\"Cy\nDi", "Ada + Bo Smith, Jr. + \"Cy + Di"),
        ("Kaya, Ali\nDemir, Ece", "Kaya Ali + Demir Ece"),
        ("\"Kaya, Ali\"\n\"Demir, Ece\"", "Kaya, Ali + Demir, Ece"),
        ("Ada Lovelace, 5A\nBo Li, 5B", "Ada Lovelace/5A + Bo Li/5B"),
        ("Ada\tOwls\t1500\nBo\tFoxes\t\nCy\t\t900", "Ada/Owls/1500 + Bo/Foxes + Cy/900"),
        ("1;204;Ali;Kaya;5A\n2;311;Ece;Demir;5B", "Ali Kaya/5A + Ece Demir/5B"),
        ("Name\nAda\nBo", "Ada + Bo"),
        ("Ada,Child\nBo,Li\nCy,Player\nDi,Ng", "Ada Child + Bo Li + Cy Player + Di Ng"),
        ("Players\n\nStudent ID,First name,Last name,Class\n7,Ada,King,5A\nTotal,1", "Ada King/5A"),
        ("sep=;\n5A listesi;;;\nÖĞRENCİ NO;ADI;SOYADI;SINIFI\n12;Işıl;Öz;5/A", "Işıl Öz/5/A"),
        ("№\tФ.И.О.\tКласс\tРейтинг\n1\tӘлия Нұр\t4Б\t1 620,0", "Әлия Нұр/4Б/1620"),
        ("Naam,Punten\nAda,1500\nBo,1400", "Ada/1500 + Bo/1400"),
    ] {
        assert_eq!(names(text), expected, "{text}");
    }
    for (text, cause) in [
        (" \n,,\n", "no names"),
        ("Name,Rating\nAda,15000", "rating of Ada"),
        ("Name,Rating\nAda,１５００", "rating of Ada"),
        (&"x".repeat(81), "too long"),
        (&"Ada\n".repeat(2501), "too many players"),
    ] {
        assert!(read_names(text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn bytes_that_are_not_unicode_are_refused_with_the_way_to_save_them() {
    let read = |bytes| decode(bytes).map_err(|error| error.to_string());
    assert_eq!(read(b"\xff\xfe\x5f\x01u\0").as_deref(), Ok("şu"));
    assert!(read(b"I\xfe\xfdl").unwrap_err().contains("Save it as CSV UTF-8"));
    assert!(read(b"PK\x03\x04").unwrap_err().contains("a spreadsheet’s own file"));
}

/// Files that users have saved must go on opening.
#[test]
fn the_first_version_of_the_file_opens_and_others_say_why_not() {
    let file = include_str!("version-1.json");
    let view = Tournament::read(file).unwrap().view();
    let points: Vec<_> = view.standings.iter().map(|it| (it.name.as_str(), it.points)).collect();
    assert_eq!(points, [("Cy", 1.0), ("Ada", 1.0), ("Bo Li", 0.0)]);
    assert_eq!(view.redo.as_deref(), Some("Ada has left"));
    for (damaged, cause) in [
        (file.replace("\"version\":1", "\"version\":2").replace("undo", "fly"), "newer release"),
        (file.replace("[[1,2]]", "[[1,9]]"), "step 3: There is no player 9"),
        (file.replace("\"steps\"", "\"Steps\""), "not a tournament"),
        (file[..200].to_owned(), "damaged"),
        (format!("{{\"steps\":[{}{{}}]}}", "{},".repeat(300_000)), "over 300000 objects"),
        ("Ada\nBo".to_owned(), "not a tournament"),
    ] {
        let error = Tournament::read(&damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn eventful() -> Tournament {
    let mut tournament =
        start(4, json!({"rules": "oware", "name": "<b>Cup", "date": "2026-03-14"}));
    let text = "Name,Class,Rating\n=1+1,5A,1700\n<script>Işıl,5B,";
    tournament.does(json!({"do": "add-names", "text": text}));
    tournament
        .does(json!({"do": "round", "boards": [[1, 2], [4, 3]], "byes": [5], "half_byes": [6]}));
    tournament.enter(&["1/2", "-+"]);
    tournament.does(json!({"do": "round", "boards": [[5, 1], [2, 6]]}));
    tournament.enter(&["1-0"]);
    tournament
}

#[test]
fn trf_is_written_in_its_columns_and_read_back() {
    let trf = eventful().export(Format::Trf, &[], None).unwrap();
    let line = trf.lines().find(|line| line.starts_with("001    5")).unwrap();
    assert_eq!([&line[14..18], &line[48..52]], ["=1+1", "1700"]);
    assert_eq!(&line[80..], " 2.0    1  0000 - U     1 w 1");
    let (read, written) = (Tournament::read(&trf).unwrap(), eventful().view());
    assert_eq!(read.export(Format::Trf, &[], None).unwrap(), trf);
    assert_eq!(
        (read.view().standings, read.view().settings),
        (written.standings, written.settings)
    );
    for (damaged, cause) in [
        (trf.replace("   1 w 1", "   2 w 1"), "disagree about round 2"),
        (trf.replace("   1 w 1", "   1 w ="), "disagree about round 2"),
        (trf.replace("001    5 ", "001    5"), "Line 11 of the TRF"),
    ] {
        let error = Tournament::read(&damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_on_a_sheet() {
    let csv = eventful().export(Format::Csv, &[], None).unwrap();
    assert_eq!(csv.lines().nth(1), Some("1,'=1+1,5A,1700,2,1,0,0,0,2.5,,1,P1,1"));
    assert!(names(&csv).starts_with("=1+1/5A/1700 + P3"));
    let html = eventful().export(Format::Html, &Sheet::ALL, None).unwrap();
    assert!(
        html.contains("&lt;script&gt;Işıl") && !html.contains("<script") && !html.contains("<b>")
    );
    assert_eq!(html.matches("<section").count(), 5 + 6);
    assert_eq!(html.matches("First place").count(), 1);
    let first = eventful().export(Format::Html, &[Sheet::Boards], Some(1)).unwrap();
    assert!(first.contains("0–1 by forfeit") && first.contains("have a bye"));
    assert!(eventful().export(Format::Html, &[], Some(3)).is_err());
}
