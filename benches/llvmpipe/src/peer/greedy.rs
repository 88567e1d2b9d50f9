//! Merges a model's panels into fewer. The game's own are cut to suit its columns and its lighting.

use std::collections::BTreeMap;

use last_harvest::raster::{Face, Model, Panel};

/// The axis that a face is square to, and the two that run along it.
pub fn axes(face: Face) -> [usize; 3] {
    let square_to = face as usize / 2;
    [0, 1, 2].map(|step| (square_to + step) % 3)
}

pub fn panels(model: &Model, face: Face) -> Vec<Panel> {
    let (given, [square_to, u, v]) = (Vec::from_iter(model.panels(face)), axes(face));
    let ways = [merged(&given, [square_to, u, v]), merged(&given, [square_to, v, u]), given];
    ways.into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// Each grows as far as it can along the last axis, and then along the second.
fn merged(panels: &[Panel], axes: [usize; 3]) -> Vec<Panel> {
    let mut cells = BTreeMap::new();
    for panel in panels {
        let [least, most] = [panel.least, panel.most].map(|corner| axes.map(|axis| corner[axis]));
        for row in least[1]..most[1] {
            let cell = |column| ([least[0], row, column], (panel.colour, panel.glows));
            cells.extend((least[2]..most[2]).map(cell));
        }
    }
    let mut merged = Vec::new();
    while let Some((&[plane, top, left], &(colour, glows))) = cells.first_key_value() {
        let is_alike = |row, column| cells.get(&[plane, row, column]) == Some(&(colour, glows));
        let right = left + (left..).take_while(|&column| is_alike(top, column)).count() as u16;
        let is_whole = |&row: &u16| (left..right).all(|column| is_alike(row, column));
        let bottom = top + (top..).take_while(is_whole).count() as u16;
        for row in top..bottom {
            for column in left..right {
                cells.remove(&[plane, row, column]);
            }
        }
        let (mut least, mut most) = ([plane; 3], [plane; 3]);
        (least[axes[1]], least[axes[2]], most[axes[1]], most[axes[2]]) = (top, left, bottom, right);
        merged.push(Panel { least, most, colour, glows });
    }
    merged
}
