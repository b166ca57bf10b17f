//! The `storage` feature.

use std::fs;
use std::io::{self, Write};

use mancala_core::Record;
use mancala_core::storage::{DataFolder, Existing, SaveFile, StorageError, write_atomically};

use crate::game;

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_and_no_litter() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.mancala");
    fs::write(&path, "3 6").unwrap();
    let error = write_atomically(&path, Existing::Replace, |file| {
        file.write_all(b"3")?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert!(error.unwrap_err().to_string().contains("game.mancala"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "3 6");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_save_is_held_by_one_program_and_replaces_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.mancala");
    let records = [Record::new(game("kalah", "3"))];
    let mut save = SaveFile::create(&path, Existing::Keep).unwrap();
    save.write(&records).unwrap();
    save.write(&records).unwrap();
    assert!(matches!(SaveFile::open(&path), Err(StorageError::InUse(_))));
    assert!(matches!(SaveFile::create(&path, Existing::Replace), Err(StorageError::InUse(_))));
    drop(save);
    assert!(matches!(SaveFile::create(&path, Existing::Keep), Err(StorageError::Exists(_))));
    assert_eq!(SaveFile::open(&path).unwrap().1.records, records);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn games_begun_in_the_same_second_get_files_of_their_own() {
    let home = tempfile::tempdir().unwrap();
    let folder = DataFolder::at(home.path());
    let mut saves = [folder.new_game().unwrap(), folder.new_game().unwrap()];
    for save in &mut saves {
        save.write(&[Record::new(game("kalah", ""))]).unwrap();
    }
    assert_eq!(folder.saved_games().len(), 2);
    let elsewhere = home.path().join("mine.txt");
    fs::write(&elsewhere, "3").unwrap();
    folder.remember_game(&elsewhere).unwrap();
    assert_eq!(folder.saved_games()[0], elsewhere.canonicalize().unwrap());
}

#[test]
fn an_extension_is_honoured_or_refused_in_any_letter_case() {
    let folder = tempfile::tempdir().unwrap();
    let oware = Record::new(game("oware", "6 6"));
    let save = |name: &str, records: &[Record]| {
        let path = folder.path().join(name);
        SaveFile::create_for(&path, Existing::Keep, records)?.write(records)?;
        Ok::<_, StorageError>(fs::read_to_string(path).unwrap())
    };
    let one = std::slice::from_ref(&oware);
    assert!(save("a.OGN", one).unwrap().starts_with("[Variant \"Oware Abapa\"]"));
    assert!(save("b.txt", one).unwrap().starts_with("[Format \"mancala 1\"]"));
    let refusal = |name, records| save(name, records).unwrap_err().to_string();
    let (kalah, series) = ([Record::new(game("kalah", "3"))], [oware.clone(), oware.clone()]);
    assert!(refusal("c.Ogn", &kalah).contains("only games of Oware"));
    assert!(refusal("d.ogn", &series).contains("one game"));
    assert!(save("e.PGN", &series).unwrap().starts_with("[Event \"?\"]"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_file_keeps_its_format_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("final.txt");
    fs::write(&path, "1. F f").unwrap();
    SaveFile::open(&path).unwrap().0.write(&[Record::new(game("oware", "6 6 2"))]).unwrap();
    assert!(fs::read_to_string(&path).unwrap().ends_with("1. F f 2. B\n"));
}

#[cfg(unix)]
#[test]
fn a_private_file_and_any_draft_of_it_are_never_readable_by_others() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    let (folder, path) = (DataFolder::at(home.path()), home.path().join("seats.toml"));
    let mode = |metadata: io::Result<fs::Metadata>| metadata.unwrap().permissions().mode() & 0o777;
    folder.write_private_text("seats.toml", "new").unwrap();
    assert_eq!(mode(path.metadata()), 0o600);
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    folder.write_private_text("seats.toml", "again").unwrap();
    assert_eq!(mode(path.metadata()), 0o600);
    write_atomically(&path, Existing::Replace, |draft| {
        assert_eq!(mode(draft.metadata()), 0o600);
        Ok(())
    })
    .unwrap();
}

#[test]
fn a_game_that_has_not_changed_keeps_its_own_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.mancala");
    let first = "Our club\n[Rules kalah]\n3,6   2 {odd\n\n}\n\n";
    let bytes = format!("\u{feff}{first}[South Ada] 1").replace('\n', "\r\n");
    fs::write(&path, &bytes).unwrap();
    let (mut file, mut import) = SaveFile::open(&path).unwrap();
    file.write(&import.records).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), bytes);
    import.records[1].set_game(&game("kalah", "1 2"));
    file.write(&import.records).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{first}{}", import.records[1]));
}

#[test]
fn letters_that_could_not_be_read_are_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    let (folder, path) = (DataFolder::at(home.path()), home.path().join("latin"));
    let bytes = b"[South \"Zo\xeb\"] 3";
    fs::write(&path, bytes).unwrap();
    let (mut file, mut import) = SaveFile::open(&path).unwrap();
    assert!(import.has_unread_text && import.notes[0].to_string().contains("not in UTF-8"));
    import.records[0].add_comment(1, "good");
    assert!(file.write(&import.records).unwrap_err().to_string().contains("save it as UTF-8"));
    let text = folder.read_text("latin").unwrap().unwrap();
    assert!(folder.write_text("latin", &text).is_err());
    assert_eq!(fs::read(&path).unwrap(), bytes);
    let named = Record::read_all(b"[Variant \"\xd2\xee\xe3\xf3\xe7\"] 7").unwrap_err();
    assert!(named.to_string().starts_with("line 1: some of its text is not in UTF-8"));
}

#[test]
fn a_save_removes_the_drafts_of_killed_programs_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let names = [".mancala-killed.part", ".mancala-living.part", "mine.part"];
    let paths = names.map(|name| folder.path().join(name));
    let drafts = paths.each_ref().map(|path| fs::File::create(path).unwrap());
    drafts[1].lock().unwrap();
    write_atomically(&folder.path().join("game"), Existing::Keep, |_| {
        let own = fs::read_dir(folder.path())?.flatten().find(|it| !paths.contains(&it.path()));
        assert!(fs::File::open(own.unwrap().path())?.try_lock().is_err(), "its own draft is held");
        Ok(())
    })
    .unwrap();
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}
