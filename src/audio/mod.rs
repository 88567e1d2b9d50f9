//! Cues, synthesis and the mixer.
