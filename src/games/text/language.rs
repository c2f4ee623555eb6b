//! The languages of a terminal. Each is one Fluent file in `languages/`.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// Each language's code and file. English comes first.
const FILES: &[(&str, &str)] = &[("en", include_str!("languages/en.ftl"))];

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
        let bundle = &BUNDLES[usize::from(self.0)];
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|text| bundle.format_pattern(text, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), Cow::into_owned)
    }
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
