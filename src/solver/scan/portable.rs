//! The scan for any processor: plain loops over the lanes, which the compiler can vectorise.

use super::{BATCH, Block, LANES};
use crate::solver::{
    size,
    word::{BULL, MISSES, Word},
};

pub(super) fn bounds(secrets: &[Word], guesses: &[Block]) -> Vec<[u16; LANES]> {
    let bounds_of = |block| {
        let mut sizes = [[0; LANES]; MISSES.len()];
        for batch in secrets.chunks(BATCH) {
            let counts = count(batch, block);
            for (size, &count) in sizes.as_flattened_mut().iter_mut().zip(counts.as_flattened()) {
                *size += u16::from(count);
            }
        }
        let mut bounds = [secrets.len() as u16; LANES];
        for part in sizes {
            for lane in 0..LANES {
                bounds[lane] += size::bound(part[lane]);
            }
        }
        bounds
    };
    guesses.iter().map(bounds_of).collect()
}

pub(super) fn best_saving(secrets: &[Word], guesses: &[Block], enough: u8) -> u8 {
    let mut best = 0;
    for block in guesses {
        let (mut parts, mut hits) = ([0; LANES], [secrets.len() as u8; LANES]);
        for part in count(secrets, block) {
            for lane in 0..LANES {
                parts[lane] += part[lane].min(1);
                hits[lane] -= part[lane];
            }
        }
        best = (0..LANES).map(|lane| parts[lane] + 2 * hits[lane]).fold(best, u8::max);
        if best >= enough {
            break;
        }
    }
    best
}

/// How many of the secrets give each answer but the hit, for each guess.
fn count(secrets: &[Word], guesses: &Block) -> [[u8; LANES]; MISSES.len()] {
    let mut counts = [[0; LANES]; MISSES.len()];
    for secret in secrets {
        let digits @ [a, b, c, d] = secret.digits();
        let mut slots = [0; LANES];
        for (place, kept) in guesses.0.iter().zip(digits) {
            for (slot, &digit) in slots.iter_mut().zip(place) {
                let shared = (digit == a) | (digit == b) | (digit == c) | (digit == d);
                *slot += u8::from(shared) + u8::from(digit == kept) * (BULL - 1);
            }
        }
        for (part, miss) in counts.iter_mut().zip(MISSES) {
            for (count, &slot) in part.iter_mut().zip(&slots) {
                *count += u8::from(slot == miss);
            }
        }
    }
    counts
}
