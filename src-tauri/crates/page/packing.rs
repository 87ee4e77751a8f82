//! Lays the page out for browsers, and compresses it.
//!
//! Most files go in a folder that is named after a hash of them all. A browser can keep those for good, and can never
//! mix two builds.

use std::error::Error;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use brotli::enc::BrotliEncoderParams;

use super::source;

/// The files whose addresses never change, each with the files that it is joined from.
const AT_ROOT: [(&str, &[&str]); 6] = [
    ("/", &["ui/web/index.html"]),
    ("/service-worker.js", &["ui/web/service-worker.js", "ui/web/notifications.js"]),
    ("/manifest.webmanifest", &["ui/web/manifest.webmanifest"]),
    ("/app-192.png", &["icons/app-192.png"]),
    ("/app-512.png", &["icons/app-512.png"]),
    ("/badge.png", &["icons/badge.png"]),
];
const SCRIPTS: [&str; 5] =
    ["ui/web/start.js", "ui/static/recovery.js", "ui/web/push.js", "ui/web/viewport.js", "ui/web/steady.js"];

fn joined(paths: &[&str]) -> std::io::Result<Vec<u8>> {
    Ok(paths.iter().map(|path| fs::read(source(path))).collect::<Result<Vec<_>, _>>()?.concat())
}

/// Returns each file's address, and the path in `out` of its compressed content.
pub fn pack(shared: &[(String, PathBuf)], out: &Path) -> Result<Vec<(String, PathBuf)>, Box<dyn Error>> {
    let (mut in_folder, mut at_root) = (vec![("start.js", joined(&SCRIPTS)?)], Vec::new());
    for (name, path) in shared {
        in_folder.push((name, fs::read(path)?));
    }
    for (address, paths) in AT_ROOT {
        at_root.push((address, joined(paths)?));
    }
    let mut hasher = DefaultHasher::new();
    (&in_folder, &at_root).hash(&mut hasher);
    let build = format!("{:016x}", hasher.finish());

    let mut files: Vec<_> = in_folder.into_iter().map(|(name, bytes)| (format!("/{build}/{name}"), bytes)).collect();
    let addresses = format!("{:?}", files.iter().map(|(address, _)| address).collect::<Vec<_>>());
    for (address, bytes) in at_root {
        let filled = |text: &str| text.replace("__BUILD__", &build).replace("__FILES__", &addresses).into_bytes();
        files.push((address.to_owned(), std::str::from_utf8(&bytes).map(filled).unwrap_or(bytes)));
    }
    let quality = if env::var("PROFILE")? == "release" { 11 } else { 1 };
    let mut packed = Vec::new();
    for (number, (address, bytes)) in files.into_iter().enumerate() {
        let (path, mut compressed) = (out.join(format!("{number}.br")), Vec::new());
        brotli::BrotliCompress(&mut &*bytes, &mut compressed, &BrotliEncoderParams { quality, ..Default::default() })?;
        fs::write(&path, compressed)?;
        packed.push((address, path));
    }
    Ok(packed)
}
