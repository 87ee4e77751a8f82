//! Builds `ui` for wasm, so that plain `cargo build` makes the whole app, and packs the page for browsers.

mod front_end;
mod icon_font;
mod packing;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const SOURCES: [&str; 5] = ["../../../ui", "../../../icons", "../protocol", "../support/i18n", "../../../Cargo.lock"];
/// The style sheets in `ui/styles`, in the order in which they apply.
const STYLES: &str = "tokens base controls list reader markdown conversation composer modes review dialogs settings connectors \
    board board-widgets board-sheets storage custom drop jobs machines devices pairing welcome phone direction";
/// The window unpacks this from the files for browsers, which makes the package smaller.
const ONLY_PACKED: &str = "split_screens.wasm";
/// Set by `scripts/check-platforms`, which links nothing. The page is the same on every system.
const CHECK_ONLY: &str = "ROOST_CHECK_ONLY";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed={CHECK_ONLY}");
    for path in SOURCES {
        println!("cargo::rerun-if-changed={path}");
    }
    let (out, is_check) = (PathBuf::from(env::var("OUT_DIR")?), env::var_os(CHECK_ONLY).is_some());
    let lacks_target = !is_check && !has_wasm_target()?;
    let (mut for_window, mut for_browsers) = (Vec::new(), Vec::new());
    if !is_check && !lacks_target {
        let shared = shared_files(&out)?;
        for_browsers = packing::pack(&shared, &out)?;
        let own = ["index.html", "start.js", "first-screen.js", "recovery.js"]
            .map(|name| (name.to_owned(), source(&format!("ui/static/{name}"))));
        let shared = shared.into_iter().filter(|(name, _)| name != ONLY_PACKED);
        for_window = own.into_iter().chain(shared).map(|(name, path)| (format!("/{name}"), path)).collect();
    }
    let list = |files: Vec<(String, PathBuf)>| -> String {
        files.iter().map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),")).collect()
    };
    fs::write(out.join("for_window.rs"), format!("&[{}]", list(for_window)))?;
    fs::write(out.join("for_browsers.rs"), format!("&[{}]", list(for_browsers)))?;
    Ok(fs::write(out.join("lacks_target.rs"), lacks_target.to_string())?)
}

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path)
}

fn has_wasm_target() -> Result<bool, Box<dyn Error>> {
    let arguments = ["--print", "target-libdir", "--target", front_end::WASM_TARGET];
    let folder = String::from_utf8(Command::new(env::var("RUSTC")?).args(arguments).output()?.stdout)?;
    let is_there = Path::new(folder.trim()).is_dir();
    if !is_there {
        // Cargo runs this script again for as long as a path that it watches is missing.
        println!("cargo::rerun-if-changed={}", folder.trim());
        println!("cargo::warning=Phones and browsers need `rustup target add {}`", front_end::WASM_TARGET);
    }
    Ok(is_there)
}

/// The name and the path of each file that both the window and a browser load.
fn shared_files(out: &Path) -> Result<Vec<(String, PathBuf)>, Box<dyn Error>> {
    let sheets = STYLES.split_whitespace().map(|name| fs::read_to_string(source(&format!("ui/styles/{name}.css"))));
    fs::write(out.join("styles.css"), icon_font::split(out)? + &sheets.collect::<Result<String, _>>()?)?;
    let built = build_wasm(out)?.into_iter().chain(["styles.css", "codicon-common.ttf"].map(str::to_owned));
    let copied = [("codicon.ttf", icon_font::WHOLE), ("icon.png", "icons/128x128.png")];
    let copied = copied.map(|(name, path)| (name.to_owned(), source(path)));
    Ok(built.map(|name| (name.clone(), out.join(name))).chain(copied).collect())
}

/// Cuts the wasm where `ui/src/parts.rs` says, and names the files that it leaves in `out`.
fn build_wasm(out: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let (whole, list) = (front_end::compile("--lib", "roost_ui.wasm", out)?, out.join("parts.txt"));
    let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    // Cutting is slow, and a change to the styles does not call for it.
    if modified(&list) < modified(&whole).max(modified(&env::current_exe()?)) {
        let (whole, first_part) = (fs::read(whole)?, out.join("roost_ui.wasm"));
        let mut options = wasm_split_cli_support::Options::new(&whole);
        (options.output_dir, options.main_out_path) = (out, &first_part);
        (options.main_module, options.link_name) = ("./roost_ui.js", "./parts.js");
        let later_parts = wasm_split_cli_support::transform(options)?.split_modules;
        front_end::bind(&first_part, out)?;
        let names = later_parts.iter().filter_map(|path| path.file_name()?.to_str());
        fs::write(&list, names.chain(["roost_ui.js", "roost_ui_bg.wasm", "parts.js"]).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(fs::read_to_string(list)?.lines().map(str::to_owned).collect())
}
