//! Draws the bench scenes' top screen through our renderer and through Mesa's llvmpipe, times both
//! and compares the pictures. `docs/benchmarks.md` says what is drawn.

mod likeness;
mod live;
mod peer;
mod race;
mod search;
mod timing;
mod way;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use last_harvest::app::scenes::Scene;

const BENCH_SCENES: [Scene; 5] =
    [Scene::Quiet, Scene::Horde, Scene::Crush, Scene::Corn, Scene::Swarm];

/// Times the top screen through our renderer and through llvmpipe, on one thread each
#[derive(Parser)]
#[command(bin_name = "scripts/bench-llvmpipe")]
struct Arguments {
    #[arg(value_name = "SCENE", value_parser = bench_scene, default_values_t = BENCH_SCENES)]
    scenes: Vec<Scene>,
    /// Print one JSON object for each scene
    #[arg(long)]
    json: bool,
    /// Frames timed in each scene
    #[arg(long, value_name = "N", default_value_t = 120, value_parser = clap::value_parser!(u16).range(1..))]
    frames: u16,
    /// Where the pictures are saved
    #[arg(long, value_name = "FOLDER", default_value = "target/llvmpipe")]
    out: PathBuf,
}

fn bench_scene(name: &str) -> Result<Scene, String> {
    let scene = BENCH_SCENES.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
    scene.ok_or(format!("the scenes are {}", BENCH_SCENES.map(|it| it.to_string()).join(", ")))
}

fn main() -> Result<()> {
    let Arguments { scenes, json, frames, out } = Arguments::parse();
    let mut peer = peer::Llvmpipe::new()?;
    for scene in scenes {
        let report = race::run(scene, &mut peer, frames.into(), &out)?;
        println!("{}", if json { serde_json::to_string(&report)? } else { report.to_string() });
    }
    Ok(())
}
