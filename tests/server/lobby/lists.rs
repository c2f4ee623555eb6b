use super::{sorted, texts_at};
use crate::support::{Server, catan, json, santorini, with};

#[test]
fn pages_hold_each_public_table_once_and_the_waiting_ones_first() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    let mut public: Vec<String> = (0..60).map(|_| ada.create(santorini())).collect();
    let (mut running, _bo) = server.two_seated(santorini());
    running.start();
    public.push(running.table.clone());
    ada.create(with(santorini(), json!({"private": true})));

    let first = ada.request("list", json!({}));
    let tables = first["tables"].as_array().unwrap();
    assert_eq!(tables.len(), 50);
    assert!(tables.is_sorted_by_key(|table| -table["created_at"].as_i64().unwrap()));
    // The page after is found even though the table that ended this one has gone.
    ada.ok("abort", json!({"table": tables[49]["table"]}));
    let second = ada.request("list", json!({"after": first["next"]}));
    assert_eq!(second["next"], json!(null));

    let listed = [
        texts_at(&first["tables"], "/table"),
        texts_at(&second["tables"], "/table"),
    ]
    .concat();
    assert_eq!(listed.last(), Some(&running.table));
    assert_eq!(sorted(listed), sorted(public));
    ada.fails("list", json!({"after": "nonsense"}), "bad_request");
}

#[test]
fn a_list_is_of_one_game_and_leaves_out_private_and_finished_tables() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let wanted = ada.create(catan(3));
    ada.create(santorini());
    ada.create(catan(3));
    ada.ok("abort", json!({}));
    let private = ada.create(with(catan(3), json!({"private": true})));

    let page = bo.request("list", json!({"game": "catan"}));
    assert_eq!(texts_at(&page["tables"], "/table"), [wanted.as_str()]);
    let by_http = server.get_json("/api/tables?game=catan");
    assert_eq!(texts_at(&by_http["tables"], "/table"), [wanted]);
    assert_eq!(bo.join(&private), 0);
}

#[test]
fn a_subscriber_is_pushed_the_public_tables_until_it_stops() {
    let server = Server::start();
    let [mut ada, mut bo, mut cy] = ["Ada", "Bo", "Cy"].map(|name| server.player(name));
    for subscriber in [&mut bo, &mut cy] {
        subscriber.ok("lobby", json!({"subscribe": true}));
        assert_eq!(subscriber.push("lobby")["tables"], json!([]));
    }
    cy.ok("lobby", json!({"subscribe": false}));

    ada.create(with(santorini(), json!({"private": true})));
    let table = ada.create(santorini());
    ada.join(&table);
    let page = bo.push_where("lobby", |page| {
        page["tables"][0]["seats"][0]["name"] == "Ada"
    });
    assert_eq!(texts_at(&page["tables"], "/table"), [table]);
    ada.ok("abort", json!({}));
    bo.push_where("lobby", |page| page["tables"] == json!([]));

    cy.request("list", json!({}));
    assert!(cy.pushes.is_empty(), "{:?}", cy.pushes);
}
