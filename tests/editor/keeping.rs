//! Work is never lost.

use std::collections::BTreeMap;
use std::process::Command;

use egui::{Event, Key, Modifiers};
use last_harvest::editor::drawing::Part;
use last_harvest::editor::preferences::Preferences;
use last_harvest::editor::store::Blob;
use last_harvest::editor::store::desk::Desk;
use last_harvest::editor::workspace::Workspace;

use crate::artist::Artist;
use crate::shell::Shell;

const TUNING: &str = "mod/tuning.txt";

/// With `hp` one more than it is saved as.
fn with_a_change(shell: &Shell) -> Artist {
    shell.write(TUNING, "[player]\nhp 50\n");
    let mut artist = Artist::at(shell);
    artist.open("player tuning").press("More hp");
    artist
}

#[test]
fn a_draft_is_back_after_a_crash_and_stays_out_of_the_folder() {
    let (shell, key) = (Shell::new(), "props/rock.prop.png");
    let mut artist = Artist::at(&shell);
    artist.make("Prop", "rock").draw(16, &[[3, 4]], Modifiers::NONE);
    let refusal = Desk::open(&shell.path("mod"), &shell.path("")).err().expect("it is open");
    assert!(refusal.to_string().contains("already open in another editor"));
    drop(artist);
    assert_eq!(std::fs::read_dir(shell.path("mod")).unwrap().count(), 0);

    let mut artist = Artist::at(&shell);
    assert!(
        artist.sees("Your unsaved work is back").drawing(key).frames(Part::Frames)[0]
            .solid(3, 4)
            .is_some()
    );
    artist.press("Save");
    drop(artist);
    assert_eq!(Artist::at(&shell).sees("PROP_ROCK").unsaved(), [""; 0]);
}

#[test]
fn leaving_unsaved_work_asks_first() {
    for (answer, saved, has_left) in
        [(Key::Escape, 50, false), (Key::D, 50, true), (Key::S, 51, true), (Key::Enter, 51, true)]
    {
        let shell = Shell::new();
        let artist = &mut with_a_change(&shell);
        artist.open("granny").sees("Save your work?").key(answer).wait();
        assert_eq!(shell.read(TUNING), format!("[player]\nhp {saved}\n"), "{answer:?}");
        assert_eq!(
            (artist.words().contains("Canvas"), artist.unsaved().is_empty()),
            (has_left, has_left)
        );
    }
}

#[test]
fn save_keeps_only_what_the_game_would_read() {
    let shell = Shell::new();
    with_a_change(&shell)
        .fill("hp", "lots")
        .press("Save")
        .sees("Not saved")
        .sees("line 2")
        .sees("kept as a draft");
    assert_eq!(shell.read(TUNING), "[player]\nhp 50\n");
}

#[test]
fn a_file_that_changed_outside_is_not_overwritten_in_silence() {
    let (shell, theirs, mine) = (Shell::new(), "[player]\nhp 7\n", "[player]\nhp 51\n");
    drop(with_a_change(&shell));
    shell.write(TUNING, theirs);
    let artist = &mut Artist::at(&shell);
    artist.press("Save").sees("Changed outside the editor").key(Key::Enter);
    assert_eq!((&*shell.read(TUNING), artist.text("tuning.txt")), (theirs, mine));
    assert_eq!(artist.press("Save").press("Take theirs").text("tuning.txt"), theirs);
    shell.write(TUNING, "[player]\nhp 8\n");
    artist.press("Undo").press("Save").press("Save mine over it");
    assert_eq!(shell.read(TUNING), mine);

    shell.write(TUNING, theirs);
    artist.window.event(Event::WindowFocused(true));
    assert_eq!(
        artist.wait().text("tuning.txt"),
        theirs,
        "with nothing unsaved, it follows the file"
    );
}

#[test]
fn a_failed_save_or_draft_says_so_and_offers_an_export() {
    let shell = Shell::new();
    let artist = &mut with_a_change(&shell);
    artist.is_disk_full.set(true);
    artist
        .press("More hp")
        .sees("A draft could not be kept: the disk is full")
        .press("Not now")
        .sees("Drafts are not being kept");
    artist
        .open("granny")
        .key(Key::S)
        .sees("tuning.txt could not be saved")
        .press("Export all my work");
    let files = crate::cards::files_in(&std::fs::read(shell.path("exports/my-cards.pak")).unwrap());
    assert_eq!(
        (&files[0].bytes[..], artist.unsaved()),
        (&b"[player]\nhp 52\n"[..], vec!["tuning.txt".into()])
    );
}

#[test]
fn what_is_discarded_or_deleted_can_be_brought_back() {
    let shell = Shell::new();
    let artist = &mut Artist::at(&shell);
    artist.make("Map", "yard").open("granny").key(Key::D).press("Bring it back").press("Save");
    let saved = shell.read("mod/maps/yard.map.txt");
    artist.press("Delete").press("Delete it");
    assert!(!shell.path("mod/maps/yard.map.txt").exists());
    artist.press("Bring it back");
    assert_eq!(shell.read("mod/maps/yard.map.txt"), saved);
}

#[test]
fn history_shows_and_restores_what_git_has_and_changes_nothing_there() {
    let shell = Shell::new();
    let git = |line: &str| {
        let mut git = Command::new("git");
        git.args(
            "-c user.name=Sam -c user.email=sam@example.com -c commit.gpgsign=false".split(' '),
        );
        let output = git.args(line.split(' ')).current_dir(shell.path("mod")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    for hp in [10, 20] {
        shell.write(TUNING, format!("[player]\nhp {hp}\n"));
        ["init", "add .", &format!("commit -m Health={hp}")]
            .into_iter()
            .for_each(|line| drop(git(line)));
    }
    let artist = &mut Artist::at(&shell);
    artist.open("player tuning").key(Key::R).sees("1 of 2").sees("Sam: Health=20").press("More hp");
    assert_eq!(artist.unsaved(), [""; 0], "it is read-only");
    artist.key(Key::J).sees("Health=10").press("Restore");
    assert_eq!((artist.text("tuning.txt"), git("status --short")), ("[player]\nhp 10\n", vec![]));
}

#[test]
fn what_the_first_release_kept_still_opens() {
    let (mut workspace, draft) =
        (Workspace::default(), include_bytes!("../samples/editor-draft-1.json"));
    let later = String::from_utf8_lossy(draft).replace("\"format\":1", "\"format\":2");
    let kept = BTreeMap::from([
        ("draft/tuning.txt".into(), Blob(draft[..].into())),
        ("draft/later.txt".into(), Blob(later.into())),
    ]);
    assert_eq!(
        workspace.recover(&kept),
        ["draft/later.txt is not opened: it is damaged, or from a later version of the editor"]
    );
    assert_eq!(workspace.get("tuning.txt").unwrap().file().bytes, "[player]\nhp 51\n");
    workspace.keep_drafts();
    assert!(workspace.take_orders().is_empty(), "neither is removed");

    let preferences: Preferences =
        serde_json::from_slice(include_bytes!("../samples/editor-preferences-1.json")).unwrap();
    assert_eq!((&*preferences.author, &*preferences.site), ("Sam", "https://example.com/harvest/"));
    assert_eq!(
        (preferences.palette.unwrap().colours, &*preferences.open.unwrap().section),
        (vec![0xFFFF_0000], "player")
    );
}
