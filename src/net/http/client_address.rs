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
    // Split as bytes, so that what a client wrote cannot make a proxy's entry unreadable.
    let headers = request.headers.get_all("x-forwarded-for");
    let mut hops: Vec<&[u8]> = headers
        .flat_map(|header| header.as_bytes().split(|byte| *byte == b','))
        .collect();
    while config.trusts_proxy(address)
        && let Some(forwarded) = hops.pop().and_then(read_hop)
    {
        address = forwarded;
    }
    address
}

/// An address, with or without brackets and a port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let address = |text: &str| text.trim_matches(['[', ']']).parse().ok();
    address(hop).or_else(|| {
        let (before, port) = hop.rsplit_once(':')?;
        port.parse::<u16>().ok().and(address(before))
    })
}
