//! Files of help topics. A topic is a line of the words that it explains, and then its text up to
//! a blank line.

/// The text of the first topic in `file` that explains `word`.
pub fn find_topic(file: &'static str, word: &str) -> Option<&'static str> {
    let mut topics = file
        .split("\n\n")
        .filter_map(|topic| topic.split_once('\n'));
    let (_, text) = topics.find(|(words, _)| words.split(' ').any(|known| known == word))?;
    Some(text.trim_end())
}
