//! Play in every language.
