//! Reads a request, and says exactly what is wrong with one that cannot be read.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Json;
use super::request::Request;
use super::{ErrorReason, Failure};
use crate::games::JsonError;

/// Any JSON value, repeated in the reply as it was written.
pub type RequestId = Json;

const MAX_DEPTH: usize = 64;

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
        Err(reason) => (None, Err(reason.into())),
    }
}

fn parse_head(message: &[u8]) -> Result<(&str, Head<'_>), ErrorReason> {
    let text = str::from_utf8(message).map_err(|error| ErrorReason::NotUtf8 {
        detail: error.to_string(),
    })?;
    let text = text.trim_start_matches('\u{feff}').trim();
    if !text.starts_with('{') {
        return Err(ErrorReason::NotAnObject);
    }
    if is_too_deep(text) {
        return Err(ErrorReason::TooDeep { limit: MAX_DEPTH });
    }
    let head = serde_json::from_str(text).map_err(|error| ErrorReason::MalformedJson {
        detail: error.to_string(),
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
    let kind = kind.ok_or(ErrorReason::MissingType)?;
    Ok(match kind {
        "act" => Request::Act(fields(kind, text)?),
        "hello" => Request::Hello(fields(kind, text)?),
        "ping" => Request::Ping,
        "link" => Request::Link(fields(kind, text)?),
        "sign_out_others" => Request::SignOutOthers,
        "mine" => Request::Mine(fields(kind, text)?),
        "list" => Request::List(fields(kind, text)?),
        "lobby" => Request::Lobby(fields(kind, text)?),
        "create" => Request::Create(fields(kind, text)?),
        "configure" => Request::Configure(fields(kind, text)?),
        "quick" => Request::Quick(fields(kind, text)?),
        "join" => Request::Join(fields(kind, text)?),
        "watch" => Request::Watch(fields(kind, text)?),
        "unwatch" => Request::Unwatch(fields(kind, text)?),
        "stand_in" => Request::StandIn(fields(kind, text)?),
        "leave" => Request::Leave(fields(kind, text)?),
        "resign" => Request::Resign(fields(kind, text)?),
        "rematch" => Request::Rematch(fields(kind, text)?),
        "abort" => Request::Abort(fields(kind, text)?),
        "add_bot" => Request::AddBot(fields(kind, text)?),
        "remove" => Request::Remove(fields(kind, text)?),
        "give_seat" => Request::GiveSeat(fields(kind, text)?),
        "undo" => Request::Undo(fields(kind, text)?),
        "pause" => Request::Pause(fields(kind, text)?),
        "unpause" => Request::Unpause(fields(kind, text)?),
        "start" => Request::Start(fields(kind, text)?),
        "chat" => Request::Chat(fields(kind, text)?),
        "history" => Request::History(fields(kind, text)?),
        "leaderboard" => Request::Leaderboard(fields(kind, text)?),
        _ => {
            let name = kind.chars().take(40).collect();
            return Err(ErrorReason::UnknownType { name }.into());
        }
    })
}

fn fields<T: DeserializeOwned>(kind: &str, text: &str) -> Result<T, ErrorReason> {
    #[derive(Deserialize)]
    struct NamesTable {
        table: String,
    }

    JsonError::parse(text).map_err(|JsonError { path, detail }| {
        match (path.as_deref(), serde_json::from_str::<NamesTable>(text)) {
            (Some("table"), Ok(named)) => ErrorReason::unknown_table(named.table),
            _ => ErrorReason::InvalidField {
                request: kind.to_owned(),
                path,
                detail,
            },
        }
    })
}
