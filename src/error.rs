//! The one error type. Each message says what happened and, where it can, what to do.

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A file or a typed value that cannot be used. The text names the cause.
    #[error("{0}")]
    Input(String),
    /// A command that does not apply to the present state.
    #[error("{0}")]
    Refused(String),
    #[error("The browser refused a bookmark request: {0}")]
    Browser(String),
    #[error(
        "Reshelve could not use its storage ({0}). It changes no bookmark without a record of it. Free some disk space, then try again."
    )]
    Store(String),
    #[error("The on-device model could not be loaded: {0}")]
    Model(String),
    /// A language-model provider failed. The text gives the cause and the cure.
    #[error("{0}")]
    Provider(String),
}
