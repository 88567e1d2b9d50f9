//! Work that must not take a core from a frame.

const NICENESS: i32 = 10;

/// Lowers the calling thread's priority, so that waking it does not interrupt the threads that draw.
pub fn give_way_to_frames() {
    // On Linux, niceness belongs to a thread.
    if let Err(error) = rustix::process::nice(NICENESS) {
        log::debug!("cannot lower a thread's priority: {error}");
    }
}
