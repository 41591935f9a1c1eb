//! What the Review page and the popup's Review tab show.

use serde::Serialize;
use tsify::Tsify;

use super::Place;
use crate::history::StepId;
use crate::tree::Key;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ReviewView {
    pub groups: Vec<ReviewGroup>,
    /// The size of each list, whatever the search.
    pub queued: usize,
    pub moved: usize,
    pub skipped: usize,
    /// Queued bookmarks that pass the threshold now that it is lower.
    pub passing: Vec<Key>,
    /// Queued bookmarks that the last correction re-ranked, to be offered together.
    pub similar: Option<ReviewGroup>,
    /// What Undo and Ctrl+Z take back.
    pub last_decision: Option<LastDecision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ReviewGroup {
    /// The proposed or present folder. Skipped bookmarks have none.
    pub place: Option<Place>,
    /// The folder's path, or the reason for skipping.
    pub label: String,
    /// The mean over the group.
    pub confidence: f32,
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LastDecision {
    pub step: StepId,
    /// Such as "Filed 12 in Bread".
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ReviewItem {
    pub key: Key,
    /// Before any change.
    pub title: String,
    /// The title it would get, or has got.
    pub new_title: Option<String>,
    pub url: String,
    pub site: String,
    /// The folder it is in, or was in before it moved.
    pub from: String,
    pub confidence: f32,
    pub reason: String,
    /// The next best folders.
    pub alternatives: Vec<Place>,
}
