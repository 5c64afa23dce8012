//! The bot as guesser, opponent and coach.

mod hint;
mod opponent;
mod review;
mod think;
