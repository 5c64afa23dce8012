//! Life in a real group, around the games.

mod chatter;
mod membership;
mod migration;
mod names;
mod topics;
