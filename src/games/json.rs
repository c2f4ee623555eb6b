//! JSON whose shape depends on the game, such as options, a view or an action.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

const LARGEST_BUFFER_KEPT: usize = 16 * 1024;

/// Lends `value` as JSON. Each thread reuses one buffer for that, which saves growing a new one.
pub fn with_encoded<T>(value: &impl Serialize, take: impl FnOnce(&[u8]) -> T) -> T {
    thread_local!(static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) });
    // It is gone while the thread ends.
    let mut buffer = BUFFER.try_with(Cell::take).unwrap_or_default();
    serde_json::to_writer(&mut buffer, value).expect("wire types have string keys");
    let taken = take(&buffer);
    if buffer.capacity() <= LARGEST_BUFFER_KEPT {
        buffer.clear();
        let _ = BUFFER.try_with(|kept| kept.set(buffer));
    }
    taken
}

/// Reads a string through `FromStr`, without allocating.
pub fn deserialize_parsed<'de, D: Deserializer<'de>, T: FromStr<Err = String>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    struct StrVisitor<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err = String>> Visitor<'_> for StrVisitor<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(StrVisitor(expected, PhantomData))
}

/// JSON text that is passed along until it reaches the game that can read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    /// `to_raw_value` would parse the text again, which is a fifth of a move's instructions.
    #[expect(unsafe_code)]
    pub fn of(value: &impl Serialize) -> Self {
        let bytes = with_encoded(value, <[u8]>::to_vec);
        let text = String::from_utf8(bytes).expect("JSON is UTF-8");
        // SAFETY: serde_json has just written it, as one value with no space around it.
        Self(unsafe { RawValue::from_string_unchecked(text) })
    }

    pub fn empty_list() -> &'static Self {
        static EMPTY: LazyLock<Json> = LazyLock::new(|| Json::of(&[(); 0]));
        &EMPTY
    }

    pub fn text(&self) -> &str {
        self.0.get()
    }

    pub fn into_text(self) -> String {
        Box::<str>::from(self.0).into()
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, JsonError> {
        JsonError::parse(self.text())
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

/// JSON that does not fit the type it was read as.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{detail}", path.as_ref().map(|path| format!("{path}: ")).unwrap_or_default())]
pub struct JsonError {
    /// The field at fault, such as `clock.turn_s`, unless it is the whole value.
    pub path: Option<String>,
    pub detail: String,
}

impl JsonError {
    /// Tracking the path is slow, so it is done only once the text is known not to fit.
    pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Self> {
        serde_json::from_str(text).map_err(|error| {
            let mut input = serde_json::Deserializer::from_str(text);
            let tracked = serde_path_to_error::deserialize::<_, T>(&mut input).err();
            let path = tracked.map(|error| error.path().to_string());
            let message = error.to_string();
            let without_position = message.rsplit_once(" at line ").map(|(cause, _)| cause);
            Self {
                path: path.filter(|path| path != "."),
                detail: without_position.unwrap_or(&message).to_owned(),
            }
        })
    }

    /// The message, after `what` was being read.
    pub fn describe(&self, what: &str) -> String {
        let separator = if self.path.is_some() { ',' } else { ':' };
        format!("{what}{separator} {self}")
    }
}
