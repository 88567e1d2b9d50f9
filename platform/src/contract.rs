//! All that a host and a game know of each other.

use std::time::Duration;

/// Sound frames a second.
pub const SAMPLE_RATE: u32 = 48_000;

/// Room for a step's events. A flood grows the list, since dropping a release would stick a button.
pub(crate) const EVENTS_A_STEP: usize = 1024;

/// What a host runs. The host owns the loop, so a step must not block.
pub trait Game {
    fn step(&mut self, frame: Frame<'_, '_>) -> Flow;

    /// Asked after each step.
    fn wishes(&mut self) -> Wishes {
        Wishes::default()
    }

    /// A picture has reached the top screen, so many refreshes after the one before it.
    /// Only a host that sees vblanks tells.
    fn shown(&mut self, _refreshes: u32) {}

    /// After a step, if the host has made room for [`Thumbs::OnGrips`]: the left one and the right.
    /// The game keeps each, or writes its every pixel. They are ordinary memory.
    fn draw_grips(&mut self, _grips: &mut [Surface]) {}
}

/// The brightest level of a backlight. The dimmest is 1.
pub const BRIGHTEST: u8 = 10;

/// What the game would like of the hardware. A host grants what it can: see [`Abilities`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wishes {
    /// Top and bottom, from 1 to [`BRIGHTEST`]. `None` is the level that the device had.
    pub brightness: [Option<u8>; 2],
    /// A window then has one screen. A handheld still has two, with the bottom one unlit.
    pub one_screen: bool,
    /// The strength, from 0 to 1, of a pulse that starts with this frame.
    pub rumble: f32,
    /// For a benchmark: however slow the steps are, the host does not drop to every other refresh.
    pub every_refresh: bool,
    /// The answer to [`Event::GoingToSleep`]: everything is saved.
    pub ready_to_sleep: bool,
    /// These four are for a window or a browser.
    pub thumbs: Thumbs,
    pub keys: Keys,
    /// The player is walking about, so the mouse may turn them.
    pub is_steering: bool,
    /// A keyboard gives [`Event::Typed`], and only its arrows and Esc are still buttons.
    pub is_typing: bool,
}

/// As [`Event::Typed`] gives those keys.
pub const BACKSPACE: char = '\u{8}';
pub const ENTER: char = '\r';

/// What a player with only a touchscreen needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Thumbs {
    #[default]
    Unused,
    /// Two places for touch controls, beside the picture or under it.
    OnGrips,
    /// In an upright window, a bottom screen where the grips would be.
    OnAMenu,
}

/// Which keys walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keys {
    /// Whichever the player reaches for.
    #[default]
    Auto,
    Arrows,
    Wasd,
}

/// What the player has in their hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Pad,
    /// Where the arrow keys walk.
    Keyboard,
    /// A keyboard where those four walk, and the mouse turns.
    Wasd,
    Touch,
}

/// The wishes that a host can grant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// Top and bottom: the level that the device had, for each backlight that can be set.
    pub backlights: [Option<u8>; 2],
    pub rumble: bool,
    /// A touchscreen or a mouse.
    pub touch: bool,
    /// The time between the top screen's refreshes, unless there is no real screen.
    pub refresh: Option<Duration>,
}

/// The state of a device. Each is `None` where the device does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Readings {
    pub megahertz: Option<f64>,
    /// The hottest sensor's.
    pub celsius: Option<f64>,
    pub battery_percent: Option<f64>,
    /// What the battery is giving. While it is charged, that is unknown.
    pub watts: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// One step's input, and the memory for its output.
pub struct Frame<'a, 'pixels> {
    /// What happened since the last step, oldest first.
    pub events: &'a [Event],
    /// The time since the last step.
    pub elapsed: Duration,
    /// One screen or two, the top one first. The game keeps each, or writes its every pixel.
    pub screens: &'a mut [Surface<'pixels>],
    /// Left and right samples for the game to fill: as many as the host needs now, perhaps none.
    pub sound: &'a mut [[i16; 2]],
}

/// Pixels as `0x__RRGGBB`; the top byte means nothing. This may be scanout memory: never read it.
pub struct Surface<'a> {
    pub pixels: &'a mut [u32],
    pub width: usize,
    pub height: usize,
    /// Pixels from the start of one row to the start of the next.
    pub pitch: usize,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    MustBeDrawn,
    MayBeKept,
    Kept,
}

impl<'a> Surface<'a> {
    /// `has_picture` is whether its screen still shows what the game last drew for it.
    pub(crate) fn new(
        pixels: &'a mut [u32],
        (width, height): (usize, usize),
        pitch: usize,
        has_picture: bool,
    ) -> Self {
        let fate = if has_picture { Fate::MayBeKept } else { Fate::MustBeDrawn };
        Self { pixels, width, height, pitch, fate }
    }

    /// Leaves the last picture on the screen, in place of drawing. False if the host has lost it.
    #[must_use]
    pub fn keep(&mut self) -> bool {
        if self.fate == Fate::MayBeKept {
            self.fate = Fate::Kept;
        }
        self.is_kept()
    }

    pub fn is_kept(&self) -> bool {
        self.fate == Fate::Kept
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Button {
        button: Button,
        down: bool,
    },
    /// Each axis runs from -1 to 1, growing rightwards and downwards, with the dead zone removed.
    Stick {
        stick: Stick,
        x: f32,
        y: f32,
    },
    /// A finger or the mouse, in the pixels of `screens[screen]`.
    Touch {
        finger: u8,
        phase: TouchPhase,
        screen: usize,
        x: f32,
        y: f32,
    },
    /// A finger or the mouse that came down on a grip. Its place is in shares of the grip's width
    /// and height, so that it holds through a change of size. It may stray outside.
    Grip {
        finger: u8,
        phase: TouchPhase,
        side: Side,
        x: f32,
        y: f32,
    },
    /// A mouse that is turning the player has moved so far, in the desktop's own units.
    Mouse {
        x: f32,
        y: f32,
    },
    /// The mouse's wheel has been turned by so many lines, downwards.
    Wheel(isize),
    /// Only while [`Wishes::is_typing`].
    Typed(char),
    /// Comes before each press or push, from a host that has several kinds of device.
    Using(Device),
    /// The player's attention went elsewhere. Whatever was held has already been released.
    FocusLost,
    /// The lid has closed, or the power key was pressed. The host waits a little for
    /// [`Wishes::ready_to_sleep`].
    GoingToSleep,
    /// Also after a sleep that came with no warning. Whatever was held has been released.
    Woke,
    /// At the start and at each change, if there is one.
    Battery {
        percent: u8,
        is_charging: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Moved,
    Up,
}

/// Buttons go by the labels on the handheld. `Escape` is only on keyboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    A,
    B,
    X,
    Y,
    L1,
    R1,
    L2,
    R2,
    Start,
    Select,
    Home,
    Back,
    Escape,
    VolumeUp,
    VolumeDown,
}
