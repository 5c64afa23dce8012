use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;

/// Every form that has been put on a button.
const RELEASED: &str = "open:solo open:duel open:think open:daily open:race open:rules open:top
    open:today open:help help:first help:games help:duels help:results help:groups
    coach:learn coach:puzzle coach:puzzle:easy coach:puzzle:medium coach:puzzle:hard
    coach:history:7:0 coach:review:1f:yes:2
    coach:history:4503599627370495:1249:7fffffffffffffff coach:solution:1f coach:solution:1f:3
    coach:remind:yes
    tournament:1f:join tournament:1f:withdraw tournament:1f:begin tournament:1f:cancel
    tournament:1f:list tournament:1f:back tournament:1f:entrant:63 tournament:1f:drop:0
    tournament:7fffffffffffffff:void:63:10
    seek:link:4:no:600 seek:queue:6:yes:604800 seek:easy:4:no:30 seek:normal:4:no:30
    seek:master:4:no:30 game:1f:accept game:1f:decline game:1f:key:0 game:1f:erase
    game:1f:random game:1f:show game:1f:use game:1f:rows game:1f:stop game:7fffffffffffffff:answer:200:1:2
    game:1f:back:3 game:1f:hint:0 game:1f:giveup game:1f:giveup:5 game:1f:quit game:1f:quit:3
    game:1f:playon again:1f review:1f top:duel:all:no top:solo:week:yes top:daily:day:no
    top:daily:month:no hide:yes set:language:ru set:length:6 set:zero:no set:manual:yes
    set:clock:60 greet:en forget:4503599627370495:1798174800000 remember:7
    seek:link:4:no:600:together game:7fffffffffffffff:try:4503599627370495:99:012345:yes
    game:1f:pad:3:open game:1f:pad:3:0 game:1f:pad:3:erase game:1f:pad:3:play game:1f:pad:3:claim
    game:1f:pad:3:correct set:private:yes set:topic:0 set:topic:7
    top:race:all:no top:duel:2 season:1798174800000:yes season:1798174800000:no
    start:solo:4 start:learn:3 start:think:6 start:race:5 result:1f
    rules open:languages seek:anyone:4:no:0 set:clock:0 game:1f:win game:1f:terms:5:no:0:together";

#[test]
fn every_released_button_is_read_and_spelled_the_same() {
    for data in RELEASED.split_whitespace() {
        assert_eq!(Callback::decode(data).map(|action| action.to_string()).as_deref(), Some(data));
        assert!(data.len() <= 64);
    }
}

#[test]
fn values_out_of_range_are_not_actions() {
    for data in ["game:1f:key:10", "set:length:7", "set:clock:29", "open", "open:solo:", ""] {
        assert_eq!(Callback::decode(data), None, "{data}");
    }
}

#[test]
fn whatever_mangled_data_decodes_to_survives_a_round_trip() {
    let forms: Vec<_> = RELEASED.split_whitespace().collect();
    let mut words: Vec<_> = RELEASED.split([':', ' ']).collect();
    words.extend(["-1", "256", "99999999999999999999", "🐂", "\0", "a:b"]);
    let mut rng = StdRng::seed_from_u64(1);
    let mut decoded = 0;
    for _ in 0..20_000 {
        let mut parts: Vec<_> = forms.choose(&mut rng).unwrap().split(':').collect();
        let index = rng.random_range(0..parts.len());
        parts[index] = words.choose(&mut rng).unwrap();
        if let Some(action) = Callback::decode(&parts.join(":")) {
            assert_eq!(Callback::decode(&action.to_string()), Some(action));
            decoded += 1;
        }
    }
    assert!(decoded > 1000);
}
