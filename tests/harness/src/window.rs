//! The real window. WebDriver reads the page; keys and clicks come from the X server, as a person's do.

use std::net::TcpStream;

use serde_json::{Value, json};

use crate::{Desktop, Running, binary, eventually, free_port};

pub struct Window<'a> {
    desktop: &'a Desktop,
    /// The app is its child, and ends with it.
    driver: Running,
    agent: ureq::Agent,
    session: String,
}

impl<'a> Window<'a> {
    /// Starts the app without waiting for its page.
    pub fn launch(desktop: &'a Desktop) -> Self {
        Self::launch_through(desktop, &binary("roost-desktop"))
    }

    /// Like `launch`, but runs `program`, which is the app or a wrapper that starts it.
    pub fn launch_through(desktop: &'a Desktop, program: &std::path::Path) -> Self {
        let port = free_port();
        let mut command = desktop.command("WebKitWebDriver");
        let driver = Running::start(command.arg(format!("--port={port}")).env("TAURI_WEBVIEW_AUTOMATION", "true"));
        eventually("the driver", || TcpStream::connect(("127.0.0.1", port)).ok());

        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).max_idle_connections(0);
        let agent = config.timeout_global(Some(std::time::Duration::from_secs(90))).build().into();
        let mut window = Self { desktop, driver, agent, session: format!("http://127.0.0.1:{port}/session") };
        let options = json!({ "webkitgtk:browserOptions": { "binary": program } });
        let started = window.post("", json!({ "capabilities": { "alwaysMatch": options } }));
        window.session += &format!("/{}", started["sessionId"].as_str().unwrap_or_else(|| panic!("{started}")));
        window
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut response = self.agent.post(format!("{}{path}", self.session)).send_json(body).unwrap();
        response.body_mut().read_json::<Value>().unwrap()["value"].take()
    }

    /// The process group of the app and its web processes.
    pub fn group(&self) -> u32 {
        self.driver.pid()
    }

    /// Runs a function body in the page. A promise is awaited.
    pub fn eval(&self, script: &str) -> Value {
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// The text of each visible element that matches.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let script = format!(
            "return [...document.querySelectorAll({})].filter(e => e.getClientRects().length)
                .map(e => (e.matches('input, textarea') ? e.value : e.textContent).trim())",
            json!(selector)
        );
        let found = self.eval(&script);
        assert_ne!(found["error"], "invalid session id", "the window is gone");
        serde_json::from_value(found).unwrap_or_default()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).join("\n")
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.texts(selector).is_empty()
    }

    #[track_caller]
    pub fn until(&self, selector: &str) {
        eventually(selector, || self.has(selector).then_some(()));
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, text: &str) {
        if crate::waiting::wait(|| self.text(selector).contains(text).then_some(())).is_none() {
            panic!("{selector} shows {:?}, not {text:?}", self.text(selector));
        }
    }

    #[track_caller]
    pub fn until_focused(&self) {
        let focused = || self.desktop.window_id().is_some_and(|id| id == self.desktop.xdotool(&["getactivewindow"]));
        eventually("the focus", || (focused() && self.eval("return document.hasFocus()") == true).then_some(()));
    }

    /// Waits until `title` is open and the guard against stray answer keys is down.
    #[track_caller]
    pub fn until_ready_to_answer(&self, title: &str) {
        self.until_focused();
        self.shows(".item:has(.ask:not(.guarded)) h1", title);
    }

    pub fn rows(&self) -> Vec<String> {
        self.texts(".row-title")
    }

    /// Presses keys by their X names, one after the other: `"j j e ctrl+z"`.
    pub fn press(&self, keys: &str) {
        self.desktop.xdotool(&[vec!["key"], keys.split(' ').collect()].concat());
    }

    pub fn type_text(&self, text: &str) {
        self.desktop.xdotool(&["type", "--", &text.replace('\n', "\r")]);
    }

    /// Clicks the first visible element that matches and holds `text`.
    #[track_caller]
    pub fn click(&self, selector: &str, text: &str) {
        self.point_at(selector, text, &["click", "1"]);
    }

    /// Puts the pointer on that element, and goes on with these further commands for `xdotool`.
    #[track_caller]
    pub fn point_at(&self, selector: &str, text: &str, then: &[&str]) {
        let script = format!(
            "const found = [...document.querySelectorAll({})].find(e => e.getClientRects().length && e.textContent.includes({}));
             // What is still loading would push it away from under the pointer.
             if (!found || found.closest('.settings')?.querySelector('[aria-busy=true]')) return null;
             found.scrollIntoView({{ block: 'nearest' }});
             const middle = box => box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
             const first = middle(found.getClientRects()[0]);
             // One that is moving would not be there by the time of the click.
             return new Promise(done => setTimeout(() =>
                 done(String(middle(found.getClientRects()[0])) == String(first) ? first : null), 50))",
            json!(selector),
            json!(text)
        );
        // Retry, because xdotool's search fails if another window, such as a tooltip, closes while it runs.
        let id = eventually("the window", || self.desktop.window_id());
        let [x, y] = eventually(selector, || serde_json::from_value::<[i32; 2]>(self.eval(&script)).ok());
        self.desktop.xdotool(&[&["mousemove", "--window", &id, &x.to_string(), &y.to_string()], then].concat());
    }

    /// Presses the button on an element and moves by this many pixels. It stays down until `let_go`.
    #[track_caller]
    pub fn drag(&self, selector: &str, across: i32, down: i32) {
        self.point_at(selector, "", &["mousedown", "1"]);
        self.desktop.xdotool(&["mousemove_relative", "--", &across.to_string(), &down.to_string()]);
    }

    pub fn let_go(&self) {
        self.desktop.xdotool(&["mouseup", "1"]);
    }

    /// Gives a file field this file, as the system's chooser would.
    pub fn choose_file(&self, selector: &str, path: &std::path::Path) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let element = found.as_object().and_then(|found| found.values().next()?.as_str()).unwrap();
        assert_eq!(self.post(&format!("/element/{element}/value"), json!({ "text": path })), Value::Null);
    }

    pub fn resize(&self, width: u32, height: u32) {
        // Retry, because xdotool's search fails if another window, such as a tooltip, closes while it runs.
        let id = eventually("the window", || self.desktop.window_id());
        self.desktop.xdotool(&["windowsize", &id, &width.to_string(), &height.to_string()]);
        crate::becomes(|| self.eval("return innerWidth"), width);
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let folder = binary("roost").with_file_name("failures");
            let path =
                folder.join(format!("{}.png", std::thread::current().name().unwrap_or("test").replace("::", "-")));
            let _ = std::fs::create_dir_all(folder);
            let _ = self.desktop.command("import").args(["-window", "root"]).arg(&path).status();
            eprintln!("the screen at the failure: {}", path.display());
        }
    }
}
