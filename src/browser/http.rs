//! Requests to a provider.

use std::cell::Cell;
use std::pin::pin;

use async_trait::async_trait;
use futures::future::{Either, select};
use js_sys::{Array, Promise};
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::Response;

use super::clock::timer;
use super::js::{AbortOnDrop, get, message, own_url, settled, to_js};
use crate::ports::{Http, HttpFailure, HttpRequest, HttpResponse};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch)]
    pub(super) fn fetch(url: &str, options: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["chrome", "declarativeNetRequest"], js_name = updateSessionRules)]
    fn update_session_rules(changes: &JsValue) -> Result<Promise, JsValue>;
}

#[derive(Default)]
pub struct Fetch {
    drops_origin: Cell<bool>,
}

#[async_trait(?Send)]
impl Http for Fetch {
    async fn send(&self, request: HttpRequest) -> Result<HttpResponse, HttpFailure> {
        if !self.drops_origin.get() {
            // Without the rule only Ollama fails, and the message for its 403 gives the other cure.
            self.drops_origin.set(drop_origin().await.is_ok());
        }
        match select(pin!(exchange(&request)), timer(request.timeout)).await {
            Either::Left((response, _)) => response.map_err(|error| HttpFailure::Unreachable(message(&error))),
            Either::Right(_) => Err(HttpFailure::TimedOut),
        }
    }
}

async fn exchange(request: &HttpRequest) -> Result<HttpResponse, JsValue> {
    let abort = AbortOnDrop::new()?;
    let options = abort.options(&json!({
        "method": if request.body.is_some() { "POST" } else { "GET" },
        "headers": request.headers,
        "body": request.body,
        "cache": "no-store",
        "credentials": "omit",
        "redirect": "manual",
        "referrerPolicy": "no-referrer",
    }));
    let response: Response = settled(fetch(&request.url, &options)).await?.unchecked_into();
    // Scripts may not see a redirect's own status.
    let status = if get(&response, "type") == "opaqueredirect" { 302 } else { response.status() };
    let text = |pair: &JsValue, part| get(pair, part).as_string().unwrap_or_default();
    let headers = Array::from(&response.headers()).iter().map(|pair| (text(&pair, "0"), text(&pair, "1"))).collect();
    let body = settled(response.text()).await?.as_string().unwrap_or_default();
    Ok(HttpResponse { status, headers, body })
}

/// Ollama refuses a POST that carries an extension's Origin. The rule touches only this extension's own requests, and
/// the browser applies it only to hosts that the person has permitted.
async fn drop_origin() -> Result<JsValue, JsValue> {
    let own_url = own_url("");
    let own_host = own_url.split('/').nth(2);
    let rule = json!({
        "id": 1,
        "condition": { "initiatorDomains": [own_host], "resourceTypes": ["xmlhttprequest"] },
        "action": { "type": "modifyHeaders", "requestHeaders": [{ "header": "Origin", "operation": "remove" }] },
    });
    settled(update_session_rules(&to_js(&json!({ "removeRuleIds": [1], "addRules": [rule] })))).await
}
