//! Each boot of the VM: its hardware, and what must have come out of its heads and sound card.

use std::fs;

use anyhow::Result;

use crate::machine::{HEADS, Hardware, SOUND, picture_file};
use crate::picture::Picture;
use crate::verdict::Verdict;

const BLOCKY: f64 = 0.7;
/// A sample above this is audible, and a tenth of a second of them is more than a click.
const AUDIBLE: u16 = 300;
const LEAST_AUDIBLE_SAMPLES: usize = 9600;

const RG_DS_PLUS: Hardware = Hardware { heads: 2, size: (1024, 768), has_sound: true };
const SMALL: Hardware = Hardware { heads: 1, size: (640, 480), has_sound: false };

pub struct Trial {
    /// The guest knows it by this.
    pub name: &'static str,
    pub hardware: Hardware,
    /// Where the guest cannot see for itself.
    pub judges: &'static [fn(&mut Verdict) -> Result<()>],
}

pub const TRIALS: [Trial; 5] = [
    Trial { name: "two-heads", hardware: RG_DS_PLUS, judges: &[play, restoring, sound] },
    Trial { name: "one-head", hardware: SMALL, judges: &[one_head] },
    Trial { name: "pads", hardware: SMALL, judges: &[] },
    Trial { name: "sd-card", hardware: SMALL, judges: &[] },
    Trial { name: "stock", hardware: RG_DS_PLUS, judges: &[stock] },
];

fn heads(shot: &str) -> Result<[Picture; 2]> {
    let [top, bottom] = HEADS.map(|head| Picture::load(&picture_file(shot, head)));
    Ok([top?, bottom?])
}

fn play(verdict: &mut Verdict) -> Result<()> {
    let mut before = ("menu", heads("menu")?);
    for shot in ["title", "night", "walked"] {
        let pictures = heads(shot)?;
        for ((head, picture), earlier) in HEADS.iter().zip(&pictures).zip(&before.1) {
            verdict.is_a_picture(&format!("{shot}, {head}"), picture, RG_DS_PLUS.size);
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

fn restoring(verdict: &mut Verdict) -> Result<()> {
    come_back(verdict, "menu", &["sigterm", "home"])
}

fn come_back(verdict: &mut Verdict, shot: &str, endings: &[&str]) -> Result<()> {
    let before = heads(shot)?;
    verdict.differ(&format!("{shot}: the heads differ"), &before[0], &before[1]);
    for ending in endings {
        let after = heads(&format!("after-{ending}"))?;
        let same = after.iter().zip(&before).all(|(now, before)| now.difference(before) == 0.0);
        verdict.check(same, format!("after {ending}: both heads show {shot} again"));
    }
    Ok(())
}

fn stock(verdict: &mut Verdict) -> Result<()> {
    let ([top, bottom], exchanged) = (heads("stock-title")?, heads("exchanged-title")?);
    verdict.differ("the title's heads differ", &top, &bottom);
    // Each launch has another farm, so the screens only resemble those of the last.
    verdict.resembles("lcdswap puts the bottom screen on top", &exchanged[0], &bottom, &top);
    verdict.resembles("lcdswap puts the top screen underneath", &exchanged[1], &top, &bottom);
    let ([_, map], woken) = (heads("before-sleep")?, heads("woken")?);
    verdict.is_a_picture("woken, top", &woken[0], RG_DS_PLUS.size);
    verdict.is_a_picture("woken, bottom", &woken[1], RG_DS_PLUS.size);
    verdict.differ("waking finds a menu in place of the map", &woken[1], &map);
    let endings = ["quitting", "killing-the-game", "killing-the-launcher", "falling-back"];
    come_back(verdict, "weston", &endings)
}

fn sound(verdict: &mut Verdict) -> Result<()> {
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

fn one_head(verdict: &mut Verdict) -> Result<()> {
    let load = |backend, shot| Picture::load(&picture_file(&format!("{backend}-{shot}"), HEADS[0]));
    for backend in ["kms", "fbdev"] {
        let (title, night) = (load(backend, "title")?, load(backend, "night")?);
        verdict.is_a_picture(&format!("{backend}, title"), &title, SMALL.size);
        verdict.is_a_picture(&format!("{backend}, night"), &night, SMALL.size);
        verdict.differ(&format!("{backend}: the night is not the title"), &night, &title);
        let turned = load(backend, "180")?.upside_down();
        verdict.are_alike(
            &format!("{backend}: half a turn is the title upside down"),
            &turned,
            &title,
        );
        verdict.differ(&format!("{backend}: a quarter turn is not"), &load(backend, "90")?, &title);
    }
    for shot in ["title", "90"] {
        let what = format!("{shot}: both back ends show the same");
        verdict.are_alike(&what, &load("kms", shot)?, &load("fbdev", shot)?);
    }
    Ok(())
}
