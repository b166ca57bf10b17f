//! The result that a text states, beside the one that its moves reach.

use super::scan::Tag;
use super::tags::Tags;
use super::{RecordError, RecordErrorKind, TagFault};
use crate::outcome::leader;
use crate::text::{excerpt, is_dash, number};
use crate::{BySide, Game, Order, Reason, Side};

/// A result in points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Winner(pub Option<Side>);

impl Winner {
    fn named(value: &str) -> Option<Winner> {
        let side = Side::from_name(value);
        (side.is_some() || value.eq_ignore_ascii_case("draw")).then_some(Winner(side))
    }

    pub const fn points(self) -> &'static str {
        match self.0 {
            Some(Side::South) => "1-0",
            Some(Side::North) => "0-1",
            None => "1/2-1/2",
        }
    }
}

pub(super) fn points(value: &str) -> Option<Winner> {
    let (south, north) = value.split_once(is_dash)?;
    match (south.trim(), north.trim()) {
        ("1", "0") => Some(Winner(Some(Side::South))),
        ("0", "1") => Some(Winner(Some(Side::North))),
        (half @ ("1/2" | "½" | "0,5" | "0.5"), other) if half == other => Some(Winner(None)),
        _ => None,
    }
}

fn stores(value: &str) -> Option<BySide<u16>> {
    let (south, north) = value.split_once(is_dash)?;
    let store = |text: &str| u16::try_from(number(text.trim())?).ok();
    Some(BySide { south: store(south)?, north: store(north)? })
}

fn agrees(result: &str, game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| {
        points(result) == Some(Winner(outcome.winner)) || stores(result) == Some(outcome.stores)
    })
}

/// Whether this tag only repeats the game's result.
pub(super) fn is_reached(tag: &str, value: &str, game: &Game) -> bool {
    tag == "StatedResult" && agrees(value.trim(), game)
}

/// Ends an open game as its tags or the `results` among its moves say, and returns the tags and
/// results that disagree with its ending, to be kept.
///
/// In our own notation those are errors instead, for they mean that moves are missing or mistyped.
pub(super) fn apply<'a>(
    tags: &'a Tags,
    results: &[&'a str],
    game: &mut Game,
    is_own: bool,
) -> Result<Vec<(&'a str, &'a str)>, RecordError> {
    let result = tags.get("Result").map(|tag| tag.value.trim());
    let is_strict = is_own && (tags.has_format() || result.and_then(points).is_none());
    let reason = tags.get("Reason").map(|tag| {
        let reason = Reason::from_name(tag.value.trim());
        reason.map(|reason| (tag, reason)).ok_or_else(|| bad_tag(tag, TagFault::UnknownReason))
    });
    let kept = tags.all.iter().filter(|tag| tag.name == "StatedResult").map(|tag| tag.value.trim());
    let others = results.iter().copied().chain(kept);
    match reason.transpose()? {
        None if game.outcome().is_none() => {
            let is_cut_short = |it: &&str| is_strict && game.ply() > 0 && points(it).is_none();
            let stated = result.filter(|it| !is_cut_short(it)).into_iter().chain(others);
            conclude(tags, &stated.collect::<Vec<_>>(), termination(tags), game);
        }
        Some((tag, reason)) if reason.is_off_board() => {
            if game.outcome().is_some() {
                return Err(bad_tag(tag, TagFault::Finished));
            }
            conclude(
                tags,
                &result.into_iter().chain(others).collect::<Vec<_>>(),
                Some(reason),
                game,
            );
            if game.outcome().is_none_or(|end| reason.is_forfeit() && end.winner.is_none()) {
                return Err(bad_tag(tag, TagFault::NoWinner));
            }
        }
        _ => {}
    }
    let mut unreached: Vec<_> =
        results.iter().filter(|it| !agrees(it, game)).map(|&it| ("Result", it)).collect();
    for tag in tags.all.iter().filter(|tag| disagrees(tag, game)) {
        if is_strict {
            return Err(bad_tag(
                tag,
                game.outcome().map_or(TagFault::Unfinished, TagFault::OtherEnding),
            ));
        }
        unreached.push((&tag.name, tag.value.trim()));
    }
    unreached.order_by(Ord::cmp);
    unreached.dedup();
    Ok(unreached)
}

/// The cause that PGN's `Termination` tag gives.
fn termination(tags: &Tags) -> Option<Reason> {
    let tag = tags.all.iter().find(|tag| tag.name.eq_ignore_ascii_case("Termination"))?;
    let value = tag.value.to_ascii_lowercase();
    let causes = [("time", Reason::Timeout), ("resign", Reason::Resignation)];
    causes.into_iter().find(|(word, _)| value.contains(word)).map(|(_, reason)| reason)
}

/// The first result counts. A score that fits it gives the stores.
fn conclude(tags: &Tags, results: &[&str], reason: Option<Reason>, game: &mut Game) {
    let so_far = game.position().board().stores;
    let mut winner = tags.get("Winner").and_then(|tag| Winner::named(tag.value.trim()));
    for &result in results {
        if let Some(by_points) = points(result) {
            winner.get_or_insert(by_points);
        } else if let Some(score) = stores(result)
            && score.south.saturating_add(score.north) > 1
            // The stores as they stand do not say who gave up.
            && (score != so_far || reason == Some(Reason::Score))
            && !reason.is_some_and(Reason::is_forfeit)
            && winner.is_none_or(|winner| winner.0 == leader(score))
            && game.settle(score)
        {
            return;
        }
    }
    if let Some(Winner(winner)) = winner {
        let _ = game.conclude(winner, reason.unwrap_or(Reason::Stated));
    }
}

fn disagrees(tag: &Tag, game: &Game) -> bool {
    let (value, outcome) = (tag.value.trim(), game.outcome());
    match tag.name.as_str() {
        "Result" | "Winner" if matches!(value, "*" | "?" | "") => false,
        "Result" => !agrees(value, game),
        "Winner" => outcome.is_none_or(|end| Winner::named(value) != Some(Winner(end.winner))),
        "Reason" => outcome.is_none_or(|end| {
            !end.reason.is_off_board() && Reason::from_name(value) != Some(end.reason)
        }),
        _ => false,
    }
}

fn bad_tag(tag: &Tag, fault: TagFault) -> RecordError {
    let (name, value) = (tag.name.clone(), excerpt(&tag.value));
    RecordErrorKind::BadTag { name, value, fault }.at(tag.line)
}
