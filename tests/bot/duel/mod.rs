//! The forum duel, in a group.

mod challenges;
mod clocks;
mod keeper;
mod manual;
mod play;
mod secrecy;
mod secrets;
