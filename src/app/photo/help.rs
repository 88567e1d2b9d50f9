//! What the help says: each setting's value, and what the buttons do on the chosen one.

use last_harvest_platform::{Button, Device};

use super::Photo;
use super::settings::Setting;
use crate::ui::photo::Help;
use crate::view::Stance;

/// A prop's name is cut to this many letters.
const LONGEST_NAME: usize = 20;

impl Photo {
    pub fn help(&self, is_by_touch: bool, device: Device) -> Help {
        let line = |setting: Setting| {
            let line = format!("{setting:?}: {}", self.value(setting));
            if setting == self.setting { format!("[{line}]") } else { line }
        };
        let (settings, chosen) = (Setting::ALL.map(line), self.setting as usize);
        let names =
            |button| if is_by_touch { touch_name(button) } else { Some(device.name(button)) };
        Help { settings, chosen, controls: self.controls(names) }
    }

    fn value(&self, setting: Setting) -> String {
        match setting {
            Setting::Time | Setting::Fog | Setting::Lantern => {
                self.weather.names()[setting as usize].into()
            }
            Setting::Pose => match self.posing.picked().map(|pose| pose.stance) {
                None => "Nobody".into(),
                Some(Some(Stance::Walk(frame))) => format!("Walk {}", frame + 1),
                Some(Some(Stance::Hurt)) => "Hurt".into(),
                Some(Some(Stance::Flash)) => "Flash".into(),
                Some(None) => "Dead".into(),
            },
            Setting::Props => {
                let name = self.props.chosen_name().unwrap_or("Take back");
                format!("{name:.LONGEST_NAME$}, {} placed", self.props.dropped().len())
            }
            Setting::Place => format!("{:.1} tiles", self.props.tiles_out(&self.lens)),
        }
    }

    fn controls(
        &self,
        names: impl Fn(Button) -> Option<&'static str>,
    ) -> Vec<(String, &'static str)> {
        let button = |button, does| Some((names(button)?.to_owned(), does));
        let either = |one, other| Some(format!("{}/{}", names(one)?, names(other)?));
        let across = |does| Some((either(Button::Left, Button::Right)?, does));
        let up = |does| Some((either(Button::Up, Button::Down)?, does));
        let drops = if self.props.chosen_name().is_some() { "Drop" } else { "Take back" };
        let (drop, take_back) = (button(Button::R2, drops), button(Button::Y, "Take back"));
        let mut controls = match self.setting {
            Setting::Time | Setting::Fog | Setting::Lantern => {
                vec![across("Orbit"), up("Zoom"), button(Button::R2, "Change")]
            }
            Setting::Pose if self.posing.picked().is_none() => {
                vec![across("Orbit"), up("Zoom"), button(Button::R2, "Pick a zombie")]
            }
            Setting::Pose => vec![across("Turn"), up("Frame"), button(Button::R2, "Next zombie")],
            Setting::Props => vec![across("Choose"), up("Turn"), drop, take_back],
            Setting::Place => {
                vec![
                    Some(("Directions".into(), "Move")),
                    button(Button::X, "Recentre"),
                    drop,
                    take_back,
                ]
            }
        };
        let raising = names(Button::L1).zip(up("Height"));
        controls.extend([
            raising.map(|(held, (ways, does))| (format!("{held} + {ways}"), does)),
            button(Button::L2, "Next setting"),
            button(Button::R1, "Take photo"),
            button(Button::B, "Leave"),
        ]);
        controls.into_iter().flatten().collect()
    }
}

/// The touch controls have fewer keys than a pad has buttons.
fn touch_name(button: Button) -> Option<&'static str> {
    match button {
        Button::X | Button::Y => None,
        Button::L1 => Some("Around"),
        Button::L2 => Some("Grenade"),
        Button::R2 => Some("Map"),
        Button::R1 => Some("Tap"),
        Button::B => Some("Pause"),
        _ => Some(Device::Pad.name(button)),
    }
}
