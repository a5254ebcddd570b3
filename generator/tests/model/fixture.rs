//! Builds registries from a few lines of C.

use anyhow::Result;
use clasp_generator::{
    model::Model,
    overlay::Overlay,
    resolve::{Report, Strictness, resolve},
    xml,
};

/// One element a line, so that a test can tell which line a message should name.
#[derive(Default)]
pub struct Xml {
    types: Vec<String>,
    enums: Vec<String>,
    commands: Vec<String>,
    features: Vec<String>,
    extensions: Vec<String>,
}

impl Xml {
    pub fn new() -> Self {
        Self::default()
            .typedef("int32_t", "cl_int")
            .typedef("uint32_t", "cl_uint")
            .typedef("uint64_t", "cl_ulong")
            .typedef("cl_ulong", "cl_bitfield")
            .typedef("cl_uint", "cl_bool")
    }

    /// A `<type>` element as it stands.
    pub fn ty(mut self, element: &str) -> Self {
        self.types.push(element.to_owned());
        self
    }

    pub fn typedef(self, target: &str, name: &str) -> Self {
        self.ty(&format!(r#"<type category="define">typedef {target} <name>{name}</name>;</type>"#))
    }

    pub fn structure(self, name: &str, members: &[&str]) -> Self {
        let members: String = members.iter().map(|it| format!("<member>{it}</member>")).collect();
        self.ty(&format!(r#"<type category="struct" name="{name}">{members}</type>"#))
    }

    pub fn block(mut self, name: &str, constants: &[(&str, &str)]) -> Self {
        self.enums.push(format!(r#"<enums name="{name}">"#));
        for (name, value) in constants {
            let value = value.replace('&', "&amp;").replace('<', "&lt;");
            self.enums.push(format!(r#"<enum name="{name}" value="{value}"/>"#));
        }
        self.enums.push("</enums>".to_owned());
        self
    }

    pub fn command(mut self, returns: &str, name: &str, params: &[&str]) -> Self {
        let params: String = params.iter().map(|it| format!("<param>{it}</param>")).collect();
        let proto = format!("<proto>{returns} <name>{name}</name></proto>");
        self.commands.push(format!("<command>{proto}{params}</command>"));
        self
    }

    pub fn query(self, name: &str, leading: &[&str]) -> Self {
        let reply = ["size_t size", "void* value", "size_t* size_ret"];
        self.command("cl_int", name, &[leading, &reply].concat())
    }

    /// Takes pairs of a comment and the names under it.
    pub fn version(mut self, number: &str, requires: &[(&str, &str)]) -> Self {
        let (name, requires) = (number.replace('.', "_"), require_elements(requires));
        self.features.push(format!(
            r#"<feature api="opencl" name="CL_VERSION_{name}" number="{number}">{requires}</feature>"#
        ));
        self
    }

    pub fn extension(mut self, name: &str, attributes: &str, requires: &[(&str, &str)]) -> Self {
        let requires = require_elements(requires);
        self.extensions.push(format!(
            r#"<extension name="{name}" supported="opencl" {attributes}>{requires}</extension>"#
        ));
        self
    }

    fn text(&self) -> String {
        let default_feature =
            [r#"<feature api="opencl" name="CL_VERSION_1_0" number="1.0"/>"#.into()];
        let features = if self.features.is_empty() { &default_feature } else { &self.features[..] };
        format!(
            "<registry><types>\n{}\n</types>\n{}\n<commands>\n{}\n</commands>\n{}\n\
             <extensions>\n{}\n</extensions></registry>",
            self.types.join("\n"),
            self.enums.join("\n"),
            self.commands.join("\n"),
            features.join("\n"),
            self.extensions.join("\n"),
        )
    }

    /// `cl.xml:N:` for the last line that has `needle`.
    pub fn place_of(&self, needle: &str) -> String {
        let text = self.text();
        let offset = text.rfind(needle).expect("the needle is in the registry");
        format!("cl.xml:{}:", text[..offset].matches('\n').count() + 1)
    }

    pub fn resolve(&self, files: &[(&str, &str)], mode: Strictness) -> Result<(Model, Report)> {
        let registry = xml::parse(self.text().as_bytes(), "cl.xml")?;
        let (model, report) = resolve(&registry, &Overlay::parse(files)?, mode)?;
        model.check().expect("a resolved model keeps its invariants");
        Ok((model, report))
    }

    pub fn model(&self, files: &[(&str, &str)]) -> Model {
        self.resolve(files, Strictness::Strict).unwrap().0
    }

    pub fn lenient(&self, files: &[(&str, &str)]) -> (Model, Report) {
        self.resolve(files, Strictness::Lenient).unwrap()
    }
}

fn require_elements(requires: &[(&str, &str)]) -> String {
    let reference = |name: &str| {
        let kind = match name.get(..3) {
            Some("CL_") => "enum",
            Some("cl_") => "type",
            _ => "command",
        };
        format!(r#"<{kind} name="{name}"/>"#)
    };
    let require = |(comment, names): &(&str, &str)| {
        let references: String = names.split_whitespace().map(reference).collect();
        format!(r#"<require comment="{comment}">{references}</require>"#)
    };
    requires.iter().map(require).collect()
}

/// A registry with one of everything, for [`GADGET_OVERLAY`].
pub fn gadgets() -> Xml {
    Xml::new()
        .typedef("struct _cl_gadget*", "cl_gadget")
        .typedef("cl_uint", "cl_gadget_info")
        .typedef("cl_bitfield", "cl_gadget_flags")
        .typedef("cl_ulong", "cl_gadget_properties")
        .typedef("cl_uint", "cl_gadget_mode_khr")
        .structure("cl_gadget_label", &["cl_uint type", "char text[CL_LABEL_SIZE]"])
        .ty(r#"<type category="define">#define <name>CL_TWICE</name>(x) ((x) * CL_LABEL_SIZE)</type>"#)
        .block("Constants", &[("CL_LABEL_SIZE", "8"), ("CL_HUGE", "1e500"), ("CL_ALL", "SIZE_MAX")])
        .block("Floats", &[("CL_NAN", "(CL_HUGE - CL_HUGE)"), ("CL_TENTH", "0.1f")])
        .block("ErrorCodes.0", &[("CL_SUCCESS", "0"), ("CL_JAMMED", "-1"), ("CL_LATE_KHR", "-2")])
        .block("cl_gadget_flags", &[("CL_GADGET_FAST", "1"), ("CL_GADGET_QUIET", "2")])
        .block("enums.1000", &[("CL_GADGET_NAME", "0x1000"), ("CL_GADGET_FLAGS", "0x1001")])
        .block("enums.1010", &[("CL_GADGET_LABELS", "0x1010"), ("CL_GADGET_MODE_KHR", "0x1011")])
        .block("enums.1020", &[("CL_GADGET_MODE_ECO_KHR", "1"), ("CL_GADGET_PEERS", "0x1020")])
        .block("enums.1030", &[("CL_GADGET_PEERS_END", "0")])
        .query("clGetGadgetInfo", &["cl_gadget gadget", "cl_gadget_info param_name"])
        .command(
            "cl_gadget",
            "clCreateGadget",
            &[
                "const cl_gadget_properties* properties",
                "void (CL_CALLBACK* notify)(cl_gadget, void* self)",
                "cl_int* errcode_ret",
            ],
        )
        .command("cl_int", "clRetainGadget", &["cl_gadget gadget"])
        .command("cl_int", "clReleaseGadget", &["cl_gadget gadget"])
        .command("void*", "clPeekKHR", &["cl_gadget_label label"])
        .version(
            "1.0",
            &[
                ("", "clGetGadgetInfo clCreateGadget"),
                ("Error codes", "CL_SUCCESS CL_JAMMED"),
                ("cl_gadget_info", "CL_GADGET_NAME"),
                ("cl_gadget_info enums that were deprecated in OpenCL 2.0", "CL_GADGET_FLAGS"),
                ("cl_gadget_flags - bitfield", "CL_GADGET_FAST"),
            ],
        )
        .version(
            "2.0",
            &[
                ("", "clRetainGadget clReleaseGadget"),
                ("cl_gadget_info", "CL_GADGET_LABELS"),
                ("cl_gadget_flags", "CL_GADGET_QUIET"),
                ("cl_gadget_properties", "CL_GADGET_PEERS CL_GADGET_PEERS_END"),
            ],
        )
        .extension(
            "cl_khr_modes",
            r#"revision="1.2.3" promotedto="CL_VERSION_2_0""#,
            &[("cl_gadget_info", "CL_GADGET_MODE_KHR"), ("cl_gadget_mode_khr", "CL_GADGET_MODE_ECO_KHR")],
        )
        .extension(
            "cl_khr_peek",
            r#"depends="CL_VERSION_2_0,(CL_VERSION_1_0+cl_khr_modes)" experimental="true""#,
            &[("", "clPeekKHR"), ("Error codes", "CL_LATE_KHR")],
        )
        .extension("cl_khr_new", r#"depends="CL_VERSION_2_0""#, &[])
        .extension("cl_khr_newer", r#"depends="cl_khr_new""#, &[])
}

pub const GADGET_OVERLAY: &[(&str, &str)] = &[
    ("commands.toml", "reason = 'r'\nerrors.clCreateGadget = ['CL_JAMMED', 'CL_LATE_KHR']"),
    ("errors.toml", "reason = 'r'\ncauses.CL_JAMMED = 'It is \"stuck\".'"),
    ("names.toml", "[[groups]]\nreason = 'r'\nvendors = ['KHR']"),
    ("types.toml", "[[vectors]]\nreason = 'r'\nelements = ['cl_int']\nlanes = [3]"),
    (
        "properties.toml",
        "[[lists]]
        reason = 'r'
        element = 'cl_gadget_properties'
        module = 'gadget'
        keys = { CL_GADGET_FLAGS = 'cl_gadget_flags', CL_GADGET_PEERS = 'cl_gadget[]' }
        ends = { CL_GADGET_PEERS = 'CL_GADGET_PEERS_END' }",
    ),
    (
        "queries.toml",
        "[queries.types]
        CL_GADGET_NAME = 'char[]'
        CL_GADGET_FLAGS = 'cl_gadget_flags'
        CL_GADGET_LABELS = 'cl_gadget_label[]'
        CL_GADGET_MODE_KHR = 'cl_gadget_mode_khr'",
    ),
];

#[track_caller]
pub fn assert_mentions(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in: {message}");
    }
}
