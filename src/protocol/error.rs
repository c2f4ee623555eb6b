//! Why a request failed.

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::error_reason::ErrorReason;
use super::text::printable;
use crate::games::UnknownGame;
use crate::games::dynamic::ActionError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ErrorCode")]
pub enum Code {
    /// The message could not be read, or a value is out of range.
    BadRequest,
    /// No player has this token or link code.
    BadToken,
    /// The server is for members only, or the table's host keeps this player out.
    Forbidden,
    NoSuchTable,
    /// The seat is taken, or no seat or spectator place is free.
    TableFull,
    NotHost,
    NotSeated,
    NotYourTurn,
    IllegalAction,
    /// The seat has acted since the state that `seq` names.
    Stale,
    /// The table is not ready for this: not started, already started, over, or short of players.
    WrongStatus,
    TooLarge,
    /// A limit for one connection or one address is reached.
    RateLimited,
    /// The server cannot do this now. Send it again later.
    Unavailable,
}

/// A failed request, which changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    pub code: Code,
    /// A stable word for the cause: that of an `ErrorReason`, or of a game's refusal.
    // Servers and nodes of the first release send neither this nor `params`.
    #[serde(default)]
    #[schemars(!default)]
    pub reason: String,
    /// The values that belong to the reason.
    #[serde(default)]
    #[schemars(!default)]
    pub params: Map<String, Value>,
    /// What was wrong, and what would be right, in English.
    pub message: String,
}

impl Failure {
    /// Messages and parameters may quote a client's input, which can be long.
    const MAX_CHARS: usize = 600;

    /// `fields` is an object with `reason` and its parameters.
    fn new(code: Code, fields: Value, message: &str) -> Self {
        let clean = |text: &str| printable(text).take(Self::MAX_CHARS).collect::<String>();
        let Value::Object(mut params) = fields else {
            unreachable!("reasons are tagged objects");
        };
        let Some(Value::String(reason)) = params.remove("reason") else {
            unreachable!("reasons are tagged by `reason`");
        };
        for value in params.values_mut() {
            if let Value::String(text) = value {
                *text = clean(text);
            }
        }
        Self {
            code,
            reason,
            params,
            message: clean(message),
        }
    }

    /// Reads `reason` and `params` as an `ErrorReason`, or as a game's `Refusal`.
    pub fn reason_as<R: DeserializeOwned>(&self) -> Option<R> {
        serde_json::from_value(self.reason_with_params()).ok()
    }

    /// The object that `ErrorReason` and the games' refusals are read from.
    pub fn reason_with_params(&self) -> Value {
        let mut fields = self.params.clone();
        fields.insert("reason".to_owned(), self.reason.as_str().into());
        fields.into()
    }

    /// Says which action failed, if the list had several.
    fn at_index(mut self, index: usize, count: usize) -> Self {
        if count > 1 {
            self.message = format!("action {} of {count}: {}", index + 1, self.message);
            self.params.insert("action_index".to_owned(), index.into());
        }
        self
    }
}

impl From<ErrorReason> for Failure {
    fn from(reason: ErrorReason) -> Self {
        let fields = serde_json::to_value(&reason).expect("wire types have string keys");
        Self::new(reason.code(), fields, &reason.to_string())
    }
}

impl From<UnknownGame> for Failure {
    fn from(UnknownGame { game, games }: UnknownGame) -> Self {
        ErrorReason::UnknownGame { game, games }.into()
    }
}

impl From<ActionError> for Failure {
    fn from(error: ActionError) -> Self {
        match error {
            ActionError::Unreadable { field, error } => Self::from(ErrorReason::InvalidAction {
                field: field.to_owned(),
                path: error.path,
                detail: error.detail,
            }),
            ActionError::EmptyList => ErrorReason::EmptyActions.into(),
            ActionError::MustComeLast { index, count } => {
                Self::from(ErrorReason::MustComeLast).at_index(index, count)
            }
            ActionError::Refused {
                index,
                count,
                refusal,
            } => Self::new(Code::IllegalAction, refusal.fields, &refusal.message)
                .at_index(index, count),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_can_be_read_back_from_its_failure() {
        let reason = ErrorReason::AlreadyActed { seq: 3, current: 5 };
        assert_eq!(Failure::from(reason.clone()).reason_as(), Some(reason));
    }

    #[test]
    fn quoted_input_is_cleaned_and_cut_in_params_too() {
        let failure = Failure::from(ErrorReason::unknown_table("\x1b[2J".repeat(1_000)));
        assert_eq!(failure.params["table"], "[2J".repeat(200));
    }

    #[test]
    fn an_error_of_the_first_release_is_read() {
        let failure: Failure = serde_json::from_str(r#"{"code":"stale","message":"m"}"#).unwrap();
        assert_eq!(failure.code, Code::Stale);
        assert_eq!(failure.reason_as::<ErrorReason>(), None);
    }
}
