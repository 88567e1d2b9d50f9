//! `shot`: a picture of a scene or a page.

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use serde_json::json;

use super::flags::Staging;
use super::{Common, logging};
use crate::app::scenes::Scene;
use crate::app::screenshot;

#[derive(clap::Args)]
pub struct Shot {
    #[arg(long, value_name = "NAME", required_unless_present = "list", ignore_case = true)]
    scene: Option<Scene>,
    /// The PNG to write: both screens, the top above the bottom
    #[arg(long, value_name = "FILE", required_unless_present = "list")]
    out: Option<PathBuf>,
    /// Name the scenes, one a line
    #[arg(long, conflicts_with_all = ["scene", "out"])]
    list: bool,
    #[command(flatten)]
    staging: Staging,
}

impl Shot {
    pub fn run(self, common: &Common) -> Result<()> {
        let Some((scene, out)) = self.scene.zip(self.out) else {
            let mut names = Scene::value_variants().iter().map(Scene::to_string);
            return names.try_for_each(|name| common.print(&json!({ "scene": name }), &name));
        };
        logging::warn_on_stderr();
        let drawing = &self.staging.drawing;
        screenshot::save(
            &self.staging.stage(common, scene)?.picture(drawing.size, drawing.screens),
            &out,
        )?;
        common.print(
            &json!({ "scene": scene.to_string(), "out": out.to_string_lossy() }),
            out.display(),
        )
    }
}
