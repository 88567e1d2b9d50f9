//! Claims about what the VM showed, each printed with its evidence.

use crate::picture::Picture;

const LEAST_COLOURS: usize = 8;
/// The share of pixels that makes another picture. Flames and zombies alone change less.
const ANOTHER_PICTURE: f64 = 0.25;

#[derive(Default)]
pub struct Verdict {
    pub failures: usize,
}

impl Verdict {
    pub fn check(&mut self, held: bool, claim: String) {
        println!("{} {claim}", if held { "ok    " } else { "FAILED" });
        self.failures += usize::from(!held);
    }

    pub fn is_a_picture(&mut self, what: &str, picture: &Picture, wanted: (usize, usize)) {
        let (size, colours) = (picture.size, picture.colours());
        let claim = format!("{what}: there is a picture ({size:?}, {colours} colours)");
        self.check(size == wanted && colours >= LEAST_COLOURS, claim);
    }

    pub fn differ(&mut self, what: &str, a: &Picture, b: &Picture) {
        let share = a.plain_difference(b);
        self.check(share >= ANOTHER_PICTURE, format!("{what} ({:.0}% of pixels)", 100.0 * share));
    }

    pub fn resembles(&mut self, what: &str, picture: &Picture, like: &Picture, unlike: &Picture) {
        let [near, far] = [like, unlike].map(|other| 100.0 * picture.plain_difference(other));
        let claim = format!("{what} ({near:.0}% of pixels differ, against {far:.0}%)");
        self.check(near + 100.0 * ANOTHER_PICTURE <= far, claim);
    }

    pub fn are_alike(&mut self, what: &str, a: &Picture, b: &Picture) {
        let share = a.plain_difference(b);
        let claim = format!("{what} (all but {:.0}% of pixels)", 100.0 * share);
        self.check(share < ANOTHER_PICTURE / 2.0, claim);
    }
}
