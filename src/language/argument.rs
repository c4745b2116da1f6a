//! What a message can be filled in with.

use std::{
    io,
    num::NonZeroU8,
    path::{Path, PathBuf},
};

use fluent_bundle::FluentArgs;
use shakmaty::{Color, File, Rank, Square, san::SanPlus};

use super::{Letters, tr};
use crate::platform::Unreplaceable;

pub type Arguments = FluentArgs<'static>;

pub trait Argument {
    /// As the variable `name`. One with several parts adds others, such as `name-square`.
    fn add_to(&self, name: &'static str, arguments: &mut Arguments);
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$it:ident| $value:expr;)+) => {$($(
        impl Argument for $kind {
            fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
                let $it = self;
                arguments.set(name, $value);
            }
        }
    )+)+};
}

arguments! {
    u8, u16, u32, u64, u128, usize, i32, i64 => |number| *number;
    NonZeroU8 => |number| number.get();
    str, String, char, Square, File, Rank => |text| text.to_string();
    Path, PathBuf => |path| path.display().to_string();
    SanPlus => |san| Letters::spoken().spell(*san);
    Color => |side| side.fold_wb("white", "black");
    Letters => |letters| letters.noun_key();
    io::Error => |error| cause_of(error);
    io::ErrorKind => |kind| cause(*kind, kind.to_string());
}

impl<T: Argument + ?Sized> Argument for &T {
    fn add_to(&self, name: &'static str, arguments: &mut Arguments) {
        T::add_to(self, name, arguments);
    }
}

fn cause_of(error: &io::Error) -> String {
    match error.get_ref().and_then(|it| it.downcast_ref()) {
        Some(Unreplaceable::Folder) => tr!("system-folder"),
        Some(Unreplaceable::NotPlainFile) => tr!("system-not-plain-file"),
        Some(Unreplaceable::ReadOnly) => tr!("system-read-only"),
        Some(Unreplaceable::NoFolder) => tr!("system-no-folder"),
        None => cause(error.kind(), error.to_string()),
    }
}

/// The system words its errors in English, so a language may put the usual ones in its own way.
fn cause(kind: io::ErrorKind, english: String) -> String {
    tr!("system-error", english, kind = format!("{kind:?}"))
}
