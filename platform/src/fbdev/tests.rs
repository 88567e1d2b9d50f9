//! Flipping, against a stand-in driver on a simulated clock.

use std::io;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::flipper::Flipper;
use super::node::{Bitfield, Framebuffer, Memory, Mode};
use super::pages::{Clock, Layout, Pages};
use crate::Rotation;
use crate::arrangement::Shape;
use crate::frames::{Display, Spare, USUAL_REFRESH};
use crate::picture::Picture;

const SHAPE: Shape = Shape { size: (3, 2), rotation: Rotation::Upright };
const PITCH: usize = 16;
const PAGE: usize = PITCH * SHAPE.size.1;
const PERIOD: Duration = Duration::from_micros(16_900);
const MENU: u32 = 0x1234_5678;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Blocks,
    ReturnsAtOnce,
    Fails,
}

struct State {
    mode: Mode,
    pages: usize,
    pan: Call,
    vblank: Call,
    now: Duration,
    unblankings: u32,
    /// As it was when last unmapped.
    pixels: Vec<u32>,
}

impl State {
    fn call(&mut self, call: Call) -> io::Result<()> {
        match call {
            Call::Blocks => self.now = PERIOD * (self.now.div_duration_f64(PERIOD) + 1.001) as u32,
            Call::ReturnsAtOnce => {}
            Call::Fails => return Err(io::ErrorKind::InvalidInput.into()),
        }
        Ok(())
    }
}

#[derive(Clone)]
struct StandIn(Arc<Mutex<State>>);

impl StandIn {
    /// It has memory for so many pages, but starts with a virtual height of one.
    fn new(pages: usize, pan: Call, vblank: Call) -> Self {
        let colours = [16, 8, 0].map(|offset| Bitfield { offset, length: 8, msb_right: 0 });
        let mode =
            Mode { xres: 3, yres: 2, yres_virtual: 2, bits_per_pixel: 32, ..Mode::default() };
        let (mode, pixels) = (Mode { colours, ..mode }, vec![MENU; pages * PAGE / 4]);
        let now = Duration::ZERO;
        Self(Arc::new(Mutex::new(State { mode, pages, pan, vblank, now, unblankings: 0, pixels })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn take(&self) -> Pages<Self, Self> {
        Pages::take(self.clone(), self.clone()).unwrap()
    }

    fn page_on_show(&self) -> usize {
        self.state().mode.yoffset as usize / SHAPE.size.1
    }
}

struct Mapping(Vec<u32>, StandIn);

impl Deref for Mapping {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Mapping {
    fn deref_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        self.1.state().pixels[..self.0.len()].copy_from_slice(&self.0);
    }
}

impl Framebuffer for StandIn {
    type Mapping = Mapping;

    fn mode(&self) -> io::Result<Mode> {
        Ok(self.state().mode)
    }

    fn set_mode(&self, mode: Mode) -> io::Result<()> {
        let mut state = self.state();
        let fits = mode.yres_virtual as usize * PITCH <= state.pages * PAGE;
        fits.then(|| state.mode = mode).ok_or(io::ErrorKind::InvalidInput.into())
    }

    fn memory(&self) -> io::Result<Memory> {
        Ok(Memory { length: self.state().pages * PAGE, pitch: PITCH })
    }

    fn map(&self, length: usize) -> io::Result<Mapping> {
        Ok(Mapping(self.state().pixels[..length / 4].to_vec(), self.clone()))
    }

    fn pan(&self, mode: Mode) -> io::Result<()> {
        let state = &mut *self.state();
        assert!(mode.yoffset + mode.yres <= state.mode.yres_virtual, "a pan beyond the end");
        state.call(state.pan).map(|()| state.mode.yoffset = mode.yoffset)
    }

    fn wait_for_vblank(&self) -> io::Result<()> {
        let state = &mut *self.state();
        state.call(state.vblank)
    }

    fn unblank(&self) -> io::Result<()> {
        self.state().unblankings += 1;
        Ok(())
    }
}

impl Clock for StandIn {
    fn now(&self) -> Duration {
        self.state().now
    }

    fn sleep(&self, time: Duration) {
        self.state().now += time;
    }
}

/// Takes 5 ms to draw a plain picture, shows it, and checks that it is the one on show.
fn show(pages: &mut Pages<StandIn, StandIn>, driver: &StandIn, colour: u32) -> Duration {
    let mut picture = Picture::new(SHAPE);
    picture.surface(false).pixels.fill(colour);
    driver.sleep(Duration::from_millis(5));
    let at = pages.show(&picture);
    let seen = &pages.memory()[driver.page_on_show() * PAGE..][..PAGE];
    let pixel = 0xFF00_0000 | colour;
    assert_eq!(bytemuck::cast_slice::<_, u32>(seen), [[pixel, pixel, pixel, MENU]; 2].concat());
    assert_eq!(at, driver.now());
    at
}

#[test]
fn every_kind_of_driver_shows_a_picture_a_refresh_and_is_left_as_it_was_found() {
    let calls = [Call::Blocks, Call::ReturnsAtOnce, Call::Fails];
    for (pan, vblank) in calls.into_iter().flat_map(|pan| calls.map(|vblank| (pan, vblank))) {
        for room in 1..=3 {
            let (driver, case) = (StandIn::new(room, pan, vblank), (room, pan, vblank));
            let before = driver.state().mode;
            let mut pages = driver.take();
            let beat = if [pan, vblank].contains(&Call::Blocks) { PERIOD } else { USUAL_REFRESH };
            let mut last = show(&mut pages, &driver, 1);
            for colour in 2..8 {
                let page = driver.page_on_show();
                let at = show(&mut pages, &driver, colour);
                assert_eq!(at - std::mem::replace(&mut last, at), beat, "{case:?}");
                let has_flipped = driver.page_on_show() != page;
                assert_eq!(has_flipped, room > 1 && pan != Call::Fails, "{case:?}");
            }
            drop(pages);
            let state = driver.state();
            assert_eq!(state.mode, before, "{case:?}");
            assert!(state.pixels.iter().all(|&pixel| pixel == MENU), "{case:?}");
        }
    }
}

#[test]
fn a_menu_on_the_second_page_gets_it_back() {
    let driver = StandIn::new(2, Call::Blocks, Call::Fails);
    let before = Mode { yres_virtual: 4, yoffset: 2, ..driver.mode().unwrap() };
    driver.set_mode(before).unwrap();
    let mut pages = driver.take();
    show(&mut pages, &driver, 1);
    assert_eq!(driver.page_on_show(), 0);
    drop(pages);
    assert_eq!(driver.state().mode, before);
}

#[test]
fn when_panning_stops_the_page_on_show_is_drawn_on_until_the_next_lighting() {
    let driver = StandIn::new(2, Call::Blocks, Call::Fails);
    let mut pages = driver.take();
    let start = show(&mut pages, &driver, 1);
    driver.state().pan = Call::Fails;
    show(&mut pages, &driver, 2);
    assert_eq!(show(&mut pages, &driver, 3) - start, 2 * USUAL_REFRESH);
    assert_eq!(driver.page_on_show(), 1);
    driver.state().pan = Call::Blocks;
    pages.light();
    show(&mut pages, &driver, 4);
    assert_eq!(driver.page_on_show(), 0);
}

#[test]
fn the_thread_hands_each_picture_back_relights_and_has_tidied_up_when_dropped() {
    let driver = StandIn::new(2, Call::Blocks, Call::Fails);
    let before = driver.state().mode;
    let mut flipper = Flipper::start(driver.take(), SHAPE).unwrap();
    for frame in 0..5 {
        let (buffer, heard) = (frame % 3, &mut Vec::new());
        assert_eq!(flipper.surfaces(&[Spare { buffer, has_picture: true }]).count(), 1);
        if frame == 3 {
            flipper.relight(&[0]);
        }
        flipper.flip(0, buffer).unwrap();
        assert!(flipper.wait(Duration::MAX, heard).unwrap());
        assert_eq!((heard[0].at, driver.page_on_show()), (driver.now(), (frame + 1) % 2));
    }
    drop(flipper);
    let state = driver.state();
    assert_eq!((state.mode, state.unblankings), (before, 2));
}

#[test]
fn a_mode_that_does_not_fit_its_memory_is_refused() {
    let driver = StandIn::new(1, Call::Blocks, Call::Fails);
    driver.state().mode.xres = 5;
    assert_eq!(Layout::of(&driver).err().unwrap(), "claims 5x2 in 32 bytes, 16 to a row");
}
