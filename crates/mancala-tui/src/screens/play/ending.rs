//! What follows a game that has just ended: a celebration in proportion, and one thing to learn.

use mancala_ai::Level;
use mancala_core::Side;
use mancala_words::coach::{Review, Takeaway};
use mancala_words::say;
use mancala_words::stats::Latest;
use ratatui::style::Style;

use super::Standing;
use crate::message::{Effect, Progress, Reply};
use crate::screen::Context;
use crate::theme::Theme;

#[derive(Default)]
pub struct Ending {
    latest: Option<Latest>,
    takeaway: Option<Takeaway>,
    is_reviewed: bool,
}

/// Whose game it was; of two people's, the loser has most to learn.
fn learner(standing: &Standing) -> Option<Side> {
    let loser = standing.game().outcome()?.winner.map_or(Side::South, |winner| !winner);
    match standing.own[..] {
        [] => None,
        [side] => Some(side),
        _ => Some(loser),
    }
}

impl Ending {
    pub fn begin(standing: &Standing, cx: &mut Context) -> Ending {
        if standing.opponent.is_some() {
            let ending = Some(Box::new(standing.game().clone()));
            cx.ask(Effect::ReadRecord { player: standing.player.clone(), ending });
        }
        Ending { is_reviewed: learner(standing).is_none(), ..Ending::default() }
    }

    pub fn think(&self, standing: &Standing, cx: &mut Context) {
        if self.is_reviewed {
            return cx.stop_thinking();
        }
        let (game, names) = (standing.game().clone(), standing.names.clone());
        cx.think(move |engine, limits, send| {
            send(Reply::Review(Review::new(engine, &game, &names, limits, &mut |_| {})));
        });
    }

    pub fn take_latest(&mut self, latest: Option<Latest>) {
        self.latest = latest;
    }

    pub fn take_review(&mut self, review: Review, standing: &Standing, cx: &mut Context) {
        let game = standing.game();
        self.takeaway =
            learner(standing).and_then(|side| review.takeaway(game, side, &standing.names));
        self.is_reviewed = true;
        cx.ask(Effect::Keep(Progress::Review(Box::new((game.clone(), review)))));
    }

    /// The level to offer, once the series is over.
    pub fn next_level(&self, standing: &Standing) -> Option<Level> {
        if standing.is_last_game { self.latest.as_ref()?.next } else { None }
    }

    /// The move that the one thing to learn is about.
    pub fn lesson_ply(&self) -> Option<usize> {
        Some(self.takeaway.as_ref()?.ply)
    }

    fn is_first_win(&self) -> bool {
        self.latest.as_ref().is_some_and(|latest| latest.first_win)
    }

    pub fn paragraphs(&self, standing: &Standing, theme: Theme) -> Vec<(String, Style)> {
        let is_news = self.is_first_win() || standing.is_last_game;
        let news = self.latest.as_ref().and_then(|latest| latest.text.clone()).filter(|_| is_news);
        let lesson = self.takeaway.as_ref().map(|takeaway| {
            let sentence = &takeaway.text;
            if takeaway.praise { sentence.clone() } else { say!("tui-to-learn", sentence) }
        });
        vec![(news.unwrap_or_default(), theme.good), (lesson.unwrap_or_default(), Style::new())]
    }
}

/// The result, with a star for a game, two for a series and three for a first win against a character.
/// A loss has none.
pub fn banner(standing: &Standing, ending: Option<&Ending>) -> Option<String> {
    let (result, winner) = (standing.banner.as_ref()?, standing.game().outcome()?.winner);
    let is_cheered = |side: Side| standing.own.is_empty() || standing.own.contains(&side);
    let stars = if ending.is_some_and(Ending::is_first_win) {
        3
    } else if standing.series_winner.is_some_and(is_cheered) && standing.series_winner == winner {
        2
    } else {
        usize::from(winner.is_none_or(is_cheered))
    };
    let stars = "★".repeat(stars);
    Some(format!("{stars} {result} {stars}").trim().to_owned())
}
