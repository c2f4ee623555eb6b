//! The dialect for people at a terminal.

use super::{Dialect, Out};
use crate::config::Config;

pub fn greet(out: &mut Out) {
    out.send("Welcome to Parlor. What is your name?");
}

pub fn new(_config: &Config, _greeted: bool) -> Box<dyn Dialect> {
    super::json()
}
