//! A review as it is printed.

use anyhow::Result;
use mancala_core::games::Notation;
use mancala_core::{Game, PlayedMove, Side};
use mancala_terminal::listed;
use mancala_terminal::locale::percentage;
use mancala_words::coach::{
    Grade, Label, Refutation, Review, ReviewedMove, VALUES_EXPLAINED, ValueWords,
};
use mancala_words::{self as words, Names, say};

use crate::output::table::{self, Column::Left, Column::Right};
use crate::output::{BAD, Output, STRONG, chart, styled};

const INDENT: &str = "        ";

/// Games with a notation of their own give a move and its reply one number, as their records do.
fn move_number(game: &Game, ply: usize) -> usize {
    if game.rules().notation() == Notation::Numbers { ply + 1 } else { ply / 2 + 1 }
}

/// Prints a refutation's moves turn by turn, if there are more than its sentences tell.
pub fn print_line(
    label: &str,
    mut game: Game,
    refutation: &Refutation,
    names: &Names,
    out: &Output,
) -> Result<()> {
    let start = game.ply();
    refutation.moves.iter().try_for_each(|&mv| game.play(mv).map(drop))?;
    let told = |turn: &[PlayedMove]| {
        let moves = turn.iter().map(listed).collect::<Vec<_>>().join(" ");
        say!("cli-review-turn", who = names.who(turn[0].side), moves)
    };
    let turns = game.history()[start..].chunk_by(|one, next| one.side == next.side);
    let turns: Vec<String> = turns.map(told).collect();
    if turns.len() < 3 {
        return Ok(());
    }
    out.say_after(label, say!("cli-review-line", turns = turns.join("; ")))
}

pub fn print(review: &Review, game: &Game, names: &Names, out: &Output) -> Result<()> {
    if review.moves.is_empty() {
        if game.outcome().is_some() {
            out.say(&review.result)?;
        }
        return out.say(say!("cli-review-no-moves"));
    }
    let mut rows = vec![[
        say!("cli-column-move"),
        say!("cli-column-player"),
        say!("cli-column-pit"),
        say!("cli-column-value"),
        say!("cli-column-grade"),
    ]];
    rows.extend(review.moves.iter().map(|mv| {
        let played = &game.history()[mv.ply];
        let (number, name) = (move_number(game, mv.ply), names.name(mv.side));
        [
            number.to_string(),
            name.to_owned(),
            listed(played),
            mv.after.in_words(),
            grade(mv, played),
        ]
    }));
    let lines = table::lines(&[Right(4), Left(6), Right(4), Right(6), Left(0)], "  ", &rows);
    out.line(styled(STRONG, &lines[0]))?;
    for (mv, line) in review.moves.iter().zip(&lines[1..]) {
        out.line(line)?;
        if mv.grade >= Grade::Mistake || mv.grade == Grade::Unclear {
            out.say_after(INDENT, &mv.text)?;
        }
        if let Some(refutation) = &mv.refutation {
            print_line(INDENT, game.at_ply(mv.ply + 1), refutation, names, out)?;
        }
    }
    out.say(VALUES_EXPLAINED)?;
    let is_proven = review.moves.iter().all(|mv| mv.before.exact().and(mv.after.exact()).is_some());
    let chart = chart::draw(&review.south_values(), is_proven, names, out.drawing);
    out.line(format_args!("\n{chart}\n"))?;
    print_highlights(review, game, names, out)?;
    print_accuracy(review, names, out)
}

fn grade(mv: &ReviewedMove, played: &PlayedMove) -> String {
    let grade = match mv.grade {
        _ if mv.forced => say!("cli-review-forced"),
        Grade::Best | Grade::Unclear | Grade::Inaccuracy => mv.grade.label().to_string(),
        Grade::Mistake | Grade::Blunder => styled(BAD, mv.grade.label()),
    };
    let turn = words::turn_from(&played.before, mv.line.iter().copied());
    match (mv.grade, mv.exact) {
        (Grade::Inaccuracy, true) => say!("cli-review-costs", grade, stones = mv.loss, turn),
        (Grade::Inaccuracy, false) => say!("cli-review-looks-better", grade, turn),
        (Grade::Unclear, _) | (_, true) => grade,
        (Grade::Best, _) if mv.decided => say!("cli-review-result-proven", grade),
        _ if mv.is_proven() => say!("cli-review-result-proven", grade),
        _ => say!("cli-review-estimated", grade),
    }
}

/// The turning point, the result and the best move.
fn print_highlights(review: &Review, game: &Game, names: &Names, out: &Output) -> Result<()> {
    let facts = |ply: usize| {
        let played = &game.history()[ply];
        (move_number(game, ply), names.who(played.side), listed(played))
    };
    let is_proven = review.exact;
    if let Some(ply) = review.turning_point {
        let ((number, who, played), mv) = (facts(ply), &review.moves[ply]);
        let is_proven = mv.is_proven() && review.moves[ply..].iter().all(|mv| mv.decided);
        out.say(styled(STRONG, say!("cli-review-turning-point", is_proven, number, who, played)))?;
        out.board(&game.history()[ply].before, Side::South, names)?;
        out.say(&mv.text)?;
        if let Some(refutation) = mv.refutation.as_ref().filter(|it| it.shows) {
            out.say(say!("cli-review-leads", is_proven = refutation.exact))?;
            out.board(&refutation.position, Side::South, names)?;
        }
        out.line("")?;
    }
    out.say(&review.result)?;
    let Some(ply) = review.best_move else { return Ok(()) };
    let (number, who, played) = facts(ply);
    let best = say!("cli-review-best-move", is_proven, number, who, played);
    match review.moves[ply].reasons.first() {
        Some(reason) => out.say(format_args!("{best} {}", reason.text)),
        None => out.say(best),
    }
}

fn print_accuracy(review: &Review, names: &Names, out: &Output) -> Result<()> {
    for side in Side::BOTH {
        let Some(accuracy) = review.accuracy[side] else { continue };
        let [inaccuracies, mistakes, blunders] =
            [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(|grade| {
                review.moves.iter().filter(|mv| mv.side == side && mv.grade == grade).count()
            });
        out.say(say!(
            "cli-review-accuracy",
            name = styled(STRONG, names.name(side)),
            is_proven = review.exact,
            accuracy = percentage(accuracy.into(), 0),
            inaccuracies,
            mistakes,
            blunders
        ))?;
    }
    if review.exact {
        return out.say(say!("cli-review-all-proven"));
    }
    let open = || review.moves.iter().filter(|mv| !mv.exact);
    let (estimates, decided) = (open().count(), open().filter(|mv| mv.decided).count());
    out.say(say!("cli-review-open-grades", estimates, decided, grades = review.moves.len()))
}
