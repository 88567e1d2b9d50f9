//! One screen on a Linux framebuffer, for kernels that have no DRM.

mod flipper;
mod node;
mod pages;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Duration;
use std::{env, thread};

use crate::arrangement::{self, Shape};
use crate::frames::{USUAL_REFRESH, monotonic_time};
use crate::{Abilities, Game, Profile, error, kms, wayland};
use crate::{handheld::Handheld, host::Driver, signals::StopSignal, terminal::GraphicsMode};
use flipper::Flipper;
use node::Node;
use pages::{Clock, Layout, Pages};

pub struct Fbdev {
    node: Node,
    shape: Shape,
    handheld: Handheld,
}

impl Fbdev {
    pub fn open(profile: &Profile) -> Result<Self, String> {
        let (node, shape, description) = find(profile)?;
        log::info!("screen 0: {description}");
        let panels = arrangement::exchange(&mut [shape], |&shape| shape, profile);
        Ok(Self { node, shape, handheld: Handheld::find(profile, panels, USUAL_REFRESH) })
    }
}

impl Driver for Fbdev {
    fn abilities(&self) -> Abilities {
        self.handheld.abilities()
    }

    fn run(self: Box<Self>, game: &mut dyn Game, stop: &StopSignal) -> Result<(), String> {
        let _console = GraphicsMode::enter();
        let failed = |error| format!("cannot show a picture: {error}");
        let pages = Pages::take(self.node, Monotonic).map_err(failed)?;
        // A driver may answer the request for a second page with another size.
        let shape = Shape { size: pages.size(), ..self.shape };
        self.handheld.play(Flipper::start(pages, shape).map_err(failed)?, game, stop)
    }
}

pub fn survey(profile: &Profile) -> Vec<String> {
    vec![find(profile).map_or_else(|reason| reason, |(.., description)| description)]
}

fn find(profile: &Profile) -> Result<(Node, Shape, String), String> {
    let name = profile.framebuffer.display();
    let node = Node::open(&profile.framebuffer).map_err(|error| error::cannot_open(&error));
    let found = node.and_then(|node| Ok((Layout::of(&node)?, node)));
    let (layout, node) = found.map_err(|reason| format!("{name} {reason}"))?;
    if let Some(rival) = rival(profile) {
        return Err(format!("{name} is left alone, because {rival}"));
    }
    let shape = Shape::of(layout.size, None, profile);
    Ok((node, shape, format!("{name}, {shape}, {}, {} bytes a row", layout.format, layout.pitch)))
}

/// Under another program's picture ours would be unseen, or would fight with it.
fn rival(profile: &Profile) -> Option<String> {
    let compositor = || wayland::is_running().then(|| "a Wayland compositor is running".into());
    let x_server = || {
        let display = env::var("DISPLAY").ok()?;
        let number = display.strip_prefix(':')?.split('.').next()?;
        let socket = Path::new("/tmp/.X11-unix").join(format!("X{number}"));
        socket.exists().then(|| "an X server is running".into())
    };
    kms::held_card(profile).or_else(compositor).or_else(x_server)
}

struct Monotonic;

impl Clock for Monotonic {
    fn now(&self) -> Duration {
        monotonic_time()
    }

    fn sleep(&self, time: Duration) {
        thread::sleep(time);
    }
}
