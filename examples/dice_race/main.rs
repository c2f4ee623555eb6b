//! A game with a die, a hidden hand and a board of its own, as `docs/your-own-game.md` explains it.
//!
//!     cargo run --release --example dice_race

use std::ops::RangeInclusive;
use std::process::ExitCode;

use parlor::{Chance, Game, Games, Log, NoOptions, Outcome, Setup, Viewer, name};
use serde::{Deserialize, Serialize};

fn main() -> ExitCode {
    parlor::run_with(Games::new().with::<DiceRace>())
}

const GOAL: u32 = 20;
const HAND_SIZE: usize = 2;

#[derive(Clone)]
pub struct DiceRace {
    public: Public,
    hands: Vec<Vec<u32>>,
    deck: Vec<u32>,
}

/// What everybody knows.
#[derive(Clone, Serialize, Deserialize)]
struct Public {
    squares: Vec<u32>,
    to_move: usize,
    played: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct View {
    public: Public,
    /// A card that the viewer cannot see is `None`.
    hands: Vec<Vec<Option<u32>>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    Roll,
    Play { card: u32 },
}

/// Four of each number from 1 to 6.
fn all_cards() -> Vec<u32> {
    (1..=6).flat_map(|card| [card; 4]).collect()
}

impl Game for DiceRace {
    const ID: &str = "dice_race";
    const TITLE: &str = "Dice Race";
    const PLAYERS: RangeInclusive<usize> = 2..=4;
    const HAS_SECRETS: bool = true;
    const SUMMARY: &str = "roll or play a card, and land on 20";
    const RULES: &str = "Roll the die, or play a card and draw another. Move that many squares, \
        unless that would take you past 20. Whoever you land on goes back to the start.\n\n\
        The first to land on 20 wins.";
    const WEB_FILES: &[(&str, &[u8])] = &[
        ("board.js", include_bytes!("board.js")),
        ("board.css", include_bytes!("board.css")),
    ];

    type Options = NoOptions;
    type Action = Action;
    type View = View;

    fn new(setup: Setup<NoOptions>, chance: &mut Chance) -> Self {
        let mut deck = all_cards();
        chance.shuffle(&mut deck);
        let hands = (0..setup.players)
            .map(|_| deck.split_off(deck.len() - HAND_SIZE))
            .collect();
        let public = Public {
            squares: vec![0; setup.players],
            to_move: 0,
            played: Vec::new(),
        };
        Self {
            public,
            hands,
            deck,
        }
    }

    fn legal(&self, player: usize) -> Vec<Action> {
        if player != self.public.to_move {
            return Vec::new();
        }
        let cards = (1..=6).filter(|card| self.hands[player].contains(card));
        let mut actions = vec![Action::Roll];
        actions.extend(cards.map(|card| Action::Play { card }));
        actions
    }

    fn apply(&mut self, player: usize, action: Action, chance: &mut Chance, log: &mut Log) {
        let (who, hand) = (name(player), &mut self.hands[player]);
        let steps = match action {
            Action::Roll => {
                let die = chance.roll(6);
                log.say(format_args!("{who} rolls a {die}."));
                die
            }
            Action::Play { card } => {
                remove_one(hand, card);
                self.public.played.push(card);
                log.say(format_args!("{who} plays a {card}."));
                if let Some(drawn) = self.deck.pop() {
                    hand.push(drawn);
                    log.say_to(
                        player,
                        format_args!("{who} draws a {drawn}."),
                        format_args!("{who} draws a card."),
                    );
                }
                card
            }
        };
        let squares = &mut self.public.squares;
        let target = squares[player] + steps;
        if target <= GOAL {
            if let Some(other) = squares.iter().position(|square| *square == target) {
                squares[other] = 0;
                log.say(format_args!("{} goes back to the start.", name(other)));
            }
            squares[player] = target;
        }
        self.public.to_move = (player + 1) % squares.len();
    }

    fn outcome(&self) -> Option<Outcome> {
        let mut squares = self.public.squares.iter();
        squares.position(|square| *square == GOAL).map(Outcome::Win)
    }

    fn view(&self, viewer: Viewer) -> View {
        let hands = self.hands.iter().enumerate().map(|(player, hand)| {
            let is_seen = viewer.sees_secrets_of(player);
            hand.iter().map(|card| is_seen.then_some(*card)).collect()
        });
        View {
            public: self.public.clone(),
            hands: hands.collect(),
        }
    }

    fn from_view(view: &View, _: usize, chance: &mut Chance) -> Self {
        let mut unseen = all_cards();
        let in_sight = view.hands.iter().flatten().flatten();
        for card in in_sight.chain(&view.public.played) {
            remove_one(&mut unseen, *card);
        }
        chance.shuffle(&mut unseen);
        let mut deal = |card: &Option<u32>| card.or_else(|| unseen.pop());
        let hands = (view.hands.iter())
            .map(|hand| hand.iter().filter_map(&mut deal).collect())
            .collect();
        Self {
            public: view.public.clone(),
            hands,
            deck: unseen,
        }
    }

    fn score(view: &View, player: usize) -> Option<i32> {
        Some(view.public.squares[player] as i32)
    }

    fn board(view: &View) -> String {
        let mut text = String::new();
        for (player, hand) in view.hands.iter().enumerate() {
            let square = view.public.squares[player] as usize;
            let track = format!("{}o{}", "=".repeat(square), ".".repeat(20 - square));
            let cards: String = (hand.iter())
                .map(|card| card.map_or("[?]".to_owned(), |card| format!("[{card}]")))
                .collect();
            text += &format!("{track} {square:2} {cards} {}\n", name(player));
        }
        text
    }
}

fn remove_one(cards: &mut Vec<u32>, card: u32) {
    if let Some(index) = cards.iter().position(|other| *other == card) {
        cards.remove(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_passes_the_conformance_suite() {
        parlor::check::<DiceRace>();
    }

    #[test]
    fn a_player_sees_only_their_own_cards() {
        let setup = Setup::new(2, NoOptions::default(), 1);
        let game = DiceRace::new(setup, &mut Chance::seeded(0));
        let hands = game.view(Viewer::Player(1)).hands;
        assert_eq!(hands[0], [None, None]);
        assert!(hands[1].iter().all(Option::is_some));
    }
}
