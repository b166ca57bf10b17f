//! Players from a pasted list, or from a spreadsheet as teachers save it.

use std::collections::HashSet;

use mancala_words::{key, say};

use super::state::too_many_players;
use super::step::{Entrant, excerpt, folded, tidy};
use crate::error::{Code, Error, Result};
use crate::limits::{HIGHEST_RATING, LARGEST_RECORD, MOST_PLAYERS};

// The words of headings. A list need not be in the language of whoever reads it, so all are here.
const NAME: &str = "name names fullname firstname lastname surname forename player players pupil \
    pupils student students children participant participants ad adi soyad soyadi isim soyisim \
    ismi öğrenci öğrencinin oyuncu sporcu имя фамилия отчество фио ф ученик ученика игрок участник \
    участника аты тегі жөні есімі оқушы оқушының ойыншы nom noms prénom prenom élève élèves eleve \
    joueur joueurs nombre nombres apellido apellidos alumno alumna alumnos estudiante jugador";
const WITH_NAME: &str =
    "first last full given family child s of and ve и о de du l et famille complet completo y del";
const GROUP: &str = "class classroom group form grade year school club team sinif sinifi şube şubesi \
    okul okulu kulüp takim grup класс группа школа клуб команда сынып сыныбы мектеп топ classe groupe \
    école ecole équipe clase curso grupo colegio escuela equipo";
const RATING: &str = "rating elo rtg glicko ukd reyting рейтинг classement clasificación";
const TOTAL: &str = "total totals toplam итого всего барлығы";

/// Titles and notes above the headings take no more rows than this.
const TOP_ROWS: usize = 20;
const MOST_COLUMNS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Name,
    Group,
    Rating,
    Other,
}

type Row = Vec<String>;

/// Columns are known by their headings, or else by what they hold.
pub fn read_names(text: &str) -> Result<Vec<Entrant>> {
    if text.len() > LARGEST_RECORD {
        return Err(Error::too_large(LARGEST_RECORD));
    }
    let mut rows = rows(text)?;
    let columns = match heading_row(&rows) {
        Some(at) => {
            let headings = rows.drain(..=at).next_back().unwrap_or_default();
            rows.retain(|row| *row != headings);
            headings.iter().map(|cell| heading(cell)).collect()
        }
        None => guess_columns(&mut rows),
    };
    let mut entrants = Vec::new();
    for row in &rows {
        entrants.extend(entrant(row, &columns)?);
    }
    match entrants.len() {
        0 => Err(Code::BadTournament.because(key!("tournament-no-names"))),
        1..=MOST_PLAYERS => Ok(entrants),
        _ => Err(too_many_players()),
    }
}

/// The rows that hold something.
fn rows(text: &str) -> Result<Vec<Row>> {
    let lines = || text.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let lines_with = |mark: u8| lines().filter(|line| line.contains(char::from(mark))).count();
    let commonest = [b',', b'|', b';', b'\t'].into_iter().max_by_key(|&mark| lines_with(mark));
    // A comma in a few lines is part of a name.
    let delimiter = commonest.filter(|&mark| 2 * lines_with(mark) >= lines().count());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.unwrap_or(b'\t'))
        // One that is never closed would swallow the names after it.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records().map_while(Result::ok) {
        let row: Row = record.iter().take(MOST_COLUMNS).map(tidy).collect();
        let first = row.iter().find(|cell| !cell.is_empty());
        if first.is_some_and(|cell| !is_remark(cell)) {
            rows.push(row);
        }
        if rows.len() > 2 * MOST_PLAYERS {
            return Err(too_many_players());
        }
    }
    Ok(rows)
}

fn is_remark(cell: &str) -> bool {
    let is_total = words(cell).first().is_some_and(|word| is_among(word, TOTAL));
    is_total || ["sep=", "# ", "```"].iter().any(|start| cell.starts_with(start))
}

fn words(cell: &str) -> Vec<String> {
    let cell = folded(cell);
    let words = cell.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn heading(cell: &str) -> Column {
    let words = words(cell);
    let is_about = |topic: &str| {
        let fits = |word: &String| [topic, NAME, WITH_NAME].iter().any(|it| is_among(word, it));
        words.iter().any(|word| is_among(word, topic)) && words.iter().all(fits)
    };
    match () {
        () if words.iter().any(|word| is_among(word, RATING)) => Column::Rating,
        () if is_about(GROUP) => Column::Group,
        // "ADI" and "Adı" head a Turkish list, but Adi is a child.
        () if is_about(NAME) && cell != "Adi" => Column::Name,
        () => Column::Other,
    }
}

fn heading_row(rows: &[Row]) -> Option<usize> {
    let known = |(at, row): (usize, &Row)| {
        let columns: Vec<Column> = row.iter().map(|cell| heading(cell)).collect();
        let count = columns.iter().filter(|&&column| column != Column::Other).count();
        // Below the first row, one word may be a child's surname.
        let is_likely = at == 0 || count > 1 || !has_a_row_like_it_above(&rows[..at], row);
        (columns.contains(&Column::Name) && is_likely).then_some((count, at))
    };
    rows.iter().take(TOP_ROWS).enumerate().filter_map(known).max().map(|(_, at)| at)
}

/// A title has one cell, and a list with one column has few lines of title.
fn has_a_row_like_it_above(above: &[Row], row: &Row) -> bool {
    let filled = |row: &Row| row.iter().filter(|cell| !cell.is_empty()).count();
    if filled(row) > 1 { above.iter().any(|it| filled(it) == filled(row)) } else { above.len() > 3 }
}

fn cells(rows: &[Row], column: usize) -> Vec<&str> {
    let cells = rows.iter().filter_map(|row| row.get(column)).map(String::as_str);
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

fn is_like_a_class(cell: &str) -> bool {
    has_digit(cell) && cell.chars().count() < 5
}

fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Numbers before the name are passed over. After it come a surname, a group and a rating.
fn guess_columns(rows: &mut Vec<Row>) -> Vec<Column> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    if let [only] = &rows[..]
        && width > 2
        && only.iter().all(|cell| has_letter(cell) && !has_digit(cell))
    {
        *rows = only.iter().map(|name| vec![name.clone()]).collect();
        return vec![Column::Name];
    }
    let heads_numbers = |column: usize| {
        let below = cells(&rows[1..], column);
        let is_word = rows[0].get(column).is_some_and(|cell| has_letter(cell) && !has_digit(cell));
        is_word && below.len() > 1 && !below.into_iter().any(has_letter)
    };
    if width > 1 && (0..width).any(heads_numbers) {
        rows.remove(0);
    }
    let mut columns = vec![Column::Other; width];
    let mostly = |column: usize, test: &dyn Fn(&str) -> bool| {
        let cells = cells(rows, column);
        2 * cells.iter().filter(|cell| test(cell)).count() > cells.len()
    };
    let is_text = |&column: &usize| mostly(column, &has_letter);
    let is_plain = |column: &usize| is_text(column) && !mostly(*column, &has_digit);
    let is_class = |&column: &usize| mostly(column, &is_like_a_class);
    let mut texts = (0..width).filter(is_text);
    let first = texts.clone().find(|column| !is_class(column)).or_else(|| texts.next());
    let name = first.unwrap_or(0);
    for (at, column) in columns.iter_mut().enumerate() {
        let is_rating = |cell: &str| rating(cell).is_some_and(|rating| rating >= 100);
        let different: HashSet<&str> = cells(rows, at).into_iter().collect();
        // A list of names, groups and ratings has three cells in each row, though the last be empty.
        let is_surname = at == name + 1
            && is_plain(&at)
            && 2 * different.len() > rows.len()
            && mostly(name, &|cell| !cell.contains(' '))
            && !(width == 3 && cells(rows, 2).into_iter().all(is_rating));
        *column = match () {
            () if at == name || is_surname => Column::Name,
            () if at > name && mostly(at, &is_rating) => Column::Rating,
            () if is_text(&at) || (at > name && is_class(&at)) => Column::Group,
            () => Column::Other,
        };
    }
    let groups = columns.iter_mut().filter(|column| **column == Column::Group);
    groups.skip(1).for_each(|column| *column = Column::Other);
    columns
}

/// A spreadsheet may write 1500 as `1,500`, `1 500` or `1500.0`.
fn rating(cell: &str) -> Option<u16> {
    let cell = cell.replace([' ', '\'', '’'], "");
    let digits = match cell.split_once(['.', ',']) {
        Some((thousands, rest)) if thousands.len() == 1 => format!("{thousands}{}", rest.get(..3)?),
        Some((whole, _)) => whole.to_owned(),
        None => cell,
    };
    digits.parse().ok().filter(|&rating| rating <= HIGHEST_RATING)
}

fn entrant(row: &Row, columns: &[Column]) -> Result<Option<Entrant>> {
    let all = |wanted: Column| {
        let cells = row.iter().zip(columns).filter(move |(_, column)| **column == wanted);
        cells.map(|(cell, _)| unguarded(cell)).filter(|cell| !cell.is_empty())
    };
    let joined = |wanted: Column| all(wanted).collect::<Vec<_>>().join(" ");
    let (name, group) = (joined(Column::Name), joined(Column::Group));
    // In a list of bare names, a few may have their class after them.
    let with_class = name.rsplit_once([',', ';']).filter(|(_, it)| is_like_a_class(it.trim()));
    let (name, group) = with_class.filter(|_| group.is_empty()).unwrap_or((&name, &group));
    let name = unnumbered(name).to_owned();
    if name.is_empty() {
        return Ok(None);
    }
    // Words such as "unrated" mean none.
    let rating = all(Column::Rating).find(|cell| has_digit(cell)).map(|cell| {
        let (name, text) = (excerpt(&name), excerpt(cell));
        let sentence = move || say!("tournament-not-a-rating", name, text);
        rating(cell).ok_or_else(|| Code::BadTournament.saying(sentence))
    });
    let rating = rating.transpose()?.filter(|&rating| rating > 0);
    Entrant { name, group: Some(group.to_owned()), rating }.checked().map(Some)
}

/// Without what keeps a spreadsheet from taking text for a formula or a number.
fn unguarded(cell: &str) -> &str {
    let formula = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    let quoted = cell.trim_start_matches('=').strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    formula.or(quoted).unwrap_or(cell)
}

/// Without a list's "1." or bullet.
fn unnumbered(name: &str) -> &str {
    let rest = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let after_number = rest.strip_prefix(['.', ')']).filter(|_| rest.len() < name.len());
    let after_bullet = ["- ", "* ", "• "].into_iter().find_map(|bullet| name.strip_prefix(bullet));
    after_number.or(after_bullet).map_or(name, str::trim_start)
}
