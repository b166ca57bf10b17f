//! The analysis board, its saved studies, the explorer and practice.

use super::{Rig, SMALL};
use crate::input::Target;

fn studies(rig: &Rig) -> Vec<String> {
    let entries = rig.home.path().join("studies").read_dir().into_iter().flatten().flatten();
    let files = entries.filter(|it| it.path().extension().is_some_and(|it| it == "mancala"));
    files.map(|it| std::fs::read_to_string(it.path()).unwrap()).collect()
}

#[track_caller]
fn has_moves(rig: &Rig, moves: &str) {
    let [study] = &studies(rig)[..] else { panic!("{:?}", studies(rig)) };
    let written = study.split_once("\n\n").unwrap().1.split_whitespace();
    assert_eq!(written.collect::<Vec<_>>().join(" "), moves);
}

fn with_study(text: &str) -> Rig {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("studies")).unwrap();
    let text = format!("[Position \"{SMALL}\"]\n{text}");
    std::fs::write(home.path().join("studies/mine.mancala"), text).unwrap();
    let mut rig = Rig::in_home(home, &[]);
    rig.keys("^^^^^\n\n");
    rig
}

#[test]
fn every_edit_is_saved_and_can_be_undone_but_moves_that_are_only_tried_make_no_file() {
    let mut rig = Rig::new(&["--analyze", "--position", SMALL]);
    assert!(studies(rig.keys("54")).is_empty());
    rig.keys("<2cGood}\nmm").shows("2: Mistake. Good}");
    has_moves(&rig, "S: 5 4 (S: 2? {Good\\}})");
    has_moves(rig.keys("+"), "S: 5 2? {Good\\}} (S: 4)");
    has_moves(rig.keys("x"), "S: 5 4");
    has_moves(rig.keys("uu"), "S: 5 4 (S: 2? {Good\\}})");
    let is_move = |target: &Target| matches!(target, Target::Move(_));
    let first = rig.targets().into_iter().map(|it| it.1).find(is_move).unwrap();
    rig.click(first);
    rig.keys("iEndings\n").shows("▸1. 5 4 (2. 2?*)");
    rig.keys("~");
    let mut rig = rig.restart(&[]);
    rig.keys("^^^^^\n").shows("Endings 3 moves");
    has_moves(rig.keys("\n>>m"), "S: 5 4! (S: 2? {Good\\}})");
}

#[test]
fn a_review_can_be_left_for_a_variation_and_the_saved_game_stays_as_it_was() {
    let mut rig = Rig::with_saved_game(&[]);
    rig.keys("^^^\ne").shows("This was the turning point.");
    rig.keys("3").shows("Saved, all proven");
    has_moves(&rig, "S: 4 N: 1 (N: 3)");
    rig.keys("<").shows("This was the turning point.");
    assert_eq!(rig.saved(), super::SAVED);
}

#[test]
fn a_study_that_is_changed_elsewhere_or_typed_over_is_not_lost() {
    let mut rig = with_study("5 {mine}");
    rig.keys("e9e");
    assert!(studies(&rig)[0].ends_with("5 {mine}"));
    let mut rig = with_study("5");
    std::fs::write(rig.home.path().join("studies/mine.mancala"), "3 {theirs}").unwrap();
    assert_eq!(studies(rig.keys(">m")).len(), 2);
    assert_eq!(rig.read("studies/mine.mancala"), "3 {theirs}");
}

#[test]
fn practice_takes_each_reply_in_turn_and_a_miss_comes_back() {
    let mut rig = with_study("2 (6?) 1 {first} (5 {second} 6) 4");
    rig.keys("d6").shows("The study has 2 here.");
    rig.keys("2").shows("Right. first");
    rig.keys("4").shows("1 right, 1 missed");
    rig.keys("~~").shows("Missed moves 1 due");
    rig.keys("\n2").shows("That was the last one that is due.");
    rig.keys("\n").shows("Missed moves 0 due");
    rig.keys("\nd24\n2").shows("Right. second");
}

#[test]
fn the_explorer_counts_own_and_added_games_and_names_a_bad_one() {
    let mut rig = Rig::with_saved_game(&[]);
    let games = [("Bo", "4 3 1-0"), ("Bo", "4 4"), ("Cy", "5 0-1")].map(|(name, moves)| {
        format!("[South {name}]\n[Position \"0,2,0,4,4,0/1,0,1,0,0,2 18-16 S\"]\n{moves}\n")
    });
    std::fs::create_dir(rig.home.path().join("collections")).unwrap();
    std::fs::write(rig.home.path().join("collections/club.txt"), games.concat()).unwrap();
    rig.keys("^^^\ne[o").shows("3 games reached this position.");
    rig.shows("4 2 100%");
    rig.shows("line 6");
    rig.keys("pcy\n").shows("1 game reached this position. Only Cy's games.");
    rig.keys("g\n]").shows("North wins.");
}
