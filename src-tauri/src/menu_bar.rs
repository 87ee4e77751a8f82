//! The menu bar of macOS, without which the clipboard's keys do nothing. Elsewhere the tray has the only menu.

use roost_i18n::t;
use tauri::AppHandle;
use tauri::menu::{AboutMetadata, MenuBuilder, MenuItem, SubmenuBuilder, WINDOW_SUBMENU_ID};

use crate::tray::{OPEN, QUIT};

pub fn install(app: &AppHandle) -> tauri::Result<()> {
    let words = &crate::shell::Shell::of(app).translator().catalogue;
    let about = AboutMetadata {
        name: Some(t!("app-name").into()),
        version: Some(app.package_info().version.to_string()),
        copyright: app.config().bundle.copyright.clone(),
        ..AboutMetadata::default()
    };
    let roost = SubmenuBuilder::new(app, t!("app-name"))
        .about_with_text(t!("menu-about"; words), Some(about))
        .separator()
        .services_with_text(t!("menu-services"; words))
        .separator()
        .hide_with_text(t!("menu-hide"; words))
        .hide_others_with_text(t!("menu-hide-others"; words))
        .separator()
        .item(&MenuItem::with_id(app, QUIT, t!("command-quit"; words), true, Some("CmdOrCtrl+Q"))?)
        .build()?;
    let edit = SubmenuBuilder::new(app, t!("menu-edit"; words))
        .undo_with_text(t!("menu-undo"; words))
        .redo_with_text(t!("menu-redo"; words))
        .separator()
        .cut_with_text(t!("menu-cut"; words))
        .copy_with_text(t!("menu-copy"; words))
        .paste_with_text(t!("menu-paste"; words))
        .select_all_with_text(t!("menu-select-all"; words))
        .build()?;
    let window = SubmenuBuilder::with_id(app, WINDOW_SUBMENU_ID, t!("menu-window"; words))
        .minimize_with_text(t!("menu-minimise"; words))
        .fullscreen_with_text(t!("menu-full-screen"; words))
        .close_window_with_text(t!("menu-close"; words))
        .separator()
        .text(OPEN, t!("tray-open"; words))
        .build()?;
    app.set_menu(MenuBuilder::new(app).items(&[&roost, &edit, &window]).build()?).map(drop)
}
