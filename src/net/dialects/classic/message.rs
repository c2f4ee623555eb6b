//! Reads what classic clients send.

use serde_json::Value;

use super::error::ClassicError;
use crate::games::Seat;
use crate::protocol::{Name, TableId, printable};

const DEFAULT_NAME: &str = "Player";

#[derive(Debug, PartialEq)]
pub enum Message {
    Join(Join),
    Leave,
    Start,
    Stop,
    /// A command array, whose entries are read once it is known which request they answer.
    Answer(Vec<Value>),
    /// An object without `model`, as the Join button of the original's viewer sends.
    Unlabelled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Join {
    pub name: Name,
    /// The seat to return to.
    pub id: Option<Seat>,
    pub table: Option<TableId>,
}

pub fn parse_message(bytes: &[u8]) -> Result<Message, ClassicError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Some(command) = str::from_utf8(bytes).ok().and_then(control) {
        return Ok(command);
    }
    match serde_json::from_slice(bytes).map_err(ClassicError::malformed)? {
        Value::Array(entries) => Ok(Message::Answer(entries)),
        envelope @ Value::Object(_) => read_envelope(&envelope),
        _ => Err(ClassicError::malformed(
            "send an object with model and attributes, or a command array",
        )),
    }
}

fn read_envelope(envelope: &Value) -> Result<Message, ClassicError> {
    let Some(model) = field(envelope, "model") else {
        return Ok(Message::Unlabelled);
    };
    let attributes = field(envelope, "attributes").unwrap_or(&Value::Null);
    let model = model.as_str().unwrap_or_default();
    match model.trim().to_ascii_lowercase().as_str() {
        "join" => join(attributes).map(Message::Join),
        "leave" => Ok(Message::Leave),
        "control" => text(attributes, "command")
            .and_then(control)
            .ok_or_else(|| ClassicError::malformed("command must be START or STOP")),
        "client-response" => match field(attributes, "response") {
            Some(Value::Array(entries)) => Ok(Message::Answer(entries.clone())),
            _ => Err(ClassicError::malformed(
                "response must be an array, such as []",
            )),
        },
        _ => Err(unknown_model()),
    }
}

pub fn unknown_model() -> ClassicError {
    ClassicError::malformed("model must be join, leave, control or client-response")
}

fn control(word: &str) -> Option<Message> {
    match word.trim() {
        word if word.eq_ignore_ascii_case("start") => Some(Message::Start),
        word if word.eq_ignore_ascii_case("stop") => Some(Message::Stop),
        _ => None,
    }
}

fn join(attributes: &Value) -> Result<Join, ClassicError> {
    let name = match field(attributes, "name") {
        Some(Value::String(name)) => valid_name(name),
        Some(Value::Number(name)) => valid_name(&name.to_string()),
        _ => {
            return Err(ClassicError::malformed(
                r#"join needs a name, as in "attributes":{"name":"Ada","id":-1}"#,
            ));
        }
    };
    let id = field(attributes, "id").and_then(count);
    let table = field(attributes, "table").map(|table| table.as_str().unwrap_or_default().parse());
    Ok(Join {
        name,
        id: id.and_then(|id| Seat::try_from(id).ok()),
        table: table.transpose().map_err(ClassicError::malformed)?,
    })
}

/// The original takes any name, so one that is too long or empty is repaired and not refused.
fn valid_name(name: &str) -> Name {
    let visible = printable(name).skip_while(|letter| *letter == ' ');
    let short: String = visible.take(Name::MAX_CHARS).collect();
    Name::new(&short).unwrap_or_else(|_| Name::trusted(DEFAULT_NAME))
}

/// The value of a key in any letter case, unless it is null.
pub fn field<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    let mut fields = object.as_object()?.iter();
    let (_, value) = fields.find(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
    Some(value).filter(|value| !value.is_null())
}

pub fn text<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    field(object, key)?.as_str()
}

/// A whole number from 0, written as `4`, `4.0` or `"4"`. It stops at 255, past any seat or hand.
pub fn count(value: &Value) -> Option<u8> {
    let number: f64 = match value {
        Value::String(text) => text.trim().parse().ok()?,
        _ => value.as_f64()?,
    };
    (number >= 0.0 && number.fract() == 0.0).then_some(number as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::dialects::classic::response::Code;

    fn joining(attributes: &str) -> Join {
        let line = format!(r#"{{"model":"join","attributes":{attributes}}}"#);
        match parse_message(line.as_bytes()) {
            Ok(Message::Join(join)) => join,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn an_id_is_a_number_or_a_string_and_anything_but_a_seat_is_none() {
        for (id, seat) in [
            ("2", Some(2)),
            (r#"" 2""#, Some(2)),
            ("2.0", Some(2)),
            ("-1", None),
            (r#""-1""#, None),
            ("258", None),
            ("1e99", None),
            (r#""NaN""#, None),
            ("null", None),
        ] {
            let join = joining(&format!(r#"{{"name":"Ada","id":{id}}}"#));
            assert_eq!(join.id, seat.map(Seat::new), "{id}");
        }
    }

    #[test]
    fn a_name_that_is_too_long_or_empty_is_repaired() {
        assert_eq!(
            joining(r#"{"name":" \u001b "}"#).name.as_str(),
            DEFAULT_NAME
        );
        let long = joining(&format!(r#"{{"name":"{}"}}"#, "é".repeat(40)));
        assert_eq!(long.name.as_str(), "é".repeat(32));
    }

    #[test]
    fn a_command_may_be_bare_or_enveloped_in_any_letter_case() {
        let enveloped = br#"{"Model":"CONTROL","attributes":{"Command":"stop"}}"#;
        assert_eq!(parse_message(enveloped), Ok(Message::Stop));
        assert_eq!(parse_message(b"\xef\xbb\xbfStart\r\n"), Ok(Message::Start));
    }

    #[test]
    fn what_cannot_be_read_is_malformed() {
        for bytes in [
            &b""[..],
            b"7",
            b"\xff",
            br#"{"model":7}"#,
            br#"{"model":"join"}"#,
            br#"{"model":"join","attributes":{"name":"Ada","table":7}}"#,
            br#"{"model":"control","attributes":{"command":"PAUSE"}}"#,
            br#"{"model":"client-response","attributes":{"response":{}}}"#,
            &[b'['; 60_000],
        ] {
            assert_eq!(parse_message(bytes).unwrap_err().code, Code::MalformedJson);
        }
    }
}
