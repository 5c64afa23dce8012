//! The bot as guesser, opponent and coach.

mod hint;
mod history;
mod learn;
mod opponent;
mod progress;
mod puzzle;
mod reminder;
mod review;
mod share;
mod think;
