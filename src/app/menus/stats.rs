//! The save's records, and a count of the player's own files.

use crate::app::menu::{Menu, Placed};
use crate::app::shell::Shell;
use crate::content::Role;
use crate::content::mods::Standing;
use crate::ui::words::Minutes;
use crate::ui::{Painter, sheet};

pub struct Stats;

impl Menu for Stats {
    fn name(&self) -> &'static str {
        "stats"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Stats")
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, Placed { layout, .. }: &Placed) {
        let (progress, content) = (&shell.keeper.save.progress, &shell.assets.content);
        let records = [
            ("Nights played", progress.nights.to_string()),
            ("Dawns survived", progress.dawns.to_string()),
            ("Kills", progress.kills.to_string()),
            ("Longest night", Minutes(progress.best_seconds as f32).to_string()),
            ("Highest level", progress.best_level.to_string()),
            ("Powerups found", progress.found.len().to_string()),
        ];
        let loaded = [
            ("Enemy cards", content.ledger.count(Role::Enemy)),
            ("Player cards", content.ledger.count(Role::Player)),
            ("Props", content.ledger.count(Role::Prop)),
            ("Maps", content.ledger.count(Role::Map)),
            (
                "Mod packs",
                content.packs.iter().filter(|it| it.standing == Standing::Loaded).count(),
            ),
            ("Problems", content.ledger.left_out.len()),
        ];
        let loaded = loaded.map(|(name, count)| (name, count.to_string()));
        let area = { layout.list }.cut_top(484.0);
        for (column, (heading, figures)) in
            [("Records", records), ("Your files", loaded)].iter().enumerate()
        {
            let inside = sheet::headed(painter, area.column(column, 2, 12.0), heading);
            sheet::figures(painter, inside, figures, 1);
        }
    }
}
