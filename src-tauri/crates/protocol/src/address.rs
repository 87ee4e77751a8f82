//! How an item is named: by its id, or by what somebody typed.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};

/// An item's address. People and scripts see it as `ID`, or as `ID@machine` for an item of another machine's.
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub struct ItemId {
    /// Shared, because the page copies the list of all ids at each change.
    local: Arc<str>,
    machine: Option<Box<str>>,
}

impl ItemId {
    /// Returns the machine that owns the item, or `None` for a local item.
    pub fn machine(&self) -> Option<&str> {
        self.machine.as_deref()
    }

    /// The part without the machine.
    pub fn local(&self) -> &str {
        &self.local
    }

    /// The address that the item has on its own machine.
    pub fn at_home(&self) -> Self {
        Self { local: self.local.clone(), machine: None }
    }

    /// The address by which one of `machine`'s own items is known here.
    pub fn on(&self, machine: &str) -> Self {
        Self { local: self.local.clone(), machine: Some(machine.into()) }
    }
}

impl From<String> for ItemId {
    fn from(spelling: String) -> Self {
        match spelling.split_once('@') {
            Some((local, machine)) => Self { local: local.into(), machine: Some(machine.into()) },
            None => Self { local: spelling.into(), machine: None },
        }
    }
}

impl From<&str> for ItemId {
    fn from(spelling: &str) -> Self {
        spelling.to_owned().into()
    }
}

impl fmt::Display for ItemId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.machine {
            Some(machine) => formatter.pad(&format!("{}@{machine}", self.local)),
            None => formatter.pad(&self.local),
        }
    }
}

impl fmt::Debug for ItemId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "\"{self}\"")
    }
}

impl Serialize for ItemId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.machine {
            Some(_) => serializer.collect_str(self),
            None => serializer.serialize_str(&self.local),
        }
    }
}

/// An item's id, or a title that only one item has.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reference(String);

impl Reference {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Interprets the reference as an id.
    pub fn as_id(&self) -> ItemId {
        self.as_str().into()
    }
}

impl From<String> for Reference {
    fn from(typed: String) -> Self {
        Self(typed)
    }
}

impl From<&str> for Reference {
    fn from(typed: &str) -> Self {
        Self(typed.to_owned())
    }
}

impl From<&ItemId> for Reference {
    fn from(id: &ItemId) -> Self {
        Self(id.to_string())
    }
}

impl From<ItemId> for Reference {
    fn from(id: ItemId) -> Self {
        Self::from(&id)
    }
}

/// A request field that names an item.
pub trait Address: Send {
    /// Removes the `@machine` suffix if the item belongs to `machine`.
    fn address_to(&mut self, machine: &str);
}

impl Address for ItemId {
    fn address_to(&mut self, machine: &str) {
        self.machine.take_if(|owner| **owner == *machine);
    }
}

impl Address for Reference {
    fn address_to(&mut self, machine: &str) {
        let mut id = self.as_id();
        id.address_to(machine);
        *self = id.into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_spelt_as_it_was_read() {
        for (spelling, machine) in [("b2cdfg", None), ("b2cdfg@vps", Some("vps")), ("b2@vps@third", Some("vps@third"))]
        {
            let id: ItemId = serde_json::from_value(spelling.into()).unwrap();
            assert_eq!((id.machine(), id.to_string()), (machine, spelling.to_owned()));
            assert_eq!(serde_json::to_value(id).unwrap(), spelling);
        }
    }

    #[test]
    fn only_the_addressed_machine_is_taken_off() {
        let sent = ["b2@vps", "b2@other", "Mail from a@b.example"].map(|typed| {
            let mut reference = Reference::from(typed);
            reference.address_to("vps");
            reference.0
        });
        assert_eq!(sent, ["b2", "b2@other", "Mail from a@b.example"]);
    }
}
