//! What the readers of live values have in common.

use roost_protocol::{Millis, Result};
use roost_vendors::hermes::Profile;
use serde_json::Value;

use crate::engine::Engine;

/// The most rows in any list.
pub(super) const MOST: usize = 100;

pub(super) struct Sources<'a> {
    pub engine: &'a Engine,
    pub now: Millis,
}

impl Sources<'_> {
    /// Calls `read` for each Hermes profile. A profile whose files cannot be read is skipped.
    pub fn of_hermes<Found: IntoIterator>(
        &self,
        read: impl Fn(&Profile) -> Result<Found>,
    ) -> Result<Vec<(Profile, Found::Item)>> {
        let mut all = Vec::new();
        for profile in crate::hermes::main_profile(self.engine)?.all() {
            let found = read(&profile).inspect_err(|error| tracing::warn!("{error:#}"));
            all.extend(found.into_iter().flatten().map(|each| (profile.clone(), each)));
        }
        Ok(all)
    }
}

pub(super) fn without_nulls(mut object: Value) -> Value {
    object.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    object
}
