//! Builds the empty page as Roost's own is built.

#[path = "../../src-tauri/front_end.rs"]
mod front_end;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=page.rs");
    front_end::build("--example=floor", "examples/floor.wasm")?;
    Ok(tauri_build::try_build(tauri_build::Attributes::new())?)
}
