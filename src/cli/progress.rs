//! A line on the terminal that counts while files load.

use std::io::IsTerminal;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::content::Gauge;
use crate::content::gauge::Reading;

const EVERY: Duration = Duration::from_millis(200);
const CLEAR_LINE: &str = "\r\x1b[K";

/// Quick work shows nothing, and nor does any if standard error is not a terminal.
pub fn shown<T>(gauge: &Gauge, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    let (working, ended) = channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(EVERY) == Err(RecvTimeoutError::Timeout) {
                let Reading { stage, done, total } = gauge.read();
                eprint!("{CLEAR_LINE}{}: {done} of {total}\r", stage.words());
            }
            eprint!("{CLEAR_LINE}");
        });
        let _working = working;
        work()
    })
}
