//! Whatever people write, through the one reader.

use mancala_core::{Format, Game, Import, Position, Reading, Record, Rules, Side};

use crate::{game, position, rules};

fn given(text: &str) -> Option<Rules> {
    (!text.is_empty()).then(|| rules(text))
}

fn read(rules: &str, text: &str) -> Import {
    Import::parse(text, given(rules)).unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// Without any result that is only stated.
fn only_game(rules: &str, text: &str) -> Game {
    let [record] = &read(rules, text).records[..] else { panic!("{text}: several games") };
    record.game().at_ply(usize::MAX)
}

#[cfg(feature = "encoding")]
#[test]
fn files_as_people_write_them_reach_the_right_position() {
    let data = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let cases = |name, list: &'static str| {
        let folder = data.join(name);
        list.lines().skip(1).map(move |case| (folder.clone(), case))
    };
    let cases: Vec<_> = cases("inputs", include_str!("../data/inputs/expected.tsv"))
        .chain(cases("inputs-2", include_str!("../data/inputs-2/expected.tsv")))
        .collect();
    assert_eq!(cases.len(), 28);
    for (folder, case) in cases {
        let [file, rules, expected] = case.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        let reached = match Import::read(&std::fs::read(folder.join(file)).unwrap(), given(rules)) {
            Ok(import) => import.records[0].game().at_ply(usize::MAX).position().to_string(),
            Err(error) => {
                format!("refused, naming \"{}\"", error.to_string().split('"').nth(1).unwrap())
            }
        };
        assert_eq!(reached, expected.trim_end_matches(" or refused"), "{file}");
    }
}

#[test]
fn every_way_to_write_moves_is_the_same_in_a_file_and_typed() {
    for (rules, numbers, forms) in [
        (
            "kalah",
            "3 6 2 1",
            &[
                "C F b a",
                "CFba",
                "C 6 b 1",
                "1. 3 6 2. 2 1",
                "1) 3 6\n2) 2 1 *",
                "1.3 6 1... 2 1",
                "3-6-2-1",
                "[3, 6, 2, 1]",
                "[3 6]\n[2 1]",
                "[\"C\", \"F\", \"b\", \"a\"]",
                "[\n 3,\n 6,\n 2,\n 1\n]",
                "[C F b a]",
                "3! 6 $14 2?! 1 1/2-1/2",
                "3 6 2 1 0-1",
                "3 6 2 1\nResult 1 - 0",
                "3 6 2 1\n0,5 - 0,5",
                "3+ 6x 2х 1т",
                "3 6 (5 1) 2 1 ½-½",
                "Moves: 3 6 2 1",
                "S: C F\nN: b a",
                "3\u{a0}6\u{200e} 2\u{200b}1",
            ][..],
        ),
        (
            "oware",
            "4 2 6 5",
            &[
                "DbFe",
                "Db F e2",
                "1 D b 2 F e",
                "1. D+0 b 2. F e 26 - 22",
                "1. 42 21 2. 65 55 (2)",
                "1. d1e2 e2a1 2. f1b2 b2e1",
            ],
        ),
        (
            "toguz",
            "7 9 6 8",
            &["1. 76(10) 98 2. 66 87(4)", "76-98-66-87", "G i F h", "g1d2 a2h1 f1d2 b2g1"],
        ),
    ] {
        let expected = game(rules, numbers);
        for form in forms {
            assert_eq!(only_game(rules, form), expected, "{form}");
            let mut typed = game(rules, "");
            typed.play_text(form).unwrap_or_else(|error| panic!("{form}: {error}"));
            assert_eq!(typed, expected, "{form}");
        }
    }
}

#[test]
fn what_is_stated_beats_what_is_guessed() {
    for (given, text, expected) in [
        ("mangala", "[Variant \"Oware\"][Rules \"avalanche\"] 3", "avalanche"),
        ("mangala", "[Variant \"Awalé\"] 3", "oware"),
        ("", "[Variant \"Kalah(4,3)\"] B", "kalah,pits=4,stones=3"),
        ("", "[Result \"*\"][Variant \"Togyzqumalaq\"] 7", "toguz"),
        ("mangala", "C", "mangala"),
        ("mangala", "[Format \"mancala 1\"][Variant \"Oware\"][FEN \"none\"] 3", "kalah"),
        ("", "3", "kalah"),
        ("", "F f", "oware"),
        ("", "F f 26-22", "oware"),
        ("", "C F b a", "kalah"),
        ("", "76(10) 98", "toguz"),
        ("", "[Site \"PlayOK\"] 21", "toguz"),
        ("", "1. 42 21 2. 65 55", "oware"),
        ("", "e1b2", "bestemshe"),
        ("", "5S,5S,5S,5S,5S/5S,5S,5S,5S,5S 0 0 S 1", "bestemshe"),
        ("", "1,10,4,4,5,3,11,2,1/2,2,19,X,2,9,1,3,4 51-28 N", "toguz"),
    ] {
        assert_eq!(only_game(given, text).rules().to_string(), expected, "{text}");
    }
    assert!(read("", "C F b a").notes[0].to_string().contains("read as kalah"));
}

#[test]
fn a_slip_or_a_double_meaning_is_refused_with_the_word_at_fault() {
    for (given, text, expected) in [
        ("", "3 6 x 1\n2 1", "line 1: \"x\" is not a move"),
        ("", "x 6 2 1\n3", "line 1: \"x\" is not"),
        ("", "3 six\n2 1", "line 1: \"six\" is not"),
        ("", "1. F f 2. B z\n3. B c", "line 1: \"z\" is not"),
        ("", "FfBeBcDz\nAb", "line 1: \"z\" is not"),
        ("", "My game\n3 6 2 big", "line 2: \"big\" is not"),
        ("", "Just a title", "\"Just\" is not"),
        ("", "36 2 1", "\"36\" is not"),
        ("", "3 6 2-66", "\"66\" is not"),
        ("", "3+6", "\"+6\" is not"),
        ("", "3 6 2 1.", "\"1.\" can be read as a move or"),
        ("", "3. 6. 2. 1", "\"3.\" can be read as a move or"),
        ("", "3 6 2 1.\n4", "\"1.\" can be read as a move or"),
        ("", "F f 2", "\"2\" can be read as a move or"),
        ("", "1 f B e", "\"1\" can be read as a move or"),
        ("", "21", "\"21\" can be read as toguz or as bestemshe"),
        ("", "76(10) 97", "ply 1 is written \"97\", but that move ends in South's pit 8"),
        ("oware", "d1d2", "ends in North's pit 2"),
        ("", "[3, 6", "the [ that opens here is never closed"),
        ("", "[x, 6, 2, 1]", "\"x\" is not"),
        ("", "[hello there]", "\"hello\" is not"),
        ("", "[]", "no game"),
        ("", "[4,4,0,5,5,5,1,4,4,4,4,4,4]", "13 numbers, but the rules' pits need 14"),
        ("", "4,4,o,5,5,5/4,4,4,4,4,4 1-0 S", "\"o\" is not a count"),
        ("", "[Variant \"Chess\"] 3", "unknown game \"Chess\""),
    ] {
        let error = Import::parse(text, self::given(given)).expect_err(text).to_string();
        assert!(error.contains(expected), "{text}: {error}");
    }
}

#[test]
fn fourteen_numbers_are_a_board_or_moves_or_refused() {
    // Fourteen legal moves that add up to the 48 stones of a board.
    let mut games = vec![game("kalah", "")];
    let sum = |game: &Game| {
        game.history().iter().map(|played| played.mv.pit().unwrap().number()).sum::<u8>()
    };
    let both = loop {
        let game = games.pop().unwrap();
        if game.ply() == 14 && sum(&game) == 48 {
            break game;
        }
        let (ply, left) = (game.ply() as u8, 48 - sum(&game).min(48));
        if ply < 14 && (14 - ply..=6 * (14 - ply)).contains(&left) {
            games.extend(game.legal_moves().map(|mv| {
                let mut next = game.clone();
                next.play(mv).unwrap();
                next
            }));
        }
    };
    let moves: Vec<String> = both.history().iter().map(|played| played.mv.to_string()).collect();
    let error = Import::parse(&format!("[{}]", moves.join(",")), None).unwrap_err();
    assert!(error.to_string().contains("as a board or as moves"), "{error}");
    assert_eq!(only_game("", &moves.join("-")), both, "as it always was");
    assert_eq!(only_game("", &format!("[{}] S", moves.join(","))).ply(), 0);
    let board = only_game("", "[4,4,4,4,4,3,1,4,4,4,4,4,3,1]\n3");
    assert_eq!(board.position().to_string(), "4,4,0,5,5,4/4,4,4,4,4,3 2-1 S");
}

#[test]
fn a_title_is_kept_and_never_swallows_moves() {
    for title in [
        "Ada v Bo",
        "Game 3",
        "Dad",
        "2024-05-01",
        "12/05/2024, round 2",
        "A final",
        "Game 1/3 2024-05-01 10:30",
        "South v North",
    ] {
        let record = &read("", &format!("{title}\n\n1. 3 6\n2. 2 1")).records[0];
        assert_eq!((record.tag("Title"), record.game().ply()), (Some(title), 4));
    }
}

#[test]
fn positions_stand_alone_or_before_moves() {
    let suite = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S moves FfBe\nposition fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves f\n\
                 4,4,4,4,4,4/4,4,4,4,4,3 {short}\n6 6";
    let import = read("oware", suite);
    let plies: Vec<usize> = import.records.iter().map(|record| record.game().ply()).collect();
    assert_eq!((plies, import.format), (vec![4, 1, 2], None));
    assert_eq!(
        crate::texts(&import.notes),
        [
            "game 3: only the two rows are given, so the stores are empty and South is to move",
            "game 3: the position has 47 of 48 stones; check the counts and the stores"
        ]
    );
    let typed = Reading::of("[4,4,0,5,5,5,1,4,4,4,4,4,4,0] moves 6", None).unwrap();
    assert_eq!(typed.game.position(), game("kalah", "3 6").position());
    assert!(
        Reading::of("1,2,3", None).unwrap_err().to_string().starts_with("this is not a position")
    );
}

#[test]
fn dashes_keep_owares_order_and_warn_where_the_other_is_likely() {
    let notes = |rules, text| crate::texts(&Reading::of(text, given(rules)).unwrap().notes);
    assert!(
        notes("", "4-4-4-4-4-4-0-4-4-4-4-4-4-0")[0]
            .contains("South's pits and store, then North's")
    );
    assert!(notes("", "4-4-4-4-4-4-0-4-4-4-4-4-4-0-S").is_empty());
    assert!(notes("oware", "4-4-4-4-4-4-0-4-4-4-4-4-4-0").is_empty());
}

#[test]
fn a_sites_positions_are_turned_the_right_way() {
    for (rules, fen, ours) in [
        ("oware", "5S,7S,7S,8S,1S,2S/1S,6S,5S,2,6S 0 0 N 3", "1,6,5,0,0,6/2,1,8,7,7,5 0-0 N"),
        ("oware", "6/6 24 24 S 40", "0,0,0,0,0,0/0,0,0,0,0,0 24-24 -"),
        (
            "toguz",
            "4s,3s,1s,9s,2s,t,19s,2s,2s/1s,10s,4s,4s,5s,3s,11s,2s,1s 51 28 N 9",
            "1,10,4,4,5,3,11,2,1/2,2,19,X,2,9,1,3,4 51-28 N",
        ),
    ] {
        assert_eq!(position(rules, fen).to_string(), ours);
    }
}

#[test]
fn a_sites_record_keeps_its_players_and_a_result_that_the_moves_do_not_reach() {
    let text = "[Site \"PlayOK\"][White \"Ada\"][Black \"Bo\"][Result \"0-1\"]\n1. 76(10) 98 0-1\n";
    let import = read("", &text.repeat(2));
    let record = &import.records[1];
    assert_eq!(Side::BOTH.map(|side| record.name(side)), [Some("Ada"), Some("Bo")]);
    assert_eq!(record.outcome().unwrap().winner, Some(Side::North));
    assert!(record.to_string().contains("S: 76(10)\nN: 98"));
    assert_eq!(import.format, None);
    assert_eq!(read("", "F f").format, Some(Format::Ogn));
    assert_eq!(
        read("", &Record::new(game("toguz", "7")).to_string()).format,
        Some(Format::Mancala)
    );
}

#[test]
fn a_prompt_takes_one_legal_move() {
    let game = game("toguz", "7");
    for typed in ["9", "98", "i", "[9]", " a2h1 "] {
        assert_eq!(game.read_move(typed).unwrap().to_string(), "9");
    }
    for typed in ["", "9 6", "6", "I", "help"] {
        assert!(game.read_move(typed).is_err(), "{typed}");
    }
}

#[test]
fn moves_are_written_as_each_games_players_write_them() {
    let written = |game: Game| {
        let moves =
            game.history().iter().map(|played| Position::notation(&played.before, played.mv));
        moves.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(written(game("kalah,pie=on", "3 6 swap")), "3 6 swap");
    assert_eq!(written(game("oware", "6 6 2 5 2 3 4 1")), "F f B e B c D a+2");
    let tuzdik = crate::played(position("toguz", "1,1,1,1,1,1,1,1,4/1,1,2,1,1,1,1,1,1"), "9");
    assert_eq!([written(game("toguz", "7 9")), written(tuzdik)], ["76(10) 98", "93X"]);
}

#[test]
fn a_bulletin_keeps_its_heading_its_players_and_its_results() {
    let text = "05.03.2020.\nRound 2\n1.\tAda A. (East)\n2.\tBo B.\n\n1.\t76 (10)\t98\nResult 1 - 0\n\n\
                1. Cy\n2. Di\n1. 76 98\n2. 66 87\n0,5 - 0,5\n\nТретья\n1. 76 98\nНәтиже: 0:1";
    let records = read("", text).records;
    let tags = |record: &Record| {
        record.tags().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("|")
    };
    assert_eq!(
        records.iter().map(tags).collect::<Vec<_>>(),
        [
            "South=Ada A. (East)|North=Bo B.|Title=05.03.2020.|Title2=Round 2",
            "South=Cy|North=Di",
            "Title=Третья"
        ]
    );
    assert_eq!(records.iter().map(|record| record.game().ply()).collect::<Vec<_>>(), [2, 4, 2]);
    assert!(!records[0].is_annotated());
    let winners: Vec<_> = records.iter().map(|record| record.outcome().unwrap().winner).collect();
    assert_eq!(winners, [Some(Side::South), None, Some(Side::North)]);
    let slips = Import::parse("1. F oops\n2. B oops\n3. C d", None).unwrap_err();
    assert!(slips.to_string().starts_with("line 1: \"oops\""), "{slips}");
}

#[test]
fn bare_numbers_are_a_board_where_one_is_expected_or_where_they_are_no_moves() {
    for (rules, text, expected, note) in [
        ("kalah", "0 5 1 3 2 1 9 4 0 6 2 5 3 7", "0,5,1,3,2,1/4,0,6,2,5,3 9-7 S", None),
        ("kalah", "0,5,1,3,2,1,9,4,0,6,2,5,3,7 N", "0,5,1,3,2,1/4,0,6,2,5,3 9-7 N", None),
        (
            "kalah",
            "4 4 4 4 4 4 4 4 4 4 4 4",
            "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S",
            Some("stores are empty"),
        ),
        ("oware", "0 5 1 3 2 1 9 4 0 6 2 5 3 7", "0,5,1,3,2,1/4,0,6,2,5,3 9-7 S", Some("dashes")),
        ("", "3,3,2,9,0/0,3,5,5,2 18,0 b 6", "3,3,2,9,0/0,3,5,5,2 18-0 N", Some("as bestemshe")),
        (
            "",
            "9,9,9,9,9,9,9,9,9/9,9,0,9,9,9,9,9,9/9,0/2,-1/1",
            "9,9,9,9,9,9,9,9,9/9,9,X,9,9,9,9,9,9 9-0 N",
            Some("as toguz"),
        ),
    ] {
        let typed = Reading::of(text, given(rules)).unwrap();
        assert_eq!(typed.game.position().to_string(), expected);
        assert_eq!(
            typed.notes.iter().any(|it| it.to_string().contains(note.unwrap_or(""))),
            note.is_some(),
            "{text}"
        );
        assert_eq!(only_game(rules, text), typed.game);
    }
    let error = Reading::of("0 5 1 3 2 1 9 4 0 6 2 5 3", None).unwrap_err().to_string();
    assert!(error.contains("13 numbers"), "{error}");
    let slip = Import::parse("[2, 12, 5, 9, 11, 6, 11, 1, 6, 2, 12, 3, 9, 3]", None).unwrap_err();
    assert!(slip.to_string().contains("ply 13"), "{slip}");
}

#[test]
fn a_game_is_known_by_its_name_in_six_languages_and_any_letter_case() {
    for (expected, names) in [
        ("kalah", "GamePigeon|Game Pigeon|Калах|Қалах|Манкала|Mankala"),
        ("avalanche", "Avalancha|Çığ|Лавина|Көшкін"),
        ("mangala", "Мангала|Маңғала"),
        ("oware", "Awalé|Awale\u{301}|Aualé|Овари"),
        (
            "toguz",
            "Тоғызқұмалақ|Тоғыз құмалақ|Тогызкумалак|Тогуз-кумалак|Dokuz Kumalak|Toğyzqūmalaq",
        ),
        ("bestemshe", "Бестемше|Bestemşe"),
    ] {
        for name in
            names.split('|').flat_map(|it| [it.to_owned(), it.to_uppercase(), it.to_lowercase()])
        {
            assert_eq!(rules(&name).to_string(), expected, "{name}");
        }
    }
    assert_eq!(rules("GAMEPİGEON"), Rules::KALAH);
}
