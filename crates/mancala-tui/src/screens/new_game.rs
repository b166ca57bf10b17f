use mancala_ai::{First, Level};
use mancala_core::words::{self, option_summary};
use mancala_core::{Capture, Ending, Leftovers, Rules, Variant};
use ratatui::layout::Rect;

use super::{ESCAPE, KeyHint, Play, Screen, on_or_off};
use crate::app::Context;
use crate::input::{Input, Key};
use crate::settings::{NewGame, Players, Settings};
use crate::view::canvas::Canvas;
use crate::view::list::{Act, List, Row};

/// A game by the remembered choices.
pub fn begin(cx: &mut Context) -> Option<Play> {
    let seed = cx.next_seed();
    cx.settings
        .game
        .begin(seed)
        .map_err(|error| cx.notice = Some(error.to_string()))
        .ok()
        .map(Play::new)
}

#[derive(Default)]
pub struct NewGameForm {
    list: List,
}

type Change = fn(&mut NewGame, Act);

fn cycle_count(act: Act, most: u8, current: u8) -> u8 {
    act.cycle(&(1..=most).collect::<Vec<u8>>(), current)
}

fn level_row(label: &str, level: Level) -> Row {
    Row::choice(label, format_args!("{} {level}", level.number()), level.summary())
}

fn player_fields(game: &NewGame) -> Vec<(Row, Change)> {
    let (players, help) = match game.players {
        Players::Computer => ("you and the computer", "You play the near side."),
        Players::TwoPeople => ("two people", "Take turns at this keyboard."),
        Players::Watch => ("two computers", "Sit back and watch."),
    };
    let mut fields: Vec<(Row, Change)> =
        vec![(Row::choice("Players", players, help), |game, act| {
            game.players =
                act.cycle(&[Players::Computer, Players::TwoPeople, Players::Watch], game.players);
        })];
    if game.players == Players::Watch {
        fields.push((level_row("South", game.other_level), |game, act| {
            game.other_level = act.cycle(&Level::ALL, game.other_level);
        }));
    }
    if game.players != Players::TwoPeople {
        let label = if game.players == Players::Watch { "North" } else { "Level" };
        fields.push((level_row(label, game.level), |game, act| {
            game.level = act.cycle(&Level::ALL, game.level);
        }));
    }
    let (first, help) = match (game.first, game.players) {
        (First::Guess, _) => {
            ("guess the hand", "One hides a stone; a right guess chooses who starts.")
        }
        (First::South, Players::Computer) => ("you", "Starting is an advantage."),
        (_, Players::Computer) => ("the computer", "Starting is an advantage."),
        (First::South, _) => ("South", "South is the near side."),
        _ => ("North", "North is the far side."),
    };
    fields.push((Row::choice("Who starts", first, help), |game, act| {
        game.first = act.cycle(&[First::South, First::North, First::Guess], game.first);
    }));
    let length =
        if game.best_of == 1 { "one game".to_owned() } else { format!("best of {}", game.best_of) };
    fields.push((
        Row::choice(
            "Length",
            length,
            "In a series a win is a point, a draw is half, and the loser starts the next game.",
        ),
        |game, act| {
            game.best_of = act.cycle(&[1, 3, 5, 7], game.best_of);
        },
    ));
    fields
}

fn rule_fields(game: &NewGame) -> Vec<(Row, Change)> {
    fn set(game: &mut NewGame, change: impl Fn(Rules) -> Result<Rules, mancala_core::RulesError>) {
        game.rules = change(game.rules).unwrap_or(game.rules);
    }
    let rules = game.rules;
    let option = |label, key, value: &dyn std::fmt::Display| {
        Row::choice(label, value, option_summary(rules, key).unwrap_or_default())
    };
    let (deal, deal_help) = if game.shuffle {
        ("shuffled", "The stones are dealt unevenly, the same for both.")
    } else {
        ("even", "Every pit starts the same.")
    };
    let mut fields: Vec<(Row, Change)> = vec![
        (
            Row::choice("Game", rules.variant().name(), words::variant_summary(rules.variant())),
            |game, act| {
                game.rules = Rules::new(act.cycle(Variant::ALL, game.rules.variant()));
            },
        ),
        (option("Stones", "stones", &rules.stones()), |game, act| {
            set(game, |rules| {
                rules.with_stones(cycle_count(act, Rules::MAX_STONES, rules.stones()))
            });
        }),
        (Row::choice("Deal", deal, deal_help), |game, _| game.shuffle ^= true),
        (option("Pie rule", "pie", &on_or_off(rules.pie())), |game, _| {
            game.rules = game.rules.with_pie(!game.rules.pie());
        }),
    ];
    let house_rules: [(Row, Change); 4] = [
        (option("Pits", "pits", &rules.pits()), |game, act| {
            set(game, |rules| rules.with_pits(cycle_count(act, Rules::MAX_PITS, rules.pits())));
        }),
        (option("Capture", "capture", &rules.capture().name()), |game, act| {
            set(game, |rules| rules.with_capture(act.cycle(Capture::ALL, rules.capture())));
        }),
        (option("Leftovers", "leftovers", &rules.leftovers().name()), |game, act| {
            set(game, |rules| rules.with_leftovers(act.cycle(Leftovers::ALL, rules.leftovers())));
        }),
        (option("End", "end", &rules.ending().name()), |game, act| {
            set(game, |rules| rules.with_ending(act.cycle(Ending::ALL, rules.ending())));
        }),
    ];
    fields.extend(house_rules.into_iter().filter(|_| rules.variant().has_house_rules()));
    fields
}

fn fields(game: &NewGame) -> Vec<(Row, Change)> {
    let start: (Row, Change) = (Row::new("Start", "", format!("{}.", game.summary())), |_, _| {});
    [start].into_iter().chain(player_fields(game)).chain(rule_fields(game)).collect()
}

impl Screen for NewGameForm {
    fn title(&self) -> (String, String) {
        ("New game".to_owned(), "Your choices are remembered.".to_owned())
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Key::Enter, "start"),
            KeyHint::group("←→", "change"),
            KeyHint::group("↑↓", "choose"),
            KeyHint::back(),
        ]
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        let fields = fields(&cx.settings.game);
        match self.list.steer(input, fields.len()) {
            _ if input == ESCAPE => cx.back(),
            Some(Act::Open) if input == super::ENTER || self.list.chosen == 0 => {
                if let Some(play) = begin(cx) {
                    cx.replace(play);
                }
            }
            Some(act) => fields[self.list.chosen].1(&mut cx.settings.game, act),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let rows: Vec<Row> =
            fields(&canvas.settings.game).into_iter().map(|(row, _)| row).collect();
        self.list.draw(canvas, area, &rows);
    }
}
