//! The page and all that it loads, as files to serve.
//!
//! Building it needs the wasm target. Without that the lists are empty, so that `roost` can still be installed.

use std::borrow::Cow;

pub const LACKS_TARGET: bool = include!(concat!(env!("OUT_DIR"), "/lacks_target.rs"));

pub const ICON: &[u8] = include_bytes!("../../../../icons/128x128.png");

/// Each file's path and content, but for the one that [`for_window`] unpacks.
static FOR_WINDOW: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/for_window.rs"));

/// Each file's path, and its content compressed with Brotli.
pub static FOR_BROWSERS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/for_browsers.rs"));

/// Returns the window's file at this path. The largest, which no launch waits for, is kept only in compressed form.
pub fn for_window(path: &str) -> Option<Cow<'static, [u8]>> {
    if let Some((_, content)) = FOR_WINDOW.iter().find(|(known, _)| *known == path) {
        return Some(Cow::Borrowed(content));
    }
    let mut packed = FOR_BROWSERS.iter().find(|(address, _)| path.ends_with(".wasm") && address.ends_with(path))?.1;
    let mut content = Vec::new();
    brotli_decompressor::BrotliDecompress(&mut packed, &mut content).ok()?;
    Some(Cow::Owned(content))
}
