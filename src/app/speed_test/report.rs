//! What a speed test found, as plain text that a player can send.

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use last_harvest_platform::{Folder, Storage};

use super::{SCENES, Trial, Tuning, Verdict};
use crate::app::Size;
use crate::app::scenes::FRAME;
use crate::app::stopwatch::{Percentiles, STAGES, Timings};

const FILE: &str = "bench-report.txt";

pub struct Report {
    pub trials: Vec<Trial>,
    pub verdict: Verdict,
    /// Where it was written, or why it could not be.
    pub file: Result<PathBuf, String>,
    sizes: Vec<Size>,
    refresh: Option<Duration>,
}

impl Report {
    pub fn new(trials: Vec<Trial>, sizes: Vec<Size>, refresh: Option<Duration>) -> Self {
        let verdict = Verdict::of(&trials, refresh.unwrap_or(FRAME));
        Self { trials, verdict, file: Err("there is no folder for it".into()), sizes, refresh }
    }

    /// Made up, for a picture of its page.
    pub fn sample() -> Self {
        let trials = SCENES.iter().zip([4.2, 5.6, 6.8, 6.5, 9.9]).map(|(scene, p50)| {
            let frame_ms = Percentiles { p50, p99: p50 + 1.0, max: p50 + 2.0 };
            let timings =
                Timings { scene: scene.to_string(), threads: 3, frame_ms, ..Timings::default() };
            Trial { timings, ..Trial::default() }
        });
        let file = Ok(Path::new("/mnt/mmc/Ports/last-harvest-fb").join(FILE));
        Self { file, ..Self::new(trials.collect(), Vec::new(), Some(FRAME)) }
    }

    pub fn write(&mut self, folder: &Path) {
        let written = Folder::new(folder).write(FILE, self.to_string().as_bytes());
        let path = written.and_then(|()| folder.join(FILE).canonicalize());
        self.file = path.map_err(|error| error.to_string());
    }

    /// Timings in memory say nothing of a screen's, so only those on real screens go in the save.
    pub fn is_kept(&self) -> bool {
        self.refresh.is_some()
    }

    /// Each scene, drawn the chosen way.
    pub fn chosen(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.tuning() == self.verdict.tuning)
    }

    /// The result, in a sentence or two.
    pub fn conclusion(&self) -> String {
        let Verdict { tuning: Tuning { threads, scanout }, has_room } = self.verdict;
        let rate = 1.0 / self.refresh.unwrap_or(FRAME).as_secs_f64();
        let plural = if threads == 1 { "" } else { "s" };
        let way = format!("{threads} thread{plural}, writing {}", scanout.name());
        let finding = match has_room {
            true => format!("Every scene holds {rate:.0} frames a second with {way}."),
            false => format!(
                "The busiest scenes may not hold {rate:.0} frames a second. Quickest: {way}."
            ),
        };
        let fate = if self.is_kept() {
            "That is saved."
        } else {
            "With no real screen, that is not saved."
        };
        format!("{finding} {fate}")
    }

    fn write_battery(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [first, last] = [self.trials.first(), self.trials.last()]
            .map(|trial| known(trial.and_then(|it| it.readings.battery_percent), 0));
        let watts = Vec::from_iter(self.trials.iter().filter_map(|trial| trial.readings.watts));
        let mean = (!watts.is_empty()).then(|| watts.iter().sum::<f64>() / watts.len() as f64);
        writeln!(out, "Battery, per cent: {first} at first, {last} at the end")?;
        writeln!(out, "Battery drain, mean watts: {}", known(mean, 2))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sizes =
            Vec::from_iter(self.sizes.iter().map(|(width, height)| format!("{width}x{height}")));
        let hertz = self.refresh.map(|refresh| 1.0 / refresh.as_secs_f64());
        writeln!(out, "Last Harvest {} speed test\n", env!("CARGO_PKG_VERSION"))?;
        writeln!(out, "{}\n", self.conclusion())?;
        writeln!(out, "Screens: {}", sizes.join(" and "))?;
        writeln!(out, "Refreshes a second: {}", known(hertz, 0))?;
        writeln!(out, "Processor: {}, {}", std::env::consts::ARCH, self.trials[0].timings.simd)?;
        self.write_battery(out)?;
        writeln!(
            out,
            "\nTimes are milliseconds of work a frame, and those of the stages are means."
        )?;
        writeln!(out, "Missed counts vblanks. The sensors are read as each trial ends.\n")?;
        let headings = ["scene", "scanout", "threads", "frames", "p50", "p99", "max"];
        let headings = [&headings[..], &STAGES, &["missed", "MHz", "Celsius", "watts"]].concat();
        let write_line = |out: &mut fmt::Formatter, cells: &[&str]| {
            for (cell, heading) in cells.iter().zip(&headings) {
                write!(out, "{cell:>0$}", heading.len().max(7) + 1)?;
            }
            writeln!(out)
        };
        write_line(out, &headings)?;
        self.trials.iter().map(cells).try_for_each(|cells| {
            write_line(out, &Vec::from_iter(cells.iter().map(String::as_str)))
        })
    }
}

fn cells(Trial { timings, scanout, missed_vblanks, readings }: &Trial) -> Vec<String> {
    let Timings { scene, threads, frames, frame_ms: Percentiles { p50, p99, max }, stages, .. } =
        timings;
    let times = [p50, p99, max].into_iter().chain(STAGES.map(|stage| &stages[stage]));
    let mut cells =
        vec![scene.clone(), scanout.name().into(), threads.to_string(), frames.to_string()];
    cells.extend(times.map(|ms| format!("{ms:.2}")));
    cells.extend([
        known(missed_vblanks.map(f64::from), 0),
        known(readings.megahertz, 0),
        known(readings.celsius, 1),
        known(readings.watts, 2),
    ]);
    cells
}

fn known(figure: Option<f64>, decimals: usize) -> String {
    figure.map_or("unknown".into(), |figure| format!("{figure:.decimals$}"))
}
