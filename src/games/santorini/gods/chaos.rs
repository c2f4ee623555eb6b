use super::Power;

pub struct Chaos;

impl Power for Chaos {
    fn text(&self) -> &'static str {
        "You have the power of a simple god, drawn by chance. After any turn that adds a dome, you draw another."
    }

    fn draws_powers(&self) -> bool {
        true
    }
}
