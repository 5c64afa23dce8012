//! Generates the solver's opening book again: `cargo run --release --example book`.

use std::{fs, io, path::Path};

fn main() -> io::Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/solver/book.txt");
    let book = bulls_and_cows::solver::generate_book();
    fs::write(&path, &book)?;
    println!("Wrote {} positions to {}", book.lines().count(), path.display());
    Ok(())
}
