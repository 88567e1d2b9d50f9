//! Work that must not take a core from a frame.

/// Lowers the calling thread's priority, so that waking it does not interrupt the threads that draw.
pub fn give_way_to_frames() {
    // On Linux, niceness belongs to a thread.
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        log::debug!("cannot lower a thread's priority: {error}");
    }
}
