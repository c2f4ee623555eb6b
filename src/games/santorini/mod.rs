//! Santorini with its ten simple gods.

pub mod gods;
pub mod options;
pub mod square;
pub mod wire;
mod words;
