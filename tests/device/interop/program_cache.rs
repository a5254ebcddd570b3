//! The disk cache of programs.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use clasp::CacheUse::{self, Loaded, NotKept, Stored};
use clasp::{Buffer, Context, Device, Error, Program, ProgramCache, Queue, info};
use tempfile::TempDir;

use crate::programs::{ANSWER, answer_of};
use crate::rig::{Outcome, Rig, needs};

tests![
    a_loaded_program_still_checks_its_types,
    source_and_options_choose_the_entry,
    a_changed_include_is_never_stale,
    an_include_that_cannot_be_followed_is_built_each_time,
    a_new_file_can_hide_an_include,
    each_set_of_devices_has_its_entry,
    a_damaged_entry_is_rebuilt,
    a_loaded_program_checks_its_arguments,
    processes_share_a_cache,
    a_cache_that_cannot_write_still_builds,
    old_entries_are_deleted,
    #[cfg(unix)]
    the_cache_is_private,
    #[cfg(unix)]
    a_link_includes_what_is_beside_it,
];

struct Fixture<'a> {
    rig: &'a Rig,
    folder: TempDir,
    cache: ProgramCache,
}

impl<'a> Fixture<'a> {
    fn new(rig: &'a Rig) -> Outcome<Self> {
        let folder = tempfile::tempdir()?;
        Ok(Self { rig, cache: ProgramCache::new(folder.path())?, folder })
    }

    fn write(&self, name: &str, text: &str) -> Outcome {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap())?;
        Ok(fs::write(path, text)?)
    }

    /// Runs a kernel that answers `VALUE` after `head`. `~` stands for the test's folder.
    fn answer(&self, head: &str, options: &str) -> Outcome<(u32, CacheUse)> {
        let placed = |text: &str| text.replace('~', self.folder.path().to_str().unwrap());
        let source = format!("{}\n{}", placed(head), ANSWER.replace("42", "VALUE"));
        let (program, used) = self.cache.fetch(&self.rig.context, &source, &placed(options))?;
        Ok((answer_of(&program, &self.rig.queue)?, used))
    }

    fn entries(&self) -> Outcome<Vec<PathBuf>> {
        fs::read_dir(self.cache.folder())?.map(|entry| Ok(entry?.path())).collect()
    }
}

fn source_and_options_choose_the_entry(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    for used in [Stored, Loaded] {
        assert_eq!(test.answer("", "-D VALUE=1")?, (1, used.clone()));
        assert_eq!(test.answer("", "-D VALUE=2")?, (2, used.clone()));
        assert_eq!(test.answer("#define VALUE 3", "")?, (3, used));
    }
    assert_refused!(test.cache.build(&rig.context, "not a program"), Error::Build { .. });
    assert_eq!(test.entries()?.len(), 3);
    Ok(())
}

fn a_changed_include_is_never_stale(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    test.write("sub/outer.h", "#pragma once\n#include \"outer.h\"\n#include \"../sub/inner.h\"\n")?;
    test.write("sub/inner.h", "\u{FEFF}#include <value.h>\r\n")?;
    let ways = [
        ("#include \"value.h\"", "-I ~"),
        ("#include \"~/value.h\"", ""),
        ("#include \"sub/outer.h\"", "-cl-mad-enable -I~"),
        ("/* a */ %:\tinc\\\nlu\\ \r\nde<val\\\nue.h>", "-I ~"),
    ];
    for (head, options) in ways {
        // The length stays the same, and so may the time.
        for (value, used) in [(1, Stored), (2, Stored), (1, Loaded)] {
            test.write("value.h", &format!("#define VALUE {value}\n"))?;
            assert_eq!(test.answer(head, options)?, (value, used), "{head}");
        }
    }
    Ok(())
}

fn an_include_that_cannot_be_followed_is_built_each_time(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    test.write("value.h", "#define VALUE 1\n")?;
    let skipped = |head: &str| format!("#if 0\n{head}\n#endif\n#define VALUE 1");
    let ways = [
        "#define NAME \"value.h\"\n#include NAME".into(),
        "# /* a */ include \"value.h\"".into(),
        "#include /* a */ \"value.h\"".into(),
        skipped("#import \"value.h\""),
        skipped("#include_next <value.h>"),
        skipped("??=include \"value.h\""),
        skipped("#include <nowhere.h>"),
        skipped("__has_include(\"value.h\")"),
        skipped("__TIME__"),
    ];
    for head in ways {
        assert!(matches!(test.answer(&head, "-I ~")?, (1, NotKept(_))), "{head}");
    }
    // Not every driver has this option.
    if let Ok((_, used)) = test.answer("", "-include ~/value.h") {
        assert!(matches!(used, NotKept(_)));
    }
    assert!(test.entries()?.is_empty());
    Ok(())
}

fn a_new_file_can_hide_an_include(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    let answer = || test.answer("#include <value.h>", "-I ~/first -I ~/second");
    test.write("second/value.h", "#define VALUE 2\n")?;
    assert_eq!(answer()?, (2, Stored));
    test.write("first/value.h", "#define VALUE 1\n")?;
    assert_eq!(answer()?, (1, Stored));
    fs::remove_file(test.folder.path().join("first/value.h"))?;
    assert_eq!(answer()?, (2, Loaded));
    Ok(())
}

#[cfg(unix)]
fn a_link_includes_what_is_beside_it(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    test.write("real/outer.h", "#include \"value.h\"\n")?;
    test.write("real/value.h", "#define VALUE 9\n")?;
    test.write("linked/value.h", "")?;
    std::os::unix::fs::symlink("../real/outer.h", test.folder.path().join("linked/outer.h"))?;
    for value in [1, 2] {
        test.write("linked/value.h", &format!("#define VALUE {value}\n"))?;
        assert_eq!(test.answer("#include \"~/linked/outer.h\"", "")?, (value, Stored));
    }
    Ok(())
}

fn each_set_of_devices_has_its_entry(rig @ Rig { device, .. }: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    test.cache.build(&rig.context, ANSWER)?;
    let mut others = vec![device.platform().devices()?];
    others.retain(|devices| devices.len() > 1);
    others.extend(
        Device::all()?
            .into_iter()
            .find(|other| other.platform() != device.platform())
            .map(|other| vec![other]),
    );
    needs(!others.is_empty(), "second device beside it")?;
    for devices in others {
        let context = Context::builder(&devices).build()?;
        for expected in [Stored, Loaded] {
            let (program, used) = test.cache.fetch(&context, ANSWER, "")?;
            let queue = Queue::builder(&context).device(&devices[devices.len() - 1]).build()?;
            assert_eq!((answer_of(&program, &queue)?, used), (42, expected));
        }
    }
    Ok(())
}

fn a_damaged_entry_is_rebuilt(rig: &Rig) -> Outcome {
    let (test, other) = (Fixture::new(rig)?, Fixture::new(rig)?);
    test.answer("", "-D VALUE=1")?;
    other.answer("", "-D VALUE=2")?;
    let path = &test.entries()?[0];
    let whole = fs::read(path)?;
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    let (cut, longer) = (whole[..whole.len() - 1].to_vec(), [&whole[..], &[0]].concat());
    for damaged in [Vec::new(), cut, longer, flipped, fs::read(&other.entries()?[0])?] {
        fs::write(path, damaged)?;
        assert_eq!(test.answer("", "-D VALUE=1")?, (1, Stored));
    }
    assert_eq!(test.answer("", "-D VALUE=1")?, (1, Loaded));
    Ok(())
}

fn a_loaded_program_checks_its_arguments(rig @ Rig { context, queue, .. }: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    test.cache.build(context, ANSWER)?;
    let (program, used) = test.cache.fetch(context, ANSWER, "")?;
    assert_eq!(used, Loaded);
    let mut kernel = program.kernel("answer")?;
    assert_refused!(unsafe { queue.launch(&mut kernel, 1, ()) }, Error::ArgumentCount { .. });
    let binaries = Program::build(context, ANSWER)?.binaries()?;
    let plain = unsafe { Program::from_binaries(context, &binaries, "") }?.kernel("answer")?;
    needs(plain.arg_info(0, info::kernel_arg::TypeName).is_ok(), "parameter types in binaries")?;
    let mut floats = Buffer::<f32>::zeroed(queue, 1)?;
    assert_refused!(
        unsafe { queue.launch(&mut kernel, 1, (&mut floats,)) },
        Error::Argument { .. }
    );
    Ok(())
}

fn processes_share_a_cache(rig @ Rig { context, queue, device }: &Rig) -> Outcome {
    const SHARED: &str = "CLASP_TEST_SHARED_CACHE";
    if let Some(folder) = env::var_os(SHARED) {
        for _ in 0..3 {
            let (program, used) = ProgramCache::new(&folder)?.fetch(context, ANSWER, "")?;
            assert!(matches!(used, Stored | Loaded), "{used:?}");
            assert_eq!(answer_of(&program, queue)?, 42);
        }
        return Ok(());
    }
    let test = Fixture::new(rig)?;
    let mut this_test = Command::new(env::current_exe()?);
    this_test.arg(format!("processes_share_a_cache [{}]", device.info(info::device::Name)?));
    this_test.env(SHARED, test.folder.path()).stdout(Stdio::piped());
    for child in [(); 3].map(|()| this_test.spawn()) {
        let output = child?.wait_with_output()?;
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    }
    assert_eq!(test.entries()?.len(), 1);
    let (program, used) = test.cache.fetch(context, ANSWER, "")?;
    assert_eq!((answer_of(&program, queue)?, used), (42, Loaded));
    Ok(())
}

fn a_cache_that_cannot_write_still_builds(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    fs::remove_dir(test.cache.folder())?;
    test.write("clasp-programs", "a file")?;
    assert!(matches!(test.answer("", "-D VALUE=1")?, (1, NotKept(_))));
    assert_refused!(ProgramCache::new(test.folder.path()), Error::File { .. });
    fs::remove_file(test.cache.folder())?;
    assert_eq!(test.answer("", "-D VALUE=1")?, (1, Stored));
    Ok(())
}

fn old_entries_are_deleted(rig: &Rig) -> Outcome {
    let test = Fixture::new(rig)?;
    test.answer("", "-D VALUE=1")?;
    let old = test.entries()?.remove(0);
    let long_ago = SystemTime::now() - Duration::from_secs(31 * 24 * 60 * 60);
    fs::File::options().write(true).open(&old)?.set_modified(long_ago)?;
    test.answer("", "-D VALUE=2")?;
    assert!(!old.exists() && test.entries()?.len() == 1);
    Ok(())
}

#[cfg(unix)]
fn the_cache_is_private(rig: &Rig) -> Outcome {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    let test = Fixture::new(rig)?;
    let answer = || test.answer("", "-D VALUE=1");
    answer()?;
    let (folder, entry) = (test.cache.folder(), &test.entries()?[0]);
    let modes = || [folder, entry].map(|path| fs::metadata(path).unwrap().mode() & 0o777);
    assert_eq!(modes(), [0o700, 0o600]);
    for path in [folder, entry] {
        fs::set_permissions(path, fs::Permissions::from_mode(0o777))?;
    }
    assert_eq!((answer()?, modes()), ((1, Stored), [0o700, 0o600]));

    let elsewhere = tempfile::tempdir()?;
    symlink(folder, elsewhere.path().join("clasp-programs"))?;
    assert_refused!(ProgramCache::new(elsewhere.path()), Error::File { .. });

    // Only root can give a file away.
    let other_user = Some(fs::metadata(entry)?.uid() + 1);
    if chown(entry, other_user, None).is_ok() {
        assert_eq!(answer()?, (1, Stored));
        chown(folder, other_user, None)?;
        assert_refused!(ProgramCache::new(test.folder.path()), Error::File { .. });
    }
    Ok(())
}

fn a_loaded_program_still_checks_its_types(Rig { context, queue, .. }: &Rig) -> Outcome {
    use crate::types::takes_buffer;
    let folder = tempfile::tempdir()?;
    let cache = ProgramCache::new(folder.path())?;
    for _ in 0..2 {
        let builder = clasp::Program::builder(context).define("REAL", "float");
        let source = "typedef REAL real; kernel void k(global real* x) {}";
        let kernel = &mut cache.build_from(builder.source("k.cl", source))?.kernel("k")?;
        assert!(takes_buffer::<f32>(queue, kernel) && !takes_buffer::<f64>(queue, kernel));
    }
    assert_eq!(std::fs::read_dir(cache.folder())?.count(), 1);
    Ok(())
}
