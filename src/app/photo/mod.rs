//! Photo mode.
