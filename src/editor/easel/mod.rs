//! The pixel tools: what a press, a drag and a release do to a picture.

pub mod pictures;
mod selection;
pub mod shapes;

use glam::IVec2;

use self::pictures::{pixel, plot, size_of};
pub use self::selection::Selection;
use crate::content::picture::Picture;

/// Shapes are worked out pixel by pixel, so their far corner is held this near.
const FARTHEST: i32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pencil,
    Eraser,
    Fill,
    Line,
    Box,
    Oval,
    Select,
    Eyedropper,
    /// These two change a card's text, and not its pictures.
    Grenade,
    Fold,
}

#[derive(Clone, Debug)]
enum Gesture {
    Stroke,
    Shape {
        from: IVec2,
        under: Picture,
        is_shifted: bool,
    },
    Selecting {
        from: IVec2,
    },
    /// From the selection's corner to where it is held.
    Moving {
        grip: IVec2,
    },
}

#[derive(Clone, Debug)]
pub struct Easel {
    pub is_mirroring: bool,
    /// Pixels, and the corner that they were copied from.
    pub clipboard: Option<(Picture, IVec2)>,
    tool: Tool,
    /// The current one, and the one before.
    colours: [u32; 2],
    last_drawn: Option<IVec2>,
    gesture: Option<Gesture>,
    selection: Option<Selection>,
}

impl Default for Easel {
    fn default() -> Self {
        Self {
            is_mirroring: false,
            clipboard: None,
            tool: Tool::Pencil,
            colours: [0xFF76_A080, 0xFF14_101E],
            last_drawn: None,
            gesture: None,
            selection: None,
        }
    }
}

impl Easel {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn take_up(&mut self, tool: Tool) {
        if tool != self.tool {
            self.tool = tool;
            self.let_go();
        }
    }

    pub fn colours(&self) -> [u32; 2] {
        self.colours
    }

    pub fn colour(&self) -> u32 {
        self.colours[0]
    }

    pub fn choose_colour(&mut self, colour: u32) {
        if colour != self.colour() {
            self.colours = [colour, self.colour()];
        }
        if matches!(self.tool, Tool::Eraser | Tool::Eyedropper) {
            self.take_up(Tool::Pencil);
        }
    }

    /// While it is being mixed, which leaves the one before as it is.
    pub fn adjust_colour(&mut self, colour: u32) {
        self.colours[0] = colour;
    }

    /// A clear pixel gives the eraser.
    pub fn pick(&mut self, picture: &Picture, at: IVec2) {
        match pixel(picture, at) {
            Some(0) => self.take_up(Tool::Eraser),
            Some(colour) => self.choose_colour(colour),
            None => {}
        }
    }

    pub fn press(&mut self, picture: &mut Picture, at: IVec2, is_shifted: bool) {
        self.gesture = match self.tool {
            Tool::Pencil | Tool::Eraser => {
                self.last_drawn = self.last_drawn.filter(|_| is_shifted);
                Some(Gesture::Stroke)
            }
            Tool::Line | Tool::Box | Tool::Oval => {
                Some(Gesture::Shape { from: at, under: picture.clone(), is_shifted })
            }
            Tool::Select => match self.selection.take().filter(|it| it.holds(at)) {
                Some(held) => {
                    Some(Gesture::Moving { grip: at - self.selection.insert(held).corner })
                }
                None => Some(Gesture::Selecting { from: at }),
            },
            Tool::Fill => return self.fill(picture, at),
            Tool::Eyedropper => return self.pick(picture, at),
            Tool::Grenade | Tool::Fold => None,
        };
        self.drag(picture, at);
    }

    pub fn drag(&mut self, picture: &mut Picture, at: IVec2) {
        let at = at.clamp(IVec2::splat(-FARTHEST), IVec2::splat(FARTHEST));
        match self.gesture {
            Some(Gesture::Stroke) => {
                let from = self.last_drawn.replace(at).unwrap_or(at);
                self.ink(picture, shapes::line(from, at));
            }
            Some(Gesture::Shape { from, ref under, is_shifted }) => {
                picture.clone_from(under);
                self.ink(
                    picture,
                    match self.tool {
                        Tool::Box => shapes::rectangle(from, at, is_shifted),
                        Tool::Oval => shapes::oval(from, at, is_shifted),
                        _ if is_shifted => shapes::line(from, shapes::straightened(from, at)),
                        _ => shapes::line(from, at),
                    },
                );
            }
            // A click selects nothing.
            Some(Gesture::Selecting { from }) if from != at || self.selection.is_some() => {
                self.selection = Some(Selection::between(from, at, picture));
            }
            Some(Gesture::Moving { grip }) => {
                self.selection.iter_mut().for_each(|it| it.move_to(at - grip, picture));
            }
            _ => {}
        }
    }

    pub fn release(&mut self) {
        self.gesture = None;
    }

    fn fill(&self, picture: &mut Picture, at: IVec2) {
        for start in self.with_mirror(picture, at) {
            for at in shapes::flood(start, |at| pixel(picture, at)) {
                plot(picture, at, self.colour());
            }
        }
    }

    fn with_mirror(&self, picture: &Picture, at: IVec2) -> [IVec2; 2] {
        [at, if self.is_mirroring { at.with_x(size_of(picture).x - 1 - at.x) } else { at }]
    }

    fn ink(&self, picture: &mut Picture, pixels: Vec<IVec2>) {
        let colour = if self.tool == Tool::Eraser { 0 } else { self.colour() };
        for at in pixels {
            self.with_mirror(picture, at).into_iter().for_each(|at| plot(picture, at, colour));
        }
    }
}
