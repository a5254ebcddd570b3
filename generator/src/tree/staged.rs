//! Carries out a plan in two steps. Staging does all that needs room on the disk, out of sight.
//! Committing only renames, and where the system can, swaps a whole folder such as `src` at once.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::manifest::MANIFEST;
use super::plan::{Change, Difference, Plan};

const STAGING: &str = ".clasp-staging";
/// Lists old and new files, so that all are known as the generator's if a commit is cut short.
const INTERIM_MANIFEST: &str = ".interim";

/// Files that are ready to be put in place. Dropping it leaves the folder as it was.
#[derive(Debug)]
pub struct Staged<'a> {
    plan: &'a Plan<'a>,
    staging: PathBuf,
    _lock: Option<File>,
}

impl<'a> Plan<'a> {
    pub fn write(&self) -> Result<()> {
        self.stage()?.commit()
    }

    pub fn stage(&'a self) -> Result<Staged<'a>> {
        ensure!(
            self.foreign.is_empty(),
            "{} holds files that the generator did not write, or that were edited since: {}. \
             Move them away or choose another folder",
            self.folder.display(),
            self.foreign.join(", ")
        );
        let stage = || {
            fs::create_dir_all(&self.folder)?;
            // Keeps two runs apart, on the systems that can lock a folder.
            let lock = File::open(&self.folder).ok().filter(|folder| folder.lock().is_ok());
            let staged = Staged { plan: self, staging: self.folder.join(STAGING), _lock: lock };
            staged.fill()?;
            io::Result::Ok(staged)
        };
        stage().with_context(|| self.failure())
    }

    fn failure(&self) -> String {
        format!("cannot write into {}", self.folder.display())
    }

    /// The differences under each entry of the folder itself.
    fn by_entry(&self) -> BTreeMap<&Path, Vec<&Difference>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for difference in self.differences() {
            let entry = difference.path.iter().next().unwrap_or_default();
            groups.entry(Path::new(entry)).or_default().push(difference);
        }
        groups
    }
}

impl Staged<'_> {
    fn fill(&self) -> io::Result<()> {
        if self.staging.symlink_metadata().is_ok() {
            fs::remove_dir_all(&self.staging)?;
        }
        let write = |path: &Path, text: &str| {
            let file = self.staging.join(path);
            create_parent(&file)?;
            fs::write(file, text)
        };
        for (Difference { path, .. }, text) in &self.plan.differences {
            text.map_or(Ok(()), |text| write(path, text))?;
        }
        if let Some((found, wanted)) = &self.plan.manifests
            && (found != wanted || !self.plan.differences.is_empty())
        {
            write(INTERIM_MANIFEST.as_ref(), &found.union(wanted).to_string())?;
            write(MANIFEST.as_ref(), &wanted.to_string())?;
        }
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        self.put_in_place().with_context(|| self.plan.failure())
    }

    fn put_in_place(&self) -> io::Result<()> {
        let folder = &self.plan.folder;
        let record = |name: &str| match self.staging.join(name) {
            manifest if manifest.exists() => fs::rename(manifest, folder.join(MANIFEST)),
            _ => Ok(()),
        };
        let mut groups: Vec<_> = self.plan.by_entry().into_iter().collect();
        // Folders first: a new crate gets its Cargo.toml only once its source is there.
        groups.sort_by_key(|(entry, _)| !self.staging.join(entry).is_dir());
        record(INTERIM_MANIFEST)?;
        for (entry, differences) in groups {
            if folder.join(entry).symlink_metadata().is_err() {
                fs::rename(self.staging.join(entry), folder.join(entry))?;
            } else if !self.staging.join(entry).is_dir() || self.swap(entry, &differences).is_err()
            {
                differences.iter().try_for_each(|difference| self.apply(difference))?;
            }
        }
        self.plan.differences().for_each(|difference| self.remove_empty_folders(difference));
        record(MANIFEST)
    }

    /// Completes the staged copy of a folder with links to the files that stay, and swaps it in.
    fn swap(&self, entry: &Path, differences: &[&Difference]) -> io::Result<()> {
        let folder = &self.plan.folder;
        let leaving: BTreeSet<_> = differences.iter().map(|difference| &*difference.path).collect();
        for found in WalkDir::new(folder.join(entry)) {
            let found = found?;
            let path = found.path().strip_prefix(folder).map_err(io::Error::other)?;
            let copy = self.staging.join(path);
            if found.file_type().is_dir() {
                fs::create_dir_all(&copy)?;
                fs::set_permissions(&copy, found.metadata()?.permissions())?;
            } else if !leaving.contains(path) {
                fs::hard_link(found.path(), copy)?;
            }
        }
        exchange(&self.staging.join(entry), &folder.join(entry))
    }

    fn apply(&self, Difference { change, path }: &Difference) -> io::Result<()> {
        let file = self.plan.folder.join(path);
        if *change == Change::Orphaned {
            return fs::remove_file(file);
        }
        create_parent(&file)?;
        fs::rename(self.staging.join(path), file)
    }

    fn remove_empty_folders(&self, Difference { change, path }: &Difference) {
        if *change == Change::Orphaned {
            for parent in path.ancestors().skip(1).filter(|parent| *parent != Path::new("")) {
                // Fails on a folder that still holds something, which is as it should be.
                _ = fs::remove_dir(self.plan.folder.join(parent));
            }
        }
    }
}

impl Drop for Staged<'_> {
    fn drop(&mut self) {
        // Whatever stays behind, the next run removes.
        _ = fs::remove_dir_all(&self.staging);
    }
}

fn create_parent(file: &Path) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(any(target_os = "linux", target_vendor = "apple"))]
fn exchange(a: &Path, b: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    Ok(renameat_with(CWD, a, CWD, b, RenameFlags::EXCHANGE)?)
}

#[cfg(not(any(target_os = "linux", target_vendor = "apple")))]
fn exchange(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
