//! The on-device ranker.
