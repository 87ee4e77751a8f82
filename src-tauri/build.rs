//! Tells Tauri where the window's permissions are.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let manifest = tauri_build::AppManifest::new().permissions_path_pattern("src-tauri/permissions/*");
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*");
    tauri_build::try_build(attributes.app_manifest(manifest))?;
    println!("cargo::rerun-if-changed=src-tauri/capabilities");
    println!("cargo::rerun-if-changed=src-tauri/permissions");
    Ok(())
}
