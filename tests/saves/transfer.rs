//! Export and Import.

use last_harvest::app::save::{Import, Keeper, Save, export};
use last_harvest_platform::{Mirror, Storage};

use crate::{NIGHT, SAMPLE, SAVE, SAVE_COPY, notices};

const EXPORTED: &[u8] = include_bytes!("../samples/export-1.zip");
const A_NIGHT: &[u8] = include_bytes!("../samples/night-1-fighting.json.gz");

type File<'a> = (&'a str, &'a [u8]);

fn read(files: &[File]) -> Result<Import, String> {
    Import::read(files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
}

fn with(files: &[File]) -> Mirror {
    let mut storage = Mirror::default();
    read(files).unwrap().install(&mut storage).unwrap();
    storage
}

fn files(storage: &Mirror) -> [Option<Vec<u8>>; 2] {
    [SAVE, NIGHT].map(|name| storage.read(name).unwrap())
}

#[test]
fn an_export_or_its_files_by_any_names_come_in_whole() {
    let whole = [Some(SAMPLE.into()), Some(A_NIGHT.into())];
    let released = with(&[("last-harvest-save (2).ZIP", EXPORTED)]);
    assert_eq!(files(&released), whole);
    assert_eq!(files(&with(&[("a.zip", &export(&released).unwrap().unwrap())])), whole);
    assert_eq!(
        files(&with(&[("night.json (1).gz", A_NIGHT), ("Save.TXT", SAMPLE.as_bytes())])),
        whole
    );
    let mut keeper = Keeper::without_threads(Box::new(released));
    assert!(keeper.stored_night().is_some() && notices(&mut keeper).is_empty());
}

#[test]
fn a_save_alone_does_not_take_on_the_night_that_was_there() {
    let mut storage = with(&[("old.zip", EXPORTED)]);
    let other = SAMPLE.replace("kills=12345", "kills=1");
    read(&[(SAVE, other.as_bytes())]).unwrap().install(&mut storage).unwrap();
    assert_eq!(files(&storage), [Some(other.into()), None]);
    assert_eq!(storage.read(SAVE_COPY).unwrap(), Some(SAMPLE.into()));
    assert!(Save::peek_in(&storage).summary().ends_with(", 1 kill"));
}

#[test]
fn what_is_not_one_whole_save_is_refused_with_its_cause() {
    let save = (SAVE, SAMPLE.as_bytes());
    let cases: [(&[File], &str); 8] = [
        (&[("a.zip", &EXPORTED[..200])], "a.zip is not a whole ZIP"),
        (&[("a.zip", include_bytes!("../samples/pack-1.pak"))], "there is no save.txt"),
        (&[("a.pak", EXPORTED)], "a.pak is not a save"),
        (&[(NIGHT, A_NIGHT)], "there is no save.txt"),
        (&[("a.zip", EXPORTED), save], "more than one save"),
        (&[(SAVE, &SAMPLE.as_bytes()[..200])], "is damaged"),
        (&[("notes.txt", b"colour=red\n")], "not this game's"),
        (&[save, (NIGHT, &A_NIGHT[..200])], "night.json.gz is damaged"),
    ];
    for (files, cause) in cases {
        let why = read(files).err().unwrap();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn an_export_has_the_copy_of_a_damaged_save() {
    let storage = Mirror::default();
    assert_eq!(export(&storage).unwrap(), None);
    storage.load(SAVE, vec![0; 9]);
    storage.load(SAVE_COPY, SAMPLE.into());
    let exported = export(&storage).unwrap().unwrap();
    assert_eq!(files(&with(&[("a.zip", &exported)])), [Some(SAMPLE.into()), None]);
}
