//! The tables of `docs/keys.md`, and a file for each to try lines in.

use last_harvest::content::samples::{map, player, prop};

const PAGE: &str = include_str!("../../docs/keys.md");

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub key: &'static str,
    pub default: &'static str,
    pub range: &'static str,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// For one that three sections share, there is a table for each.
    pub heading: &'static str,
    pub rows: Vec<Row>,
}

/// What stands between backticks.
pub fn literals(cell: &'static str) -> Vec<&'static str> {
    cell.split('`').skip(1).step_by(2).collect()
}

pub fn tables() -> Vec<Table> {
    let mut tables = Vec::new();
    for part in PAGE.split("\n### ").skip(1) {
        let headings = Vec::from_iter(part.lines().next().unwrap().split(", "));
        for (index, heading) in headings.iter().enumerate() {
            let row = |line: &'static str| {
                let [key, default, range, _] = Vec::from_iter(line.split(" | "))[..] else {
                    panic!("{line}");
                };
                let own = default.split(", ").nth(index).filter(|_| headings.len() > 1);
                Row { key: literals(key)[0], default: own.unwrap_or(default), range }
            };
            let rows = part.lines().filter(|line| line.starts_with("| `")).map(row).collect();
            tables.push(Table { heading, rows });
        }
    }
    tables
}

pub fn table(heading: &str) -> Table {
    tables().into_iter().find(|table| table.heading == heading).unwrap()
}

impl Row {
    /// The least and the most, if it takes numbers.
    pub fn ends(&self) -> Option<[f64; 2]> {
        let (least, most) = self.range.split_once(" to ")?;
        let number = |word: Option<&str>| word?.replace(',', "").parse().ok();
        Some([number(least.split(' ').next_back())?, number(most.split(' ').next())?])
    }

    pub fn is_whole(&self) -> bool {
        self.range.starts_with("Whole")
    }

    pub fn refuses_zero(&self) -> bool {
        self.range.ends_with("not 0")
    }

    pub fn words(&self) -> Vec<&'static str> {
        match self.range {
            "Flag" => vec!["yes", "no"],
            range => literals(range),
        }
    }

    /// Its line, with this for each of its numbers.
    pub fn line_with(&self, number: f64) -> String {
        let count = self.range.split_once(" numbers").map_or(1, |(it, _)| it.parse().unwrap());
        let key = if self.key == "slots" { "slots passives" } else { self.key };
        format!("{key}{}", format!(" {number}").repeat(count))
    }
}

impl Table {
    /// With the rows that it shares with another.
    pub fn all_rows(&self) -> Vec<Row> {
        let shared = match self.heading {
            "Any powerup" => table("Passive").rows,
            "Weapon" | "Passive" | "Filler" => table("Any powerup").rows,
            "Goal" | "Trigger" | "Answer" => table("Deeds").rows,
            "Deeds" => table("Trigger").rows,
            _ => Vec::new(),
        };
        [self.rows.clone(), shared].concat()
    }

    /// Its file's path, and the lines of it that come before and after those being tried.
    fn setting(&self) -> (&'static str, &'static str, &'static str) {
        const FARM: &str = "[farm]\ntufts 0\ngrass 0\ncorpses 0\nfields 0\nmore_fields 0";
        const FILLER: &str = "[tea]\nkind filler\nicon HAY";
        const PERSON: &str = "people/tried.person.txt";
        match self.heading {
            "Zombie" => ("enemies.txt", "[tried]\nlook KID", ""),
            "Player" => ("players/tried.player.png", "[tried]", ""),
            "Prop" => ("props/tried.prop.png", "[tried]", ""),
            "Map" | "Placed sprite" | "Placed fence" => ("maps/tried.map.txt", "", ""),
            "Goal" | "Trigger" | "Deeds" => ("maps/tried.map.txt", "", ""),
            "info.txt" => ("info.txt", "name Tried\nlevel crossroads", ""),
            "Survivor" => (PERSON, "", ""),
            "Schedule" => (PERSON, "[schedule]\nat 6:00 crossroads home", ""),
            "Answer" => (PERSON, "[name]", ""),
            "Lighting" => ("lighting/tried.txt", "at 6:00 ffffff", ""),
            "Theme" => ("themes/tried/tried.txt", "", ""),
            "Before the first section" => ("powerups.txt", "", FILLER),
            "Any powerup" | "Passive" => ("powerups.txt", "[tried]\nicon HAY", FILLER),
            "Weapon" => ("powerups.txt", "[tried]\nicon HAY\nkind weapon\ndoes gun", FILLER),
            "Filler" => ("powerups.txt", "[tried]\nicon HAY\nkind filler", FILLER),
            "Effect" => ("effects.txt", "[tried]\nart HAY", ""),
            "[colors]" => ("effects.txt", self.heading, ""),
            "Ground" => ("ground.txt", "[.]", ""),
            "[farm]" => ("farm.txt", FARM, ""),
            "Building" => ("farm.txt", "[tried]\nsprites HAY\nwithin 9", FARM),
            "Sprite's rules" => ("props.txt", "[hay]", "[fence]\n[other]"),
            section => ("tuning.txt", section, ""),
        }
    }

    pub fn path(&self) -> &'static str {
        self.setting().0
    }

    /// The least that loads, with `lines` in place of any for `key`.
    pub fn file(&self, key: &str, lines: &str) -> Vec<u8> {
        let without = |text: &str| {
            let kept = text.lines().filter(|line| line.split(' ').next() != Some(key));
            Vec::from_iter(kept).join("\n")
        };
        let (_, before, after) = self.setting();
        let text = format!("{}\n{lines}\n{after}", without(before));
        match self.heading {
            "Player" => player(&text),
            "Prop" => prop(&text, 48, 80),
            "Map" => format!("{lines}\n{}", without(&map(""))).into(),
            "Goal" => {
                let aim = if key == "protect" { "survive" } else { "protect 5 5" };
                map(&format!("[goal tried]\n{aim}\n{lines}")).into()
            }
            "Trigger" | "Deeds" => map(&format!("[trigger tried]\n{lines}")).into(),
            "Placed sprite" => map(&format!("HAY 9 5 {}", lines.replace('\n', " "))).into(),
            "Placed fence" => {
                map(&format!("fence rail 6 4 6 4 {}", lines.replace('\n', " "))).into()
            }
            _ => text.into(),
        }
    }
}
