//! Toguz Kumalak and Bestemshe, through every command.

use crate::{Home, assert_has};

const BOARD: &str = "--rules toguz --position 1,1,1,1,1,1,1,1,2/2,30,9,9,9,9,9,9,9_30-27_S";

#[test]
fn a_tuzdik_is_announced_drawn_and_described() {
    let home = Home::new();
    let out = home.ok(&format!("play {BOARD} --north Bo --save g --ascii"), "91X\n");
    assert_has(&out, &["91X", "tuzdik", "South, tuzdik at 1", "|  X  | 30  |"]);
    assert!(out.lines().filter(|line| line.starts_with(['|', '+'])).all(|line| line.len() <= 80));
    assert_has(
        &home.ok("show g --words", ""),
        &["North's row: pit 1 is South's tuzdik, pit 2 has 30"],
    );
    assert_has(&home.ok("review g --time 0.01", ""), &["South", "91X"]);
    assert_has(&home.ok(&format!("analyze --all {BOARD} --time 0.05"), ""), &["Pit 9", "91X"]);
    assert_has(&home.ok(&format!("solve {BOARD}"), ""), &["No more could be proven."]);
}

#[test]
fn an_ending_that_can_repeat_is_solved_with_or_without_a_stored_table() {
    let home = Home::new();
    let solve = "solve --rules oware --position 0,0,0,0,0,1/2,0,1,2,0,0_22-20_S";
    assert_eq!(home.json(solve)["outcome"], "win");
    assert_eq!(home.json("tablebase build --rules oware --stones 8")["status"], "built");
    assert_eq!(home.json("tablebase verify")["status"], "sound");
    assert_eq!(home.json(solve)["outcome"], "win");
    home.refuses(&format!("{solve} --checkpoint c"), 2, "Oware has no checkpoints");
}

#[test]
fn whole_games_hints_puzzles_and_the_arena() {
    for rules in ["toguz", "bestemshe"] {
        let home = Home::new();
        let input = format!("hint\n{}", "1 2 3 4 5 6 7 8 9\n".repeat(400));
        let out =
            home.ok(&format!("play --rules {rules} --north computer:1 --seed 1 --save g"), &input);
        assert_has(&out, &["Play ", "so the game is over."]);
        assert!(home.json("show g")["result"].is_object());
        assert_eq!(home.json(&format!("puzzle --rules {rules} --seed 1"))["rules"], rules);
        assert_eq!(home.json(&format!("arena 2 random --rules {rules} --games 2"))["games"], 2);
    }
}
