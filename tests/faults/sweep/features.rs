//! The optional features that make calls of their own.

operations! {
    Object: #[cfg(feature = "program-cache")] program_cache;
    Context: #[cfg(feature = "chrome-trace")] chrome_trace;
}

/// A fault costs at most a build, and leaves no entry that fails to load.
#[cfg(feature = "program-cache")]
fn program_cache(rig: &super::Rig) -> clasp_harness::Outcome {
    let folder = tempfile::tempdir()?;
    // Storing is slow, so the short run mostly finds its entry there.
    let lasting = env!("CARGO_TARGET_TMPDIR").as_ref();
    let parent = if crate::case::is_long() { folder.path() } else { lasting };
    let cache = clasp::ProgramCache::new(parent)?;
    let fetch = || cache.fetch(&rig.context, "kernel void one() {}", "");
    rig.gives(vec!["one".to_owned()], |_| fetch()?.0.kernel_names())?;
    assert_eq!(fetch().and_then(|_| fetch())?.1, clasp::CacheUse::Loaded);
    Ok(())
}

#[cfg(feature = "chrome-trace")]
fn chrome_trace(rig: &super::Rig) -> clasp_harness::Outcome {
    let queue = clasp::Queue::builder(&rig.context).profiling().build()?;
    let mut buffer = rig.buffer(&crate::support::old())?;
    rig.gives(true, |_| {
        let trace = clasp::ChromeTrace::record(&[&queue])?;
        queue.fill(&mut buffer, 1)?;
        Ok(trace.to_json()?.contains("\"fill\""))
    })
}
