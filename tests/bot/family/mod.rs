//! A family of slow typists, some of whom have never heard of the game.

mod pace;
mod ways_in;
