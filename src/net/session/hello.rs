//! `hello`: becoming a player, or returning as one.

use std::time::Duration;

use super::codes::{check_join_code, check_link_code};
use crate::limits::Address;
use crate::net::Services;
use crate::protocol::request::Hello;
use crate::protocol::{
    ErrorReason, Failure, Name, PlayerId, TableInfo, Timestamp, Token, Version, Welcome,
};
use crate::store::{Player, TokenOwner};

/// A player's `seen_at` is stored at most this often. It only keeps the player from being pruned.
const SEEN_AT_PRECISION: Duration = Duration::from_secs(3600);

/// `current` is the token of an earlier `hello` on this connection, and `new_player` the id that a
/// new player gets.
pub async fn welcome(
    services: &Services,
    hello: Hello,
    current: Option<Token>,
    new_player: PlayerId,
    address: Address,
) -> Result<Welcome, Failure> {
    let is_program = hello.program == Some(true);
    let mut welcome = identify(services, hello, current, new_player, address).await?;
    if is_program && !welcome.program {
        // The player must get its token even if this fails. Its next `hello` tries again.
        let _ = services.store.mark_as_program(welcome.player).await;
        welcome.program = true;
    }
    Ok(welcome)
}

async fn identify(
    services: &Services,
    hello: Hello,
    current: Option<Token>,
    new_player: PlayerId,
    address: Address,
) -> Result<Welcome, Failure> {
    if let Some(code) = unless_blank(&hello.link_code) {
        return link_device(services, code, address).await;
    }
    let name = hello.name.as_deref().map(Name::new).transpose()?;
    let sent = unless_blank(&hello.token);
    let token = sent.map_or(current, |sent| sent.parse().ok());
    if let Some(token) = token
        && let Some(owner) = services.store.find_player(token).await?
    {
        return resume_player(services, owner, token, name).await;
    }
    check_join_code(services, unless_blank(&hello.join_code), address)?;
    if sent.is_some() || current.is_some() {
        return Err(ErrorReason::UnknownToken.into());
    }
    create_player(
        services,
        new_player,
        name.ok_or(ErrorReason::NameNeeded)?,
        address,
    )
    .await
}

fn unless_blank(field: &Option<String>) -> Option<&str> {
    field.as_deref().filter(|text| !text.trim().is_empty())
}

async fn create_player(
    services: &Services,
    id: PlayerId,
    name: Name,
    address: Address,
) -> Result<Welcome, Failure> {
    services.new_players.spend(address)?;
    let token = Token::random();
    let player = Player {
        id,
        name,
        seen_at: Timestamp::now(),
    };
    services.store.insert_player(player.clone(), token).await?;
    Ok(describe(services, player, token, Known::default()))
}

async fn resume_player(
    services: &Services,
    owner: TokenOwner,
    token: Token,
    name: Option<Name>,
) -> Result<Welcome, Failure> {
    let (mut player, store) = (owner.player, &services.store);
    if !owner.used_it_last || player.seen_at < Timestamp::ago(SEEN_AT_PRECISION) {
        store.mark_token_used(player.id, token);
    }
    if let Some(name) = name.filter(|name| *name != player.name) {
        store.rename_player(player.id, name.clone()).await?;
        player.name = name;
    }
    let known = known_of(services, player.id).await?;
    Ok(describe(services, player, token, known))
}

/// Whatever else can fail comes first, so that a failure does not use the code up.
async fn link_device(
    services: &Services,
    sent: &str,
    address: Address,
) -> Result<Welcome, Failure> {
    let (player, code) = check_link_code(services, sent, address).await?;
    // A recovery code can be used again and again, and each use is stored as a new player is.
    services.new_players.spend(address)?;
    let known = known_of(services, player.id).await?;
    let token = services.store.redeem_link(player.id, code).await?;
    let token = token.ok_or(ErrorReason::UnknownLinkCode)?;
    // The new token may have pushed the oldest out.
    services.players.close_signed_out(player.id).await;
    Ok(describe(services, player, token, known))
}

/// What a `welcome` says of a player who has been here before.
#[derive(Default)]
struct Known {
    tables: Vec<TableInfo>,
    is_program: bool,
}

async fn known_of(services: &Services, player: PlayerId) -> Result<Known, Failure> {
    let store = &services.store;
    let (metas, is_program) = (store.tables_held_by(player), store.is_program(player));
    Ok(Known {
        tables: services.lobby.describe(metas.await?).await?,
        is_program: is_program.await?,
    })
}

fn describe(services: &Services, player: Player, token: Token, known: Known) -> Welcome {
    Welcome {
        player: player.id,
        name: player.name,
        token,
        protocol: Version::FIRST,
        tables: known.tables,
        games: services.games.iter().map(|game| game.id()).collect(),
        program: known.is_program,
        web_url: Some(services.config.web_address()),
        public_url: services.config.public_url.as_ref().map(ToString::to_string),
        tcp_port: services.config.offered_tcp_port(),
        tcp_is_local: services.config.tcp_is_local(),
        no_hints: services.config.no_hints,
        members_only: services.config.is_members_only(),
    }
}
