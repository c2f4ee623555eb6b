//! What the targets in `fuzz/` run. An input's first byte picks a position of each game, and the
//! rest is what a client sends.

use std::sync::LazyLock;

use crate::games::catan::Catan;
use crate::games::chance::{FastChance, NoChance};
use crate::games::santorini::Santorini;
use crate::games::text::{Misread, Reader, Scene};
use crate::games::{Game, Seat, SeatSet, Text, Viewer};
use crate::net::dialects::{classic, telnet};
use crate::protocol::{Json, Request, parse_request};

/// One for each value of the first byte.
const POSITIONS: usize = 256;

static CATAN: LazyLock<Vec<Position<Catan>>> = LazyLock::new(|| positions(5));
static SANTORINI: LazyLock<Vec<Position<Santorini>>> = LazyLock::new(|| positions(3));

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
            game,
            seat,
            setup: game.setup(),
            view: game.view(Viewer::Seat(seat)),
            legal,
        })
    }

    /// Plays on a copy, up to the first refusal.
    fn try_out(&self, actions: &[G::Action]) -> Result<(), String> {
        let mut game = self.game;
        for action in actions {
            let before = game;
            if let Err(refusal) = game.apply(self.seat, *action, &mut NoChance, &mut |_| ()) {
                assert_eq!(game, before, "{action:?} was refused, yet changed the game");
                return Err(refusal.to_string());
            }
        }
        Ok(())
    }
}

/// Every `stride`th position of seeded random games.
fn positions<G: Game>(stride: usize) -> Vec<Position<G>> {
    let mut luck = FastChance::new(1);
    let mut running: Option<G> = None;
    let every_position = std::iter::from_fn(|| {
        let seats = SeatSet::first_n(*G::SEATS.end());
        let position = running.and_then(Position::of);
        let position =
            position.or_else(|| Position::of(G::new(&G::Options::default(), seats, &mut luck)))?;
        let (mut game, action) = (
            position.game,
            position.legal[luck.index(position.legal.len())],
        );
        game.apply(position.seat, action, &mut luck, &mut |_| ())
            .expect("it is legal");
        running = Some(game);
        Some(position)
    });
    every_position.step_by(stride).take(POSITIONS).collect()
}

fn split(input: &[u8]) -> (&Position<Catan>, &Position<Santorini>, &[u8]) {
    let (first, rest) = input.split_first().unwrap_or((&0, &[]));
    (
        &CATAN[usize::from(*first)],
        &SANTORINI[usize::from(*first)],
        rest,
    )
}

/// Whatever is read, be it a request, options or actions, is read the same when written again.
pub fn json(input: &[u8]) {
    let (catan, santorini, message) = split(input);
    let Ok(request) = parse_request(message).1 else {
        return;
    };
    let written = Json::of(&request);
    let again = parse_request(written.text().as_bytes())
        .1
        .expect("it was read before");
    assert_eq!(Json::of(&again), written);
    read_payloads(catan, &request);
    read_payloads(santorini, &request);
}

fn read_payloads<G: Game>(position: &Position<G>, request: &Request) {
    match request {
        Request::Create(create) => {
            if let Some(options) = read_twice::<G::Options>(create.options.as_ref()) {
                let game = G::new(
                    &options,
                    SeatSet::first_n(*G::SEATS.start()),
                    &mut FastChance::new(1),
                );
                assert!(
                    !game.to_act().is_empty(),
                    "{options:?} gave a game that is over"
                );
            }
        }
        Request::Act(act) => {
            let one = read_twice(act.action.as_ref()).map(|action| vec![action]);
            let actions: Option<Vec<G::Action>> = one.or_else(|| read_twice(act.actions.as_ref()));
            let _ = position.try_out(&actions.unwrap_or_default());
        }
        _ => {}
    }
}

fn read_twice<T: crate::games::game::Wire + PartialEq>(json: Option<&Json>) -> Option<T> {
    let read = |json: &Json| json.parse::<T>().ok();
    let value = read(json?)?;
    assert_eq!(read(&Json::of(&value)).as_ref(), Some(&value));
    Some(value)
}

/// Whatever is typed, each line of the answer fits the screen, holds no control character, and
/// cannot be taken for the end of the game.
pub fn telnet(input: &[u8]) {
    let (catan, santorini, typed) = split(input);
    let shown = telnet::fuzzing::shown_for(typed, |line| {
        let advice = [read_move(catan, line), read_move(santorini, line)];
        advice
            .into_iter()
            .flatten()
            .reduce(|first, second| format!("{first}\n{second}"))
    });
    for line in shown.split("\r\n") {
        assert!(telnet::fuzzing::fits(line), "too wide: {line:?}");
        assert!(
            !line.contains(char::is_control) && !line.starts_with("Game over"),
            "{line:?}"
        );
    }
}

fn read_move<G: Text>(position: &Position<G>, line: &str) -> Option<String> {
    let Position {
        seat,
        setup,
        view,
        legal,
        ..
    } = position;
    let reader = Reader {
        seat: Some(*seat),
        names: ["Ada", "Bo", "Cy", "Easy bot"].map(String::from),
        color: false,
    };
    match G::read(
        &Scene {
            setup,
            view,
            legal,
            reader: &reader,
        },
        line,
    ) {
        Ok(actions) => position.try_out(&actions).err(),
        Err(Misread::Faulty(advice)) => Some(advice),
        Err(Misread::NotAMove) => None,
    }
}

/// A command array is refused with a printable reason, or becomes actions that the rules accept.
pub fn classic(input: &[u8]) {
    let (position, _, message) = split(input);
    let Position {
        game,
        seat,
        setup,
        view,
        ..
    } = position;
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
