//! Bob's first guess, 7208, is `0🐂 1🐄`; 5634 is `1🐂 1🐄`; and Alice's 9345 is `1🐂 2🐄`.

use bulls_and_cows::game::Length;

use super::club;
use crate::{
    club::{ALICES_SECRET, BOBS_SECRET, Club},
    rig::World,
};

const EXAMPLE: &str = "1T 2V o 2P 1F";

#[test]
fn a_solo_game() {
    let world = World::new();
    let lucia = world.user_with("Lucía", None, Some("es-419"));
    lucia.tells("/new").message().has("Envía 4 cifras distintas");
    lucia.tells("1123").is_refusal("El 1 se repite");
    let offer = lucia.tells("¿me das una pista?").message();
    let board = lucia.presses(&offer, "Pista").has("Quedan 5040 números posibles");
    let result = lucia.solves(&board, Length::STANDARD).has("🎉 ¡Adivinado en").has("1 pista.");
    lucia.presses(&result, "Análisis").message().has("análisis");
    assert!(lucia.tells("/stats").message().has("1 partida;").photo.is_some());

    lucia.tells("/new de cinco dígitos").message().has("5 cifras");
    lucia.tells("cero uno dos tres cuatro").ignore().has("1. 01234");
}

#[test]
fn a_duel_with_answers_by_hand() {
    let world = World::new();
    let club @ Club { alice, bob, .. } = &club(&world, "es");
    let asked = club.begun("a mano, dos minutos por jugada").has("Tienes 2 minutos");
    let board = alice.replies(&asked, "ningun toro y una vaca").has("1. 7208  0🐂 1🐄");

    let asked = bob.replies(&board, "5634").message();
    let board = alice.replies(&asked, "2P 1F").has("2. 5634  1🐂 2🐄");
    alice.replies(&board, "perdón, 1 pica 1 fija").has("2. 5634  1🐂 1🐄");
    let board = bob.replies(&board, ALICES_SECRET).has("lo adivina en 3 jugadas");

    let asked = alice.replies(&board, "9345").message();
    let board = bob.replies(&asked, "1 fija 2 picas").has("1. 9345  1🐂 2🐄");
    alice.replies(&board, BOBS_SECRET).has("🏆 Alice").has("Alice: 2 jugadas");
}

#[test]
fn whoever_names_picas_first_is_shown_the_letters_or_asked_again() {
    let world = World::new();
    let club @ Club { alice, group, .. } = &club(&world, "es");
    let asked = club.begun("manual").has(EXAMPLE);
    alice.says(group, "/answer@bot").message().has(EXAMPLE);
    for text in ["picas y fijas: 1 0", "1", "no es 1 0", "0 1"] {
        alice.replies(&asked, text).is_refusal("Toca tu respuesta a 7208");
    }
    alice
        .replies(&asked, "3 1")
        .is_refusal("No sé cuántos son toros (fijas) y cuántas")
        .has_button("👉 1🐂 3🐄");
    alice.replies(&asked, "1P 0F").has("1. 7208  0🐂 1🐄");
    alice.tells("/think").has(EXAMPLE);
}

#[test]
fn options_in_words_with_or_without_accents() {
    let world = World::new();
    let lucia = world.user_with("Lucía", None, Some("es"));
    for (options, shown) in [
        ("media hora", "30 minutos"),
        ("una hora y media", "1 hora 30 minutos"),
        ("un cuarto de hora", "15 minutos"),
        ("cuarenta y cinco segundos por jugada", "45 segundos"),
        ("dos días", "2 días"),
        ("3 dias", "3 días"),
        ("reloj en once minutos", "Duelos: 11 minutos"),
        ("en espanol, seis cifras sin cero", "6 cifras\nEl número puede empezar por 0: no"),
    ] {
        lucia.tells(format!("/settings {options}")).message().has(shown);
    }
    lucia.tells("/top acertijo del día de hoy").message().has("Del día · Hoy");
    lucia.tells("/duel 4 contra el bot facil").has("Bot novato");
}
