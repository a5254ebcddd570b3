//! The mirror, the cache, the download and the snapshot.

use std::sync::mpsc::Receiver;

use crate::checkout::{COMMIT, Checkout, SMALL, reply};

/// Gives `reply` to every request.
fn serve(checkout: &mut Checkout, reply: String) -> Receiver<String> {
    checkout.serve(move |_| reply.clone())
}

fn without_mirror() -> Checkout {
    let checkout = Checkout::generated();
    checkout.remove("mirror");
    checkout
}

#[test]
fn a_download_is_the_last_resort_and_is_cached() {
    let mut checkout = Checkout::new();
    let requests = serve(&mut checkout, reply(200, SMALL));
    checkout.run(&[]).expect(0, &[]);
    assert_eq!(requests.try_iter().count(), 0);

    checkout.remove("mirror");
    for _ in 0..2 {
        assert!(!checkout.run(&["--check"]).expect(0, &[]).text.contains("snapshot"));
    }
    let expected = format!("GET /docs/{COMMIT}/xml/cl.xml HTTP/1.1");
    assert_eq!(requests.try_iter().collect::<Vec<_>>(), [expected]);
}

#[test]
fn offline_asks_no_server() {
    let mut checkout = without_mirror();
    let requests = serve(&mut checkout, reply(200, SMALL));
    checkout.run(&["--offline"]).expect(0, &["Using the snapshot"]);
    assert_eq!(requests.try_iter().count(), 0);
}

#[test]
fn a_wrong_download_is_an_error_and_is_not_cached() {
    let mut checkout = without_mirror();
    let before = checkout.files("");
    serve(&mut checkout, reply(200, &SMALL.replace("0x1001", "0x1003")));
    assert!(!checkout.run(&[]).expect(2, &["wrong checksum"]).text.contains("secret"));
    assert!(checkout.files("") == before);
}

#[test]
fn a_wrong_file_in_the_mirror_is_an_error() {
    let checkout = Checkout::generated();
    checkout.write("mirror/v2/cl.xml", format!("{SMALL}\n"));
    checkout.run(&[]).expect(2, &["cl.xml: wrong checksum"]);
}

#[test]
fn a_damaged_cache_is_never_used_and_is_replaced() {
    let mut checkout = without_mirror();
    checkout.write("registry/cache/v2/cl.xml", SMALL.replace("0x1001", "0x1003"));
    checkout.run(&["--check"]).expect(0, &["Using the snapshot", "wrong checksum"]);
    serve(&mut checkout, reply(200, SMALL));
    checkout.run(&["--check"]).expect(0, &[]);
    assert_eq!(checkout.files("registry/cache").into_values().collect::<Vec<_>>(), [SMALL]);
}

#[test]
fn the_snapshot_stands_in_for_a_server_that_fails() {
    let whole = reply(200, SMALL);
    let mut checkout = without_mirror();
    let before = checkout.files("");
    for failure in [reply(404, ""), reply(503, ""), whole[..1000].to_owned(), String::new()] {
        serve(&mut checkout, failure);
        checkout.remove("generated");
        assert!(!checkout.run(&[]).expect(0, &["Using the snapshot"]).text.contains("secret"));
        assert!(checkout.files("") == before);
    }
}

#[test]
fn a_stale_snapshot_is_an_error() {
    let changed_overlay = without_mirror();
    changed_overlay.write("registry/overlay/names.toml", "# changed\n");
    changed_overlay.run(&[]).expect(2, &["stale"]);

    let changed_pin = Checkout::generated();
    changed_pin.pin(&format!("{SMALL}\n"));
    changed_pin.remove("mirror");
    changed_pin.run(&[]).expect(2, &["stale"]);
}

#[test]
fn the_snapshot_stands_for_no_other_release() {
    without_mirror().run(&["--spec", "v1", "--out", "out"]).expect(2, &["no cl.xml of v1"]);
}

#[test]
fn a_tag_cannot_name_another_folder() {
    let checkout = Checkout::new();
    checkout.run(&["--spec", "../mirror/v1", "--out", "out"]).expect(2, &["no release", "v1, v2"]);
    let pins = std::fs::read_to_string(checkout.path("registry/pins.toml")).unwrap();
    checkout.write("registry/pins.toml", pins.replace("v2", "../v2"));
    checkout.run(&[]).expect(2, &["is not a tag"]);
}
