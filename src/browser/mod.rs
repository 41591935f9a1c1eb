//! The ports on the extension APIs.
