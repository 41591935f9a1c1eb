//! Reshelve files bookmarks into folders and can put every one back.
//!
//! Data flows one way: read tree → suggest → plan → changes → journal → write → view.
//! `docs/architecture.md` has the map.

#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod error;
pub mod formats;
pub mod history;
pub mod memory;
pub mod mirror;
pub mod plan;
pub mod ports;
pub mod records;
pub mod run;
pub mod suggest;
pub mod tree;

pub use error::{Error, Result};
