//! What nodes say to each other. Nodes of two releases meet in a rolling restart, so these types
//! may only gain optional fields; anything more needs a new subject in `post.rs`.

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::client::Membership;
use crate::limits::Address;
use crate::protocol::{Answer, Frame, Name, PlayerId, StateLabel, TableId};
use crate::table::TableRequest;

/// One client's stay at one table of another node. The client's node numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VisitId(pub u64);

#[derive(Serialize, Deserialize)]
pub enum Letter {
    /// Shows that the channel is alive, and by its number that nothing is missing.
    Pulse,
    /// The channel is over.
    Bye,
    Request(VisitId, Box<Visitor>, Wish),
    /// The client has gone from the table.
    Leave(VisitId),
    Deliver {
        visit: VisitId,
        answer: Option<Answer>,
        /// The client's place at the table afterwards.
        presence: Option<Membership>,
        #[serde(with = "labels_only")]
        frames: Vec<Frame>,
    },
    /// The table is no longer on this node.
    Moved(VisitId),
}

#[derive(Serialize, Deserialize)]
pub struct Visitor {
    pub table: TableId,
    pub player: PlayerId,
    pub name: Name,
    pub address: Option<Address>,
    /// The place that the client had, perhaps under an earlier owner.
    pub presence: Option<Membership>,
}

#[derive(Serialize, Deserialize)]
pub enum Wish {
    Ask(TableRequest),
    Close,
}

/// A letter is a line of JSON, and then a line for each frame, which is passed on as it is.
impl Letter {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(self).expect("letters have string keys");
        if let Self::Deliver { frames, .. } = self {
            for frame in frames {
                bytes.push(b'\n');
                bytes.extend_from_slice(frame.json());
            }
        }
        bytes
    }

    pub fn decode(bytes: &Bytes) -> Option<Self> {
        let mut lines = bytes.split(|byte| *byte == b'\n');
        let mut letter = serde_json::from_slice(lines.next()?).ok()?;
        if let Self::Deliver { frames, .. } = &mut letter {
            for frame in frames {
                *frame = Frame::labelled(bytes.slice_ref(lines.next()?), frame.label());
            }
        }
        Some(letter)
    }
}

mod labels_only {
    use serde::{Deserializer, Serializer};

    use super::{Bytes, Deserialize, Frame, StateLabel};

    pub fn serialize<S: Serializer>(frames: &[Frame], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(frames.iter().map(Frame::label))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
        let labels = Vec::<Option<StateLabel>>::deserialize(deserializer)?;
        Ok(labels
            .into_iter()
            .map(|label| Frame::labelled(Bytes::new(), label))
            .collect())
    }
}
