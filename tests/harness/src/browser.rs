//! Chromium as a phone or a laptop. WebDriver reads the page; touches, clicks and keys go in as a person's do.

use std::ops::Deref;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use base64::prelude::*;
use serde_json::{Value, json};

use crate::{Page, Running, Scratch, binary, free_port};

/// Without these, Chromium calls Google at every start.
const QUIET: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --no-proxy-server --disable-dev-shm-usage";

pub struct Browser {
    page: Page,
    is_phone: bool,
    /// Chromium is its child, and ends with it.
    _driver: Running,
    /// Holds the profile and the downloads.
    pub home: Scratch,
}

impl Deref for Browser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Browser {
    /// A touch screen of 400 by 800 pixels.
    pub fn phone() -> Self {
        Self::launch(true, &[])
    }

    pub fn laptop() -> Self {
        Self::launch(false, &[])
    }

    pub fn launch(is_phone: bool, flags: &[&str]) -> Self {
        let (home, port) = (Scratch::default(), free_port());
        let driver = Running::start(home.command("chromedriver").arg(format!("--port={port}")));
        let profile = format!("--user-data-dir={}", home.path("profile").display());
        // Chromium's sandbox refuses to run as root.
        let is_root = home.path("bin").metadata().unwrap().uid() == 0;
        let arguments =
            QUIET.split_whitespace().chain([&*profile, "--window-size=1280,860"]).chain(flags.iter().copied());
        let mut options = json!({
            "args": arguments.chain(is_root.then_some("--no-sandbox")).collect::<Vec<_>>(),
            "prefs": { "download.default_directory": home.path("downloads") },
        });
        if is_phone {
            let metrics = json!({ "width": 400, "height": 800, "pixelRatio": 1, "touch": true, "mobile": true });
            options["mobileEmulation"] = json!({ "deviceMetrics": metrics });
        }
        let page =
            Page::start(port, json!({ "goog:chromeOptions": options, "goog:loggingPrefs": { "browser": "ALL" } }));
        Self { page, is_phone, _driver: driver, home }
    }

    /// Sends a command of the DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, command: &str, parameters: Value) -> Value {
        let reply = self.post("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }));
        assert!(reply["error"].is_null(), "{command}: {}", reply["message"]);
        reply
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Opens the link of what `Web::invite` returned, presses Pair, and waits for the page.
    #[track_caller]
    pub fn pair(&self, invitation: &Value) {
        self.open(invitation["url"].as_str().unwrap());
        self.click(".visitor .button.primary", "");
        self.until(".frame");
    }

    /// Waits until the service worker has the page's files.
    pub fn until_cached(&self) {
        crate::becomes(|| self.eval("return navigator.serviceWorker.controller?.state"), "activated");
    }

    /// Taps on a phone, and clicks on a laptop.
    #[track_caller]
    pub fn click(&self, selector: &str, text: &str) {
        // The page ignores a tap on an answer that has only just come to rest.
        let is_steady = || self.eval("return document.querySelector('[data-unsteady]') === null") == true;
        self.click_at(crate::eventually("the page to stand still", || {
            Some(self.middle_of(selector, text)).filter(|_| is_steady())
        }));
    }

    /// Drags a finger from the middle of an element by this many pixels to the right.
    #[track_caller]
    pub fn swipe(&self, selector: &str, text: &str, across: i32) {
        let [x, y] = self.middle_of(selector, text);
        self.touch("touchStart", Some([x, y]));
        (1..=5).for_each(|step| self.touch("touchMove", Some([x + across * step / 5, y])));
        self.picture(&format!("swipe{across}"));
        self.touch("touchEnd", None);
    }

    /// Makes each page that is loaded from now on subscribe to this service. Chromium's own is Google's.
    pub fn use_push_service(&self, service: &crate::PushService) {
        self.devtools("Browser.grantPermissions", json!({ "permissions": ["notifications"] }));
        let source = format!(
            "PushManager.prototype.subscribe = async (options) => (window.subscribedWith = options, {})",
            service.subscription
        );
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    /// Hands the service worker a decrypted message, and returns the title and body of its notification.
    pub fn deliver_push(&self, payload: &Value) -> Value {
        self.devtools("ServiceWorker.enable", json!({}));
        let origin = self.eval("return location.origin");
        self.devtools("ServiceWorker.startWorker", json!({ "scopeURL": format!("{}/", origin.as_str().unwrap()) }));
        // Chromium deletes a notification that is asked for before it is on display, so the worker says when it is.
        self.eval(
            "(window.workerNews = new BroadcastChannel('test')).onmessage = ({ data }) => (workerNews.last = data)",
        );
        self.run_in_worker(
            "{ const news = new BroadcastChannel('test'), show = registration.showNotification.bind(registration);
            registration.showNotification = (...given) => show(...given).then(() => news.postMessage('shown'));
            news.postMessage('watching') }",
        );
        crate::becomes(|| self.eval("return workerNews.last"), "watching");
        // The registration's id is announced only in an event, which the driver does not pass on.
        for id in 0..4 {
            let message = json!({ "origin": origin, "registrationId": id.to_string(), "data": payload.to_string() });
            self.devtools("ServiceWorker.deliverPushMessage", message);
        }
        crate::becomes(|| self.eval("return workerNews.last"), "shown");
        self.eval(
            "return navigator.serviceWorker.ready.then(worker => worker.getNotifications())
                .then(([first]) => first && [first.title, first.body])",
        )
    }

    /// Sends the service worker the event of a tap on its notification. A headless browser has no place to tap.
    pub fn tap_notification(&self) {
        self.run_in_worker(
            "registration.getNotifications()
                .then(([notification]) => dispatchEvent(new NotificationEvent('notificationclick', { notification })))",
        );
    }

    /// Starts a script in the service worker, and does not wait for it.
    fn run_in_worker(&self, script: &str) {
        let worker = crate::eventually("the service worker", || {
            let targets = self.devtools("Target.getTargets", json!({}));
            targets["targetInfos"].as_array()?.iter().find(|target| target["type"] == "service_worker").cloned()
        });
        let session = self.devtools("Target.attachToTarget", json!({ "targetId": worker["targetId"] }));
        let message = json!({ "id": 1, "method": "Runtime.evaluate", "params": { "expression": script } });
        let sent = json!({ "sessionId": session["sessionId"], "message": message.to_string() });
        self.devtools("Target.sendMessageToTarget", sent);
    }

    pub fn click_at(&self, [x, y]: [i32; 2]) {
        if self.is_phone {
            self.touch("touchStart", Some([x, y]));
            return self.touch("touchEnd", None);
        }
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.devtools("Input.dispatchMouseEvent", event);
        }
    }

    /// `kind` is `touchStart`, `touchMove` or `touchEnd`.
    pub fn touch(&self, kind: &str, finger: Option<[i32; 2]>) {
        let points: Value = finger.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect();
        self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// Presses the key of each character. WebDriver has characters of its own for others, such as `\u{e007}` for Enter.
    pub fn type_text(&self, text: &str) {
        let keys = text.replace('\n', "\u{e007}");
        let presses =
            keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })));
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": presses.collect::<Value>() });
        self.post("/actions", json!({ "actions": [keyboard] }));
    }

    /// Waits until `title` is open and the guard against stray answers is down.
    #[track_caller]
    pub fn until_ready_to_answer(&self, title: &str) {
        self.shows(".item:not([data-guarded]) h1", title);
    }

    pub fn use_dark_theme(&self, is_dark: bool) {
        let scheme = json!({ "name": "prefers-color-scheme", "value": if is_dark { "dark" } else { "light" } });
        self.devtools("Emulation.setEmulatedMedia", json!({ "features": [scheme] }));
    }

    /// Saves the screen, if `ROOST_PICTURES` names a folder.
    pub fn picture(&self, name: &str) {
        if let Some(folder) = std::env::var_os("ROOST_PICTURES") {
            self.save_screen(folder.into(), name);
        }
    }

    fn save_screen(&self, folder: PathBuf, name: &str) {
        let shot = self.post("/goog/cdp/execute", json!({ "cmd": "Page.captureScreenshot", "params": {} }));
        let png = BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default()).unwrap_or_default();
        let _ = std::fs::create_dir_all(&folder).and_then(|()| std::fs::write(folder.join(format!("{name}.png")), png));
    }

    /// What the page has written to its console since this was last called.
    pub fn console(&self) -> Vec<String> {
        let entries = self.post("/se/log", json!({ "type": "browser" }));
        entries.as_array().into_iter().flatten().map(|entry| entry["message"].to_string()).collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let test = std::thread::current().name().unwrap_or("test").replace("::", "-");
            let name = format!("{test}-{}", if self.is_phone { "phone" } else { "laptop" });
            self.save_screen(binary("roost").with_file_name("failures"), &name);
            eprintln!("the screen at the failure: failures/{name}.png\nthe console: {:#?}", self.console());
        }
    }
}
