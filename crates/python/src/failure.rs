//! Errors, on their way to the classes of `polyseme.errors`.

use std::fmt::Display;

use polyseme_input::Problem;
use pyo3::prelude::*;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

pub(crate) enum Failure {
    Coded {
        code: &'static str,
        message: String,
    },
    /// Python's own, such as `KeyboardInterrupt`.
    Raised(PyErr),
}

impl Failure {
    pub(crate) fn new(code: &'static str, message: impl Display) -> Self {
        Self::Coded { code, message: message.to_string() }
    }

    /// Says which of many items or files the failure is about.
    pub(crate) fn at(self, place: impl Display) -> Self {
        match self {
            Self::Coded { code, message } => Self::new(code, format_args!("{place}: {message}")),
            raised => raised,
        }
    }
}

impl From<polyseme_core::Error> for Failure {
    fn from(error: polyseme_core::Error) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<polyseme_meanings::Error> for Failure {
    fn from(error: polyseme_meanings::Error) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<polyseme_core::LoadError> for Failure {
    fn from(error: polyseme_core::LoadError) -> Self {
        Self::new(error.code(), error)
    }
}

impl From<polyseme_input::Error> for Failure {
    fn from(error: polyseme_input::Error) -> Self {
        let code = match &error.problem {
            Problem::Unreadable(fault) => fault.code(),
            Problem::NotUtf8 => "not-utf8",
            _ => "bad-document",
        };
        Self::new(code, error)
    }
}

impl From<polyseme_uses::parallel::Error> for Failure {
    fn from(error: polyseme_uses::parallel::Error) -> Self {
        match error {
            polyseme_uses::parallel::Error::Model(refusal) => refusal.into(),
            other => Self::new("crashed", other),
        }
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Raised(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Raised(error) => error,
            Failure::Coded { code, message } => Python::attach(|py| {
                let errors = py.import("polyseme.errors");
                let made = errors.and_then(|it| it.call_method1("error_for", (code, message)));
                made.map_or_else(|error| error, PyErr::from_value)
            }),
        }
    }
}
