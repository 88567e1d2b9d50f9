//! The sprites that belong on a farm.

use std::collections::BTreeMap;

use super::sprites::OWN_PREFIX;
use super::{Content, Files, Role, SpriteId, text};

impl Content {
    /// The player's props, and then those of the game's own that it puts on farms, each by name.
    pub fn scenery(&self) -> Vec<SpriteId> {
        let base = Files::base();
        let files = ["farm.txt", "props.txt"].map(|path| base.get(path).unwrap_or_default());
        let lines = Vec::from_iter(
            files.iter().flat_map(|it| text::each_line(it, &<_>::default())).flatten(),
        );
        let words = lines.iter().flat_map(|line| line.code.split([' ', '[', ']']));
        let named = words
            .filter(|it| !it.contains(char::is_lowercase))
            .filter_map(|it| self.sprites.id(it));
        let placed = self.maps.iter().flat_map(|map| &map.pieces).map(|piece| piece.sprite);
        let mut games = BTreeMap::new();
        games.extend(named.chain(placed).map(|id| (self.sprites[id].name.as_str(), id)));
        // Fences are placed whole, and the game makes sprites of its own with longer names.
        games.retain(|name, _| {
            !["RAIL_", "PICKET_", OWN_PREFIX].iter().any(|it| name.starts_with(it))
                && base.get(&Role::Sprite.path_of(&name.to_lowercase())).is_some()
        });
        self.own_props.iter().copied().chain(games.into_values()).collect()
    }
}
