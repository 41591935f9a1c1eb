//! From suggestions to what will be done: scope, proposals, the editable plan and recipes.

pub mod draft;
