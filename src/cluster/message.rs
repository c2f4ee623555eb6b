//! What nodes send each other. Nodes of two releases with one stored format meet in a rolling
//! restart, so the serialised names must stay, and only optional fields may be added. Any other
//! change needs a new stored format, and with it a new subject in `nats.rs`.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::client::Membership;
use crate::limits::Address;
use crate::protocol::{Answer, Frame, Name, PlayerId, StateLabel, TableId};
use crate::table::TableRequest;

/// One client at one table of another node. The client's node numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RemoteClientId(pub u64);

#[derive(Serialize, Deserialize)]
pub enum NodeMessage {
    /// Shows that the channel is alive, and by its number that nothing is missing.
    #[serde(rename = "Pulse")]
    Heartbeat,
    /// Closes the channel.
    #[serde(rename = "Bye")]
    Close,
    Request(RemoteClientId, Box<RemoteClient>, RemoteRequest),
    /// The client has gone from the table.
    Leave(RemoteClientId),
    Deliver {
        #[serde(rename = "visit")]
        id: RemoteClientId,
        answer: Option<Answer>,
        /// The client's membership after this delivery.
        #[serde(rename = "presence")]
        membership: Option<Membership>,
        #[serde(with = "labels_only")]
        frames: Vec<Frame>,
    },
    /// The table is no longer on this node.
    Moved(RemoteClientId),
}

#[derive(Serialize, Deserialize)]
pub struct RemoteClient {
    pub table: TableId,
    pub player: PlayerId,
    pub name: Name,
    pub address: Option<Address>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_program: bool,
    /// The membership that the client had, perhaps while another node owned the table.
    #[serde(rename = "presence")]
    pub membership: Option<Membership>,
}

#[derive(Serialize, Deserialize)]
pub enum RemoteRequest {
    #[serde(rename = "Ask")]
    Table(TableRequest),
    /// The operator calls the game off.
    Close,
}

/// A message is a line of JSON, and then a line for each frame, which is passed on as it is.
impl NodeMessage {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("messages have string keys");
        if let Self::Deliver { frames, .. } = self {
            for frame in frames {
                bytes.push(b'\n');
                bytes.extend_from_slice(&frame.json());
            }
        }
        bytes
    }

    pub fn decode(bytes: &Bytes) -> Option<Self> {
        let mut lines = bytes.split(|byte| *byte == b'\n');
        let mut message = serde_json::from_slice(lines.next()?).ok()?;
        if let Self::Deliver { frames, .. } = &mut message {
            for frame in frames {
                *frame = Frame::labelled(lines.next()?.to_vec(), frame.label());
            }
        }
        Some(message)
    }
}

mod labels_only {
    use serde::{Deserializer, Serializer};

    use super::{Deserialize, Frame, StateLabel};

    pub fn serialize<S: Serializer>(frames: &[Frame], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(frames.iter().map(Frame::label))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
        let labels = Vec::<Option<StateLabel>>::deserialize(deserializer)?;
        Ok(labels
            .into_iter()
            .map(|label| Frame::labelled(Vec::new(), label))
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_of_this_format_are_read_and_written_unchanged() {
        let (table, player) = (TableId::random(), PlayerId::random());
        let presence = r#""presence":{"seated":true,"finished":false}"#;
        let client = format!(
            r#"{{"table":"{table}","player":"{player}","name":"Ada","address":"192.0.2.1",{presence}}}"#
        );
        let delivery = format!(
            r#"{{"Deliver":{{"visit":1,"answer":{{"Ok":{{"seq":2}}}},{presence},"frames":[null]}}}}"#
        );
        let messages = [
            r#""Pulse""#.to_owned(),
            r#""Bye""#.to_owned(),
            r#"{"Leave":1}"#.to_owned(),
            r#"{"Moved":1}"#.to_owned(),
            format!(r#"{{"Request":[1,{client},{{"Ask":"Attend"}}]}}"#),
            format!(r#"{{"Request":[1,{client},"Close"]}}"#),
            delivery + "\n" + r#"{"type":"chat"}"#,
        ];
        for text in messages {
            let message = NodeMessage::decode(&text.clone().into()).expect(&text);
            assert_eq!(String::from_utf8(message.encode()).unwrap(), text);
        }
    }
}
