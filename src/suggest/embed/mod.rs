//! Sentence embeddings from all-MiniLM-L6-v2.

/// Embeddings cached by content.
#[derive(Default)]
pub struct Vectors;
