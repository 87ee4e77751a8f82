//! Builds the front end too, so that plain `cargo build` makes the whole app.

mod front_end;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const FRONT_END_SOURCES: [&str; 5] =
    ["ui/src", "ui/Cargo.toml", "src-tauri/crates/api", "src-tauri/crates/words", "Cargo.lock"];
/// Set by `scripts/check-platforms`, which links nothing. The page is the same on every system.
const CHECK_ONLY: &str = "ROOST_CHECK_ONLY";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={CHECK_ONLY}");
    if env::var_os(CHECK_ONLY).is_some() {
        for name in ["roost_ui.js", "roost_ui_bg.wasm"] {
            fs::write(Path::new(&env::var("OUT_DIR")?).join(name), "")?;
        }
    } else {
        front_end::build("--lib", "roost_ui.wasm")?;
    }

    let manifest = tauri_build::AppManifest::new().permissions_path_pattern("src-tauri/permissions/*");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*");
    tauri_build::try_build(attributes.app_manifest(manifest))?;
    for path in FRONT_END_SOURCES.iter().chain(&["src-tauri/capabilities", "src-tauri/permissions"]) {
        println!("cargo::rerun-if-changed={path}");
    }
    Ok(())
}
