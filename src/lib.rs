//! Last Harvest is a game, not a library: nothing here is a stable API.
//! The modules are public only for the binary, the tests and the benchmarks.

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod audio;

#[cfg(target_os = "linux")]
#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub use last_harvest_content as content;

#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod editor;

#[doc(hidden)]
pub mod raster;

#[doc(hidden)]
pub mod sim;

#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod view;

/// A page may share memory between threads only if its server sends special headers.
const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));
