//! Turns a game of the public kind into one of the internal kind.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::api::{self, Line, Log};
use super::options::Options;
use super::{catch_panic, wire};
use crate::games::game::GenericPage;
use crate::games::{Chance, Game, GameId, Json, JsonError, Outcome, Seat, SeatSet, Viewer};

/// Who may act and the outcome are worked out with each action, so that a table's timers and lists
/// run none of the game's code.
#[derive(Clone)]
pub struct Adapter<G> {
    game: Arc<G>,
    setup: wire::Setup,
    outcome: Option<Outcome<wire::Ending>>,
    to_act: SeatSet,
    /// Those who have not acted since the clock last started.
    due: SeatSet,
    turn: u32,
}

#[derive(Clone, Debug)]
pub struct Fact {
    /// Only in the first fact of an action.
    mover: Option<Seat>,
    content: Content,
    shows_secret: bool,
}

#[derive(Clone, Debug)]
enum Content {
    Moved { seat: Seat, label: Option<String> },
    Said(Line),
}

impl<G: api::Game> Adapter<G> {
    fn viewer(&self, viewer: Viewer) -> api::Viewer {
        match viewer {
            Viewer::Seat(seat) => {
                (self.setup.player(seat)).map_or(api::Viewer::Spectator, api::Viewer::Player)
            }
            Viewer::Spectator => api::Viewer::Spectator,
            Viewer::Hindsight => api::Viewer::Replay,
        }
    }

    fn actions(&self, seat: Seat) -> Vec<G::Action> {
        let player = self.setup.player(seat);
        let acting = player.filter(|_| self.to_act.contains(seat));
        acting.map_or_else(Vec::new, |player| self.game.legal(player))
    }

    fn label(&self, action: &G::Action) -> String {
        self.setup.naming_seats(&G::label(action))
    }

    /// A broken contract panics here, before the action is stored.
    fn update(&mut self, moved: SeatSet) {
        self.outcome = self.game.outcome().map(|outcome| {
            let seat = |player: &usize| self.setup.seat(*player).expect("a winner is a player");
            let winners: SeatSet = outcome.winners().iter().map(seat).collect();
            let reason = match winners.is_empty() {
                true => wire::Ending::Draw,
                false => wire::Ending::Win,
            };
            Outcome { winners, reason }
        });
        let players = self.setup.seats.iter().enumerate();
        let acting = players
            .filter(|(player, _)| self.outcome.is_none() && !self.game.legal(*player).is_empty());
        let to_act: SeatSet = acting.map(|(_, seat)| seat).collect();
        assert!(
            self.outcome.is_some() || !to_act.is_empty(),
            "{} has no outcome, and no player has a legal action",
            G::ID
        );
        // Players who decide at the same time share a clock, which the first to act must not reset.
        self.due = self.due.minus(moved).intersection(to_act);
        if self.due.is_empty() || !to_act.minus(self.to_act).is_empty() {
            (self.due, self.turn) = (to_act, self.turn + 1);
        }
        self.to_act = to_act;
    }

    fn refusal(&self, seat: Seat, action: &G::Action) -> wire::Refusal {
        // Any client can send any action, and should not be able to have the table rebuilt.
        let own = self.setup.player(seat).and_then(|player| {
            let view = self.game.view(api::Viewer::Player(player));
            catch_panic(|| G::why_not(&view, player, action)).ok()?
        });
        wire::Refusal {
            reason: (own.as_ref().map_or("not_legal", |own| own.reason)).to_owned(),
            text: own.map(|own| self.setup.naming_seats(&own.message)),
        }
    }
}

impl<G: api::Game> Game for Adapter<G> {
    const ID: GameId = GameId::new(G::ID);
    const TITLE: &'static str = G::TITLE;
    const RULES_VERSIONS: RangeInclusive<u32> = 1..=G::RULES_VERSION;
    const SEATS: RangeInclusive<usize> = G::PLAYERS;
    const DEFAULT_SEATS: usize = G::DEFAULT_PLAYERS;
    const GENERIC_PAGE: Option<GenericPage> = Some(GenericPage {
        summary: G::SUMMARY,
        rules: G::RULES,
        has_secrets: G::HAS_SECRETS,
        files: G::WEB_FILES,
    });

    type Options = Options<G>;
    type Setup = wire::Setup;
    type View = wire::View;
    type Action = wire::Action<G::Action>;
    type Fact = Fact;
    type Event = wire::Event;
    type Refusal = wire::Refusal;
    type WinReason = wire::Ending;

    fn options_for(options: Options<G>, seats: usize) -> Result<Options<G>, JsonError> {
        options.complete(seats)
    }

    fn fits_protocol_1(_: &Options<G>) -> bool {
        false
    }

    fn set_up(
        rules_version: u32,
        options: &Options<G>,
        seats: SeatSet,
        chance: &mut impl Chance,
    ) -> Self {
        let options = options.parse().expect("a stored option keeps its type");
        let setup = api::Setup::new(seats.len(), options, rules_version);
        let mut adapter = Self {
            game: Arc::new(G::new(setup, &mut api::Chance::drawing_from(chance))),
            setup: wire::Setup { seats },
            outcome: None,
            to_act: SeatSet::EMPTY,
            due: SeatSet::EMPTY,
            turn: 0,
        };
        adapter.update(SeatSet::EMPTY);
        assert!(adapter.outcome.is_none(), "{} is over at once", G::ID);
        adapter
    }

    fn to_act(&self) -> SeatSet {
        self.to_act
    }

    fn due(&self) -> SeatSet {
        self.due
    }

    fn turn(&self) -> u32 {
        self.turn
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>) {
        actions.extend(self.actions(seat).into_iter().map(wire::Action));
    }

    fn apply(
        &mut self,
        seat: Seat,
        wire::Action(action): Self::Action,
        chance: &mut impl Chance,
        report: &mut impl FnMut(Fact),
    ) -> Result<(), wire::Refusal> {
        // The listed one is played, in case the game's `==` overlooks a field.
        let listed = self.actions(seat).into_iter().find(|one| *one == action);
        let Some((player, action)) = self.setup.player(seat).zip(listed) else {
            return Err(self.refusal(seat, &action));
        };
        let label = (!G::HAS_SECRETS).then(|| self.label(&action));
        let shows_secret = self.game.shows_secret(player, &action);
        let (mut chance, mut log) = (api::Chance::drawing_from(chance), Log::default());
        Arc::make_mut(&mut self.game).apply(player, action, &mut chance, &mut log);
        self.update(SeatSet::only(seat));

        let lines = log.into_lines();
        let shows_secret = shows_secret || lines.iter().any(|line| line.reveals);
        let unsaid = lines.is_empty().then_some(Content::Moved { seat, label });
        let mut mover = Some(seat);
        for content in lines.into_iter().map(Content::Said).chain(unsaid) {
            report(Fact {
                mover: mover.take(),
                content,
                shows_secret,
            });
        }
        Ok(())
    }

    /// Nothing says which actions depend on a secret, so none is rehearsed.
    fn must_come_last(&self, _: Self::Action) -> bool {
        true
    }

    fn shows_secret(fact: Fact) -> bool {
        fact.shows_secret
    }

    fn default_action(&self, seat: Seat) -> Option<Self::Action> {
        self.actions(seat).into_iter().next().map(wire::Action)
    }

    fn outcome(&self) -> Option<Outcome<wire::Ending>> {
        self.outcome
    }

    fn score(&self, seat: Seat) -> i32 {
        let score = |player| G::score(&self.game.view(api::Viewer::Replay), player);
        self.setup.player(seat).and_then(score).unwrap_or(0)
    }

    fn setup(&self) -> wire::Setup {
        self.setup
    }

    fn view(&self, viewer: Viewer) -> wire::View {
        let view = self.game.view(self.viewer(viewer));
        let actions = match viewer {
            Viewer::Seat(seat) => self.actions(seat),
            Viewer::Spectator | Viewer::Hindsight => Vec::new(),
        };
        let size = self.setup.seats.iter().last().map_or(0, Seat::index) + 1;
        let score = |seat| G::score(&view, self.setup.player(seat)?);
        let draw = |view: &G::View| self.setup.naming_seats(G::board(view).trim_end());
        let own = draw(&view);
        let board = match G::HAS_SECRETS {
            true => draw(&self.game.view(api::Viewer::Spectator)),
            false => own.clone(),
        };
        wire::View {
            data: Json::of(&view),
            secret_board: Some(own).filter(|own| *own != board),
            board,
            labels: actions.iter().map(|action| self.label(action)).collect(),
            scores: SeatSet::first_n(size).iter().map(score).collect(),
        }
    }

    fn event(&self, fact: Fact, viewer: Viewer) -> wire::Event {
        match fact.content {
            Content::Moved { seat, label } => wire::Event::Moved { seat, label },
            Content::Said(line) => {
                let read_by = |viewer| self.setup.naming_seats(line.text(viewer));
                let text = read_by(api::Viewer::Spectator);
                wire::Event::Said {
                    seat: fact.mover,
                    secret_text: Some(read_by(self.viewer(viewer))).filter(|own| *own != text),
                    text,
                }
            }
        }
    }
}

/// The game need not be comparable itself, so this compares what a replay shows.
impl<G: api::Game> PartialEq for Adapter<G> {
    fn eq(&self, other: &Self) -> bool {
        let shown = |adapter: &Self| (adapter.turn, adapter.view(Viewer::Hindsight).data);
        shown(self) == shown(other)
    }
}

impl<G: api::Game> fmt::Debug for Adapter<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in turn {}", G::ID, self.turn)
    }
}
