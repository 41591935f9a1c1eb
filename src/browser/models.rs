//! The on-device model, from the files packed in the extension.

use std::rc::Rc;

use async_trait::async_trait;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Response;

use super::http::fetch;
use super::js::{Bytes, message, own_url, settled};
use crate::run::Models;
use crate::suggest::Ranker;
use crate::suggest::embed::Model;
use crate::suggest::rank::{OnDevice, Topics};
use crate::{Error, Result};

pub struct PackedModels;

#[async_trait(?Send)]
impl Models for PackedModels {
    async fn load(&self) -> Result<Rc<dyn Ranker>> {
        let vocabulary = read("vocab.txt").await?;
        let model = Model::load(&read("weights.bin").await?, &String::from_utf8_lossy(&vocabulary))?;
        let topics = Topics::from_bytes(&read("topics.bin").await?)?;
        Ok(Rc::new(OnDevice::new(model, topics)))
    }
}

async fn read(name: &str) -> Result<Vec<u8>> {
    let bytes = async {
        let response = settled(fetch(&own_url(&format!("model/{name}")), &JsValue::UNDEFINED)).await?;
        settled(response.unchecked_into::<Response>().array_buffer()).await
    };
    match bytes.await {
        Ok(bytes) => Ok(Bytes(Uint8Array::new(&bytes)).0.to_vec()),
        Err(error) => Err(Error::Model(format!("{name} is unreadable ({}). Update Reshelve.", message(&error)))),
    }
}
