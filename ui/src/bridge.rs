//! Every call to the shell goes through here.

use std::cell::RefCell;
use std::collections::HashMap;

use futures::StreamExt;
use futures::channel::mpsc;
use futures::future::LocalBoxFuture;

use roost_protocol::{Call, Error, Event, ItemId, Recall, Remember, Request, Result, Subscribe, Topic};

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

/// Invokes a Tauri command. A failure is either a Roost error as JSON or Tauri's own error message.
async fn command(name: &str, arguments: &[(&str, JsValue)]) -> Result<JsValue> {
    let failed = |error: JsValue| {
        let text = error.as_string().unwrap_or_else(|| format!("{error:?}"));
        serde_json::from_str(&text).unwrap_or_else(|_| Error::broken(text))
    };
    let all = js_sys::Object::new();
    let token = js_sys::Reflect::get(&js_sys::global(), &"ROOST_TOKEN".into()).map_err(failed)?;
    for (name, value) in arguments.iter().chain([&("token", token)]) {
        js_sys::Reflect::set(&all, &(*name).into(), value).map_err(failed)?;
    }
    invoke(name, all.into()).await.map_err(failed)
}

/// Returns the reply as JSON. Parsing it as the `Reply` enum would pull every screen's deserialisation code into the
/// wasm that a launch waits for.
async fn send(machine: Option<&str>, request: Request) -> Result<String> {
    let request = serde_json::to_string(&request).map_err(Error::broken)?;
    let reply =
        command("call", &[("request", request.into()), ("machine", machine.map_or(JsValue::NULL, Into::into))]).await?;
    Ok(reply.as_string().unwrap_or_default())
}

pub async fn call_on<C: Call>(machine: Option<&str>, call: C) -> Result<C::Reply> {
    serde_json::from_str(&send(machine, call.into()).await?).map_err(Error::broken)
}

/// A request about an item goes to that item's machine, and any other to this one.
pub async fn call<C: Call>(call: C) -> Result<C::Reply> {
    call_on(None, call).await
}

/// Follows everything but conversations, each of which is subscribed to when it is opened.
pub async fn follow(on_event: impl Fn(Event) + 'static) -> Result<()> {
    let on_message = Closure::<dyn Fn(String)>::new(move |json: String| {
        if let Ok(event) = serde_json::from_str(&json) {
            on_event(event);
        }
    });
    let subscription = Subscribe { name: "page".to_owned(), topics: vec![Topic::Items, Topic::Status, Topic::Board] };
    let subscription = serde_json::to_string(&subscription).map_err(Error::broken)?;
    let arguments = [
        ("events", Channel::new(&on_message.into_js_value()).into()),
        ("subscription", js_sys::JSON::parse(&subscription).unwrap_or_default()),
    ];
    command("follow", &arguments).await.map(drop)
}

/// A queue of calls that run in order. Potentially slow calls get their own, so that they do not delay key presses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lane {
    Main,
    /// The Board's calls go to the machine selected in the switcher, so switching machines uses this queue too.
    Board,
    Machine(Site),
    Drop(Site),
    /// Pieces of long texts, which are laid out one at a time.
    Pieces,
    /// A subscription replaces the previous one of the same name, so they must be sent in order.
    Subscriptions,
}

impl Lane {
    pub fn of(site: Site) -> Self {
        if site == Site::HERE { Self::Main } else { Self::Machine(site) }
    }

    pub fn of_item(id: &ItemId) -> Self {
        Self::of(Site::of_item(id))
    }
}

/// Runs `work` after everything queued before it. The shell serves calls concurrently, so without this a quick `z`
/// (undo) could overtake the `e` (done) that it is meant to undo.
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
    in_order(async move { drop(call(Remember { name, value }).await) });
}

pub async fn recall(name: String) -> Option<String> {
    call(Recall { name }).await.ok().flatten()
}
