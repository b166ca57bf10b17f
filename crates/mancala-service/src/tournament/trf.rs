//! FIDE's Tournament Report File of 2016, with South as White and groups as teams. It holds who won,
//! and not the stores or the sets.

use std::collections::HashMap;

use mancala_core::Order;
use mancala_words::say;

use super::score::{DRAW, WIN};
use super::settings::{Changes, System, id};
use super::state::{Game, State, check_rounds, too_many_players};
use super::step::{Entrant, Step, folded, tidy};
use crate::error::{Code, Error, Result};
use crate::limits::{LONGEST_ENTRY, MOST_PLAYERS};

/// A line of our own. Other programs pass over codes that they do not know.
pub const RULES: &str = "XXG ";
/// Where a player's rounds begin, counting letters from 0.
const FIRST_ROUND: usize = 89;

pub fn write(state: &State) -> String {
    let (games, labels) = (state.games(), state.labels());
    let mut standings = state.standings(&games, &labels);
    standings.order_by_key(|standing| standing.player);
    let mut numbers = vec![0; games.len()];
    for (standing, number) in standings.iter().zip(1..) {
        numbers[standing.player - 1] = number;
    }
    let mut lines = vec![format!("012 {}", state.title())];
    lines.extend(state.date.map(|date| format!("042 {}", date.to_string().replace('-', "/"))));
    lines.extend([
        format!("062 {}", standings.len()),
        format!("092 {}", id(state.system)),
        format!("XXR {}", state.expected_rounds(&games)),
        format!("{RULES}{}", state.rules),
    ]);
    let mut teams: Vec<(&str, Vec<String>)> = Vec::new();
    for (standing, number) in standings.iter().zip(1..) {
        let Entrant { name, group, rating } = &state.players[standing.player - 1].entrant;
        let rating = rating.map(|rating| rating.to_string()).unwrap_or_default();
        let (points, rank) = (standing.points, standing.rank);
        let rounds = (1..=state.rounds.len()).map(|round| {
            cell(games[standing.player - 1].iter().find(|game| game.round == round), &numbers)
        });
        let rounds = rounds.collect::<Vec<_>>().concat();
        lines.push(format!(
            "001 {number:4}      {name:33.33} {rating:>4}{:28}{points:4.1} {rank:4}{rounds}",
            ""
        ));
        let member = format!("{number:4}");
        match (teams.iter_mut().find(|(team, _)| Some(*team) == group.as_deref()), group) {
            (Some((_, members)), _) => members.push(member),
            (None, Some(group)) => teams.push((group, vec![member])),
            (None, None) => {}
        }
    }
    lines.extend(
        teams.iter().map(|(team, members)| format!("013 {team:32.32}{}", members.join(" "))),
    );
    lines.join("\r\n") + "\r\n"
}

fn cell(game: Option<&Game<'_>>, numbers: &[usize]) -> String {
    let Some((game, opponent)) = game.and_then(|game| Some((game, game.opponent?))) else {
        return format!("  0000 - {}", ['Z', 'H', 'U'][game.map_or(0, |it| it.points as usize)]);
    };
    let result = game.score.map_or(' ', |score| {
        let marks = if score.is_played() { ['0', '=', '1'] } else { ['-', '-', '+'] };
        marks[game.points as usize]
    });
    format!("  {:4} {} {result}", numbers[opponent], ['w', 'b'][game.seat])
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

pub fn is_trf(text: &str) -> bool {
    lines(text).any(|line| line.starts_with("001 "))
}

/// A player's line.
struct Entry {
    line: usize,
    number: usize,
    entrant: Entrant,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// 0 for none.
    opponent: usize,
    seat: Option<usize>,
    /// In halves, once there is a result.
    points: Option<u32>,
    is_played: bool,
}

/// The steps that lead to what the file holds.
pub fn read(text: &str) -> Result<Vec<Step>> {
    let (mut changes, mut entries, mut groups) = (Changes::default(), Vec::new(), HashMap::new());
    for (text, line) in lines(text).zip(1..) {
        let Some((code, rest)) = text.split_at_checked(4) else { continue };
        match code {
            "001 " if entries.len() == MOST_PLAYERS => return Err(too_many_players()),
            "001 " => entries.push(entry(line, text).ok_or_else(|| unreadable(line))?),
            "012 " => changes.name = Some(tidy(rest).chars().take(LONGEST_ENTRY).collect()),
            "013 " => {
                let (team, members) = (columns(rest, 0, 32), columns(rest, 32, 5 * MOST_PLAYERS));
                let members = members.split(' ').filter_map(|it| it.parse::<u16>().ok());
                groups.extend(members.map(|member| (usize::from(member), team.clone())));
            }
            "042 " => changes.date = date(rest),
            "092 " => changes.system = Some(system(&folded(rest))),
            "XXR " | "142 " => {
                changes.rounds = rest.trim().parse().ok().filter(|&it| check_rounds(it).is_ok());
            }
            RULES => changes.rules = Some(rest.trim().to_owned()),
            _ => {}
        }
    }
    entries.order_by_key(|entry| entry.number);
    if let Some(twins) = entries.windows(2).find(|pair| pair[0].number == pair[1].number) {
        return Err(unreadable(twins[1].line));
    }
    let entrant =
        |it: &Entry| Entrant { group: groups.get(&it.number).cloned(), ..it.entrant.clone() };
    let players = entries.iter().map(entrant).collect();
    let mut steps = vec![Step::Set(changes), Step::Add { players }];
    let last_game = |entry: &Entry| entry.cells.iter().rposition(|cell| cell.opponent > 0);
    let paired = entries.iter().filter_map(last_game).max().map_or(0, |last| last + 1);
    for round in 1..=paired {
        steps.extend(read_round(&entries, round)?);
    }
    // A mark in the round after those says who is to miss it.
    let marked = entries.iter().zip(1..).filter(|(it, _)| it.cell(paired + 1).points.is_some());
    steps.extend(marked.map(|(_, player)| Step::Away { player, round: paired + 1, away: true }));
    Ok(steps)
}

impl Entry {
    fn cell(&self, round: usize) -> Cell {
        self.cells.get(round - 1).copied().unwrap_or_default()
    }
}

fn read_round(entries: &[Entry], round: usize) -> Result<Vec<Step>> {
    let (mut boards, mut byes, mut half_byes, mut steps) = (vec![], vec![], vec![], vec![]);
    for (entry, player) in entries.iter().zip(1..) {
        let own = entry.cell(round);
        if own.opponent == 0 {
            byes.extend((own.points == Some(WIN)).then_some(player));
            half_byes.extend((own.points == Some(DRAW)).then_some(player));
            continue;
        }
        let line = entry.line;
        let disagree =
            || Code::BadTournament.saying(move || say!("tournament-trf-disagrees", line, round));
        let at = entries.binary_search_by_key(&own.opponent, |it| it.number).or(Err(disagree()))?;
        let other = entries[at].cell(round);
        if other.opponent != entry.number || other.seat != own.seat.map(|seat| 1 - seat) {
            return Err(disagree());
        }
        let result = match (own.points, other.points, own.is_played && other.is_played) {
            (None, None, _) => None,
            (Some(WIN), Some(0), true) => Some("1-0"),
            (Some(0), Some(WIN), true) => Some("0-1"),
            (Some(DRAW), Some(DRAW), _) => Some("1/2"),
            (Some(WIN), Some(0), false) => Some("+-"),
            (Some(0), Some(WIN), false) => Some("-+"),
            (Some(0), Some(0), _) => Some("--"),
            _ => return Err(disagree()),
        };
        if own.seat.map_or(player <= at + 1, |seat| seat == 0) {
            boards.push([player, at + 1]);
            let (board, result) = (boards.len(), result.map(str::to_owned));
            steps.extend(result.is_some().then_some(Step::Result { round, board, result }));
        }
    }
    steps.insert(0, Step::Round { boards, byes, half_byes });
    Ok(steps)
}

fn columns(text: &str, from: usize, width: usize) -> String {
    tidy(&text.chars().skip(from).take(width).collect::<String>())
}

fn entry(line: usize, text: &str) -> Option<Entry> {
    let number_or_blank = |text: &str| if text.is_empty() { Some(0) } else { text.parse().ok() };
    let rounds: Vec<char> = text.trim_end().chars().skip(FIRST_ROUND).collect();
    check_rounds(rounds.len().div_ceil(10).max(1)).ok()?;
    let cell = |letters: &[char]| {
        let letter = |at: usize| letters.get(at).map_or(' ', char::to_ascii_lowercase);
        let opponent: u16 = number_or_blank(letters.iter().take(7).collect::<String>().trim())?;
        let seat = match letter(7) {
            'w' => Some(0),
            'b' | 's' => Some(1),
            '-' | ' ' => None,
            _ => return None,
        };
        let points = match letter(9) {
            '1' | 'w' | '+' | 'u' | 'f' => Some(WIN),
            '=' | 'd' | 'h' => Some(DRAW),
            '0' | 'l' | '-' | 'z' => Some(0),
            ' ' if letter(8) == ' ' => None,
            _ => return None,
        };
        Some(Cell { opponent: opponent.into(), seat, points, is_played: !"+-".contains(letter(9)) })
    };
    let rating = Some(number_or_blank(&columns(text, 48, 4))?).filter(|&rating| rating > 0);
    Some(Entry {
        line,
        number: columns(text, 4, 4).parse().ok().filter(|&number| number > 0)?,
        entrant: Entrant { name: columns(text, 14, 33), group: None, rating }.checked().ok()?,
        cells: rounds.chunks(10).map(cell).collect::<Option<_>>()?,
    })
}

/// Only with the year first is it clear which number is the month.
fn date(text: &str) -> Option<String> {
    let text = text.trim().replace(['/', '.'], "-");
    text.parse::<mancala_words::stats::Day>().ok().map(|day| day.to_string())
}

fn system(text: &str) -> System {
    match (text.contains("robin"), text.contains("double")) {
        (true, true) => System::DoubleRoundRobin,
        (true, false) => System::RoundRobin,
        _ if text.contains("knock") => System::KnockOut,
        _ => System::Swiss,
    }
}

fn unreadable(line: usize) -> Error {
    Code::BadTournament.saying(move || say!("tournament-trf-unreadable", line))
}
