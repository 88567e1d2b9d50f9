//! What is worked out from a farm: what blocks the way, and the ways round it.

mod flow;
mod obstacles;

pub use flow::Flow;
pub use obstacles::Obstacles;
