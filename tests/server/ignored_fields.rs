//! A reply lists the unknown top-level fields of its request.

use crate::support::*;

/// `fields` are sent as they are written.
fn reply_to(client: &mut Client, fields: &str) -> Value {
    client
        .connection
        .send(&format!(r#"{{"id":"this",{fields}}}"#));
    let mut messages = std::iter::repeat_with(|| client.receive());
    messages.find(|message| message["id"] == "this").unwrap()
}

#[test]
fn every_kind_of_reply_lists_them() {
    let server = Server::start();
    let mut client = server.connect(Transport::Tcp);
    for (fields, kind, ignored) in [
        (
            r#""type":"hello","name":"Ada","Token":1"#,
            "welcome",
            json!(["Token"]),
        ),
        (
            r#""privat":true,"type":"create","game":"catan""#,
            "ok",
            json!(["privat"]),
        ),
        (
            r#""type":"create","g\u0061me":"catan","seed":null"#,
            "ok",
            Value::Null,
        ),
        (
            r#""type":"list","b":{"c":1},"a":[],"b":2"#,
            "tables",
            json!(["b", "a"]),
        ),
        (
            r#""type":"ping","table":"aaaaaaaaaa""#,
            "ok",
            json!(["table"]),
        ),
        (
            r#""type":"watch","table":"aaaaaaaaaa","seat":0"#,
            "error",
            json!(["seat"]),
        ),
        (
            r#""type":"watch","tabel":"aaaaaaaaaa""#,
            "error",
            json!(["tabel"]),
        ),
        (
            r#""type":"wach","table":"aaaaaaaaaa""#,
            "error",
            Value::Null,
        ),
        (r#""type":"ping""#, "ok", Value::Null),
    ] {
        let reply = reply_to(&mut client, fields);
        assert_eq!(reply["type"], kind, "{fields}");
        assert_eq!(
            reply.get("ignored"),
            Some(&ignored).filter(|list| list.is_array()),
            "{fields}"
        );
    }
}

#[test]
fn the_list_has_the_first_ten_names_cut_to_forty_characters() {
    let server = Server::start();
    let name = |number: usize| format!("{number:02}{}", "é".repeat(38));
    let fields = (0..99).map(|number| format!(r#""{}cut":0,"#, name(number)));
    let fields = fields.collect::<String>() + r#""type":"create","game":"catan""#;
    let reply = reply_to(&mut server.player("Ada"), &fields);
    assert_eq!(reply["type"], "ok");
    assert_eq!(
        reply["ignored"],
        json!((0..10).map(name).collect::<Vec<_>>())
    );
}

#[test]
fn no_field_in_the_schema_is_listed_for_any_request() {
    let schema: Value = serde_json::from_str(include_str!("../../protocol/schema.json")).unwrap();
    let server = Server::start();
    let mut client = server.connect(Transport::Tcp);
    let mut known_fields = 0;
    for variant in schema["$defs"]["Request"]["oneOf"].as_array().unwrap() {
        let pointer = variant["$ref"].as_str().map(|pointer| &pointer[1..]);
        let definition = pointer.map_or(variant, |pointer| schema.pointer(pointer).unwrap());
        let names = definition["properties"].as_object().unwrap().keys();
        let mut request: Value = names.map(|name| (name.clone(), Value::Null)).collect();
        known_fields += request.as_object().unwrap().len();
        request["type"] = variant["properties"]["type"]["const"].clone();
        request["unknown"] = json!(1);
        let text = request.to_string();
        let reply = reply_to(&mut client, &text[1..text.len() - 1]);
        assert_eq!(reply["ignored"], json!(["unknown"]), "{request}");
    }
    assert!(known_fields > 60, "{known_fields}");
}
