//! Holds the languages' files against the source and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};
use schemars::JsonSchema;

use super::language::FILES;
use super::{Language, Scene, Terminal, message};
use crate::games::Game;

type Names = BTreeSet<String>;

/// Keys that depend on the language's grammar, and not on what the code passes.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Apart from `text`, with all that is in the messages that it refers to.
#[derive(Clone, Default)]
pub struct Message {
    /// With `{}` for each argument, and each variant on a line of its own.
    pub text: String,
    arguments: Names,
    /// Such as `resource=ore`.
    choices: Names,
    references: Names,
}

impl Message {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        let (names, name) = match inline {
            InlineExpression::VariableReference { id } => (&mut self.arguments, id.name),
            InlineExpression::MessageReference { id, .. } => (&mut self.references, id.name),
            _ => return,
        };
        names.insert(name.to_owned());
        let Expression::Select { variants, .. } = expression else {
            return self.text += "{}";
        };
        for variant in variants {
            if let VariantKey::Identifier { name: key } = variant.key
                && !PLURALS.contains(&key)
            {
                self.choices.insert(format!("{name}={key}"));
            }
            self.text += "\n";
            self.add(&variant.value);
        }
    }
}

pub fn messages(language: Language) -> BTreeMap<String, Message> {
    let file =
        fluent_syntax::parser::parse(FILES[language.index()].1).map_err(|(_, errors)| errors);
    let mut own = BTreeMap::<String, Message>::new();
    for entry in file.unwrap().body {
        if let Entry::Message(message) = entry {
            let added = own.entry(message.id.name.to_owned()).or_default();
            added.add(&message.value.unwrap());
        }
    }
    let with_references = |(id, message): (&String, &Message)| {
        let (mut whole, mut unread) = (message.clone(), message.references.clone());
        while let Some(other) = unread.pop_first() {
            let missing = || panic!("{}: {id} refers to {other}", language.code());
            let other = own.get(&other).unwrap_or_else(missing).clone();
            whole.arguments.extend(other.arguments);
            whole.choices.extend(other.choices);
            unread.extend(other.references);
        }
        (id.clone(), whole)
    };
    own.iter().map(with_references).collect()
}

/// The code under `path` in `src`, without tests: a list of tokens for each pair of brackets.
pub fn source(path: &str) -> Vec<Vec<TokenTree>> {
    fn add(tokens: TokenStream, lists: &mut Vec<Vec<TokenTree>>) {
        lists.push(tokens.clone().into_iter().collect());
        for token in tokens {
            if let TokenTree::Group(group) = token {
                add(group.stream(), lists);
            }
        }
    }
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path);
    let mut lists = Vec::new();
    if file.file_stem().is_some_and(|name| name == "tests") {
        return lists;
    } else if file.is_dir() {
        for entry in file.read_dir().unwrap() {
            let name = entry.unwrap().file_name();
            lists.extend(source(&format!("{path}/{}", name.display())));
        }
    } else if path.ends_with(".rs") {
        let text = std::fs::read_to_string(file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        add(code.parse().unwrap(), &mut lists);
    }
    lists
}

pub fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    let quoted = literal.to_string();
    Some(quoted.strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

/// The id and the arguments of each `message!`.
fn calls(source: &[Vec<TokenTree>]) -> Vec<(String, Names)> {
    let call = |tokens: &[TokenTree]| match tokens {
        [
            TokenTree::Ident(name),
            TokenTree::Punct(mark),
            TokenTree::Group(group),
        ] if name == "message" && mark.as_char() == '!' => {
            let tokens = Vec::from_iter(group.stream());
            let parts = tokens
                .split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
            let mut firsts = parts.skip(1).filter_map(|part| part.first());
            Some((
                string(firsts.next()?)?,
                firsts.map(ToString::to_string).collect(),
            ))
        }
        _ => None,
    };
    source
        .iter()
        .flat_map(|tokens| tokens.windows(3))
        .filter_map(call)
        .collect()
}

/// Every reason but those `left_out` has a message, which asks only for that reason's fields.
pub fn check_reasons<R: JsonSchema>(prefix: &str, left_out: &[&str]) {
    let (schema, mut messages) = (schemars::schema_for!(R), messages(Language::ENGLISH));
    messages.retain(|id, _| id.starts_with(&format!("{prefix}-")));
    for variant in schema.as_value()["oneOf"].as_array().unwrap() {
        let fields = variant["properties"].as_object().unwrap();
        let reason = fields["reason"]["const"].as_str().unwrap();
        let id = format!("{prefix}-{}", reason.replace('_', "-"));
        let message = messages.remove(&id);
        assert_eq!(message.is_none(), left_out.contains(&reason), "{id}");
        let arguments = message.unwrap_or_default().arguments;
        assert!(
            arguments.iter().all(|name| fields.contains_key(name)),
            "{id}"
        );
    }
    assert_eq!(
        Vec::from_iter(messages.into_keys()),
        [""; 0],
        "no such reasons"
    );
}

/// Calls `look` with `scene` in each language but English.
pub fn in_other_languages<G: Game>(scene: &Scene<G>, mut look: impl FnMut(&Scene<G>)) {
    for language in Language::all().skip(1) {
        let terminal = &Terminal {
            language,
            ..scene.terminal.clone()
        };
        look(&Scene { terminal, ..*scene });
    }
}

#[test]
fn no_message_is_missing_or_unused_and_each_has_the_arguments_that_it_is_given() {
    let source = [source("games"), source("net/dialects/telnet")].concat();
    let calls = calls(&source);
    let strings: Names = source.iter().flatten().filter_map(string).collect();
    let vocabularies = strings.iter().filter(|id| id.starts_with("words-"));
    // `check_reasons` holds these against their reasons.
    let is_reason = |id: &&String| id.starts_with("error-") || id.contains("-refusal-");
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let (code, messages) = (language.code(), messages(language));
        let mut wanted: Names = calls.iter().map(|(id, _)| id.clone()).collect();
        wanted.extend(english.keys().filter(is_reason).cloned());
        wanted.extend(
            messages
                .values()
                .flat_map(|message| message.references.clone()),
        );
        wanted.extend(
            vocabularies
                .clone()
                .filter(|_| language != Language::ENGLISH)
                .cloned(),
        );
        let ids: Names = messages.keys().cloned().collect();
        assert_eq!(&wanted - &ids, Names::new(), "{code} lacks these");
        assert_eq!(&ids - &wanted, Names::new(), "{code} has no use for these");
        for (id, arguments) in &calls {
            assert_eq!(messages[id].arguments, *arguments, "{code}: {id}");
        }
        for (id, original) in english.iter().filter(|(id, _)| !id.starts_with("part-")) {
            assert_eq!(messages[id].arguments, original.arguments, "{code}: {id}");
            assert_eq!(
                &original.choices - &messages[id].choices,
                Names::new(),
                "{code}: {id}"
            );
        }
    }
}

#[test]
fn an_argument_is_shown_as_it_is() {
    let german = Language::find("de").unwrap();
    let name = "{ $name } \\ [x]";
    assert_eq!(
        message!(german, "welcome", name),
        "Willkommen, { $name } \\ [x]."
    );
    let days = [1, 2].map(|count| message!(german, "time-ago", count, unit = "day"));
    assert_eq!(days, ["vor 1 Tag", "vor 2 Tagen"]);
}

#[test]
fn a_language_is_found_by_its_names_and_codes() {
    for (code, names) in [
        ("en", ["english", "Englisch", "engels", "en_GB"]),
        ("de", ["Deutsch", "german", "duits", "de_AT.UTF-8"]),
        ("nl", ["NEDERLANDS", "dutch", "niederlaendisch", "nl-BE"]),
    ] {
        for name in names {
            assert_eq!(
                Language::find(name).map(Language::code),
                Some(code),
                "{name}"
            );
        }
    }
    assert_eq!(
        [
            Language::find("xx"),
            Language::find(""),
            Language::named("german")
        ],
        [None; 3]
    );
}
