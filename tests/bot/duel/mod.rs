//! The forum duel, in a group.

mod challenges;
mod clocks;
mod manual;
mod play;
mod secrecy;
mod secrets;
