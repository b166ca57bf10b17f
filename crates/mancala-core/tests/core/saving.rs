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
