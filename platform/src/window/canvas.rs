//! The window itself, and copying the panes into it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Window};

use crate::{Desk, Pane, Place};

/// Assumed where the desktop does not tell.
const SMALL_MONITOR: (usize, usize) = (1366, 768);
const SMALLEST_WINDOW: PhysicalSize<u32> = PhysicalSize::new(320, 240);
/// A quarter of the width of the handheld's screens.
const NATIVE_UNIT: usize = 256;

pub struct Canvas {
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    /// The panes have changed, or the desktop has lost what the window showed.
    pub is_out_of_date: bool,
    has_mouse: bool,
}

impl Canvas {
    /// Gives the size that was asked for too.
    pub fn open(
        event_loop: &ActiveEventLoop,
        title: &str,
    ) -> Result<(Self, (usize, usize)), Box<dyn Error>> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let monitor = monitor.map(|monitor| pair(monitor.size())).filter(|&(width, _)| width > 0);
        let size = opening_size(monitor.unwrap_or(SMALL_MONITOR));
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(PhysicalSize::new(size.0 as u32, size.1 as u32))
            .with_min_inner_size(SMALLEST_WINDOW);
        let window = Rc::new(event_loop.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window))?;
        let surface = softbuffer::Surface::new(&context, window)?;
        Ok((Self { surface, is_out_of_date: true, has_mouse: false }, size))
    }

    pub fn present(&mut self, desk: &mut Desk) -> Result<(), softbuffer::SoftBufferError> {
        if !std::mem::take(&mut self.is_out_of_date) {
            return Ok(());
        }
        let (width, height) = desk.size();
        let side = |pixels| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(width), side(height))?;
        let mut buffer = self.surface.buffer_mut()?;
        buffer.fill(0);
        desk.panes().for_each(|pane| copy(&pane, &mut buffer, width));
        buffer.present()
    }

    /// Hides the mouse and keeps it in the window, or gives it back.
    pub fn hold_mouse(&mut self, holds: bool) {
        if std::mem::replace(&mut self.has_mouse, holds) == holds {
            return;
        }
        let window = self.surface.window();
        window.set_cursor_visible(!holds);
        let mode = if holds { CursorGrabMode::Confined } else { CursorGrabMode::None };
        if let Err(error) = window.set_cursor_grab(mode) {
            log::warn!("cannot keep the mouse in the window: {error}");
        }
    }
}

fn copy(pane: &Pane, window: &mut [u32], window_width: usize) {
    let Place { corner: (left, top), size: (width, _) } = pane.place;
    let targets = window.chunks_exact_mut(window_width).skip(top);
    for (target, row) in targets.zip(pane.pixels.chunks_exact(pane.pitch)) {
        for (target, pixel) in target[left..].iter_mut().zip(&row[..width]) {
            // softbuffer needs the top byte clear.
            *target = pixel & 0x00ff_ffff;
        }
    }
}

/// Room for two screens and no more, up to the handheld's own size. It leaves room for the
/// window's frame and the desktop's bars.
fn opening_size((width, height): (usize, usize)) -> (usize, usize) {
    let fill = |across: usize, down: usize| {
        let unit = (width * 9 / 10 / across).min(height * 9 / 10 / down);
        (unit, across, down)
    };
    let (unit, across, down) = std::cmp::max_by_key(fill(8, 3), fill(4, 6), |it| it.0);
    (unit.clamp(1, NATIVE_UNIT) * across, unit.clamp(1, NATIVE_UNIT) * down)
}

pub fn pair(size: PhysicalSize<u32>) -> (usize, usize) {
    (size.width as usize, size.height as usize)
}

#[test]
fn the_window_opens_within_the_monitor_with_no_bars() {
    assert_eq!(opening_size((1920, 1080)), (1728, 648));
    assert_eq!(opening_size((3840, 2160)), (2048, 768));
    assert_eq!(opening_size((1080, 1920)), (972, 1458));
}

#[test]
fn a_pane_lands_in_its_place_without_its_padding() {
    let (pixels, mut window) = (&mut [0xff00_0001, 2, 9, 3, 4, 9], [0; 12]);
    let place = Place { corner: (1, 1), size: (2, 2) };
    copy(&Pane { place, pixels, pitch: 3, was_drawn: true }, &mut window, 4);
    assert_eq!(window, [0, 0, 0, 0, 0, 1, 2, 0, 0, 3, 4, 0]);
}
