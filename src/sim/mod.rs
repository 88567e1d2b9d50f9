//! One night, as state and input giving state and events.
