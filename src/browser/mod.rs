//! The ports on the extension APIs, and the one facade that `extension/background.js` calls.

mod bookmarks;
mod clock;
mod http;
mod js;
mod prompt;
mod store;

pub use bookmarks::BrowserBookmarks;
pub use clock::BrowserClock;
pub use http::Fetch;
pub use prompt::PromptApi;
pub use store::IndexedDb;

#[cfg(test)]
mod tests;
