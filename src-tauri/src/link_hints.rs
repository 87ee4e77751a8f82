//! Switches off `<link rel="preconnect">` and similar hints in WebKitGTK. No content security policy covers them, so a
//! frame could use them to reach any host and leak data in the host name.

#![expect(unsafe_code, reason = "the bindings have no safe way to WebKit's list of features")]

use std::ffi::{CStr, c_char, c_int, c_void};

use tauri::webview::PlatformWebview;
use webkit2gtk::WebViewExt;
use webkit2gtk::glib::object::ObjectType;

const FEATURES: [&CStr; 3] = [c"LinkPreconnect", c"LinkPreconnectEarlyHints", c"LinkDNSPrefetch"];

// Since WebKitGTK 2.42.
unsafe extern "C" {
    fn webkit_settings_get_all_features() -> *mut c_void;
    fn webkit_feature_list_get_length(list: *mut c_void) -> usize;
    fn webkit_feature_list_get(list: *mut c_void, index: usize) -> *mut c_void;
    fn webkit_feature_list_unref(list: *mut c_void);
    fn webkit_feature_get_identifier(feature: *mut c_void) -> *const c_char;
    fn webkit_settings_set_feature_enabled(settings: *mut c_void, feature: *mut c_void, enabled: c_int);
}

pub fn switch_off(webview: PlatformWebview) {
    let Some(settings) = WebViewExt::settings(&webview.inner()) else { return };
    // SAFETY: this is GTK's thread, and the list owns its features and their names until it is released.
    unsafe {
        let list = webkit_settings_get_all_features();
        for index in 0..webkit_feature_list_get_length(list) {
            let feature = webkit_feature_list_get(list, index);
            if FEATURES.contains(&CStr::from_ptr(webkit_feature_get_identifier(feature))) {
                webkit_settings_set_feature_enabled(settings.as_ptr().cast(), feature, 0);
            }
        }
        webkit_feature_list_unref(list);
    }
}
