//! The battle report, read from scripted games and from whole ones.

mod account;
mod exports;
mod figures;
mod script;
mod sequel;
mod whole_games;
