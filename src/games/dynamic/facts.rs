//! All that has happened in a game, in pages that a long history shares with its readers.

use std::fmt;
use std::sync::Arc;

use crate::games::{Game, Json, Viewer};

/// A page of events is about 20 KB of JSON.
const FACTS_PER_PAGE: usize = 256;

pub struct Facts<G: Game> {
    pages: Vec<Arc<[G::Fact]>>,
    count_in_pages: usize,
    /// Those after the last page.
    newest: Vec<G::Fact>,
    /// Where in `newest` the facts of the last step begin.
    latest_from: usize,
}

impl<G: Game> Facts<G> {
    /// `latest` are those of the last step.
    pub fn new(latest: Vec<G::Fact>) -> Self {
        Self {
            pages: Vec::new(),
            count_in_pages: 0,
            newest: latest,
            latest_from: 0,
        }
    }

    pub fn count(&self) -> usize {
        self.count_in_pages + self.newest.len()
    }

    pub fn latest(&self) -> &[G::Fact] {
        &self.newest[self.latest_from..]
    }

    pub fn all(&self) -> impl Iterator<Item = &G::Fact> + Clone {
        let earlier = self.pages.iter().flat_map(|page| page.iter());
        earlier.chain(&self.newest)
    }

    pub fn add_step(&mut self, facts: &[G::Fact]) {
        if self.newest.len() >= FACTS_PER_PAGE {
            self.count_in_pages += self.newest.len();
            self.pages.push(std::mem::take(&mut self.newest).into());
        }
        self.latest_from = self.newest.len();
        // Doubling would leave a quarter of a short game's largest allocation unused.
        if self.newest.spare_capacity_mut().len() < facts.len() {
            let more = facts.len().max(16 + self.newest.len() / 4);
            self.newest.reserve_exact(more);
        }
        self.newest.extend_from_slice(facts);
    }

    pub fn truncate(&mut self, count: usize) {
        while self.count_in_pages > count
            && let Some(page) = self.pages.pop()
        {
            self.count_in_pages -= page.len();
            self.newest = page.to_vec();
        }
        self.newest.truncate(count - self.count_in_pages);
        self.latest_from = self.newest.len();
    }

    pub fn history(&self, game: G, viewer: Viewer) -> History {
        let mut pages = self.pages.clone();
        pages.extend((!self.newest.is_empty()).then(|| self.newest.as_slice().into()));
        History(Arc::new(TypedHistory {
            game,
            viewer,
            pages,
        }))
    }
}

/// A list of events as JSON.
pub fn events<'a, G: Game>(
    game: &G,
    facts: impl IntoIterator<Item = &'a G::Fact>,
    viewer: Viewer,
) -> Json {
    let events = facts
        .into_iter()
        .map(|fact| game.event(fact.clone(), viewer));
    Json::of(&events.collect::<Vec<_>>())
}

/// The events up to some moment, as one viewer may know them. Each page is encoded only when it is
/// asked for, so a reader that stalls holds no copy.
#[derive(Clone)]
pub struct History(Arc<dyn Pages>);

trait Pages: Send + Sync {
    fn page_count(&self) -> usize;
    fn events_in(&self, page: usize) -> usize;
    fn page(&self, page: usize) -> Json;
}

impl History {
    pub fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// How many pages can be left out so that `kept` events remain, and how many events they hold.
    pub fn pages_before_the_last(&self, kept: usize) -> (usize, usize) {
        let (mut pages, mut remaining) = (self.page_count(), 0);
        while pages > 0 && remaining < kept {
            pages -= 1;
            remaining += self.0.events_in(pages);
        }
        (pages, (0..pages).map(|page| self.0.events_in(page)).sum())
    }

    /// A list of at least one event.
    pub fn page(&self, page: usize) -> Json {
        self.0.page(page)
    }
}

impl fmt::Debug for History {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} pages of events", self.page_count())
    }
}

struct TypedHistory<G: Game> {
    game: G,
    viewer: Viewer,
    pages: Vec<Arc<[G::Fact]>>,
}

impl<G: Game> Pages for TypedHistory<G> {
    fn page_count(&self) -> usize {
        self.pages.len()
    }

    fn events_in(&self, page: usize) -> usize {
        self.pages[page].len()
    }

    fn page(&self, page: usize) -> Json {
        events(&self.game, self.pages[page].iter(), self.viewer)
    }
}
