//! Patterns that players know by name, and that the scale has no rung for. They are shown in place of
//! harder steps, and play no part in a puzzle's rating.

mod almost_locked;
mod colouring;
mod empty_rectangle;
mod finned;
mod grouped;
mod groups;
mod hidden_rectangle;
#[cfg(test)]
mod library;
mod repertoire;
mod sue_de_coq;
mod w_wing;

pub(crate) use repertoire::Repertoire;
