//! A provider's secret.

use std::fmt;

/// Servers quote a key whole, cut short or with its middle starred. A run of this many of its characters gives it away.
const TELLTALE_CHARS: usize = 8;
/// A shorter key is a placeholder for a server that checks none, and would match ordinary words.
const SHORTEST_SECRET: usize = 4;

/// An API key, or none. It cannot be serialised or printed, so it cannot slip into a backup or a log.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct ApiKey(String);

impl ApiKey {
    /// Drops the white space that comes with a pasted key.
    pub fn new(key: impl AsRef<str>) -> Self {
        Self(key.as_ref().trim().to_owned())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The key itself, for a request header or the key's own storage.
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub(super) fn fits_a_header(&self) -> bool {
        self.0.bytes().all(|byte| byte.is_ascii_graphic())
    }

    /// `text` without any word that quotes the key.
    pub(super) fn scrub(&self, text: &str) -> String {
        let words = text.split_whitespace().map(|word| if self.is_quoted_in(word) { "[key]" } else { word });
        words.collect::<Vec<_>>().join(" ")
    }

    fn is_quoted_in(&self, word: &str) -> bool {
        let key = self.0.as_bytes();
        let run = key.len().min(TELLTALE_CHARS);
        run >= SHORTEST_SECRET && word.as_bytes().windows(run).any(|part| key.windows(run).any(|own| own == part))
    }
}

impl fmt::Debug for ApiKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("ApiKey(redacted)")
    }
}
