//! The snapshot gives back the model, or says what is wrong with it.

use clasp_generator::snapshot::{is_snapshot, parse, render};

use crate::fixture::{GADGET_OVERLAY, assert_mentions, gadgets};

#[test]
fn it_round_trips_however_it_was_saved() {
    let mut model = gadgets().model(GADGET_OVERLAY);
    model.release = Some("v1 \"x\"\n".into());
    let text = render(&model, "pin and overlay");
    for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        assert!(is_snapshot(text.as_bytes()));
        let snapshot = parse(&text, "model.txt").unwrap();
        assert_eq!((&snapshot.model, &snapshot.inputs[..]), (&model, "pin and overlay"));
    }
    assert!(!is_snapshot(b"<registry/>"));
    assert!(!text.contains("that were deprecated"), "it has the registry's prose");
}

#[test]
fn a_changed_value_changes_one_line() {
    let with =
        |value| render(&gadgets().block("Misc", &[("CL_X", value)]).model(GADGET_OVERLAY), "");
    let (old, new) = (with("1"), with("2"));
    let changed: Vec<_> = old.lines().zip(new.lines()).filter(|(old, new)| old != new).collect();
    assert_eq!(changed.len(), 1);
    assert!(changed[0].0.starts_with("constant CL_X "));
}

#[test]
fn damage_is_an_error() {
    let text = render(&gadgets().model(GADGET_OVERLAY), "");
    for (damaged, cause) in [
        (String::new(), "not a model snapshot"),
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replacen("\nprovider", "\n<<<<<<< HEAD\nprovider", 1), "model.txt:5: \"<<<<<<<\""),
        (text.replacen("{\"core\"", "{\"kore\"", 1), "model.txt:5: unknown variant"),
        (text.replacen("\"providers\"", "\"provders\"", 1), "unknown field `provders`"),
        (text.replacen("{\"name\"", "{\"size\":1,\"name\"", 1), "unknown field `size`"),
        (text.replacen("\"experimental\"", "\"beta\"", 1), "unknown field `beta`"),
        (text.replace("format - 2", "format - 3"), "model.txt:2: the snapshot has format 3"),
        (text.replace("\"FAST\"", "\"A; fn x() {}\""), "is not an identifier"),
        (text.replace("\"alias\":\"int32_t\"", "\"alias\":\"cl_int\""), "cycle"),
        (text.replace("\"target_params\":1", "\"target_params\":9"), "parameters of a query"),
        (text.replace("type cl_gadget ", "type cl_widget "), "\"cl_gadget\" is mentioned"),
    ] {
        let error = parse(&damaged, "model.txt").err().expect(cause);
        assert_mentions(&format!("{error:#}"), &["model.txt", cause]);
    }
}

#[test]
fn format_1_opens_whole() {
    let old = include_str!("../data/snapshot-1.txt");
    let snapshot = parse(old, "old.txt").unwrap();
    let new = render(&snapshot.model, &snapshot.inputs);
    let additions = ["format - 2\n", "\"never_null\":true,", ",\"exported\":true"];
    assert_eq!(additions.iter().fold(new, |text, addition| text.replace(addition, "")), old);
    let maps = snapshot.model.commands.iter().filter(|(_, command)| command.never_null);
    assert_eq!(maps.map(|(name, _)| name).collect::<Vec<_>>(), ["clMapGadget"]);
}
