//! Reads the entries of a command array.

use std::str::FromStr;

use serde_json::Value;

use super::builds::Structure;
use super::trades::Trade;
use super::{ClassicError, Code};
use crate::games::catan::{Hand, Island, LocationError, Refusal, Resource, Tile};
use crate::net::dialects::classic::message::{count, field, text};

/// Of several errors the one with the lowest code is returned, whatever the order of the entries.
fn each<T>(
    entries: &[Value],
    read: fn(&Value) -> Result<T, ClassicError>,
) -> Result<Vec<T>, ClassicError> {
    let (mut items, mut errors) = (Vec::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        match read(entry) {
            Ok(item) => items.push(item),
            Err(error) => errors.push((index + 1, error)),
        }
    }
    match errors.iter().min_by_key(|(_, error)| error.code as u16) {
        Some((number, ClassicError { code, cause })) => {
            Err(ClassicError::new(*code, format!("entry {number}: {cause}")))
        }
        None => Ok(items),
    }
}

/// `check` refuses a place that only the large island has.
fn location<T: FromStr<Err = LocationError> + Copy>(
    entry: &Value,
    code: Code,
    check: fn(Island, T) -> Result<(), Refusal>,
) -> Result<T, ClassicError> {
    let location = text(entry, "location").unwrap_or_default().parse();
    let location = location.map_err(|error| ClassicError::new(code, error))?;
    check(Island::Standard, location).map_err(|refusal| ClassicError::new(code, refusal))?;
    Ok(location)
}

fn resource(entry: &Value, key: &str, code: Code) -> Result<Resource, ClassicError> {
    let missing =
        || ClassicError::new(code, format!(r#"it needs a resource, as in "{key}":"ore""#));
    let name = text(entry, key).ok_or_else(missing)?;
    name.parse().map_err(|error| ClassicError::new(code, error))
}

pub fn are_trades(entries: &[Value]) -> bool {
    let any_has = |key| entries.iter().any(|entry| field(entry, key).is_some());
    (any_has("from") || any_has("to")) && !any_has("structure")
}

pub fn trades(entries: &[Value]) -> Result<Vec<Trade>, ClassicError> {
    each(entries, |entry| {
        Ok(Trade {
            give: resource(entry, "from", Code::InvalidTrade)?,
            get: resource(entry, "to", Code::InvalidTrade)?,
        })
    })
}

pub fn structures(entries: &[Value]) -> Result<Vec<Structure>, ClassicError> {
    each(entries, |entry| {
        let kind = text(entry, "structure").unwrap_or_default();
        let node = || location(entry, Code::NodeDoesNotExist, Island::check_node);
        match kind.trim().to_ascii_lowercase().as_str() {
            "street" | "road" => {
                location(entry, Code::EdgeDoesNotExist, Island::check_edge).map(Structure::Street)
            }
            "village" | "settlement" => node().map(Structure::Village),
            "city" => node().map(Structure::City),
            "development_card" => Ok(Structure::DevelopmentCard),
            _ => Err(ClassicError::new(
                Code::InvalidStructure,
                "structure must be street, village, city or development_card",
            )),
        }
    })
}

pub fn tile(entries: &[Value]) -> Result<Tile, ClassicError> {
    match entries {
        [entry] => location(entry, Code::InvalidBanditMove, Island::check_tile),
        _ => Err(ClassicError::new(
            Code::InvalidBanditMove,
            r#"name exactly one tile, as in [{"location":"[3,1]"}]"#,
        )),
    }
}

pub fn cards(entries: &[Value]) -> Result<Hand, ClassicError> {
    let piles = each(entries, |entry| {
        let kind = resource(entry, "type", Code::MalformedJson)?;
        let size = field(entry, "value").and_then(count);
        let error = || ClassicError::malformed("value must be a whole number, 0 or more");
        Ok((kind, size.ok_or_else(error)?))
    })?;
    let add = |hand: Hand, (kind, size)| hand.with(kind, size);
    Ok(piles.into_iter().fold(Hand::EMPTY, add))
}
