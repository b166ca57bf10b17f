//! The game screen. It draws a match and passes on the keys; its [`Venue`] says what is allowed and
//! what comes of it.

mod ending;
mod hands;
mod local;
mod moves;
mod online;
mod view;
mod voice;

use std::time::Duration;

use ending::Ending;
use hands::Hands;
use mancala_ai::{Level, LocalSeries, Scope};
use mancala_core::matches::{Request, RequestKind};
use mancala_core::{Event, Game, GuessStage, Move, Record, Side};
use mancala_terminal::columns::cut;
use mancala_words::characters;
use mancala_words::coach::{Advice, HINT_TIME};
use mancala_words::{self as words, Language, Names, Topic, say};
use ratatui::layout::Rect;

use super::Study;
use super::lessons::first_lesson;
use super::options::Options;
use super::tabletop::Tabletop;
use crate::input::{ENTER, ESCAPE, Input};
use crate::message::{Effect, Reply};
use crate::online::Seat;
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;
use crate::view::gauges::points_text;

const CLOCK_TICK: Duration = Duration::from_millis(250);

/// A player for the top row, with any points and any milliseconds on the clock.
fn player_status(name: &str, half_points: Option<u32>, time_left: Option<u64>) -> String {
    let clock = time_left
        .map(|left| left.div_ceil(1000))
        .map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    let parts = [Some(cut(name, 12).to_owned()), half_points.map(points_text), clock];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Where a match is kept: at this keyboard, or on a server.
trait Venue {
    /// How the match stands, once that is known.
    fn standing(&self) -> Option<&Standing>;
    /// The levels, the score or the clocks, for the top row.
    fn status(&self, near: Side) -> String;
    fn request(&mut self, request: Request, cx: &mut Context);
    fn reply(&mut self, reply: Reply, cx: &mut Context);
    /// Moves the standing on by one step, if one is due. The screen asks while the stones are still.
    fn advance(&mut self, is_held: bool, cx: &mut Context) -> Option<Change>;
    fn next_wake(&self) -> Option<Duration>;

    fn enter(&mut self, _: &mut Context) {}

    /// The match, while it waits for this program's engine.
    fn undecided(&self) -> Option<&LocalSeries> {
        None
    }

    /// A new series against another level.
    fn against(&self, _: Level, _seed: u64) -> Option<LocalSeries> {
        None
    }
}

/// A match as the people at this keyboard see it.
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
struct Standing {
    /// The games of the series that are at hand, the current one last. There is at least one.
    games: Vec<Game>,
    names: Names,
    allowed: Vec<RequestKind>,
    guess: Option<GuessStage>,
    /// The seat to invite a friend to, until one joins.
    invitation: Option<Seat>,
    /// The opponent's wish for a take-back, as a question.
    question: Option<String>,
    /// Who won and why, with the score of a series.
    ending: Option<String>,
    /// The result in a few words.
    banner: Option<String>,
    /// Whether the engine may advise, and whether this player would let it.
    has_hints: bool,
    wants_hints: bool,
    /// Whether two computers play.
    is_watched: bool,
    /// The sides that people play at this keyboard.
    own: Vec<Side>,
    /// The level that a person plays here, and that person's name.
    opponent: Option<Level>,
    player: Option<String>,
    /// Whether no game of the series is left to play, and who has won it if it had several.
    is_last_game: bool,
    series_winner: Option<Side>,
}

impl Standing {
    fn game(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    fn may(&self, kind: RequestKind) -> bool {
        self.allowed.contains(&kind)
    }

    /// Whether this is the very start of a game at the bottom of the ladder.
    fn greets_a_newcomer(&self) -> bool {
        self.opponent == Some(Level::Beginner)
            && self.games.len() == 1
            && self.game().ply() == 0
            && self.may(RequestKind::Move)
    }

    fn may_study(&self) -> bool {
        self.has_hints || self.game().outcome().is_some()
    }
}

/// What led to a new [`Standing`].
#[derive(Default)]
struct Change {
    events: Vec<Event>,
    /// What is to be said besides what the events tell.
    notices: Vec<String>,
    /// Whether what was told before is of no more use.
    is_fresh: bool,
    is_rewind: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Playing,
    ShowingHint,
    AskingToResign,
    /// Two computers wait for a key.
    Paused,
}

pub struct Play {
    venue: Box<dyn Venue>,
    near: Side,
    table: Tabletop,
    hands: Hands,
    mode: Mode,
    /// The sentences for the latest moves, the newest last.
    told: Vec<String>,
    /// The latest advice, which may be for an earlier position.
    advice: Option<Advice>,
    /// Whether the value bar has been asked for in this game, which a fallible level needs.
    wants_verdicts: bool,
    ending: Option<Ending>,
    /// That of the sentences above.
    language: Language,
}

impl Play {
    pub fn new(local: LocalSeries) -> Play {
        let opening = words::variant_summary(local.game().rules().variant());
        let head_start = local.series().head_start();
        let head_start =
            head_start.map(|given| words::head_start(given, &characters::character_names(&local)));
        let play = Play::resumed(local);
        let greeting = play.venue.standing().and_then(voice::greeting);
        Play { told: [opening].into_iter().chain(head_start).chain(greeting).collect(), ..play }
    }

    pub fn resumed(local: LocalSeries) -> Play {
        Play::at(local.lone_person(), local::Keyboard::new(local))
    }

    pub fn online(seat: Seat) -> Play {
        Play::at(seat.side, online::Online::new(seat))
    }

    fn at(own_side: Option<Side>, venue: impl Venue + 'static) -> Play {
        Play {
            venue: Box::new(venue),
            near: own_side.unwrap_or(Side::South),
            table: Tabletop::default(),
            hands: Hands::default(),
            mode: Mode::Playing,
            told: Vec::new(),
            advice: None,
            wants_verdicts: false,
            ending: None,
            language: Language::current(),
        }
    }

    fn current_advice(&self) -> Option<&Advice> {
        let position = self.venue.standing()?.game().position();
        self.advice.as_ref().filter(|advice| advice.position == *position)
    }

    /// Whether the players may be told who wins with best play.
    fn gives_verdicts(&self) -> bool {
        let opponent = self.venue.standing().and_then(|standing| standing.opponent);
        self.wants_verdicts || !opponent.is_some_and(Level::is_fallible)
    }

    fn has_value_bar(&self, settings: &Settings) -> bool {
        settings.value_bar && self.gives_verdicts()
    }

    fn next_level(&self) -> Option<Level> {
        self.ending.as_ref()?.next_level(self.venue.standing()?)
    }

    fn play_next_level(&self, cx: &mut Context) {
        let Some(level) = self.next_level() else { return };
        if let Some(local) = self.venue.against(level, cx.next_seed()) {
            cx.settings.game.level = level;
            cx.ask(Effect::CloseGame);
            cx.replace(Play::new(local));
        }
    }

    /// Starts whatever thinking the position calls for, in place of any that is under way.
    fn think(&self, cx: &mut Context) {
        let Some(standing) = self.venue.standing() else { return };
        if let Some(ending) = &self.ending {
            return ending.think(standing, cx);
        }
        let wants_advice = (self.has_value_bar(&cx.settings) || self.mode == Mode::ShowingHint)
            && standing.has_hints
            && (standing.may(RequestKind::Move) || standing.is_watched)
            && self.current_advice().is_none();
        let (game, undecided) = (standing.game().clone(), self.venue.undecided().cloned());
        if !wants_advice && undecided.is_none() {
            return cx.stop_thinking();
        }
        cx.think(move |engine, limits, send| {
            if wants_advice {
                // The value bar must not hold up the computer's move.
                let time = if undecided.is_some() { HINT_TIME / 10 } else { HINT_TIME };
                let analysis = engine.analyze(&game, Scope::BestMove, &limits.clone().time(time));
                send(Reply::Analysis { analysis, is_final: true });
            }
            if let Some(decision) = undecided.and_then(|local| local.decide(engine, limits)) {
                send(Reply::Decision(decision));
            }
        });
    }

    /// Shows the venue's next step, and returns whether there was one.
    fn advance(&mut self, cx: &mut Context) -> bool {
        const MOST_TOLD: usize = 20;
        let before = self.venue.standing().map(|standing| *standing.game().position());
        let is_held = matches!(self.mode, Mode::Paused | Mode::AskingToResign);
        let Some(step) = self.venue.advance(is_held, cx) else { return false };
        let Some(standing) = self.venue.standing() else { return false };
        let kept = if step.is_fresh { 0 } else { MOST_TOLD };
        self.told.drain(..self.told.len().saturating_sub(kept));
        let mut sentences =
            words::sentences(standing.game().rules(), &step.events, &standing.names);
        // The ending is shown apart, once the stones are still.
        sentences.retain(|sentence| sentence.topic != Topic::Ending);
        let remark = voice::remark(standing, &step.events);
        let told: Vec<String> =
            sentences.into_iter().map(|it| it.text).chain(step.notices).chain(remark).collect();
        if standing.banner.is_none() {
            self.ending = None;
        } else if before.is_some_and(|before| !before.is_over()) {
            self.ending = Some(Ending::begin(standing, cx));
        }
        if !told.is_empty() {
            self.told.push(told.join(" "));
        }
        if let Some(before) = before
            && (step.is_rewind || !step.events.is_empty())
        {
            self.table.animate(&before, step.events, cx);
        }
        self.mode = match self.mode {
            _ if standing.is_watched && step.is_rewind => Mode::Paused,
            // The opponent's move must not turn the answer into another key.
            Mode::AskingToResign if standing.may(RequestKind::Resign) => self.mode,
            _ => Mode::Playing,
        };
        self.hands = Hands::default();
        self.think(cx);
        true
    }

    /// Carries out a letter, or returns the request that it stands for.
    fn letter(&mut self, letter: char, cx: &mut Context) -> Option<Request> {
        use RequestKind as May;
        let standing = self.venue.standing()?;
        match letter {
            'y' | 'n' if standing.may(May::AnswerUndo) => {
                return Some(Request::AnswerUndo(letter == 'y'));
            }
            'n' if standing.may(May::NextGame) => return Some(Request::NextGame),
            'n' if standing.may(May::Rematch) => return Some(Request::Rematch),
            'c' if standing.may(May::Withdraw) => return Some(Request::Withdraw),
            'x' if standing.may(May::CallOff) => return Some(Request::CallOff),
            's' if standing.may(May::Move) => return Some(Request::Move(Move::Swap)),
            't' if standing.may(May::Hints) && !standing.wants_hints => {
                return Some(Request::Hints(true));
            }
            'i' if standing.may(May::Hints) && standing.wants_hints => {
                return Some(Request::Hints(false));
            }
            // When these are not allowed, the refusal says why.
            'u' => return Some(Request::Undo),
            'r' => return Some(Request::Redo),
            'x' if standing.may(May::Resign) => self.mode = Mode::AskingToResign,
            't' if standing.has_hints && standing.may(May::Move) => {
                self.mode = Mode::ShowingHint;
                self.point_at_hint();
                self.think(cx);
            }
            'p' if self.mode == Mode::Paused => self.mode = Mode::Playing,
            'p' if standing.is_watched => self.mode = Mode::Paused,
            'b' if standing.greets_a_newcomer() => {
                let lesson = first_lesson(standing.game().rules(), cx);
                cx.open(lesson);
            }
            'g' => self.play_next_level(cx),
            'f' => self.near = !self.near,
            'v' => {
                cx.settings.value_bar = !self.has_value_bar(&cx.settings);
                self.wants_verdicts = cx.settings.value_bar;
                self.think(cx);
            }
            'w' => cx.settings.warnings ^= true,
            'o' => cx.open(Options::default()),
            key @ ('a' | 'e') if standing.may_study() => {
                let records = standing.games.iter().cloned().map(Record::new).collect();
                let study = Study::new(records).between(standing.names.clone(), self.near);
                let lesson = self.ending.as_ref().and_then(Ending::lesson_ply);
                cx.open(if key == 'a' {
                    study.at_ply(usize::MAX)
                } else {
                    study.reviewing(lesson)
                });
            }
            _ => {}
        }
        None
    }

    fn request_for(&mut self, input: Input, cx: &mut Context) -> Option<Request> {
        // A key that skips an animation must not also play a move that was never seen.
        let is_moving = self.table.skips(input) || self.table.is_moving();
        if self.mode == Mode::AskingToResign && !matches!(input, Input::Point(_)) {
            self.mode = Mode::Playing;
            return (input.char() == Some('y')).then_some(Request::Resign);
        }
        if input == ESCAPE {
            cx.back();
            return None;
        }
        let standing = self.venue.standing()?;
        match (input.char(), standing.guess) {
            (Some(letter), _) if letter.is_alphabetic() => self.letter(letter, cx),
            (_, Some(step)) if hands::is_asked(standing) => self.hands.steer(step, input),
            _ if is_moving || standing.invitation.is_some() => None,
            _ if input == ENTER && standing.may(RequestKind::NextGame) => Some(Request::NextGame),
            _ if standing.may(RequestKind::Move) => {
                let (input, position) = (input.on_board(&cx.settings), standing.game().position());
                Some(Request::Move(self.table.steer(input, position, self.near)?.into()))
            }
            _ => None,
        }
    }

    fn point_at_hint(&mut self) {
        if self.mode == Mode::ShowingHint
            && let Some(advice) = self.current_advice()
        {
            self.table.chosen = advice.best.and_then(Move::pit);
        }
    }
}

impl Screen for Play {
    fn title(&self) -> (String, String) {
        let heading = self.venue.standing().map(|standing| words::heading(standing.game().rules()));
        (heading.unwrap_or(say!("tui-play-online")), self.venue.status(self.near))
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        self.venue.standing().map_or(vec![KeyHint::back()], |standing| view::keys(self, standing))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.venue.enter(cx);
        if std::mem::replace(&mut self.language, Language::current()) != self.language {
            (self.told, self.advice) = (Vec::new(), None);
            let ended = self.venue.standing().filter(|_| self.ending.is_some());
            self.ending = ended.map(|standing| Ending::begin(standing, cx));
        }
        self.think(cx);
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, self.venue.standing()) {
            (Reply::Analysis { analysis, .. }, Some(standing)) => {
                let advice = Advice::new(analysis, &standing.names);
                self.advice =
                    Some(if self.gives_verdicts() { advice } else { advice.without_verdict() });
                self.point_at_hint();
            }
            (Reply::Review(review), Some(standing)) => {
                if let Some(ending) = &mut self.ending {
                    ending.take_review(review, standing, cx);
                }
            }
            (Reply::Record(record), _) => {
                if let Some(ending) = &mut self.ending {
                    ending.take_latest(record.stats.latest);
                }
            }
            (reply, _) => self.venue.reply(reply, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.table.tick(cx.now);
        while !self.table.is_moving() && self.advance(cx) {}
    }

    fn next_wake(&self) -> Option<Duration> {
        self.table.next_wake().or(self.venue.next_wake())
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some(request) = self.request_for(input, cx) {
            self.venue.request(request, cx);
        }
    }
}
