//! Declarations and types of a parsed text.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::ptr;

use clang_sys::*;

use super::{Place, Unit, offsets, place, string};

#[derive(Clone, Copy)]
pub struct Cursor<'u> {
    unit: &'u Unit,
    raw: CXCursor,
}

#[derive(Clone, Copy)]
pub struct Type<'u> {
    unit: &'u Unit,
    raw: CXType,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Integer(i128),
    Float(f64),
}

/// Methods whose bodies only ask libclang about the handle, under the name given between bars.
macro_rules! asks {
    ($($(#[$doc:meta])* fn $name:ident -> $output:ty = |$this:ident| $body:expr;)*) => {$(
        $(#[$doc])*
        pub fn $name(self) -> $output {
            let $this = self;
            // SAFETY: the handle borrows its unit, and whatever libclang returns is used once.
            unsafe { $body }
        }
    )*};
}

impl<'u> Cursor<'u> {
    pub(super) fn new(unit: &'u Unit, raw: CXCursor) -> Self {
        Self { unit, raw }
    }

    pub fn kind(self) -> CXCursorKind {
        self.raw.kind
    }

    asks! {
        fn name -> String = |it| string(clang_getCursorSpelling(it.raw));
        fn place -> Place = |it| place(clang_getCursorLocation(it.raw));
        fn start -> Place = |it| place(clang_getRangeStart(clang_getCursorExtent(it.raw)));
        fn bytes -> Range<usize> = |it| offsets(clang_getCursorExtent(it.raw));
        fn is_definition -> bool = |it| clang_isCursorDefinition(it.raw) != 0;
        fn takes_arguments -> bool = |it| clang_Cursor_isMacroFunctionLike(it.raw) != 0;
        fn ty -> Type<'u> = |it| Type::new(it.unit, clang_getCursorType(it.raw));
        fn enum_type -> Type<'u> = |it| Type::new(it.unit, clang_getEnumDeclIntegerType(it.raw));
        fn signed_value -> i128 = |it| clang_getEnumConstantDeclValue(it.raw).into();
        fn unsigned_value -> i128 = |it| clang_getEnumConstantDeclUnsignedValue(it.raw).into();
        /// Of a field within its struct, in bytes.
        fn offset -> usize = |it| clang_Cursor_getOffsetOfField(it.raw) as usize / 8;
        /// A struct or union whose fields count as those of the one around it.
        fn is_anonymous_member -> bool = |it| clang_Cursor_isAnonymousRecordDecl(it.raw) != 0;
        fn is_in_input -> bool = |it| {
            let (mut file, none) = (ptr::null_mut(), ptr::null_mut());
            clang_getExpansionLocation(clang_getCursorLocation(it.raw), &mut file, none, none, none);
            clang_File_isEqual(file, it.unit.input) != 0
        };
        fn children -> Vec<Self> = |it| it.unit.collect(|list| {
            extern "C" fn visit(child: CXCursor, _: CXCursor, list: CXClientData) -> CXChildVisitResult {
                push(child, list)
            }
            clang_visitChildren(it.raw, visit, list)
        });
        /// The declaration with its macros expanded and without its body.
        fn printed -> String = |it| {
            let policy = clang_getCursorPrintingPolicy(it.raw);
            clang_PrintingPolicy_setProperty(policy, CXPrintingPolicy_TerseOutput, 1);
            let printed = string(clang_getCursorPrettyPrinted(it.raw, policy));
            clang_PrintingPolicy_dispose(policy);
            printed
        };
        /// The value that a variable starts with.
        fn value -> Option<Number> = |it| {
            let result = clang_Cursor_Evaluate(it.raw);
            let kind = (!result.is_null()).then(|| clang_EvalResult_getKind(result))?;
            let number = match kind {
                CXEval_Int if clang_EvalResult_isUnsignedInt(result) != 0 => {
                    Some(Number::Integer(clang_EvalResult_getAsUnsigned(result).into()))
                }
                CXEval_Int => Some(Number::Integer(clang_EvalResult_getAsLongLong(result).into())),
                CXEval_Float => Some(Number::Float(clang_EvalResult_getAsDouble(result))),
                _ => None,
            };
            clang_EvalResult_dispose(result);
            number
        };
        fn key -> u32 = |it| clang_hashCursor(it.raw);
    }
}

impl PartialEq for Cursor<'_> {
    fn eq(&self, other: &Self) -> bool {
        // SAFETY: both borrow their units.
        unsafe { clang_equalCursors(self.raw, other.raw) != 0 }
    }
}

impl Eq for Cursor<'_> {}

impl Hash for Cursor<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// A type without its typedefs.
impl<'u> Type<'u> {
    fn new(unit: &'u Unit, raw: CXType) -> Self {
        // SAFETY: the type is of the borrowed unit.
        Self { unit, raw: unsafe { clang_getCanonicalType(raw) } }
    }

    pub fn kind(self) -> CXTypeKind {
        self.raw.kind
    }

    asks! {
        fn spelling -> String = |it| string(clang_getTypeSpelling(it.raw));
        fn declaration -> Cursor<'u> = |it| Cursor::new(it.unit, clang_getTypeDeclaration(it.raw));
        fn pointee -> Self = |it| Self::new(it.unit, clang_getPointeeType(it.raw));
        fn element -> Self = |it| Self::new(it.unit, clang_getElementType(it.raw));
        /// Of an atomic type.
        fn value_type -> Self = |it| Self::new(it.unit, clang_Type_getValueType(it.raw));
        fn element_count -> usize = |it| clang_getNumElements(it.raw) as usize;
        fn is_const -> bool = |it| clang_isConstQualifiedType(it.raw) != 0;
        fn is_volatile -> bool = |it| clang_isVolatileQualifiedType(it.raw) != 0;
        /// None for an incomplete type.
        fn size -> Option<usize> = |it| clang_Type_getSizeOf(it.raw).try_into().ok();
        fn alignment -> usize = |it| clang_Type_getAlignOf(it.raw) as usize;
        fn parameters -> Vec<Self> = |it| {
            let count = clang_getNumArgTypes(it.raw).max(0) as u32;
            (0..count).map(|n| Self::new(it.unit, clang_getArgType(it.raw, n))).collect()
        };
        fn fields -> Vec<Cursor<'u>> = |it| it.unit.collect(|list| {
            clang_Type_visitFields(it.raw, push, list)
        });
    }
}

impl Unit {
    /// The cursors that `visit` gives to [`push`].
    fn collect<R>(&self, visit: impl FnOnce(CXClientData) -> R) -> Vec<Cursor<'_>> {
        let mut list = Vec::<CXCursor>::new();
        visit((&raw mut list).cast());
        list.into_iter().map(|raw| Cursor::new(self, raw)).collect()
    }
}

extern "C" fn push(cursor: CXCursor, list: CXClientData) -> CXVisitorResult {
    // SAFETY: libclang passes on the list that `collect` has lent it.
    unsafe { (*list.cast::<Vec<CXCursor>>()).push(cursor) };
    CXVisit_Continue
}
