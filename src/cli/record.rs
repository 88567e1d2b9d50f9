//! `record`: the sound of a bot's night, or of every cue, as a WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};
use last_harvest_platform::SAMPLE_RATE;
use serde_json::json;

use super::{Common, flags, logging};
use crate::app::save::Keeper;
use crate::app::scenes::FRAME;
use crate::app::{App, Options};
use crate::audio::{Cue, Mixer, Placement};
use crate::content::Difficulty;
use crate::raster::{Renderer, Simd};
use crate::sim::{BotKind, Setup};

const FRAMES_A_SECOND: usize = 60;
const SOUND_A_FRAME: usize = SAMPLE_RATE as usize / FRAMES_A_SECOND;
/// Time for the night's last cue to ring out.
const ENDING_FRAMES: usize = 6 * FRAMES_A_SECOND;
/// A bot may never find its way home.
const FRAMES_AFTER_DAWN: usize = 300 * FRAMES_A_SECOND;
/// A cue is over after this many frames with no sample above `HUSH`.
const GAP_FRAMES: usize = FRAMES_A_SECOND / 2;
const HUSH: u16 = 16;

#[derive(clap::Args)]
pub struct Record {
    /// The WAV to write: 16-bit stereo at 48 kHz
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Play every cue in turn instead of a night, and print when each starts
    #[arg(long, conflicts_with_all = ["seed", "difficulty", "seconds"])]
    cues: bool,
    /// The night's farm
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(long, value_name = "easy|normal|hard", default_value = "easy")]
    difficulty: Difficulty,
    /// Stop after this long
    #[arg(long, value_name = "N", value_parser = flags::seconds)]
    seconds: Option<f32>,
}

impl Record {
    pub fn run(self, common: &Common) -> Result<()> {
        logging::warn_on_stderr();
        let tape = if self.cues { self.cues(common)? } else { self.night(common)? };
        let (seconds, peak, clipped) =
            (tape.seconds(), f64::from(tape.peak) / 32768.0, tape.clipped);
        tape.wav.finalize().with_context(|| cannot_write(&self.out))?;
        let out = self.out.to_string_lossy();
        common.print(
            &json!({ "out": out, "seconds": seconds, "peak": peak, "clipped": clipped }),
            format_args!("{out}: {seconds:.1} s, peak {peak:.3}, {clipped} samples clipped"),
        )
    }

    fn night(&self, common: &Common) -> Result<Tape<'_>> {
        let options = Options {
            setup: Setup { seed: self.seed, ..Setup::default() },
            difficulty: Some(self.difficulty),
            bot: Some(BotKind::Skilled),
            is_trial: true,
            ..Options::default()
        };
        let mut keeper = Keeper::in_memory();
        let settings = &mut keeper.save.settings;
        (settings.volume, settings.music_volume, settings.effects_volume) = (10, 10, 10);
        let assets = flags::assets(&common.home()?)?;
        let mut app = App::new(assets, Renderer::new(Simd::best(), 1), options, keeper)?;
        app.start_night()?;
        app.wait_for_cues();

        let mut tape = Tape::create(&self.out)?;
        let frames_in = |seconds: f32| (seconds * FRAMES_A_SECOND as f32).round() as usize;
        let mut frames_left = self.seconds.map_or(usize::MAX, frames_in);
        while frames_left > 0 {
            app.update(&[], FRAME);
            tape.add_frame(|sound| app.mix(sound))?;
            frames_left = (frames_left - 1).min(match app.night() {
                Some(night) if night.outcome().is_some() => ENDING_FRAMES,
                Some(night) if night.has_dawned() => FRAMES_AFTER_DAWN,
                _ => usize::MAX,
            });
        }
        Ok(tape)
    }

    fn cues(&self, common: &Common) -> Result<Tape<'_>> {
        let sounds = flags::content(&common.home()?, None)?.sounds;
        let (mut tape, mut mixer) = (Tape::create(&self.out)?, Mixer::new(SAMPLE_RATE, &sounds));
        mixer.wait_for_cues();
        for &cue in Cue::ALL {
            let (name, start) = (cue.name(), tape.seconds());
            common.print(
                &json!({ "cue": name, "start": start }),
                format_args!("{start:7.2} {name}"),
            )?;
            mixer.play(cue, Placement::default());
            let mut hushed = 0;
            while hushed < GAP_FRAMES {
                let peak = tape.add_frame(|sound| mixer.mix(sound))?;
                hushed = if peak > HUSH { 0 } else { hushed + 1 };
            }
        }
        Ok(tape)
    }
}

/// A WAV file on its way to disk, and the levels of what it holds.
struct Tape<'a> {
    path: &'a Path,
    wav: WavWriter<BufWriter<File>>,
    peak: u16,
    clipped: usize,
}

impl<'a> Tape<'a> {
    fn create(path: &'a Path) -> Result<Self> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let wav = WavWriter::create(path, spec).with_context(|| cannot_write(path))?;
        Ok(Self { path, wav, peak: 0, clipped: 0 })
    }

    fn seconds(&self) -> f64 {
        f64::from(self.wav.duration()) / f64::from(SAMPLE_RATE)
    }

    /// Returns the frame's peak.
    fn add_frame(&mut self, mix: impl FnOnce(&mut [[i16; 2]])) -> Result<u16> {
        let mut sound = [[0; 2]; SOUND_A_FRAME];
        mix(&mut sound);
        let mut peak = 0;
        for &sample in sound.as_flattened() {
            self.wav.write_sample(sample).with_context(|| cannot_write(self.path))?;
            peak = peak.max(sample.unsigned_abs());
            self.clipped += usize::from(sample.saturating_abs() == i16::MAX);
        }
        self.peak = self.peak.max(peak);
        Ok(peak)
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
