//! Every call to the shell goes through here.

use std::cell::RefCell;
use std::collections::HashMap;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::LocalBoxFuture;
use roost_protocol::window::{WindowCall, WindowRequest};
use roost_protocol::{Call, Error, Event, HostCall, Recall, Remember, Result};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::machines::Site;

#[wasm_bindgen(js_namespace = ["window", "__TAURI__", "core"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn invoke(command: &str, arguments: JsValue) -> std::result::Result<JsValue, JsValue>;

    type Channel;

    #[wasm_bindgen(constructor)]
    fn new(on_message: &JsValue) -> Channel;
}

async fn command(name: &str, argument: &str, value: JsValue) -> Result<JsValue> {
    let failed = |error: JsValue| Error::broken(error.as_string().unwrap_or_else(|| format!("{error:?}")));
    let arguments = js_sys::Object::new();
    js_sys::Reflect::set(&arguments, &argument.into(), &value).map_err(failed)?;
    let pass = js_sys::Reflect::get(&js_sys::global(), &"ROOST_PASS".into()).map_err(failed)?;
    js_sys::Reflect::set(&arguments, &"pass".into(), &pass).map_err(failed)?;
    invoke(name, arguments.into()).await.map_err(failed)
}

/// A reply as JSON. Each request that carried the call has put `{"its_name":…}` around it.
///
/// Reading it as the enum of all replies would put every screen's decoding into the code that a launch waits for.
pub struct Wrapped(String);

impl Wrapped {
    pub fn open(mut self) -> Self {
        self.0.pop();
        self.0.drain(..self.0.find(':').map_or(0, |colon| colon + 1));
        self
    }

    pub fn read<Reply: DeserializeOwned>(self) -> Result<Reply> {
        serde_json::from_str(&self.open().0).map_err(Error::broken)
    }
}

pub async fn send(request: WindowRequest) -> Result<Wrapped> {
    let request = serde_json::to_string(&request).map_err(Error::broken)?;
    let result = Wrapped(command("call", "request", request.into()).await?.as_string().unwrap_or_default());
    if result.0.starts_with(r#"{"Ok":"#) { Ok(result.open()) } else { Err(result.read()?) }
}

pub async fn shell<C: WindowCall>(call: C) -> Result<C::Reply> {
    send(call.into()).await?.read()
}

pub async fn engine<C: Call>(call: C) -> Result<C::Reply> {
    Site::HERE.engine(call).await
}

pub async fn host<C: HostCall>(call: C) -> Result<C::Reply> {
    Site::HERE.host(call).await
}

pub async fn follow(on_event: impl Fn(Event) + 'static) -> Result<()> {
    let on_message = Closure::<dyn Fn(String)>::new(move |json: String| {
        if let Ok(event) = serde_json::from_str(&json) {
            on_event(event);
        }
    });
    command("follow", "events", Channel::new(&on_message.into_js_value()).into()).await.map(drop)
}

/// A queue of calls. What may be slow has its own, so that it holds up no key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Main,
    /// The Board's calls go to whichever machine the switcher is at, so they share a queue with switching.
    Board,
    Machine(Site),
    Drop(Site),
    /// Pieces of long texts, which are laid out one at a time.
    Pieces,
}

impl Lane {
    pub fn of(site: Site) -> Self {
        if site == Site::HERE { Self::Main } else { Self::Machine(site) }
    }

    pub fn of_item(id: &str) -> Self {
        Self::of(Site::of_item(id))
    }
}

/// Runs `work` after all that was queued before it. The shell serves calls side by side, so
/// without this a quick `z` could overtake the `e` that it is meant to undo.
pub fn in_order(work: impl Future<Output = ()> + 'static) {
    in_lane(Lane::Main, work);
}

pub fn in_lane(lane: Lane, work: impl Future<Output = ()> + 'static) {
    type Queue = mpsc::UnboundedSender<LocalBoxFuture<'static, ()>>;
    thread_local! {
        static QUEUES: RefCell<HashMap<Lane, Queue>> = RefCell::default();
    }
    QUEUES.with_borrow_mut(|queues| {
        let queue = queues.entry(lane).or_insert_with(|| {
            let (queue, queued) = mpsc::unbounded();
            wasm_bindgen_futures::spawn_local(queued.for_each(|work| work));
            queue
        });
        let _ = queue.unbounded_send(Box::pin(work));
    });
}

/// Keeps a value across restarts. If that fails, the value is still on the screen.
pub fn remember(name: String, value: String) {
    in_order(async move { drop(engine(Remember { name, value }).await) });
}

pub async fn recall(name: String) -> Option<String> {
    engine(Recall { name }).await.ok().flatten()
}
