//! Transfers of `ndarray` arrays and views.
//!
//! The device always has the elements in row-major order, whatever their order on the host.

use std::borrow::Cow;

use bytemuck::Pod;
use ndarray::{Array, ArrayView, ArrayViewMut, AsArray, Dimension, IntoDimension};

use crate::driver::{Error, Result};
use crate::objects::memory::element_size;
use crate::objects::view::{Source, Target};
use crate::objects::{Buffer, Form, Queue};
use crate::submit::{Layout, Place};
use crate::transfer::{self, HostMemory, zeroed_vec};

/// With the feature `ndarray`.
impl<T: Pod> Buffer<T> {
    /// A buffer that holds the elements of an array or a view in row-major order.
    ///
    /// ```no_run
    /// # fn main() -> clasp::Result<()> {
    /// # use clasp::*;
    /// # let queue = Queue::new(&Context::new(&Device::best()?)?)?;
    /// let matrix = ndarray::array![[1, 2, 3], [4, 5, 6]];
    /// let transposed = Buffer::from_array(&queue, matrix.t())?;
    /// assert_eq!(queue.to_array(&transposed, (3, 2))?, matrix.t());
    /// # Ok(())
    /// # }
    /// ```
    pub fn from_array<'a, D: Dimension>(
        queue: &Queue,
        array: impl AsArray<'a, T, D>,
    ) -> Result<Self> {
        let array = array.into();
        queue.context().allocation_size(array.len(), element_size::<T>())?;
        Self::from_slice(queue, &row_major(array)?)
    }
}

/// With the feature `ndarray`.
///
/// The device has the elements in row-major order. An array in that order moves directly; any other,
/// such as a transposed or strided view, goes through one copy on the host.
///
/// For a rectangle or an image, an array's first axes are the layers and rows, unless it has only
/// one axis.
impl<F: Form> Queue<F> {
    /// [`write`](Self::write) from an array or a view.
    pub fn write_array<'a, T: Target, D: Dimension>(
        &self,
        target: &mut T,
        array: impl AsArray<'a, T::Element, D>,
    ) -> Result<F::Done> {
        let array = array.into();
        check_shape::<T::Element>(target.place()?, array.shape(), true)?;
        self.write(target, &row_major(array)?)
    }

    /// [`read`](Self::read) into an array or a mutable view.
    pub fn read_array<'a, S: Source, D: Dimension>(
        &self,
        source: &S,
        array: impl Into<ArrayViewMut<'a, S::Element, D>>,
    ) -> Result<F::Done> {
        let (mut array, place) = (array.into(), source.place()?);
        check_shape::<S::Element>(place, array.shape(), false)?;
        if let Some(elements) = array.as_slice_mut() {
            return self.read(source, elements);
        }
        // A read into a part of a host grid leaves the rest as it is.
        let mut elements = match place.host {
            Some(_) => row_major(array.view())?.into_owned(),
            None => zeroed_vec(array.len())?,
        };
        let done = self.read(source, &mut elements)?;
        let elements = ArrayView::from_shape(array.raw_dim(), &elements).expect(SAME_LENGTH);
        array.assign(&elements);
        Ok(done)
    }

    /// Copies from the device into a new array of this shape.
    pub fn to_array<S: Source, D: Dimension>(
        &self,
        source: &S,
        shape: impl IntoDimension<Dim = D>,
    ) -> Result<F::With<Array<S::Element, D>>> {
        let (shape, place) = (shape.into_dimension(), Place { host: None, ..source.place()? });
        let mut elements = zeroed_vec(check_shape::<S::Element>(place, shape.slice(), false)?)?;
        // SAFETY: the elements outlive the transfer, and take any bytes.
        let event =
            unsafe { transfer::run(self.request(), place, HostMemory::target(&mut elements)) }?;
        let array = Array::from_shape_vec(shape.clone(), elements).map_err(|error| {
            Error::Invalid(format!("no array has the shape {shape:?}: {error}"))
        })?;
        Ok(F::with(array, event))
    }
}

const SAME_LENGTH: &str = "the elements were counted from the shape";

fn row_major<T: Pod, D: Dimension>(array: ArrayView<'_, T, D>) -> Result<Cow<'_, [T]>> {
    if let Some(elements) = array.to_slice() {
        return Ok(Cow::Borrowed(elements));
    }
    let mut elements = zeroed_vec(array.len())?;
    ArrayViewMut::from_shape(array.raw_dim(), &mut elements).expect(SAME_LENGTH).assign(&array);
    Ok(Cow::Owned(elements))
}

/// Gives the number of elements, if an array of `shape` is what a transfer of `place` needs.
///
/// This comes before any copy, as a broadcast view can be far larger than its memory.
fn check_shape<T>(place: Place<'_>, shape: &[usize], upload: bool) -> Result<usize> {
    let ([row, slice], bytes) = match place.host {
        Some(grid) => (grid.pitch, grid.bytes),
        None => (place.shape.packed(), place.shape.bytes()),
    };
    let (device, host) =
        (bytes / element_size::<T>(), shape.iter().copied().fold(1, usize::saturating_mul));
    if host != device {
        let (source, target) = if upload { (host, device) } else { (device, host) };
        return Err(Error::LengthMismatch { source, target });
    }
    if place.shape.layout != Layout::Linear && shape.len() > 1 && bytes > 0 {
        let [layers, rows] = [bytes / slice, slice / row];
        let mut axes = shape.iter().filter(|&&len| len != 1);
        if ![layers, rows].iter().all(|len| *len == 1 || axes.next() == Some(len)) {
            let text = format!(
                "an array of shape {shape:?} does not fit {layers} layers of {rows} rows of {} elements",
                row / element_size::<T>()
            );
            return Err(Error::Invalid(text));
        }
    }
    Ok(host)
}
