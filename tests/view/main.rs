//! What a night looks like, in play and in photo mode.

mod figures;
mod guides;
mod looks;
mod photo;
mod studio;
