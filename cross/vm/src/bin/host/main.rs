//! Runs outside the VM, and judges what came out of its two heads and its sound card.

mod machine;
mod picture;

use std::{env, fs, path::Path};

use anyhow::{Result, bail, ensure};

use machine::{HEADS, SOUND, picture_file};
use picture::Picture;

const PANEL: (usize, usize) = (1024, 768);
const LEAST_COLOURS: usize = 8;
/// The share of pixels that makes another picture. Flames and zombies alone change less.
const ANOTHER_PICTURE: f64 = 0.25;
const BLOCKY: f64 = 0.7;
/// A sample above this is audible, and a tenth of a second of them is more than a click.
const AUDIBLE: u16 = 300;
const LEAST_AUDIBLE_SAMPLES: usize = 9600;

#[derive(Default)]
struct Verdict {
    failures: usize,
}

impl Verdict {
    fn check(&mut self, held: bool, claim: String) {
        println!("{} {claim}", if held { "ok    " } else { "FAILED" });
        self.failures += usize::from(!held);
    }

    fn differ(&mut self, what: &str, a: &Picture, b: &Picture) {
        let share = a.plain_difference(b);
        self.check(share >= ANOTHER_PICTURE, format!("{what} ({:.0}% of pixels)", 100.0 * share));
    }
}

fn main() -> Result<()> {
    let [_, kernel, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("run this through scripts/vm-test")
    };
    env::set_current_dir(folder)?;
    machine::run(Path::new(kernel))?;

    let mut verdict = Verdict::default();
    judge_play(&mut verdict)?;
    judge_restoring(&mut verdict)?;
    judge_sound(&mut verdict)?;
    println!("the pictures and the sound are in {folder}");
    ensure!(verdict.failures == 0, "{} checks failed", verdict.failures);
    Ok(())
}

fn heads(shot: &str) -> Result<[Picture; 2]> {
    let [top, bottom] = HEADS.map(|head| Picture::load(&picture_file(shot, head)));
    Ok([top?, bottom?])
}

fn judge_play(verdict: &mut Verdict) -> Result<()> {
    let mut before = ("menu", heads("menu")?);
    for shot in ["title", "night", "walked"] {
        let pictures = heads(shot)?;
        for ((head, picture), earlier) in HEADS.iter().zip(&pictures).zip(&before.1) {
            let (size, colours) = (picture.size, picture.colours());
            verdict.check(
                size == PANEL && colours >= LEAST_COLOURS,
                format!("{shot}: the {head} head has a picture ({size:?}, {colours} colours)"),
            );
            verdict.differ(&format!("{shot}: it differs from {}", before.0), picture, earlier);
        }
        verdict.differ(&format!("{shot}: the heads differ"), &pictures[0], &pictures[1]);
        before = (shot, pictures);
    }
    let [top, bottom] = before.1.map(|picture| picture.blockiness());
    verdict
        .check(bottom >= BLOCKY, format!("the bottom head has the map's 2x2 blocks ({bottom:.2})"));
    verdict.check(top < BLOCKY, format!("the top head has single pixels ({top:.2})"));
    Ok(())
}

fn judge_restoring(verdict: &mut Verdict) -> Result<()> {
    let menu = heads("menu")?;
    verdict.differ("menu: the heads differ", &menu[0], &menu[1]);
    for shot in ["after-sigterm", "after-home"] {
        let same =
            heads(shot)?.iter().zip(&menu).all(|(now, before)| now.difference(before) == 0.0);
        verdict.check(same, format!("{shot}: both heads show the menu again"));
    }
    Ok(())
}

fn judge_sound(verdict: &mut Verdict) -> Result<()> {
    // qemu writes 16-bit samples after a fixed header, whose lengths it may never fill in.
    const HEADER: usize = 44;
    let wav = fs::read(SOUND)?;
    let (samples, _) = wav.get(HEADER..).unwrap_or_default().as_chunks();
    let audible =
        samples.iter().filter(|&&bytes| i16::from_le_bytes(bytes).unsigned_abs() > AUDIBLE).count();
    let claim = format!("there is sound ({audible} of {} samples are audible)", samples.len());
    verdict.check(audible >= LEAST_AUDIBLE_SAMPLES, claim);
    Ok(())
}
