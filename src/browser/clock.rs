//! The time, and which start of the browser this is.

use async_trait::async_trait;
use gloo_timers::future::TimeoutFuture;
use js_sys::{Date, Promise};
use serde_json::json;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::js::{get, named_message, set, settled, to_js};
use super::pages::let_pages_open;
use crate::ports::{Clock, Millis};
use crate::{Error, Result};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["chrome", "storage", "session"], js_name = get)]
    fn session_get(name: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["chrome", "storage", "session"], js_name = set)]
    fn session_set(values: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = crypto, js_name = randomUUID)]
    fn random_uuid() -> String;

    type MessageChannel;
    #[wasm_bindgen(constructor)]
    fn new() -> MessageChannel;
    #[wasm_bindgen(method, getter)]
    fn port1(this: &MessageChannel) -> MessagePort;
    #[wasm_bindgen(method, getter)]
    fn port2(this: &MessageChannel) -> MessagePort;

    type MessagePort;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post_message(this: &MessagePort, message: &JsValue);
    #[wasm_bindgen(method)]
    fn close(this: &MessagePort);
}

pub struct BrowserClock {
    boot: String,
}

impl BrowserClock {
    /// `storage.session` outlives the worker but not the browser, so a value kept there marks one start of it.
    pub async fn start() -> Result<Self> {
        let failure = |error| Error::Store(named_message(&error));
        if let Some(boot) = get(&settled(session_get("boot")).await.map_err(failure)?, "boot").as_string() {
            return Ok(Self { boot });
        }
        let boot = random_uuid();
        settled(session_set(&to_js(&json!({ "boot": boot })))).await.map_err(failure)?;
        Ok(Self { boot })
    }
}

#[async_trait(?Send)]
impl Clock for BrowserClock {
    fn now(&self) -> Millis {
        Date::now() as Millis
    }

    fn boot(&self) -> String {
        self.boot.clone()
    }

    async fn sleep(&self, duration: Millis) {
        if duration > 0 {
            return timer(duration).await;
        }
        next_task().await;
        let_pages_open().await;
    }
}

pub fn timer(duration: Millis) -> TimeoutFuture {
    // A longer delay would overflow and fire at once.
    TimeoutFuture::new(duration.clamp(0, i32::MAX.into()) as u32)
}

/// Lets pending messages in. A chain of zero timers would be held to 4 ms each.
async fn next_task() {
    let channel = MessageChannel::new();
    let delivered = Promise::new(&mut |resolve, _| set(&channel.port1(), "onmessage", &resolve));
    channel.port2().post_message(&JsValue::NULL);
    JsFuture::from(delivered).await.ok();
    channel.port1().close();
}
