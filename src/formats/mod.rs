//! Bookmark files.
