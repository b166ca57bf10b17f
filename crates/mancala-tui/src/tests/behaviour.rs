use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use mancala_core::{Pit, Place, Side};
use ratatui::style::Color;

use super::Rig;
use crate::input::{Key, Target};
use crate::message::{self, Message};
use crate::theme::{Colours, Theme, ThemeName};

#[test]
fn one_key_starts_a_game_and_continue_then_heads_the_menu() {
    let mut rig = Rig::new(&[]);
    rig.keys("\n").shows("You to move");
    rig.keys("3");
    assert_eq!(rig.app.next_wake(), None, "an idle game asks for no time");
    let mut rig = rig.restart(&[]);
    rig.shows("▸ Continue");
    rig.keys("\n6");
    assert!(rig.saved().contains("S: 3 6\nN: "));
    assert!(rig.keys("~~").has_quit);
}

#[test]
fn a_move_is_saved_and_sown_before_the_computer_answers_and_any_key_skips() {
    let mut rig = Rig::new(&["--rules", "kalah"]);
    rig.press('1');
    assert!(rig.saved().ends_with("S: 1\n"));
    rig.shows("Pick up 4");
    rig.now = rig.app.next_wake().unwrap();
    rig.send(Message::Tick);
    rig.shows("● ● ●");
    rig.press('2');
    rig.shows("Thinking...");
    assert!(rig.saved().ends_with("S: 1\n"), "the key only skipped");
}

#[test]
fn an_answer_that_comes_after_an_undo_is_dropped() {
    let mut rig = Rig::new(&["--rules", "kalah", "--speed", "off"]);
    rig.press('1');
    let stale = rig.job.take().unwrap();
    rig.press('u');
    rig.press('2');
    rig.run(stale, 1_000);
    assert!(rig.saved().ends_with("S: 2\n"));
    rig.settle();
    assert!(rig.saved().contains("S: 2\nN: "));
}

#[test]
fn arrows_and_the_mouse_follow_the_screen_on_either_row_and_when_flipped() {
    for (keys, expected) in
        [(">\n", "S: 1"), ("f>\n", "S: 6"), ("1>>\n", "N: 5"), ("f1>>\n", "N: 2"), ("<<\n", "S: 5")]
    {
        assert!(
            Rig::new(&["--north", "Bo"]).keys(keys).saved().trim_end().ends_with(expected),
            "{keys}"
        );
    }
    let mut rig = Rig::new(&["--north", "Bo"]);
    let pit = |side| Target::Place(Place::Pit(side, Pit::new(2).unwrap()));
    rig.keys("f").click(pit(Side::North));
    rig.click(pit(Side::South));
    assert!(rig.saved().ends_with("S: 2\n"));
    rig.keys("").click(Target::Key(Key::Char('u')));
    rig.shows("Taken back.");
}

#[test]
fn a_series_with_the_guess_its_score_and_a_rematch() {
    let mut rig =
        Rig::new(&["--south", "Ada", "--north", "Bo", "--first", "guess", "--best-of", "3"]);
    rig.keys("_\n_\n").shows("The stone is there, so Ada chooses who starts.");
    rig.keys("\nxy").shows("Bo leads the best of 3, 1 to 0.");
    rig.keys("nxn").shows("Ada to move");
    rig.keys("xy").shows("Bo wins the best of 3, 2 to 0.");
    rig.keys("n3").shows("Best of 3: Ada 0, Bo 0");
    assert_eq!(
        std::fs::read_dir(rig.home.path().join("games"))
            .unwrap()
            .flatten()
            .filter(|file| file.path().extension().unwrap() == "mancala")
            .count(),
        2
    );
}

#[test]
fn two_computers_play_to_the_end() {
    Rig::new(&[
        "--south",
        "computer:1",
        "--north",
        "computer:2",
        "--position",
        "2,2,2,2,2,2/2,2,2,2,2,2 12-12",
    ])
    .keys("")
    .shows("so the game is over");
}

#[test]
fn choices_are_remembered_but_flags_are_not() {
    let mut rig = Rig::new(&["--ascii"]);
    std::fs::write(
        rig.home.path().join("tui.toml"),
        "\u{feff}future = 1\r\n[game]\r\nlater = true\r\n",
    )
    .unwrap();
    rig = rig.restart(&["--ascii"]);
    rig.keys("_\n__>______>~");
    let stored = std::fs::read_to_string(rig.home.path().join("tui.toml")).unwrap();
    assert!(
        stored.contains("future = 1")
            && stored.contains("later = true")
            && stored.contains("ascii = false"),
        "{stored}"
    );
    rig.restart(&[]).shows("Avalanche, you against Momo the monkey at level 2.");
}

#[test]
fn a_typed_board_is_analysed_and_played_on() {
    let mut rig = Rig::new(&["--analyze"]);
    for key in "c1\n0\n0\n0\n2\n1\n15\n0\n4\n3\n3\n2\n2\n15m".chars() {
        rig.press(key);
    }
    rig.keys("").shows("North wins by 8 with best play.");
    rig.keys("e6").shows("It is a draw");
    rig.keys("u").shows("North wins by 8");
    rig.keys("e999").shows("at most 999 stones");
}

#[test]
fn lessons_are_ticked_off_and_a_puzzle_refutes_wrong_answers() {
    let mut rig = Rig::new(&[]);
    rig.keys("___\n\n\n\n").shows("1 of 15 finished");
    rig.keys("~_\n");
    let mut refuted = 0;
    for pit in "654321".chars() {
        if !rig.text().contains("Right!")
            && rig.keys(&pit.to_string()).text().contains("is not enough")
        {
            refuted += 1;
            rig.keys("\n");
        }
    }
    rig.shows("1 solved");
    assert!(refuted > 0);
}

#[test]
fn a_released_key_does_nothing() {
    let event =
        |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Char('3'), KeyModifiers::NONE, kind));
    assert!(message::of_event(&event(KeyEventKind::Press)).is_some());
    assert!(message::of_event(&event(KeyEventKind::Release)).is_none());
}

#[test]
fn alt_gr_types_its_character_and_ctrl_does_not() {
    let typed =
        |modifiers| message::of_event(&Event::Key(KeyEvent::new(KeyCode::Char('@'), modifiers)));
    assert!(matches!(typed(KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Message::Typed('@'))));
    assert!(typed(KeyModifiers::CONTROL).is_none());
}

#[test]
fn a_theme_uses_only_the_colours_that_the_terminal_has() {
    let colours = |colours| {
        let theme = Theme::new(ThemeName::Walnut, colours);
        let styles =
            [theme.wood, theme.hollow, theme.chosen, theme.accent, theme.bad, theme.stones[0]];
        styles.into_iter().flat_map(|style| [style.fg, style.bg]).flatten().collect::<Vec<Color>>()
    };
    assert_eq!(colours(Colours::None), []);
    assert!(
        !colours(Colours::Sixteen)
            .iter()
            .any(|colour| matches!(colour, Color::Rgb(..) | Color::Indexed(_)))
    );
    assert!(!colours(Colours::Indexed).iter().any(|colour| matches!(colour, Color::Rgb(..))));
}

#[test]
fn a_mirrored_board_changes_the_picture_and_the_arrows_but_not_the_record() {
    let mut rig = Rig::with_file("tui.toml", "mirrored = true", &["--north", "Bo"]);
    rig.keys("").shows("[6] [5] [4] [3] [2] [1] ← ← ← ▸ South to move");
    rig.shows("Bo → → → [1] [2] [3] [4] [5] [6]");
    assert!(rig.keys(">>\n").saved().ends_with("S: 5\n"));
    let mut places = rig.targets();
    places.retain(|(_, target)| matches!(target, Target::Place(_)));
    let leftmost = places.iter().min_by_key(|(area, _)| area.x).unwrap().1;
    assert_eq!(leftmost, Target::Place(Place::Store(Side::South)));
}

#[test]
fn undo_is_offered_only_when_it_is_allowed_and_one_may_resign_during_the_guess() {
    let mut rig = Rig::new(&["--first", "north"]);
    assert!(!rig.keys("").text().contains("u undo"), "only the computer has moved");
    rig.keys("u").shows("There is no move to take back.");
    Rig::new(&["--first", "guess"]).keys("xy").shows("You resign. Tuli wins.");
}

#[test]
fn the_pictured_questions_end_in_rules_that_are_remembered() {
    let mut rig = Rig::new(&[]);
    rig.keys("_\n_________\n").shows("Which rules do you play? 1 of 4");
    rig.keys("_\n~").shows("lands among your opponent's");
    rig.keys("\n").press('_');
    rig.shows("Pick up 2");
    rig.keys("\n^\n").shows("Capture ‹ Opposite ›");
    rig.shows("End ‹ Mover ›");
    let mut rig = rig.restart(&[]);
    assert!(rig.keys("\n3").saved().contains("[Rules \"kalah,capture=opposite,end=mover\"]"));
}

#[test]
fn puzzles_are_in_the_chosen_game() {
    let mut rig = Rig::with_file("tui.toml", "[game]\nrules = \"mangala\"", &[]);
    rig.keys("____\n").shows("Puzzle: Mangala, medium");
    rig.shows("You to move");
    let mut rig = Rig::with_file("tui.toml", "[game]\nrules = \"oware\"", &[]);
    rig.keys("____\n").shows("Puzzle: Oware, medium");
    rig.shows("You to move");
}

#[test]
fn a_tuzdik_is_announced_drawn_and_written_in_the_games_notation() {
    let board = "1,1,1,1,1,1,1,1,2/2,30,9,9,9,9,9,9,9 30-27 S";
    let mut rig = Rig::new(&["--rules", "toguz", "--position", board, "--north", "Bo"]);
    rig.press('9');
    while !rig.text().contains("Tuzdik! +3") {
        rig.now = rig.app.next_wake().unwrap();
        rig.send(Message::Tick);
    }
    rig.keys("").shows("South, tuzdik at 1");
    rig.shows("Moves South 91X");
    rig.shows("─ X ─");
    rig.resize(40, 12);
    rig.shows("( 9)( 9)( 9)( 9)( 9)( 9)( 9)(30)( X)");
    assert!(rig.saved().contains("91X"));
}

#[test]
fn a_tuzdik_is_typed_into_the_analysis_board() {
    let mut rig = Rig::new(&["--analyze", "--rules", "toguz"]);
    rig.press('x');
    rig.shows("North, tuzdik at 1");
    rig.press('x');
    assert!(!rig.text().contains("tuzdik at"));
}

#[test]
fn a_mistake_plays_out_step_by_step_and_can_be_tried_again() {
    let mut rig = Rig::new(&["--position", "0,0,0,4,4,0/0,0,1,0,0,0 21-18 S", "--north", "Bo"]);
    rig.keys("41e>").shows("After it: The game is unfinished.");
    rig.keys("<").shows("Move 1 of 2: South's 1st move was 4.");
    rig.keys("w").shows("Step 1 of 2");
    rig.shows("Bo can answer 1 and capture 6 stones.");
    rig.keys(">>").shows("Step 2 of 2");
    rig.keys("<").shows("Step 1 of 2");
    rig.keys("t").shows("Find the best move");
    rig.keys("4").shows("Step 1 of 2");
    rig.shows("Pit 4 is wrong: it costs");
    rig.keys("t5").shows("Yes! No move is better than 5.");
    rig.shows("Bo plays pit");
    assert!(rig.saved().ends_with("S: 4\nN: 1\n"), "the game itself is as it was");
    rig.keys("~b").shows("This was the best move of the game.");
}

#[test]
fn the_chosen_games_lesson_keeps_its_question_and_is_kept_once_answered() {
    let mut rig = Rig::with_file("tui.toml", "[game]\nrules = \"oware\"", &[]);
    rig.keys("___\n").shows("Learn Oware");
    rig.keys("__\n1").shows("Not that one. Pit A is empty.");
    rig.shows("Find the capture.");
    rig.keys("1").shows("Try pit D.");
    rig.keys("4").shows("Yes!");
    rig.keys("~").shows("1 of 12 finished");
}

#[test]
fn a_newcomer_meets_the_first_character_and_is_shown_how_to_sow() {
    let mut rig = Rig::new(&[]);
    rig.keys("\n").shows("Pip the chick, level 1");
    rig.shows("Press a pit's number to sow it");
    rig.keys("b").shows("The board");
    assert!(!rig.keys("~3").text().contains("first lesson"));
}
