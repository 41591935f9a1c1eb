//! A plan that the person can edit before anything moves.
