//! Changes that are known from the releases themselves.

use clasp_generator::diff::{Change, Diff, History, Kind, Rule, Severity, Unread};
use clasp_generator::model::Model;
use clasp_generator::pipeline::Inputs;
use clasp_generator::snapshot;
use clasp_generator::source::Xml;
use clasp_harness::{Outcome, Trial};

use crate::releases;

pub fn trials() -> Vec<Trial> {
    clasp_harness::tests![
        a_query_is_renamed,
        a_value_changes,
        a_parameter_comes_and_two_fields_go,
        opencl_3_1_adds_much_and_reuses_a_number,
        promotion_to_core_removes_no_path,
        a_broken_item_of_a_real_release_invents_no_change,
        the_last_step_changes_nothing,
        a_snapshot_is_the_same_as_its_release,
        history_follows_a_rename_both_ways,
    ]
}

fn models() -> Outcome<Vec<Model>> {
    Ok(releases()?.iter().map(|release| release.model.clone()).collect())
}

fn diff(old: &str, new: &str) -> Outcome<Diff> {
    let models = models()?;
    let model = |tag| models.iter().find(|model| model.release.as_deref() == Some(tag)).unwrap();
    Ok(Diff::between(model(old), model(new)))
}

#[track_caller]
fn find<'a>(diff: &'a Diff, rule: Rule, name: &str) -> &'a Change {
    let found = diff.changes.iter().find(|change| change.rule == rule && change.name == name);
    found.unwrap_or_else(|| panic!("no {} of {name}", rule.id()))
}

fn sides(change: &Change) -> [&str; 2] {
    [&change.before, &change.after].map(|side| side.as_deref().unwrap_or_default())
}

fn a_query_is_renamed() -> Outcome {
    let diff = diff("v3.0.1-Provisional", "v3.0.2-Provisional")?;
    let change = find(&diff, Rule::Renamed, "CL_DEVICE_DEVICE_ENQUEUE_SUPPORT");
    assert_eq!(sides(change)[1], "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES");
    // In this step flags with bit 0 both go and come.
    assert_eq!(diff.changes.iter().filter(|change| change.rule == Rule::Renamed).count(), 1);
    Ok(())
}

fn a_value_changes() -> Outcome {
    let diff = diff("v3.0.14", "v3.0.15")?;
    let change = find(&diff, Rule::ValueChanged, "CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL");
    assert_eq!((sides(change), change.severity), (["1", "4"], Severity::Silent));
    Ok(())
}

fn a_parameter_comes_and_two_fields_go() -> Outcome {
    let diff = diff("v3.0.16", "v3.0.17")?;
    let command = find(&diff, Rule::SignatureChanged, "clCommandCopyBufferKHR");
    assert_eq!(command.details, ["+ parameter 3: const cl_command_properties_khr* properties"]);
    let fields =
        ["- field 1: cl_command_buffer_structure_type_khr type_", "- field 2: const void* next"];
    assert_eq!(find(&diff, Rule::LayoutChanged, "cl_mutable_dispatch_config_khr").details, fields);
    assert!(command.experimental);
    Ok(())
}

fn opencl_3_1_adds_much_and_reuses_a_number() -> Outcome {
    let diff = diff("v3.0.19", "v3.1.0")?;
    let added = |kinds: &[Kind]| {
        diff.changes.iter().filter(|it| it.rule == Rule::Added && kinds.contains(&it.kind)).count()
    };
    assert_eq!(added(&[Kind::Constant, Kind::Query, Kind::Error]), 82);
    assert_eq!(added(&[Kind::Command]), 7);
    let pending = "CL_COMMAND_BUFFER_STATE_PENDING_KHR";
    find(&diff, Rule::Removed, pending);
    let reused = find(&diff, Rule::ValueReused, pending);
    assert_eq!(sides(reused)[1], "2 means CL_COMMAND_BUFFER_STATE_FINALIZED_KHR");
    Ok(())
}

fn promotion_to_core_removes_no_path() -> Outcome {
    let diff = diff("v3.0.19", "v3.1.0")?;
    let breaks = diff.changes.iter().filter(|it| it.severity.is_break() && !it.experimental);
    assert_eq!(breaks.map(|it| &it.name).collect::<Vec<_>>(), ["cl_arm_get_core_id"]);
    let variant = &find(&diff, Rule::Deprecated, "clGetDeviceInfo").rust[0];
    assert!(variant.starts_with("info::device::Value::DeviceIntegerDotProduct"));
    assert_eq!(find(&diff, Rule::Reserved, "CL_RESERVED0_IMG").severity, Severity::Note);
    Ok(())
}

/// Each of these is the only reason for some other item, path or type.
fn a_broken_item_of_a_real_release_invents_no_change() -> Outcome {
    let inputs = Inputs::load(&crate::project(), true)?;
    let whole = &releases()?.last().ok_or("no release")?.model;
    let release = inputs.source.registry(inputs.pins.releases.last().ok_or("no pin")?)?;
    let xml = String::from_utf8(release.bytes)?;
    for names in [
        "cl_mem cl_platform_id cl_bitfield cl_bool cl_short",
        "cl_device_info cl_context_properties clReleaseProgram clGetImageInfo",
    ] {
        let mark = |name| format!("<name>{name}</name>");
        let xml = names
            .split(' ')
            .map(mark)
            .fold(xml.clone(), |xml, it| xml.replace(&it, &format!("{it} ?")));
        let broken = inputs.document(&Xml { origin: "cl.xml".into(), bytes: xml.into() })?;
        let unread = Unread::of(&Default::default(), &broken.report);
        assert_eq!(Diff::with_gaps(whole, &broken.model, unread).changes, [], "{names}");
        // Their code would need the type or the command that is gone.
        let commands = &broken.model.commands;
        assert!(
            commands["clGetPlatformIDs"].empty_list.is_none()
                || !commands["clLinkProgram"].creates_on_failure
        );
    }
    Ok(())
}

fn the_last_step_changes_nothing() -> Outcome {
    assert_eq!(diff("v3.1.0", "v3.1.1")?.changes, []);
    Ok(())
}

fn a_snapshot_is_the_same_as_its_release() -> Outcome {
    for model in &models()? {
        let read_back = snapshot::parse(&snapshot::render(model, "digest"), "snapshot")?.model;
        assert_eq!(Diff::between(&read_back, model).changes, []);
    }
    Ok(())
}

fn history_follows_a_rename_both_ways() -> Outcome {
    let releases: Vec<_> = models()?.into_iter().map(|model| (model, Default::default())).collect();
    for name in ["CL_DEVICE_DEVICE_ENQUEUE_SUPPORT", "device::DeviceEnqueueCapabilities"] {
        let history = History::of(name, &releases)?;
        let events = history.releases.iter().flat_map(|step| {
            step.changes.iter().map(|change| (step.release.as_str(), change.rule))
        });
        let expected = [("v3.0.1-Provisional", Rule::Added), ("v3.0.2-Provisional", Rule::Renamed)];
        assert_eq!(events.collect::<Vec<_>>(), expected);
        assert_eq!(history.releases.iter().position(|step| step.present), Some(1));
    }
    Ok(())
}
