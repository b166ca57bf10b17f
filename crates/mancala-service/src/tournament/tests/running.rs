//! The other systems, results, standings, and what really happens.

use std::collections::BTreeSet;

use serde_json::json;

use super::start;
use crate::tournament::{TieBreak, Tournament, club};

fn all_boards(tournament: &Tournament) -> Vec<[usize; 2]> {
    let boards = tournament.view().rounds.into_iter().flat_map(|round| round.boards);
    boards.map(|board| [board.south, board.north]).collect()
}

/// Each player's rank, number and points.
fn order(tournament: &Tournament) -> Vec<(usize, usize, f64)> {
    tournament.view().standings.iter().map(|it| (it.rank, it.player, it.points)).collect()
}

#[test]
fn in_a_round_robin_all_meet_and_share_the_starts() {
    for players in 2..=12 {
        for (system, meetings) in [("round-robin", 1), ("double-round-robin", 2)] {
            let mut tournament = start(players, json!({"system": system}));
            let rounds = meetings * (players.next_multiple_of(2) - 1);
            assert_eq!(tournament.view().settings.rounds, rounds);
            tournament.play_out();
            assert_eq!(tournament.view().rounds.len(), rounds);
            let boards = all_boards(&tournament);
            for one in 1..=players {
                for other in 1..one {
                    let starts = [[one, other], [other, one]].map(|it| boards.contains(&it));
                    assert_eq!(starts.iter().filter(|&&it| it).count(), meetings);
                }
                let starts = boards.iter().filter(|[south, _]| *south == one).count();
                assert!((2 * starts).abs_diff(meetings * (players - 1)) <= 1);
            }
            assert_eq!(order(&tournament)[0], (1, 1, (meetings * (players - 1)) as f64));
        }
    }
}

#[test]
fn a_round_robin_makes_up_the_games_of_the_absent_and_the_late() {
    let mut tournament = start(6, json!({"system": "round-robin"}));
    tournament.does(json!({"do": "away", "player": 2, "round": 1, "away": true}));
    tournament.play_round();
    tournament.does(json!({"do": "add", "players": [{"name": "Late"}]}));
    tournament.play_out();
    let boards = all_boards(&tournament);
    let pairs: BTreeSet<_> = boards.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
    assert_eq!((boards.len(), pairs.len()), (21, 21));
}

#[test]
fn a_round_robin_waits_for_the_only_player_who_has_games_left() {
    let mut tournament = start(2, json!({"system": "round-robin"}));
    tournament.play_round();
    tournament.does(json!({"do": "add", "players": [{"name": "Late"}]}));
    tournament.does(json!({"do": "away", "player": 3, "round": 2, "away": true}));
    tournament.refuses(json!({"do": "pair"}), "a player who is away");
}

#[test]
fn a_knock_out_keeps_its_bracket_and_needs_winners() {
    let mut tournament = start(6, json!({"system": "knock-out"}));
    assert_eq!(tournament.view().settings.rounds, 3);
    tournament.does(json!({"do": "pair"}));
    assert_eq!(tournament.boards(), [[3, 6], [4, 5]]);
    assert_eq!(tournament.view().rounds[0].byes, [1, 2]);
    tournament
        .refuses(json!({"do": "result", "round": 1, "board": 1, "result": "24-24"}), "winner");
    tournament.enter(&["0-1", "1-0"]);
    tournament.play_out();
    assert_eq!(all_boards(&tournament)[2..], [[1, 4], [6, 2], [2, 1]]);
    let ranks: Vec<_> = order(&tournament).iter().map(|&(rank, id, _)| (rank, id)).collect();
    assert_eq!(ranks, [(1, 1), (2, 2), (3, 4), (3, 6), (5, 3), (5, 5)]);
    tournament.refuses(json!({"do": "pair"}), "is over");
}

#[test]
fn each_game_has_its_preset() {
    use TieBreak::{HeadToHead, SonnebornBerger};
    let settings = |rules: &str, players| start(players, json!({"rules": rules})).view().settings;
    assert_eq!(settings("oware", 100).rounds, 5);
    assert_eq!(settings("oware", 100).tie_breaks, [HeadToHead, SonnebornBerger]);
    assert_eq!([settings("toguz", 40).rounds, settings("toguz", 250).rounds], [7, 9]);
    assert_eq!([settings("mangala", 24).sets, settings("kalah", 24).sets], [5, 1]);
    assert_eq!([settings("kalah", 4).rounds, settings("kalah", 250).rounds], [3, 8]);
}

#[test]
fn results_are_read_as_people_write_them() {
    let mut tournament = start(2, json!({"rules": "mangala"}));
    tournament.does(json!({"do": "pair"}));
    for (typed, stored, text, south) in [
        ("1 – 0", "1-0", "1–0", 1.0),
        ("0,5-0,5", "1/2", "½–½", 0.5),
        ("1/2-1/2", "1/2", "½–½", 0.5),
        ("-+", "-+", "0–1 by forfeit", 0.0),
        ("0-0", "--", "0–0 by forfeit", 0.0),
        ("18:30", "18-30", "18–30", 0.0),
        ("3½-1½", "3.5-1.5", "3½–1½", 1.0),
        ("2.5-2.5", "2.5-2.5", "2½–2½", 0.5),
        ("48-0 23-25 ½ 0-1", "48-0 23-25 1/2 0-1", "48–0 23–25 ½–½ 0–1", 0.0),
    ] {
        tournament.enter(&[typed]);
        let board = tournament.view().rounds.remove(0).boards.remove(0);
        let read = (board.result.unwrap(), board.text.unwrap(), board.points.unwrap()[0]);
        assert_eq!(read, (stored.to_owned(), text.to_owned(), south));
    }
    let result = |text: &str| json!({"do": "result", "round": 1, "board": 1, "result": text});
    for typed in ["", "won", "4-2", "3-1.5", "1-0 1-0 1-0 1-0 1-0 1-0", "99999-1", "3-2 1-0"] {
        tournament.refuses(result(typed), "is not a result");
    }
    tournament.refuses(result("30-28"), "add up to 58");
}

#[test]
fn tie_breaks_are_as_worked_out_by_hand() {
    let all = ["head-to-head", "sonneborn-berger", "buchholz", "stones", "wins"];
    let mut tournament = start(5, json!({"tie_breaks": all}));
    tournament.does(json!({"do": "round", "boards": [[1, 2], [3, 4]], "byes": [5]}));
    tournament.enter(&["20-28", "1/2"]);
    tournament.does(json!({"do": "round", "boards": [[5, 2], [3, 1]], "byes": [4]}));
    tournament.enter(&["25-23", "10-38"]);
    let rows =
        tournament.view().standings.into_iter().map(|it| (it.player, it.points, it.tie_breaks));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            (5, 2.0, vec![0.0, 3.0, 3.0, 2.0, 1.0]),
            (4, 1.5, vec![0.0, 1.75, 2.0, 0.0, 0.0]),
            (2, 1.0, vec![1.0, 1.0, 3.0, 6.0, 1.0]),
            (1, 1.0, vec![0.0, 0.5, 1.5, 20.0, 1.0]),
            (3, 0.5, vec![0.0, 0.75, 2.5, -28.0, 0.0]),
        ]
    );
    tournament.does(json!({"do": "set", "tie_breaks": ["stones"]}));
    assert_eq!(order(&tournament)[2], (3, 1, 1.0));
}

#[test]
fn a_pairing_is_changed_by_hand() {
    let mut tournament = start(7, json!({}));
    tournament.does(json!({"do": "round", "boards": [[1, 2], [3, 4], [5, 6]], "byes": [7]}));
    tournament.does(json!({"do": "add", "players": [{"name": "Late"}]}));
    for (south, north, boards, byes) in [
        (2, Some(1), vec![[2, 1], [3, 4], [5, 6]], vec![7]),
        (2, Some(5), vec![[2, 5], [3, 4], [1, 6]], vec![7]),
        (7, Some(3), vec![[2, 5], [7, 3], [1, 6]], vec![4]),
        (6, None, vec![[2, 5], [7, 3], [1, 4]], vec![6]),
        (8, Some(6), vec![[2, 5], [7, 3], [1, 4], [8, 6]], vec![]),
        (7, None, vec![[2, 5], [1, 4], [8, 6]], vec![7, 3]),
    ] {
        tournament.does(json!({"do": "seat", "round": 1, "south": south, "north": north}));
        assert_eq!((tournament.boards(), tournament.view().rounds.remove(0).byes), (boards, byes));
    }
    tournament.enter(&["1-0"]);
    tournament.refuses(json!({"do": "seat", "round": 1, "south": 5, "north": 7}), "Board 1 has");
    tournament.refuses(json!({"do": "unpair"}), "has results");
    tournament.refuses(json!({"do": "pair"}), "boards 2 and 3");
    tournament.refuses(json!({"do": "set", "rules": "oware"}), "cannot change");
    tournament.refuses(json!({"do": "away", "player": 1, "round": 1, "away": true}), "already");
    tournament.refuses(json!({"do": "result", "round": 1, "board": 0}), "no board 0");
    tournament.refuses(json!({"do": "round", "boards": [[1, 1]]}), "only one place");
}

#[test]
fn every_step_is_undone_and_done_again_through_the_file() {
    let mut tournament = start(5, json!({"rules": "oware"}));
    tournament.play_round();
    tournament.play_round();
    let steps = [
        json!({"do": "result", "round": 1, "board": 1, "result": "0-1"}),
        json!({"do": "add", "players": [{"name": "p1"}, {"name": "P2", "group": "5B"}]}),
        json!({"do": "edit", "player": 3, "name": "Cy"}),
        json!({"do": "away", "player": 4, "round": 3, "away": true}),
        json!({"do": "leave", "player": 5, "left": true}),
        json!({"do": "pair"}),
        json!({"do": "seat", "round": 3, "south": 4}),
        json!({"do": "unpair"}),
    ];
    let shown = |it: &Tournament| crate::tournament::View { redo: None, ..it.view() };
    let mut views = vec![shown(&tournament)];
    for step in steps {
        tournament.does(step);
        views.push(shown(&tournament));
    }
    assert_eq!([&views[2].players[5].label, &views[2].players[6].label], ["p1 (2)", "P2 (5B)"]);
    assert_eq!(views[1].undo.as_deref(), Some("Round 1, board 1: 0–1"));
    assert_eq!(views[8].undo.as_deref(), Some("Pairings of round 3 dropped"));
    let back = views.iter().rev().skip(1).map(|view| ("undo", view));
    for (step, view) in back.chain(views[1..].iter().map(|view| ("redo", view))) {
        tournament.does(json!({"do": step}));
        assert_eq!(shown(&tournament), *view);
        tournament = Tournament::read(&tournament.write()).unwrap();
        assert_eq!(shown(&tournament), *view);
    }
    tournament.refuses(json!({"do": "redo"}), "nothing to redo");
}

#[test]
fn a_club_rates_its_events_in_order_of_date() {
    let event = |date: &str, result: &str| {
        let mut tournament = start(2, json!({"date": date}));
        tournament.does(json!({"do": "pair"}));
        tournament.enter(&[result]);
        tournament
    };
    let events = [event("2026-02-01", "-+"), event("2026-01-01", "30-18")];
    let [winner, loser] = &club(&events).members[..] else { panic!("there are two") };
    // Glickman's formulas, for two new players.
    assert_eq!([winner.rating, loser.rating], [1662, 1338]);
    assert_eq!((winner.won, winner.lost, winner.provisional), (1, 1, true));
    assert_eq!([loser.events[0].index, loser.events[1].index], [1, 0]);
    assert_eq!(loser.events[0].games[0].result, "18–30");
}
