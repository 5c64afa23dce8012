//! What a search remembers. Both stores are bounded: a full one is emptied, which costs time
//! and never changes a result.

use std::{collections::HashMap, sync::Arc};

use super::{
    scan::{Block, LANES},
    symmetry::Classes,
    word::Word,
};
use crate::game::Length;

/// What is known of the least total of some secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Bound {
    pub at_least: u32,
    /// Whether some strategy reaches it.
    pub reached: bool,
}

/// Bounds by set of secrets.
///
/// A set's hash picks its one place, and a newcomer takes that place over. The set itself is
/// kept and compared, so a collision can lose an entry but never gives a wrong one.
pub(super) struct Table {
    entries: Vec<Entry>,
    /// The entries' sets, end to end.
    sets: Vec<Word>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// Where its set starts in [`Table::sets`].
    start: u32,
    size: u16,
    /// More of the hash, which saves most look-ups from reading the set.
    tag: u16,
    bound: Bound,
}

impl Table {
    /// With their sets, 12 MB.
    pub const ENTRIES: usize = 1 << 18;
    /// Room for secrets, for each entry.
    const WORDS_AN_ENTRY: usize = 16;

    pub fn new(entries: usize) -> Self {
        let sets = Vec::with_capacity(entries * Self::WORDS_AN_ENTRY);
        Self { entries: vec![Entry::default(); entries], sets }
    }

    pub fn get(&self, secrets: &[Word]) -> Option<Bound> {
        let (place, tag) = self.locate(secrets);
        self.holds(place, tag, secrets).then(|| self.entries[place].bound)
    }

    pub fn set(&mut self, secrets: &[Word], bound: Bound) {
        let (place, tag) = self.locate(secrets);
        if self.holds(place, tag, secrets) {
            self.entries[place].bound = bound;
            return;
        }
        if self.sets.len() + secrets.len() > self.sets.capacity() {
            self.entries.fill(Entry::default());
            self.sets.clear();
        }
        let (start, size) = (self.sets.len() as u32, secrets.len() as u16);
        self.entries[place] = Entry { start, size, tag, bound };
        self.sets.extend_from_slice(secrets);
    }

    fn locate(&self, secrets: &[Word]) -> (usize, u16) {
        // 2^64 divided by the golden ratio, the usual multiplier for spreading bits.
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |hash: u64, word: &Word| {
            (hash.rotate_left(5) ^ u64::from(word.bits())).wrapping_mul(SPREAD)
        };
        let hash = secrets.iter().fold(0, mix);
        ((hash >> 32) as usize % self.entries.len(), (hash >> 16) as u16)
    }

    fn holds(&self, place: usize, tag: u16, secrets: &[Word]) -> bool {
        let entry = self.entries[place];
        entry.tag == tag && self.sets[entry.start as usize..][..usize::from(entry.size)] == *secrets
    }
}

/// Guesses, and the same guesses laid out for scanning.
pub(super) struct GuessList {
    pub words: Vec<Word>,
    pub blocks: Vec<Block>,
}

/// The guesses that are left when the digits of each class count as alike.
#[derive(Default)]
pub(super) struct GuessLists {
    lists: HashMap<(Length, Classes), Arc<GuessList>>,
    bytes: usize,
}

impl GuessLists {
    const MAX_BYTES: usize = 8 << 20;

    pub fn get(&mut self, length: Length, classes: Classes) -> Arc<GuessList> {
        if self.bytes > Self::MAX_BYTES {
            self.lists.clear();
            self.bytes = 0;
        }
        let list = self.lists.entry((length, classes)).or_insert_with(|| {
            let mut words = Word::all(length).to_vec();
            words.retain(|&word| classes.least(word) == word);
            words.shrink_to_fit();
            let blocks: Vec<_> = words.chunks(LANES).map(Block::new).collect();
            self.bytes += size_of_val(&*words) + size_of_val(&*blocks);
            Arc::new(GuessList { words, blocks })
        });
        Arc::clone(list)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_table_forgets_but_never_confuses() {
        let all = Word::all(Length::STANDARD);
        let mut table = Table::new(1);
        let (first, bound) = ([all[0], all[1], all[2]], Bound { at_least: 6, reached: true });
        let mut sets = all[3..].iter().flat_map(|&b| all.iter().map(move |&a| [a, b, first[2]]));
        let twin = sets.find(|set| table.locate(set) == table.locate(&first)).unwrap();

        table.set(&first, bound);
        assert_eq!((table.get(&first), table.get(&twin)), (Some(bound), None));
        for set in all.chunks(3).chain([&twin[..]]) {
            table.set(set, bound);
            assert!(table.sets.len() <= Table::WORDS_AN_ENTRY);
        }
        assert_eq!((table.get(&first), table.get(&twin)), (None, Some(bound)));
    }
}
