//! The window itself, and the screens that are copied into it.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::layout::{Layout, opening_size};
use crate::MemoryScreens;

/// Assumed where the desktop does not tell.
const SMALL_MONITOR: (usize, usize) = (1366, 768);
const SMALLEST_WINDOW: PhysicalSize<u32> = PhysicalSize::new(320, 240);

pub struct Canvas {
    surface: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    pub layout: Layout,
    /// Side by side, the screens' rows interleave, so the game cannot draw in the window directly.
    pub screens: MemoryScreens,
    /// The screens have changed, or the desktop has lost what the window showed.
    pub is_out_of_date: bool,
}

impl Canvas {
    pub fn open(event_loop: &ActiveEventLoop, title: &str) -> Result<Self, Box<dyn Error>> {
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
        let layout = Layout::fit(size, 2).expect("the opening size has room for both screens");
        let screens = MemoryScreens::new(layout.screen.0, layout.screen.1, 2);
        let surface = softbuffer::Surface::new(&context, window)?;
        Ok(Self { surface, layout, screens, is_out_of_date: true })
    }

    /// A window that is minimised, or too small for a picture, keeps its last layout.
    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.fit(pair(size), self.layout.count);
    }

    pub fn set_screens(&mut self, count: usize) {
        self.fit(self.layout.window, count);
    }

    fn fit(&mut self, window: (usize, usize), count: usize) {
        if let Some(layout) = Layout::fit(window, count).filter(|layout| *layout != self.layout) {
            self.screens = MemoryScreens::new(layout.screen.0, layout.screen.1, count);
            self.layout = layout;
        }
    }

    pub fn present(&mut self) -> Result<(), softbuffer::SoftBufferError> {
        if !std::mem::take(&mut self.is_out_of_date) {
            return Ok(());
        }
        let side = |pixels| NonZeroU32::new(pixels as u32).unwrap_or(NonZeroU32::MIN);
        self.surface.resize(side(self.layout.window.0), side(self.layout.window.1))?;
        let mut buffer = self.surface.buffer_mut()?;
        self.layout.compose(&self.screens, &mut buffer);
        buffer.present()
    }
}

fn pair(size: PhysicalSize<u32>) -> (usize, usize) {
    (size.width as usize, size.height as usize)
}
