//! Which evdev codes mean which controls. Face buttons go by position: A right, B bottom, X top.

use crate::Button::{self, *};
use crate::Stick;

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub name: &'static str,
    pub keys: &'static [(u16, Button)],
    /// An axis, and the buttons at its low and high ends.
    pub hats: &'static [(u16, [Button; 2])],
    /// An axis that presses a button near its high end.
    pub triggers: &'static [(u16, Button)],
    /// A stick's X and Y axes.
    pub sticks: &'static [(Stick, [u16; 2])],
}

/// The choices for `pad_layout`.
pub const PADS: [&Layout; 10] =
    [&STOCK, &ROCKNIX, &MUOS, &MUOS_OLD, &GAMEPAD, &XBOX, &XBOX_OLD, &HID, &JOYSTICK, &RETRO];

const KEYS_ONLY: Layout = Layout { name: "", keys: &[], hats: &[], triggers: &[], sticks: &[] };
const D_PAD: &[(u16, [Button; 2])] = &[(16, [Left, Right]), (17, [Up, Down])];
const TWO_STICKS: &[(Stick, [u16; 2])] = &[(Stick::Left, [0, 1]), (Stick::Right, [3, 4])];

/// Home may be followed by 354, which means nothing. Only the original RG DS has a right stick,
/// and its axes are a guess.
#[rustfmt::skip]
pub const STOCK: Layout = Layout {
    name: "stock",
    keys: &[
        (304, A), (305, B), (307, X), (306, Y), (308, L1), (309, R1), (314, L2), (315, R2),
        (310, Select), (311, Start), (312, Home), (114, VolumeDown), (115, VolumeUp),
    ],
    hats: D_PAD,
    triggers: &[],
    sticks: &[(Stick::Left, [2, 3]), (Stick::Right, [4, 5])],
};

pub const ROCKNIX: Layout = Layout { name: "rocknix", triggers: &[], ..GAMEPAD };

/// The device that muOS's input daemon makes.
#[rustfmt::skip]
pub const MUOS: Layout = Layout {
    name: "muos",
    keys: &[
        (304, A), (305, B), (307, X), (308, Y), (310, L1), (311, R1), (312, L2), (313, R2),
        (314, Select), (315, Start), (316, Home), (114, VolumeDown), (115, VolumeUp),
    ],
    hats: D_PAD,
    triggers: &[],
    sticks: TWO_STICKS,
};

/// The kernel's device, on a muOS from before that daemon.
pub const MUOS_OLD: Layout = Layout { name: "muos-old", ..STOCK };

/// The kernel's own convention, which its PlayStation and Switch drivers follow.
#[rustfmt::skip]
pub const GAMEPAD: Layout = Layout {
    name: "gamepad",
    keys: &[
        (305, A), (304, B), (307, X), (308, Y), (310, L1), (311, R1), (312, L2), (313, R2),
        (314, Select), (315, Start), (316, Home), (158, Back), (114, VolumeDown), (115, VolumeUp),
        (544, Up), (545, Down), (546, Left), (547, Right),
    ],
    hats: D_PAD,
    triggers: &[(2, L2), (5, R2)],
    sticks: TWO_STICKS,
};

/// `xpad` numbers the top and left buttons by their labels. A wireless pad's d-pad may be keys.
#[rustfmt::skip]
pub const XBOX: Layout = Layout {
    name: "xbox",
    keys: &[
        (305, A), (304, B), (308, X), (307, Y), (310, L1), (311, R1), (312, L2), (313, R2),
        (314, Select), (315, Start), (316, Home),
        (544, Up), (545, Down), (546, Left), (547, Right),
        (706, Up), (707, Down), (704, Left), (705, Right),
    ],
    ..GAMEPAD
};

/// An Xbox One pad with its first firmware, over Bluetooth.
#[rustfmt::skip]
pub const XBOX_OLD: Layout = Layout {
    name: "xbox-old",
    keys: &[
        (305, A), (304, B), (307, X), (306, Y), (308, L1), (309, R1),
        (310, Select), (311, Start), (139, Home),
    ],
    ..GAMEPAD
};

/// A pad with no driver of its own: an Xbox pad over Bluetooth, or one made for phones.
#[rustfmt::skip]
pub const HID: Layout = Layout {
    name: "hid",
    keys: &[
        (305, A), (304, B), (308, X), (307, Y), (310, L1), (311, R1), (312, L2), (313, R2),
        (314, Select), (158, Select), (315, Start), (316, Home), (172, Home),
    ],
    hats: D_PAD,
    triggers: &[(10, L2), (9, R2)],
    sticks: &[(Stick::Left, [0, 1]), (Stick::Right, [2, 5])],
};

/// Cheap pads call themselves joysticks, and only number their buttons. They agree on no axes for
/// the right stick, and a wrong guess could be a throttle that never rests.
#[rustfmt::skip]
pub const JOYSTICK: Layout = Layout {
    name: "joystick",
    keys: &[
        (289, A), (290, B), (288, X), (291, Y), (292, L1), (293, R1), (294, L2), (295, R2),
        (296, Select), (297, Start), (300, Home),
    ],
    hats: D_PAD,
    triggers: &[],
    sticks: &[(Stick::Left, [0, 1])],
};

/// Such a pad with no sticks, whose d-pad takes the first two axes.
pub const RETRO: Layout =
    Layout { name: "retro", hats: &[(0, [Left, Right]), (1, [Up, Down])], sticks: &[], ..JOYSTICK };

/// The window uses this too.
pub const KEYBOARD: Layout = {
    use evdev::KeyCode as Key;
    Layout {
        name: "keyboard",
        keys: &[
            (Key::KEY_UP.0, Up),
            (Key::KEY_DOWN.0, Down),
            (Key::KEY_LEFT.0, Left),
            (Key::KEY_RIGHT.0, Right),
            (Key::KEY_X.0, A),
            (Key::KEY_Z.0, B),
            (Key::KEY_S.0, X),
            (Key::KEY_A.0, Y),
            (Key::KEY_1.0, L1),
            (Key::KEY_W.0, R1),
            (Key::KEY_Q.0, L2),
            (Key::KEY_2.0, R2),
            (Key::KEY_ENTER.0, Start),
            (Key::KEY_KPENTER.0, Start),
            (Key::KEY_BACKSPACE.0, Select),
            (Key::KEY_HOME.0, Home),
            (Key::KEY_TAB.0, Back),
            (Key::KEY_ESC.0, Escape),
            (Key::KEY_EQUAL.0, VolumeUp),
            (Key::KEY_MINUS.0, VolumeDown),
        ],
        ..KEYS_ONLY
    }
};

/// The small devices that carry a handheld's Back and volume keys, or a Bluetooth pad's Home.
pub const SIDE_KEYS: Layout = Layout {
    name: "side keys",
    keys: &[(158, Back), (172, Home), (114, VolumeDown), (115, VolumeUp)],
    ..KEYS_ONLY
};

pub const ROCKNIX_BACK_KEY: Layout = Layout { keys: &[(309, Back)], ..SIDE_KEYS };

impl Layout {
    pub fn is_pad(&self) -> bool {
        PADS.contains(&self)
    }
}
