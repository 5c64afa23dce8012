//! The scan with AVX2, and the crate's only `unsafe` code.
//!
//! A byte shuffle is 32 look-ups in a table of 16 bytes. Four of them, in a secret's
//! [`Weights`], give its answer to 32 guesses; further ones turn the answers into counts.

use std::{arch::x86_64::*, mem::transmute};

use super::{BATCH, Block, LANES};
use crate::solver::{
    size::CAPACITY,
    word::{MISSES, PLACES, Weights, Word},
};

/// Added to every slot. A shuffle reads the low four bits of an index, but yields 0 when the
/// top bit is set: with this offset that happens to the hit alone.
const OFFSET: u8 = 128 - 16;

/// Counters are half a byte wide, two answers to a vector.
const PAIRS: usize = MISSES.len().div_ceil(2);

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub(super) fn bounds(self, secrets: &[Word], guesses: &[Block]) -> Vec<[u16; LANES]> {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe { bounds(&weights(secrets), guesses) }
    }

    pub(super) fn best_saving(self, secrets: &[Word], guesses: &[Block], enough: u8) -> u8 {
        // SAFETY: `self` exists only if AVX2 was detected.
        unsafe { best_saving(&weights(secrets), guesses, enough) }
    }
}

fn weights(secrets: &[Word]) -> Vec<Weights> {
    let with_offset = |&secret| {
        let mut weights = Weights::of(secret);
        let offset = u128::from_ne_bytes(weights.0[0]) | u128::from_ne_bytes([OFFSET; 16]);
        weights.0[0] = offset.to_ne_bytes();
        weights
    };
    secrets.iter().map(with_offset).collect()
}

#[target_feature(enable = "avx2")]
fn bounds(secrets: &[Weights], guesses: &[Block]) -> Vec<[u16; LANES]> {
    let mut all = Vec::with_capacity(guesses.len());
    for block in guesses {
        let mut sizes = [[_mm256_setzero_si256(); 2]; MISSES.len()];
        for batch in secrets.chunks(BATCH) {
            for ([front, back], counts) in sizes.iter_mut().zip(count(batch, block)) {
                let halves = (_mm256_castsi256_si128(counts), _mm256_extracti128_si256(counts, 1));
                *front = _mm256_add_epi16(*front, _mm256_cvtepu8_epi16(halves.0));
                *back = _mm256_add_epi16(*back, _mm256_cvtepu8_epi16(halves.1));
            }
        }
        let mut bounds = [_mm256_set1_epi16(secrets.len() as i16); 2];
        for [front, back] in sizes {
            bounds[0] = _mm256_add_epi16(bounds[0], size_bound(front));
            bounds[1] = _mm256_add_epi16(bounds[1], size_bound(back));
        }
        // SAFETY: both types are 64 bytes of plain integers.
        all.push(unsafe { transmute::<[__m256i; 2], [u16; LANES]>(bounds) });
    }
    all
}

#[inline]
#[target_feature(enable = "avx2")]
fn size_bound(sizes: __m256i) -> __m256i {
    let mut bound = sizes;
    for capacity in CAPACITY {
        let over = _mm256_subs_epu16(sizes, _mm256_set1_epi16(capacity as i16));
        bound = _mm256_add_epi16(bound, over);
    }
    bound
}

/// How many of the secrets give each answer but the hit, for each guess.
#[inline]
#[target_feature(enable = "avx2")]
fn count(secrets: &[Weights], guesses: &Block) -> [__m256i; 2 * PAIRS] {
    const ONES: [[u8; 16]; PAIRS] = marks(4);
    let guesses = load(guesses);
    let mut counts = [_mm256_setzero_si256(); 2 * PAIRS];
    // Half a byte counts to 15.
    for batch in secrets.chunks(15) {
        let mut pairs = [_mm256_setzero_si256(); PAIRS];
        for secret in batch {
            let slots = slots(secret, &guesses);
            for pair in 0..PAIRS {
                pairs[pair] = _mm256_add_epi8(pairs[pair], look_up(ONES[pair], slots));
            }
        }
        for (pair, [even, odd]) in pairs.into_iter().zip(counts.as_chunks_mut().0) {
            let (low, high) = half_bytes(pair);
            (*even, *odd) = (_mm256_add_epi8(*even, low), _mm256_add_epi8(*odd, high));
        }
    }
    counts
}

#[target_feature(enable = "avx2")]
fn best_saving(secrets: &[Weights], guesses: &[Block], enough: u8) -> u8 {
    const BITS: [[u8; 16]; 2] = marks(1);
    let zero = _mm256_setzero_si256();
    let mut best = zero;
    for block in guesses {
        let guesses = load(block);
        let (mut early, mut late, mut any) = (zero, zero, zero);
        for secret in secrets {
            let slots = slots(secret, &guesses);
            early = _mm256_or_si256(early, look_up(BITS[0], slots));
            late = _mm256_or_si256(late, look_up(BITS[1], slots));
            any = _mm256_or_si256(any, slots);
        }
        let parts = _mm256_add_epi8(count_ones(early), count_ones(late));
        let hit = _mm256_blendv_epi8(zero, _mm256_set1_epi8(2), any);
        best = _mm256_max_epu8(best, _mm256_add_epi8(parts, hit));
        let short = _mm256_cmpgt_epi8(_mm256_set1_epi8(enough as i8), best);
        if _mm256_movemask_epi8(short) != -1 {
            break;
        }
    }
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute::<__m256i, [u8; LANES]>(best) }.into_iter().fold(0, u8::max)
}

/// Tables that give each miss a field of `width` bits, and turn its slot into a 1 there.
const fn marks<const TABLES: usize>(width: usize) -> [[u8; 16]; TABLES] {
    let mut tables = [[0; 16]; TABLES];
    let mut miss = 0;
    while miss < MISSES.len() {
        let bit = miss * width;
        tables[bit / 8][MISSES[miss] as usize] = 1 << (bit % 8);
        miss += 1;
    }
    tables
}

/// The answers of one secret to 32 guesses, plus [`OFFSET`].
#[inline]
#[target_feature(enable = "avx2")]
fn slots(Weights(weights): &Weights, guesses: &[__m256i; PLACES]) -> __m256i {
    let front = _mm256_add_epi8(look_up(weights[0], guesses[0]), look_up(weights[1], guesses[1]));
    let back = _mm256_add_epi8(look_up(weights[2], guesses[2]), look_up(weights[3], guesses[3]));
    _mm256_add_epi8(front, back)
}

#[inline]
#[target_feature(enable = "avx2")]
fn count_ones(bytes: __m256i) -> __m256i {
    const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    let (low, high) = half_bytes(bytes);
    _mm256_add_epi8(look_up(ONES, low), look_up(ONES, high))
}

#[inline]
#[target_feature(enable = "avx2")]
fn half_bytes(bytes: __m256i) -> (__m256i, __m256i) {
    let mask = _mm256_set1_epi8(15);
    (_mm256_and_si256(bytes, mask), _mm256_and_si256(_mm256_srli_epi16(bytes, 4), mask))
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: [u8; 16], indices: __m256i) -> __m256i {
    // SAFETY: both types are 16 bytes of plain integers.
    let table = unsafe { transmute::<[u8; 16], __m128i>(table) };
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indices)
}

#[inline]
fn load(block: &Block) -> [__m256i; PLACES] {
    // SAFETY: both types are 128 bytes of plain integers.
    unsafe { transmute::<[[u8; LANES]; PLACES], [__m256i; PLACES]>(block.0) }
}
