//! Chrome's Prompt API.

use async_trait::async_trait;
use js_sys::Promise;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::js::{AbortOnDrop, get, named_message, settled, to_js};
use crate::ports::{Availability, BuiltInModel};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = LanguageModel)]
    fn availability(options: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = LanguageModel, js_name = create)]
    fn create_session(options: &JsValue) -> Result<Promise, JsValue>;

    type PromptSession;
    #[wasm_bindgen(method, catch)]
    fn prompt(this: &PromptSession, input: &str, options: &JsValue) -> Result<Promise, JsValue>;
}

pub struct PromptApi(());

impl PromptApi {
    /// `None` in a browser that lacks it.
    pub fn find() -> Option<Self> {
        (!get(&js_sys::global(), "LanguageModel").is_undefined()).then_some(Self(()))
    }
}

#[async_trait(?Send)]
impl BuiltInModel for PromptApi {
    async fn availability(&self) -> Availability {
        let answer = settled(availability(&to_js(&session_options()))).await.unwrap_or_default();
        serde_json::from_value(answer.as_string().into()).unwrap_or(Availability::Unavailable)
    }

    async fn prompt(&self, system: &str, user: &str, schema: Option<&Value>) -> Result<String, String> {
        ask(system, user, schema).await.map_err(|error| named_message(&error))
    }
}

async fn ask(system: &str, user: &str, schema: Option<&Value>) -> Result<String, JsValue> {
    // Aborting the signal that a session was created with destroys the session too.
    let abort = AbortOnDrop::new()?;
    let mut options = session_options();
    options["initialPrompts"] = json!([{ "role": "system", "content": system }]);
    let session: PromptSession = settled(create_session(&abort.options(&options))).await?.unchecked_into();
    let options = schema.map_or(json!({}), |schema| json!({ "responseConstraint": schema }));
    Ok(settled(session.prompt(user, &abort.options(&options))).await?.as_string().unwrap_or_default())
}

fn session_options() -> Value {
    json!({ "expectedOutputs": [{ "type": "text", "languages": ["en"] }] })
}
