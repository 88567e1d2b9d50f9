//! Runs outside the VM: boots it for each trial, and judges what came out.

mod machine;
mod picture;
mod trials;
mod verdict;

use std::{env, path::Path};

use anyhow::{Context, Result, bail, ensure};

use trials::TRIALS;
use verdict::Verdict;

fn main() -> Result<()> {
    let [_, kernel, folder, wanted @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("run this through scripts/vm-test")
    };
    let names = TRIALS.map(|trial| trial.name);
    let are_known = wanted.iter().all(|name| names.contains(&name.as_str()));
    ensure!(are_known, "the trials are: {}", names.join(", "));
    env::set_current_dir(folder)?;

    let mut verdict = Verdict::default();
    for trial in TRIALS {
        if wanted.is_empty() || wanted.contains(&trial.name.into()) {
            println!("== {}", trial.name);
            machine::run(Path::new(kernel), trial.name, trial.hardware).context(trial.name)?;
            trial.judges.iter().try_for_each(|judge| judge(&mut verdict))?;
        }
    }
    println!("the pictures and the sound are in {folder}");
    ensure!(verdict.failures == 0, "{} checks failed", verdict.failures);
    Ok(())
}
