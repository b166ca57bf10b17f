//! The flags, and the screen that they open.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{CommandFactory, ValueEnum};
use mancala_ai::{First, LocalSeries, Seat, fresh_seed};
use mancala_core::{Game, Position, Rules};

use crate::app::App;
use crate::runtime::Store;
use crate::screens::{Analysis, Errand, Lobby, Play, Screen};
use crate::settings::Speed;
use crate::view::theme::{Colours, ThemeName};

/// Mancala in the terminal. Any option that describes a game skips the menu.
#[derive(Debug, clap::Parser)]
#[command(name = "mancala-tui", version, max_term_width = 100)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Go on with a saved game [default: the latest unfinished one]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["GameArgs", "analyze"])]
    #[expect(
        clippy::option_option,
        reason = "this is how clap says that a flag's value is optional"
    )]
    resume: Option<Option<PathBuf>>,
    /// Open the analysis board, with any --rules and --position
    #[arg(long)]
    analyze: bool,
    #[command(flatten)]
    online: OnlineArgs,
    /// Decides shuffles, puzzles and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The colours, for this run
    #[arg(long)]
    theme: Option<ThemeName>,
    /// The speed of the animation, for this run
    #[arg(long)]
    speed: Option<Speed>,
    /// Draw with plain ASCII, for this run
    #[arg(long)]
    ascii: bool,
}

#[derive(Debug, Default, PartialEq, clap::Args)]
struct GameArgs {
    /// kalah (the default), avalanche, mangala or oware, with options such as kalah,stones=6
    #[arg(long, value_name = "R")]
    rules: Option<Rules>,
    /// Start from this position, such as "4,4,0,5,5,5/4,4,4,4,4,4 1-0 S"
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// A name, computer, or computer:LEVEL with a level from 1 (beginner) to 6 (perfect) [default: you]
    #[arg(long, value_name = "WHO")]
    south: Option<Seat>,
    /// The same for North [default: computer:3, or you if South is the computer]
    #[arg(long, value_name = "WHO")]
    north: Option<Seat>,
    /// Who starts: south, north or guess
    #[arg(long)]
    first: Option<First>,
    /// Play a series of up to this odd number of games
    #[arg(long, value_name = "N")]
    best_of: Option<u16>,
    /// Deal the stones unevenly, the same for both players
    #[arg(long, conflicts_with = "position")]
    shuffle: bool,
}

#[derive(Debug, clap::Args)]
struct OnlineArgs {
    /// Host an online game, with any --rules, --position, --first, --best-of and --shuffle
    #[arg(long, conflicts_with_all = ["join", "watch", "resume", "analyze", "south", "north"])]
    host: bool,
    /// Join an online game
    #[arg(long, value_name = "LINK_OR_CODE", conflicts_with_all = ["GameArgs", "watch", "resume", "analyze"])]
    join: Option<String>,
    /// Watch an online game
    #[arg(long, value_name = "LINK", conflicts_with_all = ["GameArgs", "resume", "analyze"])]
    watch: Option<String>,
    /// The server for online games [default: the last one, or 127.0.0.1:8080]
    #[arg(long, value_name = "URL")]
    server: Option<String>,
    /// Your name in online games
    #[arg(long)]
    name: Option<String>,
}

impl Args {
    pub fn app(&self, store: &mut Store) -> Result<App> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let first = self.first_screen(store, seed)?;
        let (mut settings, mut notice) = store.settings();
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.server = self.online.server.clone().unwrap_or(settings.server);
        settings.name = self.online.name.clone().unwrap_or(settings.name);
        settings.ascii |= self.ascii;
        if let Some(miscount) = self.start(seed)?.miscount() {
            notice = Some(format!("The position has {miscount}; check the counts."));
        }
        Ok(App::new(settings, Colours::detect(), seed, first, notice))
    }

    fn start(&self, seed: u64) -> Result<Position> {
        let rules = self.game.rules.unwrap_or_default();
        Ok(match &self.game.position {
            Some(text) => Position::parse(rules, text)?,
            None if self.game.shuffle => Position::shuffled(rules, seed),
            None => Position::start(rules),
        })
    }

    fn errand(&self) -> Option<Errand> {
        let (game, online) = (&self.game, &self.online);
        let host = online.host.then(|| {
            let mut request = crate::online::new_game(
                game.rules.unwrap_or_default(),
                game.first,
                game.best_of.unwrap_or(1),
                game.shuffle,
            );
            request.position.clone_from(&game.position);
            Errand::Host(Box::new(request))
        });
        host.or(online.join.clone().map(Errand::Join)).or(online.watch.clone().map(Errand::Watch))
    }

    fn first_screen(&self, store: &mut Store, seed: u64) -> Result<Option<Box<dyn Screen>>> {
        let (game, start) = (&self.game, self.start(seed)?);
        Ok(if let Some(errand) = self.errand() {
            Some(Box::new(Lobby::with(errand)))
        } else if let Some(file) = &self.resume {
            Some(Box::new(Play::resumed(store.open(file.as_deref())?)))
        } else if self.analyze {
            Some(Box::new(Analysis::new(Game::from_position(start), game.position.is_none())))
        } else if *game != GameArgs::default() {
            let seats = Seat::pair(game.south.clone(), game.north.clone());
            Some(Box::new(Play::new(LocalSeries::begin(
                start,
                seats,
                game.first,
                game.best_of.unwrap_or(1),
                seed,
            )?)))
        } else {
            None
        })
    }
}

/// Writes the man pages and every shell's completions, for `cargo xtask dist`.
pub fn write_manuals(folder: &Path) -> std::io::Result<()> {
    for &shell in clap_complete::Shell::value_variants() {
        clap_complete::generate_to(shell, &mut Args::command(), "mancala-tui", folder)?;
    }
    clap_mangen::generate_to(Args::command(), folder)
}
