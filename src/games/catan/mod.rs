//! Catan.
