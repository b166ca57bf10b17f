//! Exact values. The slow cases are ignored here; `cargo xtask values` runs them.

use mancala_ai::{Engine, EngineOptions, Limits, Scope};
use mancala_core::{Game, Move, Position, Rules, Side};

use crate::{game, random_game, without_book};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn check_every_move(engine: &Engine, limits: &Limits, rows: &[Vec<&str>]) {
    assert!(!rows.is_empty());
    for row in rows {
        let game = game(row[0], row[1]);
        let analysis = engine.analyze(&game, Scope::EveryMove, limits);
        let value = |pit| {
            analysis
                .of(Move::Pit(pit))
                .map_or("-".to_owned(), |mv| mv.value.exact().unwrap().to_string())
        };
        let values: Vec<String> = game.position().board().pits().map(value).collect();
        assert_eq!(values.join(" "), row[2], "{row:?}");
    }
}

fn value(engine: &Engine, game: &Game, limits: &Limits) -> i32 {
    engine.analyze(game, Scope::BestMove, limits).value.exact().unwrap()
}

fn check_best(engine: &Engine, rows: &[Vec<&str>]) {
    assert!(!rows.is_empty());
    for row in rows {
        let game = if row[1].contains('/') {
            game(row[0], row[1])
        } else {
            Game::new(row[0].parse().unwrap())
        };
        let expected = row[1..].iter().find_map(|field| field.parse::<i32>().ok());
        assert_eq!(Some(value(engine, &game, &two_threads())), expected, "{row:?}");
    }
}

fn two_threads() -> Limits {
    Limits::new().threads(2)
}

const SMALL: &str = include_str!("../data/small-values.tsv");
const HOUSE: &str = include_str!("../data/house-small-values.tsv");
const END: &str = include_str!("../data/kalah-end.tsv");
const MIDDLE: &str = include_str!("../data/kalah-middle.tsv");
const OPENING: &str = include_str!("../data/kalah-opening.tsv");
const AVALANCHE: &str = include_str!("../data/avalanche.tsv");
const PUBLISHED: &str = include_str!("../data/published.tsv");

#[test]
fn small_positions_with_one_engine_for_all_rule_sets() {
    check_every_move(&without_book(), &Limits::new(), &rows(SMALL));
}

#[test]
fn small_positions_by_search_alone() {
    check_every_move(
        &Engine::new(EngineOptions::new().table_stones(0)),
        &Limits::new(),
        &rows(SMALL),
    );
}

#[test]
fn house_rules_with_tables_and_by_search_alone() {
    for options in [EngineOptions::new(), EngineOptions::new().table_stones(0)] {
        check_every_move(
            &Engine::new(options),
            &Limits::new(),
            &[rows(SMALL), rows(HOUSE)].concat(),
        );
    }
}

#[test]
fn kalah_endings_and_some_middle_games() {
    let engine = without_book();
    check_every_move(&engine, &two_threads(), &rows(END));
    check_every_move(&engine, &two_threads(), &rows(MIDDLE)[..12]);
}

#[test]
fn avalanche_positions() {
    check_best(&without_book(), &rows(AVALANCHE));
}

#[test]
fn the_smaller_published_starts() {
    let is_small = |row: &Vec<&str>| row[0].parse::<Rules>().unwrap().total_stones() <= 40;
    check_best(&without_book(), &rows(PUBLISHED).into_iter().filter(is_small).collect::<Vec<_>>());
}

#[test]
#[ignore = "takes minutes and 3 GiB"]
fn every_known_value() {
    let engine = Engine::new(EngineOptions::new().book(false).memory_mib(3 << 10));
    check_every_move(&engine, &Limits::new().all_cores(), &[rows(MIDDLE), rows(OPENING)].concat());
    check_best(&engine, &rows(PUBLISHED));
}

#[test]
fn a_tiny_hash_table_and_eight_threads_change_no_value() {
    let options = EngineOptions::new().table_stones(11);
    let few_stones: Vec<_> = rows(END)
        .into_iter()
        .filter(|row| game(row[0], row[1]).position().board().in_pits() <= 21)
        .collect();
    for (bytes, threads) in [(32, 1), (32, 8), (4096, 8)] {
        let engine = Engine::new(options.clone().hash_bytes(bytes));
        check_every_move(&engine, &Limits::new().threads(threads), &few_stones);
    }
    check_every_move(&Engine::new(options), &Limits::new().threads(8), &rows(END));
}

#[test]
fn one_engine_answers_for_two_rule_sets_as_two_fresh_ones_do() {
    let shared = Engine::new(EngineOptions::new().memory_mib(24));
    let mut differences = 0;
    for row in &rows(END)[..25] {
        let values =
            ["kalah", "kalah,capture=empty", "kalah,leftovers=finisher", "mangala"].map(|rules| {
                let (game, limits) = (game(rules, row[1]), Limits::new());
                let expected = value(&without_book(), &game, &limits);
                assert_eq!(value(&shared, &game, &limits), expected, "{rules} {}", row[1]);
                expected
            });
        differences += usize::from(values[0] != values[1]);
    }
    assert!(differences > 0, "the rule sets must differ for this to show anything");
}

#[test]
fn the_books_prove_the_first_turns_with_three_five_and_six_stones() {
    let (booked, unbooked) = (Engine::default(), without_book());
    for (stones, start_value) in [(3, 2), (5, 10), (6, 4)] {
        let rules = Rules::KALAH.with_stones(stones).unwrap();
        let ask = |game: &Game| booked.analyze(game, Scope::BestMove, &Limits::new().nodes(2_000));
        assert_eq!(ask(&Game::new(rules)).value.exact(), Some(start_value));
        for seed in 0..10 {
            let game = random_game(rules, seed);
            let game = game.at_ply(game.turns()[1].ply);
            let reply = ask(&game);
            assert!(reply.best_is_proven(), "{}", game.position());
            if stones == 3 {
                assert_eq!(reply.value.exact(), Some(value(&unbooked, &game, &two_threads())));
            }
        }
    }
}

#[test]
fn the_book_agrees_with_the_solver_and_serves_only_kalah() {
    let (booked, unbooked) = (Engine::default(), without_book());
    for seed in 0..3 {
        let game = random_game(Rules::KALAH, seed).at_ply(4);
        let from_book = booked.analyze(&game, Scope::BestMove, &two_threads());
        assert_eq!(
            from_book.value.exact(),
            Some(value(&unbooked, &game, &two_threads())),
            "{}",
            game.position()
        );
    }
    let start = |rules: &str| {
        booked.analyze(
            &Game::new(rules.parse().unwrap()),
            Scope::EveryMove,
            &Limits::new().nodes(50_000),
        )
    };
    assert_eq!(start("kalah").value.exact(), Some(8));
    assert_eq!(start("kalah,capture=empty").value.exact(), None);
}

/// The final lead of `side`, by trying every legal move of the game itself.
fn minimax(game: &Game, side: Side) -> i32 {
    let leads = game.legal_moves().map(|mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        minimax(&next, side)
    });
    if game.mover() == Some(side) { leads.max() } else { leads.min() }
        .unwrap_or(game.position().lead(side))
}

#[test]
fn the_pie_rule_and_whole_best_turns_agree_with_minimax() {
    let engine = without_book();
    let rules = [
        "kalah,pits=3,stones=2",
        "kalah,pits=2,stones=3,leftovers=discard",
        "avalanche,pits=3,stones=2",
        "kalah,pits=1",
        "kalah,pits=2,stones=3,capture=opposite,end=mover",
    ];
    for (rules, seed) in rules.into_iter().flat_map(|rules| (0..6).map(move |seed| (rules, seed))) {
        let whole = random_game(rules.parse::<Rules>().unwrap().with_pie(true), seed);
        for mut game in (0..whole.ply().min(5)).map(|ply| whole.at_ply(ply)) {
            let (side, analysis) =
                (game.mover().unwrap(), engine.analyze(&game, Scope::EveryMove, &Limits::new()));
            assert_eq!(analysis.moves.len(), game.legal_moves().len());
            for known in &analysis.moves {
                let mut next = game.clone();
                next.play(known.mv).unwrap();
                assert_eq!(
                    known.value.exact(),
                    Some(minimax(&next, side)),
                    "{game:?} {}",
                    known.mv
                );
            }
            for &mv in &analysis.line {
                game.play(mv).unwrap();
            }
            assert_ne!(game.mover(), Some(side), "the line is a whole turn");
            assert_eq!(Some(minimax(&game, side)), analysis.value.exact());
        }
    }
}

#[test]
fn large_boards_and_large_counts_agree_with_minimax() {
    for (rules, text) in [
        ("kalah,pits=12", "0,0,0,0,0,0,0,0,2,0,1,1/0,0,1,0,0,0,0,0,0,0,0,2"),
        ("kalah,pits=1", "200/70"),
        ("avalanche,pits=1", "99/60"),
        ("kalah", "0,0,1,0,2,0/0,0,0,1,2,0 500-400 N"),
    ] {
        let game = game(rules, text);
        assert_eq!(
            value(&without_book(), &game, &Limits::new()),
            minimax(&game, game.mover().unwrap()),
            "{text}"
        );
    }
}

#[test]
fn a_majority_is_valued_by_playing_on() {
    let text = "3,1,0,0,2,1/2,2,0,1,0,0 24-12 S";
    let [early, full] = ["kalah,end=majority", "kalah"]
        .map(|rules| without_book().analyze(&game(rules, text), Scope::EveryMove, &Limits::new()));
    assert!(early.moves.iter().zip(&full.moves).all(|(early, full)| early.value == full.value));
    assert_eq!(early.line.len(), 1, "the real game is over after one move");
}

#[test]
fn a_finished_game_has_its_result_and_no_move() {
    let over = Game::from_position(
        Position::parse(Rules::KALAH, "0,0,0,0,0,0/0,0,0,0,0,0 20-28 -").unwrap(),
    );
    let analysis = without_book().analyze(&over, Scope::EveryMove, &Limits::new());
    assert_eq!((analysis.best, analysis.value.exact()), (None, Some(-8)));
}
