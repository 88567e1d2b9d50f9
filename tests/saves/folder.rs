//! Real files, written by the real thread.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use last_harvest::app::save::Keeper;
use last_harvest::content::picture::Picture;

use crate::{SAMPLE, SAVE, SAVE_COPY, notices};

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_new_home_is_made_and_leaving_writes_the_last_change() {
    let scratch = tempfile::tempdir().unwrap();
    let home = scratch.path().join("not/yet");
    let mut keeper = Keeper::open(&home);
    for kills in 1..=100 {
        keeper.write_save();
        keeper.save.progress.kills = kills;
    }
    assert_eq!(keeper.take_notice(), None);
    drop(keeper);
    assert_eq!(Keeper::open(&home).save.progress.kills, 100);
    assert_eq!(names(&home), [SAVE, SAVE_COPY]);
}

#[test]
fn a_full_disk_leaves_the_save_whole_and_the_write_is_tried_again_unasked() {
    let home = tempfile::tempdir().unwrap();
    let save = home.path().join(SAVE);
    fs::write(&save, SAMPLE).unwrap();
    // The failed write removes this, so the disk is full just once.
    symlink("/dev/full", home.path().join("save.txt.tmp")).unwrap();
    let mut keeper = Keeper::open(home.path());
    keeper.save.progress.kills = 7;
    keeper.write_save();
    let mut next_notice = || {
        (0..6000).find_map(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            keeper.take_notice()
        })
    };
    assert_eq!(next_notice().unwrap(), "Cannot save: the storage is full");
    assert_eq!(next_notice().unwrap(), "Saving works again");
    assert!(fs::read_to_string(save).unwrap().contains("\nkills=7\n"));
    assert_eq!(fs::read_to_string(home.path().join(SAVE_COPY)).unwrap(), SAMPLE);
}

#[test]
fn a_home_that_cannot_be_made_gives_one_message_until_it_can() {
    let scratch = tempfile::tempdir().unwrap();
    let (obstacle, home) = (scratch.path().join("card"), scratch.path().join("card/home"));
    fs::write(&obstacle, "").unwrap();
    let mut keeper = Keeper::open(&home);
    for kills in 1..=3 {
        keeper.save.progress.kills = kills;
        keeper.flush();
    }
    assert_eq!(notices(&mut keeper).len(), 1);
    fs::remove_file(obstacle).unwrap();
    drop(keeper);
    assert_eq!(Keeper::open(&home).save.progress.kills, 3);
}

#[test]
fn a_folder_in_the_saves_place_is_moved_aside() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join(SAVE)).unwrap();
    let mut keeper = Keeper::open(home.path());
    assert_eq!(notices(&mut keeper), ["The save is unreadable: starting afresh"]);
    keeper.save.progress.kills = 1;
    drop(keeper);
    assert_eq!(names(home.path()), [SAVE, SAVE_COPY, "save.txt.kept-1"]);
}

#[test]
fn a_second_copy_of_the_game_says_so_and_never_writes_over_the_first() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(SAVE), SAMPLE).unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Keeper::open(home.path()));
    assert_eq!(second.save, first.save);
    first.save.progress.kills = 20_000;
    assert_eq!(first.take_notice(), None);
    drop(first);
    second.reset_progress();
    second.flush();
    assert_eq!(notices(&mut second), ["The game is already running: this copy will not save"]);
    let mut third = Keeper::open(home.path());
    assert_eq!((third.save.progress.kills, third.take_notice()), (20_000, None));
}

#[test]
fn pictures_share_the_first_number_that_is_free_for_them_all() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("screenshots");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("photo-0001-square.png"), "mine").unwrap();
    let mut keeper = Keeper::open(home.path());
    let picture = Picture::from_fn(2, 1, |x, _| [0xff10_2030, 0xff40_5060][x]);
    keeper.save_pictures("photo", vec![("", picture.clone()), ("-square", picture.clone())]);
    (0..2).for_each(|_| keeper.save_pictures("shot", vec![("", picture.clone())]));
    keeper.flush();
    let saved = ["photo-0002", "shot-0001", "shot-0002"];
    assert_eq!(notices(&mut keeper), saved.map(|name| format!("Saved screenshots/{name}.png")));
    assert_eq!(names(&folder).len(), 5);
    assert_eq!(fs::read(folder.join("photo-0001-square.png")).unwrap(), b"mine");

    let file = std::io::Cursor::new(fs::read(folder.join("photo-0002-square.png")).unwrap());
    let mut pixels = [0; 6];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels, [0x10, 0x20, 0x30, 0x40, 0x50, 0x60]);
}
