//! What was painted where on a screen, so that a test can proofread every page at every size.

use super::layout::Rect;

/// About 6.5 mm on the handheld's panel.
const FINGER: f32 = 76.0;
/// By which two parts of one word may seem to overlap.
const ROUNDING: f32 = 0.01;

#[derive(Debug, Default)]
pub struct Proof {
    pub lines: Vec<(String, Rect)>,
    /// What has the focus's brackets round it.
    pub focused: Vec<Rect>,
    pub(super) cut_short: Vec<String>,
    pub(super) panels: Vec<Rect>,
    /// What can be tapped.
    pub(super) targets: Vec<Rect>,
}

impl Proof {
    /// Text that is cut, off the screen, over other text or over an edge, and targets too small.
    pub fn faults(&self, screen: Rect) -> Vec<String> {
        let mut faults =
            Vec::from_iter(self.cut_short.iter().map(|text| format!("`{text}` is cut")));
        let lines = self.lines.iter().filter(|(text, _)| !text.is_empty());
        for (index, (text, rect)) in lines.clone().enumerate() {
            let crosses = |panel: &Rect| panel.overlaps(*rect) && !panel.encloses(*rect);
            if !screen.encloses(*rect) || self.panels.iter().any(crosses) {
                faults.push(format!("`{text}` runs over an edge"));
            }
            let touched = lines
                .clone()
                .take(index)
                .filter(|(_, other)| other.overlaps(rect.narrowed(ROUNDING)));
            faults.extend(touched.map(|(other, _)| format!("`{text}` runs into `{other}`")));
        }
        let awkward =
            |target: &&Rect| target.size.min_element() < FINGER || !screen.encloses(**target);
        faults
            .extend(self.targets.iter().filter(awkward).map(|it| format!("{it:?} is hard to tap")));
        faults
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_fault_is_found() {
        let line = |text: &str, left| (text.to_owned(), Rect::new(left, 10.0, 50.0, 20.0));
        let proof = Proof {
            lines: vec![line("a", 0.0), line("b", 40.0), line("c", 180.0), line("d", 980.0)],
            focused: Vec::new(),
            cut_short: vec!["e".into()],
            panels: vec![Rect::new(0.0, 0.0, 200.0, 100.0)],
            targets: vec![Rect::new(0.0, 0.0, 200.0, 40.0), Rect::new(0.0, 0.0, 80.0, 80.0)],
        };
        let faults = proof.faults(Rect::new(0.0, 0.0, 1024.0, 768.0));
        let expected =
            ["`e` is cut", "`b` runs into `a`", "`c` runs over", "`d` runs over", "to tap"];
        assert_eq!(faults.len(), expected.len());
        assert!(
            faults.iter().zip(expected).all(|(fault, part)| fault.contains(part)),
            "{faults:?}"
        );
    }
}
