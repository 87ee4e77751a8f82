//! Reads the export's rows and files one at a time, so that its size does not matter.

use std::fmt;
use std::marker::PhantomData;

use roost_protocol::Text;
use serde::de::{DeserializeOwned, DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::files::Entry;
use super::tables::Row;

/// Receives the export's contents. Errors get the JSON line and column appended.
pub(super) trait Sink {
    fn start_table(&mut self, name: &str) -> Result<(), Text>;
    fn row(&mut self, row: Row) -> Result<(), Text>;
    fn file(&mut self, file: Entry) -> Result<(), Text>;
}

pub(super) enum Object<'a, S> {
    Export(&'a mut S),
    Tables(&'a mut S),
}

impl<'de, S: Sink> DeserializeSeed<'de> for Object<'_, S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de, S: Sink> Visitor<'de> for Object<'_, S> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            match (&mut self, key.as_str()) {
                (Self::Export(sink), "tables") => map.next_value_seed(Object::Tables(&mut **sink))?,
                (Self::Export(sink), "files") => map.next_value_seed(Each(|file| sink.file(file), PhantomData))?,
                (Self::Export(_), _) => drop(map.next_value::<IgnoredAny>()?),
                (Self::Tables(sink), name) => {
                    sink.start_table(name).map_err(A::Error::custom)?;
                    map.next_value_seed(Each(|row| sink.row(row), PhantomData))?;
                }
            }
        }
        Ok(())
    }
}

struct Each<Take, T>(Take, PhantomData<T>);

impl<'de, T: DeserializeOwned, Take: FnMut(T) -> Result<(), Text>> DeserializeSeed<'de> for Each<Take, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: DeserializeOwned, Take: FnMut(T) -> Result<(), Text>> Visitor<'de> for Each<Take, T> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(element) = list.next_element()? {
            (self.0)(element).map_err(A::Error::custom)?;
        }
        Ok(())
    }
}
