//! Serves a webview files that are part of the binary.

use std::borrow::Cow;

use tauri::utils::assets::{AssetKey, AssetsIter, CspHash};
use tauri::{Assets, Wry};

/// Holds the function that returns the file at a path.
pub struct Embedded(pub fn(&str) -> Option<Cow<'static, [u8]>>);

impl Assets<Wry> for Embedded {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        self.0(key.as_ref())
    }

    /// Nothing lists the files.
    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(std::iter::empty())
    }

    /// Roost's page has no inline script to allow.
    fn csp_hashes(&self, _page: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(std::iter::empty())
    }
}
