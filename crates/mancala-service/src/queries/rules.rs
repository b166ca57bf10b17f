//! A rule set in words, with everything that a form needs to change it.

use mancala_ai::Level;
use mancala_core::{BySide, Position};
use mancala_words::characters::{level_name, level_summary};
use mancala_words::coach::{Strategy, strategy_idea, strategy_name};
use mancala_words::{self as words, Direction, Field, Section, capitalised};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::error::Result;
use crate::labels::pit_labels;
use crate::typed;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RulesQuery {
    /// `kalah` without it.
    rules: Option<String>,
    /// Words the rules for a board that is sown clockwise.
    mirrored: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Rulebook {
    /// The rules, as they are printed.
    rules: String,
    /// The rules as a title.
    heading: String,
    /// The position that they start from.
    start: String,
    /// What each pit is called, from 1.
    pit_labels: BySide<Vec<String>>,
    /// The rules in plain words.
    sections: Vec<Passage>,
    /// The game (key `preset`), and each house rule that it has.
    options: Vec<Field>,
    /// Whether a pit can become a tuzdik, which a position writes as `X`.
    has_tuzdik: bool,
    /// The computer's levels, from 1.
    levels: Vec<Passage>,
    strategies: Vec<Passage>,
    other_words: String,
    history: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Entry)]
pub struct Passage {
    /// The same in every language.
    id: &'static str,
    /// A section's title, or what a request calls a level or a strategy.
    name: String,
    text: String,
    /// Its heading, to show.
    title: String,
    /// The text, begun with a capital.
    sentence: String,
}

impl Passage {
    fn new(id: &'static str, title: &str, text: String) -> Passage {
        Passage {
            id,
            name: id.to_owned(),
            title: capitalised(title),
            sentence: capitalised(&text),
            text,
        }
    }
}

pub fn explain(query: &RulesQuery) -> Result<Rulebook> {
    let rules = typed::rules(query.rules.as_deref())?;
    let section = |Section { id, title, text, .. }| Passage {
        name: title.clone(),
        ..Passage::new(id, &title, text)
    };
    let level = |level: Level| Passage::new(level.name(), &level_name(level), level_summary(level));
    let strategy = |&strategy: &Strategy| {
        Passage::new(strategy.name(), &strategy_name(strategy), strategy_idea(strategy, rules))
    };
    let direction = match query.mirrored {
        Some(true) => Direction::Clockwise,
        _ => Direction::CounterClockwise,
    };
    Ok(Rulebook {
        rules: rules.to_string(),
        heading: words::heading(rules),
        start: Position::start(rules).to_string(),
        pit_labels: pit_labels(rules),
        sections: words::explain_going(rules, direction).into_iter().map(section).collect(),
        options: words::form(rules),
        has_tuzdik: rules.has_tuzdik(),
        levels: Level::ALL.map(level).into(),
        strategies: Strategy::ALL
            .iter()
            .filter(|strategy| strategy.suits(rules))
            .map(strategy)
            .collect(),
        other_words: words::OTHER_WORDS.to_string(),
        history: words::HISTORY.to_string(),
    })
}
