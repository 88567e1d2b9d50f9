//! `log.txt` and `crash.txt`.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use last_harvest::cli::crash;
use last_harvest::cli::logging::{self, Journal, MOST_BYTES};
use last_harvest_platform::Profile;

use crate::shell::Shell;

#[test]
fn the_log_keeps_its_start_and_its_end_however_long_the_run() {
    let shell = Shell::new();
    let mut log = Journal::new(File::create(shell.path("log.txt")).ok(), std::io::sink());
    for number in 0..20_000 {
        let padding = "é".repeat(if number % 500 == 499 { 90_000 } else { number % 7 });
        log.write_all(format!("line {number}:{padding}\n").as_bytes()).unwrap();
        assert!(shell.path("log.txt").metadata().unwrap().len() <= MOST_BYTES as u64);
    }
    let text = shell.read("log.txt");
    assert!(text.starts_with("line 0:\nline 1:é\n") && text.contains("\nline 19998:"));
    assert_eq!(text.matches("left out").count(), 1);
}

#[test]
fn a_line_that_repeats_is_counted() {
    let mut echo = Vec::new();
    let mut log = Journal::new(None, &mut echo);
    for line in ["underrun\n"; 1000].into_iter().chain(["woke\n"]) {
        log.write_all(line.as_bytes()).unwrap();
    }
    let expected = "underrun\n".repeat(3) + "(that came 1000 times in all)\nwoke\n";
    assert_eq!(String::from_utf8(echo).unwrap(), expected);
}

/// A panic hook is the whole process's, so the test runs itself again to panic.
#[test]
fn a_panic_on_any_thread_is_reported_and_mentioned_once() {
    const HOME: &str = "HOME_TO_CRASH_IN";
    if let Some(home) = std::env::var_os(HOME) {
        logging::start(home.as_ref());
        crash::report_panics(home.as_ref(), &Profile::named("muos").unwrap());
        (0..100).for_each(|number| log::info!(target: "last_harvest", "step {number}"));
        let worker = std::thread::Builder::new().name("worker".into());
        worker.spawn(|| panic!("no {}", "corn ".repeat(9000))).unwrap().join().unwrap();
    }
    let shell = Shell::new();
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.arg("a_panic_on_any_thread").env(HOME, shell.path("."));
    assert!(!again.output().unwrap().status.success());
    let report = shell.read("crash.txt");
    let parts = [
        env!("CARGO_PKG_VERSION"),
        "message: no corn",
        "place: tests/game/reports.rs:",
        "thread: worker",
        "backtrace:\n   0: ",
        "profile muos\n",
        "step 98\nstep 99\n",
    ];
    assert!(parts.iter().all(|part| report.contains(part)) && report.len() < 20_000, "{report}");
    let mentions = [(); 2].map(|()| {
        shell.json("--backend headless --frames 1 --size 64x48");
        shell.read("log.txt").contains("crashed last time")
    });
    assert!(mentions == [true, false] && shell.read("crash.txt").starts_with(&report));
}

#[test]
fn shot_and_bench_name_a_card_that_was_left_out_and_write_no_log() {
    let shell = Shell::new();
    std::fs::create_dir_all(shell.path("data/players")).unwrap();
    shell.write("data/players/bad.player.png", "not a picture");
    for command in ["shot --out shot.png", "bench --frames 1"] {
        let output = shell.run(&format!("{command} --scene title --size 64x48"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.starts_with("left out: ") && message.contains("bad.player"), "{message}");
    }
    assert!(!shell.path("log.txt").exists());
}
