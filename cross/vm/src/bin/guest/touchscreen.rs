//! A touchscreen with the name and ranges of the RG DS Plus's.

use anyhow::Result;
use evdev::uinput::VirtualDevice;
use evdev::{AbsoluteAxisCode as Axis, AbsoluteAxisEvent, AttributeSet, PropType};

use crate::pads::axis;
use crate::wait;

/// Dropping it unplugs it.
pub struct Touchscreen(VirtualDevice);

impl Touchscreen {
    pub fn plug_in() -> Result<Self> {
        let device = VirtualDevice::builder()?
            .name("gt9xx-0")
            .with_properties(&AttributeSet::from_iter([PropType::DIRECT]))?
            .with_absolute_axis(&axis(Axis::ABS_MT_SLOT, 0, 9))?
            .with_absolute_axis(&axis(Axis::ABS_MT_TRACKING_ID, 0, 65_535))?
            .with_absolute_axis(&axis(Axis::ABS_MT_POSITION_X, 0, 1024))?
            .with_absolute_axis(&axis(Axis::ABS_MT_POSITION_Y, 0, 768))?
            .build()?;
        Ok(Self(device))
    }

    pub fn touch(&mut self, x: i32, y: i32) -> Result<()> {
        Ok(self.0.emit(&[
            *AbsoluteAxisEvent::new(Axis::ABS_MT_TRACKING_ID, 1),
            *AbsoluteAxisEvent::new(Axis::ABS_MT_POSITION_X, x),
            *AbsoluteAxisEvent::new(Axis::ABS_MT_POSITION_Y, y),
        ])?)
    }

    pub fn lift(&mut self) -> Result<()> {
        Ok(self.0.emit(&[*AbsoluteAxisEvent::new(Axis::ABS_MT_TRACKING_ID, -1)])?)
    }

    pub fn tap(&mut self, x: i32, y: i32) -> Result<()> {
        self.touch(x, y)?;
        wait(0.1);
        self.lift()
    }
}
