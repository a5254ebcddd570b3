//! The crates of unpublished extensions, starting with the one in docs/vendors.md.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::Path;

use clasp_generator::addon;
use clasp_generator::emit::Package;
use clasp_generator::pipeline::Inputs;
use clasp_generator::regenerate::{Input, Options};
use clasp_generator::tree::Ownership;
use clasp_harness::{Outcome, Trial, mirror, tests};

use crate::releases::current_xml;
use crate::scratch::{self, Crate, stdout};

pub fn trials() -> Vec<Trial> {
    use crate::vendor;
    tests![
        vendor::the_page_runs_on_a_scripted_driver,
        vendor::the_crate_builds_once_the_extension_is_published,
        vendor::an_extension_may_have_objects_queries_and_lists_of_its_own,
        vendor::a_fault_names_its_file_and_line,
    ]
}

fn block(language: &str) -> &'static str {
    let rest = include_str!("../../../docs/vendors.md").split_once(&format!("```{language}\n"));
    rest.and_then(|(_, rest)| rest.split("```").next()).expect("the page has such a block")
}

fn generate(name: &str, xml: &str, overlay: &str, sys: &Path) -> Outcome<Crate> {
    mirror()?;
    let folder = scratch::folder(name)?;
    let (xml_file, overlay_file) = (folder.join("acme.xml"), folder.join("acme.toml"));
    fs::write(&xml_file, xml)?;
    fs::write(&overlay_file, overlay)?;
    let package = Package { name: None, clasp_sys: Some(sys.display().to_string()) };
    let inputs = Inputs::load(&scratch::project(), true)?;
    let addon = addon::generate(&inputs, &xml_file, Some(&overlay_file), &package)?;
    assert_eq!(addon.notes, [""; 0]);
    addon.files.plan(&folder, Ownership::Recorded)?.write()?;
    Crate::locked(folder)
}

fn the_page_runs_on_a_scripted_driver() -> Outcome {
    let project = scratch::project();
    let sys = project.generated();
    let turbo = generate("acme-turbo", block("xml"), block("toml"), &sys)?;
    let more = format!(
        "clasp.path = {:?}\nacme-turbo.path = {:?}\n\
         [lib]\nname = 'acme_driver'\npath = {:?}\ncrate-type = ['cdylib']",
        project.root(),
        turbo.0,
        project.root().join("tests/sys/programs/acme_driver.rs"),
    );
    let user = Crate::program("acme-user", &sys, &more, block("rust"))?;
    stdout(&mut user.cargo(&["build"]))?;

    let driver =
        user.0.with_file_name("target/debug").join(format!("{DLL_PREFIX}acme_driver{DLL_SUFFIX}"));
    let icd = user.0.join("acme.icd");
    fs::write(&icd, driver.display().to_string())?;
    stdout(user.cargo(&["run"]).env("OCL_ICD_VENDORS", icd).env_remove("CLASP_OPENCL_LIBRARY"))
        .map(drop)
}

fn the_crate_builds_once_the_extension_is_published() -> Outcome {
    let file = scratch::folder("published-xml")?.join("cl.xml");
    let sections = block("xml").replace("<registry>", "");
    scratch::write(&file, &current_xml()?.replace("</registry>", &sections))?;
    let sys =
        Crate::generate("published", Options { input: Input::File(file), ..Options::default() })?;
    assert!(fs::read_to_string(sys.0.join("src/ext/tables.rs"))?.contains("pub struct AcmeTurbo"));
    let turbo = generate("acme-turbo-published", block("xml"), block("toml"), &sys.0)?;
    stdout(&mut turbo.cargo(&["check"])).map(drop)
}

fn an_extension_may_have_objects_queries_and_lists_of_its_own() -> Outcome {
    let (xml, overlay) =
        (include_str!("../programs/acme_meter.xml"), include_str!("../programs/acme_meter.toml"));
    let meter = generate("acme-meter", xml, overlay, &scratch::project().generated())?;
    let info = fs::read_to_string(meter.0.join("src/info.rs"))?;
    assert!(info.contains("pub mod meter_acme") && info.contains("pub mod command_buffer_khr"));
    stdout(&mut meter.cargo(&["check", "--features", "serde"])).map(drop)
}

fn a_fault_names_its_file_and_line() -> Outcome {
    mirror()?;
    for (from, to, message) in [
        (
            "<type>cl_device_id",
            "<type>cl_devise_id",
            "acme.xml:14: `clSetTurboACME` refers to the type",
        ),
        ("</commands>", "</command>", "acme.xml:19: not well-formed"),
        ("cl_acme_turbo", "cl_khr_fp16", "acme.xml:21: `cl_khr_fp16` is defined twice"),
        (
            "MODES_ACME =",
            "MOODS_ACME =",
            "acme.toml:2: `CL_DEVICE_TURBO_MOODS_ACME` matches nothing",
        ),
        ("[errors]", "[mistakes]", "acme.toml:10: unknown field `mistakes`"),
    ] {
        let [xml, overlay] = ["xml", "toml"].map(|language| block(language).replace(from, to));
        let outcome = generate("acme-wrong", &xml, &overlay, Path::new("")).err();
        assert!(format!("{outcome:?}").contains(message), "{outcome:?}");
    }
    Ok(())
}
