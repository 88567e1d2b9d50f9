//! Time on this thread's own clock, which stops while another program has the core.

use cpu_time::ThreadTime;

pub fn cpu_ms(work: impl FnOnce()) -> f64 {
    let started = ThreadTime::now();
    work();
    started.elapsed().as_secs_f64() * 1000.0
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    rounded(times[times.len() / 2])
}

pub fn rounded(figure: f64) -> f64 {
    (figure * 1000.0).round() / 1000.0
}
