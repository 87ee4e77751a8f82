//! Every string that Roost shows, looked up in Fluent catalogues.
//!
//! `t!` gives a `Text`: the English that scripts and agents read, with the message's id and arguments, from which a
//! [`Catalogue`] translates it.

mod catalogue;
mod english;
mod language;

pub use catalogue::{Catalogue, ENGLISH, NumberWriter, for_ball};
pub use english::{english_sources, ids_beside};
pub use language::Language;
pub use roost_protocol::{Phrase, Text};

/// Returns the message with this id. Use [`t!`] unless the id is built at run time.
pub fn message(id: &str, arguments: Vec<(&str, Phrase)>) -> Text {
    let english = ENGLISH.message(id, &arguments);
    let arguments = arguments.into_iter().map(|(name, value)| (name.to_owned(), value)).collect();
    Text::new(english, Phrase::Message { id: id.to_owned(), arguments })
}

/// `t!("toast-done", count = 3)` gives a [`Text`], and `t!("chats-help"; catalogue)` a `String` in that language.
#[macro_export]
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)*; $catalogue:expr) => {
        $catalogue.message($id, &[$((stringify!($name), $crate::Phrase::from($value))),*])
    };
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, vec![$((stringify!($name), $crate::Phrase::from($value))),*])
    };
}
