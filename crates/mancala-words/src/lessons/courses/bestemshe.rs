use mancala_ai::coach::Strategy;
use mancala_core::Rules;

use super::{Author, Lesson, Script, idea, rule};
use crate::key;

const ON: Author = Author(Rules::BESTEMSHE);

#[rustfmt::skip]
pub(super) fn lessons() -> Vec<Lesson> {
    let [slow, dry] = ON.endings(["bestemshe-hoard", "bestemshe-starve"], [
        ("0,2,0,0,1/0,1,0,0,2 22-22", 2),
        ("2,0,0,0,1/0,1,0,2,0 20-24", 1),
        ("0,0,0,1,3/0,0,0,0,2 22-22", 4),
    ]);
    vec![
        ON.the_board("bestemshe-board", Some(key!("lesson-toguz-own-words"))),
        rule("bestemshe-sowing", key!("lesson-title-sowing"), vec![
            ON.landing("5,5,5,5,5/5,5,5,5,5", 1, Some(key!("lesson-one-back-rule"))),
            ON.landing("5,5,5,5,5/5,6,4,5,5", 3, Some(key!("lesson-past-the-store-rule"))),
            ON.landing("0,1,0,5,0/4,4,4,4,4 12-12", 2, Some(key!("lesson-lone-stone-rule"))),
        ]),
        rule("bestemshe-even", key!("lesson-title-pairs"), vec![
            ON.play("0,2,0,3,3/2,7,3,0,0 15-15", 5, Script {
                text: &[key!("lesson-even-rule"), key!("lesson-ask-find-capture")],
                help: key!("lesson-bestemshe-even-help"),
                praise: key!("lesson-bestemshe-even-praise"),
            }),
        ]),
        rule("bestemshe-ending", key!("lesson-title-end"), vec![
            ON.play("0,0,0,0,1/3,0,2,0,1 22-21", 5, Script {
                text: &[key!("lesson-bestemshe-ending-text"), key!("lesson-ask-capture-four")],
                help: key!("lesson-help-only-pit"),
                praise: key!("lesson-bestemshe-ending-praise"),
            }),
        ]),
        idea("bestemshe-capture", Strategy::Capture, key!("lesson-title-bigger"), vec![
            ON.play("0,1,0,6,1/7,1,0,3,3 14-14", 5, Script {
                text: &[key!("lesson-bigger-idea"), key!("lesson-ask-takes-more")],
                help: key!("lesson-bestemshe-capture-help"),
                praise: key!("lesson-bestemshe-capture-praise"),
            }),
        ]),
        slow,
        idea("bestemshe-evade", Strategy::Evade, key!("lesson-title-odd-pits"), vec![
            ON.play("0,7,1,3,0/0,6,2,2,0 14-15", 2, Script {
                text: &[key!("lesson-bestemshe-evade-text"), key!("lesson-ask-run-away")],
                help: key!("lesson-bestemshe-evade-help"),
                praise: key!("lesson-praise-nothing-to-capture"),
            }),
        ]),
        dry,
    ]
}
