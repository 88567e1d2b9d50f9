//! Whether two renderers drew the same picture.

use last_harvest::content::picture::Picture;

/// A pixel differs if any channel is out by more than this. Less comes of lighting in other places.
const CHANNEL_TOLERANCE: u8 = 12;
/// Pictures are alike if no more than this percentage of their pixels differ.
pub const MOST_DIFFERING: f64 = 6.0;

fn differs(a: u32, b: u32) -> bool {
    let channels = a.to_le_bytes().into_iter().zip(b.to_le_bytes());
    channels.take(3).any(|(a, b)| a.abs_diff(b) > CHANNEL_TOLERANCE)
}

pub fn percent_differing(a: &Picture, b: &Picture) -> f64 {
    let count = a.pixels().iter().zip(b.pixels()).filter(|&(&a, &b)| differs(a, b)).count();
    100.0 * count as f64 / a.pixels().len() as f64
}

/// White where they differ.
fn differences(a: &Picture, b: &Picture) -> Picture {
    let mark = |x: usize, y| if differs(a.row(y)[x], b.row(y)[x]) { u32::MAX } else { 0 };
    Picture::from_fn(a.width(), a.height(), mark)
}

/// The least alike of the pairs so far.
#[derive(Default)]
pub struct Worst {
    pub percent_differing: f64,
    pub pictures: Vec<(&'static str, Picture)>,
}

impl Worst {
    pub fn consider(&mut self, ours: &Picture, theirs: Picture) {
        let percent_differing = percent_differing(ours, &theirs);
        if percent_differing >= self.percent_differing {
            let marks = differences(ours, &theirs);
            let pictures =
                vec![("ours", ours.clone()), ("llvmpipe", theirs), ("differences", marks)];
            *self = Self { percent_differing, pictures };
        }
    }
}
