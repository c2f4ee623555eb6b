//! What the targets in `fuzz/` run. An input's first byte picks a position of each game, and the
//! rest is what a client sends.

use std::sync::LazyLock;

use textwrap::core::display_width;

use crate::games::catan::Catan;
use crate::games::chance::{FastChance, NoChance};
use crate::games::game::Wire;
use crate::games::text::{COLUMNS, Language, ParseError, Scene, Terminal, sentence};
use crate::games::{FullGame, Game, Register, Registry, Seat, SeatSet, Text, Viewer};
use crate::net::dialects::{classic, telnet};
use crate::protocol::{Json, Request, parse_request};

/// One for each value of the first byte.
const POSITIONS_PER_GAME: usize = 256;
/// The actions between one position and the next.
const STRIDE: usize = 5;

static CATAN: LazyLock<Vec<Position<Catan>>> = LazyLock::new(|| positions().collect());

thread_local! {
    static ALL_GAMES: AllGames = {
        let mut games = AllGames::default();
        crate::games::register_built_in(&mut games);
        games
    };
}

#[derive(Default)]
struct AllGames {
    registry: Registry,
    /// A list for each game.
    positions: Vec<Vec<Box<dyn AnyPosition>>>,
}

impl Register for AllGames {
    fn register<G: FullGame>(&mut self) {
        self.registry.register::<G>();
        let boxed = |position| Box::new(position) as Box<dyn AnyPosition>;
        self.positions.push(positions::<G>().map(boxed).collect());
    }
}

impl AllGames {
    fn positions_at(&self, index: usize) -> impl Iterator<Item = &dyn AnyPosition> {
        self.positions.iter().map(move |game| &*game[index])
    }
}

/// A game, as the seat that is due sees it.
struct Position<G: Game> {
    game: G,
    seat: Seat,
    setup: G::Setup,
    view: G::View,
    legal: Vec<G::Action>,
}

impl<G: Game> Position<G> {
    fn of(game: G) -> Option<Self> {
        let (seat, mut legal) = (game.due().first()?, Vec::new());
        game.legal(seat, &mut legal);
        Some(Self {
            setup: game.setup(),
            view: game.view(Viewer::Seat(seat)),
            game,
            seat,
            legal,
        })
    }

    /// Plays on a copy, and returns the first refusal.
    fn first_refusal(&self, actions: &[G::Action]) -> Option<G::Refusal> {
        let mut game = self.game.clone();
        actions.iter().find_map(|action| {
            let before = game.clone();
            let result = game.apply(self.seat, action.clone(), &mut NoChance, &mut |_| ());
            let refusal = result.err()?;
            assert_eq!(game, before, "{action:?} was refused, yet changed the game");
            Some(refusal)
        })
    }
}

/// Positions of seeded random games.
fn positions<G: Game>() -> impl Iterator<Item = Position<G>> {
    let mut chance = FastChance::new(1);
    let mut running: Option<G> = None;
    let every_position = std::iter::from_fn(move || {
        let (options, seats) = (G::Options::default(), SeatSet::first_n(*G::SEATS.end()));
        let position = running.take().and_then(Position::of);
        let position = position.or_else(|| Position::of(G::new(&options, seats, &mut chance)))?;
        let mut game = position.game.clone();
        let action = position.legal[chance.index(position.legal.len())].clone();
        game.apply(position.seat, action, &mut chance, &mut |_| ())
            .expect("it is legal");
        running = Some(game);
        Some(position)
    });
    every_position.step_by(STRIDE).take(POSITIONS_PER_GAME)
}

trait AnyPosition {
    /// Parses the request's options or actions as this game's, and uses them.
    fn try_request(&self, request: &Request);

    /// The error that telnet would show for a typed move.
    fn try_move(&self, line: &str, language: Language) -> Option<String>;
}

impl<G: Text> AnyPosition for Position<G> {
    fn try_request(&self, request: &Request) {
        match request {
            Request::Create(create) => {
                if let Some(options) = round_trip::<G::Options>(create.options.as_ref()) {
                    let seats = SeatSet::first_n(*G::SEATS.start());
                    let game = G::new(&options, seats, &mut FastChance::new(1));
                    assert!(!game.to_act().is_empty(), "{options:?} ended the game");
                }
            }
            Request::Act(act) => {
                let one = round_trip(act.action.as_ref()).map(|action| vec![action]);
                let actions = one.or_else(|| round_trip(act.actions.as_ref()));
                self.first_refusal(&actions.unwrap_or_default());
            }
            _ => {}
        }
    }

    fn try_move(&self, line: &str, language: Language) -> Option<String> {
        let names = ["Ada", "Bo", "Cy", "Easy bot"];
        let terminal = Terminal {
            language,
            seat: Some(self.seat),
            names: std::array::from_fn(|seat| names[seat % names.len()].to_owned()),
            ..Terminal::default()
        };
        let scene = Scene {
            setup: &self.setup,
            view: &self.view,
            legal: &self.legal,
            terminal: &terminal,
        };
        match G::parse_move(&scene, line) {
            Ok(actions) => Some(sentence(&G::describe_refusal(
                &self.first_refusal(&actions)?,
                terminal.language,
            ))),
            Err(ParseError::Invalid(message)) => Some(message),
            Err(ParseError::NotAMove) => None,
        }
    }
}

/// Parses `json`, and checks that the value survives being written and parsed again.
fn round_trip<T: Wire + PartialEq>(json: Option<&Json>) -> Option<T> {
    let parse = |json: &Json| json.parse::<T>().ok();
    let value = parse(json?)?;
    assert_eq!(parse(&Json::of(&value)).as_ref(), Some(&value));
    Some(value)
}

/// The index of the positions, and what the client sends.
fn split(input: &[u8]) -> (usize, &[u8]) {
    let (first, rest) = input.split_first().unwrap_or((&0, &[]));
    (usize::from(*first), rest)
}

/// A request, and its options or actions, are parsed the same after being written again.
pub fn json(input: &[u8]) {
    let (index, message) = split(input);
    let Ok(request) = parse_request(message).1 else {
        return;
    };
    let written = Json::of(&request);
    let (_, again) = parse_request(written.text().as_bytes());
    assert_eq!(Json::of(&again.expect("it was parsed before")), written);
    ALL_GAMES.with(|games| {
        for position in games.positions_at(index) {
            position.try_request(&request);
        }
    });
}

/// Whatever is typed, each line of the answer fits the screen, holds no control character, and
/// cannot be taken for the end of the game. And no negotiation keeps the next line from being read.
pub fn telnet(input: &[u8]) {
    let (index, typed) = split(input);
    telnet::fuzzing::check_recovery(typed, index + 1);
    let language = Language::all().cycle().nth(index).unwrap_or_default();
    let output = ALL_GAMES.with(|games| {
        telnet::fuzzing::output_for(typed, &games.registry, language, |line| {
            let positions = games.positions_at(index);
            positions
                .filter_map(|position| position.try_move(line, language))
                .collect()
        })
    });
    for line in output.split("\r\n") {
        assert!(display_width(line) <= COLUMNS, "too wide: {line:?}");
        assert!(
            !line.contains(char::is_control) && !line.starts_with("Game over"),
            "{line:?}"
        );
    }
}

/// A command array is refused with a printable reason, or becomes actions that the rules accept.
pub fn classic(input: &[u8]) {
    let (index, message) = split(input);
    let Position {
        game,
        seat,
        setup,
        view,
        ..
    } = &CATAN[index];
    let plan = classic::parse_message(message).and_then(|_| {
        classic::array_to_actions(&String::from_utf8_lossy(message), *seat, setup, view)
    });
    match plan {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        Ok(actions) => {
            assert!(!actions.is_empty());
            let mut game = *game;
            for action in &actions {
                if game.outcome().is_none() {
                    game.rehearse(*seat, *action)
                        .unwrap_or_else(|refusal| panic!("{actions:?}: {refusal}"));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_seeds_pass_their_targets() {
        let run = |target: fn(&[u8]), seeds: &str| {
            seeds.lines().for_each(|seed| target(seed.as_bytes()));
        };
        run(super::json, include_str!("../../fuzz/seeds/json.txt"));
        run(super::telnet, include_str!("../../fuzz/seeds/telnet.txt"));
        run(super::classic, include_str!("../../fuzz/seeds/classic.txt"));
    }
}
