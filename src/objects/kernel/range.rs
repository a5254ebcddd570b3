//! The work-items of a launch.

use super::Kernel;
use crate::driver::{Device, Error, Result};
use crate::objects::Dims;
use crate::sys::info;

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

    /// The number of dimensions, and the offset, global and local size as OpenCL takes them.
    #[inline]
    pub(crate) fn as_raw(&self) -> (u32, [*const usize; 3]) {
        let pointer = |sizes: &Option<([usize; 3], usize)>| {
            sizes.as_ref().map_or(std::ptr::null(), |(sizes, _)| sizes.as_ptr())
        };
        let sizes = [pointer(&self.offset), self.global.as_ptr(), pointer(&self.local)];
        (self.dimensions as u32, sizes)
    }

    #[cold]
    pub(crate) fn misfit(&self, kernel: &Kernel, device: &Device) -> Error {
        let (most, kernel) = (kernel.max_group_size(device).unwrap_or(0), kernel.name());
        let global = &self.global[..self.dimensions];
        let local = self.local.as_ref().map_or(&[][..], |(local, count)| &local[..*count]);
        Error::Invalid(format!(
            "kernel `{kernel}` cannot run {global:?} work-items in groups of {local:?}: a group must \
             divide them, have at most {most} work-items, and be of the size that the kernel requires"
        ))
    }

    /// Refuses a range that makes no sense, or that the driver would get wrong.
    #[inline]
    pub(crate) fn check(&mut self, kernel: &Kernel, device: &Device) -> Result<()> {
        let fits = |(local, count): ([usize; 3], usize)| {
            count == self.dimensions
                && !local.contains(&0)
                && !kernel.context().quirks().takes_oversized_groups
        };
        let is_small = self.global.into_iter().fold(1, usize::saturating_mul) <= i32::MAX as usize;
        if is_small && self.offset.is_none() && self.local.is_none_or(fits) {
            return Ok(());
        }
        self.check_closely(kernel, device)
    }

    #[inline(never)]
    fn check_closely(&mut self, kernel: &Kernel, device: &Device) -> Result<()> {
        for (what, part) in [("local size", &self.local), ("offset", &self.offset)] {
            if let Some((_, count)) = part.filter(|(_, count)| *count != self.dimensions) {
                let global = self.dimensions;
                let text =
                    format!("the {what} has {count} dimensions and the global size {global}");
                return Err(Error::Invalid(text));
            }
        }
        if let Some((local, count)) = self.local.filter(|(local, _)| local.contains(&0)) {
            return Err(Error::Invalid(format!("the local size {:?} is empty", &local[..count])));
        }
        let (items, quirks) = (product(self.global), kernel.context().quirks());
        let offset = self.offset.map_or([0; 3], |(offset, _)| offset);
        let ends = [0, 1, 2].map(|axis| offset[axis] as u128 + self.global[axis] as u128);
        let end = ends.into_iter().max().unwrap_or(0);
        refuse_over("the number of work-items", items.max(end), isize::MAX as u64)?;
        if quirks.signs_offsets {
            let largest = offset.into_iter().max().unwrap_or(0);
            refuse_over("the global offset", largest as u128, i32::MAX as u64)?;
        }
        if quirks.counts_items_in_32_bits {
            let longest = self.global.into_iter().max().unwrap_or(0);
            refuse_over("the global size", longest as u128, u32::MAX.into())?;
        }
        if let (true, Some((local, _))) = (quirks.takes_oversized_groups, self.local) {
            if product(local) > kernel.max_group_size(device)? as u128 {
                return Err(self.misfit(kernel, device));
            }
        }
        if quirks.counts_groups_in_32_bits && items > u32::MAX.into() {
            // The groups can be counted only if their size is known.
            let local =
                self.local.map_or_else(|| self.largest_group(kernel, device), |it| Ok(it.0))?;
            self.local = Some((local, self.dimensions));
            let groups = [0, 1, 2].map(|axis| self.global[axis].div_ceil(local[axis]));
            refuse_over("the number of work-groups", product(groups), u32::MAX.into())?;
        }
        Ok(())
    }

    /// The group that the kernel requires, or else a large one that divides the work-items.
    fn largest_group(&self, kernel: &Kernel, device: &Device) -> Result<[usize; 3]> {
        let required =
            kernel.work_group_info(device, info::kernel_work_group::CompileWorkGroupSize)?;
        let mut room = kernel.max_group_size(device)?;
        Ok([0, 1, 2].map(|axis| {
            let divisor = (1..=room).rev().find(|size| self.global[axis] % size == 0).unwrap_or(1);
            room /= divisor;
            if required[axis] > 0 { required[axis] } else { divisor }
        }))
    }
}

#[inline]
fn product(sizes: [usize; 3]) -> u128 {
    (sizes[0] as u128 * sizes[1] as u128).saturating_mul(sizes[2] as u128)
}

#[inline]
fn refuse_over(what: &'static str, size: u128, limit: u64) -> Result<()> {
    if size > limit.into() { Err(Error::TooLarge { what, size, limit }) } else { Ok(()) }
}

impl<D: Dims> From<D> for NdRange {
    fn from(global: D) -> Self {
        Self::new(global)
    }
}
