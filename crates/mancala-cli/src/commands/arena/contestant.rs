//! An entrant at one board, and the games that two of them play.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use mancala_ai::{Engine, Limits, Player, RandomPlayer};
use mancala_core::{BySide, Game, Move, Rules, Side};
use mancala_words::say;

use super::entrant::{Entrant, Protocol, Setting};
use super::json_bot::{JsonBot, Seat};
use crate::failure::bad_input;
use crate::process::Fault;
use crate::uci::USUAL_RULES;
use crate::uci::client::Client;

/// What holds for every player of a match.
pub struct Terms {
    pub rules: Rules,
    pub engine: Engine,
    pub limits: Limits,
    /// An outside program's time for a move.
    pub time: Duration,
    pub grace: Duration,
}

/// How a player's moves went.
#[derive(Debug, Default)]
pub struct Conduct {
    pub seconds: Vec<f64>,
    pub unproven: u32,
}

/// The way that a side lost a game without playing it out.
pub struct Forfeit {
    pub side: Side,
    pub fault: Fault,
}

enum Program {
    Json(JsonBot),
    Uci(Client),
}

pub struct Contestant<'a> {
    entrant: &'a Entrant,
    settings: &'a [Setting],
    terms: &'a Terms,
    /// One that fails is dropped, and the next game starts another.
    program: Option<Program>,
    seed: u64,
    pub conduct: Conduct,
}

impl<'a> Contestant<'a> {
    /// Starts an outside program at once, so that a wrong command is an error and not a lost match.
    pub fn new(entrant: &'a Entrant, settings: &'a [Setting], terms: &'a Terms) -> Result<Self> {
        let conduct = Conduct::default();
        let mut contestant =
            Contestant { entrant, settings, terms, program: None, seed: 0, conduct };
        contestant.start_process().map_err(|fault| {
            let name = entrant.name();
            match fault {
                Fault::Unstartable(_) => bad_input(fault.told(&name)),
                Fault::Timeout { awaited, allowed } => anyhow!(say!(
                    "cli-arena-not-uci-late",
                    name,
                    awaited,
                    ms = allowed.as_millis() as u64
                )),
                _ => anyhow!(say!("cli-arena-not-uci-crashed", name)),
            }
        })?;
        let (name, client) = (contestant.name(), contestant.client());
        let lacks = |option: &str| client.is_none_or(|client| !client.has_option(option));
        if let Some(setting) = settings.iter().find(|setting| lacks(&setting.name)) {
            return Err(bad_input(say!("cli-arena-no-option", name, option = setting.name)));
        }
        if client.is_some() && lacks("Rules") && terms.rules != USUAL_RULES {
            let (rules, usual) = (terms.rules.to_string(), USUAL_RULES.to_string());
            return Err(bad_input(say!("cli-arena-no-rules-option", name, rules, usual)));
        }
        Ok(contestant)
    }

    fn client(&self) -> Option<&Client> {
        if let Some(Program::Uci(client)) = &self.program { Some(client) } else { None }
    }

    pub fn name(&self) -> String {
        let own = self.client().and_then(Client::name);
        own.map_or_else(|| self.entrant.name(), str::to_owned)
    }

    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }

    fn start_process(&mut self) -> Result<(), Fault> {
        let (Entrant::Outside { protocol, program, arguments }, None) =
            (self.entrant, &self.program)
        else {
            return Ok(());
        };
        self.program = Some(match protocol {
            Protocol::Json => Program::Json(JsonBot::start(program, arguments)?),
            Protocol::Uci => {
                let client = Client::start(program, arguments)?;
                if client.has_option("Rules") {
                    client.set_option("Rules", &self.terms.rules.to_string());
                }
                for setting in self.settings {
                    client.set_option(&setting.name, &setting.value);
                }
                Program::Uci(client)
            }
        });
        Ok(())
    }

    fn get_ready(&mut self) -> Result<(), Fault> {
        self.start_process()?;
        self.client().map_or(Ok(()), Client::new_game)
    }

    fn choose(&mut self, game: &Game, seat: Seat) -> Result<Option<Move>, Fault> {
        let Terms { engine, limits, time, grace, .. } = self.terms;
        self.seed = self.seed.wrapping_add(2);
        let began = Instant::now();
        let mv = match (&mut self.program, self.entrant) {
            (Some(Program::Json(bot)), _) => {
                Some(bot.choose(game, seat, time.saturating_add(*grace))?)
            }
            (Some(Program::Uci(client)), _) => Some(client.best_move(game, *time, *grace)?),
            (None, &Entrant::Level(level)) => {
                let choice = engine.choose(game, level, self.seed, limits);
                self.conduct.unproven += u32::from(choice.is_some_and(|it| !it.is_proven));
                choice.map(|choice| choice.mv)
            }
            (None, _) => RandomPlayer::new(self.seed).choose(game),
        };
        self.conduct.seconds.push(began.elapsed().as_secs_f64());
        Ok(mv)
    }
}

/// Plays a game to its end, or until a player fails and so loses it.
pub fn play_game(
    number: u32,
    mut game: Game,
    mut players: BySide<&mut Contestant<'_>>,
) -> (Game, Option<Forfeit>) {
    let forfeit = play_out(number, &mut game, &mut players).err();
    if let Some(Forfeit { side, fault }) = &forfeit {
        let is_late = matches!(fault, Fault::Timeout { .. });
        let _ = if is_late { game.time_out(*side) } else { game.resign(*side) };
    }
    for side in Side::BOTH {
        if let Some(Program::Json(bot)) = &players[side].program {
            bot.tell_result(&game, Seat { game: number, side });
        }
    }
    if let Some(Forfeit { side, .. }) = &forfeit {
        players[*side].program = None;
    }
    (game, forfeit)
}

fn play_out(
    number: u32,
    game: &mut Game,
    players: &mut BySide<&mut Contestant<'_>>,
) -> Result<(), Forfeit> {
    for side in Side::BOTH {
        players[side].get_ready().map_err(|fault| Forfeit { side, fault })?;
    }
    while let Some(side) = game.mover() {
        let seat = Seat { game: number, side };
        let mv = players[side].choose(game, seat).map_err(|fault| Forfeit { side, fault })?;
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            let _ = game.resign(side);
        }
    }
    Ok(())
}
