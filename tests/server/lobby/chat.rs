use crate::support::{Server, json, santorini};

#[test]
fn chat_reaches_everyone_at_the_table_and_nobody_else() {
    let server = Server::start();
    let (mut ada, mut bo) = server.two_seated(santorini());
    let (mut cy, mut di) = (server.player("Cy"), server.player("Di"));
    cy.watch(&ada.table);
    di.create(santorini());
    di.fails(
        "chat",
        json!({"table": ada.table, "text": "from afar"}),
        "not_seated",
    );

    cy.ok("chat", json!({"text": " <b>good\u{1b}\r\nluck</b> "}));
    let line = json!({"type": "chat", "table": cy.table, "from": "Cy", "player": cy.welcome["player"], "text": "<b>good luck</b>", "earlier": false});
    for listener in [&mut ada, &mut bo, &mut cy] {
        let mut heard = listener.push("chat");
        assert!(
            heard
                .as_object_mut()
                .unwrap()
                .remove("at")
                .unwrap()
                .is_i64()
        );
        assert_eq!(heard, line);
    }
    di.ok("chat", json!({"text": "alone"}));
    assert_eq!(di.push("chat")["text"], "alone");
}

#[test]
fn a_line_has_1_to_500_characters() {
    let server = Server::start();
    let mut ada = server.player("Ada");
    ada.create(santorini());
    ada.fails("chat", json!({"text": " \u{7} "}), "bad_request");
    assert!(
        ada.fails("chat", json!({"text": "x".repeat(501)}), "too_large")
            .contains("500")
    );
    ada.ok("chat", json!({"text": "é".repeat(500)}));
    assert_eq!(ada.push("chat")["text"], "é".repeat(500));
}

#[test]
fn a_flood_of_chat_is_refused_and_other_requests_are_not() {
    let server = Server::with(&["--rate-limit", "100"]);
    let mut ada = server.player("Ada");
    ada.create(santorini());
    let mut replies = (0..2000).map(|_| ada.request("chat", json!({"text": "spam"})));
    let (accepted, refusal) = (0..)
        .zip(&mut replies)
        .find(|(_, reply)| reply["type"] != "ok")
        .unwrap();
    assert!(accepted >= 20, "only {accepted} lines were let through");
    assert_eq!(refusal["code"], "rate_limited");
    ada.add_bot("easy");
}

#[test]
fn a_newcomer_is_told_the_last_50_lines_once() {
    let server = Server::start();
    let (mut ada, mut bo) = (server.player("Ada"), server.player("Bo"));
    let table = ada.create(santorini());
    for number in 1..=55 {
        ada.ok("chat", json!({"text": number.to_string()}));
    }
    bo.watch(&table);
    for number in 6..=55 {
        let line = bo.push("chat");
        assert_eq!(
            (&line["text"], &line["earlier"]),
            (&json!(number.to_string()), &json!(true))
        );
    }
    bo.join(&table);
    ada.ok("chat", json!({"text": "new"}));
    assert_eq!(bo.push("chat")["text"], "new");
}
