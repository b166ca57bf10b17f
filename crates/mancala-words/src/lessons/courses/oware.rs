use mancala_ai::coach::Strategy;
use mancala_core::Rules;

use super::{Author, Lesson, Script, idea, rule};
use crate::key;

const ON: Author = Author(Rules::OWARE);
const START: &str = "4,4,4,4,4,4/4,4,4,4,4,4";

#[rustfmt::skip]
pub(super) fn lessons() -> Vec<Lesson> {
    let [slow, dry] = ON.endings(["oware-hoard", "oware-starve"], [
        ("0,3,0,0,0,1/0,0,0,1,0,0 21-22", 2),
        ("0,1,0,0,0,1/0,0,0,1,1,1 20-23", 2),
        ("2,0,0,0,0,1/0,0,1,1,0,0 22-21", 1),
    ]);
    vec![
        ON.the_board("oware-board", Some(key!("lesson-oware-own-words"))),
        rule("oware-sowing", key!("lesson-title-sowing"), vec![
            ON.landing(START, 1, Some(key!("lesson-oware-sowing-1-text"))),
            ON.landing(START, 5, Some(key!("lesson-oware-sowing-2-text"))),
        ]),
        rule("oware-capturing", key!("lesson-oware-capturing-title"), vec![
            ON.play("0,0,1,3,0,2/2,5,0,0,1,2 16-16", 4, Script {
                text: &[key!("lesson-oware-capturing-text"), key!("lesson-ask-find-capture")],
                help: key!("lesson-oware-capturing-help"),
                praise: key!("lesson-oware-capturing-praise"),
            }),
        ]),
        rule("oware-feeding", key!("lesson-oware-feeding-title"), vec![
            ON.play("1,0,2,0,0,2/0,0,0,0,0,0 22-21", 6, Script {
                text: &[key!("lesson-oware-feeding-text"), key!("lesson-oware-feeding-question")],
                help: key!("lesson-oware-feeding-help"),
                praise: key!("lesson-oware-feeding-praise"),
            }),
        ]),
        rule("oware-grand-slam", key!("lesson-oware-grand-slam-title"), vec![
            ON.play("0,0,0,0,3,1/1,2,0,0,0,0 23-18", 6, Script {
                text: &[key!("lesson-oware-grand-slam-text"), key!("lesson-oware-grand-slam-question")],
                help: key!("lesson-oware-grand-slam-help"),
                praise: key!("lesson-oware-grand-slam-praise"),
            }),
        ]),
        rule("oware-ending", key!("lesson-title-end"), vec![
            ON.play("0,0,0,0,0,1/2,0,0,3,1,0 22-19", 6, Script {
                text: &[key!("lesson-oware-ending-text"), key!("lesson-oware-ending-question")],
                help: key!("lesson-help-only-pit"),
                praise: key!("lesson-oware-ending-praise"),
            }),
        ]),
        idea("oware-run", Strategy::Capture, key!("lesson-oware-run-title"), vec![
            ON.play("0,2,0,0,2,3/1,1,1,2,0,4 16-16", 6, Script {
                text: &[key!("lesson-oware-run-1-text"), key!("lesson-oware-run-1-question")],
                help: key!("lesson-oware-run-1-help"),
                praise: key!("lesson-oware-run-1-praise"),
            }),
            ON.takings("0,0,0,0,3,0/2,1,0,4,0,4 17-17", 5, Some(key!("lesson-oware-run-2-text"))),
        ]),
        idea("oware-aim", Strategy::PrepareCapture, key!("lesson-oware-aim-title"), vec![
            ON.play("0,0,2,0,1,4/2,1,0,0,0,3 17-18", 3, Script {
                text: &[key!("lesson-oware-aim-text"), key!("lesson-oware-aim-question")],
                help: key!("lesson-oware-aim-help"),
                praise: key!("lesson-oware-aim-praise"),
            }),
        ]),
        idea("oware-kroo", Strategy::Build, key!("lesson-oware-kroo-title"), vec![
            ON.play("3,0,0,2,15,0/4,0,1,3,0,0 10-10", 5, Script {
                text: &[key!("lesson-oware-kroo-text"), key!("lesson-oware-kroo-question")],
                help: key!("lesson-oware-kroo-help"),
                praise: key!("lesson-oware-kroo-praise"),
            }),
        ]),
        slow,
        idea("oware-evade", Strategy::Evade, key!("lesson-oware-evade-title"), vec![
            ON.play("2,3,0,0,2,0/0,2,3,0,0,1 17-18", 1, Script {
                text: &[key!("lesson-oware-evade-text"), key!("lesson-ask-run-away")],
                help: key!("lesson-oware-evade-help"),
                praise: key!("lesson-praise-nothing-to-capture"),
            }),
        ]),
        dry,
    ]
}
