//! New work, and what it can start from.

use super::document::Document;
use super::drawing::Drawing;
use super::plan::{self, set_author, set_header};
use super::spawning::make_room_for;
use super::text::{Text, name_for};
use super::workspace::{Entry, Target, Workspace};
use super::{story, weapon};
use crate::content::{Content, Role, value};

const POWERUPS: &str = "powerups.txt";
const ENEMIES: &str = "enemies.txt";
/// A zombie that is made after another takes these, but not its name or its place in the night.
const TRAITS: &str = "hp speed damage xp mass gibs blood charge ranged burrow heavy";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File(Role),
    /// Of a data file. Unless it is a copy, it is a weapon.
    Section,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Plain,
    RandomFarm,
    Farmer,
    /// One of those in `enemies.txt`.
    Zombie(String),
    /// One of the game's own, by its id.
    Chapter(String),
    Copy(Target),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fresh {
    pub kind: Kind,
    pub start: Start,
    pub typed: String,
}

impl Kind {
    /// Each with its name, and what starts the title of one.
    pub const ALL: [(Self, &str, &str); 11] = [
        (Self::File(Role::Enemy), "Zombie", "CARD_"),
        (Self::File(Role::Player), "Player", "PLAYER_"),
        (Self::File(Role::Prop), "Prop", "PROP_"),
        (Self::File(Role::Map), "Map", "MAP_"),
        (Self::Section, "Weapon", "WEAPON_"),
        (Self::File(Role::Info), "Chapter", "CHAPTER_"),
        (Self::File(Role::Person), "Survivor", "SURVIVOR_"),
        (Self::File(Role::Text), "Language", "LANGUAGE_"),
        (Self::File(Role::Picture), "Picture", "PICTURE_"),
        (Self::File(Role::Lighting), "Lighting", "LIGHTING_"),
        (Self::File(Role::Theme), "Theme", "THEME_"),
    ];

    /// A copy of one of the game's sprites is a prop.
    pub fn of(role: Role) -> Option<Self> {
        match role {
            Role::Enemy | Role::Player | Role::Map => Some(Self::File(role)),
            Role::Prop | Role::Sprite => Some(Self::File(Role::Prop)),
            Role::Data | Role::Patch => Some(Self::Section),
            Role::Text | Role::Picture | Role::Lighting => Some(Self::File(role)),
            Role::Theme
            | Role::Sound
            | Role::Music
            | Role::Font
            | Role::Person
            | Role::Info
            | Role::Chapter => None,
        }
    }

    /// Each with its name. The usual one is first.
    pub fn starts(self, workspace: &Workspace, content: &Content) -> Vec<(String, Start)> {
        let Self::File(role) = self else {
            let weapons = content.powerups.iter().filter(|it| it.weapon().is_some());
            let start = |id: &str| Start::Copy(Target::new(POWERUPS, id));
            return weapons.map(|it| (it.name.clone(), start(&it.id))).collect();
        };
        let mut starts = match role {
            Role::Map => vec![("Bare dirt", Start::Plain), ("A random farm", Start::RandomFarm)],
            Role::Prop => vec![("A clear square", Start::Plain)],
            Role::Player => vec![("A grey figure", Start::Plain), ("The farmer", Start::Farmer)],
            Role::Enemy => vec![("A grey figure", Start::Plain)],
            Role::Info => vec![("Your maps", Start::Plain)],
            Role::Picture => vec![("A clear square", Start::Plain)],
            Role::Theme => Vec::new(),
            _ => vec![("An example", Start::Plain)],
        };
        let chapters = content.chapters.iter().filter(|_| role == Role::Info);
        starts.extend(chapters.map(|it| (it.id.as_str(), Start::Chapter(it.id.clone()))));
        let is_card = |id: &str| workspace.get(&Role::Enemy.path_of(id)).is_some();
        let zombies = content.enemies.iter().filter(|it| role == Role::Enemy && !is_card(&it.id));
        starts.extend(zombies.map(|it| (it.name.as_str(), Start::Zombie(it.id.clone()))));
        let scenery = content.scenery();
        let is_fit = |entry: &Entry| match entry.role {
            Role::Sprite => {
                role == Role::Prop
                    && content.sprites.id(&entry.stem).is_some_and(|it| scenery.contains(&it))
            }
            Role::Theme => role == Role::Theme && entry.stem.ends_with(".txt"),
            Role::Person | Role::Info => false,
            other => other == role,
        };
        let files = workspace.entries().filter(|(_, entry)| is_fit(entry));
        let files = files.map(|(key, entry)| (entry.title(), Start::Copy(Target::new(key, ""))));
        starts.into_iter().map(|(name, start)| (name.into(), start)).chain(files).collect()
    }
}

impl Fresh {
    /// What was typed, as an id. Spaces and a title's prefix are no mistake.
    pub fn id(&self) -> Result<String, String> {
        let typed = self.typed.trim().to_lowercase().replace([' ', '-'], "_");
        let own = Kind::ALL.iter().find(|it| it.0 == self.kind).map(|it| it.2.to_lowercase());
        value::id(typed.strip_prefix(&own.unwrap_or_default()).unwrap_or(&typed))
    }

    /// Where it would be, or why it cannot be made.
    pub fn target(&self, workspace: &Workspace) -> Result<Target, String> {
        let id = self.id()?;
        let (target, is_taken) = match (self.kind, &self.start) {
            (Kind::File(role), _) => {
                let key = story::key_for(role, &id);
                if role == Role::Info && workspace.get(&key).is_some() {
                    return Err(
                        "this is a chapter already; another needs a folder of its own".into()
                    );
                }
                (Target::new(&key, ""), workspace.get(&key).is_some())
            }
            (Kind::Section, Start::Copy(from)) => {
                (Target::new(&from.key, &id), text_at(workspace, &from.key).span(&id).is_some())
            }
            (Kind::Section, _) => return Err("there is no weapon to start from".into()),
        };
        if is_taken { Err(format!("there is already one with the id {id}")) } else { Ok(target) }
    }

    /// It is left unsaved.
    pub fn make(
        &self,
        workspace: &mut Workspace,
        content: &Content,
        author: &str,
        seed: u64,
    ) -> Result<Target, String> {
        let (id, target) = (self.id()?, self.target(workspace)?);
        let source = if let Start::Copy(from) = &self.start { Some(from) } else { None };
        let original =
            source.and_then(|from| workspace.get(&from.key)?.bytes().cloned()).unwrap_or_default();
        let document = match self.kind {
            Kind::File(role) if role.is_of_a_story() => {
                match &self.start {
                    Start::Chapter(from) => {
                        let chapter = content
                            .chapters
                            .iter()
                            .find(|it| it.id == *from)
                            .ok_or("it has gone")?;
                        story::copy_chapter(chapter, &id, workspace)?
                    }
                    Start::Copy(from) if role == Role::Theme => {
                        story::copy_theme(from, &id, workspace)
                    }
                    Start::Copy(_) => _ = workspace.put(&target.key, original),
                    _ => story::start(role, &id, workspace, content),
                }
                return Ok(target);
            }
            Kind::File(Role::Map) => {
                Document::Text(self.map(&id, &original, content, author, seed))
            }
            Kind::File(role) => {
                let mut drawing = self.card(role, &id, &original, workspace, content)?;
                make_room_for(&mut drawing, workspace);
                Document::Card(drawing)
            }
            Kind::Section => {
                let (mut text, from) =
                    (text_at(workspace, &target.key), source.map_or("", |it| &it.section));
                if text.span(from).is_none() {
                    return Err(format!("{} has no [{from}]", target.key));
                }
                text.copy_section(from, &id);
                if target.key == POWERUPS {
                    weapon::set_apart(&mut text, from, &id);
                }
                Document::Text(text)
            }
        };
        workspace.put(&target.key, document.write(&original));
        Ok(target)
    }

    fn map(&self, id: &str, original: &[u8], content: &Content, author: &str, seed: u64) -> Text {
        let mut text = plan::blank(&name_for(id), content);
        match self.start {
            Start::Copy(_) => text = Text::decode(original),
            Start::RandomFarm => plan::random(&mut text, content, seed),
            _ => {}
        }
        set_header(&mut text, "name", Some(&name_for(id)));
        if text.annotation("author").is_none() {
            set_author(&mut text, author);
        }
        text
    }

    fn card(
        &self,
        role: Role,
        id: &str,
        original: &[u8],
        workspace: &Workspace,
        content: &Content,
    ) -> Result<Drawing, String> {
        Ok(match &self.start {
            Start::Plain | Start::RandomFarm | Start::Chapter(_) => Drawing::plain(role, id),
            Start::Farmer => {
                Drawing::like(role, id, &content.players.first().expect("the farmer").look, content)
            }
            Start::Zombie(kind) => {
                let look = &content.enemies[content.enemies.find(kind)?].look;
                let (mut drawing, kinds) =
                    (Drawing::like(role, id, look, content), text_at(workspace, ENEMIES));
                TRAITS.split(' ').for_each(|key| drawing.set(key, kinds.get(kind, key)));
                drawing
            }
            Start::Copy(_) => {
                let mut drawing = Drawing::read(role, original)?;
                drawing.set_id(id);
                if drawing.is_figure() {
                    drawing.set("name", Some(&name_for(id)));
                }
                drawing
            }
        })
    }
}

fn text_at(workspace: &Workspace, key: &str) -> Text {
    workspace.get(key).and_then(Entry::bytes).map(|bytes| Text::decode(bytes)).unwrap_or_default()
}
