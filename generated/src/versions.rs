// Written by `cargo xtask regenerate`. Do not edit.

impl crate::Version {
    /// OpenCL 1.0.
    pub const V1_0: Self = Self::new(1, 0, 0);

    /// OpenCL 1.1.
    pub const V1_1: Self = Self::new(1, 1, 0);

    /// OpenCL 1.2.
    pub const V1_2: Self = Self::new(1, 2, 0);

    /// OpenCL 2.0.
    pub const V2_0: Self = Self::new(2, 0, 0);

    /// OpenCL 2.1.
    pub const V2_1: Self = Self::new(2, 1, 0);

    /// OpenCL 2.2.
    pub const V2_2: Self = Self::new(2, 2, 0);

    /// OpenCL 3.0.
    pub const V3_0: Self = Self::new(3, 0, 0);

    /// OpenCL 3.1.
    pub const V3_1: Self = Self::new(3, 1, 0);

    /// The newest version of OpenCL that these bindings cover.
    pub const LATEST: Self = Self::new(3, 1, 0);
}
