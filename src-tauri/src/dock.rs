//! The count on the app's icon in the dock or the task bar.

use tauri::AppHandle;

/// Uses AppKit directly, because Tauri needs a window to set the badge and there may be none.
#[cfg(target_os = "macos")]
pub fn show_count(app: &AppHandle, count: usize) {
    let _ = app.run_on_main_thread(move || {
        let Some(main_thread) = objc2_foundation::MainThreadMarker::new() else { return };
        let label = (count > 0).then(|| objc2_foundation::NSString::from_str(&roost_protocol::badge_text(count)));
        objc2_app_kit::NSApplication::sharedApplication(main_thread).dockTile().setBadgeLabel(label.as_deref());
    });
}

/// The task bar has no badge, but takes a small icon over the window's own.
#[cfg(windows)]
pub fn show_count(app: &AppHandle, count: usize) {
    if let Some(window) = crate::window::get(app) {
        let _ = window.set_overlay_icon(crate::badge_icon::draw(count).filter(|_| count > 0));
    }
}

/// Unity's signal, which KDE's task bar and Ubuntu's dock follow. Tauri needs a window and libunity to send it.
#[cfg(target_os = "linux")]
pub fn show_count(_: &AppHandle, count: usize) {
    use webkit2gtk::{gio, glib};

    let Ok(bus) = gio::bus_get_sync(gio::BusType::Session, gio::Cancellable::NONE) else { return };
    let state = glib::VariantDict::new(None);
    state.insert("count", i64::try_from(count).unwrap_or(i64::MAX));
    state.insert("count-visible", count > 0);
    let update = glib::Variant::tuple_from_iter(["application://roost-desktop.desktop".into(), state.end()]);
    let _ = bus.emit_signal(None, "/app/roost/desktop", "com.canonical.Unity.LauncherEntry", "Update", Some(&update));
}
