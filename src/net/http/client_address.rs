//! The address of a client that may be behind proxies.

use std::net::IpAddr;

use actix_http::RequestHead;

use crate::config::Config;

/// Each proxy appends the address that it saw to `X-Forwarded-For`. So the list is read from its
/// end, and only past trusted proxies: the client may have written the rest.
pub fn client_address(config: &Config, request: &RequestHead) -> IpAddr {
    let mut address = request
        .peer_addr
        .map_or(IpAddr::from([0; 4]), |peer| peer.ip());
    let headers = request
        .headers
        .get_all("x-forwarded-for")
        .map(|header| header.to_str().unwrap_or_default());
    let mut hops: Vec<&str> = headers.flat_map(|header| header.split(',')).collect();
    while config.trusts_proxy(address)
        && let Some(Ok(forwarded)) = hops.pop().map(|hop| hop.trim().parse())
    {
        address = forwarded;
    }
    address
}
