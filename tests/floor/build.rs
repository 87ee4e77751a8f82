//! Builds the empty page as Roost's own is built.

#[path = "../../src-tauri/crates/page/front_end.rs"]
mod front_end;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=page.rs");
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    front_end::bind(&front_end::compile("--example=floor", "examples/floor.wasm", &out)?, &out)?;
    Ok(tauri_build::try_build(tauri_build::Attributes::new())?)
}
