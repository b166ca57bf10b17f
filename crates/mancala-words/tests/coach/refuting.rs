//! Refutations. Each sentence is read back and replayed.

use mancala_ai::{Engine, Limits, Scope};
use mancala_core::{BySide, Event, Game, Move, Rules, Side, Variant};
use mancala_words::coach::{Advice, Refutation, Review};
use mancala_words::{Names, notation, turn};

use crate::{game, played, random_game};

fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// One turn of a line, counted from its events alone.
#[derive(Default)]
struct Turn {
    /// In notation.
    moves: Vec<String>,
    events: Vec<Event>,
}

struct Replay {
    side: Side,
    turns: Vec<Turn>,
    end: Game,
}

impl Replay {
    fn new(start: &Game, moves: &[Move]) -> Replay {
        let (mut end, mut turns, mut mover) = (start.clone(), Vec::new(), None);
        for &mv in moves {
            if std::mem::replace(&mut mover, end.mover()) != end.mover() {
                turns.push(Turn::default());
            }
            let turn = turns.last_mut().unwrap();
            turn.moves.push(notation(end.position(), mv));
            turn.events.extend(end.play(mv).unwrap());
        }
        Replay { side: start.mover().unwrap(), turns, end }
    }

    fn turn(&self, at: usize) -> String {
        turn(&self.turns[at].moves)
    }

    /// All that could truly be said of what a turn wins.
    fn gains(&self, at: usize) -> Vec<String> {
        let side = if at.is_multiple_of(2) { self.side } else { !self.side };
        let (mut gains, mut captured, mut stored) = (Vec::new(), 0, 0_u16);
        let Turn { moves, events } = &self.turns[at];
        for &event in events {
            match event {
                Event::Capture { stones, .. } => captured += stones,
                Event::Drop { place } if place.pit().is_none() && place.side() == side => {
                    stored += 1;
                }
                Event::Swap { .. } => gains.push("take the better side".to_owned()),
                Event::Tuzdik { stones, .. } => {
                    captured += stones;
                    gains.push("win a tuzdik".to_owned());
                }
                _ => {}
            }
        }
        let stored = counted(stored, "stone");
        if captured > 0 {
            gains.push(format!("capture {}", counted(captured, "stone")));
        }
        if moves.len() > 1 {
            let extra_moves = counted(moves.len() as i64 - 1, "extra move");
            gains.push(format!("store {stored} with {extra_moves}"));
        } else if events.iter().any(|event| matches!(event, Event::Relay { .. })) {
            gains.push(format!("store {stored} in one avalanche"));
        }
        gains
    }

    /// The same for every second turn from `first`, in the words of `say`.
    fn later_gains(&self, first: usize, say: impl Fn(&str, &str, &str) -> String) -> Vec<String> {
        let mut all = Vec::new();
        for at in (first..self.turns.len()).step_by(2) {
            let when = if at < 4 {
                "on the next turn".to_owned()
            } else {
                format!("{} turns later", at / 2)
            };
            all.extend(self.gains(at).iter().map(|gain| say(&when, &self.turn(at), gain)));
        }
        all
    }

    fn score(&self) -> String {
        let board = self.end.position().board();
        format!("{} to {}", board.store(self.side), board.store(!self.side))
    }

    fn sweep(&self) -> String {
        let mut swept = BySide::from_fn(|_| 0_u16);
        for event in self.turns.iter().flat_map(|turn| &turn.events) {
            if let Event::Sweep { to, stones, .. } = *event {
                swept[to] += stones;
            }
        }
        [self.side, !self.side]
            .map(|side| format!("{} to {side}", counted(swept[side], "stone")))
            .join(" and ")
    }

    /// Every sentence that is true of the line after a mistake, and whether it needs best play.
    fn punishments(&self) -> Vec<(String, bool)> {
        let (side, rest) = (self.side, &self.turns[0].moves[1..]);
        let at = (self.end.position().lead(side).signum() + 1) as usize;
        let ending = format!("{side} {} {}", ["loses", "draws", "wins"][at], self.score());
        if self.turns.len() == 1 {
            return vec![
                (format!("The final sweep gives {}", self.sweep()), false),
                (ending, true),
            ];
        }
        let going_on = format!("{side} goes on with {}; ", turn(rest));
        let opening = if rest.is_empty() { "" } else { &going_on };
        let answer = format!("{opening}{} can answer {}", !side, self.turn(1));
        let mut later =
            self.later_gains(3, |when, turn, gain| format!("{when} play {turn} and {gain}"));
        later.push(format!("the final sweep gives {}", self.sweep()));
        later.push(if self.end.outcome().is_some() {
            format!("in the end {ending}")
        } else {
            let turns = counted(self.turns.len() as i64 / 2, "turn");
            let stands = ["trails", "stands level at", "leads"][at];
            format!("after {turns} each, {side} {stands} {}", self.score())
        });
        let at_once = self.gains(1).into_iter().map(|gain| (format!("{answer} and {gain}"), false));
        at_once.chain(later.iter().map(|later| (format!("{answer}, and {later}"), true))).collect()
    }

    /// The same for the better line.
    fn insteads(&self) -> Vec<(String, bool)> {
        let (side, better) = (self.side, format!("Better was {}", self.turn(0)));
        let mut later = self.later_gains(2, |when, turn, gain| {
            format!("{when} {side} would play {turn} and {gain}")
        });
        let ending =
            if self.end.outcome().is_some() { "game would end" } else { "stores would stand" };
        later.push(format!("the final sweep would give {}", self.sweep()));
        later.push(format!("the {ending} at {}", self.score()));
        let at_once =
            self.gains(0).into_iter().map(|gain| format!("{better}: {side} would {gain}"));
        let plain = at_once.chain([better.clone()]).map(|text| (text, false));
        plain.chain(later.iter().map(|later| (format!("{better}: {later}"), true))).collect()
    }
}

fn check(start: &Game, mv: Move, refutation: &Refutation) {
    let [played, better] = [&refutation.played_turns, &refutation.better_turns].map(|turns| {
        Replay::new(start, &turns.iter().flat_map(|it| it.moves.clone()).collect::<Vec<_>>())
    });
    let context = format!("{:?}, {mv}: {refutation:?}", start.position());
    let is_among = |text: &str, truths: Vec<(String, bool)>| {
        truths.into_iter().any(|(truth, needs_best_play)| {
            let is_likely = needs_best_play && !refutation.exact;
            text == format!("{truth}{}.", if is_likely { ", in the likeliest line" } else { "" })
        })
    };
    let holds = match refutation.punishment.as_str() {
        text if text.starts_with("Swapping") => mv == Move::Swap,
        text if text.starts_with("No loss shows") => !refutation.shows && !refutation.is_worse,
        text if text.starts_with("The loss is proven") => !refutation.shows && refutation.is_worse,
        text => refutation.shows && is_among(text, played.punishments()),
    };
    assert!(holds, "{context}");
    let instead = refutation.instead.replace("Perhaps better was", "Better was");
    assert!(is_among(&instead, better.insteads()), "{context}");
    assert_eq!(refutation.text.matches('.').count(), 2, "{context}");
}

#[test]
fn every_sentence_of_a_refutation_replays() {
    let (engine, limits) = (Engine::default(), Limits::new().nodes(1_500));
    let house_rules = ["pie=on", "capture=opposite", "end=mover", "capture=none"];
    let presets = Variant::ALL.iter().map(|&variant| Rules::new(variant));
    let all = presets.chain(house_rules.map(|text| text.parse().unwrap()));
    for game in all.flat_map(|rules| (0..3).map(move |seed| random_game(rules, seed))) {
        for mv in Review::new(&engine, &game, &Names::default(), &limits, &mut |_| {}).moves {
            assert!(!mv.text.to_lowercase().contains("you"), "{}", mv.text);
            if let Some(refutation) = &mv.refutation {
                check(&game.at_ply(mv.ply), mv.mv, refutation);
                assert!(mv.text.ends_with(&refutation.text));
                let is_proven_worse = mv.after.range().end() < mv.before.range().start();
                assert_eq!(mv.text.contains("Better was"), is_proven_worse, "{mv:?}");
            }
        }
    }
}

fn advice(game: &Game, names: &Names, limits: &Limits) -> Advice {
    let engine = Engine::default();
    Advice::new(engine.analyze(game, Scope::EveryMove, limits), names)
        .refuted(&engine, game, names, limits)
}

#[test]
fn you_is_one_player_whoever_moves() {
    let start = game("kalah", "1,0,0,0,0,1/1,0,0,0,4,0 20-21 S");
    let capture = |names| advice(&start, &names, &Limits::new()).moves[0].reasons[0].text.clone();
    let told = |whose| format!("Pit 1 ends in {whose} empty pit 2 and captures 5 stones.");
    assert_eq!(capture(Names::speaking_to(Side::South)), told("your"));
    assert_eq!(capture(Names::seen_by(Some(Side::North), "Computer", "")), told("Computer's"));
    assert_eq!(capture(Names::default()), told("South's"));
}

#[test]
fn a_review_tells_the_result_and_is_for_the_player_spoken_to() {
    let review = |game: &Game, names: &Names| {
        Review::new(&Engine::default(), game, names, &Limits::new().nodes(u64::MAX), &mut |_| {})
    };
    let mut won_anyway = played(game("kalah", "0,0,0,4,4,0/0,0,1,0,0,0 35-4 S"), "4");
    let unfinished = review(&won_anyway, &Names::default());
    assert!(unfinished.result.starts_with("The game is unfinished. South wins by"));
    won_anyway.resign(Side::North).unwrap();
    assert!(review(&won_anyway, &Names::default()).result.starts_with("North resigns. South wins"));

    // South throws the win away, and North hands it back.
    let both_err = played(game("kalah", "0,0,0,4,4,0/0,0,1,0,0,0 21-18 S"), "4 3");
    assert_eq!(review(&both_err, &Names::default()).turning_point, Some(1));
    let own = review(&both_err, &Names::speaking_to(Side::South));
    assert_eq!((own.turning_point, own.opens_at, own.best_move), (Some(0), 0, None));
}

#[test]
fn a_proven_win_with_an_open_margin_is_an_answer_of_its_own() {
    let start = game("oware", "1,0,2,0,1,1/0,2,1,0,0,2 20-18 S");
    let advice = advice(&start, &Names::default(), &Limits::new().nodes(20_000));
    assert_eq!(advice.hint.last().unwrap(), "A proven win for South, by at least 2.");
    let verdicts = advice.moves.iter().filter_map(|mv| mv.verdict.as_ref());
    assert_eq!(verdicts.filter(|verdict| verdict.ends_with("is proven to win.")).count(), 2);
}
