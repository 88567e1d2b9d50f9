//! The map tools: what a press, a drag and a release do to a map's text.

use glam::IVec2;

use super::{Placed, Plan, header_end, set_tile, span_of};
use crate::content::Content;
use crate::content::ground::{Cell, Joins};
use crate::content::map::{Area, SMALLEST_FENCE};
use crate::content::value::first_word;
use crate::editor::easel::pictures::between;
use crate::editor::easel::shapes;
use crate::editor::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapTool {
    Ground,
    Fill,
    Prop,
    Move,
    Erase,
    Fence,
    Spawn,
    Home,
    Place,
}

#[derive(Clone, Debug)]
enum Gesture {
    Painting,
    /// A straight road, over the text as it was.
    Paving {
        from: IVec2,
        under: Text,
    },
    Erasing,
    /// The picked piece, held so far from its top-left.
    Moving {
        grip: IVec2,
    },
    Fencing {
        from: IVec2,
    },
    /// The `place` line in this row.
    Placing {
        from: IVec2,
        row: usize,
    },
    Marking {
        key: &'static str,
    },
}

#[derive(Clone, Debug)]
pub struct Drafter {
    pub tool: MapTool,
    pub ground: u8,
    /// The side of the ground's brush, in tiles.
    pub brush: i32,
    pub sprite: String,
    pub is_picket: bool,
    /// The row of the piece whose options are shown.
    pub picked: Option<usize>,
    pub last_touched: Option<IVec2>,
    gesture: Option<Gesture>,
}

impl Default for Drafter {
    fn default() -> Self {
        Self {
            tool: MapTool::Ground,
            ground: b'g',
            brush: 1,
            sprite: "HOUSE".into(),
            is_picket: false,
            picked: None,
            last_touched: None,
            gesture: None,
        }
    }
}

fn road_joins(content: &Content, code: u8) -> Option<Joins> {
    content.grounds.get(code).filter(|ground| ground.cell == Cell::Road)?.joins
}

impl Drafter {
    /// The top-left and size of what a press on this tile would change.
    pub fn reach(&self, plan: &Plan, content: &Content, tile: IVec2) -> (IVec2, IVec2) {
        let span = match (self.tool, road_joins(content, self.ground)) {
            (MapTool::Ground, Some(Joins::Across)) => IVec2::new(3, 1),
            (MapTool::Ground, Some(Joins::Down)) => IVec2::new(1, 3),
            (MapTool::Ground, None) => IVec2::splat(self.brush),
            (MapTool::Prop, _) => {
                let span = span_of(&self.sprite, content);
                return (plan.inside(tile - span / 2, span), span);
            }
            (MapTool::Move | MapTool::Erase, _) => {
                return plan.piece_at(tile).map_or((tile, IVec2::ONE), |it| (it.tile, it.span));
            }
            _ => IVec2::ONE,
        };
        (tile - span / 2, span)
    }

    pub fn press(&mut self, text: &mut Text, content: &Content, tile: IVec2, is_shifted: bool) {
        let plan = Plan::read(text, content).filter(|plan| plan.code_at(tile).is_some());
        let Some(plan) = plan else { return };
        (self.picked, self.last_touched) = (None, self.last_touched.filter(|_| is_shifted));
        let marker =
            [("spawn", plan.spawn), ("home", plan.home)].into_iter().find(|it| it.1 == tile);
        self.gesture = match (self.tool, marker) {
            (MapTool::Ground, _) if road_joins(content, self.ground).is_some() => {
                Some(Gesture::Paving {
                    from: self.last_touched.unwrap_or(tile),
                    under: text.clone(),
                })
            }
            (MapTool::Ground, _) => Some(Gesture::Painting),
            (MapTool::Fill, _) => {
                plan.paint(text, shapes::flood(tile, |at| plan.code_at(at)), self.ground);
                None
            }
            (MapTool::Prop, _) => {
                let (corner, span) = self.reach(&plan, content, tile);
                let piece = Placed {
                    row: 0,
                    name: self.sprite.clone(),
                    tile: corner,
                    span,
                    options: Vec::new(),
                };
                self.picked = Some(plan.add(text, &piece));
                Some(Gesture::Moving { grip: tile - corner })
            }
            (MapTool::Move, Some((key, _))) => Some(Gesture::Marking { key }),
            (MapTool::Move, None) => plan.piece_at(tile).map(|piece| {
                self.picked = Some(piece.row);
                Gesture::Moving { grip: tile - piece.tile }
            }),
            (MapTool::Erase, _) => Some(Gesture::Erasing),
            (MapTool::Fence, _) => {
                self.picked = Some(plan.add(text, &self.fence(&plan, tile, tile)));
                Some(Gesture::Fencing { from: tile })
            }
            (MapTool::Place, _) => {
                let (row, mut names) =
                    (header_end(text), (1..).map(|number| format!("place{number}")));
                text.insert(
                    row,
                    &format!(
                        "place {} 0 0",
                        names.find(|name| !text.names(name)).unwrap_or_default()
                    ),
                );
                Some(Gesture::Placing { from: tile, row })
            }
            (MapTool::Spawn, _) => Some(Gesture::Marking { key: "spawn" }),
            (MapTool::Home, _) => Some(Gesture::Marking { key: "home" }),
        };
        self.follow(text, content, tile);
    }

    pub fn drag(&mut self, text: &mut Text, content: &Content, tile: IVec2) {
        if self.gesture.is_some() && self.last_touched != Some(tile) {
            self.follow(text, content, tile);
        }
    }

    fn follow(&mut self, text: &mut Text, content: &Content, tile: IVec2) {
        if let Some(Gesture::Paving { under, .. }) = &self.gesture {
            text.clone_from(under);
        }
        let Some(plan) = Plan::read(text, content) else { return };
        let tile = tile.clamp(IVec2::ZERO, plan.size - 1);
        let from = self.last_touched.replace(tile).unwrap_or(tile);
        let picked = plan.pieces.iter().find(|piece| Some(piece.row) == self.picked);
        match (&self.gesture, picked) {
            (Some(Gesture::Painting), _) => self.paint(text, &plan, content, from, tile),
            (&Some(Gesture::Paving { from, .. }), _) => self.pave(text, &plan, content, from, tile),
            (Some(Gesture::Erasing), _) => {
                plan.piece_at(tile).into_iter().for_each(|it| text.remove(it.row))
            }
            (Some(Gesture::Moving { grip }), Some(piece)) if tile - grip != piece.tile => {
                Placed { tile: plan.inside(tile - grip, piece.span), ..piece.clone() }.write(text);
            }
            (Some(Gesture::Fencing { from }), Some(piece)) => {
                Placed { row: piece.row, ..self.fence(&plan, *from, tile) }.write(text);
            }
            (&Some(Gesture::Placing { from, row }), _) => {
                let name = text
                    .rows()
                    .get(row)
                    .map(|it| first_word(it.value).0.to_owned())
                    .unwrap_or_default();
                let area = Area { corner: from.min(tile), size: (from - tile).abs() + 1 };
                text.set_value(row, &format!("{name} {area}"));
            }
            (Some(Gesture::Marking { key }), _) => {
                set_tile(text, key, plan.inside(tile, IVec2::ONE))
            }
            _ => {}
        }
    }

    fn paint(&self, text: &mut Text, plan: &Plan, content: &Content, from: IVec2, to: IVec2) {
        let dabs = shapes::line(from, to).into_iter().map(|at| self.reach(plan, content, at));
        plan.paint(text, dabs.flat_map(|(at, span)| between(at, at + span - 1)), self.ground);
    }

    /// With whichever kind of road runs that way.
    fn pave(&mut self, text: &mut Text, plan: &Plan, content: &Content, from: IVec2, to: IVec2) {
        let (joins, to) = match (to - from).abs() {
            length if length.x > length.y => (Joins::Down, to.with_y(from.y)),
            _ => (Joins::Across, to.with_x(from.x)),
        };
        let mut codes =
            [self.ground].into_iter().chain(content.grounds.all().iter().map(|it| it.code));
        let fitting = codes.find(|&code| to != from && road_joins(content, code) == Some(joins));
        self.ground = fitting.unwrap_or(self.ground);
        self.paint(text, plan, content, from, to);
    }

    pub fn is_carrying(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Moving { .. }))
    }

    pub fn release(&mut self) {
        self.gesture = None;
    }

    pub fn remove_picked(&mut self, text: &mut Text) {
        self.picked.take().into_iter().for_each(|row| text.remove(row));
    }

    /// With its gate in the middle of the bottom.
    fn fence(&self, plan: &Plan, one: IVec2, other: IVec2) -> Placed {
        let [one, other] = [one, other].map(|corner| plan.inside(corner, IVec2::ONE));
        let span = ((one - other).abs() + 1).max(SMALLEST_FENCE);
        Placed {
            row: 0,
            name: if self.is_picket { "fence picket" } else { "fence rail" }.into(),
            tile: plan.inside(one.min(other), span),
            span,
            options: vec![("gate".into(), (span.x / 2 - 1).to_string())],
        }
    }
}
