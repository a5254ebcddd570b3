//! From files to the embedded source and its interface.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use clang_sys::CXCursor_MacroDefinition;

use crate::checks::{self, DIFFERS};
use crate::clang::{Depth, Diagnostic, Number, Unit};
use crate::embed::{DEFINES, embed};
use crate::error::bail;
use crate::files::Files;
use crate::model::{Constant, Interface, Item};
use crate::options::Options;
use crate::read::{self, Declared, constants};
use crate::{Error, Result};

const WIDE: &[&str] = &["--target=spir64"];
const NARROW: &[&str] = &["--target=spir"];
/// A device without any extension or optional feature.
const BARE: &[&str] = &["--target=spir64", "-U__IMAGE_SUPPORT__", "-Xclang", "-cl-ext=-all"];
/// Declares every vendor's functions, and takes ten times as long to read.
const FULL_HEADER: &[&str] =
    &["--target=spir64", "-cl-no-stdinc", "-Xclang", "-finclude-default-header"];
/// Most probes that fail are no numbers, and clang need not guess at what they meant.
const PROBING: &[&str] = &["-ferror-limit=0", "-fno-spell-checking", "-w"];

pub struct Program {
    pub source: String,
    pub interface: Interface,
    pub warnings: Vec<String>,
}

struct Parser<'a> {
    arguments: Vec<String>,
    options: &'a Options,
}

impl Program {
    pub fn read(roots: &[PathBuf], options: &Options, files: &mut Files<'_>) -> Result<Self> {
        let parser = Parser { arguments: options.for_clang(), options };
        let mut source = embed(roots, &options.defines, files, |draft| {
            // The answers come as warnings.
            let quiet = |argument: &&str| matches!(*argument, "-w" | "-Werror");
            let arguments = parser.arguments(&[WIDE, &["-ferror-limit=0"]]);
            let arguments: Vec<_> = arguments.into_iter().filter(|it| !quiet(it)).collect();
            Ok(Unit::parse(draft, &arguments, Depth::Declarations)?.diagnostics())
        })?;
        let (unit, warnings) = parser.compile(&source, files)?;
        let mut kernels = read::kernels(&unit);
        kernels.retain(|kernel| kernel.cursor.is_definition());
        if kernels.is_empty() {
            bail!("{} defines no kernel with these options", roots[0].display());
        }
        let mut interface = read::interface(&unit, &kernels, files)?;
        let macros = parser.macros(&unit, &source, files);
        parser.mark_optional(&kernels, &mut interface, &mut source)?;

        let defined = unit.items().into_iter().filter(|it| it.kind() == CXCursor_MacroDefinition);
        let checks = checks::checks(&interface, &defined.map(|it| it.name()).collect());
        parser.evaluate(&source, &checks, macros, &mut interface, files)?;
        Ok(Self { source: source + &checks, interface, warnings })
    }
}

impl Parser<'_> {
    fn arguments<'a>(&'a self, more: &[&[&'a str]]) -> Vec<&'a str> {
        self.arguments.iter().map(String::as_str).chain(more.concat()).collect()
    }

    fn declarations(&self, source: &str, device: &[&str]) -> Result<Unit> {
        Unit::parse(source, &self.arguments(&[device, PROBING]), Depth::Declarations)
    }

    /// The whole program and its warnings, if it has no error.
    fn compile(&self, source: &str, files: &Files<'_>) -> Result<(Unit, Vec<String>)> {
        let mut errors = Vec::new();
        for header in [WIDE, FULL_HEADER] {
            let unit = Unit::parse(source, &self.arguments(&[header]), Depth::Everything)?;
            let warnings: Vec<_>;
            (errors, warnings) = unit.diagnostics().into_iter().partition(|it| it.is_error);
            if errors.is_empty() {
                return Ok((unit, warnings.iter().map(|it| files.render(it)).collect()));
            }
        }
        Err(failure(&errors, files))
    }

    /// Those that can be constants. A default from the options is not the value at run time.
    fn macros(&self, unit: &Unit, source: &str, files: &Files<'_>) -> Vec<Item> {
        let defaults = self.options.defines.iter().filter(|define| define.is_default);
        constants::macros(unit, source, defaults.map(|define| define.name()).collect(), files)
    }

    fn mark_optional(
        &self,
        kernels: &[Declared<'_>],
        interface: &mut Interface,
        source: &mut String,
    ) -> Result<()> {
        let bare = self.declarations(source, BARE)?;
        let certain: HashSet<_> = read::kernels(&bare).into_iter().map(|it| it.name).collect();
        let mut markers = Vec::new();
        for (kernel, Declared { name, cursor, .. }) in interface.kernels.iter_mut().zip(kernels) {
            kernel.is_optional = !certain.contains(name);
            if kernel.is_optional {
                let line = source[..cursor.bytes().start].rfind('\n').map_or(0, |at| at + 1);
                markers.push((line, checks::marker(name, &cursor.start())));
            }
        }
        markers.sort();
        markers.iter().rev().for_each(|(line, marker)| source.insert_str(*line, marker));
        Ok(())
    }

    /// Adds constants and work-group sizes, and refuses what depends on the width of an address.
    fn evaluate(
        &self,
        source: &str,
        checks: &str,
        macros: Vec<Item>,
        interface: &mut Interface,
        files: &Files<'_>,
    ) -> Result<()> {
        let groups = interface.kernels.iter().filter_map(|it| it.group_expressions.as_deref());
        let names = macros.iter().map(|item| item.name.clone());
        let expressions: Vec<_> = groups.flat_map(constants::group_sizes).chain(names).collect();
        let probed = source.to_owned() + &constants::probes(&expressions);
        let narrow = self.declarations(&probed, NARROW)?;
        let wide = self.declarations(&(probed + checks), WIDE)?;

        let mut faults = wide.diagnostics();
        faults.retain(|it| it.is_error && it.place.file.ends_with(DIFFERS));
        if !faults.is_empty() {
            bail!("the kernels cannot be declared again at the end:\n{}", failure(&faults, files));
        }
        // A source that insists on 64 bits has no other layout.
        let is_own = |it: &Diagnostic| files.get(&it.place).is_some() || it.place.file == DEFINES;
        let has_narrow = !narrow.diagnostics().iter().any(|it| it.is_error && is_own(it));
        if has_narrow {
            refuse_differences(interface, &narrow, files)?;
        }

        let count = expressions.len();
        let other = constants::values(if has_narrow { &narrow } else { &wide }, count);
        let values = constants::values(&wide, count).into_iter().zip(other);
        // Not-a-number equals nothing, so compare as text.
        let text = |value: Option<(_, Number)>| value.map(|(_, number)| format!("{number:?}"));
        let mut values = values.map(|(wide, narrow)| wide.filter(|_| text(wide) == text(narrow)));
        for kernel in interface.kernels.iter_mut().filter(|it| it.group_expressions.is_some()) {
            let [Some(x), Some(y), Some(z)] = [(); 3].map(|()| match values.next() {
                Some(Some((_, Number::Integer(size)))) => usize::try_from(size).ok(),
                _ => None,
            }) else {
                return Err(files.error(&kernel.item.place, "its work-group size is not fixed"));
            };
            kernel.group = Some([x, y, z]);
        }
        for (item, value) in macros.into_iter().zip(values) {
            interface.constants.extend(value.map(|(ty, value)| Constant { item, ty, value }));
        }
        Ok(())
    }
}

fn failure(errors: &[Diagnostic], files: &Files<'_>) -> Error {
    Error(errors.iter().map(|error| files.render(error)).collect::<Vec<_>>().join("\n"))
}

/// Compares with a device of 32-bit addresses, which finds a `size_t` however it is hidden.
fn refuse_differences(wide: &mut Interface, narrow: &Unit, files: &Files<'_>) -> Result<()> {
    let mut kernels: HashMap<_, _> =
        read::kernels(narrow).into_iter().map(|kernel| (kernel.name.clone(), kernel)).collect();
    let same: Option<Vec<_>> =
        wide.kernels.iter().map(|it| kernels.remove(&it.item.name)).collect();
    let Some(same) = same else { return Ok(()) };
    let narrow = read::interface(narrow, &same, files)?;

    let refuse = |item: &Item, what: &str, owner: &Item| {
        let why = "depends on the device, as `size_t` does; use `uint` or `ulong`";
        let (name, owner) = (&item.name, &owner.name);
        Err(files.error(&item.place, &format!("{what} `{name}` of `{owner}` {why}")))
    };
    for (wide, narrow) in wide.definitions.iter().zip(&narrow.definitions) {
        for (field, other) in wide.fields().iter().zip(narrow.fields()) {
            if field.ty != other.ty || field.offset != other.offset {
                return refuse(&field.item, "the layout of field", &wide.item);
            }
        }
    }
    for (wide, narrow) in wide.kernels.iter().zip(&narrow.kernels) {
        for ((item, parameter), (_, other)) in wide.parameters.iter().zip(&narrow.parameters) {
            if parameter != other {
                return refuse(item, "the type of parameter", &wide.item);
            }
        }
    }
    wide.aliases.retain(|(item, ty)| {
        narrow.aliases.iter().any(|(other, same)| other.name == item.name && same == ty)
    });
    Ok(())
}
