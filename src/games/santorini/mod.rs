//! Santorini.
