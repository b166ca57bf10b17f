//! The lessons' boards and words, written for a child reading with a parent.

use mancala_core::{Pit, Position, Preview, Rules};

use super::{Lesson, Step, Task};
use crate::coach::Strategy;

const START: &str = "4,4,4,4,4,4/4,4,4,4,4,4";

/// The whole course, in order: five short lessons on the rules, then one for each Kalah strategy.
pub fn lessons() -> Vec<Lesson> {
    [rules(), attack(), defence()].concat()
}

fn board(text: &str) -> Position {
    Position::parse(Rules::KALAH, text).expect("the lessons' boards are tested")
}

fn sown(text: &str, pit: u8) -> Preview {
    Pit::new(pit)
        .and_then(|pit| board(text).preview(pit).ok())
        .expect("the lessons' moves are tested")
}

fn read(position: &str, text: &str) -> Step {
    let (praise, help) = (String::new(), String::new());
    Step { position: board(position), text: text.to_owned(), task: Task::Read, praise, help }
}

fn play(position: &str, pit: u8, [text, help, praise]: [&str; 3]) -> Step {
    let task = Task::Play { pit: sown(position, pit).pit };
    Step { task, praise: praise.to_owned(), help: help.to_owned(), ..read(position, text) }
}

fn landing(position: &str, pit: u8, lead_in: &str) -> Step {
    Step::landing(board(position), &sown(position, pit), lead_in)
}

fn takings(position: &str, pit: u8, lead_in: &str) -> Step {
    Step::takings(board(position), &sown(position, pit), lead_in)
}

fn rule(id: &'static str, title: &'static str, steps: Vec<Step>) -> Lesson {
    Lesson { id, title, strategy: None, steps }
}

fn strategy(strategy: Strategy, title: &'static str, steps: Vec<Step>) -> Lesson {
    Lesson { id: strategy.name(), title, strategy: Some(strategy), steps }
}

#[rustfmt::skip]
fn rules() -> Vec<Lesson> {
    vec![
        rule("board", "The board", vec![
            read(START, "This is a Mancala board. The six small holes nearest you are your pits, numbered 1 to 6. \
                Each starts with 4 stones. The far row belongs to the other player, North."),
            read(START, "The big hole on your right is your store. The one on your left is North's. \
                Whoever has more stones in their store at the end wins."),
        ]),
        rule("sowing", "Sowing", vec![
            play("2,0,0,0,0,0/4,4,4,0,4,4 13-13", 1, [
                "On your turn, pick up all the stones in one of your pits. Go to the right, and drop one into \
                 each pit that you pass. This is called sowing. Try it: only one of your pits has stones.",
                "Look for the pit in your row that is not empty.",
                "One stone went into pit 2, and one into pit 3.",
            ]),
            landing(START, 1, "Now count before you sow. "),
            landing(START, 5, "When you pass your store, drop a stone in there too. Then go on along North's \
                row, from right to left. You never drop one in North's store. "),
        ]),
        rule("extra-move", "The extra move", vec![
            play(START, 3, [
                "If your last stone lands in your store, you move again! Which pit does that?",
                "Count four steps from each pit. Which one ends in your store?",
                "Four stones, four steps, and you get another go.",
            ]),
        ]),
        rule("capturing", "Capturing", vec![
            play("0,2,0,0,0,3/1,0,6,0,0,2 17-17", 2, [
                "If your last stone lands in an empty pit of yours, look straight across. If there are stones \
                 there, you capture them, and your own stone too. Can you capture North's 6 stones?",
                "Your pit 4 is empty, and it faces the 6 stones. Which pit lands there?",
                "All 7 stones go into your store.",
            ]),
            takings("3,0,0,0,0,4/2,0,3,0,0,2 18-16", 1, ""),
        ]),
        rule("ending", "The end", vec![
            play("0,0,0,0,0,1/0,2,0,1,0,0 25-19", 6, [
                "The game ends as soon as one row is empty. The other player keeps the stones that are left in \
                 their own row. Play your last stone.",
                "It is in the pit beside your store.",
                "You have more stones than North. You win!",
            ]),
        ]),
    ]
}

#[rustfmt::skip]
fn attack() -> Vec<Lesson> {
    vec![
        strategy(Strategy::BonusTurn, "Take a bonus turn", vec![
            play("0,0,2,3,0,0/1,0,0,0,0,0 19-23", 4, [
                "An extra move is a free stone and a free go. Pit 6 needs 1 stone to reach your store, pit 5 \
                 needs 2, pit 4 needs 3, and so on. Which pit has just the right number?",
                "Look for a pit whose number and stones add up to 7.",
                "Before every move, look for a pit like that.",
            ]),
        ]),
        strategy(Strategy::Capture, "Spot a capture", vec![
            play("0,1,0,0,3,0/0,5,0,2,0,0 21-16", 2, [
                "Look at each empty pit of yours. Are there stones across from it? Can you land in it? \
                 Find the capture.",
                "Your pit 3 is empty, and it faces 2 stones.",
                "Small captures add up.",
            ]),
            takings("0,1,0,0,0,8/1,0,0,2,0,5 14-17", 6, "A big pit can go right round the board and capture. It \
                drops a stone in each of North's pits on the way! "),
        ]),
        strategy(Strategy::PrepareCapture, "Prepare a capture", vec![
            play("0,0,1,0,1,1/4,0,0,0,1,0 17-23", 6, [
                "You can make an empty pit yourself. North has 4 stones across from your pit 6, but your pit 6 \
                 is not empty yet. What can you do about that?",
                "Which move empties pit 6?",
                "Now pit 6 is empty, and it is still your turn.",
            ]),
            play("0,0,1,0,1,0/4,0,0,0,1,0 18-23", 5, [
                "Your trap is ready. Spring it, and capture!",
                "Land in your empty pit 6.",
                "First make the empty pit, then land in it.",
            ]),
        ]),
        strategy(Strategy::Chain, "Chain your extra moves", vec![
            play("0,0,0,3,2,1/1,2,0,2,0,0 17-20", 6, [
                "Three pits end in your store. But a move drops stones into the pits on its right, and spoils \
                 them. Which should you play first?",
                "Start with the pit that spoils no other.",
                "Start nearest your store.",
            ]),
            play("0,0,0,3,2,0/1,2,0,2,0,0 18-20", 5, [
                "Two pits still end in your store. Which is next?",
                "Take the one that is nearer your store.",
                "And look: that put a new stone in pit 6.",
            ]),
            play("0,0,0,3,0,1/1,2,0,2,0,0 19-20", 6, [
                "Keep the chain going. Which pit now?",
                "Nearest your store first, every time.",
                "Pit 4 is still ready too. In the right order, one move opens the next.",
            ]),
        ]),
        strategy(Strategy::Hoard, "Keep your stones", vec![
            play("3,0,0,0,0,6/0,0,0,1,0,1 17-20", 1, [
                "When North's row runs out, every stone in your row is yours. So near the end, keep your stones \
                 at home. Which move gives none away?",
                "Find the move that stays in your own row.",
                "All 9 stones are still on your side, waiting to be yours.",
            ]),
        ]),
    ]
}

#[rustfmt::skip]
fn defence() -> Vec<Lesson> {
    vec![
        strategy(Strategy::Evade, "Get out of danger", vec![
            play("2,0,3,0,0,0/0,0,0,0,1,0 20-22", 1, [
                "North can capture too! North's pit 5 has 1 stone, and it would land in North's empty pit 6. \
                 Look across from there. Which of your pits must run away?",
                "North's pit 6 faces your pit 1.",
                "Before you move, check where each of North's pits would land.",
            ]),
        ]),
        strategy(Strategy::Deny, "Give no presents", vec![
            play("0,0,0,4,4,0/0,0,1,0,0,0 21-18", 5, [
                "Nothing of yours is in danger now. But one of your two moves would give North a big capture. \
                 Play the safe one.",
                "Pit 4 drops 1 stone in North's pit 1. From there it lands across from your pit 5!",
                "Always ask: what can North do with the stones that I send over?",
            ]),
        ]),
        strategy(Strategy::Disrupt, "Spoil their plan", vec![
            play("0,0,2,0,2,3/1,0,0,1,0,0 19-20", 6, [
                "North wants to play pit 1, land in the empty pit 2, and capture your pit 5. That only works \
                 while North's pit 1 holds exactly 1 stone. Spoil it!",
                "Drop a stone into North's pit 1.",
                "One more stone, and North's count is wrong.",
            ]),
        ]),
        strategy(Strategy::Overload, "Overfill their pits", vec![
            play("1,1,10,0,0,0/0,1,1,3,2,1 18-10", 3, [
                "North's pits 4, 5 and 6 would each end in North's store. With one stone too many, they \
                 would go past it and bring stones over to you. Which move overfills all three?",
                "Send your stones far along North's row.",
                "No extra moves for North now, and those stones will come back to you.",
            ]),
        ]),
        strategy(Strategy::Starve, "Leave them nothing to play", vec![
            play("0,0,0,0,1,2/0,0,0,0,0,1 23-21", 5, [
                "North has just 1 stone left. If you send over no more, North must play it, the game ends, and \
                 you keep your row. Which move sends nothing?",
                "Find the move that stays in your own row.",
                "North runs out, and the stones on your side are yours.",
            ]),
        ]),
    ]
}
