//! Files in each format that has been released still mean what they did.

use std::path::Path;

use serde_json::Value;

use crate::home::check_path;

/// Later releases may understand more, and may change the game's own data files.
fn assert_within(then: &Value, now: &Value, path: &str) {
    match then.as_object() {
        Some(fields) => fields
            .iter()
            .for_each(|(key, it)| assert_within(it, &now[key], &format!("{path}/{key}"))),
        None => assert_eq!(then, now, "{path}"),
    }
}

/// Gives what `check` makes of a sample now, which holds all that the JSON beside it does.
fn opened_whole(name: &str) -> Value {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name);
    let verdict = check_path(&path);
    assert_eq!(verdict.problems, <_>::default());
    let then = serde_json::from_slice(&std::fs::read(path.with_extension("json")).unwrap());
    assert_within(&then.unwrap(), &verdict.content, "");
    verdict.content
}

#[test]
fn a_chapter_and_a_theme_of_format_1_open_whole() {
    assert!(opened_whole("chapter-1.zip").to_string().contains("Plugh."));
    assert!(opened_whole("theme-1.zip").to_string().contains("Sampler"));
}

#[test]
fn a_pack_of_format_1_opens_whole() {
    let content = opened_whole("pack-1.pak");
    for (file, id) in [("effects", "gourd"), ("powerups", "gourd")] {
        let sections = content["data"][file]["sections"].as_array().unwrap();
        assert!(sections.iter().any(|section| section["id"] == id), "{file}");
    }
}
