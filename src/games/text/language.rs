//! The languages of a terminal. Each is one Fluent file in `languages/`.

use std::borrow::{Borrow, Cow};
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;
use serde_json::Value;

use super::vocabulary::{plain, spellings};

/// Each language's code and file. English comes first. `build.rs` writes the list.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |(code, file): &(&str, &str)| {
        let code = code.parse().expect("a file is named by its language");
        let resource = FluentResource::try_new((*file).to_owned());
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        // Fluent would put isolation marks around every argument. Names have their own.
        bundle.set_use_isolating(false);
        let added = bundle.add_resource(resource.expect("the file is Fluent"));
        added.expect("no message is there twice");
        bundle
    };
    FILES.iter().map(bundle).collect()
});

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(u8);

/// The text of a message, as in `message!(language, "id", name, count = 2)`. In place of the
/// language it takes anything with a method `language`. A test checks each id and its arguments.
macro_rules! message {
    ($reader:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $reader.language().format($id, [$((
            stringify!($name),
            $crate::games::text::Argument::value(&$crate::games::text::message!(@ $name $($value)?)),
        )),*])
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use message;

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = FILES.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).take(Self::COUNT).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Such as `de`.
    pub fn code(self) -> &'static str {
        FILES[self.index()].0
    }

    /// What it calls itself, as that is typed.
    pub fn name(self) -> String {
        message!(self, "language-name")
    }

    /// By its own name alone, because "German" and "Dutch" are also people's names.
    pub fn named(typed: &str) -> Option<Self> {
        let typed = plain(typed);
        Self::all().find(|language| spellings(&language.name()).contains(&typed))
    }

    /// By its name in any language, its code, or a locale such as `de_AT.UTF-8`.
    pub fn find(typed: &str) -> Option<Self> {
        let word = plain(typed.split(['-', '_']).next()?);
        let is_meant = |language: &Self| {
            let others = message!(language, "language-other-names");
            word == language.code()
                || others
                    .split(", ")
                    .any(|name| spellings(name).contains(&word))
        };
        Self::named(typed).or_else(|| Self::all().find(is_meant))
    }

    /// Such as "a, b and c".
    pub fn and(self, items: &[impl Borrow<str>]) -> String {
        join(items, |others, last| {
            message!(self, "list-and", others, last)
        })
    }

    /// Such as "a, b or c".
    pub fn or(self, items: &[impl Borrow<str>]) -> String {
        join(items, |others, last| {
            message!(self, "list-or", others, last)
        })
    }

    /// The message `PREFIX-REASON` for an error or a refusal, if there is one. Its arguments are
    /// the fields, which `in_words` may replace.
    pub fn describe_reason(
        self,
        prefix: &str,
        reason: &impl Serialize,
        in_words: impl Fn(&str, &Value) -> Option<String>,
    ) -> Option<String> {
        let fields = serde_json::to_value(reason).ok()?;
        let id = format!("{prefix}-{}", fields["reason"].as_str()?.replace('_', "-"));
        let arguments = fields.as_object()?.iter().map(|(name, value)| {
            let words = in_words(name, value).map(FluentValue::from);
            let number = || value.as_f64().map(FluentValue::from);
            (
                &**name,
                words.or_else(number).unwrap_or(value.as_str().into()),
            )
        });
        (BUNDLES[self.index()].has_message(&id)).then(|| self.format(&id, arguments))
    }

    /// For `message!`.
    pub fn language(self) -> Self {
        self
    }

    /// For an id that is made up at run time. Any other goes through `message!`.
    pub fn format<'a>(
        self,
        id: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        self.format_with(id, &arguments.into_iter().collect())
    }

    fn format_with(self, id: &str, arguments: &FluentArgs) -> String {
        let bundle = &BUNDLES[self.index()];
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|text| bundle.format_pattern(text, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Cow::into_owned)
    }
}

fn join(items: &[impl Borrow<str>], with_last: impl Fn(&str, &str) -> String) -> String {
    match items {
        [] | [_] => items.concat(),
        [others @ .., last] => with_last(&others.join(", "), last.borrow()),
    }
}

/// The name of an enum's value on the wire, for a message to choose by.
pub fn key(value: &impl Serialize) -> String {
    let name = serde_json::to_value(value).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}

/// What a message can show, or choose its wording by.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl Argument for bool {
    fn value(&self) -> FluentValue<'_> {
        if *self { "yes" } else { "no" }.into()
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}

number_arguments!(u8, u16, u32, u64, usize, i32, i64);

/// Lets messages show these types as `Display` does.
macro_rules! displayed_arguments {
    ($($shown:ty),*) => {$(
        impl $crate::games::text::Argument for $shown {
            fn value(&self) -> fluent_bundle::FluentValue<'_> {
                self.to_string().into()
            }
        }
    )*};
}
pub(crate) use displayed_arguments;

displayed_arguments!(char, crate::games::GameId);
