//! OpenCL build options, sorted by who needs them.

use std::path::PathBuf;

use crate::Result;
use crate::error::bail;

/// These change what the language accepts or what a literal means, so clang gets them too.
const LANGUAGE: &[&str] = &[
    "-Werror",
    "-cl-fast-relaxed-math",
    "-cl-finite-math-only",
    "-cl-single-precision-constant",
    "-w",
];

/// The specification's other options.
const CODE: &[&str] = &[
    "-cl-denorms-are-zero",
    "-cl-fp32-correctly-rounded-divide-sqrt",
    "-cl-kernel-arg-info",
    "-cl-mad-enable",
    "-cl-no-signed-zeros",
    "-cl-no-subgroup-ifp",
    "-cl-opt-disable",
    "-cl-strict-aliasing",
    "-cl-uniform-work-group-size",
    "-cl-unsafe-math-optimizations",
    "-g",
];

/// How vendors' own options start.
const VENDORS: &[&str] =
    &["-cl-amd-", "-cl-arm-", "-cl-ext-", "-cl-intel-", "-cl-nv-", "-cl-qcom-"];

const VERSIONS: &[(&str, u32)] =
    &[("CL1.0", 100), ("CL1.1", 110), ("CL1.2", 120), ("CL2.0", 200), ("CL3.0", 300)];

#[derive(Clone, Debug)]
pub struct Define {
    /// The name, and the parameters if it has any.
    pub head: String,
    pub value: String,
    /// A define at run time replaces it.
    pub is_default: bool,
}

impl Define {
    pub fn name(&self) -> &str {
        self.head.split('(').next().unwrap_or_default()
    }

    fn check(&self) -> Result<()> {
        let (name, text) = (self.name(), format!("{} {}", self.head, self.value));
        if !name.starts_with(|c: char| !c.is_ascii_digit()) || !name.chars().all(is_word_char) {
            bail!("{name:?} cannot be the name of a define");
        }
        if text.contains(['\n', '\r', '\0']) || text.trim_end().ends_with('\\') {
            bail!("the define {name} does not stay on one line");
        }
        Ok(())
    }
}

pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub struct Options {
    pub defines: Vec<Define>,
    pub folders: Vec<PathBuf>,
    /// What the driver gets. Defines and includes are in the source by then.
    pub for_driver: Vec<String>,
    version: (&'static str, u32),
}

impl Options {
    pub fn new(defines: &[Define], folders: &[PathBuf], words: &[String]) -> Result<Self> {
        let mut options = Self {
            defines: defines.to_vec(),
            folders: folders.to_vec(),
            for_driver: Vec::new(),
            // What the specification has a driver assume.
            version: ("CL1.2", 120),
        };
        let mut words = words.iter().map(|word| word.trim()).filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            if [" -D", " -I", " -cl-"].iter().any(|next| word.contains(next)) {
                bail!("{word:?} holds several options; give each as an argument of its own");
            }
            match word.split_at_checked(2) {
                Some((flag @ ("-D" | "-I"), value)) => {
                    let joined = Some(value.trim_start()).filter(|value| !value.is_empty());
                    let Some(value) = joined.or_else(|| words.next()) else {
                        bail!("the option {flag} lacks its value");
                    };
                    if flag == "-I" {
                        options.folders.push(value.into());
                    } else {
                        let (head, value) = value.split_once('=').unwrap_or((value, "1"));
                        let (head, value) = (head.into(), value.into());
                        options.defines.push(Define { head, value, is_default: false });
                    }
                }
                _ => options.pass_on(word)?,
            }
        }
        options.defines.iter().try_for_each(Define::check)?;
        // The last of one name holds.
        let mut names = std::collections::HashSet::new();
        options.defines.reverse();
        options.defines.retain(|define| names.insert(define.name().to_owned()));
        options.defines.reverse();
        Ok(options)
    }

    fn pass_on(&mut self, word: &str) -> Result<()> {
        if let Some(version) = word.strip_prefix("-cl-std=") {
            let Some(&known) = VERSIONS.iter().find(|(name, _)| *name == version) else {
                bail!("{word:?} names no version of OpenCL C from CL1.0 to CL3.0");
            };
            self.version = known;
        } else if !LANGUAGE.contains(&word)
            && !CODE.contains(&word)
            && !VENDORS.iter().any(|vendor| word.starts_with(vendor))
        {
            bail!(
                "{word:?} is not an OpenCL build option; a driver's own can be given at run time"
            );
        }
        self.for_driver.push(word.into());
        Ok(())
    }

    /// The arguments with which clang reads the source as a driver would.
    pub fn for_clang(&self) -> Vec<String> {
        let (name, number) = self.version;
        let mut arguments = vec![
            "-xcl".into(),
            format!("-cl-std={name}"),
            format!("-D__OPENCL_VERSION__={}", number.max(120)),
        ];
        arguments.extend(self.for_driver.iter().filter(|it| LANGUAGE.contains(&&it[..])).cloned());
        arguments
    }
}
