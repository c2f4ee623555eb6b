//! Checks the codes in a `hello`. A guess that is over its limit is refused without being checked.

use std::time::Instant;

use crate::limits::Address;
use crate::net::Services;
use crate::protocol::{ErrorReason, Failure, LinkCode, LinkKind};
use crate::store::Player;

/// Passes on a server that is open to all.
pub fn check_join_code(
    services: &Services,
    sent: Option<&str>,
    address: Address,
) -> Result<(), Failure> {
    let Some(expected) = &services.config.join_code else {
        return Ok(());
    };
    let sent = sent.ok_or(ErrorReason::JoinCodeNeeded)?;
    let guess = services.guesses.join_codes.begin(address, Instant::now())?;
    if !expected.matches(sent) {
        guess.count_as_wrong();
        return Err(ErrorReason::WrongJoinCode.into());
    }
    Ok(())
}

/// Finds the code's player, and does not use the code up.
pub async fn check_link_code(
    services: &Services,
    sent: &str,
    address: Address,
) -> Result<(Player, LinkCode), Failure> {
    let (guesses, now) = (&services.guesses, Instant::now());
    let guess = guesses.link_codes.begin(address, now)?;
    if let Some(code) = LinkCode::read(sent) {
        let short_guess = (code.kind() == LinkKind::Short)
            .then(|| guesses.short_link_codes.begin((), now))
            .transpose()?;
        if let Some(player) = services.store.find_link_owner(code).await? {
            return Ok((player, code));
        }
        if let Some(short_guess) = short_guess {
            short_guess.count_as_wrong();
        }
    }
    guess.count_as_wrong();
    Err(ErrorReason::UnknownLinkCode.into())
}
