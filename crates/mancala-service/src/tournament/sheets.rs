//! What is printed: one HTML document in black and white, with no script and no `style` attribute.

use mancala_core::{Order, Side};
use mancala_words::{Key, Language, key, locale, say, side_name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::score::fraction;
use super::settings::System;
use super::standings::Standing;
use super::state::{Game, State, points};
use crate::error::Result;

pub const GENERATOR: &str = "<meta name=\"generator\" content=\"Mancala\">";
/// With more players, a column for each would not fit the page.
const LARGEST_GRID: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentSheet)]
pub enum Sheet {
    Boards,
    Names,
    Slips,
    Standings,
    CrossTable,
    Certificates,
}

impl Sheet {
    pub const ALL: [Sheet; 6] = [
        Sheet::Boards,
        Sheet::Names,
        Sheet::Slips,
        Sheet::Standings,
        Sheet::CrossTable,
        Sheet::Certificates,
    ];

    pub fn label(self) -> Key {
        match self {
            Sheet::Boards => key!("tournament-sheet-boards"),
            Sheet::Names => key!("tournament-sheet-names"),
            Sheet::Slips => key!("tournament-sheet-slips"),
            Sheet::Standings => key!("tournament-sheet-standings"),
            Sheet::CrossTable => key!("tournament-sheet-cross-table"),
            Sheet::Certificates => key!("tournament-sheet-certificates"),
        }
    }

    fn is_of_a_round(self) -> bool {
        matches!(self, Sheet::Boards | Sheet::Names | Sheet::Slips)
    }
}

/// The tournament as it stood in its last round.
struct Printer<'a> {
    state: &'a State,
    games: Vec<Vec<Game<'a>>>,
    labels: Vec<String>,
    standings: Vec<Standing>,
}

pub fn write(state: &State, asked: &[Sheet], round: Option<usize>) -> Result<String> {
    let mut state = state.clone();
    if round.is_some() || asked.iter().any(|sheet| sheet.is_of_a_round()) {
        state.rounds.truncate(state.round(round.unwrap_or(state.rounds.len()))? + 1);
    }
    let (games, labels) = (state.games(), state.labels());
    let is_usual = |sheet: Sheet| match sheet {
        Sheet::Standings => true,
        Sheet::Certificates => state.is_finished(&games),
        _ => !state.rounds.is_empty(),
    };
    let is_wanted = |it: &Sheet| if asked.is_empty() { is_usual(*it) } else { asked.contains(it) };
    let sheets: Vec<Sheet> = Sheet::ALL.into_iter().filter(is_wanted).collect();
    let printer =
        Printer { state: &state, standings: state.standings(&games, &labels), games, labels };
    let body: String = sheets.into_iter().map(|sheet| printer.sheet(sheet)).collect();
    Ok(format!(
        "<!doctype html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n{GENERATOR}\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n{}<style>\n{}</style>\n</head>\n\
         <body>\n{body}</body>\n</html>\n",
        Language::current().code(),
        text("title", &state.title()),
        include_str!("sheets.css"),
    ))
}

impl Printer<'_> {
    fn sheet(&self, sheet: Sheet) -> String {
        let (class, content) = match sheet {
            Sheet::Boards => ("sheet boards", self.boards()),
            Sheet::Names => ("sheet", self.names()),
            Sheet::Standings => ("sheet", self.standings()),
            Sheet::CrossTable => ("sheet cross-table", self.cross_table()),
            Sheet::Slips => return classed("section", "sheet", &self.slips()),
            Sheet::Certificates => {
                return self.standings.iter().map(|standing| self.certificate(standing)).collect();
            }
        };
        let heading = match self.state.rounds.len() {
            0 => sheet.label().to_string(),
            round => say!("tournament-sheet-heading", sheet = sheet.label(), round),
        };
        let parts = [text("h1", &self.state.title()), self.date(), text("h2", &heading), content];
        classed("section", class, &parts.concat())
    }

    fn date(&self) -> String {
        self.state.date.map(|date| text("p", &locale::date(date))).unwrap_or_default()
    }

    /// The number, the players and the result of each board of the round.
    fn pairings(&self) -> impl Iterator<Item = (usize, [usize; 2], String)> {
        let boards = self.state.rounds.last().into_iter().flat_map(|round| &round.boards);
        boards.zip(1..).map(|(board, number)| {
            (number, board.players, board.score.as_ref().map(|it| it.told(0)).unwrap_or_default())
        })
    }

    fn game(&self, player: usize, round: usize) -> Option<&Game<'_>> {
        self.games[player].iter().find(|game| game.round == round)
    }

    fn boards(&self) -> String {
        let round = self.state.rounds.len();
        let points_before = |player: usize| {
            let now = self.game(player, round).map_or(0, |game| game.points);
            cell(&fraction(f64::from(points(&self.games[player]) - now) / 2.0))
        };
        let player = |player: usize| name(&self.labels[player]) + &points_before(player);
        let rows = self.pairings().map(|(number, [south, north], result)| {
            [cell(&number.to_string()), player(south), player(north), cell(&result)].concat()
        });
        let headings = [
            say!("tournament-column-board"),
            say!("tournament-column-starts"),
            say!("tournament-column-points"),
            side_name(Side::North),
            say!("tournament-column-points"),
            say!("tournament-column-result"),
        ];
        let has_bye = |&it: &usize| self.game(it, round).is_some_and(|it| it.opponent.is_none());
        let byes: Vec<_> =
            (0..self.labels.len()).filter(has_bye).map(|it| &self.labels[it]).collect();
        let note = (!byes.is_empty()).then(|| text("p", &byes_sentence(self.state.system, &byes)));
        table(&headings, rows) + &note.unwrap_or_default()
    }

    fn names(&self) -> String {
        let mut boards = vec![String::new(); self.labels.len()];
        for (number, players, _) in self.pairings() {
            for player in players {
                boards[player] = number.to_string();
            }
        }
        let mut players = self.state.field(&self.games);
        players
            .order_by(|&one, &other| locale::alphabetical(&self.labels[one], &self.labels[other]));
        let rows = players.into_iter().map(|player| {
            let (side, opponent) = match self.game(player, self.state.rounds.len()) {
                Some(&Game { opponent: Some(opponent), seat, .. }) => {
                    let sides = [say!("tournament-column-starts"), side_name(Side::North)];
                    (sides[seat].clone(), self.labels[opponent].clone())
                }
                Some(_) => (String::new(), say!("tournament-cell-bye")),
                None => (String::new(), say!("tournament-cell-not-playing")),
            };
            [name(&self.labels[player]), cell(&boards[player]), cell(&side), name(&opponent)]
                .concat()
        });
        let headings = [
            say!("tournament-column-name"),
            say!("tournament-column-board"),
            say!("tournament-column-side"),
            say!("tournament-column-opponent"),
        ];
        table(&headings, rows)
    }

    fn slips(&self) -> String {
        let mut headings = vec![say!("tournament-column-name")];
        match self.state.sets {
            1 => headings.push(say!("tournament-column-store")),
            sets => headings.extend((1..=sets).map(|set| say!("tournament-column-set", set))),
        }
        headings.extend([say!("tournament-column-points"), say!("tournament-column-signature")]);
        let (title, round) = (self.state.title(), self.state.rounds.len());
        let slip = |(board, players, _): (usize, [usize; 2], String)| {
            let starter = &self.labels[players[0]];
            let rows =
                players.map(|it| name(&self.labels[it]) + &cell("").repeat(headings.len() - 1));
            let heading = text("p", &say!("tournament-slip", title, round, board, starter));
            classed("div", "slip", &(heading + &table(&headings, rows.into_iter())))
        };
        self.pairings().map(slip).collect()
    }

    fn standings(&self) -> String {
        let has_groups = self.standings.iter().any(|standing| standing.group.is_some());
        let mut headings = vec![say!("tournament-column-rank"), say!("tournament-column-name")];
        headings.extend(has_groups.then(|| say!("tournament-column-group")));
        headings.push(say!("tournament-column-points"));
        headings.extend(self.state.tie_breaks_in_use().iter().map(|it| it.label().to_string()));
        let rows = self.standings.iter().map(|standing| {
            let mut cells = vec![cell(&standing.rank.to_string()), name(&standing.name)];
            cells.extend(has_groups.then(|| cell(standing.group.as_deref().unwrap_or_default())));
            cells.push(cell(&fraction(standing.points)));
            cells.extend(standing.tie_breaks.iter().map(|&mark| cell(&fraction(mark))));
            cells.concat()
        });
        table(&headings, rows)
    }

    /// A column for each opponent in a round robin, and otherwise for each round.
    fn cross_table(&self) -> String {
        let is_grid = self.state.system.is_round_robin() && self.standings.len() <= LARGEST_GRID;
        let columns = if is_grid { self.standings.len() } else { self.state.rounds.len() };
        let mut lines = vec![0; self.labels.len()];
        for (standing, line) in self.standings.iter().zip(1..) {
            lines[standing.player - 1] = line;
        }
        let points = |game: &Game<'_>| fraction(f64::from(game.points) / 2.0);
        let against = |player: usize, line: usize| {
            let is_theirs = |game: &&Game<'_>| game.opponent.is_some_and(|it| lines[it] == line);
            let games = self.games[player].iter().filter(is_theirs).filter(|it| it.score.is_some());
            let all = games.map(points).collect::<Vec<_>>().join(" ");
            if lines[player] == line { "×".to_owned() } else { all }
        };
        let in_round = |player: usize, round: usize| match self.game(player, round) {
            Some(game @ &Game { opponent: Some(opponent), score, .. }) => {
                format!(
                    "{}({})",
                    score.map_or(String::new(), |_| points(game) + "\u{a0}"),
                    lines[opponent]
                )
            }
            Some(bye) => points(bye),
            None => String::new(),
        };
        let rows = self.standings.iter().map(|standing| {
            let player = standing.player - 1;
            let entry =
                |at| cell(&if is_grid { against(player, at) } else { in_round(player, at) });
            let (line, entries) = (lines[player].to_string(), (1..=columns).map(entry).collect());
            [cell(&line), name(&standing.name), entries, cell(&fraction(standing.points))].concat()
        });
        let mut headings = vec![say!("tournament-column-line"), say!("tournament-column-name")];
        headings.extend((1..=columns).map(|column| column.to_string()));
        headings.push(say!("tournament-column-points"));
        let legend =
            if is_grid { key!("tournament-grid-legend") } else { key!("tournament-rounds-legend") };
        table(&headings, rows) + &text("p", &legend.to_string())
    }

    /// No child's certificate says that they came last.
    fn certificate(&self, standing: &Standing) -> String {
        let deed = match standing.rank {
            1 if standing.points > 0.0 => key!("tournament-first-place"),
            2 if standing.points > 0.0 => key!("tournament-second-place"),
            3 if standing.points > 0.0 => key!("tournament-third-place"),
            _ => key!("tournament-took-part"),
        };
        let who = text("h2", &self.state.players[standing.player - 1].entrant.name)
            + &text("p", standing.group.as_deref().unwrap_or_default());
        let parts = [
            text("h1", &say!("tournament-certificate")),
            element("div", &(who + &text("p", &deed.to_string()))),
            element("div", &(text("p", &self.state.title()) + &self.date())),
            classed("p", "signature", &escaped(&say!("tournament-column-signature"))),
        ];
        classed("section", "sheet certificate", &parts.concat())
    }
}

/// Who does not play in a round.
pub fn byes_sentence(system: System, names: &[&String]) -> String {
    let (count, names) = (names.len(), mancala_words::all_of(names));
    if system.is_round_robin() {
        say!("tournament-resting", count, names)
    } else {
        say!("tournament-byes", count, names)
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn element(tag: &str, html: &str) -> String {
    format!("<{tag}>{html}</{tag}>\n")
}

fn classed(tag: &str, class: &str, html: &str) -> String {
    format!("<{tag} class=\"{class}\">{html}</{tag}>\n")
}

fn text(tag: &str, text: &str) -> String {
    element(tag, &escaped(text))
}

fn cell(content: &str) -> String {
    text("td", content)
}

fn name(name: &str) -> String {
    classed("td", "name", &escaped(name))
}

fn table(headings: &[String], rows: impl Iterator<Item = String>) -> String {
    let headings: String = headings.iter().map(|heading| text("th", heading)).collect();
    let rows: String = rows.map(|row| element("tr", &row)).collect();
    element("table", &(element("thead", &element("tr", &headings)) + &element("tbody", &rows)))
}
