//! The work-items of a launch.

use crate::{Dims, Error, Result};

/// How many work-items a launch has, in one to three dimensions, and how they are grouped.
///
/// A plain `usize` or array converts to one. A launch without work-items does nothing.
///
/// ```
/// let tiles = clasp::NdRange::new([640, 480]).local([16, 16]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct NdRange {
    pub(crate) dimensions: usize,
    pub(crate) global: [usize; 3],
    pub(crate) local: Option<([usize; 3], usize)>,
    pub(crate) offset: Option<([usize; 3], usize)>,
}

impl NdRange {
    /// This many work-items, in groups that the driver chooses.
    pub fn new<D: Dims>(global: D) -> Self {
        Self { dimensions: D::COUNT, global: global.padded(1), local: None, offset: None }
    }

    /// Sets the size of a work-group.
    pub fn local<D: Dims>(self, local: D) -> Self {
        Self { local: Some((local.padded(1), D::COUNT)), ..self }
    }

    /// Sets the first work-item's global id.
    pub fn offset<D: Dims>(self, offset: D) -> Self {
        Self { offset: Some((offset.padded(0), D::COUNT)), ..self }
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        for (what, part) in [("local size", &self.local), ("offset", &self.offset)] {
            if let Some((_, count)) = part.filter(|(_, count)| *count != self.dimensions) {
                let text = format!(
                    "the {what} has {count} dimensions and the global size {}",
                    self.dimensions
                );
                return Err(Error::Invalid(text));
            }
        }
        match self.local {
            Some((local, count)) if local.contains(&0) => {
                Err(Error::Invalid(format!("the local size {:?} is empty", &local[..count])))
            }
            _ => Ok(()),
        }
    }
}

impl<D: Dims> From<D> for NdRange {
    fn from(global: D) -> Self {
        Self::new(global)
    }
}
