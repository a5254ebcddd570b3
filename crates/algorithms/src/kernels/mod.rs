//! The OpenCL C files, and which of them make a program.

/// What comes before the caller's closures. The files of a [`Family`] come after them.
pub(crate) const COMMON: &str = include_str!("common.cl");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Gather,
    Histogram,
    Map,
    Normal,
    Position,
    Reduce,
    Scan,
    Select,
    Sort,
    Uniform,
}

impl Family {
    pub(crate) fn files(self, serial: bool, warps: bool) -> Vec<&'static str> {
        // The files in `serial/` and `group/` do the same job in two ways.
        macro_rules! shaped {
            ($name:literal) => {
                match serial {
                    true => include_str!(concat!("serial/", $name)),
                    false => include_str!(concat!("group/", $name)),
                }
            };
        }
        let joining = |total: &'static str, rest: &[&'static str]| {
            let warp = if warps { include_str!("warp.cl") } else { "" };
            [&[total, warp, include_str!("block.cl")], rest].concat()
        };
        let (number, total) = (include_str!("number.cl"), shaped!("total.cl"));
        let (philox, random) = (include_str!("philox.cl"), include_str!("random.cl"));
        let reduce = [total, include_str!("reduce.cl")];
        match self {
            Self::Gather => vec![include_str!("gather.cl")],
            Self::Histogram => joining(number, &[include_str!("histogram.cl")]),
            Self::Map => vec![include_str!("map.cl")],
            Self::Normal => vec![philox, include_str!("normal.cl"), random],
            Self::Position => joining(include_str!("position.cl"), &reduce),
            Self::Reduce => joining(number, &reduce),
            Self::Scan => joining(number, &[total, shaped!("scan.cl"), include_str!("scan.cl")]),
            Self::Select => joining(number, &[shaped!("marks.cl"), include_str!("select.cl")]),
            Self::Sort => joining(number, &[include_str!("digits.cl"), shaped!("sort.cl")]),
            Self::Uniform => vec![philox, random],
        }
    }
}
