use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mancala_ai::{Engine, Limits, LocalSeries};
use mancala_core::storage::{self, DataFolder};
use mancala_core::{Game, Rules};
use mancala_terminal::{Logbook, describe};
use mancala_words::coach::{
    Difficulty, HINT_TIME, Label, Mistake, Puzzle, PuzzleError, PuzzleSpec, Strategy, Worksheet,
};
use mancala_words::locale::date;
use mancala_words::stats::{Day, PuzzleTry, Stats, none_due_text};
use mancala_words::{self as words, Names, key, say};

use super::convert::existing;
use super::stats::keep;
use crate::args::{SearchArgs, seed_or_random};
use crate::failure::{bad_input, refused};
use crate::input::Prompt;
use crate::output::{BAD, GOOD, Output, note, shown, styled, warn, warn_of};
use crate::typed::{self, HINT, has_letters, is_lettered_move, named_pit};

#[derive(Debug, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Args {
    #[arg(long, default_value = "medium", help = say!("cli-help-puzzle-difficulty"))]
    difficulty: Difficulty,
    #[arg(long, value_name = "STRATEGY", help = say!("cli-help-puzzle-theme"))]
    theme: Option<Strategy>,
    #[arg(long, value_name = "R", default_value = "kalah", help = say!("cli-help-puzzle-rules"))]
    rules: Rules,
    #[arg(long, value_name = "N", help = say!("cli-help-puzzle-seed"))]
    seed: Option<u64>,
    #[arg(long, conflicts_with_all = ["difficulty", "theme", "rules", "seed", "from_games"], help = say!("cli-help-puzzle-daily"))]
    daily: bool,
    #[arg(long, conflicts_with_all = ["difficulty", "theme", "rules", "seed"], help = say!("cli-help-puzzle-from-games"))]
    from_games: bool,
    #[arg(long, conflicts_with_all = ["difficulty", "theme", "rules", "seed", "daily", "from_games"], help = say!("cli-help-puzzle-mistakes"))]
    mistakes: bool,
    #[arg(value_name = "FILE", requires = "from_games", help = say!("cli-help-puzzle-files"))]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = say!("cli-help-puzzle-worksheet"))]
    worksheet: Option<PathBuf>,
    #[arg(long, requires = "worksheet", help = say!("cli-help-puzzle-force"))]
    force: bool,
    #[arg(long, value_name = "N", help = say!("cli-help-puzzle-count"))]
    count: Option<usize>,
    #[command(flatten)]
    search: SearchArgs,
}

type Puzzles<'a> = Box<dyn Iterator<Item = Result<(String, Puzzle)>> + 'a>;

pub fn run(args: &Args, out: &Output) -> Result<()> {
    let (engine, limits) = (args.search.engine(args.rules)?, args.search.limits());
    let began = Day::today();
    let puzzles = if args.from_games {
        from_games(&args.files, &engine, &limits)?
    } else if args.mistakes {
        due_mistakes(&engine, &limits)?
    } else if args.worksheet.is_some() {
        Box::new(Puzzle::series(&engine, spec(args), &limits).map(|it| Ok((String::new(), it))))
    } else {
        generated(args, &engine, &limits)
    };
    if let Some(path) = &args.worksheet {
        return write_worksheet(path, puzzles, args, out);
    }
    let count = args.count.unwrap_or(if args.daily || out.json { 1 } else { usize::MAX });
    let (mut prompt, mut set, mut solved) = (Prompt::new(), 0, 0);
    for puzzle in puzzles.take(count) {
        let (title, puzzle) = puzzle?;
        set += 1;
        if out.json {
            out.object(&puzzle)?;
            continue;
        }
        out.title(title)?;
        let answered = pose(&puzzle, &engine, &limits, &mut prompt, out)?;
        keep_result(&puzzle, answered, (args.daily && set == 1).then_some(began));
        if let Answered::Left { .. } = answered {
            return summarise(solved, set - 1, out);
        }
        solved += usize::from(answered == Answered::AtOnce);
    }
    if set == 0 && args.from_games {
        warn(no_blunders(args));
    }
    if out.json { Ok(()) } else { summarise(solved, set, out) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answered {
    AtOnce,
    InTheEnd,
    GaveUp,
    Left { has_tried: bool },
}

/// `daily` is the day whose puzzle it is, which may have ended since.
fn keep_result(puzzle: &Puzzle, answered: Answered, daily: Option<Day>) {
    if answered == (Answered::Left { has_tried: false }) {
        return;
    }
    let is_solved = matches!(answered, Answered::AtOnce | Answered::InTheEnd);
    keep(|folder| match (puzzle.instead_of, daily) {
        (Some(played), _) => {
            let answer = PuzzleTry::new(Day::today(), answered == Answered::AtOnce);
            Logbook::note_retry(folder, Mistake::new(puzzle.position, played), answer)
        }
        (None, Some(day)) => Logbook::note_puzzle(folder, PuzzleTry::daily(day, is_solved)),
        (None, None) => Logbook::note_puzzle(folder, PuzzleTry::new(Day::today(), is_solved)),
    });
}

fn due_mistakes<'a>(engine: &'a Engine, limits: &'a Limits) -> Result<Puzzles<'a>> {
    let facts = Logbook::open(&DataFolder::locate()?, Day::today())?.facts(None);
    let mistakes = Stats::new(&facts).mistakes;
    if mistakes.due.is_empty() {
        note(&say!("cli-note"), &none_due_text(mistakes.next_due.map(date)));
    }
    Ok(Box::new(mistakes.due.into_iter().map(move |at| {
        let kept = &facts.mistakes[at];
        let rules = kept.mistake.position.rules().to_string();
        let title = say!("cli-puzzle-of-mistake", date = date(kept.date), rules);
        Ok((title, Puzzle::of_mistake(engine, &kept.mistake, limits)?))
    })))
}

fn no_blunders(args: &Args) -> String {
    if args.mistakes {
        say!("cli-puzzle-none-due")
    } else if args.files.is_empty() {
        say!("cli-puzzle-none-saved")
    } else {
        say!("cli-puzzle-none-in-files")
    }
}

fn write_worksheet(path: &Path, puzzles: Puzzles<'_>, args: &Args, out: &Output) -> Result<()> {
    out.refuse_json("puzzle --worksheet")?;
    let count = args.count.unwrap_or(if args.daily { 1 } else { Worksheet::PUZZLES_PER_PAGE });
    let puzzles = Worksheet::choose(
        puzzles.filter_map(|it| Some(it.map_err(|error| warn(describe(&error))).ok()?.1)),
        count,
    );
    if puzzles.is_empty() {
        return Err(match count {
            0 => bad_input(say!("cli-puzzle-none-asked")),
            _ if args.mistakes || args.from_games => bad_input(no_blunders(args)),
            _ => refused(PuzzleError::NotFound),
        });
    }
    let document = Worksheet::new(&puzzles).document();
    storage::write_atomically(path, existing(args.force), |file| {
        file.write_all(document.as_bytes())
    })?;
    out.say(say!("cli-puzzle-wrote", count = puzzles.len(), file = shown(path)))
}

fn summarise(solved: usize, set: usize, out: &Output) -> Result<()> {
    if set == 0 { Ok(()) } else { out.say(say!("cli-puzzle-solved", solved, set)) }
}

fn spec(args: &Args) -> PuzzleSpec {
    let (year, month, day) = storage::today();
    let mut spec = if args.daily {
        PuzzleSpec::daily(year, month, day)
    } else {
        PuzzleSpec::new(seed_or_random(args.seed))
    };
    (spec.rules, spec.difficulty, spec.theme) = (args.rules, args.difficulty, args.theme);
    spec
}

fn generated<'a>(args: &Args, engine: &'a Engine, limits: &'a Limits) -> Puzzles<'a> {
    let mut spec = spec(args);
    let mut daily = args.daily.then(|| say!("cli-puzzle-daily", date = date(Day::today())));
    Box::new(std::iter::repeat_with(move || {
        let title = daily.take().unwrap_or_else(|| {
            let (number, rules) = (spec.seed.to_string(), spec.rules.to_string());
            say!("cli-puzzle-numbered", number, rules, difficulty = spec.difficulty.label())
        });
        let puzzle = Puzzle::generate(engine, spec, limits).map_err(refused)?;
        spec.seed = spec.seed.wrapping_add(1);
        Ok((title, puzzle))
    }))
}

/// From the games in these files and folders, or with none from the saved games.
fn from_games<'a>(
    paths: &[PathBuf],
    engine: &'a Engine,
    limits: &'a Limits,
) -> Result<Puzzles<'a>> {
    let are_saved = paths.is_empty();
    let files = if are_saved {
        DataFolder::locate()?.saved_games()
    } else {
        mancala_terminal::collections::game_files(paths).map_err(crate::failure::blame_input)?
    };
    if let [only] = &files[..]
        && !are_saved
    {
        storage::import(only, None)?;
    }
    let records = files.into_iter().flat_map(move |path| {
        let mut records = storage::import(&path, None)
            .map_err(warn_of)
            .map_or(Vec::new(), |import| import.records);
        if are_saved {
            records.reverse();
        }
        records.into_iter().map(move |record| (path.clone(), record))
    });
    let playable = records.filter_map(|(path, record)| {
        Some((path, LocalSeries::resume(vec![record]).map_err(warn_of).ok()?))
    });
    let puzzles = playable.flat_map(move |(path, local)| {
        let people = local.people();
        if people.is_empty() {
            return Vec::new();
        }
        let review =
            super::review::review(engine, local.game(), &words::characters::names(&local), limits);
        let limits = limits.clone().time(HINT_TIME);
        let puzzles = people
            .into_iter()
            .flat_map(|side| Puzzle::from_review(engine, local.game(), &review, side, &limits));
        let file = shown(path.file_name().unwrap_or_default().as_ref());
        let rules = local.game().rules().to_string();
        let title = say!("cli-puzzle-from-game", is_own = are_saved, file, rules);
        puzzles.map(|puzzle| Ok((title.clone(), puzzle))).collect()
    });
    Ok(Box::new(puzzles))
}

fn pose(
    puzzle: &Puzzle,
    engine: &Engine,
    limits: &Limits,
    prompt: &mut Prompt,
    out: &Output,
) -> Result<Answered> {
    out.board(&puzzle.position, puzzle.side, &Names::speaking_to(puzzle.side))?;
    out.line("")?;
    out.say(&puzzle.goal)?;
    let (mut is_first_try, mut hints) = (true, puzzle.hints.iter());
    loop {
        let Some(entry) = prompt.ask_unless_quit(&say!("cli-puzzle-ask"), out)? else {
            return Ok(Answered::Left { has_tried: !is_first_try });
        };
        let is_move = is_lettered_move(&entry, &Game::from_position(puzzle.position));
        match entry.as_str() {
            "" => {}
            word if !is_move && typed::is(word, HINT) => {
                if let Some(hint) = hints.next().or(puzzle.hints.last()) {
                    out.say(hint)?;
                }
                // The last hint is the answer.
                is_first_try &= hints.len() > 0;
            }
            word if !is_move && typed::is(word, key!("cli-word-answer")) => {
                if puzzle.instead_of.is_none() {
                    let turn = words::turn_from(&puzzle.position, puzzle.line.iter().copied());
                    out.say(say!("cli-puzzle-answer", turn))?;
                }
                out.say(&puzzle.explanation)?;
                return Ok(Answered::GaveUp);
            }
            _ => match named_pit(&entry, &puzzle.position)
                .map(|pit| puzzle.attempt(engine, pit, limits))
            {
                None => out.say(say!(
                    "cli-puzzle-type-pit",
                    letters = has_letters(puzzle.position.rules())
                ))?,
                Some(Err(error)) => {
                    out.say(words::fault(&error))?;
                }
                Some(Ok(attempt)) if attempt.correct => {
                    prompt.forget_typed_ahead();
                    let cheer = if puzzle.exact {
                        styled(GOOD, say!("cli-puzzle-right")) + " "
                    } else {
                        String::new()
                    };
                    out.say(format_args!("{cheer}{}", attempt.text))?;
                    return Ok(if is_first_try { Answered::AtOnce } else { Answered::InTheEnd });
                }
                Some(Ok(attempt)) => {
                    is_first_try = false;
                    prompt.forget_typed_ahead();
                    out.say(format_args!(
                        "{} {}",
                        attempt.text,
                        styled(BAD, say!("cli-puzzle-try-again"))
                    ))?;
                }
            },
        }
    }
}
