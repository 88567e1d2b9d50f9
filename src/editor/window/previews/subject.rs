//! What the previews show: the open thing, as it is posed, hurt or killed.

use glam::Vec2;

use super::Act;
use crate::content::{Content, EnemyId, PlayerId, Role, SpriteId};
use crate::editor::document::Document;
use crate::editor::drawing::Part;
use crate::editor::window::Editor;
use crate::editor::window::items::sprite_of_section;
use crate::editor::workspace::Target;
use crate::view::Stance;
use crate::view::exhibit::Shown;

/// The seconds that a fallen player takes to sink.
const SINKING: f32 = 1.2;
/// South, east and north: a figure's front, side and back, from where the camera starts.
const HEADINGS: [Vec2; 3] = [Vec2::Y, Vec2::X, Vec2::NEG_Y];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Enemy(EnemyId),
    Player(PlayerId),
    Sprite(SpriteId),
    /// The open map.
    Farm,
    /// A card that the game has never been able to load.
    Absent,
}

impl Subject {
    /// Whose size the camera is set by.
    pub fn sprite(self, content: &Content) -> Option<SpriteId> {
        match self {
            Self::Enemy(kind) => Some(content.enemies[kind].look.walk[0]),
            Self::Player(card) => Some(content.players[card].look.walk[0]),
            Self::Sprite(sprite) => Some(sprite),
            Self::Farm | Self::Absent => None,
        }
    }
}

impl Editor {
    /// `None` for what has no previews.
    pub(in crate::editor::window) fn subject(
        &self,
        open: &Target,
        document: &Document,
    ) -> Option<Subject> {
        let (content, entry) = (&self.studio.content, self.entry()?);
        if entry.role.is_of_a_story() {
            return None;
        }
        let enemy = |id: &str| content.enemies.id(id).map(Subject::Enemy);
        let Some(id) = document.drawing().map(|it| it.id()) else {
            return match (entry.role, &*entry.stem) {
                (Role::Map, _) => Some(Subject::Farm),
                (_, "enemies") => enemy(&open.section),
                (_, "powerups") => None,
                _ => sprite_of_section(content, open).map(Subject::Sprite),
            };
        };
        let found = match entry.role {
            Role::Enemy => enemy(&id),
            Role::Player => content.players.id(&id).map(Subject::Player),
            Role::Prop => content.sprites.id(&format!("PROP_{id}")).map(Subject::Sprite),
            _ => content.sprites.id(&entry.stem).map(Subject::Sprite),
        };
        Some(found.unwrap_or(Subject::Absent))
    }

    /// With the sprite and frame that are drawn for it.
    pub(super) fn pose(&self, subject: Subject) -> (Shown, Option<(SpriteId, usize)>) {
        let (content, previews, (part, frame)) =
            (&self.studio.content, &self.previews, self.draw.cel());
        let (look, belt) = match subject {
            Subject::Farm | Subject::Absent => return (Shown::FarmAlone, None),
            Subject::Sprite(sprite) => {
                let sprite =
                    self.studio.uncoated.filter(|_| previews.coat.is_none()).unwrap_or(sprite);
                let in_a_coat = content.sprites.placing(sprite).coat_frames;
                let frame = if part == Part::Frames { frame % in_a_coat } else { 0 };
                let frame = (previews.coat.unwrap_or(0) * in_a_coat + frame)
                    % content.sprites[sprite].frames.len();
                return (Shown::Sprite { sprite, frame }, Some((sprite, frame)));
            }
            Subject::Enemy(kind) => (content.enemies[kind].look, None),
            Subject::Player(card) => {
                (content.players[card].look, Some(content.players[card].belt.clone()))
            }
        };
        let facing = if part.is_reaction() { frame } else { part.facing().unwrap_or(0) }.min(2);
        let stance = match part {
            Part::Flash => Stance::Flash,
            Part::Hurt | Part::Dead => Stance::Hurt,
            _ => Stance::Walk(frame),
        };
        let figure = |stance, sunk| Shown::Figure {
            look,
            coat: 0,
            stance,
            heading: HEADINGS[facing],
            belt: belt.filter(|_| !previews.hides_grenade),
            sunk,
        };
        let shown = match (previews.act, subject) {
            (Some((Act::Kill, _)), Subject::Enemy(_)) => Shown::FarmAlone,
            (Some((Act::Kill, since)), _) => {
                figure(Stance::Hurt.unless_hit(since, true), (since / SINKING).min(1.0))
            }
            (Some((Act::Hurt, since)), _) => figure(stance.unless_hit(since, true), 0.0),
            (None, Subject::Enemy(kind)) if part == Part::Dead => Shown::Corpse { kind, coat: 0 },
            (None, _) => figure(stance, 0.0),
        };
        (shown, Some((look.walk[facing], if part.is_reaction() { 0 } else { frame })))
    }
}
