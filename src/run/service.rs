//! The core as its host sees it.

use std::cell::RefCell;
use std::rc::Rc;

use async_trait::async_trait;
use futures::lock::Mutex;

use super::app::App;
use super::{Command, Reply, State, Status};
use crate::Result;
use crate::ports::{Bookmarks, BuiltInModel, Clock, Http, Store};
use crate::suggest::Ranker;

/// Loads the on-device model. The core asks only when a run needs it, and keeps the result while the worker lives.
#[async_trait(?Send)]
pub trait Models {
    async fn load(&self) -> Result<Rc<dyn Ranker>>;
}

#[derive(Clone)]
pub struct Ports {
    pub bookmarks: Rc<dyn Bookmarks>,
    pub store: Rc<dyn Store>,
    pub clock: Rc<dyn Clock>,
    pub models: Rc<dyn Models>,
    pub http: Rc<dyn Http>,
    pub built_in_model: Option<Rc<dyn BuiltInModel>>,
}

/// Takes commands one at a time, between the slices of whatever job is active.
///
/// The host calls [`Self::work`] when the worker starts, after each command, and at [`Status::wake_at`]. It keeps the
/// worker alive while that call runs. `work` yields with `Clock::sleep(0)`, which must let pending messages in.
pub struct Service {
    ports: Ports,
    publish: Box<dyn Fn(&Status)>,
    /// `None` until the store is read, and again after a failure that may have left memory ahead of the store.
    app: Mutex<Option<App>>,
    status: RefCell<Option<Status>>,
}
