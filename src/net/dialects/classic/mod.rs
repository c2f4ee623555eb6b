//! The protocol of mrlukasbos/catan-server.

use std::net::IpAddr;
use std::sync::Arc;

use super::Dialect;
use crate::hub::Hub;

pub fn on_tcp(_hub: &Arc<Hub>, _address: IpAddr) -> Box<dyn Dialect> {
    super::json()
}

pub fn on_websocket(_hub: &Arc<Hub>, _address: IpAddr) -> Box<dyn Dialect> {
    super::json()
}
