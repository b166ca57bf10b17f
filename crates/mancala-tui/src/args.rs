//! The flags, and the screen that they open.

use std::path::PathBuf;

use anyhow::Result;
use mancala_ai::fresh_seed;
use mancala_terminal::{GameFlags, LanguageFlag};
use mancala_words::{self as words, Language, say};

use crate::app::App;
use crate::online;
use crate::runtime::Store;
use crate::screen::Screen;
use crate::screens::{Errand, Lobby, Play, Study};
use crate::settings::Speed;
use crate::theme::{Colours, ThemeName};

#[derive(Debug, clap::Parser)]
#[command(name = "mancala-tui", version, about = say!("tui-help-about"), max_term_width = 100)]
pub struct Args {
    #[command(flatten)]
    game: GameFlags,
    #[arg(long, conflicts_with = "resume")]
    #[arg(help = say!("tui-help-analyze"))]
    analyze: bool,
    #[arg(long, value_name = "FILE", help = say!("tui-help-study"))]
    #[arg(conflicts_with_all = ["resume", "position", "analyze", "host", "join", "watch"])]
    study: Option<PathBuf>,
    #[arg(long, value_name = "PATH", num_args = 1.., help = say!("tui-help-openings"))]
    openings: Vec<PathBuf>,
    #[command(flatten)]
    online: OnlineArgs,
    #[arg(long, value_name = "N", help = say!("tui-help-seed"))]
    seed: Option<u64>,
    #[arg(long, help = say!("tui-help-theme"))]
    theme: Option<ThemeName>,
    #[arg(long, help = say!("tui-help-speed"))]
    speed: Option<Speed>,
    #[arg(long, help = say!("tui-help-ascii"))]
    ascii: bool,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Debug, clap::Args)]
struct OnlineArgs {
    #[arg(long, conflicts_with_all = ["join", "watch", "resume", "analyze", "south", "north"])]
    #[arg(help = say!("tui-help-host"))]
    host: bool,
    #[arg(long, value_name = "LINK_OR_CODE", conflicts_with_all = ["GameFlags", "watch", "analyze"])]
    #[arg(help = say!("tui-help-join"))]
    join: Option<String>,
    #[arg(long, value_name = "LINK", conflicts_with_all = ["GameFlags", "analyze"])]
    #[arg(help = say!("tui-help-watch"))]
    watch: Option<String>,
    #[arg(long, value_name = "URL", help = say!("tui-help-server"))]
    server: Option<String>,
    #[arg(long, help = say!("tui-help-name"))]
    name: Option<String>,
}

impl Args {
    /// `named` is the language of `--lang` or `MANCALA_LANG`.
    pub fn app(&self, store: &mut Store, named: Option<Language>) -> Result<App> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let (mut settings, fault) = store.settings();
        let mut notes = Vec::new();
        store.collections.clone_from(&self.openings);
        let first = self.first_screen(store, seed, &mut notes)?;
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.server = self.online.server.clone().unwrap_or(settings.server);
        settings.name = self.online.name.clone().unwrap_or(settings.name);
        settings.language = named.or(settings.language);
        settings.ascii |= self.ascii;
        let notice =
            notes.iter().map(words::sentence).chain(fault).reduce(|all, one| all + " " + &one);
        Ok(App::new(settings, Colours::detect(), seed, first, notice))
    }

    fn first_screen(
        &self,
        store: &mut Store,
        seed: u64,
        notes: &mut Vec<String>,
    ) -> Result<Option<Box<dyn Screen>>> {
        let (flags, online) = (&self.game, &self.online);
        let link =
            online.join.clone().map(Errand::Join).or(online.watch.clone().map(Errand::Watch));
        let (game, local);
        Ok(Some(if let Some(errand) = link {
            Box::new(Lobby::with(errand))
        } else if online.host {
            (game, *notes) = flags.board(seed)?;
            let best_of = flags.best_of.unwrap_or(1);
            let mut request = online::new_game(game.rules(), flags.first, best_of, flags.shuffle);
            request.head_start = flags.head_start;
            request.position = flags.position.is_some().then(|| game.position().to_string());
            Box::new(Lobby::with(Errand::Host(Box::new(request))))
        } else if let Some(path) = &self.study {
            let opened = store.studies().open(path, flags.rules)?;
            notes.clone_from(&opened.notes);
            Box::new(Study::opened(opened))
        } else if self.analyze {
            (game, *notes) = flags.board(seed)?;
            Box::new(Study::of(game).editing(flags.position.is_none()))
        } else if *flags != GameFlags::default() {
            (local, *notes) = flags.open(seed, &mut store.autosave)?;
            Box::new(if flags.resume.is_some() { Play::resumed(local) } else { Play::new(local) })
        } else {
            return Ok(None);
        }))
    }
}
