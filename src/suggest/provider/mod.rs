//! Language-model providers.
