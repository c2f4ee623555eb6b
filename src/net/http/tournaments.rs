//! The HTTP routes that serve a tournament's standings.

use actix_web::HttpResponse;
use actix_web::http::header::ContentDisposition;
use actix_web::web::{Data, Json, Path, Query};
use serde::{Deserialize, Serialize};

use crate::net::Services;
use crate::protocol::tournament::{Entrant, Standings};
use crate::protocol::{ErrorReason, Failure, Reply};

/// Without it Excel takes the file for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Deserialize)]
pub struct Round {
    round: Option<u32>,
}

pub async fn standings(
    services: Data<Services>,
    id: Path<String>,
    query: Query<Round>,
) -> Result<Json<Reply>, Failure> {
    let standings = find(&services, &id, query.round).await?;
    Ok(Json(Reply::Standings(standings.into())))
}

pub async fn standings_csv(
    services: Data<Services>,
    id: Path<String>,
) -> Result<HttpResponse, Failure> {
    let standings = find(&services, &id, Some(0)).await?;
    let file = to_csv(&standings.entrants).map_err(|_| ErrorReason::Interrupted)?;
    let name = format!("standings-{}.csv", standings.info.tournament);
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header(ContentDisposition::attachment(name))
        .body(file))
}

async fn find(services: &Services, id: &str, round: Option<u32>) -> Result<Standings, Failure> {
    let id = (id.parse()).map_err(|_| ErrorReason::unknown_tournament(id))?;
    services.tournaments.standings(id, round).await
}

#[derive(Serialize)]
struct Row(usize, String, &'static str, f64, f64, u32, u32, u32, bool);

const HEADINGS: [&str; 9] = [
    "place",
    "name",
    "kind",
    "points",
    "tiebreak",
    "games",
    "wins",
    "forfeits",
    "withdrawn",
];

fn to_csv(entrants: &[Entrant]) -> csv::Result<Vec<u8>> {
    // Quotes also keep a name whole where a spreadsheet splits at semicolons.
    let mut file = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    file.write_record(HEADINGS)?;
    for (place, entrant) in (1..).zip(entrants) {
        let kind = match (entrant.bot, entrant.program) {
            (Some(_), _) => "built-in",
            (None, true) => "program",
            (None, false) => "person",
        };
        file.serialize(Row(
            place,
            as_text(entrant.name.as_str()),
            kind,
            entrant.points,
            entrant.tiebreak,
            entrant.games,
            entrant.wins,
            entrant.forfeits,
            entrant.withdrawn,
        ))?;
    }
    file.into_inner().map_err(|error| error.into_error().into())
}

/// A spreadsheet may take a cell that does not begin with a letter for a formula, a number or a date.
fn as_text(name: &str) -> String {
    match name.starts_with(char::is_alphabetic) {
        true => name.to_owned(),
        false => format!("'{name}"),
    }
}
