//! CSV that a spreadsheet opens as it was meant.

/// A spreadsheet would run a name that begins as a formula does.
pub fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.to_owned() }
}

/// Each row is as long as the headings. Without the byte-order mark, Excel does not read it as UTF-8.
pub fn table(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in std::iter::once(headings).chain(rows) {
        writer.write_record(row).expect("the rows are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("it writes to memory")).into_owned()
}
