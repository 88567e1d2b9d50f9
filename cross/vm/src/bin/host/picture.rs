//! Measures of a head's picture.

use std::collections::HashSet;
use std::{fs::File, io::BufReader};

use anyhow::{Context, Result};

pub struct Picture {
    pub size: (usize, usize),
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn load(path: &str) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot open {path}"))?;
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
        let info = reader.next_frame(&mut bytes)?;
        let pixels = bytes.chunks(info.color_type.samples()).map(|p| [p[0], p[1], p[2]]).collect();
        Ok(Self { size: (info.width as usize, info.height as usize), pixels })
    }

    pub fn upside_down(mut self) -> Self {
        self.pixels.reverse();
        self
    }

    pub fn colours(&self) -> usize {
        self.pixels.iter().collect::<HashSet<_>>().len()
    }

    /// The share of pixels that differ.
    pub fn difference(&self, other: &Picture) -> f64 {
        let same = self.pixels.iter().zip(&other.pixels).filter(|(a, b)| a == b).count();
        1.0 - same as f64 / self.pixels.len() as f64
    }

    /// As `difference`, but blind to the little that a flickering lantern changes.
    pub fn plain_difference(&self, other: &Picture) -> f64 {
        const FLICKER: u8 = 12;
        let is_near =
            |(a, b): &(&[u8; 3], &[u8; 3])| (0..3).all(|at| a[at].abs_diff(b[at]) <= FLICKER);
        let same = self.pixels.iter().zip(&other.pixels).filter(is_near).count();
        1.0 - same as f64 / self.pixels.len() as f64
    }

    /// The share of changes in colour that lie on one 2x2 grid: 1 for doubled pixels, else near 0.5.
    pub fn blockiness(&self) -> f64 {
        let width = self.size.0;
        let (mut across, mut down) = ([0_u32; 2], [0_u32; 2]);
        for (index, pixel) in self.pixels.iter().enumerate() {
            let (x, y) = (index % width, index / width);
            across[x % 2] += u32::from(x > 0 && *pixel != self.pixels[index - 1]);
            down[y % 2] += u32::from(y > 0 && *pixel != self.pixels[index - width]);
        }
        let on_grid =
            |[even, odd]: [u32; 2]| f64::from(even.max(odd)) / f64::from((even + odd).max(1));
        on_grid(across).min(on_grid(down))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(shade: impl Fn(u8, u8) -> u8) -> Picture {
        let pixels = (0..9).flat_map(|y| (0..9).map(move |x| (x, y)));
        Picture { size: (9, 9), pixels: pixels.map(|(x, y)| [shade(x, y); 3]).collect() }
    }

    #[test]
    fn only_doubled_pixels_are_blocky() {
        assert_eq!(picture(|x, y| x / 2 + y.div_ceil(2)).blockiness(), 1.0);
        assert_eq!(picture(|x, y| x + y).blockiness(), 0.5);
        assert_eq!(picture(|x, y| x / 2 + y).blockiness(), 0.5);
        assert_eq!(picture(|_, _| 0).blockiness(), 0.0);
    }
}
