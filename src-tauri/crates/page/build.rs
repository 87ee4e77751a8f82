//! Builds `ui` for wasm, so that plain `cargo build` makes the whole app.

mod front_end;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const FRONT_END_SOURCES: [&str; 6] = [
    "../../../ui/src",
    "../../../ui/logic",
    "../../../ui/Cargo.toml",
    "../protocol",
    "../support/i18n",
    "../../../Cargo.lock",
];
/// Set by `scripts/check-platforms`, which links nothing. The page is the same on every system.
const CHECK_ONLY: &str = "ROOST_CHECK_ONLY";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={CHECK_ONLY}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let files = if env::var_os(CHECK_ONLY).is_some() { Vec::new() } else { build_page(&out)? };
    fs::write(out.join("files.rs"), format!("with_built!{files:?}"))?;
    for path in FRONT_END_SOURCES {
        println!("cargo::rerun-if-changed={path}");
    }
    Ok(())
}

/// Cuts the wasm where `ui/src/parts.rs` says, and names the files that it leaves in `out`.
fn build_page(out: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let whole = fs::read(front_end::compile("--lib", "roost_ui.wasm", out)?)?;
    let first_part = out.join("roost_ui.wasm");
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (out, &first_part);
    (options.main_module, options.link_name) = ("./roost_ui.js", "./parts.js");
    let later_parts = wasm_split_cli_support::transform(options)?.split_modules;
    front_end::bind(&first_part, out)?;

    let names = later_parts.iter().filter_map(|path| path.file_name()?.to_str());
    Ok(names.chain(["roost_ui.js", "roost_ui_bg.wasm", "parts.js"]).map(str::to_owned).collect())
}
