//! What an operator relies on: ports, proxies, backups, pruning and the process itself.

mod backups;
mod http;
mod process;
mod proxy_protocol;
mod pruning;
mod public_address;

use crate::support::*;

/// The head of the response to one request, in lower case, and its body.
fn exchange(port: u16, method: &str, path: &str) -> (String, String) {
    let mut connection = Connection::tcp(port);
    let request =
        format!("{method} {path} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n");
    connection.send_raw(request.as_bytes());
    let head = read_head(&mut connection);
    let Connection::Tcp(mut socket) = connection else {
        unreachable!()
    };
    let mut body = Vec::new();
    std::io::Read::read_to_end(&mut socket, &mut body).unwrap();
    (head, String::from_utf8_lossy(&body).into_owned())
}

/// In lower case. It is empty if the connection has closed.
fn read_head(connection: &mut Connection) -> String {
    let lines = std::iter::from_fn(|| connection.receive().filter(|line| !line.is_empty()));
    lines.collect::<Vec<_>>().join("\n").to_lowercase()
}

fn status_in(head: &str) -> &str {
    head.split(' ').nth(1).unwrap_or_default()
}

fn status_of(port: u16, path: &str) -> String {
    status_in(&exchange(port, "GET", path).0).to_owned()
}
