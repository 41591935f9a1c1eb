//! Tidier titles.
