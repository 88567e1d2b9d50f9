//! The input and display test: all that the device tells the game, shown as it comes.

use arrayvec::ArrayVec;
use glam::Vec2;
use last_harvest_platform::{Button, Event, TouchPhase};

use super::shell::{Page, Shell};
use crate::audio::Cue;
use crate::ui::test_card::{self, Lamp};
use crate::ui::theme::{ASH, BONE, GOLD, GOLDS, TextSize};
use crate::ui::{Align, Painter, Rect, Text};

/// A press of it is only a test. A hold leaves.
const LEAVE: Button = Button::B;
const LEAVE_SECONDS: f32 = 1.0;
/// So that a pad whose buttons are all wrong, or dead, is no trap.
const IDLE_SECONDS: f32 = 30.0;
const SOUND: Button = Button::A;
const RUMBLE: Button = Button::Y;

/// Roughly as they lie on a handheld, by column and row.
const PLACES: [(Button, f32, f32); 18] = [
    (Button::L2, 0.0, 0.0),
    (Button::L1, 1.0, 0.0),
    (Button::VolumeDown, 3.5, 0.0),
    (Button::VolumeUp, 4.5, 0.0),
    (Button::R1, 7.0, 0.0),
    (Button::R2, 8.0, 0.0),
    (Button::Up, 1.0, 1.3),
    (Button::Left, 0.0, 2.3),
    (Button::Right, 2.0, 2.3),
    (Button::Down, 1.0, 3.3),
    (Button::X, 7.0, 1.3),
    (Button::Y, 6.0, 2.3),
    (Button::A, 8.0, 2.3),
    (Button::B, 7.0, 3.3),
    (Button::Select, 2.2, 4.0),
    (Button::Back, 3.4, 4.0),
    (Button::Home, 4.6, 4.0),
    (Button::Start, 5.8, 4.0),
];

#[derive(Default)]
pub struct InputTest {
    lamps: [Lamp; Button::ALL.len()],
    sticks: [Vec2; 2],
    /// Each one's number, screen and pixel.
    fingers: ArrayVec<(u8, usize, Vec2), 10>,
    /// In seconds.
    leaving_for: f32,
    idle_for: f32,
    /// Asked of the device whatever the Rumble setting is.
    pub wants_rumble: bool,
}

impl InputTest {
    /// Gives whether it is time to leave.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let is_leaving = self.lamps[LEAVE as usize] == Lamp::Held;
        self.leaving_for = if is_leaving { self.leaving_for + seconds } else { 0.0 };
        self.idle_for += seconds;
        self.leaving_for >= LEAVE_SECONDS || self.idle_for >= IDLE_SECONDS
    }

    pub fn paint(&self, shell: &Shell, painter: &mut Painter, screen: usize) {
        let style = |size, colour| Text::new(size, colour, Align::Centre);
        let (width, height) = shell.sizes[screen];
        let name = match (shell.screens().len(), screen) {
            (1, _) => "The only",
            (_, 0) => "Top",
            _ => "Bottom",
        };
        test_card::paint_ground(painter, Rect::centred(92.0, 944.0, 112.0));
        let heading = format_args!("{name} screen, {width}x{height}");
        painter.line(heading, Rect::centred(20.0, 944.0, 64.0), style(TextSize::Heading, GOLD));
        for (button, column, row) in PLACES {
            let rect = Rect::new(40.0 + 105.5 * column, 222.0 + 66.0 * row, 100.0, 60.0);
            // The last row has the longest names.
            let rect = rect.narrowed(if row == 4.0 { -10.0 } else { 0.0 });
            let name = shell.device.name(button);
            test_card::paint_lamp(painter, rect, name, self.lamps[button as usize]);
        }
        for (stick, left) in self.sticks.into_iter().zip([376.0, 518.0]) {
            test_card::paint_stick(painter, Rect::new(left, 318.0, 130.0, 130.0), stick);
        }

        let mut lines = Rect::centred(562.0, 944.0, 184.0);
        painter.line(self.report(shell), lines.cut_top(52.0), style(TextSize::Body, BONE));
        let [sound, rumble, leave] = [SOUND, RUMBLE, LEAVE].map(|button| shell.cap(button));
        let motor = if shell.options.abilities.rumble { "Rumble" } else { "Rumble (no motor)" };
        let words = format_args!("{sound} Sound     {rumble} {motor}");
        painter.line(words, lines.cut_top(52.0), style(TextSize::Body, ASH));
        let words = format_args!("Hold {leave} to leave, or wait {IDLE_SECONDS} s");
        painter.line(words, lines.cut_top(52.0), style(TextSize::Body, ASH));
        painter.bar(lines.narrowed(300.0).band(20.0), self.leaving_for / LEAVE_SECONDS, GOLDS);
        for &(.., pixel) in self.fingers.iter().filter(|finger| finger.1 == screen) {
            test_card::paint_finger(painter, painter.fit.to_page(pixel));
        }
    }

    fn report(&self, shell: &Shell) -> String {
        let mut held = Button::ALL.into_iter().filter(|&it| self.lamps[it as usize] == Lamp::Held);
        let pushed = self.sticks.iter().zip(["Left", "Right"]).find(|it| *it.0 != Vec2::ZERO);
        match (self.fingers.last(), held.next(), pushed) {
            (Some((.., at)), ..) => {
                format!("Fingers: {}, the last at {:.0}, {:.0}", self.fingers.len(), at.x, at.y)
            }
            (_, Some(button), _) => format!("{} is held", shell.device.name(button)),
            (.., Some((at, side))) => format!("{side} stick at {:.2}, {:.2}", at.x, at.y),
            _ if shell.has_touch => "Try every button, stick and corner".into(),
            _ => "Try every button and stick".into(),
        }
    }
}

impl Shell {
    pub fn start_input_test(&mut self) {
        self.open(Page::InputTest(Box::default()));
    }

    pub fn take_in_input_test(&mut self, event: Event) {
        let Page::InputTest(test) = &mut self.page else { return };
        test.idle_for = 0.0;
        match event {
            Event::Button { button, down: true } => {
                log::info!("input test: {button}");
                test.lamps[button as usize] = Lamp::Held;
                test.wants_rumble |= button == RUMBLE;
                match button {
                    SOUND => self.play(Cue::Start),
                    Button::Escape => self.go_back(),
                    _ => {}
                }
            }
            // The press that opened the page was not tried here.
            Event::Button { button, .. } if test.lamps[button as usize] == Lamp::Held => {
                test.lamps[button as usize] = Lamp::Tried
            }
            Event::Stick { stick, x, y } => test.sticks[stick as usize] = Vec2::new(x, y),
            Event::Touch { finger, phase, screen, x, y } => {
                test.fingers.retain(|it| it.0 != finger);
                if phase != TouchPhase::Up {
                    test.fingers.try_push((finger, screen, Vec2::new(x, y))).ok();
                }
                if phase == TouchPhase::Down {
                    log::info!("input test: touch {x:.0} {y:.0}");
                }
            }
            _ => {}
        }
    }
}
