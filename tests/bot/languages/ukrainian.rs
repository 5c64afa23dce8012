//! Bob's first guess, 7208, is `0🐂 1🐄`; 5634 is `1🐂 1🐄`; and Alice's 9345 is `1🐂 2🐄`.

use bulls_and_cows::game::Length;

use super::club;
use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::World,
};

#[test]
fn a_solo_game() {
    let world = World::new();
    let olena = world.user_with("Олена", None, Some("uk"));
    olena.tells("/new").message().has("Надішліть число з 4 різних цифр");
    olena.tells("1123").is_refusal("Цифра 1 повторюється");
    let offer = olena.tells("підкажи, будь ласка").message();
    let board = olena.presses(&offer, "Підказка").has("Лишається 5040 можливих чисел");
    let result = olena.solves(&board, Length::STANDARD).has("🎉 Відгадано за").has("1 підказка");
    olena.presses(&result, "Розбір").message().has("розбір партії");
    assert!(olena.tells("/stats").message().has("1 партія").photo.is_some());

    olena.tells("/new на п’ять цифр").message().has("з 5 різних цифр");
    olena.tells("нуль один два три чотири").ignore().has("1. 01234");
}

#[test]
fn a_duel_with_answers_by_hand() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &club(&world, "uk");
    let asked = club.begun("вручну по черзі, дві хвилини на хід").has("У вас 2 хвилини");
    alice.replies(&asked, "один").is_refusal("де тут бики").has_button("👉 0🐂 1🐄");
    let board = alice.replies(&asked, "биків немає, одна корова").has("1. 7208  0🐂 1🐄");

    let asked = bob.replies(&board, "5634").message();
    let board = alice.replies(&asked, "1Б 2К").has("2. 5634  1🐂 2🐄");
    alice.replies(&board, "ой, помилилася: бик і корова").has("2. 5634  1🐂 1🐄");
    let board = bob.replies(&board, ALICES_SECRET).has("відгадує за 3 ходи");

    let asked = alice.replies(&board, "9345").message();
    let board = bob.replies(&asked, "1 бик 2 корови").has("1. 9345  1🐂 2🐄");
    alice.replies(&board, BOBS_SECRET).has("🏆 Alice").has("Alice: 2 ходи");
}

#[test]
fn options_in_words() {
    let world = World::new();
    let olena = world.user_with("Олена", None, Some("uk"));
    for (options, shown) in [
        ("півгодини", "30 хвилин"),
        ("півтори години", "1 година 30 хвилин"),
        ("2 год 15 хв", "2 години 15 хвилин"),
        ("двадцять п'ять хвилин на хід", "25 хвилин"),
        ("доба", "1 день"),
        ("шість цифр без нуля", "6 цифр\nЧисло може починатися з нуля: ні"),
    ] {
        olena.tells(format!("/settings {options}")).message().has(shown);
    }
    olena.tells("/top соло за тиждень").message().has("Соло · Тиждень");
    olena.tells("/duel 4 з ботом новачком").has("Бот-новачок");
}
