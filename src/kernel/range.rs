//! The work-items of a launch.

use crate::{Dims, Error, Kernel, Result};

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

    /// At least `items` work-items in groups of `local`. The kernel must skip the surplus ones.
    pub fn covering<D: Dims>(items: D, local: D) -> Self {
        let mut range = Self::new(items).local(local);
        for (global, local) in range.global.iter_mut().zip(local.padded(1)) {
            // A size that cannot be rounded is left for the launch to refuse.
            *global = global.checked_next_multiple_of(local).unwrap_or(*global);
        }
        range
    }

    /// Sets the size of a work-group. On most devices it must divide the global size.
    pub fn local<D: Dims>(self, local: D) -> Self {
        Self { local: Some((local.padded(1), D::COUNT)), ..self }
    }

    /// Sets the first work-item's global id.
    pub fn offset<D: Dims>(self, offset: D) -> Self {
        Self { offset: Some((offset.padded(0), D::COUNT)), ..self }
    }

    /// 0 if the driver chooses.
    #[inline]
    pub(crate) fn group_size(&self) -> usize {
        self.local.map_or(0, |([x, y, z], _)| x.saturating_mul(y).saturating_mul(z))
    }

    #[cold]
    pub(crate) fn misfit(&self, kernel: &Kernel, device: &crate::Device) -> Error {
        let (most, kernel) = (kernel.max_group_size(device).unwrap_or(0), kernel.name());
        let global = &self.global[..self.dimensions];
        let local = self.local.as_ref().map_or(&[][..], |(local, count)| &local[..*count]);
        Error::Invalid(format!(
            "kernel `{kernel}` cannot run {global:?} work-items in groups of {local:?}: a group must \
             divide them, have at most {most} work-items, and be of the size that the kernel requires"
        ))
    }

    #[inline]
    pub(crate) fn check(&self, counts_groups_in_32_bits: bool) -> Result<()> {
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
            Some((local, _)) if counts_groups_in_32_bits => {
                let groups = [0, 1, 2].map(|axis| self.global[axis].div_ceil(local[axis]) as u128);
                let (size, limit) =
                    (groups.into_iter().fold(1, u128::saturating_mul), u32::MAX.into());
                let too_many = Error::TooLarge { what: "the number of work-groups", size, limit };
                if size > limit.into() { Err(too_many) } else { Ok(()) }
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
