//! What is edited: one of the game's files, in a form that tools can work on.

use std::collections::HashMap;

use bytes::Bytes;

use super::drawing::Drawing;
use super::text::Text;
use crate::content::Role;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Debug, PartialEq)]
pub enum Document {
    /// Or a plain picture.
    Card(Drawing),
    Text(Text),
    /// A sound, a font, or a card that cannot be cut into frames.
    Opaque(Bytes),
}

/// As UTF-8. The game takes a comment that is not, so any such keeps its `original` bytes.
fn encode(text: &str, original: &[u8]) -> Vec<u8> {
    fn pieces(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
        bytes.split_inclusive(|byte| b"#\n\r".contains(byte))
    }
    let odd = pieces(original).filter(|piece| str::from_utf8(piece).is_err());
    let odd = HashMap::<Vec<u8>, _>::from_iter(
        odd.map(|it| (String::from_utf8_lossy(it).as_bytes().into(), it)),
    );
    let mark = original.starts_with(BYTE_ORDER_MARK).then_some(BYTE_ORDER_MARK);
    let pieces = pieces(text.as_bytes()).map(|piece| odd.get(piece).copied().unwrap_or(piece));
    mark.into_iter().chain(pieces).flatten().copied().collect()
}

impl Document {
    pub fn read(role: Role, bytes: &Bytes) -> Self {
        let opaque = || Self::Opaque(bytes.clone());
        match role {
            Role::Map | Role::Data | Role::Patch => Self::Text(Text::decode(bytes)),
            Role::Person | Role::Text | Role::Lighting | Role::Info => {
                Self::Text(Text::decode(bytes))
            }
            Role::Sound | Role::Music | Role::Font | Role::Chapter => opaque(),
            Role::Theme if !bytes.starts_with(PNG_SIGNATURE) => Self::Text(Text::decode(bytes)),
            Role::Theme | Role::Picture => {
                Drawing::of_picture(bytes).map_or_else(opaque, Self::Card)
            }
            _ => Drawing::read(role, bytes).map_or_else(|_| opaque(), Self::Card),
        }
    }

    /// Whatever the `original` file has that a document does not is carried over.
    pub fn write(&self, original: &[u8]) -> Bytes {
        match self {
            Self::Card(drawing) => drawing.write(original).into(),
            Self::Text(Text(text)) => encode(text, original).into(),
            Self::Opaque(bytes) => bytes.clone(),
        }
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        if let Self::Card(drawing) = self { Some(drawing) } else { None }
    }

    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Card(Drawing { text, .. }) | Self::Text(text) => Some(text),
            Self::Opaque(_) => None,
        }
    }

    pub fn text_mut(&mut self) -> Option<&mut Text> {
        match self {
            Self::Card(Drawing { text, .. }) | Self::Text(text) => Some(text),
            Self::Opaque(_) => None,
        }
    }
}
