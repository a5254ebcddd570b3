//! Carries out a plan in two steps. Staging does all that needs room on the disk, out of sight.
//! Committing only renames and deletes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::plan::Plan;

const STAGING: &str = ".clasp-staging";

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
            if staged.staging.symlink_metadata().is_ok() {
                fs::remove_dir_all(&staged.staging)?;
            }
            for (path, text) in self.writes() {
                fs::write(with_folder(staged.staging.join(path))?, text)?;
            }
            io::Result::Ok(staged)
        };
        stage().with_context(|| self.failure())
    }

    fn failure(&self) -> String {
        format!("cannot write into {}", self.folder.display())
    }
}

impl Staged<'_> {
    pub fn commit(self) -> Result<()> {
        self.put_in_place().with_context(|| self.plan.failure())
    }

    fn put_in_place(&self) -> io::Result<()> {
        let folder = &self.plan.folder;
        for path in self.plan.orphans() {
            fs::remove_file(folder.join(path))?;
            for parent in path.ancestors().skip(1).filter(|parent| *parent != Path::new("")) {
                // Fails on a folder that still holds something, which is as it should be.
                _ = fs::remove_dir(folder.join(parent));
            }
        }
        for (path, _) in self.plan.writes() {
            fs::rename(self.staging.join(path), with_folder(folder.join(path))?)?;
        }
        Ok(())
    }
}

impl Drop for Staged<'_> {
    fn drop(&mut self) {
        // Whatever stays behind, the next run removes.
        _ = fs::remove_dir_all(&self.staging);
    }
}

fn with_folder(file: PathBuf) -> io::Result<PathBuf> {
    file.parent().map_or(Ok(()), fs::create_dir_all).map(|()| file)
}
