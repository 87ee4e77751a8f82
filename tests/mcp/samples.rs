//! One value for each variant of a type, however deep its enums go, made from nothing but its `Deserialize`.

use serde::de::value::{Error, MapDeserializer, SeqDeserializer, U32Deserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};

/// Each with the names of its variants, outermost first and joined by dots.
pub fn of<T: DeserializeOwned>() -> Vec<(String, Result<T, Error>)> {
    let (mut samples, mut picks) = (Vec::new(), Vec::new());
    loop {
        let mut sampler = Sampler { picks, met: Vec::new() };
        let sample = T::deserialize(&mut sampler);
        let names: Vec<_> = sampler.met.iter().map(|(names, pick)| names[*pick]).collect();
        samples.push((names.join("."), sample));
        let Some(last) = sampler.met.iter().rposition(|(names, pick)| pick + 1 < names.len()) else { return samples };
        picks = sampler.met[..=last].iter().map(|(_, pick)| *pick).collect();
        picks[last] += 1;
    }
}

/// Gives empty and zero values. At each enum it takes the next of `picks`, or else the first variant.
struct Sampler {
    picks: Vec<usize>,
    met: Vec<(&'static [&'static str], usize)>,
}

macro_rules! give {
    ($($($method:ident)+ => $visit:ident($($value:expr)?);)+) => {$(give!(@each [$($method)+] $visit($($value)?));)+};
    (@each [$($method:ident)+] $visit:ident $value:tt) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit $value
        }
    )+};
}

impl<'de> Deserializer<'de> for &mut Sampler {
    type Error = Error;

    give! {
        deserialize_any => visit_unit();
        deserialize_option => visit_none();
        deserialize_bool => visit_bool(false);
        deserialize_str deserialize_string => visit_str("");
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_i32 deserialize_i64 deserialize_f64 => visit_u8(0);
        deserialize_seq => visit_seq(SeqDeserializer::new(std::iter::empty::<()>()));
        deserialize_map => visit_map(MapDeserializer::new(std::iter::empty::<((), ())>()));
    }

    serde::forward_to_deserialize_any! { i8 i16 f32 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: &'static [&str], visitor: V) -> Result<V::Value, Error> {
        self.met.push((names, self.picks.get(self.met.len()).copied().unwrap_or(0)));
        visitor.visit_enum(self)
    }
}

impl<'de> de::SeqAccess<'de> for Sampler {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        seed.deserialize(self).map(Some)
    }
}

impl<'de> de::EnumAccess<'de> for &mut Sampler {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(U32Deserializer::new(self.met.last().unwrap().1 as u32))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for &mut Sampler {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self)
    }
}
