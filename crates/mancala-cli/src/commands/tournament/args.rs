//! The subcommands and their options.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use mancala_core::Rules;
use mancala_service::limits::{HIGHEST_RATING, MOST_PLAYERS, MOST_ROUNDS, MOST_SETS};
use mancala_service::tournament::{Changes, Sheet, System, TieBreak, id};
use mancala_terminal::rules_help;
use mancala_words::say;
use mancala_words::stats::Day;

use crate::args::within;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    #[command(about = say!("cli-about-tournament-new"))]
    New {
        #[command(flatten)]
        file: File,
        #[arg(long, value_name = "NAMES_FILE", help = say!("cli-help-tournament-players"))]
        players: PathBuf,
        #[command(flatten)]
        settings: Settings,
        #[arg(long, help = say!("cli-help-tournament-force"))]
        force: bool,
    },
    #[command(about = say!("cli-about-tournament-pair"))]
    Pair(File),
    #[command(about = say!("cli-about-tournament-result"))]
    Result {
        #[command(flatten)]
        file: File,
        #[arg(value_parser = within::<usize>(1..=MOST_PLAYERS as u64), help = say!("cli-help-tournament-board"))]
        board: usize,
        #[arg(allow_hyphen_values = true, help = say!("cli-help-tournament-result"))]
        result: String,
        #[command(flatten)]
        round: Round,
    },
    #[command(about = say!("cli-about-tournament-standings"))]
    Standings(File),
    #[command(about = say!("cli-about-tournament-show"))]
    Show {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        round: Round,
    },
    #[command(about = say!("cli-about-tournament-players"))]
    Players(File),
    #[command(about = say!("cli-about-tournament-add"))]
    Add {
        #[command(flatten)]
        file: File,
        #[arg(help = say!("cli-help-tournament-player-name"))]
        name: String,
        #[command(flatten)]
        details: Details,
    },
    #[command(about = say!("cli-about-tournament-edit"))]
    Edit {
        #[command(flatten)]
        player: Player,
        #[arg(long, help = say!("cli-help-tournament-player-name"))]
        name: Option<String>,
        #[command(flatten)]
        details: Details,
    },
    #[command(about = say!("cli-about-tournament-away"))]
    Away {
        #[command(flatten)]
        player: Player,
        #[arg(long, value_name = "N", value_parser = round(), help = say!("cli-help-tournament-away-round"))]
        round: Option<usize>,
        #[arg(long, help = say!("cli-help-tournament-back"))]
        back: bool,
    },
    #[command(about = say!("cli-about-tournament-leave"))]
    Leave {
        #[command(flatten)]
        player: Player,
        #[arg(long, help = say!("cli-help-tournament-back"))]
        back: bool,
    },
    #[command(about = say!("cli-about-tournament-seat"))]
    Seat {
        #[command(flatten)]
        player: Player,
        #[arg(help = say!("cli-help-tournament-opponent"))]
        opponent: Option<String>,
        #[command(flatten)]
        round: Round,
    },
    #[command(about = say!("cli-about-tournament-unpair"))]
    Unpair(File),
    #[command(about = say!("cli-about-tournament-set"))]
    Set {
        #[command(flatten)]
        file: File,
        #[command(flatten)]
        settings: Settings,
    },
    #[command(about = say!("cli-about-tournament-undo"))]
    Undo(File),
    #[command(about = say!("cli-about-tournament-redo"))]
    Redo(File),
    #[command(about = say!("cli-about-tournament-export"))]
    Export(Export),
    #[command(about = say!("cli-about-tournament-import"))]
    Import {
        #[command(flatten)]
        file: File,
        #[arg(help = say!("cli-help-tournament-trf"))]
        trf: PathBuf,
        #[arg(long, help = say!("cli-help-tournament-force"))]
        force: bool,
    },
    #[command(about = say!("cli-about-tournament-club"))]
    Club(Club),
}

#[derive(Debug, clap::Args)]
pub struct File {
    #[arg(value_name = "FILE", help = say!("cli-help-tournament-file"))]
    pub path: PathBuf,
}

#[derive(Debug, clap::Args)]
pub struct Player {
    #[command(flatten)]
    pub file: File,
    #[arg(value_name = "PLAYER", help = say!("cli-help-tournament-player"))]
    pub typed: String,
}

#[derive(Debug, clap::Args)]
pub struct Round {
    #[arg(long = "round", value_name = "N", value_parser = round(), help = say!("cli-help-tournament-round"))]
    pub number: Option<usize>,
}

#[derive(Debug, clap::Args)]
pub struct Details {
    #[arg(long, help = say!("cli-help-tournament-group"))]
    pub group: Option<String>,
    #[arg(long, value_name = "N", value_parser = within::<u16>(0..=u64::from(HIGHEST_RATING)), help = say!("cli-help-tournament-rating"))]
    pub rating: Option<u16>,
}

#[derive(Debug, clap::Args)]
pub struct Settings {
    #[arg(long, value_name = "R", help = rules_help())]
    rules: Option<Rules>,
    #[arg(long, value_parser = one_of(&System::ALL), help = say!("cli-help-tournament-system"))]
    system: Option<System>,
    #[arg(long, value_name = "N", value_parser = round(), help = say!("cli-help-tournament-rounds"))]
    rounds: Option<usize>,
    #[arg(long, value_name = "N", value_parser = within::<usize>(1..=MOST_SETS as u64), help = say!("cli-help-tournament-sets"))]
    sets: Option<usize>,
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of(&TieBreak::ALL), help = say!("cli-help-tournament-tie-breaks"))]
    tie_breaks: Option<Vec<TieBreak>>,
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true", help = say!("cli-help-tournament-keep-apart"))]
    keep_apart: Option<bool>,
    #[arg(long, help = say!("cli-help-tournament-name"))]
    name: Option<String>,
    #[arg(long, help = say!("cli-help-tournament-date"))]
    date: Option<Day>,
}

impl Settings {
    pub fn changes(&self) -> Changes {
        Changes {
            name: self.name.clone(),
            date: self.date.map(|date| date.to_string()),
            rules: self.rules.map(|rules| rules.to_string()),
            system: self.system,
            rounds: self.rounds,
            sets: self.sets,
            tie_breaks: self.tie_breaks.clone(),
            keep_apart: self.keep_apart,
            minutes: None,
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Export {
    #[command(flatten)]
    pub file: File,
    #[arg(help = say!("cli-help-tournament-out"))]
    pub out: PathBuf,
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of(&Sheet::ALL), help = say!("cli-help-tournament-sheets"))]
    pub sheets: Vec<Sheet>,
    #[command(flatten)]
    pub round: Round,
    #[arg(long, help = say!("cli-help-tournament-force-export"))]
    pub force: bool,
}

#[derive(Debug, clap::Args)]
pub struct Club {
    #[arg(required = true, help = say!("cli-help-tournament-files"))]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", help = say!("cli-help-tournament-member"))]
    pub player: Option<String>,
    #[arg(long, conflicts_with_all = ["player", "json"], help = say!("cli-help-tournament-csv"))]
    pub csv: bool,
}

fn round() -> impl TypedValueParser<Value = usize> {
    within::<usize>(1..=MOST_ROUNDS as u64)
}

/// Each by the name that it has in a file.
fn one_of<T>(all: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + serde::Serialize,
{
    let names = all.iter().map(|choice| &*id(choice).leak());
    PossibleValuesParser::new(names)
        .map(|name| *all.iter().find(|choice| id(choice) == name).expect("clap has checked it"))
}
