//! What telnet and the classic dialect do beyond passing JSON on.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::registry::Registry;

pub struct DialectWork {
    states_decoded: Counter,
    events_decoded: Counter,
    pub boards_drawn: Counter,
    pub classic_visits: Counter,
}

impl DialectWork {
    pub(super) fn register(registry: &mut Registry) -> Self {
        let mut add = |name: &str, help: &str| {
            let counter = Counter::default();
            registry.register(name, help, counter.clone());
            counter
        };
        Self {
            states_decoded: add(
                "states_decoded",
                "States decoded for telnet and classic clients",
            ),
            events_decoded: add("events_decoded", "Events in those states"),
            boards_drawn: add(
                "boards_drawn",
                "Telnet boards drawn, and classic games encoded",
            ),
            classic_visits: add(
                "classic_visits",
                "Tables that classic clients went to, to sit or watch",
            ),
        }
    }

    pub fn count_state(&self, events: usize) {
        self.states_decoded.inc();
        self.events_decoded.inc_by(events as u64);
    }
}
