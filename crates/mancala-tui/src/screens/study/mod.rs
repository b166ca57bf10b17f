//! The analysis board: a game with its variations and notes, and what the engine, a review or other
//! games say of the position.

mod document;
mod engine;
mod examples;
mod explorer;
mod grades;
mod keys;
mod moves;
mod view;

use std::sync::Arc;
use std::time::Duration;

use document::Document;
use explorer::Explorer;
use mancala_core::{Game, Move, Record, Side};
use mancala_words::Names;
use mancala_words::coach::{Advice, Review, ReviewedMove};
use ratatui::layout::Rect;

use super::editor::Editor;
use super::tabletop::Tabletop;
use crate::input::Input;
use crate::message::{Effect, OpenedStudy, Progress, Reply};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;

/// What is shown with the board.
enum Panel {
    Engine,
    /// The grade of the game's next move. Off the main line, the engine speaks.
    Review,
    Explorer(Explorer),
}

/// What the other thread is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Nothing,
    Search,
    /// With the moves that are done.
    Review(usize),
    Reading,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Note,
    Title,
    Player,
}

pub struct Study {
    document: Document,
    /// `None` where each game's own tags name the players.
    names: Option<Names>,
    near: Side,
    table: Tabletop,
    panel: Panel,
    job: Job,
    advice: Option<Advice>,
    /// How the search that gave the advice expects the game to go on.
    likely: Vec<Move>,
    /// With the game that it is of.
    review: Option<(Game, Review)>,
    /// Whether the review chooses the move to open on, for the user has chosen none.
    follows_review: bool,
    editor: Option<Editor>,
    typing: Option<(Field, String)>,
}

impl Study {
    /// The last of these games that has a move.
    pub fn new(records: Vec<Record>) -> Study {
        let shown = records.iter().rposition(|record| record.moves().next().is_some());
        Study::with(Document::new(records, shown.unwrap_or(0), None))
    }

    /// The end of this game.
    pub fn of(game: Game) -> Study {
        Study::new(vec![Record::new(game)]).at_ply(usize::MAX)
    }

    pub fn opened(OpenedStudy { records, file, .. }: OpenedStudy) -> Study {
        Study::with(Document::new(records, 0, file))
    }

    fn with(document: Document) -> Study {
        Study {
            document,
            names: None,
            near: Side::South,
            table: Tabletop::default(),
            panel: Panel::Engine,
            job: Job::Nothing,
            advice: None,
            likely: Vec::new(),
            review: None,
            follows_review: false,
            editor: None,
            typing: None,
        }
    }

    pub fn between(self, names: Names, near: Side) -> Study {
        Study { names: Some(names), near, ..self }
    }

    pub fn at_ply(mut self, ply: usize) -> Study {
        self.go_to_ply(ply);
        self
    }

    /// Opens on this move, or else on the review's own choice.
    pub fn reviewing(self, ply: Option<usize>) -> Study {
        Study {
            panel: Panel::Review,
            follows_review: ply.is_none(),
            ..self.at_ply(ply.unwrap_or(0))
        }
    }

    pub fn editing(self, is_editing: bool) -> Study {
        Study { editor: is_editing.then(|| Editor::of(self.game().position())), ..self }
    }

    fn go_to_ply(&mut self, ply: usize) {
        let line = self.record().main_line();
        self.document.go(line[ply.min(line.len() - 1)]);
    }

    fn record(&self) -> &Record {
        self.document.record()
    }

    /// The game up to the position on the board.
    fn game(&self) -> &Game {
        self.document.game()
    }

    fn names(&self) -> Names {
        let name = |side| {
            self.record().name(side).map_or("", |name| mancala_terminal::columns::cut(name, 24))
        };
        let own = || Names::seen_by(None, name(Side::South), name(Side::North));
        self.names.clone().unwrap_or_else(own)
    }

    /// The review, if it is shown and the main line is still the game that it is of.
    fn review(&self) -> Option<&Review> {
        let (game, review) = self.review.as_ref()?;
        (matches!(self.panel, Panel::Review) && game == self.record().game()).then_some(review)
    }

    /// Whether the review has, or will have, a word on the move from here.
    fn is_for_review(&self) -> bool {
        matches!(self.panel, Panel::Review)
            && self.record().is_main(self.document.at())
            && self.game().ply() < self.record().game().ply()
    }

    fn graded(&self) -> Option<&ReviewedMove> {
        self.review().filter(|_| self.is_for_review())?.moves.get(self.game().ply())
    }

    /// Sets the other thread to whatever the board now lacks.
    fn think(&mut self, cx: &mut Context) {
        self.advice = None;
        match (&mut self.panel, &cx.openings) {
            (Panel::Explorer(explorer), Some(openings)) => {
                explorer.look_up(openings, self.document.game().position());
            }
            (Panel::Explorer(_), None) if self.job == Job::Reading => return,
            (Panel::Explorer(_), None) => {
                self.job = Job::Reading;
                cx.stop_thinking();
                return cx.ask(Effect::ListCollections);
            }
            _ => {}
        }
        if !self.is_for_review() {
            self.job = Job::Search;
            engine::search(self.game().clone(), cx);
        } else if self.review().is_some() {
            self.job = Job::Nothing;
            cx.stop_thinking();
        } else if !matches!(self.job, Job::Review(_)) {
            self.job = Job::Review(0);
            let (game, names) = (self.record().game().clone(), self.names());
            cx.think(move |engine, limits, send| {
                let mut report = |done| send(Reply::Reviewing(done));
                let review = Review::new(engine, &game, &names, limits, &mut report);
                send(Reply::Review(review));
            });
        }
    }
}

impl Screen for Study {
    fn title(&self) -> (String, String) {
        (self.heading(), self.status())
    }

    fn keys(&self, settings: &Settings) -> Vec<KeyHint> {
        self.hints(settings)
    }

    fn takes_text(&self) -> bool {
        self.typing.is_some()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.job = Job::Nothing;
        self.think(cx);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, &mut self.panel) {
            (Reply::Analysis { analysis, is_final }, _) => {
                self.likely.clone_from(&analysis.outlook.moves);
                self.advice = Some(Advice::new(analysis, &self.names()));
                self.job = if is_final { Job::Nothing } else { Job::Search };
            }
            (Reply::Reviewing(done), _) => self.job = Job::Review(done),
            (Reply::Review(review), _) => {
                let reviewed = (self.record().game().clone(), review);
                cx.ask(Effect::Keep(Progress::Review(Box::new(reviewed.clone()))));
                if std::mem::take(&mut self.follows_review) {
                    self.go_to_ply(reviewed.1.opens_at);
                }
                (self.review, self.job) = (Some(reviewed), Job::Nothing);
            }
            (Reply::Collections(paths), Panel::Explorer(explorer)) => explorer.read(paths, cx),
            (Reply::ReadGames(games), Panel::Explorer(explorer)) => explorer.games_read = games,
            (Reply::Openings(openings, faults), _) => {
                (cx.openings, cx.notice) = (Some(Arc::from(openings)), faults);
                self.think(cx);
            }
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.table.tick(cx.now);
    }

    fn next_wake(&self) -> Option<Duration> {
        self.table.next_wake()
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        self.table.skips(input);
        let (before, main) = (self.game().clone(), self.record().game().clone());
        let followed = std::mem::take(&mut self.follows_review);
        self.act(input, cx);
        if main != *self.record().game() && matches!(self.job, Job::Review(_)) {
            self.job = Job::Nothing;
        }
        if before != *self.game() || main != *self.record().game() {
            self.table.chosen = None;
            self.think(cx);
        } else {
            self.follows_review |= followed;
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.show(canvas, area);
    }
}
