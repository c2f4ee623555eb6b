//! Parses where the robber goes, and whom it robs.

use super::{Parsed, choice, invalid, is_desert_letter, player, resource};
use crate::games::catan::text::{Scene, refusal, words};
use crate::games::catan::{Action, MapTile, Refusal, Resource, Terrain, Tile};
use crate::games::text::{ParseError, message};

const EXAMPLE: &str = "robber ore 8 blue";

/// Reads `ore 8 blue`, `8`, `blue` or `blue ore 8`, and asks if several moves fit.
pub fn robber(scene: &Scene, words: &[&str]) -> Parsed<Action> {
    let words: Vec<&str> = (words.iter().copied())
        .filter(|word| !matches!(*word, "to" | "tile" | "rob" | "steal" | "robber" | "card"))
        .collect();
    if words.is_empty() || words[0].starts_with('#') {
        return invalid(scene, message!(scene, "catan-name-a-tile"), EXAMPLE);
    }
    let (tile, victim) = split(scene, &words);
    let victim = match victim {
        [] => None,
        [word, ..] => Some(player(scene, victim, EXAMPLE).map_err(|error| {
            let is_resource = super::nearest_resource(scene, word).is_some();
            resource(scene, word, EXAMPLE)
                .err()
                .filter(|_| is_resource)
                .unwrap_or(error)
        })?),
    };

    let mut game = words::game(scene).ok_or(ParseError::NotAMove)?;
    game.on_turn = scene.terminal.seat.unwrap_or(game.on_turn);
    let victims = |at| -> Vec<_> {
        let land = Some(at).filter(|at| game.island().is_land(*at));
        land.into_iter()
            .flat_map(|at| game.victims(at).iter())
            .collect()
    };
    let (mut tiles, allowed) = (matching_tiles(scene, tile)?, game.robber_tiles());
    prefer(&mut tiles, |at| at != game.robber);
    prefer(&mut tiles, |at| allowed.contains(at));
    if let Some(victim) = victim {
        if game.protected().contains(victim) {
            let why = Refusal::ProtectedVictim { seat: victim };
            return invalid(scene, refusal::describe(&why, scene.language()), "moves");
        }
        let can_rob = |at| victims(at).contains(&victim);
        if tile.is_empty() && !tiles.iter().any(|at| can_rob(*at)) {
            let colour = words::colour(scene, victim);
            return invalid(
                scene,
                message!(scene, "catan-nothing-to-steal", colour),
                "moves",
            );
        }
        prefer(&mut tiles, can_rob);
    }
    if !tiles.iter().any(|at| allowed.contains(*at)) {
        // Whichever is meant, the referee will say what is wrong with it.
        tiles.truncate(1);
    }
    let moves = tiles.into_iter().flat_map(|to| {
        let robbed = victim.map_or_else(|| victims(to), |victim| vec![victim]);
        let nobody = robbed.is_empty().then_some(None);
        let robbed = robbed.into_iter().map(Some).chain(nobody);
        robbed.map(move |rob| Action::MoveRobber { to, rob })
    });
    choice(scene, &moves.collect::<Vec<_>>())
}

/// The words for the tile, and those for the victim. Either may come first.
fn split<'a>(scene: &Scene, words: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let is_tile_word = |word: &&&str| {
        **word == "desert"
            || word.parse::<Resource>().is_ok()
            || word.starts_with(|first: char| first.is_ascii_digit() || first == '[')
    };
    let is_lettered_desert = |pair: &[&str]| is_desert_letter(scene, Some(pair[0]), pair[1]);
    match words.windows(2).position(is_lettered_desert) {
        Some(0) => return words.split_at(2),
        Some(start) if start + 2 == words.len() => return (&words[start..], &words[..start]),
        _ => {}
    }
    match words.iter().take(2).take_while(is_tile_word).count() {
        // A name may end in a number.
        0 if player(scene, words, EXAMPLE).is_ok() => (&[], words),
        0 => {
            let count = words.iter().rev().take(2).take_while(is_tile_word).count();
            let (victim, tile) = words.split_at(words.len() - count);
            (tile, victim)
        }
        count => words.split_at(count),
    }
}

fn matching_tiles(scene: &Scene, words: &[&str]) -> Parsed<Vec<Tile>> {
    if let [key] = words
        && key.starts_with('[')
    {
        let tile = key
            .parse()
            .or_else(|error| invalid(scene, refusal::location(scene, error), EXAMPLE))?;
        let on_map = words::island(scene).check_tile(tile);
        on_map.or_else(|why| invalid(scene, refusal::describe(&why, scene.language()), EXAMPLE))?;
        return Ok(vec![tile]);
    }
    let fits = |tile: &MapTile, word: &str| match (word.parse::<Resource>(), tile.number) {
        (Ok(resource), _) => tile.terrain.resource() == Some(resource),
        (_, None) => ["desert", words::tile_letter(scene, tile)].contains(&word),
        (_, Some(roll)) => {
            let letter = word.strip_prefix(&roll.to_string());
            letter.is_some_and(|letter| ["", words::tile_letter(scene, tile)].contains(&letter))
        }
    };
    let land = scene
        .setup
        .tiles
        .iter()
        .filter(|tile| tile.terrain != Terrain::Sea);
    let matching = land.filter(|tile| words.iter().all(|word| fits(tile, word)));
    let tiles: Vec<Tile> = matching.map(|tile| tile.at).collect();
    if tiles.is_empty() {
        let tile = format!("{:.20}", words::typed(scene, &words.join(" ")));
        let problem = message!(scene, "catan-no-such-tile", tile);
        return invalid(scene, problem, EXAMPLE);
    }
    Ok(tiles)
}

/// Keeps only the wanted tiles, unless there is none. The referee then says what is wrong.
fn prefer(tiles: &mut Vec<Tile>, is_wanted: impl Fn(Tile) -> bool) {
    if tiles.iter().any(|at| is_wanted(*at)) {
        tiles.retain(|at| is_wanted(*at));
    }
}
