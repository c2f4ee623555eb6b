//! For the parts that most tables and connections never use, so that they take no memory.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

/// It reads as the default value, and is allocated when it is first borrowed mutably.
pub struct LazyBox<T>(Option<Box<T>>);

pub trait SharedDefault: Default + 'static {
    fn shared_default() -> &'static Self;
}

/// Implements `SharedDefault`.
macro_rules! shared_default {
    ($type:ty) => {
        impl $crate::lazy_box::SharedDefault for $type {
            fn shared_default() -> &'static Self {
                static DEFAULT: std::sync::LazyLock<$type> =
                    std::sync::LazyLock::new(Default::default);
                &DEFAULT
            }
        }
    };
}
pub(crate) use shared_default;

impl<T: 'static> SharedDefault for VecDeque<T> {
    fn shared_default() -> &'static Self {
        const { &VecDeque::new() }
    }
}

impl<T> LazyBox<T> {
    /// For a change that would leave the default value as it is.
    pub fn if_allocated(&mut self) -> Option<&mut T> {
        self.0.as_deref_mut()
    }
}

impl<T> Default for LazyBox<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: SharedDefault + PartialEq> From<T> for LazyBox<T> {
    fn from(value: T) -> Self {
        Self((value != *T::shared_default()).then(|| Box::new(value)))
    }
}

impl<T: SharedDefault> Deref for LazyBox<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_deref().unwrap_or_else(|| T::shared_default())
    }
}

impl<T: SharedDefault> DerefMut for LazyBox<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.get_or_insert_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_value_other_than_the_default_is_allocated() {
        let mut list = LazyBox::from(VecDeque::<u8>::new());
        assert!(list.is_empty() && list.if_allocated().is_none());
        list.push_back(1);
        assert_eq!(*LazyBox::from(list.clone()), [1]);
    }
}
