//! Enums that have the same names in every language.

use crate::{Error, Result, model::error::quoted};

/// Defines an enum that displays as its variants' names, and is parsed from them in either case.
/// The `$noun` is for the error: "unknown method".
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    (
        $(#[$doc:meta])* $name:ident, $noun:literal
        { $($(#[$variant_doc:meta])* $variant:ident = $text:literal,)+ }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            #[doc(hidden)]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in JSON and in the other languages.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)+
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                $crate::index_of_name($noun, name, &[$($text),+]).map(|index| Self::ALL[index])
            }
        }
    };
}

#[doc(hidden)]
pub fn index_of_name(noun: &str, name: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|it| it.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let (last, others) = names.split_last().expect("an enum has variants");
        let others = others.join(", ");
        Error::invalid(format!("unknown {noun} {}: use {others} or {last}", quoted(name)))
    })
}
