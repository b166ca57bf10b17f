//! Gives a record what stands between its moves. A variation is played through before any of it is
//! kept, with a stack in place of recursion.

use std::mem::take;

use super::annotation::add_line;
use super::foreign::unescaped;
use super::lex::{Token, is_separator};
use super::lines::check_limits;
use super::replay::Replay;
use super::scan::Scanner;
use super::script::{Remark, Script, Word};
use super::tags::Tags;
use super::tree::Tree;
use super::{Annotation, Mark, Node, Note, Record, RecordError, RecordErrorKind, read, shape};
use crate::games::Notation;
use crate::text::excerpt;
use crate::{Game, Move};

/// A part of a variation that has been checked.
enum Piece {
    Open,
    Move(Move),
    Comment(String),
    Mark(Mark),
    Close,
}

/// A variation that has not been closed yet.
struct Open<'a> {
    /// The text from its bracket on.
    text: &'a str,
    /// The ply of its first move.
    ply: usize,
    /// The move in whose place it stands.
    replaced: Option<Move>,
}

pub(super) struct Annotator<'a> {
    pub script: &'a Script<'a>,
    pub tags: &'a Tags,
    pub replay: &'a Replay,
}

impl Annotator<'_> {
    /// Moves after the game's end become a comment, with `gap` between them.
    pub fn annotate(
        &self,
        record: &mut Record,
        notes: &mut Vec<Note>,
        gap: &str,
    ) -> Result<(), RecordError> {
        let Replay { played, late, .. } = self.replay;
        let mut late_words: Vec<String> =
            late.iter().map(|&index| self.script.words[index].text.to_owned()).collect();
        let (main, mut game) = (record.main_line(), Game::from_position(record.start));
        for (after, remark) in &self.script.remarks {
            let moves_before = |indices: &[usize]| indices.partition_point(|it| it < after);
            let ply = moves_before(played);
            let pieces = match (remark, moves_before(late)) {
                (Remark::Mark(text) | Remark::Brackets(text, _), late @ 1..) => {
                    late_words[late - 1] += text;
                    continue;
                }
                (Remark::Mark(text), _) => vec![Piece::Mark(Mark((*text).into()))],
                (Remark::Comment(text), _) => vec![self.comment(text)],
                (&Remark::Brackets(text, line), _) => {
                    for played in &self.replay.game.history()[game.ply()..ply] {
                        let _ = game.play_with(played.mv, |_| {});
                    }
                    self.brackets(text, line, &mut game, notes)?
                }
            };
            graft(&mut record.tree, main[ply], pieces);
            if record.tree.moves() > Record::MAX_MOVES {
                break;
            }
        }
        if !late.is_empty() {
            record.add_comment(usize::MAX, &format!("Played on: {}", late_words.join(gap)));
        }
        if record.has_variations() { Ok(check_limits(&record.tree)?) } else { Ok(()) }
    }

    fn comment(&self, text: &str) -> Piece {
        Piece::Comment(if self.tags.has_format() { text.to_owned() } else { unescaped(text) })
    }

    /// Round brackets hold a variation, or else a store or a few words. `game` ends as it began.
    fn brackets(
        &self,
        text: &str,
        line: usize,
        game: &mut Game,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<Piece>, RecordError> {
        let mut open = Vec::new();
        let checked = self.check(Scanner::at_line(text, line), game, &mut open);
        let Err(error) = checked else { return checked };
        let first_words = open.last().map_or(text, |innermost| innermost.text);
        open.iter().rev().for_each(|variation| close(variation, game));
        let may_be_store = game.rules().notation() != Notation::Numbers;
        if error.kind == RecordErrorKind::TooManyMoves {
            return Err(error);
        } else if !(shape::is_aside(text)
            || may_be_store && shape::number_in_brackets(text).is_some())
        {
            let whole = Scanner::new(first_words).variation().unwrap_or(first_words);
            let kind =
                RecordErrorKind::InVariation { text: excerpt(whole), fault: error.kind.into() };
            let error = RecordError { kind, ..error };
            if !self.tags.is_first_format() {
                return Err(error);
            }
            notes.push(Note::UnreadVariation(error));
        }
        Ok(vec![Piece::Comment(text.to_owned())])
    }

    fn check<'a>(
        &self,
        mut scanner: Scanner<'a>,
        game: &mut Game,
        open: &mut Vec<Open<'a>>,
    ) -> Result<Vec<Piece>, RecordError> {
        let (mut pieces, mut side, mut moves) = (Vec::new(), None, 0);
        loop {
            if scanner.take_while(is_separator).contains('\n') {
                side = None;
            }
            let (text, line) = (scanner.rest(), scanner.line());
            if let Some(store) = shape::number_in_brackets(text).filter(|it| gives_store(game, it))
            {
                scanner.take(store.len());
            } else if text.starts_with('(') {
                let has_moved = game.ply() > open.last().map_or(0, |outer| outer.ply);
                let replaced = game.history().last().map(|played| played.mv).filter(|_| has_moved);
                if has_moved {
                    game.undo();
                }
                open.push(Open { text, ply: game.ply(), replaced });
                pieces.push(Piece::Open);
                side = None;
                scanner.skip_char();
            } else if text.starts_with(')') {
                open.pop().inspect(|variation| close(variation, game));
                pieces.push(Piece::Close);
                side = None;
                scanner.skip_char();
            } else if text.starts_with('{') {
                pieces.push(self.comment(&scanner.comment()?));
            } else if let Some((result, length)) = shape::result(text) {
                pieces.push(Piece::Comment(result));
                scanner.take(length);
            } else if text.is_empty() {
                return Ok(pieces);
            } else if moves > 2 * Record::MAX_MOVES {
                return Err(RecordErrorKind::TooManyMoves.at(line));
            } else {
                for (token, text) in read::tokens(&mut scanner, true)? {
                    match token {
                        Token::Side(named) => side = Some(named),
                        Token::Mark => pieces.push(Piece::Mark(Mark(text.into()))),
                        Token::Move(written) => {
                            let (ply, word) = (game.ply(), Word { written, text, side, line });
                            self.replay.play_likewise(game, &word).map_err(|kind| kind.at(line))?;
                            pieces.extend(game.history().get(ply).map(|it| Piece::Move(it.mv)));
                            moves += 1;
                        }
                        _ => {}
                    }
                }
            }
        }
    }
}

fn close(variation: &Open<'_>, game: &mut Game) {
    while game.ply() > variation.ply && game.undo() {}
    if let Some(mv) = variation.replaced {
        let _ = game.play_with(mv, |_| {});
    }
}

/// Whether these brackets only give the store after a capture, as in `76 (10)`.
fn gives_store(game: &Game, brackets: &str) -> bool {
    game.history()
        .last()
        .is_some_and(|played| played.before.notation(played.mv).ends_with(brackets))
}

/// Where a line has got to.
#[derive(Clone, Copy)]
struct Cursor {
    node: Node,
    /// Whether the line has a move yet.
    has_moved: bool,
    /// Whether this line made that move's node, and so says how it goes on.
    is_its_own: bool,
}

fn graft(tree: &mut Tree, node: Node, pieces: Vec<Piece>) {
    let mut at = Cursor { node, has_moved: node != Node::START, is_its_own: false };
    // `early` is what a variation says before its first move.
    let (mut outer, mut early) = (Vec::new(), Annotation::NONE);
    for piece in pieces {
        let is_early = !at.has_moved && !outer.is_empty();
        match piece {
            Piece::Open => {
                outer.push(at);
                let node = tree.parent(at.node).filter(|_| at.has_moved).unwrap_or(at.node);
                at = Cursor { node, has_moved: false, is_its_own: false };
            }
            Piece::Move(mv) => {
                let is_new = tree.child(at.node, mv).is_none();
                let node = tree.add(at.node, mv);
                if at.is_its_own {
                    tree.raise(node);
                }
                at = Cursor { node, has_moved: true, is_its_own: is_new };
                if is_early {
                    let Annotation { intro, marks, .. } = take(&mut early);
                    tree.annotate(node, |it| {
                        add_line(&mut it.intro, &intro);
                        it.marks.extend(marks);
                    });
                }
            }
            Piece::Comment(text) if is_early => add_line(&mut early.intro, text.trim()),
            Piece::Mark(mark) if is_early => early.marks.push(mark),
            Piece::Comment(text) => tree.annotate(at.node, |it| it.add_comment(&text)),
            Piece::Mark(mark) => tree.annotate(at.node, |it| it.marks.push(mark)),
            Piece::Close => {
                at = outer.pop().unwrap_or(at);
                let Annotation { intro, marks, .. } = take(&mut early);
                tree.annotate(at.node, |it| {
                    it.add_comment(&intro);
                    it.marks.extend(marks);
                });
            }
        }
    }
}
