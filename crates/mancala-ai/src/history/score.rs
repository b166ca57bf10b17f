//! A score is a guess at the final lead in [`STONE`]s, or else a game that is won or lost. The game
//! stops at a majority, so its margin says little: a win ranks above all guesses, and a quick win
//! above a large one.

use crate::eval::STONE;

/// No line is followed further than this.
pub(super) const MOST_PLIES: i32 = 250;
pub(super) const INFINITE: i32 = 1 << 22;
const WON: i32 = 1 << 20;
/// More than any margin.
const PLY: i32 = 1024;

/// The score of a game that ends with this lead, so many moves from the root.
#[inline]
pub(super) const fn finished(lead: i32, ply: i32) -> i32 {
    lead.signum() * (WON + (MOST_PLIES - ply) * PLY) + lead
}

/// No win at this ply or later scores more.
#[inline]
pub(super) const fn best_at(ply: i32) -> i32 {
    finished(PLY - 1, ply)
}

#[inline]
pub(crate) const fn is_decided(score: i32) -> bool {
    score.abs() > WON / 2
}

/// The same score, with its ending counted from so many moves later.
#[inline]
pub(super) const fn seen_from(score: i32, ply: i32) -> i32 {
    if is_decided(score) { score + score.signum() * ply * PLY } else { score }
}

/// Any search's score as a plain lead, in [`STONE`]s.
pub(crate) const fn as_lead(score: i32) -> i32 {
    if is_decided(score) { score % PLY * STONE } else { score }
}
