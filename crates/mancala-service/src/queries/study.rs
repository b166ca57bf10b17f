//! A game with variations and notes, as a tree that a client draws. Its text is the only state.

use std::collections::BTreeMap;
use std::slice::from_ref;

use mancala_core::{
    Annotation, BySide, EditError, Format, Game, Import, Mark, Move, Node, Note, Outcome, Record,
    Side, Step, printable_lines,
};
use mancala_words::{self as words, key, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::positions::Question;
use super::records::names;
use crate::error::{Code, Result};
use crate::sealed::{seal, unseal};
use crate::typed;

const LONGEST_LINK: usize = 32_000;

/// At most one of `text`, `link` and `board`. With none, it is the start of `rules`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StudyRequest {
    /// Any notation that `/records` reads, or an earlier reply's `text`.
    #[schema(example = "1. F f 2. B (2. C {A side line.} e) e")]
    text: Option<String>,
    /// What `/study/export` gave as a link.
    link: Option<String>,
    board: Option<Question>,
    /// The rules of a text that names none.
    rules: Option<String>,
    /// Which game of a text of several, from 0.
    game: Option<usize>,
    /// An index into the `nodes` of this text; 0 without it.
    at: Option<usize>,
    edit: Option<StudyEdit>,
}

/// A change at the node `at`.
#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StudyEdit {
    /// Follows or adds these moves. One move lengthens an unfinished game, and several are a variation.
    Play {
        moves: Vec<Move>,
    },
    /// Its variation takes the place of the line that it branches from.
    Promote,
    /// Removes the move and all after it.
    Delete,
    Note {
        text: String,
    },
    /// With no mark, it clears them.
    Mark {
        mark: Option<String>,
    },
    /// Names the whole study.
    Title {
        text: String,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StudyFormat {
    Mancala,
    Ogn,
    Pgn,
    Link,
}

#[derive(Serialize, ToSchema)]
pub struct StudyView {
    /// The study as a `.mancala` file.
    text: String,
    rules: String,
    /// The rules as a title.
    heading: String,
    title: String,
    /// The position that it begins in.
    start: String,
    names: BySide<String>,
    result: Option<Outcome>,
    /// How many games the given text had.
    games: usize,
    /// What the user should know about that text, as whole sentences.
    warnings: Vec<String>,
    /// The node that the edit led to.
    at: usize,
    /// The nodes of the game itself, by ply.
    main: Vec<usize>,
    /// The marks to offer for a move.
    marks: Vec<NamedMark>,
    /// The files that can hold this game.
    formats: Vec<StudyFormat>,
    /// The start, then each move in the order of reading. An edit may change every index.
    nodes: Vec<StudyNode>,
}

#[derive(Serialize, ToSchema)]
pub struct NamedMark {
    mark: String,
    name: String,
}

/// A move of a study, or its start. Its texts are the user's own, and plain.
#[derive(Default, Serialize, ToSchema)]
pub struct StudyNode {
    /// The principal one first.
    children: Vec<usize>,
    ply: usize,
    /// How many variations it is inside.
    depth: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<usize>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    mv: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Side>,
    /// The move as the game's own players write it.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    /// `2.` or `2...`, where a list has a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<String>,
    /// There, and true, for the first move of a variation.
    #[serde(skip_serializing_if = "Option::is_none")]
    opens: Option<bool>,
    /// A comment before the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    intro: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    /// The time that the mover had left.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<NamedMark>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExportRequest {
    #[schema(example = "3 6 (4) 2")]
    text: String,
    format: StudyFormat,
}

#[derive(Serialize, ToSchema)]
pub struct StudyExport {
    /// A file's text, or what follows the address in a link.
    text: String,
}

fn named(mark: &Mark) -> NamedMark {
    NamedMark { mark: mark.symbol().to_owned(), name: words::mark_name(mark) }
}

fn annotated(annotation: &Annotation) -> StudyNode {
    let shown = |text: &str| (!text.is_empty()).then(|| printable_lines(text));
    let marks = &annotation.marks;
    StudyNode {
        intro: shown(&annotation.intro),
        note: shown(&annotation.note),
        clock: annotation.clock().and_then(shown),
        marks: (!marks.is_empty()).then(|| marks.iter().map(named).collect()),
        ..StudyNode::default()
    }
}

/// Every node in the order of reading, and the index of each.
fn nodes(record: &Record) -> (Vec<StudyNode>, BTreeMap<Node, usize>) {
    let mut nodes = vec![annotated(record.annotation(Node::START))];
    let mut indices = BTreeMap::from([(Node::START, 0)]);
    record.list(|step| {
        let Step::Move(visit) = step else { return };
        let (index, parent) =
            (nodes.len(), indices[&record.parent(visit.node).unwrap_or_default()]);
        indices.insert(visit.node, index);
        nodes[parent].children.push(index);
        nodes.push(StudyNode {
            ply: visit.ply + 1,
            depth: visit.depth,
            parent: Some(parent),
            mv: Some(visit.mv),
            side: Some(visit.side),
            label: Some(words::notation(&visit.before, visit.mv)),
            number: visit.number(),
            opens: visit.opens.then_some(true),
            ..annotated(record.annotation(visit.node))
        });
    });
    (nodes, indices)
}

/// The games that the request gives, and the warnings about them.
fn source(request: &StudyRequest) -> Result<(Vec<Record>, Vec<Note>)> {
    let rules = request.rules.as_deref().map(|text| typed::rules(Some(text))).transpose()?;
    let read = |text: &str| match Import::parse(text, rules) {
        Ok(import) => Ok((import.records, import.notes)),
        Err(error) => Err(Code::BadRecord.caused_by(error)),
    };
    let cut_off = || Code::BadLink.saying(|| say!("link-unusable", cause = key!("link-cut-off")));
    let record = match (&request.text, &request.link, &request.board) {
        (Some(text), None, None) => return read(text),
        (None, Some(link), None) => return read(&unseal(link).ok_or_else(cut_off)?),
        (None, None, Some(board)) => board.record(board.game()?)?,
        (None, None, None) => Record::new(Game::new(typed::rules(request.rules.as_deref())?)),
        _ => return Err(Code::BadSetting.because(key!("study-one-source"))),
    };
    Ok((vec![record], Vec::new()))
}

fn apply(edit: &StudyEdit, record: &mut Record, at: Node) -> Result<Node> {
    let refused = |error: EditError| match error {
        EditError::Illegal(_) => Code::IllegalMove.caused_by(error),
        _ => Code::BadRecord.caused_by(error),
    };
    match edit {
        StudyEdit::Play { moves } => {
            let node =
                if let [mv] = moves[..] { record.play(at, mv) } else { record.add_line(at, moves) };
            return node.map_err(refused);
        }
        StudyEdit::Delete => return Ok(record.delete(at)),
        StudyEdit::Promote => record.promote(at).map_err(refused)?,
        StudyEdit::Note { text } => record.set_note(at, text),
        StudyEdit::Mark { mark } => {
            let mark = mark.as_deref().map(str::parse::<Mark>).transpose();
            record.set_mark(at, mark.map_err(|error| Code::BadSetting.caused_by(error))?);
        }
        StudyEdit::Title { text } if text.trim().is_empty() => record.remove_tag("Title"),
        StudyEdit::Title { text } => _ = record.set_tag("Title", text.trim()),
    }
    Ok(at)
}

pub fn open(request: &StudyRequest) -> Result<StudyView> {
    let (mut records, notes) = source(request)?;
    let (games, number) = (records.len(), request.game.unwrap_or(0));
    let no_game = || Code::BadSetting.saying(move || say!("study-no-such-game", number, games));
    let record = records.get_mut(number).ok_or_else(no_game)?;
    let (number, mut in_order) = (request.at.unwrap_or(0), vec![Node::START]);
    record
        .list(|step| in_order.extend(if let Step::Move(it) = step { Some(it.node) } else { None }));
    let no_node = || Code::BadSetting.saying(move || say!("study-no-such-node", number));
    let at = *in_order.get(number).ok_or_else(no_node)?;
    let at = request.edit.as_ref().map_or(Ok(at), |edit| apply(edit, record, at))?;
    let ((nodes, indices), rules) = (nodes(record), record.start().rules());
    let ogn = Format::Ogn.holds(rules).then_some(StudyFormat::Ogn);
    Ok(StudyView {
        text: Record::write_all(from_ref(record)),
        rules: rules.to_string(),
        heading: words::heading(rules),
        title: record.tag("Title").unwrap_or_default().to_owned(),
        start: record.start().to_string(),
        names: names(record),
        result: record.outcome(),
        games,
        warnings: words::notes(&notes).iter().map(words::sentence).collect(),
        at: indices[&at],
        main: record.main_line().iter().map(|node| indices[node]).collect(),
        marks: Mark::OF_MOVES
            .iter()
            .filter_map(|it| it.parse().ok())
            .map(|it| named(&it))
            .collect(),
        formats: [Some(StudyFormat::Mancala), ogn, Some(StudyFormat::Pgn)]
            .into_iter()
            .flatten()
            .collect(),
        nodes,
    })
}

/// A link holds the study's own text, whose `Format` tag is its version.
pub fn export(ExportRequest { text, format }: &ExportRequest) -> Result<StudyExport> {
    let file = match format {
        StudyFormat::Mancala | StudyFormat::Link => Format::Mancala,
        StudyFormat::Ogn => Format::Ogn,
        StudyFormat::Pgn => Format::Pgn,
    };
    let text = Import::parse(text, None).and_then(|import| file.write(&import.records));
    let text = text.map_err(|error| Code::BadRecord.caused_by(error))?;
    match matches!(format, StudyFormat::Link).then(|| seal(&text)) {
        Some(link) if link.len() > LONGEST_LINK => {
            Err(Code::BadLink.because(key!("study-link-too-long")))
        }
        link => Ok(StudyExport { text: link.unwrap_or(text) }),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn ask(request: Value) -> Result<Value> {
        open(&serde_json::from_value(request).unwrap()).map(|view| json!(view))
    }

    #[test]
    fn an_edit_gives_the_new_tree_and_the_place_in_it() {
        let edit = json!({"type": "play", "moves": [3]});
        let view = ask(json!({"text": "1. F f 2. B! {<b>} e 1-0", "at": 2, "edit": edit})).unwrap();
        assert_eq!((&view["at"], &view["main"]), (&json!(4), &json!([0, 1, 2, 3, 5])));
        let branch = json!({"parent": 2, "children": [], "ply": 3, "depth": 1, "move": 3, "side": "S",
                            "label": "C", "number": "2.", "opens": true});
        assert_eq!((&view["nodes"][4], &view["nodes"][3]["note"]), (&branch, &json!("<b>")));
        let view =
            ask(json!({"text": view["text"], "at": 4, "edit": {"type": "promote"}})).unwrap();
        assert_eq!((&view["at"], &view["result"]["winner"]), (&json!(3), &json!("S")));
        assert!(ask(json!({"text": "3", "at": 2})).is_err());
    }

    #[test]
    fn a_link_holds_the_whole_study_or_is_refused() {
        let link = |text: String| export(&ExportRequest { text, format: StudyFormat::Link });
        let text = "3 {ә} 6 (4!) 2";
        let whole = link(text.to_owned()).unwrap().text;
        assert_eq!(ask(json!({"link": whole})).unwrap(), ask(json!({"text": text})).unwrap());
        assert!(ask(json!({"link": whole[..whole.len() - 4]})).is_err());
        assert!(link(format!("3 {{{}}}", "a".repeat(LONGEST_LINK))).is_err());
    }
}
