//! `mancala tournament`: each change is one step in the tournament's file.

mod args;
mod files;
mod tables;

use std::path::Path;

use anyhow::Result;
pub use args::Command;
use args::{Details, Player};
use files::{change, read, refusal};
use mancala_core::printable;
use mancala_service::tournament::{
    Entrant, PlayerView, Step, Tournament, View, club, club_csv, read_names,
};
use mancala_words::stats::Day;
use mancala_words::{caseless, one_of, say};
use serde_json::json;

use super::convert::existing;
use crate::failure::bad_input;
use crate::output::{Output, shown, warn};

pub fn run(command: &Command, out: &Output) -> Result<()> {
    let view = |path: &Path| read(path, Tournament::read).map(|tournament| tournament.view());
    let create = |path: &Path, tournament: Tournament, force: bool| {
        files::write(path, &tournament.write(), existing(force))?;
        tables::players(&tournament.view(), out)
    };
    let tell = |view: View| told("done", view.undo, out);
    match command {
        Command::New { file, players, settings, force } => {
            let (mut tournament, mut changes) = (Tournament::default(), settings.changes());
            changes.date.get_or_insert_with(|| Day::today().to_string());
            for step in [Step::Set(changes), Step::Add { players: read(players, read_names)? }] {
                tournament.take(step).map_err(refusal)?;
            }
            create(&file.path, tournament, *force)
        }
        Command::Import { file, trf, force } => {
            create(&file.path, read(trf, Tournament::read)?, *force)
        }
        Command::Pair(file) => {
            let view = take(&file.path, |_| Ok(Step::Pair))?;
            tables::round(&view, view.rounds.len(), out)
        }
        Command::Result { file, board, result, round } => tell(take(&file.path, |view| {
            let result = Some(result.clone()).filter(|result| result != "none");
            Ok(Step::Result { round: paired(view, round.number)?, board: *board, result })
        })?),
        Command::Standings(file) => tables::standings(&view(&file.path)?, out),
        Command::Show { file, round } => {
            let view = view(&file.path)?;
            tables::round(&view, paired(&view, round.number)?, out)
        }
        Command::Players(file) => tables::players(&view(&file.path)?, out),
        Command::Add { file, name, details: Details { group, rating } } => {
            let players =
                vec![Entrant { name: name.clone(), group: group.clone(), rating: *rating }];
            tell(take(&file.path, |_| Ok(Step::Add { players }))?)
        }
        Command::Edit { player, name, details } => tell(take_for(player, |_, old| Step::Edit {
            player: old.id,
            name: name.clone().unwrap_or_else(|| old.name.clone()),
            group: details.group.clone().or_else(|| old.group.clone()),
            rating: details.rating.or(old.rating),
        })?),
        Command::Away { player, round, back } => tell(take_for(player, |view, player| {
            let round = round.unwrap_or(view.rounds.len() + 1);
            Step::Away { player: player.id, round, away: !back }
        })?),
        Command::Leave { player, back } => {
            tell(take_for(player, |_, player| Step::Leave { player: player.id, left: !back })?)
        }
        Command::Seat { player, opponent, round } => {
            seat(player, opponent.as_deref(), round.number, out)
        }
        Command::Unpair(file) => tell(take(&file.path, |_| Ok(Step::Unpair))?),
        Command::Set { file, settings } => {
            tell(take(&file.path, |_| Ok(Step::Set(settings.changes())))?)
        }
        Command::Undo(file) => {
            let step = take(&file.path, |_| Ok(Step::Undo))?.redo;
            told("undone", step.map(|step| say!("cli-tournament-undone", step)), out)
        }
        Command::Redo(file) => tell(take(&file.path, |_| Ok(Step::Redo))?),
        Command::Export(args) => {
            files::export(args)?;
            told("done", Some(say!("cli-tournament-written", file = shown(&args.out))), out)
        }
        Command::Club(args) => show_club(args, out),
    }
}

fn told(field: &str, text: Option<String>, out: &Output) -> Result<()> {
    if out.json { out.object(&json!({field: text})) } else { out.say(text.unwrap_or_default()) }
}

/// Takes the step that is chosen with the file in view, and gives the view after it.
fn take(path: &Path, choose: impl FnOnce(&View) -> Result<Step>) -> Result<View> {
    Ok(change(path, |it| it.take(choose(&it.view())?).map_err(refusal))?.view())
}

fn take_for(player: &Player, choose: impl FnOnce(&View, &PlayerView) -> Step) -> Result<View> {
    take(&player.file.path, |view| Ok(choose(view, find_player(view, &player.typed)?)))
}

/// The round with this number, or else the last.
fn paired(view: &View, round: Option<usize>) -> Result<usize> {
    match (round, view.rounds.len()) {
        (_, 0) => Err(bad_input(say!("tournament-no-round-yet"))),
        (Some(round), last) if round > last => {
            Err(bad_input(say!("tournament-no-such-round", round)))
        }
        (round, last) => Ok(round.unwrap_or(last)),
    }
}

/// By label, or by a name that only one has.
fn find<'a, T>(all: &'a [T], typed: &str, names: fn(&T) -> [&String; 2]) -> Result<&'a T> {
    let (wanted, name) = (caseless(typed), printable(typed));
    let is_meant = |it: &&T| names(it).iter().any(|name| caseless(name) == wanted);
    let found: Vec<&T> = all.iter().filter(is_meant).collect();
    let labels = found.iter().map(|it| names(it)[0]);
    match (labels.clone().position(|label| caseless(label) == wanted), &found[..]) {
        (Some(at), _) => Ok(found[at]),
        (None, []) => Err(bad_input(say!("cli-tournament-nobody", name))),
        (None, _) => Err(bad_input(say!("cli-tournament-which", name, names = one_of(labels)))),
    }
}

fn find_player<'a>(view: &'a View, typed: &str) -> Result<&'a PlayerView> {
    let by_name = find(&view.players, typed, |player| [&player.label, &player.name]);
    by_name.or_else(|error| view.players.iter().find(|it| typed.parse() == Ok(it.id)).ok_or(error))
}

fn seat(player: &Player, opponent: Option<&str>, round: Option<usize>, out: &Output) -> Result<()> {
    let view = take(&player.file.path, |view| {
        let number = |typed| find_player(view, typed).map(|player| player.id);
        let (south, north) = (number(&player.typed)?, opponent.map(number).transpose()?);
        Ok(Step::Seat { round: paired(view, round)?, south, north })
    })?;
    let round = paired(&view, round)?;
    for board in view.rounds[round - 1].boards.iter().filter(|board| board.rematch) {
        warn(say!("cli-tournament-rematch", board = board.board));
    }
    tables::round(&view, round, out)
}

fn show_club(args: &args::Club, out: &Output) -> Result<()> {
    let events = args.files.iter().map(|path| read(path, Tournament::read));
    let club = club(&events.collect::<Result<Vec<_>>>()?);
    match &args.player {
        Some(name) => tables::member(find(&club.members, name, |it| [&it.label, &it.name])?, out),
        None if args.csv => out.raw(club_csv(&club)),
        None => tables::club(&club, out),
    }
}
