//! Small helpers at the edge of JavaScript.

use js_sys::{JSON, Promise, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::AbortController;

#[wasm_bindgen]
extern "C" {
    /// The address of one of the extension's own files.
    #[wasm_bindgen(js_namespace = ["chrome", "runtime"], js_name = getURL)]
    pub fn own_url(path: &str) -> String;

    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> String;

    type Buffer;
    #[wasm_bindgen(method, catch)]
    fn transfer(this: &Buffer, length: u32) -> Result<JsValue, JsValue>;
}

/// Plain objects and arrays, with `None` as `null`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let json = serde_json::to_string(value).expect("views and options have only string keys");
    JSON::parse(&json).expect("serde_json writes JSON")
}

/// A property, or `undefined`.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Sets a property of an object that we made.
pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    Reflect::set(object, &name.into(), value).expect("the target is an object");
}

/// What was thrown, in words.
pub fn message(error: &JsValue) -> String {
    get(error, "message").as_string().unwrap_or_else(|| stringify(error))
}

/// What was thrown, with its name first, such as "QuotaExceededError: …".
pub fn named_message(error: &JsValue) -> String {
    stringify(error)
}

/// Treats a call that throws like one that rejects. The call is already under way, awaited or not.
pub fn settled(call: Result<Promise, JsValue>) -> JsFuture {
    JsFuture::from(call.unwrap_or_else(|error| Promise::reject(&error)))
}

/// Frees its buffer when it is dropped. Firefox may otherwise keep tens of megabytes for minutes.
pub struct Bytes(pub Uint8Array);

impl Drop for Bytes {
    fn drop(&mut self) {
        self.0.buffer().unchecked_ref::<Buffer>().transfer(0).ok();
    }
}

/// Aborts whatever holds its signal when it is dropped.
pub struct AbortOnDrop(AbortController);

impl AbortOnDrop {
    pub fn new() -> Result<Self, JsValue> {
        AbortController::new().map(Self)
    }

    /// These options, with the signal among them.
    pub fn options(&self, options: &serde_json::Value) -> JsValue {
        let options = to_js(options);
        set(&options, "signal", &self.0.signal());
        options
    }
}

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
