use super::Power;

pub struct Chronus;

impl Power for Chronus {
    fn text(&self) -> &'static str {
        "You also win once five complete towers stand: three blocks and a dome each, built by anybody."
    }

    fn level_to_win_from(&self) -> u8 {
        0
    }

    fn towers_to_win(&self) -> Option<usize> {
        Some(5)
    }
}
