//! `card`: a sheet and its text as one PNG.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use serde_json::json;

use super::{Common, check, making};
use crate::content::card::{self, Card as Png, DETAIL, Holder, ROWS, WORN};
use crate::content::check::{Verdict, name_of, read, role_of};
use crate::content::sounds::check_carried;
use crate::content::{Gauge, Problems, Role, text};

#[derive(clap::Args)]
pub struct Card {
    /// A PNG of the frames
    sheet: PathBuf,
    /// A text file with an [id] line and its keys, or a card whose text and settings to take
    text: PathBuf,
    /// Its name ends in .enemy.png, .player.png or .prop.png, which says what is made
    #[arg(long, value_name = "F")]
    out: PathBuf,
    /// Sheet pixels across each game pixel [default: 1]
    #[arg(long, value_name = "1|2|4", value_parser = ["1", "2", "4"], hide_possible_values = true)]
    detail: Option<String>,
    /// 6 if a figure's sheet has a row of dead frames [default: told from its size]
    #[arg(long, value_name = "5|6", value_parser = ["5", "6"], hide_possible_values = true)]
    rows: Option<String>,
    /// A text file that says where a player wears a grenade
    #[arg(long, value_name = "FILE")]
    worn: Option<PathBuf>,
    /// An Ogg or WAV file for a zombie to die with
    #[arg(long, value_name = "FILE")]
    sound: Option<PathBuf>,
}

impl Card {
    pub fn run(self, common: &Common) -> Result<()> {
        let role = role_of(&self.out).filter(|&role| card::keyword(role).is_some());
        let Some(role) = role else {
            making::misuse("the name after --out must end in .enemy.png, .player.png or .prop.png");
        };
        for (flag, is_given, roles) in [
            ("--rows", self.rows.is_some(), &[Role::Enemy, Role::Player][..]),
            ("--worn", self.worn.is_some(), &[Role::Player]),
            ("--sound", self.sound.is_some(), &[Role::Enemy]),
        ] {
            if is_given && !roles.contains(&role) {
                making::misuse(&format!("{flag} is not for this kind of card"));
            }
        }
        let (bytes, gauge) = (self.assemble(role)?.encode()?, &Gauge::default());
        let mut verdict =
            check::checker(common, &[], gauge)?.file(&self.out, role, bytes.clone())?;
        self.blame(&mut verdict);
        making::insist_on(&verdict, common)?;
        making::write(&self.out, &bytes)?;
        let (path, size) = (self.out.display().to_string(), &verdict.content["frame_size"]);
        let words = format_args!("{path}: frames of {} x {}", size[0], size[1]);
        common.print(
            &json!({ "path": path, "kind": role, "id": verdict.id, "frame_size": size }),
            words,
        )
    }

    fn assemble(&self, role: Role) -> Result<Png> {
        let main = card::keyword(role).unwrap_or_default();
        let sheet = read_png(&self.sheet, role)?;
        // Whichever of the two is a card already gives what no flag does.
        let is_card = self.text.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"));
        let model = if is_card { read_png(&self.text, role)? } else { sheet.clone() };
        let text = match (is_card, model.chunk(main)) {
            (false, _) => tidy(&self.text, &read_file(&self.text)?)?,
            (true, Some(chunk)) => tidy(&self.text, chunk.text.as_bytes())?,
            (true, None) => bail!("{} has no {main} text to take", self.text.display()),
        };
        let given = |flag: &Option<String>, key| flag.clone().or(model.note(key).map(String::from));
        let mut card = Png { sheet: sheet.sheet, ..Png::default() };
        card.set(main, Some(text.clone()), Holder::Unicode);
        if matches!(role, Role::Enemy | Role::Player) {
            let rows = given(&self.rows, ROWS).or(model.role().map(|_| "5".into()));
            let rows = rows.map_or_else(|| rows_of(&card, &text), Ok)?;
            card.set(ROWS, Some(rows).filter(|rows| rows != "5"), Holder::Latin);
        }
        if role == Role::Player {
            let worn = self.worn.as_ref().map(|path| tidy_worn(path)).transpose()?;
            card.set(WORN, given(&worn, WORN).map(|it| it.trim().to_owned() + "\n"), Holder::Latin);
        }
        card.set(DETAIL, given(&self.detail, DETAIL).filter(|detail| detail != "1"), Holder::Latin);
        let sound = self.sound.as_deref().map(read_sound).transpose()?;
        card.sound = sound.or(model.sound).filter(|_| role == Role::Enemy);
        Ok(card)
    }

    /// The card is not written yet, so problems are named for the files that it is made of.
    fn blame(&self, verdict: &mut Verdict) {
        for problem in verdict.problems.iter_mut() {
            problem.file = name_of(if problem.line.is_some() { &self.text } else { &self.sheet });
        }
    }
}

/// A height that divides both ways is settled by which gives square frames.
fn rows_of(card: &Png, text: &str) -> Result<String> {
    let mut walk =
        text.lines().filter_map(|line| line.strip_prefix("walk ")?.split(' ').next()?.parse().ok());
    let (width, height) =
        (card.sheet.width() / walk.next_back().unwrap_or(3_usize).max(3), card.sheet.height());
    let rows = match [5, 6].map(|rows| height.is_multiple_of(rows)) {
        [false, true] => 6,
        [true, true] if width * 6 == height => 6,
        [true, true] if width * 5 != height => {
            bail!("a sheet {height} high may have 5 rows or 6; say which with --rows")
        }
        _ => 5,
    };
    Ok(rows.to_string())
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    read(path, None).map_err(|why| anyhow!("{}: {why}", path.display()))
}

fn read_png(path: &Path, role: Role) -> Result<Png> {
    Png::read(&read_file(path)?, role).map_err(|why| anyhow!("{}: {why}", path.display()))
}

fn read_sound(path: &Path) -> Result<Vec<u8>> {
    let (bytes, name) = (read_file(path)?, path.display());
    check_carried(&name.to_string(), &bytes).map_err(|why| anyhow!(why))?;
    Ok(bytes)
}

fn tidy(path: &Path, bytes: &[u8]) -> Result<String> {
    let mut problems = Problems::default();
    let lines = text::lines(bytes, &mut problems.about(&name_of(path)));
    Ok(card::tidy(&lines.filter(|_| problems.errors.is_empty()).ok_or(problems)?))
}

/// Without comments, which may not be Latin-1.
fn tidy_worn(path: &Path) -> Result<String> {
    let text = tidy(path, &read_file(path)?)?;
    let lines = text.lines().filter_map(|line| line.split('#').next()).map(str::trim);
    let text = Vec::from_iter(lines.filter(|line| !line.is_empty())).join("\n");
    crate::content::belt::check(&text).map_err(|why| anyhow!("{}: {why}", path.display()))?;
    Ok(text)
}
