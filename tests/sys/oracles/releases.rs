//! Every release, subsets, and a registry newer than the overlay give crates without warnings.

use std::collections::BTreeSet;
use std::fs;

use clasp_generator::pins::Pins;
use clasp_generator::regenerate::{Input, Options};
use clasp_harness::{Outcome, Trial, mirror, test, tests};

use crate::scratch::{self, Crate, stdout};

/// A version, extensions, an item that must be in the subset, and one that must not.
type Subset = (Option<&'static str>, Option<&'static [&'static str]>, &'static str, &'static str);

const SUBSETS: &[Subset] = &[
    (Some("1.0"), Some(&[]), "clCreateBuffer", "clCreateSubBuffer"),
    (Some("1.2"), None, "clCreateImage", "clSVMAlloc"),
    (
        Some("1.2"),
        Some(&["cl_khr_command_buffer_mutable_dispatch"]),
        "clCreateCommandBufferKHR",
        "clCreatePipe",
    ),
    (
        Some("2.0"),
        Some(&["cl_khr_subgroups", "cl_khr_gl_sharing"]),
        "clGetKernelSubGroupInfoKHR",
        "clCloneKernel",
    ),
    (None, Some(&["cl_intel_unified_shared_memory"]), "clMemFreeINTEL", "clSVMAllocARM"),
];

pub fn trials() -> Vec<Trial> {
    let pins = Pins::load(&scratch::project().pins()).expect("the pins load");
    let mut trials = tests![
        raw_has_every_command_and_constant,
        a_newer_registry_is_usable,
        clasp_builds_on_the_least_subset_that_the_docs_name,
        a_small_registry_compiles
    ];
    trials.extend(pins.releases.into_iter().map(|pin| {
        test(format!("releases::{}_compiles", pin.tag), move || {
            mirror()?;
            let input = Input::Release(pin.tag.clone());
            compiles(&Crate::generate(&pin.tag, Options { input, ..Options::default() })?)
        })
    }));
    trials.extend(SUBSETS.iter().map(|subset| {
        test(format!("releases::subset_with_{}_compiles", subset.2), || subset_compiles(subset))
    }));
    trials
}

fn compiles(sys: &Crate) -> Outcome {
    stdout(&mut sys.cargo(&["check"]))?;
    stdout(&mut sys.cargo(&["check", "--all-features"]))?;
    Ok(())
}

fn subset_compiles(&(version, extensions, kept, dropped): &Subset) -> Outcome {
    mirror()?;
    let options = Options {
        api_version: version.map(str::parse).transpose()?,
        extensions: extensions.map(|names| names.iter().map(|name| name.to_string()).collect()),
        ..Options::default()
    };
    let sys = Crate::generate(&format!("subset-{kept}"), options)?;
    let commands = fs::read_to_string(sys.0.join("src/raw/commands.rs"))?;
    assert!(commands.contains(&format!("pub type {kept} ")));
    assert!(!commands.contains(&format!("pub type {dropped} ")));
    stdout(&mut sys.cargo(&["check", "--no-default-features"]))?;
    compiles(&sys)
}

fn clasp_builds_on_the_least_subset_that_the_docs_name() -> Outcome {
    mirror()?;
    let (api_version, extensions) = (Some("2.1".parse()?), Some(vec!["cl_khr_icd".to_owned()]));
    let sys = Crate::generate("least", Options { api_version, extensions, ..Options::default() })?;
    let (project, source) = (scratch::project(), "fn main() {}");
    let clasp = format!("clasp.path = {:?}", project.root());
    let user = Crate::program("least-user", &project.generated(), &clasp, source)?;
    let swap = format!("paths = [{:?}]", sys.0);
    let built = stdout(&mut user.cargo(&["check", "--message-format=json", "--config", &swap]))?;
    assert!(built.contains("least/src/lib.rs"), "the whole crate was built");
    Ok(())
}

/// They have no platform, forms that no release has, and a constant whose Rust name is its C name.
fn a_small_registry_compiles() -> Outcome {
    let data = scratch::project().root().join("generator/tests/data");
    let input = Input::File(data.join("schema.xml"));
    compiles(&Crate::generate("schema", Options { input, ..Options::default() })?)?;
    let xml = fs::read_to_string(data.join("small.xml"))?;
    let file = scratch::folder("small-xml")?.join("cl.xml");
    scratch::write(&file, &xml.replace("CL_WIDGET_SHAPE_ROUND", "ROUND"))?;
    let input = Input::File(file);
    compiles(&Crate::generate("small", Options { input, ..Options::default() })?)
}

pub fn current_xml() -> Outcome<String> {
    let current = Pins::load(&scratch::project().pins())?.current;
    Ok(fs::read_to_string(mirror()?.join(current).join("cl.xml"))?)
}

/// Finds the names by searching the text, so that the generator's parser is not its own judge.
fn raw_has_every_command_and_constant() -> Outcome {
    let xml = current_xml()?;
    let xml: String =
        xml.split("<!--").map(|part| part.split_once("-->").map_or(part, |it| it.1)).collect();
    let names = |tag: &str, before: &str, after: char| -> BTreeSet<_> {
        xml.split(tag)
            .skip(1)
            .filter_map(|rest| rest.split_once(before)?.1.split(after).next())
            .collect()
    };
    let kinds = [
        ("commands", "pub type ", 252, names("<proto>", "<name>", '<')),
        ("constants", "pub const ", 1333, names("<enum ", "name=\"", '"')),
    ];
    for (file, keyword, at_least, names) in kinds {
        let source =
            fs::read_to_string(scratch::project().generated().join(format!("src/raw/{file}.rs")))?;
        let defined =
            source.lines().filter_map(|line| line.strip_prefix(keyword)?.split([' ', ':']).next());
        assert!(names.len() >= at_least, "only {} {file} were found", names.len());
        assert_eq!(&names - &defined.collect(), BTreeSet::new());
    }
    Ok(())
}

/// Adds each section of a made-up registry to the current release, before that section's end.
fn a_newer_registry_is_usable() -> Outcome {
    let mut xml = current_xml()?;
    for addition in include_str!("../programs/newer.xml").split("\n\n") {
        let (end, text) = addition.split_once('\n').ok_or("an addition has no text")?;
        let end = end.trim_start_matches("<!-- before ").trim_end_matches(" -->");
        xml.insert_str(xml.find(end).ok_or("a section is missing")?, text);
    }
    let file = scratch::folder("newer-xml")?.join("cl.xml");
    scratch::write(&file, &xml)?;
    let sys = Crate::generate("newer", Options { input: Input::File(file), ..Options::default() })?;
    compiles(&sys)?;
    let user = Crate::program("newer-user", &sys.0, "", include_str!("../programs/newer.rs"))?;
    stdout(&mut user.cargo(&["check"])).map(drop)
}
