//! What one player's mistakes have in common, and a worksheet of them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use mancala_core::Order;
use mancala_words::coach::{Mistake, Puzzle, Strategy, Worksheet, strategy_idea};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Code, Result};
use crate::limits::LONGEST_REVIEW;
use crate::search::{Resources, Search};

/// Each needs a search, and what a child missed long ago says little about today.
const MOST_STUDIED: usize = 30;

#[derive(Deserialize, ToSchema)]
pub struct OwnMistakes {
    /// As reviews give them, the oldest first.
    mistakes: Vec<Mistake>,
}

#[derive(Serialize, ToSchema)]
pub struct MissedIdeas {
    /// How many of the newest mistakes were proven to be mistakes. Only they are counted and posed.
    proven: usize,
    /// The most missed first. A mistake whose better move has no named idea is in none.
    ideas: Vec<MissedIdea>,
    /// Up to six of them, those of the most missed ideas first; `null` if none was proven.
    worksheet: Option<Worksheet>,
}

#[derive(Serialize, ToSchema)]
struct MissedIdea {
    strategy: Strategy,
    /// The idea in one line.
    text: String,
    count: usize,
}

pub fn study(OwnMistakes { mistakes }: OwnMistakes) -> Result<Search> {
    let newest: Vec<Mistake> = mistakes.into_iter().rev().take(MOST_STUDIED).collect();
    for Mistake { position, played, .. } in &newest {
        position.preview(*played).map_err(|error| Code::IllegalMove.caused_by(error))?;
    }
    Ok(Search::new(LONGEST_REVIEW, move |Resources { engine, limits, .. }| {
        let posed = newest.iter().flat_map(|mistake| Puzzle::of_mistake(engine, mistake, &limits));
        let mut puzzles: Vec<Puzzle> = posed.filter(|it| it.exact && !it.was_best).collect();
        let (proven, ideas) = (puzzles.len(), ideas_of(&puzzles));
        puzzles.order_by_key(|puzzle| {
            ideas.iter().take_while(|idea| Some(idea.strategy) != puzzle.theme).count()
        });
        puzzles.truncate(Worksheet::PUZZLES_PER_PAGE);
        Ok(MissedIdeas { proven, ideas, worksheet: (proven > 0).then(|| Worksheet::new(&puzzles)) })
    }))
}

fn ideas_of(puzzles: &[Puzzle]) -> Vec<MissedIdea> {
    let mut ideas = BTreeMap::new();
    for puzzle in puzzles {
        let Some(strategy) = puzzle.theme else { continue };
        let idea = ideas.entry(strategy).or_insert_with(|| MissedIdea {
            strategy,
            text: strategy_idea(strategy, puzzle.position.rules()),
            count: 0,
        });
        idea.count += 1;
    }
    let mut ideas: Vec<MissedIdea> = ideas.into_values().collect();
    ideas.order_by_key(|idea| Reverse(idea.count));
    ideas
}
