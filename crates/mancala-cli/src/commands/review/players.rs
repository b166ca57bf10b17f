//! How each player did over several games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use mancala_core::Side;
use mancala_service::spreadsheet;
use mancala_terminal::locale::percentage;
use mancala_words::coach::{Grade, Review, Strategy, strategy_name};
use mancala_words::locale::alphabetical;
use mancala_words::{Names, caseless, say};
use serde_json::json;

use crate::output::Output;
use crate::output::table::{self, Column::Left, Column::Right};

#[derive(Default)]
struct Player {
    name: String,
    games: usize,
    /// Of the moves where there was a choice.
    grades: Vec<Grade>,
    has_estimates: bool,
    missed: BTreeMap<Strategy, usize>,
}

impl Player {
    fn mean(&self) -> Option<u32> {
        Grade::accuracy_of(self.grades.iter().copied())
    }

    fn accuracy(&self) -> String {
        let Some(mean) = self.mean() else { return "-".into() };
        let accuracy = percentage(mean.into(), 0);
        if self.has_estimates { say!("cli-review-about", accuracy) } else { accuracy }
    }

    fn count(&self, grade: Grade) -> usize {
        self.grades.iter().filter(|&&own| own == grade).count()
    }

    /// The most often missed first.
    fn ideas(&self) -> Vec<(Strategy, usize)> {
        let mut ideas: Vec<_> = self.missed.iter().map(|(&idea, &times)| (idea, times)).collect();
        ideas.sort_by_key(|&(_, times)| Reverse(times));
        ideas
    }

    fn most_missed(&self) -> String {
        let ideas = self.ideas().into_iter().take(3);
        let named = ideas.map(|(idea, times)| format!("{} ({times})", strategy_name(idea)));
        named.collect::<Vec<_>>().join(", ")
    }
}

/// What tells one player's name from another's.
pub fn key(name: &str) -> String {
    caseless(name.trim())
}

pub struct Players {
    by_key: BTreeMap<String, Player>,
    /// The key of the one player to count, if not everybody.
    only: Option<String>,
}

impl Players {
    pub fn new(only: Option<&str>) -> Players {
        Players { by_key: BTreeMap::new(), only: only.map(key) }
    }

    pub fn add(&mut self, review: &Review, names: &Names) {
        for side in Side::BOTH {
            let name = names.name(side);
            if self.only.as_ref().is_some_and(|only| *only != key(name)) {
                continue;
            }
            let newcomer = || Player { name: name.to_owned(), ..Player::default() };
            let player = self.by_key.entry(key(name)).or_insert_with(newcomer);
            player.games += 1;
            for mv in review.moves.iter().filter(|mv| mv.side == side && !mv.forced) {
                player.grades.push(mv.grade);
                player.has_estimates |= !mv.exact;
                if let Some(idea) = mv.refutation.as_ref().and_then(|refutation| refutation.idea) {
                    *player.missed.entry(idea).or_default() += 1;
                }
            }
        }
    }

    fn sorted(&self) -> Vec<&Player> {
        let mut players: Vec<&Player> = self.by_key.values().collect();
        players.sort_by(|one, other| alphabetical(&one.name, &other.name));
        players
    }

    pub fn json(&self) -> serde_json::Value {
        let idea =
            |(idea, times)| json!({"idea": idea, "text": strategy_name(idea), "times": times});
        let players = self.sorted().into_iter().map(|player| {
            json!({
                "name": player.name,
                "games": player.games,
                "accuracy": player.mean(),
                "exact": !player.has_estimates,
                "inaccuracies": player.count(Grade::Inaccuracy),
                "mistakes": player.count(Grade::Mistake),
                "blunders": player.count(Grade::Blunder),
                "missed": player.ideas().into_iter().map(idea).collect::<Vec<_>>(),
            })
        });
        json!({"players": players.collect::<Vec<_>>()})
    }

    /// Its headings are the same in every language.
    pub fn csv(&self) -> String {
        let headings = "name,games,accuracy,exact,inaccuracies,mistakes,blunders,missed";
        let rows = self.sorted().into_iter().map(|player| {
            let mut row = vec![
                spreadsheet::as_text(&player.name),
                player.games.to_string(),
                player.mean().map(|mean| mean.to_string()).unwrap_or_default(),
                (!player.has_estimates).to_string(),
            ];
            let errors = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];
            row.extend(errors.map(|grade| player.count(grade).to_string()));
            row.push(player.most_missed());
            row
        });
        spreadsheet::table(headings.split(',').map(str::to_owned).collect(), rows)
    }

    pub fn print(&self, out: &Output) -> Result<()> {
        let mut rows = vec![[
            say!("cli-column-player"),
            say!("cli-column-games"),
            say!("cli-column-accuracy"),
            say!("cli-column-mistakes"),
            say!("cli-column-blunders"),
            say!("cli-column-missed"),
        ]];
        rows.extend(self.sorted().into_iter().map(|player| {
            [
                player.name.clone(),
                player.games.to_string(),
                player.accuracy(),
                player.count(Grade::Mistake).to_string(),
                player.count(Grade::Blunder).to_string(),
                player.most_missed(),
            ]
        }));
        let columns = [Left(0), Right(0), Right(10), Right(0), Right(0), Left(0)];
        let lines = table::lines(&columns, "  ", &rows);
        out.title(&lines[0])?;
        out.line(lines[1..].join("\n"))?;
        if self.by_key.values().any(|player| player.has_estimates) {
            out.say(say!("cli-review-about-explained"))?;
        }
        Ok(())
    }
}
