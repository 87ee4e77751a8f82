//! Builds the front end for wasm, so that plain `cargo build` makes the whole app.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const FRONT_END_SOURCES: [&str; 5] =
    ["ui/src", "ui/Cargo.toml", "src-tauri/crates/api", "src-tauri/crates/words", "Cargo.lock"];

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let wasm = compile_front_end(&out)?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(&out)?;

    let manifest = tauri_build::AppManifest::new().permissions_path_pattern("src-tauri/permissions/*");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*");
    tauri_build::try_build(attributes.app_manifest(manifest))?;
    for path in FRONT_END_SOURCES.iter().chain(&["src-tauri/capabilities", "src-tauri/permissions"]) {
        println!("cargo::rerun-if-changed={path}");
    }
    Ok(())
}

fn compile_front_end(out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let profile = if env::var("PROFILE")? == "release" { "ui-release" } else { "ui-dev" };
    // The outer build holds the lock on its own folder. This one sits beside `debug` and
    // `release`, so that build, check and clippy all share it.
    let target_dir = out.ancestors().nth(4).ok_or("OUT_DIR is not inside a target folder")?.join("ui");
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--package", "roost-ui", "--target", WASM_TARGET, "--profile", profile, "--target-dir"])
        .arg(&target_dir)
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err(format!("the front end did not build; it needs `rustup target add {WASM_TARGET}`").into());
    }
    Ok(target_dir.join(WASM_TARGET).join(profile).join("roost_ui.wasm"))
}
