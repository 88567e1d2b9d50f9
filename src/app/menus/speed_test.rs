//! The speed test's progress, and its result.

use last_harvest_platform::Button;

use crate::app::menu::{Menu, Placed};
use crate::app::shell::Shell;
use crate::app::speed_test::Progress;
use crate::app::stopwatch::Timings;
use crate::ui::theme::{BONE, GOLD, GOLDS, TextSize};
use crate::ui::{Align, Painter, Rect, Text, sheet};

/// A path has no spaces to break at, so it is cut into lines of so many letters.
const PATH_LINE: usize = 56;
const PATH_LINES: usize = 2;
const SCENES: [&str; 5] = ["Quiet", "Horde", "Crush", "Corn", "Swarm"];

/// While it is up, the test has the screens. Going back cancels it.
pub struct Testing;

impl Testing {
    pub const NAME: &str = "speed-test";

    pub fn paint_progress(shell: &Shell, painter: &mut Painter, Progress { done, of }: Progress) {
        let mut inside = sheet::plate(painter, Rect::centred(540.0, 620.0, 130.0));
        let words =
            format_args!("Speed test {} of {of}     {} Cancel", done + 1, shell.cap(Button::B));
        painter.line(words, inside.cut_top(52.0), Text::new(TextSize::Body, GOLD, Align::Centre));
        painter.bar(inside.cut_bottom(28.0), done as f32 / of as f32, GOLDS);
    }
}

impl Menu for Testing {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn takes(&self, _: &mut Shell, button: Button) -> bool {
        !matches!(button, Button::B | Button::Escape | Button::Back)
    }
}

pub struct TestResult;

impl TestResult {
    pub const NAME: &str = "speed-result";
}

impl Menu for TestResult {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Speed test")
    }

    fn paint(&self, shell: &Shell, painter: &mut Painter, Placed { layout, .. }: &Placed) {
        let Some(report) = &shell.speed_report else { return };
        let body = Text::new(TextSize::Body, BONE, Align::Left);
        let mut page = Rect::centred(layout.list.corner.y, layout.list.size.x, 640.0);
        let inside = sheet::headed(painter, page.cut_top(200.0), "Result");
        painter.block(&report.conclusion(), inside, body);

        page.cut_top(8.0);
        let inside = sheet::headed(painter, page.cut_top(232.0), "Work in a frame");
        let times = report.chosen().map(|trial| format!("{:.1} ms", trial.timings.frame_ms.p50));
        sheet::figures(painter, inside, &Vec::from_iter(SCENES.into_iter().zip(times)), 2);

        page.cut_top(8.0);
        let inside = sheet::headed(painter, page, "The report to send us");
        match &report.file {
            Ok(path) => {
                let letters = Vec::from_iter(path.to_string_lossy().chars());
                let end = &letters[letters.len().saturating_sub(PATH_LINE * PATH_LINES)..];
                let first = { inside }.cut_top(inside.size.y / PATH_LINES as f32);
                for (index, line) in end.chunks(PATH_LINE).enumerate() {
                    painter.line(String::from_iter(line), first.row(index, 0.0), body);
                }
            }
            Err(why) => painter.block(&format!("It was not written: {why}"), inside, body),
        }
    }
}

/// How a single map did, scene by scene.
pub struct MapResult(pub Vec<Timings>);

impl Menu for MapResult {
    fn name(&self) -> &'static str {
        "benchmark"
    }

    fn heading(&self) -> Option<&'static str> {
        Some("Benchmark")
    }

    fn paint(&self, _: &Shell, painter: &mut Painter, Placed { layout, .. }: &Placed) {
        let inside = sheet::headed(painter, layout.list, "Work in a frame: usual, and worst");
        let times = self
            .0
            .iter()
            .map(|it| format!("{:.1} ms, and {:.1}", it.frame_ms.p50, it.frame_ms.max));
        sheet::figures(painter, inside, &Vec::from_iter(SCENES.into_iter().zip(times)), 1);
        sheet::note(painter, layout.note, "Sixty frames a second leave 16.7 ms for each.");
    }
}
