//! The commands' words in other languages.

use crate::games::text::{Language, Vocabulary};

/// What a line may begin with.
pub static COMMANDS: Vocabulary = Vocabulary::new(&["words-commands"]);
/// Those, and what may follow them.
pub static WORDS: Vocabulary =
    Vocabulary::new(&["words-commands", "words-after-commands", "words-levels"]);
/// What may stand around a command or a move, and changes nothing.
static COURTESY: Vocabulary = Vocabulary::new(&["words-courtesy"]);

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

/// `line` without its first word, if that is another language's "I".
pub fn without_subject(line: &str) -> Option<&str> {
    let (first, rest) = line.split_once(' ')?;
    is_courtesy(first, "i").then_some(rest)
}

/// `line` without its last one or two words, if they are another language's "please" or "thanks".
pub fn without_thanks(line: &str) -> Option<&str> {
    let line = line.trim_end_matches(['.', '!']);
    let spaces = line.rmatch_indices(' ').take(2).map(|(at, _)| at);
    let end = spaces.filter(|at| is_courtesy(&line[at + 1..], "please"));
    Some(line[..end.min()?].trim_end_matches(','))
}

fn is_courtesy(typed: &str, english: &str) -> bool {
    typed != english && COURTESY.to_english(typed) == english
}
