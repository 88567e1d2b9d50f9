//! Pads with the names and codes that each firmware gives them, written apart from the game's tables.

use anyhow::{Context, Result};
use evdev::uinput::VirtualDevice;
use evdev::{AbsInfo, AbsoluteAxisCode as Axis, AbsoluteAxisEvent, AttributeSet, BusType};
use evdev::{InputEvent, InputId, KeyCode, KeyEvent, UinputAbsSetup};
use last_harvest_platform::Button::{self, *};

use crate::wait;

pub const KEYS: [Button; 11] = [A, B, X, Y, L1, R1, L2, R2, Select, Start, Home];
pub const D_PAD: [Button; 4] = [Up, Down, Left, Right];
const D_PAD_KEYS: [u16; 4] = [544, 545, 546, 547];
const TRIGGER_TRAVEL: i32 = 255;

pub struct Model {
    pub name: &'static str,
    bus: BusType,
    vendor: u16,
    /// Of `KEYS`. One under 64 is an axis.
    codes: [u16; 11],
    has_hat: bool,
    stick: [Axis; 2],
    travel: i32,
}

pub const STOCK: Model = Model {
    name: "ANBERNIC-rk3568-keys",
    bus: BusType::BUS_HOST,
    vendor: 1,
    codes: [304, 305, 307, 306, 308, 309, 314, 315, 310, 311, 312],
    has_hat: true,
    stick: [Axis::ABS_Z, Axis::ABS_RX],
    travel: 4096,
};

const ROCKNIX: Model = Model {
    name: "retrogame_joypad",
    codes: [305, 304, 307, 308, 310, 311, 312, 313, 314, 315, 316],
    has_hat: false,
    stick: [Axis::ABS_X, Axis::ABS_Y],
    travel: 1800,
    ..STOCK
};

const OLD_MUOS: Model = Model { name: "muOS-Keys", ..STOCK };

pub const MUOS: Model = Model {
    name: "muOS-Keys",
    bus: BusType::BUS_VIRTUAL,
    vendor: 0x756d,
    codes: [304, 305, 307, 308, 310, 311, 312, 313, 314, 315, 316],
    has_hat: true,
    travel: 32_767,
    ..ROCKNIX
};

/// Its buttons go by position, so our A is its B and our X its Y.
const XBOX: Model = Model {
    name: "Microsoft X-Box 360 pad",
    bus: BusType::BUS_USB,
    vendor: 0x045e,
    codes: [305, 304, 308, 307, 310, 311, 2, 5, 314, 315, 316],
    ..MUOS
};

pub const MODELS: [&Model; 5] = [&STOCK, &ROCKNIX, &OLD_MUOS, &MUOS, &XBOX];

pub fn axis(code: Axis, min: i32, max: i32) -> UinputAbsSetup {
    UinputAbsSetup::new(code, AbsInfo::new(0, min, max, 0, 0, 0))
}

fn is_axis(code: u16) -> bool {
    code < 64
}

/// Dropping it unplugs it.
pub struct Pad {
    model: &'static Model,
    device: VirtualDevice,
}

impl Pad {
    pub fn plug_in(model: &'static Model) -> Result<Self> {
        let (triggers, mut keys): (Vec<_>, Vec<_>) =
            model.codes.into_iter().partition(|&code| is_axis(code));
        let mut axes = Vec::from(model.stick.map(|code| axis(code, -model.travel, model.travel)));
        if !triggers.is_empty() {
            // Pads with such triggers have their right stick here.
            let right_stick = [Axis::ABS_RX, Axis::ABS_RY];
            axes.extend(right_stick.map(|code| axis(code, -model.travel, model.travel)));
        }
        axes.extend(triggers.into_iter().map(|code| axis(Axis(code), 0, TRIGGER_TRAVEL)));
        if model.has_hat {
            axes.extend([Axis::ABS_HAT0X, Axis::ABS_HAT0Y].map(|code| axis(code, -1, 1)));
        } else {
            keys.extend(D_PAD_KEYS);
        }
        let builder = VirtualDevice::builder()?
            .name(model.name)
            .input_id(InputId::new(model.bus, model.vendor, 1, 1))
            .with_keys(&keys.into_iter().map(KeyCode).collect::<AttributeSet<_>>())?;
        let builder = axes.iter().try_fold(builder, |it, axis| it.with_absolute_axis(axis))?;
        Ok(Self { model, device: builder.build()? })
    }

    pub fn set(&mut self, button: Button, down: bool) -> Result<()> {
        let event = self.event(button, down.into()).context("the pad has no such button")?;
        Ok(self.device.emit(&[event])?)
    }

    fn event(&self, button: Button, value: i32) -> Option<InputEvent> {
        let key = |code| *KeyEvent::new(KeyCode(code), value);
        let axis = |code, far| *AbsoluteAxisEvent::new(code, far * value);
        if let Some(way) = D_PAD.iter().position(|&way| way == button) {
            let hat = axis([Axis::ABS_HAT0Y, Axis::ABS_HAT0X][way / 2], [-1, 1][way % 2]);
            return Some(if self.model.has_hat { hat } else { key(D_PAD_KEYS[way]) });
        }
        let code = self.model.codes[KEYS.iter().position(|&key| key == button)?];
        Some(if is_axis(code) { axis(Axis(code), TRIGGER_TRAVEL) } else { key(code) })
    }

    pub fn hold(&mut self, button: Button, seconds: f32) -> Result<()> {
        self.set(button, true)?;
        wait(seconds);
        self.set(button, false)
    }

    pub fn press(&mut self, button: Button) -> Result<()> {
        self.hold(button, 0.1)?;
        wait(0.1);
        Ok(())
    }

    /// Rightwards and downwards, each from -1 to 1.
    pub fn lean(&mut self, way: [f32; 2]) -> Result<()> {
        let Model { stick, travel, .. } = self.model;
        let event =
            |at: usize| *AbsoluteAxisEvent::new(stick[at], (way[at] * *travel as f32) as i32);
        Ok(self.device.emit(&[event(0), event(1)])?)
    }
}

/// The stock firmware's power key.
pub struct PowerKey(VirtualDevice);

impl PowerKey {
    pub fn plug_in() -> Result<Self> {
        let keys = AttributeSet::from_iter([KeyCode::KEY_POWER]);
        Ok(Self(VirtualDevice::builder()?.name("rk805 pwrkey").with_keys(&keys)?.build()?))
    }

    pub fn press(&mut self) -> Result<()> {
        for value in [1, 0] {
            self.0.emit(&[*KeyEvent::new(KeyCode::KEY_POWER, value)])?;
            wait(0.1);
        }
        Ok(())
    }
}
