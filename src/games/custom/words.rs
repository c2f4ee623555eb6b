//! The default text of an action and of a view, made from their JSON.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::games::Json;

/// Unlike `serde_json::Value`, it keeps the order in which the fields were declared.
#[derive(Deserialize)]
#[serde(untagged)]
enum Node {
    Nothing,
    Switch(bool),
    Number(serde_json::Number),
    Text(String),
    List(Vec<Node>),
    Object(Fields),
}

struct Fields(Vec<(String, Node)>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

impl Node {
    fn of(value: &impl Serialize) -> Self {
        Json::of(value).parse().expect("any JSON is a node")
    }

    fn is_flat(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Object(_))
    }

    /// The values alone, and the name of each switch that is on.
    fn add_words(&self, words: &mut Vec<String>) {
        match self {
            Self::Nothing => {}
            Self::List(items) => items.iter().for_each(|item| item.add_words(words)),
            Self::Object(Fields(fields)) => {
                for (name, value) in fields {
                    match value {
                        Self::Switch(true) => words.push(spaced(name)),
                        Self::Switch(false) => {}
                        _ => value.add_words(words),
                    }
                }
            }
            _ => words.push(self.in_one_line()),
        }
    }

    fn in_one_line(&self) -> String {
        let joined = |parts: Vec<String>, separator| parts.join(separator);
        match self {
            Self::Nothing => "-".to_owned(),
            Self::Switch(is_on) => if *is_on { "yes" } else { "no" }.to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) if text.contains(' ') => text.clone(),
            Self::Text(text) => spaced(text),
            Self::List(items) if items.iter().all(Self::is_flat) => {
                joined(items.iter().map(Self::in_one_line).collect(), " ")
            }
            Self::List(items) => {
                let item = |item: &Self| format!("({})", item.in_one_line());
                joined(items.iter().map(item).collect(), " ")
            }
            Self::Object(Fields(fields)) => {
                let field = |(name, value): &(String, Self)| {
                    format!("{} {}", spaced(name), value.in_one_line())
                };
                joined(fields.iter().map(field).collect(), ", ")
            }
        }
    }

    /// A list of lists, such as a grid, gets a line for each.
    fn in_lines(&self) -> Vec<String> {
        match self {
            Self::List(items) if !items.iter().all(Self::is_flat) => {
                items.iter().map(Self::in_one_line).collect()
            }
            _ => vec![self.in_one_line()],
        }
    }
}

fn spaced(name: &str) -> String {
    name.replace('_', " ")
}

/// Such as `drop 3`, however the action's enum is tagged.
pub fn in_words(action: &impl Serialize) -> String {
    let (node, mut words) = (Node::of(action), Vec::new());
    match &node {
        Node::Object(Fields(fields)) => match &fields[..] {
            [(variant, content)] if variant != "do" => {
                words.push(spaced(variant));
                content.add_words(&mut words);
            }
            _ => node.add_words(&mut words),
        },
        _ => node.add_words(&mut words),
    }
    words.join(" ").to_lowercase()
}

/// A line for each field.
pub fn describe_fields(view: &impl Serialize) -> String {
    let describe = |(name, value): &(String, Node)| match &value.in_lines()[..] {
        [line] => format!("{}: {line}", spaced(name)),
        lines => format!("{}:\n  {}", spaced(name), lines.join("\n  ")),
    };
    match Node::of(view) {
        Node::Object(Fields(fields)) => fields.iter().map(describe).collect(),
        other => other.in_lines(),
    }
    .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(text: &str) -> Json {
        serde_json::from_str(text).unwrap()
    }

    #[test]
    fn an_action_is_its_values_in_their_order() {
        for (action, words) in [
            (r#"{"do":"move","to":"c3","from":"b2"}"#, "move c3 b2"),
            (r#"{"do":"end_turn"}"#, "end turn"),
            (
                r#"{"do":"bid","dice":[2,5],"blind":true,"open":false}"#,
                "bid 2 5 blind",
            ),
            (r#"{"Play":{"card":7,"on":null}}"#, "play 7"),
            (r#""Roll""#, "roll"),
            ("4", "4"),
        ] {
            assert_eq!(in_words(&json(action)), words);
        }
    }

    #[test]
    fn a_view_is_a_line_for_each_field_and_each_row() {
        let view = json(r#"{"to_move":1,"grid":[[0,null],["x",true]],"last":{"at":[1,2]}}"#);
        let lines = "to move: 1\ngrid:\n  0 -\n  x yes\nlast: at 1 2";
        assert_eq!(describe_fields(&view), lines);
    }
}
