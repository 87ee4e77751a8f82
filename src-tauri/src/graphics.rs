//! Works around two WebKitGTK graphics bugs on the systems that have them, and turns off its idle polling.

use std::fs;
use std::path::Path;

/// Must run before any thread is started. A variable that the person has set is left alone.
pub fn configure() {
    let is_render_node = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with("renderD");
    let has_gpu = fs::read_dir("/dev/dri").is_ok_and(|devices| devices.flatten().any(is_render_node));
    let workarounds = [
        // With no GPU, OpenGL is emulated, which makes each frame several times slower than painting it directly.
        (!has_gpu, "WEBKIT_DISABLE_DMABUF_RENDERER"),
        // With explicit sync, NVIDIA's driver can leave the window blank.
        (Path::new("/sys/module/nvidia").exists(), "__NV_DISABLE_EXPLICIT_SYNC"),
        // The monitor polls the page's memory every 30 seconds, which would be most of an idle Roost's CPU use.
        (true, "WEBKIT_DISABLE_MEMORY_PRESSURE_MONITOR"),
    ];
    for (_, name) in workarounds.into_iter().filter(|(needed, name)| *needed && std::env::var_os(name).is_none()) {
        #[expect(unsafe_code, reason = "there is no other thread yet that could be reading the environment")]
        unsafe {
            std::env::set_var(name, "1");
        }
    }
}
