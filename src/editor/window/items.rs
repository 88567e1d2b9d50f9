//! What the list has for each file.

use crate::content::{Content, Files, Role, SpriteId};
use crate::editor::text::Text;
use crate::editor::workspace::{Entry, Target};

#[derive(Clone)]
pub struct Item {
    pub target: Target,
    pub role: Role,
    pub group: String,
    pub title: String,
}

pub fn items_of(key: &str, entry: &Entry) -> Vec<Item> {
    let item = |group: &str, title: &str, section: &str| Item {
        target: Target::new(key, section),
        role: entry.role,
        group: group.into(),
        title: title.into(),
    };
    let group = match entry.role {
        Role::Enemy => "Enemy cards",
        Role::Player => "Player cards",
        Role::Prop => "Props",
        Role::Map => "Maps",
        Role::Sprite => "Sprites",
        Role::Sound => "Sounds",
        Role::Font => "Fonts",
        Role::Info | Role::Text => "Chapter",
        Role::Person => "Survivors",
        Role::Lighting => "Lighting",
        Role::Picture => "Pictures",
        Role::Music => "Music",
        Role::Theme => "Themes",
        // It is edited in a folder of its own.
        Role::Chapter => return Vec::new(),
        Role::Data | Role::Patch => {
            let group =
                if key == "farm.txt" { "random farm" } else { key.trim_end_matches(".txt") };
            let (text, usual) = (Text::decode(&entry.file().bytes), usual_lines(key));
            let mut sections = text.sections();
            sections.extend(usual.sections().into_iter().filter(|name| text.span(name).is_none()));
            sections.extend(sections.is_empty().then_some(""));
            return sections
                .into_iter()
                .map(|name| item(group, if name.is_empty() { "(first lines)" } else { name }, name))
                .collect();
        }
    };
    vec![item(group, &entry.title(), "")]
}

/// Those that the game uses where a mod's file leaves them out.
pub fn usual_lines(key: &str) -> Text {
    Text::decode(Files::base().get(key).filter(|_| key == "tuning.txt").unwrap_or_default())
}

/// What a section of a data file looks like.
pub fn sprite_of_section(content: &Content, Target { key, section }: &Target) -> Option<SpriteId> {
    match key.split('.').next()? {
        "powerups" => content.powerups[content.powerups.id(section)?].icon,
        "enemies" => Some(content.enemies[content.enemies.id(section)?].look.walk[0]),
        "effects" => Some(content.effects[content.effects.id(section)?].art),
        "ground" => Some(content.grounds.get(*section.as_bytes().first()?)?.art),
        "props" => content.sprites.id(section),
        _ => None,
    }
}
