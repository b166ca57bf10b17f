//! Annotated records, and the coach's view of the lessons.

use mancala_ai::{Engine, Limits, Scope};
use mancala_core::{Game, Place, Record, Rules, Side};
use mancala_words::Names;
use mancala_words::coach::{self, Answer, Grade, Review, Step, Strategy, Task};

use crate::random_game;

#[test]
fn an_annotated_record_reads_back_and_estimates_say_so() {
    let game = random_game(Rules::OWARE, 1);
    let review = Review::new(
        &Engine::default(),
        &game,
        &Names::default(),
        &Limits::new().nodes(3_000),
        &mut |_| {},
    );
    let mut record = Record::new(game);
    review.annotate(&mut record).unwrap();
    let once = record.clone();
    review.annotate(&mut record).unwrap();
    assert_eq!(record.to_string().parse::<Record>().unwrap(), once);
    assert!(!review.exact && once.to_string().contains("an estimate"));
    let main_line = once.main_line();
    assert_eq!(main_line.len(), review.moves.len() + 1);
    for mv in review.moves.iter().filter(|mv| mv.grade >= Grade::Mistake) {
        let (before, after) = (main_line[mv.ply], main_line[mv.ply + 1]);
        let (refutation, noted) = (mv.refutation.as_ref().unwrap(), once.annotation(after));
        let mark = if mv.grade == Grade::Blunder { "??" } else { "?" };
        assert_eq!((&noted.note, &noted.marks), (&mv.text, &vec![mark.parse().unwrap()]));
        for (from, line) in [(before, &refutation.better), (after, &refutation.moves)] {
            assert!(line.iter().try_fold(from, |at, &mv| once.child(at, mv)).is_some(), "{mv:?}");
        }
    }
}

/// Checks a step's answer against the solver or the rules.
fn check_step(engine: &Engine, step: &Step) {
    let (right, wrong) = match step.task {
        Task::Play { pit } => {
            let analysis = engine.analyze(
                &Game::from_position(step.position),
                Scope::EveryMove,
                &Limits::new(),
            );
            let best: Vec<_> = analysis
                .moves
                .iter()
                .filter(|mv| mv.value == analysis.value)
                .map(|mv| mv.mv)
                .collect();
            assert_eq!(best, [pit.into()], "{}", step.text);
            (Answer::Pit(pit), Answer::Pit(step.position.board().opposite(pit).unwrap()))
        }
        Task::Landing { pit, .. } => (
            Answer::Place(step.position.preview(pit).unwrap().landing),
            Answer::Place(Place::Store(Side::North)),
        ),
        Task::Count { pit, .. } => {
            (Answer::Number(step.position.preview(pit).unwrap().captured), Answer::Number(0))
        }
        _ => return,
    };
    assert!(step.check(right).correct && !step.check(wrong).correct, "{}", step.text);
}

#[test]
fn no_lesson_captures_without_saying_so() {
    for step in coach::lessons_for(Rules::KALAH).iter().flat_map(|lesson| &lesson.steps) {
        let coach::Task::Play { pit } = step.task else { continue };
        let said = format!("{} {}", step.text, step.praise).to_lowercase();
        let mentions_it = ["captur", "take", "took"].iter().any(|word| said.contains(word));
        assert!(step.position.preview(pit).unwrap().captured == 0 || mentions_it, "{said}");
    }
}

#[test]
fn every_lessons_answer_is_the_solvers_only_best_move_and_shows_its_strategy() {
    let (engine, lessons) = (Engine::default(), coach::lessons_for(Rules::KALAH));
    for lesson in &lessons {
        for step in &lesson.steps {
            assert_eq!(step.position.miscount(), None, "{}", step.text);
            check_step(&engine, step);
        }
        if let Some(strategy) = lesson.strategy {
            let analysis = engine.analyze(
                &Game::from_position(lesson.steps[0].position),
                Scope::BestMove,
                &Limits::new(),
            );
            let reasons = coach::reasons(&analysis.position, &analysis.line);
            assert!(reasons.iter().any(|reason| reason.strategy == strategy), "{}", lesson.id);
        }
    }
    assert!(
        Strategy::ALL[..10]
            .iter()
            .all(|&strategy| lessons.iter().any(|lesson| lesson.strategy == Some(strategy)))
    );
    (0..60).for_each(|seed| check_step(&engine, &coach::counting_practice_for(Rules::KALAH, seed)));
}
