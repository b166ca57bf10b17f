//! Every game's lessons: that what they say is so, and that their help leads to the answer.

use mancala_ai::{Engine, Level, Limits, Scope};
use mancala_core::{Event, Game, Pit, Place, Position, Preview, Rules, Side, Variant};
use mancala_words::coach::{
    self, Answer, Difficulty, Lesson, Puzzle, PuzzleSpec, Step, Strategy, Task, Worksheet,
    strategy_idea,
};
use mancala_words::{Language, explain, pit_label};

fn games() -> impl Iterator<Item = Rules> {
    Variant::ALL.iter().map(|&variant| Rules::new(variant))
}

fn all_lessons() -> Vec<Lesson> {
    games().flat_map(coach::lessons_for).collect()
}

fn all_questions() -> Vec<Step> {
    let practice = games()
        .flat_map(|rules| (0..150).map(move |seed| coach::counting_practice_for(rules, seed)));
    all_lessons().into_iter().flat_map(|lesson| lesson.steps).chain(practice).collect()
}

/// For each step that asks for a move, in order: what its help says to look for, which must be true
/// of the answer alone; and what else its words claim, of the answer or (`6:`) of another pit.
const CLAIMS: &[(&str, &str, &str)] = &[
    ("sowing", "only", "lands=S3 sown=2"),
    ("extra-move", "extra", "sown=4"),
    ("capturing", "lands=S4", "captures=7"),
    ("ending", "only", "wins"),
    ("bonus-turn", "extra", ""),
    ("capture", "lands=S3", "captures=3"),
    ("prepare-capture", "pit=6", "extra next=5"),
    ("prepare-capture", "lands=S6", "captures=5"),
    ("chain", "nearest", "extra 4:extra 5:extra"),
    ("chain", "nearest", "extra 4:extra"),
    ("chain", "nearest", "extra 4:extra"),
    ("hoard", "sent=0", "home=9"),
    ("evade", "pit=1", "threat=5:3 reply=0"),
    ("deny", "reply=0", "4:reply=6"),
    ("disrupt", "feeds=1", "threat=1:3"),
    ("overload", "feeds=6", "their-extras=0"),
    ("starve", "sent=0", ""),
    ("avalanche-relay", "relays=1", "lands=N4 feeds=1"),
    ("avalanche-extra-move", "extra", "sown=3"),
    ("avalanche-ending", "only", "wins"),
    ("avalanche-bonus-turn", "relay-from=S3:4", "extra"),
    ("avalanche-laps", "relays=4", "stored=2 1:relays=0"),
    ("avalanche-chain", "nearest", "extra 4:extra"),
    ("avalanche-hoard", "sent=0", "home=8"),
    ("avalanche-deny", "sent=0", "their-extras=0 5:their-extras=1"),
    ("mangala-extra-move", "extra", "sown=3"),
    ("mangala-even", "lands=N2", "captures=6"),
    ("mangala-empty-pit", "lands=S3", "captures=5"),
    ("mangala-ending", "only", "wins store=27"),
    ("mangala-capture", "lands=N1", "captures=6 6:captures=2"),
    ("mangala-finish", "extra", "home=1"),
    ("mangala-finish", "only", "captures=3 wins store=28"),
    ("mangala-deny", "sown=5", "reply=0 6:reply=6"),
    ("oware-capturing", "lands=N1", "captures=3"),
    ("oware-feeding", "feeds=1", ""),
    ("oware-grand-slam", "lands=N1", "captures=2 wins store=25 5:captures=0 5:slam"),
    ("oware-ending", "only", "wins store=25"),
    ("oware-run", "lands=N3", "captures=6 5:captures=2"),
    ("oware-aim", "lands=S5", "next=3"),
    ("oware-kroo", "sown=15", "lands=N3 captures=5"),
    ("oware-hoard", "sent=0", ""),
    ("oware-hoard", "sent=0", ""),
    ("oware-evade", "pit=1", "threat=6:3 reply=0"),
    ("oware-starve", "sent=0", ""),
    ("toguz-even", "lands=N2", "captures=6"),
    ("toguz-tuzdik", "only", "tuzdik lands=N2 captures=3"),
    ("toguz-tuzdik", "only", "stored=1"),
    ("toguz-ending", "only", "wins store=82"),
    ("toguz-capture", "lands=N2", "captures=6 9:captures=2"),
    ("toguz-win-a-tuzdik", "lands=N5", "tuzdik captures=3"),
    ("toguz-evade", "pit=5", "threat=9:2 reply=0"),
    ("toguz-deny", "sown=2", "reply=0 9:reply=3"),
    ("toguz-atsyrau", "sent=0", ""),
    ("bestemshe-even", "lands=N2", "captures=8"),
    ("bestemshe-ending", "only", "wins store=26"),
    ("bestemshe-capture", "lands=N1", "captures=8 4:captures=4"),
    ("bestemshe-hoard", "sent=0", ""),
    ("bestemshe-hoard", "sent=0", ""),
    ("bestemshe-evade", "sown=7", "threat=2:8 reply=0"),
    ("bestemshe-starve", "sent=0", ""),
];

fn short(place: Place) -> String {
    let side = if place.side() == Side::South { "S" } else { "N" };
    place.pit().map_or(side.to_owned(), |pit| format!("{side}{pit}"))
}

/// What is true of a move, in the words of [`CLAIMS`].
fn facts(before: &Position, sown: &Preview) -> Vec<String> {
    let after = sown.after;
    let most =
        |side| after.with_mover(side).previews().map(|next| next.captured).max().unwrap_or(0);
    let extras = after.with_mover(Side::North).previews().filter(|next| next.extra_move).count();
    let mut facts = vec![
        format!("pit={}", sown.pit),
        format!("sown={}", sown.stones),
        format!("lands={}", short(sown.landing)),
        format!("captures={}", sown.captured),
        format!("stored={}", sown.stored),
        format!("sent={}", sown.sent),
        format!("relays={}", sown.relays),
        format!("home={}", after.board().row_total(Side::South)),
        format!("store={}", after.board().store(Side::South)),
        format!("reply={}", most(Side::North)),
        format!("next={}", most(Side::South)),
        format!("their-extras={extras}"),
    ];
    let flags = [
        ("extra", sown.extra_move),
        ("tuzdik", sown.makes_tuzdik),
        ("only", before.legal_pits().len() == 1),
        ("nearest", before.legal_pits().last() == Some(sown.pit)),
        ("wins", after.outcome().is_some_and(|end| end.winner == Some(Side::South))),
    ];
    facts.extend(flags.iter().filter(|flag| flag.1).map(|flag| flag.0.to_owned()));
    let threats = before.with_mover(Side::North).previews();
    facts.extend(threats.map(|threat| format!("threat={}:{}", threat.pit, threat.captured)));
    facts.extend(before.events(sown.pit).unwrap().iter().filter_map(|event| match *event {
        Event::Drop { place: Place::Pit(Side::North, pit) } => Some(format!("feeds={pit}")),
        Event::Relay { side, pit, stones } => {
            Some(format!("relay-from={}:{stones}", short(Place::Pit(side, pit))))
        }
        Event::GrandSlam { .. } => Some("slam".to_owned()),
        _ => None,
    }));
    facts
}

#[test]
fn what_a_lesson_says_of_a_move_is_true_and_its_help_fits_the_answer_alone() {
    let (mut claims, mut faults) = (CLAIMS.iter(), Vec::new());
    for lesson in all_lessons() {
        for step in &lesson.steps {
            assert_eq!(step.position.miscount(), None, "{}", lesson.id);
            let Task::Play { pit } = step.task else { continue };
            let &(id, help, others) = claims.next().unwrap();
            assert_eq!(id, lesson.id);
            let holds = |pit, claim: &str| {
                let sown = step.position.preview(pit).unwrap();
                facts(&step.position, &sown).iter().any(|fact| fact == claim)
            };
            if !step.position.legal_pits().filter(|&pit| holds(pit, help)).eq([pit]) {
                faults.push(format!("{id}: {help}"));
            }
            for claim in others.split_whitespace() {
                let other = claim
                    .split_once(':')
                    .and_then(|(pit, claim)| Some((Pit::new(pit.parse().ok()?)?, claim)));
                let (pit, said) = other.unwrap_or((pit, claim));
                if !holds(pit, said) {
                    faults.push(format!("{id}: {claim}"));
                }
            }
        }
    }
    assert_eq!((faults, claims.next()), (Vec::new(), None));
}

#[test]
fn every_answer_is_the_engines_only_best_move() {
    let (engine, mut faults) = (Engine::default(), Vec::new());
    for lesson in all_lessons() {
        for step in &lesson.steps {
            let Task::Play { pit } = step.task else { continue };
            let is_solvable = !step.position.rules().history_matters();
            let limits = if is_solvable { Limits::new() } else { Limits::new().nodes(200_000) };
            let game = Game::from_position(step.position);
            let analysis = engine.analyze(&game, Scope::EveryMove, &limits);
            let best =
                analysis.moves.iter().filter(|mv| mv.value.stones() >= analysis.value.stones());
            if !best.map(|mv| mv.mv).eq([pit.into()]) {
                faults.push(lesson.id);
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// Every place, in the order in which a finger goes round the board.
fn round(position: &Position) -> Vec<Place> {
    let side = |side| {
        position.board().pits().map(move |pit| Place::Pit(side, pit)).chain([Place::Store(side)])
    };
    side(Side::South).chain(side(Side::North)).collect()
}

/// Does what the help says, knowing no rule of any game.
fn follow_the_help(step: &Step) -> Option<Answer> {
    let places = round(&step.position);
    let sentence = |start: &str| step.help.split_once(start)?.1.split('.').next();
    let names_it = |text: &str, place: Place| {
        let owner = if place.side() == Side::South { "your" } else { "North's" };
        let what = place.pit().map_or("store".to_owned(), |pit| {
            format!("pit {}", pit_label(step.position.rules(), place.side(), pit))
        });
        text.contains(&format!("{owner} {what}"))
    };
    match step.task {
        Task::Count { .. } => {
            let pits = sentence("Count the stones in ")?;
            let named = places.iter().filter(|&&place| names_it(pits, place));
            let there: u16 = named.map(|&place| step.position.board().stones(place)).sum();
            let added = step.help.split("Add ").skip(1).map(|rest| {
                rest.split(' ').next().and_then(|number| number.parse().ok()).unwrap_or(1u16)
            });
            Some(Answer::Number(there + added.sum::<u16>()))
        }
        Task::Landing { pit, .. } => {
            let from = Place::Pit(Side::South, pit);
            let first = match sentence("Start with ") {
                Some(start) => {
                    let first = start.split(',').next()?;
                    places.iter().position(|&place| names_it(first, place))?
                }
                None => places.iter().position(|&place| place == from)? + 1,
            };
            let skip = sentence("Skip ")?;
            let is_skipped = |place: Place| {
                names_it(skip, place) || place.pit().is_none() && skip.contains("both stores")
            };
            let mut hops = places.iter().cycle().skip(first).filter(|&&place| !is_skipped(place));
            hops.nth(usize::from(step.position.board().stones(from)) - 1)
                .copied()
                .map(Answer::Place)
        }
        _ => None,
    }
}

#[test]
fn following_the_help_gives_the_answer_to_every_counting_question() {
    for step in all_questions() {
        if matches!(step.task, Task::Count { .. } | Task::Landing { .. }) {
            let feedback = step.check(follow_the_help(&step).unwrap());
            assert!(feedback.correct && feedback.text.starts_with("Yes! "), "{step:?}");
        }
    }
}

#[test]
fn a_miss_is_called_one_and_the_second_is_shown_the_answer() {
    for step in all_questions() {
        let pointed = round(&step.position).into_iter().map(Answer::Place);
        let (right, answers): (Answer, Vec<Answer>) = match step.task {
            Task::Play { pit } => (Answer::Place(Place::Pit(Side::South, pit)), pointed.collect()),
            Task::Landing { place, .. } => (Answer::Place(place), pointed.collect()),
            Task::Count { stones, .. } => {
                (Answer::Number(stones), vec![Answer::Number(stones - 1)])
            }
            _ => continue,
        };
        assert!(step.text.ends_with(&step.question) && step.question.len() > 5, "{step:?}");
        assert!(step.check_after(2, right).text.starts_with("Yes! "));
        for wrong in answers.into_iter().filter(|&answer| answer != right) {
            let (first, second) = (step.check(wrong), step.check_after(1, wrong));
            assert!(!first.correct && first.text.starts_with("Not "), "{first:?}");
            assert!(first.text.ends_with(&step.help) && first.text != second.text);
            match right {
                Answer::Place(place) => {
                    assert_eq!((&first.lit[..], &second.lit[..]), (&[][..], &[place][..]));
                }
                Answer::Number(stones) => assert!(second.text.ends_with(&format!(" {stones}."))),
                _ => unreachable!(),
            }
        }
    }
}

#[test]
fn a_wrong_move_is_shown_and_a_stray_tap_is_explained() {
    let step = &coach::lesson("deny").unwrap().steps[0];
    let pit = |number| Pit::new(number).unwrap();
    let tapped = |side, number| step.check(Answer::Place(Place::Pit(side, pit(number))));
    assert_eq!(tapped(Side::South, 4).tried, Some(pit(4)));
    for (side, number, said) in [
        (Side::South, 4, "Pit 4 would end in North's pit 1, and North could take 6 stones."),
        (Side::South, 1, "Pit 1 is empty."),
        (Side::North, 5, "That pit is North's."),
    ] {
        let text = tapped(side, number).text;
        assert!(text.starts_with(&format!("Not that one. {said}")), "{text}");
    }
}

#[test]
fn each_game_has_its_own_course_and_house_rules_drop_what_they_make_false() {
    let ids = |rules: &str| -> Vec<&str> {
        coach::lessons_for(rules.parse().unwrap()).iter().map(|lesson| lesson.id).collect()
    };
    for rules in ["avalanche", "mangala", "oware", "toguz"] {
        assert!(ids(rules).len() >= 8 && ids(rules).iter().all(|id| id.starts_with(rules)));
    }
    assert_eq!(ids("kalah,stones=6,pits=4,pie=on"), ids("kalah"));
    for (rules, dropped) in [
        ("capture=none", &["capturing", "capture", "evade"][..]),
        ("capture=opposite", &["capturing"]),
        ("leftovers=finisher", &["ending", "hoard", "starve"]),
    ] {
        assert!(
            ids(rules).contains(&"sowing") && dropped.iter().all(|id| !ids(rules).contains(id))
        );
    }
    for lesson in all_lessons() {
        assert_eq!(coach::lesson(lesson.id).as_ref(), Some(&lesson), "ids are unique");
    }
    for rules in [Rules::OWARE, Rules::TOGUZ] {
        let mut ideas = Strategy::ALL.iter().filter(|it| it.suits(rules));
        assert!(ideas.all(|it| !strategy_idea(*it, rules).contains("move again")));
        let capture = |rules| strategy_idea(Strategy::Capture, rules);
        assert_ne!(capture(rules), capture(Rules::KALAH));
    }
}

#[test]
fn every_rule_of_every_game_has_a_picture_that_plays_out() {
    let house = ["pie=on", "capture=none", "capture=opposite", "end=mover", "oware,pie=on"];
    for rules in games().chain(house.map(|rules| rules.parse().unwrap())) {
        let pictures = coach::pictures(rules);
        let ids: Vec<_> = explain(rules).iter().map(|section| section.id).collect();
        assert_eq!(pictures.iter().map(|it| it.section).collect::<Vec<_>>(), ids, "{rules}");
        for picture in pictures {
            let mut board = *picture.position.board();
            picture.events.iter().for_each(|&event| board.apply(event));
            assert_ne!(board, *picture.position.board());
            assert!(picture.after.contains(&format!(
                " {}-{}",
                board.store(Side::South),
                board.store(Side::North)
            )));
        }
    }
}

#[test]
fn oware_lessons_name_pits_by_letter_as_the_board_does() {
    for step in all_questions().iter().filter(|step| step.position.rules() == Rules::OWARE) {
        let tapped = round(&step.position).into_iter().map(Answer::Place);
        let feedback = tapped.map(|answer| step.check_after(1, answer).text);
        for text in feedback.chain([&step.text, &step.help, &step.praise].map(String::clone)) {
            let names_a_number = |pit| text.to_lowercase().contains(&format!("pit {pit}"));
            assert!(!(1..=6).any(names_a_number), "{text}");
        }
    }
}

#[test]
fn a_first_lesson_brings_in_its_games_own_words() {
    for (id, words) in [
        ("mangala-board", ["kuyu", "hazine"]),
        ("oware-board", ["houses", "seeds"]),
        ("toguz-board", ["otau", "kazan"]),
        ("bestemshe-board", ["otau", "kazan"]),
    ] {
        let text = &coach::lesson(id).unwrap().steps[1].text;
        assert!(words.iter().all(|word| text.contains(word)), "{text}");
    }
}

#[test]
fn another_language_has_the_same_boards_and_pictures_and_none_of_the_english() {
    let pseudo: Language = "en-XA".parse().unwrap();
    let texts =
        |step: &Step| [&step.text, &step.question, &step.help, &step.praise].map(String::clone);
    let (english, other) = (all_questions(), pseudo.speak(all_questions));
    assert_eq!(english.len(), other.len());
    for (english, other) in english.iter().zip(&other) {
        assert_eq!((english.position, english.task), (other.position, other.task));
        assert!(other.text.ends_with(&other.question) && !other.question.is_empty());
        let misses = [0, 1].map(|misses| {
            pseudo.speak(|| other.check_after(misses, Answer::Pit(Pit::new(1).unwrap())).text)
        });
        for text in texts(other).into_iter().chain(misses) {
            // A list is joined by the locale, which is English, and Oware's pits are single letters.
            let mut words = text.split(|letter: char| !letter.is_alphabetic());
            assert!(
                words.all(|word| word.len() < 2 || word == "and" || !word.is_ascii()),
                "{text}"
            );
        }
    }
    for rules in games() {
        let moves = || coach::pictures(rules).into_iter().map(|it| it.events).collect::<Vec<_>>();
        assert_eq!(pseudo.speak(moves), moves());
    }
}

/// Whether `side` can force a store of `goal` within so many plies, by the rules alone.
fn settles(game: &mut Game, side: Side, goal: u16, plies: u8) -> bool {
    let has_enough = game.position().board().store(side) >= goal;
    if has_enough || plies == 0 || game.mover().is_none() {
        return has_enough;
    }
    let (is_mover, mut moves) = (game.mover() == Some(side), game.legal_moves());
    let works = |mv| {
        game.play(mv).unwrap();
        let works = settles(game, side, goal, plies - 1);
        game.undo();
        works
    };
    if is_mover { moves.any(works) } else { moves.all(works) }
}

fn puzzle(engine: &Engine, rules: Rules, difficulty: Difficulty, seed: u64) -> Puzzle {
    let mut spec = PuzzleSpec::new(seed);
    (spec.rules, spec.difficulty) = (rules, difficulty);
    Puzzle::generate(engine, spec, &Limits::new())
        .unwrap_or_else(|error| panic!("{spec:?}: {error}"))
}

#[test]
fn short_oware_puzzles_are_proven_by_the_rules_alone() {
    let engine = Engine::default();
    for (difficulty, seed) in
        [Difficulty::Easy, Difficulty::Medium].into_iter().flat_map(|it| [(it, 1), (it, 2)])
    {
        let puzzle = puzzle(&engine, Rules::OWARE, difficulty, seed);
        assert_eq!(puzzle.position.miscount(), None);
        assert_eq!(
            Puzzle::at(&Engine::default(), &puzzle.position, &Limits::new()).map(|it| it.answer),
            Some(puzzle.answer)
        );
        for pit in puzzle.position.legal_pits() {
            let mut game = Game::from_position(puzzle.position);
            game.play(pit).unwrap();
            let (side, goal) =
                if pit == puzzle.answer { (Side::South, 25) } else { (Side::North, 24) };
            assert!(settles(&mut game, side, goal, 11), "pit {pit} of {puzzle:?}");
        }
    }
}

#[test]
fn endings_from_the_tables_come_out_as_promised_when_played_to_the_end() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(3_000));
    let result = |position: Position, pit: Pit| {
        let mut game = Game::from_position(position);
        game.play(pit).unwrap();
        while let Some(choice) = engine.choose(&game, Level::Perfect, 0, &limits) {
            game.play(choice.mv).unwrap();
        }
        game.position().lead(Side::South).signum()
    };
    for rules in [Rules::OWARE, Rules::BESTEMSHE] {
        let puzzles = (1..3).map(|seed| puzzle(&engine, rules, Difficulty::Hard, seed));
        let mut endings: Vec<_> = puzzles.map(|it| (it.position, it.answer, it.target)).collect();
        for lesson in coach::lessons_for(rules) {
            for step in lesson.steps.iter().filter(|step| step.praise.contains("proven")) {
                let Task::Play { pit } = step.task else { panic!("{}", lesson.id) };
                endings.push((step.position, pit, 1));
            }
        }
        assert_eq!(endings.len(), 5);
        for (position, answer, target) in endings {
            for pit in position.legal_pits() {
                assert_eq!(result(position, pit) >= target, pit == answer, "{position}: {pit}");
            }
        }
    }
}

#[test]
fn hints_grow_and_a_worksheet_keeps_the_answers_for_its_last_page() {
    let engine = Engine::default();
    let puzzles: Vec<Puzzle> =
        (0..7).map(|seed| puzzle(&engine, Rules::KALAH, Difficulty::Easy, seed)).collect();
    let document = Worksheet::new(&puzzles).document();
    let pages: Vec<&str> = document.split("<section>").skip(1).collect();
    let boards: Vec<usize> = pages.iter().map(|page| page.matches("<svg").count()).collect();
    assert_eq!(boards, [6, 1, 0]);
    for puzzle in &puzzles {
        let [idea, narrower, answer] = &puzzle.hints[..] else { panic!("{puzzle:?}") };
        assert!(idea != narrower && *answer == format!("Try pit {}.", puzzle.answer));
        assert!(pages[2].contains(&puzzle.explanation) && !pages[0].contains(&puzzle.explanation));
    }
}
