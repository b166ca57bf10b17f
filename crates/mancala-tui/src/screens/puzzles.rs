use std::time::Duration;

use mancala_core::{Game, Position, Side};
use mancala_words::coach::{
    Attempt, Difficulty, Label, Mistake, Puzzle, PuzzleSpec, Strategy, strategy_name,
};
use mancala_words::locale;
use mancala_words::stats::{Day, PuzzleStats, PuzzleTry, none_due_text};
use mancala_words::{self as words, Names, say};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::tabletop::{Tabletop, draw_with_text};
use crate::input::{ENTER, ESCAPE, Input, Key};
use crate::message::{Effect, PlayerRecord, Progress, Reply};
use crate::screen::{Context, KeyHint, Screen};
use crate::settings::Settings;
use crate::view::canvas::Canvas;
use crate::view::list::RowAction;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Endless,
    Daily(Day),
    /// The player's own that are due.
    Mistakes,
}

#[derive(Default)]
pub struct Puzzles {
    spec: PuzzleSpec,
    kind: Kind,
    /// Whose mistakes are posed; everybody's without a name.
    player: Option<String>,
    /// The mistakes that have been posed since the screen opened, so that one that is skipped waits.
    posed: Vec<Mistake>,
    is_choosing_mistake: bool,
    /// Whether the puzzle has had a wrong answer.
    has_erred: bool,
    puzzle: Option<Result<Puzzle, String>>,
    /// The last answer, and where its line leads.
    attempt: Option<(Attempt, Position)>,
    hints_asked: usize,
    score: Option<PuzzleStats>,
    due: usize,
    table: Tabletop,
}

impl Puzzles {
    pub fn daily() -> Puzzles {
        Puzzles { kind: Kind::Daily(Day::today()), ..Puzzles::default() }
    }

    pub fn mistakes(player: Option<String>) -> Puzzles {
        Puzzles { kind: Kind::Mistakes, player, ..Puzzles::default() }
    }

    fn read_record(&self, cx: &mut Context) {
        cx.ask(Effect::ReadRecord { player: self.player.clone(), ending: None });
    }

    fn fetch(&mut self, kind: Kind, cx: &mut Context) {
        self.leave(cx);
        (self.spec.rules, self.spec.seed) = (cx.settings.game.rules, cx.next_seed());
        let Puzzles { spec, player, posed, score, due, .. } = std::mem::take(self);
        *self = Puzzles { spec, kind, player, posed, score, due, ..Puzzles::default() };
        let spec = match kind {
            Kind::Endless => spec,
            Kind::Daily(day) => day.puzzle(),
            Kind::Mistakes => {
                self.is_choosing_mistake = true;
                cx.stop_thinking();
                return self.read_record(cx);
            }
        };
        cx.think(move |engine, limits, send| {
            let puzzle = Puzzle::generate(engine, spec, limits);
            send(Reply::Puzzle(Box::new(puzzle.map_err(|error| words::cause(&error)))));
        });
    }

    /// Another of the same kind; there is only one a day.
    fn fetch_next(&mut self, cx: &mut Context) {
        self.fetch(if self.kind == Kind::Mistakes { self.kind } else { Kind::Endless }, cx);
    }

    fn pose_mistake(&mut self, record: &PlayerRecord, cx: &mut Context) {
        let Some(&mistake) = record.due.iter().find(|due| !self.posed.contains(due)) else {
            self.puzzle = Some(Err(if record.due.is_empty() {
                none_due_text(record.stats.mistakes.next_due.map(locale::date))
            } else {
                say!("tui-puzzle-skipped")
            }));
            return;
        };
        self.posed.push(mistake);
        cx.think(move |engine, limits, send| {
            let puzzle = Puzzle::of_mistake(engine, &mistake, limits);
            send(Reply::Puzzle(Box::new(puzzle.map_err(|error| words::fault(&error)))));
        });
    }

    fn keep(&self, is_solved: bool, cx: &mut Context) {
        let answer = PuzzleTry::new(Day::today(), is_solved);
        cx.ask(Effect::Keep(match (self.kind, self.posed.last()) {
            (Kind::Mistakes, Some(&mistake)) => Progress::Retry(mistake, answer),
            (Kind::Daily(day), _) => Progress::Puzzle(PuzzleTry::daily(day, is_solved)),
            _ => Progress::Puzzle(answer),
        }));
    }

    /// A puzzle counts once it is solved or left. A mistake counts by its first answer, if no hint
    /// has named that.
    fn judge(&mut self, is_correct: bool, is_given_away: bool, cx: &mut Context) {
        match self.kind {
            Kind::Mistakes if !self.has_erred => self.keep(is_correct && !is_given_away, cx),
            Kind::Endless | Kind::Daily(_) if is_correct => self.keep(true, cx),
            _ => {}
        }
        self.has_erred |= !is_correct;
        self.read_record(cx);
    }

    fn leave(&self, cx: &mut Context) {
        if self.has_erred && !self.is_solved() && self.kind != Kind::Mistakes {
            self.keep(false, cx);
        }
    }

    fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|(attempt, _)| attempt.correct)
    }

    fn answer(&mut self, input: Input, cx: &mut Context) {
        let Some(Ok(puzzle)) = self.puzzle.clone() else { return };
        let Some(pit) = self.table.steer(input, &puzzle.position, Side::South) else { return };
        if let Err(error) = puzzle.position.preview(pit) {
            return cx.notice = Some(words::fault(&error));
        }
        cx.think(move |engine, limits, send| {
            puzzle
                .attempt(engine, pit, limits)
                .into_iter()
                .for_each(|attempt| send(Reply::Attempt(Box::new(attempt))));
        });
    }
}

impl Screen for Puzzles {
    fn title(&self) -> (String, String) {
        let (solved, days) = self.score.map_or((0, 0), |score| (score.solved, score.streak));
        match (self.kind, &self.puzzle) {
            (Kind::Daily(_), _) => (say!("tui-puzzle-daily"), say!("tui-puzzle-streak", days)),
            (Kind::Mistakes, Some(Ok(puzzle))) => (
                say!("tui-puzzle-mistake", game = words::heading(puzzle.position.rules())),
                say!("tui-puzzle-due", count = self.due),
            ),
            (Kind::Mistakes, _) => (say!("tui-puzzle-mistakes"), String::new()),
            (Kind::Endless, _) => {
                let theme =
                    self.spec.theme.map_or_else(|| say!("tui-puzzle-any-theme"), strategy_name);
                let (game, difficulty) =
                    (words::heading(self.spec.rules), self.spec.difficulty.label());
                (
                    say!("tui-puzzle-title", game, difficulty, theme),
                    say!("tui-puzzle-solved", solved),
                )
            }
        }
    }

    fn keys(&self, _: &Settings) -> Vec<KeyHint> {
        let letter = KeyHint::letter;
        let rules =
            if let Some(Ok(it)) = &self.puzzle { it.position.rules() } else { self.spec.rules };
        let [pits, _] = Tabletop::keys(rules);
        let mut keys = if self.attempt.is_some() {
            vec![KeyHint::new(
                Key::Enter,
                if self.is_solved() { say!("tui-key-next") } else { say!("tui-key-try-again") },
            )]
        } else {
            vec![pits, letter('t', say!("tui-key-hint")), letter('n', say!("tui-key-skip"))]
        };
        if self.due > 0 && self.kind != Kind::Mistakes {
            keys.push(letter('m', say!("tui-key-my-mistakes")));
        }
        keys.extend([
            letter('d', say!("tui-key-difficulty")),
            letter('c', say!("tui-key-theme")),
            letter('y', say!("tui-key-todays")),
            KeyHint::back(),
        ]);
        keys
    }

    fn enter(&mut self, cx: &mut Context) {
        if self.puzzle.is_none() {
            if self.kind != Kind::Mistakes {
                self.player = cx.settings.game.player();
                self.read_record(cx);
            }
            self.fetch(self.kind, cx);
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, &self.puzzle) {
            (Reply::Puzzle(puzzle), _) => self.puzzle = Some(*puzzle),
            (Reply::Record(record), _) => {
                (self.score, self.due) = (Some(record.stats.puzzles), record.due.len());
                if std::mem::take(&mut self.is_choosing_mistake) {
                    self.pose_mistake(&record, cx);
                }
            }
            (Reply::Attempt(attempt), Some(Ok(puzzle))) => {
                let mut game = Game::from_position(puzzle.position);
                let events =
                    attempt.line.iter().flat_map(|&mv| game.play(mv).unwrap_or_default()).collect();
                self.table.animate(&puzzle.position, events, cx);
                self.judge(attempt.correct, self.hints_asked >= puzzle.hints.len(), cx);
                self.attempt = Some((*attempt, *game.position()));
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
        let input = input.on_board(&cx.settings);
        let has_skipped = self.table.skips(input);
        match input.char() {
            _ if input == ESCAPE => {
                self.leave(cx);
                cx.back();
            }
            Some('n') => self.fetch_next(cx),
            Some('y') => self.fetch(Kind::Daily(Day::today()), cx),
            Some('m') => self.fetch(Kind::Mistakes, cx),
            Some('d') => {
                self.spec.difficulty =
                    RowAction::Next.cycle(&Difficulty::ALL, self.spec.difficulty);
                self.fetch(Kind::Endless, cx);
            }
            Some('c') => {
                let themes: Vec<_> = [None]
                    .into_iter()
                    .chain(Strategy::themes(self.spec.rules).into_iter().map(Some))
                    .collect();
                self.spec.theme = RowAction::Next.cycle(&themes, self.spec.theme);
                self.fetch(Kind::Endless, cx);
            }
            Some('t') => self.hints_asked += 1,
            _ if has_skipped => {}
            _ if input == ENTER && self.is_solved() => self.fetch_next(cx),
            _ if input == ENTER && self.attempt.is_some() => self.attempt = None,
            _ if self.attempt.is_none() => self.answer(input, cx),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let puzzle = match &self.puzzle {
            Some(Ok(puzzle)) => puzzle,
            Some(Err(error)) => {
                let style =
                    if self.kind == Kind::Mistakes { Style::new() } else { canvas.theme.bad };
                return canvas.paragraphs(area, 60, 3, &[(error.clone(), style)]);
            }
            None => {
                return canvas.lone_line(area, &say!("tui-puzzle-finding"), Style::new());
            }
        };
        let (names, theme) = (Names::speaking_to(Side::South), canvas.theme);
        let (position, text) = match &self.attempt {
            Some((attempt, after)) if attempt.correct && puzzle.exact => {
                (after, vec![(say!("tui-puzzle-right", sentence = attempt.text), theme.good)])
            }
            Some((attempt, after)) if attempt.correct => {
                (after, vec![(attempt.text.clone(), theme.good)])
            }
            Some((attempt, after)) => (after, vec![(attempt.text.clone(), theme.bad)]),
            None => {
                let hint = puzzle.hints.iter().take(self.hints_asked).next_back();
                let hint =
                    hint.map_or(String::new(), |hint| say!("tui-puzzle-hint", sentence = hint));
                (&puzzle.position, vec![(puzzle.goal.clone(), theme.accent), (hint, Style::new())])
            }
        };
        let scene = self.table.scene(position, Side::South, &names, canvas.settings.preview);
        draw_with_text(canvas, area, &scene, 5, &text);
    }
}
