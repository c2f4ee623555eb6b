//! What `sign_out_others` does to connections that are open.

use crate::support::*;

/// Ada's laptop is on `home`, and her phone, which holds her seat, on `other`.
pub fn closes_other_devices(home: &Server, other: &Server) {
    let (mut laptop, mut bo) = home.two_seated(santorini());
    let code = laptop.ok("link", json!({}))["link_code"].take();
    let mut phone = other
        .connect(Transport::WebSocket)
        .hello(json!({"link_code": code}));
    phone.join(&laptop.table);
    let mut second_tab = other.returning(Transport::Tcp, &laptop.token());
    bo.ok("ping", json!({}));
    bo.pushes.clear();

    laptop.ok("sign_out_others", json!({}));
    phone.push("signed_out");
    assert_eq!(phone.try_receive(), None);
    bo.push_where("table", |table| table["seats"][0]["connected"] == false);
    assert_eq!(second_tab.join(&laptop.table), 0);
    assert!(
        second_tab
            .pushes
            .iter()
            .all(|push| push["type"] != "signed_out")
    );
}

#[test]
fn other_devices_are_told_and_closed_but_not_other_tabs() {
    let server = Server::start();
    closes_other_devices(&server, &server);
}
