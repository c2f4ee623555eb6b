//! The end of a list of events, for a reader that shows only the latest.

use std::collections::VecDeque;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// The most events that are decoded.
pub const LAST_EVENTS: usize = 500;

pub struct LastEvents<Event> {
    /// How many came before `events`.
    pub skipped: usize,
    pub events: Vec<Event>,
}

impl<Event> Default for LastEvents<Event> {
    fn default() -> Self {
        let (skipped, events) = Default::default();
        Self { skipped, events }
    }
}

impl<'de, Event: Deserialize<'de>> Deserialize<'de> for LastEvents<Event> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(KeepLast(PhantomData))
    }
}

struct KeepLast<Event>(PhantomData<Event>);

impl<'de, Event: Deserialize<'de>> Visitor<'de> for KeepLast<Event> {
    type Value = LastEvents<Event>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of events")
    }

    fn visit_seq<List: SeqAccess<'de>>(self, mut list: List) -> Result<Self::Value, List::Error> {
        let (mut skipped, mut last) = (0, VecDeque::<&RawValue>::new());
        while let Some(event) = list.next_element()? {
            if last.len() == LAST_EVENTS {
                last.pop_front();
                skipped += 1;
            }
            last.push_back(event);
        }
        let decode = |event: &'de RawValue| serde_json::from_str(event.get());
        let events = last.into_iter().map(decode).collect::<Result<_, _>>();
        let events = events.map_err(Error::custom)?;
        Ok(LastEvents { skipped, events })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_events_are_decoded() {
        let list = format!("[{}{}7]", "\"no number\",".repeat(3), "1,".repeat(499));
        let last: LastEvents<u8> = serde_json::from_str(&list).unwrap();
        assert_eq!((last.skipped, last.events.len()), (3, LAST_EVENTS));
        assert_eq!(last.events.last(), Some(&7));
    }
}
