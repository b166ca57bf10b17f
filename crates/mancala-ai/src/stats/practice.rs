//! Puzzles, the daily streak, and when mistakes come back.

use std::collections::{BTreeMap, BTreeSet};

use mancala_core::Order;

use super::{Day, KeptMistake, PuzzleTry};

/// The puzzles so far. A day's puzzle counts once, however often it is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct PuzzleStats {
    /// Puzzles solved.
    pub solved: u32,
    /// Puzzles tried, solved or not.
    pub tried: u32,
    /// The days in a row, up to today or yesterday, on which the day's puzzle was solved.
    pub streak: u32,
    /// The longest such run.
    pub best_streak: u32,
    /// Whether today's is solved.
    pub daily_solved: bool,
}

impl PuzzleStats {
    /// As they stand today.
    pub fn of(tries: &[PuzzleTry], today: Day) -> PuzzleStats {
        let (daily, others): (Vec<&PuzzleTry>, Vec<_>) = tries.iter().partition(|it| it.daily);
        let tried_days: BTreeSet<Day> = daily.iter().map(|it| it.date).collect();
        let days: BTreeSet<Day> = daily.iter().filter(|it| it.solved).map(|it| it.date).collect();
        let (mut run, mut streak, mut best_streak, mut last) = (0, 0, 0, None::<Day>);
        for &day in &days {
            run = if last.is_some_and(|last| last.plus(1) == day) { run + 1 } else { 1 };
            (best_streak, last) = (best_streak.max(run), Some(day));
            // A traveller may have solved tomorrow's already.
            if day.plus(1) >= today && day <= today.plus(1) {
                streak = run;
            }
        }
        PuzzleStats {
            solved: (days.len() + others.iter().filter(|it| it.solved).count()) as u32,
            tried: (tried_days.len() + others.len()) as u32,
            streak,
            best_streak,
            daily_solved: days.contains(&today),
        }
    }
}

/// Where the player's mistakes stand. One that is made again starts afresh, in place of the earlier.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct MistakeStats {
    /// Those to pose today, as indexes into the facts' list, the longest due first.
    pub due: Vec<usize>,
    /// How many come back on a later day.
    pub waiting: u32,
    /// How many have been put right often enough.
    pub mastered: u32,
    /// The first of those later days.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub next_due: Option<Day>,
}

impl KeptMistake {
    /// The days to wait after each right answer in a row. One more masters the mistake.
    pub const INTERVALS: [u8; 3] = [1, 3, 7];

    /// When it is to be posed next, unless it is mastered. A wrong answer starts it again from the
    /// next day, and a right one before it is due changes nothing.
    pub fn due(&self) -> Option<Day> {
        let (mut due, mut rights) = (self.date, 0);
        for answer in &self.tries {
            if !answer.solved {
                (due, rights) = (answer.date.plus(1), 0);
            } else if answer.date >= due {
                due = answer.date.plus(*KeptMistake::INTERVALS.get(rights)?);
                rights += 1;
            }
        }
        Some(due)
    }
}

impl MistakeStats {
    /// As they stand today.
    pub fn of(mistakes: &[KeptMistake], today: Day) -> MistakeStats {
        let latest: BTreeMap<_, usize> =
            mistakes.iter().enumerate().map(|(at, kept)| (kept.mistake.position, at)).collect();
        let mut open: Vec<(Day, usize)> =
            latest.values().filter_map(|&at| Some((mistakes[at].due()?, at))).collect();
        open.order_by(Ord::cmp);
        let (due, waiting) = open.split_at(open.partition_point(|&(day, _)| day <= today));
        MistakeStats {
            due: due.iter().map(|&(_, at)| at).collect(),
            waiting: waiting.len() as u32,
            mastered: (latest.len() - open.len()) as u32,
            next_due: waiting.first().map(|&(day, _)| day),
        }
    }
}
