//! A frame's JSON in parts of a bounded size.

use bytes::Bytes;

use crate::games::History;

const LARGEST_PART: usize = 32 * 1024;
/// What follows the last event of a first state, whose last field is `history`.
const END_OF_HISTORY: &[u8] = b"]}";

pub struct FrameParts {
    /// All of the JSON, or else up to the first event of `history`.
    start: Bytes,
    encoded_bytes: usize,
    history: Option<History>,
    first_page: usize,
    next_page: usize,
}

impl FrameParts {
    /// With `history`, `json` must end in an empty list. Pages before `first_page` are left out.
    pub(super) fn new(mut json: Bytes, history: Option<History>, first_page: usize) -> Self {
        if history.is_some() {
            json.truncate(json.len() - END_OF_HISTORY.len());
        }
        Self {
            encoded_bytes: json.len(),
            start: json,
            history,
            first_page,
            next_page: first_page,
        }
    }

    pub fn is_done(&self) -> bool {
        self.start.is_empty() && self.history.is_none()
    }

    pub fn encoded_bytes(&self) -> usize {
        self.encoded_bytes
    }
}

impl Iterator for FrameParts {
    type Item = Bytes;

    fn next(&mut self) -> Option<Bytes> {
        if !self.start.is_empty() {
            return Some(self.start.split_to(LARGEST_PART.min(self.start.len())));
        }
        let (history, page) = (self.history.as_ref()?, self.next_page);
        if page == history.page_count() {
            self.history = None;
            return Some(Bytes::from_static(END_OF_HISTORY));
        }
        self.next_page += 1;
        let list = history.page(page);
        let events = &list.text().as_bytes()[1..list.text().len() - 1];
        let separator: &[u8] = if page == self.first_page { b"" } else { b"," };
        Some([separator, events].concat().into())
    }
}
