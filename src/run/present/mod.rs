//! Builds the views. Nothing here changes what is stored.

mod history;
mod review;
mod status;
mod tree;

pub use status::Overview;

/// The words of a search, all of which a match must hold.
struct Search(Vec<String>);

impl Search {
    fn new(text: &str) -> Self {
        Self(text.to_lowercase().split_whitespace().map(str::to_owned).collect())
    }

    fn finds(&self, texts: &[&str]) -> bool {
        self.0.is_empty() || {
            let text = texts.join(" ").to_lowercase();
            self.0.iter().all(|word| text.contains(word))
        }
    }
}
