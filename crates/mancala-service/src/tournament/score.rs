//! A board's result: a win, a draw, a forfeit, the stores or the sets.

use std::cmp::Ordering;
use std::fmt;

use mancala_core::Rules;
use mancala_words::say;

use super::step::excerpt;
use crate::error::{Code, Result};

/// Points are counted in halves.
pub const WIN: u32 = 2;
pub const DRAW: u32 = 1;

/// Each pair of numbers is South's and North's, in halves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Score {
    Forfeit([u32; 2]),
    /// The sets that each won.
    Sets([u32; 2]),
    /// The points or the stores of each game.
    Games(Vec<[u32; 2]>),
}

impl Score {
    pub fn parse(typed: &str, rules: Rules, sets: usize) -> Result<Score> {
        let text = typed.trim().replace(['–', '—', '−', ':'], "-");
        let text = text.split('-').map(str::trim).collect::<Vec<_>>().join("-");
        match text.as_str() {
            "+-" | "+/-" => return Ok(Score::Forfeit([WIN, 0])),
            "-+" | "-/+" => return Ok(Score::Forfeit([0, WIN])),
            "--" | "-/-" | "0-0" => return Ok(Score::Forfeit([0, 0])),
            _ => {}
        }
        let unreadable = || {
            let text = excerpt(typed);
            Code::BadTournament.saying(move || {
                if sets == 1 {
                    say!("tournament-not-a-result", text)
                } else {
                    say!("tournament-not-a-match-result", text, sets)
                }
            })
        };
        let games = text.split_whitespace().map(pair).collect::<Option<Vec<_>>>();
        let games =
            games.filter(|games| (1..=sets).contains(&games.len())).ok_or_else(unreadable)?;
        let all_sets = WIN * sets as u32;
        for &[south, north] in &games {
            let (sum, stones) = (south + north, rules.total_stones());
            if sum == WIN {
                continue;
            }
            if games.len() == 1 && sum % WIN == 0 && (WIN..=all_sets).contains(&sum) {
                return Ok(Score::Sets([south, north]));
            }
            // So few stones are a slip in the sets or the points.
            if south % 2 == 1 || north % 2 == 1 || sum <= all_sets + WIN {
                return Err(unreadable());
            }
            if sum / 2 > stones.into() {
                let sentence = move || say!("tournament-too-many-stones", given = sum / 2, stones);
                return Err(Code::BadTournament.saying(sentence));
            }
        }
        Ok(Score::Games(games))
    }

    pub fn is_played(&self) -> bool {
        !matches!(self, Score::Forfeit(_))
    }

    pub fn points(&self) -> [u32; 2] {
        match self {
            Score::Forfeit(points) => *points,
            _ => points_for(self.sets()),
        }
    }

    pub fn sets(&self) -> [u32; 2] {
        match self {
            Score::Forfeit(sets) | Score::Sets(sets) => *sets,
            Score::Games(games) => total(games.iter().copied().map(points_for)),
        }
    }

    /// Of the games whose stores were given.
    pub fn stores(&self) -> [u32; 2] {
        let Score::Games(games) = self else { return [0, 0] };
        total(games.iter().copied().filter(|[south, north]| south + north > WIN))
    }

    /// As people read it, with this seat first.
    pub fn told(&self, seat: usize) -> String {
        let dashed = |pair: &[u32; 2]| {
            let [own, other] = [seat, 1 - seat].map(|seat| fraction(f64::from(pair[seat]) / 2.0));
            format!("{own}–{other}")
        };
        match self {
            Score::Forfeit(points) => say!("tournament-by-forfeit", score = dashed(points)),
            Score::Sets(sets) => dashed(sets),
            Score::Games(games) => games.iter().map(dashed).collect::<Vec<_>>().join(" "),
        }
    }
}

/// As it is stored.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let dashed = |pair: &[u32; 2]| match pair.map(f64::from) {
            _ if *pair == [DRAW, DRAW] => "1/2".to_owned(),
            [south, north] => format!("{}-{}", south / 2.0, north / 2.0),
        };
        f.write_str(&match self {
            Score::Forfeit(points) => points.map(|own| if own == WIN { "+" } else { "-" }).concat(),
            Score::Sets(sets) => dashed(sets),
            Score::Games(games) => games.iter().map(dashed).collect::<Vec<_>>().join(" "),
        })
    }
}

/// "4¼", which reads the same in every language.
pub fn fraction(number: f64) -> String {
    let quarters = (number.abs() * 4.0).round() as usize;
    let (sign, part) = (if number < 0.0 { "−" } else { "" }, ["", "¼", "½", "¾"][quarters % 4]);
    match quarters {
        1..4 => format!("{sign}{part}"),
        _ => format!("{sign}{}{part}", quarters / 4),
    }
}

fn points_for([south, north]: [u32; 2]) -> [u32; 2] {
    match south.cmp(&north) {
        Ordering::Greater => [WIN, 0],
        Ordering::Equal => [DRAW, DRAW],
        Ordering::Less => [0, WIN],
    }
}

fn total(pairs: impl Iterator<Item = [u32; 2]>) -> [u32; 2] {
    pairs.fold([0, 0], |sum, pair| [sum[0] + pair[0], sum[1] + pair[1]])
}

fn pair(text: &str) -> Option<[u32; 2]> {
    if matches!(text, "1/2" | "½" | "=" | "draw") {
        return Some([DRAW, DRAW]);
    }
    let (south, north) = text.split_once('-')?;
    Some([halves(south)?, halves(north)?])
}

fn halves(text: &str) -> Option<u32> {
    if matches!(text, "1/2" | "½") {
        return Some(1);
    }
    let whole = [".5", ",5", "½"].into_iter().find_map(|half| text.strip_suffix(half));
    let number: u16 = whole.unwrap_or(text).parse().ok()?;
    Some(2 * u32::from(number) + u32::from(whole.is_some()))
}
