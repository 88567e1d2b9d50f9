//! A pad and a touchscreen with the names and codes of the RG DS Plus's stock firmware.

use anyhow::{Context, Result};
use evdev::uinput::VirtualDevice;
use evdev::{AbsInfo, AbsoluteAxisCode as Axis, AbsoluteAxisEvent, AttributeSet};
use evdev::{KeyCode, KeyEvent, PropType, UinputAbsSetup};

use crate::wait;

pub const A: KeyCode = KeyCode(304);
pub const START: KeyCode = KeyCode(311);
pub const HOME: KeyCode = KeyCode(312);
pub const HAT_Y: Axis = Axis::ABS_HAT0Y;
pub const STICK_Y: Axis = Axis::ABS_RX;
pub const STICK_TRAVEL: i32 = 4096;

pub struct Hands {
    pad: VirtualDevice,
    touchscreen: Option<VirtualDevice>,
}

fn axis(code: Axis, min: i32, max: i32) -> UinputAbsSetup {
    UinputAbsSetup::new(code, AbsInfo::new(0, min, max, 0, 0, 0))
}

impl Hands {
    pub fn plug_in() -> Result<Self> {
        let pad = VirtualDevice::builder()?
            .name("ANBERNIC-rk3568-keys")
            .with_keys(&(304..=315).map(KeyCode).collect::<AttributeSet<_>>())?
            .with_absolute_axis(&axis(Axis::ABS_HAT0X, -1, 1))?
            .with_absolute_axis(&axis(HAT_Y, -1, 1))?
            .with_absolute_axis(&axis(Axis::ABS_Z, -STICK_TRAVEL, STICK_TRAVEL))?
            .with_absolute_axis(&axis(STICK_Y, -STICK_TRAVEL, STICK_TRAVEL))?
            .build()?;
        let touchscreen = VirtualDevice::builder()?
            .name("gt9xx-0")
            .with_properties(&AttributeSet::from_iter([PropType::DIRECT]))?
            .with_absolute_axis(&axis(Axis::ABS_MT_SLOT, 0, 9))?
            .with_absolute_axis(&axis(Axis::ABS_MT_TRACKING_ID, 0, 65_535))?
            .with_absolute_axis(&axis(Axis::ABS_MT_POSITION_X, 0, 1024))?
            .with_absolute_axis(&axis(Axis::ABS_MT_POSITION_Y, 0, 768))?
            .build()?;
        Ok(Self { pad, touchscreen: Some(touchscreen) })
    }

    pub fn press(&mut self, key: KeyCode, seconds: f32) -> Result<()> {
        self.pad.emit(&[*KeyEvent::new(key, 1)])?;
        wait(seconds);
        Ok(self.pad.emit(&[*KeyEvent::new(key, 0)])?)
    }

    pub fn push(&mut self, axis: Axis, value: i32, seconds: f32) -> Result<()> {
        self.pad.emit(&[*AbsoluteAxisEvent::new(axis, value)])?;
        wait(seconds);
        Ok(self.pad.emit(&[*AbsoluteAxisEvent::new(axis, 0)])?)
    }

    pub fn tap(&mut self, x: i32, y: i32) -> Result<()> {
        let touchscreen = self.touchscreen.as_mut().context("the touchscreen is unplugged")?;
        touchscreen.emit(&[
            *AbsoluteAxisEvent::new(Axis::ABS_MT_TRACKING_ID, 1),
            *AbsoluteAxisEvent::new(Axis::ABS_MT_POSITION_X, x),
            *AbsoluteAxisEvent::new(Axis::ABS_MT_POSITION_Y, y),
        ])?;
        wait(0.1);
        Ok(touchscreen.emit(&[*AbsoluteAxisEvent::new(Axis::ABS_MT_TRACKING_ID, -1)])?)
    }

    pub fn unplug_touchscreen(&mut self) {
        self.touchscreen = None;
    }
}
