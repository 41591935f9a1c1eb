//! The on-device ranker. `docs/quality.md` has its method and how often it is right.
//!
//! A bookmark is read as a `page`, and compared with others through an `index`. The person's folders are `shelves`:
//! `evidence` for each becomes its `odds`. For a bookmark that fits none, `topics` and the `crowd` around it give a
//! subject, a `layout` says which new folders are worth making, and `homes` puts those inside the person's own.
//! `knowledge` learns all of this in slices, `advise` picks the suggestion, and `suggester` drives the run.

mod advise;
mod cluster;
mod crowd;
mod evidence;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod fit;
mod homes;
mod index;
mod knowledge;
mod layout;
mod math;
mod naming;
mod odds;
mod page;
mod reader;
mod reason;
mod shelves;
mod spread;
mod suggester;
mod topics;
#[cfg(not(target_arch = "wasm32"))]
pub mod trial;
mod weights;
mod words;

use std::rc::Rc;
use std::sync::Arc;

#[cfg(not(target_arch = "wasm32"))]
pub use files::test_ranker;
pub use spread::Sketches;
pub use topics::Topics;
pub use weights::Weights;

use super::embed::Model;
use super::{Brief, Ranker, Suggester};

/// Ranks with the model, words, sites and the person's own folders. Clones share the model.
#[derive(Clone)]
pub struct OnDevice(Arc<Engine>);

/// What every run shares.
pub(crate) struct Engine {
    model: Arc<Model>,
    topics: Arc<Topics>,
    weights: Weights,
}

impl OnDevice {
    pub fn new(model: Model, topics: Topics) -> OnDevice {
        OnDevice(Arc::new(Engine { model: Arc::new(model), topics: Arc::new(topics), weights: Weights::default() }))
    }

    /// The same ranker with other weights, to measure them.
    pub fn with_weights(&self, weights: Weights) -> OnDevice {
        OnDevice(Arc::new(Engine { model: self.0.model.clone(), topics: self.0.topics.clone(), weights }))
    }
}

impl Ranker for OnDevice {
    fn start(&self, brief: Rc<Brief>) -> Box<dyn Suggester> {
        Box::new(suggester::Run::new(knowledge::Knowledge::new(self.0.clone(), brief)))
    }
}
