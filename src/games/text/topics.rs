//! Files of help topics. A topic is a line of the words that it explains, and then its text up to
//! a blank line.

/// The text of the first topic in `file` that explains `word`.
pub fn find_topic(file: &'static str, word: &str) -> Option<&'static str> {
    topics(file).find_map(|(explained, text)| (explained == word).then_some(text))
}

/// Every word that `file` explains, with its text.
pub fn topics(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let paragraphs = file.split("\n\n");
    let topics = paragraphs.filter_map(|topic| topic.split_once('\n'));
    topics.flat_map(|(words, text)| words.split(' ').map(|word| (word, text.trim_end())))
}
