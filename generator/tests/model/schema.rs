//! Every form of `registry.rnc` is understood.

use clasp_generator::model::TypeKind;
use clasp_generator::overlay::Overlay;
use clasp_generator::resolve::{Strictness, resolve};
use clasp_generator::xml;

#[test]
fn the_forms_that_no_release_uses_are_read() {
    let registry = xml::parse(include_bytes!("../data/schema.xml"), "schema.xml").unwrap();
    let (model, report) = resolve(&registry, &Overlay::default(), Strictness::Strict).unwrap();
    assert_eq!(report.gaps().next(), None);

    let members = |ty: &str| Vec::from_iter(model.newtypes[ty].members.keys());
    assert_eq!(members("cl_tone"), ["CL_TONE_MELLOW", "CL_TONE_WARM"]);
    assert_eq!(members("cl_pitch"), ["CL_PITCH_HIGH", "CL_PITCH_LOW"]);
    assert_eq!(members("cl_stops"), ["CL_STOPS_ALL_EXT"]);
    assert_eq!(["CL_TONE_MELLOW", "CL_STOPS_ALL_EXT"].map(|name| model.number(name)), [1, 8]);
    assert!(model.errors.contains_key("CL_OUT_OF_TUNE"));

    for (name, target) in [
        ("cl_tone", "uint32_t"),
        ("cl_tone_ext", "cl_tone"),
        ("cl_listener", "void (*)(cl_organ)"),
        ("cl_echo", "void (*)(cl_organ)"),
    ] {
        assert!(matches!(&model.types[name].kind, TypeKind::Alias(it) if it.to_string() == target));
    }
    assert!(matches!(&model.types["cl_note"].kind, TypeKind::Union(fields) if fields.len() == 2));
    assert!(model.types["cl_tone_ext"].availability.deprecated.is_some());

    let (play, alias) = (&model.commands["clPlay"], &model.commands["clPlayEXT"]);
    assert_eq!((play.signature.params.len(), &play.signature), (2, &alias.signature));
    assert_eq!(play.availability.providers, ["CL_VERSION_1_0"]);
    assert_eq!(play.availability.removed_by, ["CL_VERSION_2_0"]);
    let extensions = model.extensions().map(|(name, it)| (name.as_str(), it.abandoned));
    assert_eq!(extensions.collect::<Vec<_>>(), [("cl_ext_play", true)]);
}
