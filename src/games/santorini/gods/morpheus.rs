use super::Power;

pub struct Morpheus;

impl Power for Morpheus {
    fn text(&self) -> &'static str {
        "You gain a token as each turn begins. Instead of the build, spend any number of tokens, even none, on a build each."
    }

    fn builds_with_tokens(&self) -> bool {
        true
    }

    fn repeats_steps(&self) -> bool {
        true
    }
}
