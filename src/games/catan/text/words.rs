//! The names and labels that drawing, prompts and commands share.

use super::Scene;
use crate::games::catan::map::pips;
use crate::games::catan::{
    Card, Catan, DeclineReason, Edge, Hand, Island, MapTile, Node, Offer, OfferId, Phase,
    PlayerView, Refusal, Resource, Terrain, Tile,
};
use crate::games::chance::NoChance;
use crate::games::seat::{MAX_SEATS, Seat, SeatSet};
use crate::games::text::{Language, Vocabulary, displayed_arguments, key, message};

const COLOURS: [&str; MAX_SEATS] = ["red", "blue", "white", "orange", "purple", "teal"];

pub static MOVES: Vocabulary = Vocabulary::new(&["words-catan-moves"]);

displayed_arguments!(OfferId, Tile);

/// English words of a command, as this terminal's player types them.
pub fn typed(scene: &Scene, english: &str) -> String {
    MOVES.translate(english, scene.language())
}

pub fn english_colour(seat: Seat) -> &'static str {
    COLOURS[seat.index()]
}

pub fn colour(scene: &Scene, seat: Seat) -> String {
    typed(scene, english_colour(seat))
}

pub fn resource(language: Language, resource: Resource) -> String {
    message!(language, "catan-resource", resource = resource.name())
}

pub fn card(language: Language, card: Card) -> String {
    message!(language, "catan-card", card = key(&card))
}

/// Such as `2 wood, 1 ore`.
pub fn cards(language: Language, cards: Hand) -> String {
    if cards.is_empty() {
        return message!(language, "catan-nothing");
    }
    let kinds = cards.iter();
    list(kinds.map(|(kind, count)| format!("{count} {}", resource(language, kind))))
}

pub fn island(scene: &Scene) -> Island {
    scene.setup.options.island()
}

/// A state that agrees with the scene, for asking the rules about what is public.
pub fn game(scene: &Scene) -> Option<Catan> {
    Catan::from_view(scene.setup, scene.view, &mut NoChance).ok()
}

/// A place that commands name by its position in its island's reading order.
pub trait Labelled: Copy {
    fn label(self, scene: &Scene) -> usize;
    fn labelled(scene: &Scene, label: usize) -> Option<Self>;
    /// Refuses a place that only the other island has.
    fn check(self, scene: &Scene) -> Result<(), Refusal>;
}

macro_rules! labelled {
    ($place:ident, $all:ident, $check:ident) => {
        impl Labelled for $place {
            fn label(self, scene: &Scene) -> usize {
                island(scene).$all().position(self) + 1
            }

            fn labelled(scene: &Scene, label: usize) -> Option<Self> {
                island(scene).$all().iter().nth(label.checked_sub(1)?)
            }

            fn check(self, scene: &Scene) -> Result<(), Refusal> {
                island(scene).$check(self)
            }
        }
    };
}

labelled!(Node, nodes, check_node);
labelled!(Edge, edges, check_edge);

pub fn own_player<'a>(scene: &Scene<'a>) -> Option<&'a PlayerView> {
    scene.view.player(scene.terminal.seat?)
}

/// The phase, if it is this terminal's turn.
pub fn own_phase(scene: &Scene) -> Option<Phase> {
    (scene.terminal.seat == Some(scene.view.on_turn)).then_some(scene.view.phase)
}

/// So many rows hold the standard island in hexagons and the long prompt together.
pub const TALL_ROWS: usize = 48;

pub fn is_tall(scene: &Scene) -> bool {
    scene.terminal.rows >= TALL_ROWS
}

pub fn players_in_order<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a PlayerView> {
    let view = scene.view;
    scene
        .setup
        .order
        .iter()
        .filter_map(|seat| view.player(*seat))
}

pub fn has_building(player: &PlayerView, at: Tile) -> bool {
    let mut buildings = player.settlements.iter().chain(&player.cities);
    buildings.any(|node| at.nodes().contains(*node))
}

pub fn knights(player: &PlayerView) -> usize {
    player
        .played
        .iter()
        .filter(|card| **card == Card::Knight)
        .count()
}

/// How many of `give` the bank asks of this terminal's player for one card.
pub fn bank_rate(scene: &Scene, give: Resource) -> u8 {
    own_player(scene).map_or(4, |player| player.rates.count(give))
}

/// A sentence, if the player has a harbour.
pub fn harbour_rates(scene: &Scene, player: &PlayerView) -> Option<String> {
    let better = player.rates.iter().filter(|(_, rate)| *rate < 4);
    let rates =
        list(better.map(|(kind, rate)| format!("{} {rate}:1", resource(scene.language(), kind))));
    (!rates.is_empty()).then(|| message!(scene, "catan-harbour-rates", rates))
}

/// Digits, or a number up to ten as a word.
pub fn small_number(word: &str) -> Option<u64> {
    const NAMES: [&str; 11] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let named = NAMES.iter().zip(0..).find(|(name, _)| **name == word);
    named.map(|(_, number)| number).or(word.parse().ok())
}

/// As `decline` takes it.
pub fn decline_reason(reason: DeclineReason) -> &'static str {
    match reason {
        DeclineReason::NoSuchCard => "no such card",
        DeclineReason::TooCloseToWinning => "too close to winning",
        DeclineReason::NotEnough => "not enough",
    }
}

pub fn is_own(scene: &Scene, seat: Seat) -> bool {
    scene.terminal.seat == Some(seat)
}

/// The player's name, or else the colour.
pub fn name(scene: &Scene, seat: Seat) -> String {
    match scene.terminal.name(seat) {
        "" => colour(scene, seat),
        name => name.to_owned(),
    }
}

fn name_or(scene: &Scene, seat: Seat, you: impl Fn() -> String) -> String {
    match is_own(scene, seat) {
        true => you(),
        false => name(scene, seat),
    }
}

pub fn name_or_you(scene: &Scene, seat: Seat) -> String {
    name_or(scene, seat, || message!(scene, "catan-you"))
}

/// The player's name, or `You`.
pub fn heading(scene: &Scene, seat: Seat) -> String {
    name_or(scene, seat, || message!(scene, "catan-you-heading"))
}

/// Of those whom an offer asks.
pub fn names(scene: &Scene, seats: SeatSet) -> String {
    let you = || message!(scene, "catan-you-asked");
    let names = Vec::from_iter(seats.iter().map(|seat| name_or(scene, seat, you)));
    match names.as_slice() {
        [] | [_] => names.concat(),
        [others @ .., last] => message!(scene, "catan-names", others = list(others), last),
    }
}

pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}

/// As English commands take it: `2 wood 1 ore`.
pub fn cards_as_typed(cards: Hand) -> String {
    cards.to_string().replace(',', "")
}

pub fn map_tile<'a>(scene: &Scene<'a>, at: Tile) -> Option<&'a MapTile> {
    scene.setup.tiles.iter().find(|tile| tile.at == at)
}

/// What tells tiles with the same terrain and roll apart, in reading order.
pub const TILE_LETTERS: [&str; 3] = ["a", "b", "c"];

/// It is empty for a tile that is like no other.
pub fn tile_letter(scene: &Scene, tile: &MapTile) -> &'static str {
    let is_alike = |other: &&MapTile| (other.terrain, other.number) == (tile.terrain, tile.number);
    let alike = scene.setup.tiles.iter().filter(is_alike);
    let earlier = alike
        .clone()
        .take_while(|other| other.at != tile.at)
        .count();
    let letter = TILE_LETTERS.get(earlier).filter(|_| alike.count() > 1);
    letter.copied().unwrap_or_default()
}

/// Such as `ore 6`, `wool 9a` or `desert b`. It is a tile's only name, so its only number is its
/// roll.
pub fn tile_words(scene: &Scene, at: Tile) -> String {
    tile_in(scene.language(), scene, at)
}

pub fn tile_in(language: Language, scene: &Scene, at: Tile) -> String {
    let Some(tile) = map_tile(scene, at).filter(|tile| tile.terrain != Terrain::Sea) else {
        return message!(language, "catan-sea");
    };
    match (
        tile.terrain.resource(),
        tile.number,
        tile_letter(scene, tile),
    ) {
        (Some(kind), Some(number), letter) => {
            format!("{} {number}{letter}", resource(language, kind))
        }
        (.., "") => message!(language, "catan-desert"),
        (.., letter) => format!("{} {letter}", message!(language, "catan-desert")),
    }
}

/// Such as `ore 6, wool 9, 3:1 harbour`.
pub fn node_words(scene: &Scene, at: Node) -> String {
    let land = at
        .tiles()
        .into_iter()
        .filter(|tile| island(scene).is_land(*tile));
    let harbours = scene.setup.harbours.iter();
    let harbour =
        harbours
            .filter(|harbour| harbour.nodes.contains(&at))
            .map(|harbour| match harbour.resource {
                Some(kind) => message!(scene, "catan-harbour", resource = kind.name()),
                None => message!(scene, "catan-any-harbour"),
            });
    list(land.map(|tile| tile_words(scene, tile)).chain(harbour))
}

pub fn node_pips(scene: &Scene, at: Node) -> u8 {
    let tiles = at.tiles().into_iter();
    let numbers = tiles.filter_map(|tile| map_tile(scene, tile)?.number);
    numbers.map(pips).sum()
}

pub fn offer_terms(scene: &Scene, offer: &Offer) -> String {
    let [give, get] = [offer.give, offer.get].map(|hand| cards(scene.language(), hand));
    if scene.terminal.seat == Some(offer.from) {
        message!(scene, "catan-own-terms", give, get)
    } else {
        message!(
            scene,
            "catan-terms",
            name = name(scene, offer.from),
            give,
            get
        )
    }
}
