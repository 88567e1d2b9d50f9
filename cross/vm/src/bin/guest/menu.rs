//! What was on the panels before the game.
//!
//! It keeps the card open throughout. Otherwise the kernel would bring back its console when the
//! game left, and hide a game that restores nothing.

use std::fs::File;
use std::os::fd::{AsFd, BorrowedFd};

use anyhow::{Context, Result, ensure};
use drm::control::Device as _;
use drm::{Device as _, buffer::DrmFourcc};

pub struct Menu(File);

impl AsFd for Menu {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Menu {}
impl drm::control::Device for Menu {}

impl Menu {
    /// Takes the card, and shows different stripes on each head.
    pub fn show() -> Result<Self> {
        let card = Self(File::options().read(true).write(true).open("/dev/dri/card0")?);
        let resources = card.resource_handles()?;
        ensure!(resources.connectors().len() == 2, "the VM should have two heads");
        let heads = resources.connectors().iter().zip(resources.crtcs());
        for ((&connector, &crtc), stripe_bytes) in heads.zip([256, 1024]) {
            let mode = card
                .get_connector(connector, true)?
                .modes()
                .iter()
                .copied()
                .find(|mode| mode.size() == (1024, 768))
                .context("each head should offer 1024x768")?;
            let size = (mode.size().0.into(), mode.size().1.into());
            let mut buffer = card.create_dumb_buffer(size, DrmFourcc::Xrgb8888, 32)?;
            for (index, byte) in card.map_dumb_buffer(&mut buffer)?.iter_mut().enumerate() {
                *byte = (index % stripe_bytes * 256 / stripe_bytes) as u8;
            }
            let framebuffer = card.add_framebuffer(&buffer, 24, 32)?;
            card.set_crtc(crtc, Some(framebuffer), (0, 0), &[connector], Some(mode))?;
        }
        Ok(card)
    }

    /// Lets another program take the card. The stripes stay up.
    pub fn let_go(&self) -> Result<()> {
        Ok(self.release_master_lock()?)
    }
}
