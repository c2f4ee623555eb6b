//! The words that are typed in other languages than English.
//!
//! The parsers read only English, and commands are first written in English. A vocabulary
//! translates word by word on the way in and out.

use std::collections::HashMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Language;

pub(super) const MAX_WORDS_IN_PHRASE: usize = 5;

/// The words of all languages for one purpose, such as a game's moves.
pub struct Vocabulary {
    /// Of messages with lines such as `road: straße, strecke`. The first word is the one shown.
    ids: &'static [&'static str],
    tables: OnceLock<Tables>,
}

#[derive(Default)]
struct Tables {
    /// By a spelling as `plain` leaves it.
    english: HashMap<String, String>,
    /// For each language, by the English.
    shown: [HashMap<String, String>; Language::COUNT],
}

/// A line of a vocabulary.
pub struct Entry {
    pub english: String,
    pub words: Vec<String>,
}

impl Vocabulary {
    pub const fn new(ids: &'static [&'static str]) -> Self {
        let tables = OnceLock::new();
        Self { ids, tables }
    }

    /// English has none.
    pub fn entries(&self, language: Language) -> Vec<Entry> {
        let entry = |line: &str| {
            let (english, words) = line.split_once(": ").expect("a line is `english: words`");
            Entry {
                english: english.to_owned(),
                words: words.split(", ").map(str::to_owned).collect(),
            }
        };
        let ids = self.ids.iter().filter(|_| language != Language::ENGLISH);
        let texts: Vec<String> = ids.map(|id| language.format(id, [])).collect();
        texts
            .iter()
            .flat_map(|text| text.lines())
            .map(entry)
            .collect()
    }

    fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| {
            let mut tables = Tables::default();
            for (language, shown) in Language::all().zip(&mut tables.shown) {
                for Entry { english, words } in self.entries(language) {
                    let typed = words.iter().flat_map(|word| spellings(word));
                    (tables.english).extend(typed.map(|typed| (typed, english.clone())));
                    shown.insert(english, words[0].clone());
                }
            }
            tables
        })
    }

    fn english(&self, typed: &str) -> Option<&str> {
        self.tables().english.get(&plain(typed)).map(String::as_str)
    }

    /// `text`, with the words of any language in English.
    pub fn to_english(&self, text: &str) -> String {
        self.to_english_except(text, |_| false)
    }

    pub fn to_english_except(&self, text: &str, is_kept: impl Fn(&str) -> bool) -> String {
        replace_phrases(text, |typed| {
            self.english(typed).filter(|_| !is_kept(typed))
        })
    }

    /// `line` with only its first words in English, if they are in the vocabulary. What follows
    /// may be a name or chat.
    pub fn start_to_english(&self, line: &str) -> Option<String> {
        let (english, rest) = longest_phrase(line, |typed| self.english(typed))?;
        (rest.is_empty() || rest.starts_with(' ')).then(|| format!("{english}{rest}"))
    }

    /// The only language that has the words with which `line` begins, unless English has them too.
    pub fn language_of_start(&self, line: &str) -> Option<Language> {
        let (english, rest) = longest_phrase(line, |typed| self.english(typed))?;
        let typed = plain(&line[..line.len() - rest.len()]);
        let mut languages = Language::all().filter(|language| {
            let words = self.synonyms(english, *language);
            words.iter().any(|word| spellings(word).contains(&typed))
        });
        let is_whole = rest.is_empty() || rest.starts_with(' ');
        let first = languages.next().filter(|_| is_whole && typed != english);
        first.filter(|_| languages.next().is_none())
    }

    /// A parser sees only the translation of `line`. This puts the words that were really typed
    /// between the quotation marks of its `error`.
    pub fn quote_as_typed(&self, error: &str, line: &str) -> String {
        let as_typed = |quoted: &str| {
            let meaning = self.english(quoted).unwrap_or(quoted);
            let mut words = line.split(|letter| !is_in_word(letter));
            words.find(|word| self.english(word).unwrap_or(word) == meaning)
        };
        let parts = error.split('"').enumerate();
        let parts = parts.map(|(index, part)| match index % 2 {
            0 => part.to_owned(),
            _ => replace_phrases(part, as_typed),
        });
        Vec::from_iter(parts).join("\"")
    }

    /// An English command as a reader of `language` types it.
    pub fn translate(&self, english: &str, language: Language) -> String {
        if language == Language::ENGLISH {
            return english.to_owned();
        }
        let shown = &self.tables().shown[language.index()];
        replace_phrases(english, |phrase| shown.get(phrase).map(String::as_str))
    }

    /// Every word that `language` has for `english`.
    pub fn synonyms(&self, english: &str, language: Language) -> Vec<String> {
        let mut entries = self.entries(language).into_iter();
        let entry = entries.find(|entry| entry.english == english);
        entry.map(|entry| entry.words).unwrap_or_default()
    }
}

/// In lower case, without accents, and with `ss` for `ß`.
pub fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfd().filter(|letter| !is_combining_mark(*letter));
    letters
        .collect::<String>()
        .to_lowercase()
        .replace('ß', "ss")
}

/// What `plain` makes of the ways to type `word`: each umlaut may be followed by an `e`.
pub fn spellings(word: &str) -> Vec<String> {
    let mut spellings = vec![String::new()];
    for letter in word.chars() {
        spellings.iter_mut().for_each(|start| start.push(letter));
        if matches!(letter, 'ä' | 'ö' | 'ü') {
            spellings.extend(spellings.clone().into_iter().map(|start| start + "e"));
        }
    }
    spellings.iter().map(|spelling| plain(spelling)).collect()
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphabetic() || letter == '\'' || is_combining_mark(letter)
}

/// What `find` has for the most words that `text` begins with, and the text after them.
fn longest_phrase<'t, 'f>(
    text: &'t str,
    find: impl Fn(&str) -> Option<&'f str>,
) -> Option<(&'f str, &'t str)> {
    let (mut found, mut start) = (None, 0);
    for _ in 0..MAX_WORDS_IN_PHRASE {
        let rest = text[start..].trim_start_matches(is_in_word);
        let end = text.len() - rest.len();
        found = find(&text[..end]).map(|phrase| (phrase, rest)).or(found);
        if !rest.starts_with(' ') {
            break;
        }
        start = end + 1;
    }
    found
}

/// Digits and punctuation stay where they are, so `2holz` becomes `2wood`.
fn replace_phrases<'f>(mut text: &str, find: impl Fn(&str) -> Option<&'f str>) -> String {
    let mut replaced = String::with_capacity(text.len());
    while let Some(start) = text.find(is_in_word) {
        let (before, words) = text.split_at(start);
        let unknown = || words.split_at(words.find(|c| !is_in_word(c)).unwrap_or(words.len()));
        let (phrase, rest) = longest_phrase(words, &find).unwrap_or_else(unknown);
        replaced.extend([before, phrase]);
        text = rest;
    }
    replaced + text
}
