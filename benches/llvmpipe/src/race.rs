//! One scene: finds llvmpipe's fastest way, times it in turn with our renderer, and checks both.

use std::path::Path;

use anyhow::{Result, ensure};
use last_harvest::app::{scenes, screenshot};
use last_harvest::content::picture::Picture;
use last_harvest::raster::Scene;
use serde::Serialize;

use crate::likeness::{MOST_DIFFERING, Worst, percent_differing};
use crate::live::{Live, Ours, World};
use crate::peer::Llvmpipe;
use crate::search::{Search, Trial};
use crate::timing::{cpu_ms, median, rounded};
use crate::way::{CARDS, SETTINGS, Way};

/// Comparing flushes the caches, so only one frame in so many is compared.
const COMPARED_EVERY: usize = 10;

#[derive(Serialize)]
pub struct Report {
    scene: String,
    ours_ms: f64,
    llvmpipe_ms: f64,
    ratio: f64,
    /// The same two for its fastest way with no cards.
    llvmpipe_meshes_ms: f64,
    ratio_meshes: f64,
    frames: usize,
    /// The least in any frame.
    zombies_drawn: usize,
    /// The most in any frame that was compared.
    percent_differing: f64,
    /// Once our renderer leaves out every other instance.
    percent_differing_when_thinned: f64,
    simd: &'static str,
    llvmpipe: String,
    way: Way,
    tried: Vec<Trial>,
}

pub fn run(scene: scenes::Scene, peer: &mut Llvmpipe, frames: usize, out: &Path) -> Result<Report> {
    let mut search = Search { scene, peer, frames, tried: Vec::new() };
    let with_meshes = search.improve(Way::default(), &SETTINGS)?;
    let way = search.improve(with_meshes, &[&CARDS[..], &SETTINGS].concat())?;
    let tried = search.tried;

    let (mut live, mut ours) = (Live::new(scene)?, Ours::new());
    let (mut times, mut zombies_drawn) = ([vec![], vec![], vec![]], usize::MAX);
    let mut worst = Worst::default();
    for frames_left in (0..frames).rev() {
        live.step(1);
        peer.prepare(live.world())?;
        times[0].push(cpu_ms(|| ours.draw(live.world())));
        for (way, times) in [with_meshes, way].into_iter().zip(&mut times[1..]) {
            times.push(cpu_ms(|| peer.draw(live.world(), way)));
            if frames_left.is_multiple_of(COMPARED_EVERY) {
                worst.consider(&ours.picture(), peer.picture());
            }
        }
        zombies_drawn = zombies_drawn.min(live.zombies_drawn());
    }

    for (name, picture) in &worst.pictures {
        save(picture, &out.join(format!("{scene}-{name}.png")))?;
    }
    let worst = worst.percent_differing;
    ensure!(
        worst <= MOST_DIFFERING,
        "{scene}: {worst:.1}% of pixels differ, and at most {MOST_DIFFERING}% may; see {}",
        out.display()
    );
    let with_half = |half| {
        ours.draw(World { scene: &thinned(live.world().scene, half), ..live.world() });
        percent_differing(&ours.picture(), &peer.picture())
    };
    let when_thinned = [0, 1].map(with_half).into_iter().fold(0.0, f64::max);
    ensure!(
        when_thinned > MOST_DIFFERING,
        "{scene}: the comparison proves nothing, since it passes with half the scene missing \
         ({when_thinned:.1}% of pixels differ)"
    );

    let [ours_ms, llvmpipe_meshes_ms, llvmpipe_ms] = times.map(median);
    Ok(Report {
        scene: scene.to_string(),
        ours_ms,
        llvmpipe_ms,
        ratio: rounded(llvmpipe_ms / ours_ms),
        llvmpipe_meshes_ms,
        ratio_meshes: rounded(llvmpipe_meshes_ms / ours_ms),
        frames,
        zombies_drawn,
        percent_differing: rounded(worst),
        percent_differing_when_thinned: rounded(when_thinned),
        simd: ours.renderer.simd().name(),
        llvmpipe: peer.name(),
        way,
        tried,
    })
}

/// With only its even instances, or its odd ones. The comparison must refuse one of the two.
fn thinned(scene: &Scene, half: usize) -> Scene {
    Scene {
        sky: scene.sky.clone(),
        lights: scene.lights.clone(),
        shadows: scene.shadows.clone(),
        instances: scene.instances.iter().copied().skip(half).step_by(2).collect(),
        glows: scene.glows.clone(),
        ..*scene
    }
}

fn save(picture: &Picture, path: &Path) -> Result<()> {
    let opaque = |x: usize, y| picture.row(y)[x] | 0xff00_0000;
    screenshot::save(&Picture::from_fn(picture.width(), picture.height(), opaque), path)
}

impl std::fmt::Display for Report {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { scene, ours_ms, llvmpipe_ms, ratio, ratio_meshes, percent_differing, .. } = self;
        write!(
            out,
            "{scene}: ours {ours_ms:.2} ms, llvmpipe {llvmpipe_ms:.2} ms, ratio {ratio:.1} \
             ({ratio_meshes:.1} with meshes only), {percent_differing:.1}% of pixels differ"
        )
    }
}
