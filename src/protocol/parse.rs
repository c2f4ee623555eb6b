//! Reads a request, and says exactly what is wrong with one that cannot be read.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::error::{Code, Failure};
use super::payload::Json;
use super::request::Request;

/// Any JSON value, repeated in the reply as it was written.
pub type RequestId = Json;

const TYPES: &str = "hello, ping, list, lobby, create, quick, join, watch, leave, resign, rematch, \
                     abort, add_bot, remove, start, act, chat, history and leaderboard";
const MAX_DEPTH: usize = 64;
const EXAMPLE: &str = r#"{"type":"hello","name":"Ada"}"#;

#[derive(Deserialize)]
struct Head<'a> {
    #[serde(rename = "type", borrow)]
    kind: Option<&'a serde_json::value::RawValue>,
    id: Option<RequestId>,
}

pub fn parse_request(message: &[u8]) -> (Option<RequestId>, Result<Request, Failure>) {
    match parse_head(message) {
        Ok((text, head)) => {
            let kind = head.kind.and_then(|kind| unquote(kind.get()));
            (head.id.map(on_one_line), parse_body(kind.as_deref(), text))
        }
        Err(failure) => (None, Err(failure)),
    }
}

fn parse_head(message: &[u8]) -> Result<(&str, Head<'_>), Failure> {
    let text = str::from_utf8(message)
        .map_err(|fault| Failure::bad_request(format!("a message must be UTF-8: {fault}")))?;
    let text = text.trim_start_matches('\u{feff}').trim();
    if !text.starts_with('{') {
        return Err(Failure::bad_request(format!(
            "a message is one JSON object, such as {EXAMPLE}"
        )));
    }
    if is_too_deep(text) {
        return Err(Failure::bad_request(format!(
            "a message may nest lists and objects {MAX_DEPTH} deep, and this one goes deeper"
        )));
    }
    let head = serde_json::from_str(text).map_err(|fault| {
        Failure::bad_request(format!(
            "malformed JSON: {fault}. Send one object, such as {EXAMPLE}"
        ))
    })?;
    Ok((text, head))
}

/// serde_json has no limit of its own in what it skips or keeps raw, such as an `id`.
fn is_too_deep(json: &str) -> bool {
    let (mut depth, mut in_string, mut bytes) = (0_usize, false, json.bytes());
    while depth <= MAX_DEPTH
        && let Some(byte) = bytes.next()
    {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => drop(bytes.next()),
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    depth > MAX_DEPTH
}

fn unquote(json: &str) -> Option<Cow<'_, str>> {
    let borrowed = serde_json::from_str(json).map(Cow::Borrowed);
    borrowed
        .or_else(|_| serde_json::from_str(json).map(Cow::Owned))
        .ok()
}

/// A carriage return between the tokens of an id would end the reply's line for some readers.
fn on_one_line(id: RequestId) -> RequestId {
    if id.text().contains(['\r', '\n']) {
        serde_json::from_str(&id.text().replace(['\r', '\n'], " ")).unwrap_or(id)
    } else {
        id
    }
}

fn parse_body(kind: Option<&str>, text: &str) -> Result<Request, Failure> {
    let Some(kind) = kind else {
        return Err(Failure::bad_request(format!(
            "a request needs a \"type\", one of {TYPES}"
        )));
    };
    Ok(match kind {
        "act" => Request::Act(fields(kind, text)?),
        "hello" => Request::Hello(fields(kind, text)?),
        "ping" => Request::Ping,
        "list" => Request::List(fields(kind, text)?),
        "lobby" => Request::Lobby(fields(kind, text)?),
        "create" => Request::Create(fields(kind, text)?),
        "quick" => Request::Quick(fields(kind, text)?),
        "join" => Request::Join(fields(kind, text)?),
        "watch" => Request::Watch(fields(kind, text)?),
        "leave" => Request::Leave(fields(kind, text)?),
        "resign" => Request::Resign(fields(kind, text)?),
        "rematch" => Request::Rematch(fields(kind, text)?),
        "abort" => Request::Abort(fields(kind, text)?),
        "add_bot" => Request::AddBot(fields(kind, text)?),
        "remove" => Request::Remove(fields(kind, text)?),
        "start" => Request::Start(fields(kind, text)?),
        "chat" => Request::Chat(fields(kind, text)?),
        "history" => Request::History(fields(kind, text)?),
        "leaderboard" => Request::Leaderboard(fields(kind, text)?),
        _ => {
            let shown: String = kind.chars().take(40).collect();
            return Err(Failure::bad_request(format!(
                "unknown type {shown:?}: the types are {TYPES}"
            )));
        }
    })
}

fn fields<T: DeserializeOwned>(kind: &str, text: &str) -> Result<T, Failure> {
    #[derive(Deserialize)]
    struct NamesTable {
        table: String,
    }

    serde_json::from_str(text).map_err(|fault| {
        let path = path_to_fault::<T>(text);
        match (path.as_deref(), serde_json::from_str::<NamesTable>(text)) {
            (Some("table"), Ok(named)) => Failure::no_such_table(format_args!("{:?}", named.table)),
            _ => Failure::bad_request(describe(kind, path, &fault)),
        }
    })
}

/// Reads a game's part of a request, such as its options or an action.
pub fn parse_payload<T: DeserializeOwned>(
    what: &str,
    json: &Json,
    code: Code,
) -> Result<T, Failure> {
    serde_json::from_str(json.text()).map_err(|fault| {
        Failure::new(
            code,
            describe(what, path_to_fault::<T>(json.text()), &fault),
        )
    })
}

/// Tracking the path is slow, so it is done only once a message is known to be faulty.
fn path_to_fault<T: DeserializeOwned>(text: &str) -> Option<String> {
    let mut input = serde_json::Deserializer::from_str(text);
    let fault = serde_path_to_error::deserialize::<_, T>(&mut input).err()?;
    Some(fault.path().to_string()).filter(|path| path != ".")
}

fn describe(what: &str, path: Option<String>, fault: &serde_json::Error) -> String {
    let message = fault.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(message.as_str(), |(cause, _)| cause);
    match path {
        Some(path) => format!("{what}, {path}: {cause}"),
        None => format!("{what}: {cause}"),
    }
}
