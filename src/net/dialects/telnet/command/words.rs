//! The commands' words in other languages.

use crate::games::text::{Language, Vocabulary};

/// What a line may begin with.
pub static COMMANDS: Vocabulary = Vocabulary::new(&["words-commands"]);
/// Those, and what may follow them.
pub static WORDS: Vocabulary =
    Vocabulary::new(&["words-commands", "words-after-commands", "words-levels"]);

/// English words of a command, as a reader of `language` types them.
pub fn typed(english: &str, language: Language) -> String {
    WORDS.translate(english, language)
}

/// Whether `word` is `english` in some language.
pub fn means(word: &str, english: &str) -> bool {
    WORDS.to_english(word).eq_ignore_ascii_case(english)
}

/// `text` without a first word that means `english`.
pub fn after<'a>(english: &str, text: &'a str) -> &'a str {
    match text.split_once(' ') {
        Some((first, rest)) if means(first, english) => rest,
        _ => text,
    }
}
