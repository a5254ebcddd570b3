//! The project's overlay against the real releases.

use std::{collections::BTreeSet, fs, path::Path, slice};

use clasp_generator::{
    emit::emit,
    model::{CType, Model, NewtypeKind, Provider, Reply, Signature, TypeKind},
    overlay::Overlay,
    pins::Pins,
    resolve::{Report, Strictness, resolve},
    snapshot,
    subset::subset,
    xml,
};
use clasp_harness::{Outcome, mirror, tests};

/// The release whose facts these tests know. The overlay may have moved on, so it is read leniently.
const KNOWN: &str = "v3.1.1";

fn main() {
    clasp_harness::run(tests![
        every_release_resolves_and_round_trips,
        no_release_puts_a_constant_in_a_type_that_it_later_left,
        the_counts_are_the_registrys,
        nothing_is_unclassified,
        constants_are_in_the_types_that_the_specification_gives,
        irregular_queries_are_typed,
        the_snapshot_emits_the_same_crate,
        every_subset_is_whole,
        other_revisions_are_as_the_releases_have_them,
    ]);
}

fn release(tag: &str) -> Outcome<(Model, Report)> {
    let registry = xml::parse(&fs::read(mirror()?.join(tag).join("cl.xml"))?, tag)?;
    let overlay =
        Overlay::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../registry/overlay"))?;
    Ok(resolve(&registry, &overlay, Strictness::Lenient)?)
}

fn releases() -> Outcome<Vec<(String, Model)>> {
    let mut models = Vec::new();
    for entry in fs::read_dir(mirror()?)? {
        let entry = entry?;
        if entry.path().join("cl.xml").exists() {
            let tag = entry.file_name().to_string_lossy().into_owned();
            let (model, _) = release(&tag)?;
            models.push((tag, model));
        }
    }
    assert!(models.len() >= 22);
    Ok(models)
}

fn round_trip(model: &Model) -> Outcome<Model> {
    Ok(snapshot::parse(&snapshot::render(model, ""), "snapshot")?.model)
}

fn types_of<'a>(model: &'a Model, constant: &str) -> Vec<&'a str> {
    let newtypes = model.newtypes.iter().filter(|(_, it)| it.members.contains_key(constant));
    newtypes.map(|(name, _)| &name[..]).collect()
}

fn every_release_resolves_and_round_trips() -> Outcome {
    for (tag, model) in releases()? {
        assert!(round_trip(&model)? == model, "{tag}");
        assert_eq!(model.families["clGetDeviceInfo"].keys["CL_DEVICE_NAME"].reply, Reply::Text);
    }
    Ok(())
}

fn no_release_puts_a_constant_in_a_type_that_it_later_left() -> Outcome {
    let (known, _) = release(KNOWN)?;
    for (tag, model) in releases()? {
        for (ty, newtype) in &model.newtypes {
            let Some(later) = known.newtypes.get(ty) else { continue };
            assert_eq!(newtype.kind, later.kind, "{ty} in {tag}");
            for (name, rust) in
                newtype.members.iter().filter(|it| known.constants.contains_key(it.0))
            {
                assert_eq!(later.members.get(name), Some(rust), "{name} of {ty} in {tag}");
            }
        }
    }
    Ok(())
}

fn the_counts_are_the_registrys() -> Outcome {
    let (model, _) = release(KNOWN)?;
    let core = model.commands.values().filter(|it| model.core_version(&it.availability).is_some());
    assert_eq!((model.commands.len(), core.count()), (252, 115));
    let constants = || model.constants.values().filter(|constant| !constant.is_macro);
    assert_eq!(constants().count(), 1333);
    assert_eq!(constants().filter(|it| it.availability.providers.is_empty()).count(), 41);
    assert_eq!(model.constants.len() - 1333 + model.macros.len(), 21);
    let extensions = || model.providers.values().filter_map(Provider::as_extension);
    assert_eq!((extensions().count(), extensions().filter(|it| it.experimental).count()), (146, 8));
    assert_eq!((model.errors.len(), model.families.len()), (115, 29));
    Ok(())
}

fn nothing_is_unclassified() -> Outcome {
    let (model, report) = release(KNOWN)?;
    assert_eq!(report.unclassified, [""; 0]);
    for (_, key) in &report.untyped_keys {
        assert_eq!(model.constants[key].availability.providers, [""; 0], "{key} has no type");
    }
    let typed = model.keys().filter(|(_, key)| key.reply != Reply::Untyped).map(|(name, _)| name);
    assert_eq!((typed.collect::<BTreeSet<_>>().len(), report.untyped_keys.len()), (430, 3));
    Ok(())
}

fn constants_are_in_the_types_that_the_specification_gives() -> Outcome {
    let (model, _) = release(KNOWN)?;
    let cases: &[(&str, &[&str])] = &[
        ("CL_RGBA", &["cl_channel_order"]),
        ("CL_QUEUE_SIZE", &["cl_command_queue_info", "cl_queue_properties"]),
        ("CL_SAMPLER_FILTER_MODE", &["cl_sampler_info", "cl_sampler_properties"]),
        ("CL_MEM_USE_HOST_PTR", &["cl_mem_flags"]),
        ("CL_MEM_SVM_ATOMICS", &["cl_svm_mem_flags"]),
        ("CL_MEM_PROTECTED_ALLOC_ARM", &["cl_mem_flags"]),
        ("CL_CONTEXT_D3D11_DEVICE_KHR", &["cl_context_properties"]),
        ("CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR", &["cl_semaphore_properties_khr"]),
        ("CL_KERNEL_ALLOCATIONS_INFO_INTEL", &["cl_kernel_work_group_info"]),
        ("CL_COMMAND_READ_HOST_PIPE_INTEL", &["cl_command_type"]),
        ("CL_COMPLETE", &["cl_command_execution_status"]),
        ("CL_MEM_RESERVED0_ARM", &[]),
        ("CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM", &[]),
    ];
    for (constant, types) in cases {
        assert_eq!(types_of(&model, constant), *types, "{constant}");
    }
    assert_eq!(model.newtypes["cl_queue_priority_khr"].kind, NewtypeKind::Enum);
    assert_eq!(model.newtypes["cl_svm_free_flags_khr"].kind, NewtypeKind::Flags);
    assert!(model.errors.contains_key("CL_INVALID_GRALLOC_OBJECT_IMG"));
    Ok(())
}

fn irregular_queries_are_typed() -> Outcome {
    let (model, _) = release(KNOWN)?;
    let key = |wanted: &str| model.keys().find(|(name, _)| *name == wanted).expect(wanted).1;
    let partition = "cl_device_partition_property";
    for (name, reply) in [
        ("CL_PROGRAM_IL", Reply::Bytes),
        ("CL_PROGRAM_BINARIES", Reply::Binaries { sizes: "CL_PROGRAM_BINARY_SIZES".into() }),
        ("CL_DEVICE_SPIRV_EXTENSIONS", Reply::TextPointers),
        ("CL_SEMAPHORE_EXPORTABLE_KHR", Reply::Bool),
        ("CL_DEVICE_UUID", Reply::FixedArray(CType::from_name("cl_uchar"), 16)),
        ("CL_DEVICE_PARTITION_TYPE", Reply::Properties(partition.into())),
        ("CL_DEVICE_PARTITION_PROPERTIES", Reply::Array(CType::from_name(partition))),
    ] {
        assert_eq!(key(name).reply, reply, "{name}");
    }
    assert!(key("CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE").input.is_some());
    assert!(key("CL_KERNEL_MAX_NUM_SUB_GROUPS").input.is_none());
    Ok(())
}

fn the_snapshot_emits_the_same_crate() -> Outcome {
    let (model, _) = release(KNOWN)?;
    assert!(emit(&round_trip(&model)?)? == emit(&model)?);
    Ok(())
}

fn every_subset_is_whole() -> Outcome {
    let (model, _) = release(KNOWN)?;
    for (name, provider) in &model.providers {
        let cut = match provider {
            Provider::Core(version) => subset(&model, Some(*version), None)?,
            Provider::Extension(_) => {
                subset(&model, "1.0".parse().ok(), Some(slice::from_ref(name)))?
            }
        };
        cut.check()?;
        let provided =
            model.commands.iter().filter(|it| it.1.availability.providers.contains(name));
        assert!(
            provided.into_iter().all(|(command, _)| cut.commands.contains_key(command)),
            "{name}"
        );
    }
    let old = subset(&model, "1.2".parse().ok(), Some(&[]))?;
    assert!(old.commands.contains_key("clCreateImage") && !old.commands.contains_key("clSVMAlloc"));
    Ok(())
}

/// A type with every name replaced by its definition, so that equal text means the same ABI.
fn expanded(model: &Model, ty: &CType) -> String {
    match ty {
        CType::Named(name) => match &model.types[name].kind {
            TypeKind::Alias(target) => expanded(model, target),
            TypeKind::Struct(fields) | TypeKind::Union(fields) => {
                format!("{:?}", Vec::from_iter(fields.iter().map(|it| expanded(model, &it.ty))))
            }
            _ => name.clone(),
        },
        CType::ConstPtr(to) | CType::MutPtr(to) => format!("*{}", expanded(model, to)),
        CType::Array(of, length) => format!("[{}; {length}]", expanded(model, of)),
        CType::Callback(signature) => expanded_signature(model, signature),
        CType::Primitive(_) => ty.to_string(),
    }
}

fn expanded_signature(model: &Model, signature: &Signature) -> String {
    format!("fn{:?}", Vec::from_iter(signature.types().map(|ty| expanded(model, ty))))
}

/// Before the attribute `revision`, a comment such as "in sync with version 0.9.2" told it.
fn stated_revision(tag: &str, extension: &str) -> Outcome<Option<[u32; 3]>> {
    let registry = xml::parse(&fs::read(mirror()?.join(tag).join("cl.xml"))?, tag)?;
    let found = registry.extensions.into_iter().find(|it| it.name == extension);
    Ok(found.map(|found| {
        let commented = || [0, 9, found.comment?.rsplit_once("0.9.")?.1.parse().ok()?].into();
        found.revision.or_else(commented).expect("the release states a revision")
    }))
}

fn other_revisions_are_as_the_releases_have_them() -> Outcome {
    let pins = Pins::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../registry/pins.toml"))?;
    let (current, _) = release(&pins.current)?;
    let releases = releases()?;
    let mut compared = 0;
    for (name, provider) in &current.providers {
        let others = provider.as_extension().and_then(|it| it.other_revisions.as_ref());
        let Some(others) = others else { continue };
        let mut seen = BTreeSet::new();
        for (tag, old) in releases.iter().filter(|(_, old)| old.providers.contains_key(name)) {
            let revision = stated_revision(tag, name)?.ok_or("the extension is missing")?;
            seen.insert(revision);
            let commands = current.commands.iter();
            for (command, now) in commands.filter(|it| it.1.availability.providers.contains(name)) {
                let then =
                    old.commands.get(command).map(|it| expanded_signature(old, &it.signature));
                let is_same = then == Some(expanded_signature(&current, &now.signature));
                let is_accepted = revision >= *others.since.get(command).unwrap_or(&others.oldest);
                assert_eq!(is_accepted, is_same, "{command} in {tag}");
                compared += 1;
            }
        }
        // A number that no release has could not be checked.
        assert!(
            others.since.values().chain([&others.oldest]).all(|it| seen.contains(it)),
            "{name}"
        );
    }
    assert!(compared > 200);
    Ok(())
}
