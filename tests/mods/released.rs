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

#[test]
fn a_pack_of_format_1_opens_whole() {
    let verdict =
        check_path(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/pack-1.pak"));
    assert_eq!(verdict.problems, <_>::default());
    let then = serde_json::from_str(include_str!("../samples/pack-1.json")).unwrap();
    assert_within(&then, &verdict.content, "");
    for (file, id) in [("effects", "gourd"), ("powerups", "gourd")] {
        let sections = verdict.content["data"][file]["sections"].as_array().unwrap();
        assert!(sections.iter().any(|section| section["id"] == id), "{file}");
    }
}
