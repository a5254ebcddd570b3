//! Reads and writes, blocking or not.

use super::pending::Lent;
use super::{Form, Pending, Queue};
use crate::driver::{HostError, Result};
use crate::objects::view::{Source, Target};
use crate::submit::Place;
use crate::transfer::{self, HostMemory};

impl<F: Form> Queue<F> {
    /// Copies `data` to the device. It must be exactly as long as the target.
    pub fn write<D: Target>(&self, target: &mut D, data: &[D::Element]) -> Result<F::Done> {
        // SAFETY: `data` is borrowed until the transfer returns.
        unsafe { transfer::run(self.request(), target.place()?, HostMemory::source(data)) }
            .map(F::done)
    }

    /// Copies from the device into `data`. It must be exactly as long as the source.
    pub fn read<S: Source>(&self, source: &S, data: &mut [S::Element]) -> Result<F::Done> {
        // SAFETY: `data` is borrowed until the transfer returns, and takes any bytes.
        unsafe { transfer::run(self.request(), source.place()?, HostMemory::target(data)) }
            .map(F::done)
    }

    /// Copies from the device into a new vector.
    pub fn to_vec<S: Source>(&self, source: &S) -> Result<F::With<Vec<S::Element>>> {
        let place = Place { host: None, ..source.place()? };
        let len = place.shape.bytes() / size_of::<S::Element>();
        let mut data = transfer::empty_vec(len)?;
        let host = HostMemory::fresh(&mut data.spare_capacity_mut()[..len]);
        // SAFETY: a transfer that succeeds has written all `len` elements, which take any bytes.
        unsafe {
            let event = transfer::run(self.request(), place, host)?;
            data.set_len(len);
            Ok(F::with(data, event))
        }
    }

    /// Starts a [`write`](Self::write) from memory that it holds until it is done: a `Vec`, a
    /// [`Pinned`](crate::Pinned), an `Arc<[T]>`, or anything else that lends a slice.
    pub fn write_async<D: Target, H>(
        &self,
        target: &mut D,
        data: H,
    ) -> Result<Pending<H>, HostError<H>>
    where
        H: AsRef<[D::Element]> + Send + 'static,
    {
        self.start(target.place(), data, |data| HostMemory::source((*data).as_ref()))
    }

    /// Starts a [`read`](Self::read) into memory that it holds until it is done.
    pub fn read_async<S: Source, H>(&self, source: &S, data: H) -> Result<Pending<H>, HostError<H>>
    where
        H: AsMut<[S::Element]> + Send + 'static,
    {
        self.start(source.place(), data, |data| HostMemory::target(data.as_mut()))
    }

    /// Starts a read into a new vector.
    pub fn to_vec_async<S: Source<Element: Send>>(
        &self,
        source: &S,
    ) -> Result<Pending<Vec<S::Element>>> {
        let place = Place { host: None, ..source.place()? };
        let data = transfer::zeroed_vec(place.shape.bytes() / size_of::<S::Element>())?;
        Ok(self.start(Ok(place), data, |data| HostMemory::fresh(data))?)
    }

    fn start<H: Send + 'static>(
        &self,
        place: Result<Place<'_>>,
        data: H,
        lend: fn(&mut H) -> HostMemory,
    ) -> Result<Pending<H>, HostError<H>> {
        let mut lent = Lent::new(data);
        let host = lend(lent.get_mut());
        // SAFETY: `Pending` leaves the memory alone until the command has ended, or for ever.
        match place.and_then(|place| unsafe { transfer::start(self.request(), place, host) }) {
            Ok(started) => Ok(Pending::new(started, lent)),
            Err(error) => Err(HostError { error, host: lent.into_inner() }),
        }
    }
}
