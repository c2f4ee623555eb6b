//! Lists and names of the values of enums, on top of strum.

use strum::{EnumMessage, VariantArray};

/// Every value in the order of declaration. A constant with the wrong `N` does not compile.
pub const fn all<T: VariantArray + Copy, const N: usize>() -> [T; N] {
    assert!(T::VARIANTS.len() == N);
    *T::VARIANTS.first_chunk().unwrap()
}

/// The value that `text` names, in any letter case. Unlike strum's `EnumString`, it ignores
/// spaces around the name.
pub fn find<T: VariantArray + EnumMessage + Copy>(text: &str) -> Option<T> {
    let text = text.trim();
    T::VARIANTS.iter().copied().find(|value| {
        let mut names = value.get_serializations().iter();
        names.any(|name| name.eq_ignore_ascii_case(text))
    })
}
