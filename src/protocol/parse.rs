//! Reads a request, and says exactly what is wrong with one that cannot be read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Json;
use super::request::Request;
use super::top_level::{Text, TopLevel, field_names, shortened};
use super::{ErrorReason, Failure};
use crate::games::JsonError;

const MAX_DEPTH: usize = 64;

/// What a reply repeats of its request.
#[derive(Default, Serialize)]
pub struct Echo {
    /// Any JSON value, as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Json>,
    /// The names of unknown top-level fields.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ignored: Vec<String>,
}

pub fn parse_request(message: &[u8]) -> (Echo, Result<Request, Failure>) {
    let (text, top) = match parse_top_level(message) {
        Ok(parsed) => parsed,
        Err(reason) => return (Echo::default(), Err(reason.into())),
    };
    let kind = top.kind.map(|kind| serde_json::from_str(kind.get()));
    let (request, known_fields) = match kind {
        Some(Ok(Text(kind))) => {
            let mut body = Body {
                kind: &kind,
                text,
                known_fields: None,
            };
            (body.parse(), body.known_fields)
        }
        _ => (Err(ErrorReason::MissingType.into()), None),
    };
    let echo = Echo {
        ignored: known_fields.map_or_else(Vec::new, |known| top.fields_not_in(known)),
        id: top.id.map(on_one_line),
    };
    (echo, request)
}

fn parse_top_level(message: &[u8]) -> Result<(&str, TopLevel<'_>), ErrorReason> {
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
    let top = serde_json::from_str(text).map_err(|error| ErrorReason::MalformedJson {
        detail: error.to_string(),
    })?;
    Ok((text, top))
}

/// serde_json has no limit of its own in what it skips or keeps raw, such as an `id`.
fn is_too_deep(json: &str) -> bool {
    // Most messages have too few brackets, which is much quicker to see.
    let mut brackets = memchr::memchr2_iter(b'[', b'{', json.as_bytes());
    if brackets.nth(MAX_DEPTH).is_none() {
        return false;
    }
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

/// A carriage return between the tokens of an id would end the reply's line for some readers.
fn on_one_line(id: Json) -> Json {
    if id.text().contains(['\r', '\n']) {
        serde_json::from_str(&id.text().replace(['\r', '\n'], " ")).unwrap_or(id)
    } else {
        id
    }
}

struct Body<'a> {
    kind: &'a str,
    text: &'a str,
    /// Set once the type is known, even if a field then does not fit.
    known_fields: Option<&'static [&'static str]>,
}

impl Body<'_> {
    fn parse(&mut self) -> Result<Request, Failure> {
        Ok(match self.kind {
            "act" => Request::Act(self.fields()?),
            "hello" => Request::Hello(self.fields()?),
            "ping" => self.without_fields(Request::Ping),
            "catalog" => self.without_fields(Request::Catalog),
            "link" => Request::Link(self.fields()?),
            "sign_out_others" => self.without_fields(Request::SignOutOthers),
            "mine" => Request::Mine(self.fields()?),
            "list" => Request::List(self.fields()?),
            "lobby" => Request::Lobby(self.fields()?),
            "create" => Request::Create(self.fields()?),
            "configure" => Request::Configure(self.fields()?),
            "quick" => Request::Quick(self.fields()?),
            "join" => Request::Join(self.fields()?),
            "watch" => Request::Watch(self.fields()?),
            "unwatch" => Request::Unwatch(self.fields()?),
            "stand_in" => Request::StandIn(self.fields()?),
            "leave" => Request::Leave(self.fields()?),
            "resign" => Request::Resign(self.fields()?),
            "rematch" => Request::Rematch(self.fields()?),
            "abort" => Request::Abort(self.fields()?),
            "add_bot" => Request::AddBot(self.fields()?),
            "remove" => Request::Remove(self.fields()?),
            "give_seat" => Request::GiveSeat(self.fields()?),
            "undo" => Request::Undo(self.fields()?),
            "hint" => Request::Hint(self.fields()?),
            "analysis" => Request::Analysis(self.fields()?),
            "pause" => Request::Pause(self.fields()?),
            "unpause" => Request::Unpause(self.fields()?),
            "start" => Request::Start(self.fields()?),
            "chat" => Request::Chat(self.fields()?),
            "history" => Request::History(self.fields()?),
            "leaderboard" => Request::Leaderboard(self.fields()?),
            "available" => Request::Available(self.fields()?),
            "bots" => Request::Bots(self.fields()?),
            "create_tournament" => Request::CreateTournament(self.fields()?),
            "enter" => Request::Enter(self.fields()?),
            "start_tournament" => Request::StartTournament(self.fields()?),
            "abort_tournament" => Request::AbortTournament(self.fields()?),
            "standings" => Request::Standings(self.fields()?),
            "tournaments" => self.without_fields(Request::Tournaments),
            _ => {
                let name = shortened(self.kind);
                return Err(ErrorReason::UnknownType { name }.into());
            }
        })
    }

    fn without_fields(&mut self, request: Request) -> Request {
        self.known_fields = Some(&[]);
        request
    }

    fn fields<T: DeserializeOwned>(&mut self) -> Result<T, ErrorReason> {
        #[derive(Deserialize)]
        struct NamesTable {
            table: String,
        }

        self.known_fields = Some(field_names::<T>());
        let Self { kind, text, .. } = *self;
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
}
