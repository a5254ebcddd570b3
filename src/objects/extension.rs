//! The generated extension tables, from safe objects.

use crate::driver::{Device, Platform, Result};
use crate::sys::ext::Table;
use crate::sys::{self, info};

impl Platform {
    /// The function table of an extension that the platform, or one of its devices, lists.
    ///
    /// An experimental extension is refused unless the driver has the revision that the table
    /// describes. Use the table only with objects of this platform.
    pub fn extension<T: Table>(&self) -> Result<T> {
        // SAFETY: the platform is one of this library's.
        Ok(unsafe { self.api().extension(self.as_raw()) }?)
    }
}

impl Device {
    /// [`Platform::extension`], for an extension that this very device or its whole platform lists.
    ///
    /// ```no_run
    /// # fn main() -> clasp::Result<()> {
    /// let usm: clasp::sys::ext::IntelUnifiedSharedMemory = clasp::Device::best()?.extension()?;
    /// # Ok(())
    /// # }
    /// ```
    pub fn extension<T: Table>(&self) -> Result<T> {
        if let Some(extension) = T::EXTENSION.listed_as {
            let of_platform = self.platform().info(info::platform::Extensions)?;
            if !of_platform.split_whitespace().any(|listed| listed == extension)
                && !self.has_extension(extension)?
            {
                return Err(sys::Error::MissingExtension { extension }.into());
            }
        }
        self.platform().extension()
    }
}
