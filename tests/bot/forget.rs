//! `/privacy` and `/forget`

use crate::{
    rig::{Fault, Outcome, Place, Setup, User, World, eventually, hours, minutes},
    shortcuts::{beats, open_duel, open_duel_by_link, places, puzzle, solo},
};

fn zelda(world: &World) -> User<'_> {
    world.user_with("Zelda", Some("hyrule_princess"), Some("en"))
}

fn forgets(user: &User) -> Outcome {
    user.presses(&user.tells("/forget").message(), "✅")
}

/// Stops the bot, so that all is written, and searches every table.
#[track_caller]
fn assert_no_trace(world: &World, user: &User) {
    world.stop();
    let person = &user.person;
    let traces = [person.id.to_string(), person.name.clone(), person.username.clone().unwrap()];
    let dump = world.db.dump().to_lowercase();
    let rows: Vec<_> = (dump.lines())
        .filter(|row| traces.iter().any(|trace| row.contains(&trace.to_lowercase())))
        .collect();
    assert!(rows.is_empty(), "{rows:#?}");
}

/// Keeps the bot's messages to a chat in its outbox.
fn hold_up(world: &World, place: &impl Place) {
    world.fail(Fault::too_many_requests(30).in_chat(place.id()).always());
}

#[test]
fn privacy_says_what_is_stored_and_how_to_erase_it() {
    World::new().user("Alice").tells("/privacy").message().has("name").has("/forget");
}

#[test]
fn nothing_is_erased_without_the_players_own_timely_yes() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    solo(&world, &alice, &group, 1);
    let question = alice.says(&group, "/forget@bot").message();
    bob.presses(&question, "✅").is_toast("This button is for someone else");
    bob.presses(&question, "❌").is_toast("This button is for someone else");
    alice.presses(&question, "❌").edit().lacks_button("✅");

    let question = alice.says(&group, "/forget@bot").message();
    world.skip(hours(1)).is_silence();
    alice.presses(&question, "✅").is_toast("This button no longer works");
    assert_eq!(places(&bob.says(&group, "/top@bot solo").message()), ["1. Alice"]);
}

#[test]
fn finished_games_are_erased_and_opponents_keep_their_results() {
    let world = World::new();
    let (zelda, bob, group) = (zelda(&world), world.user("Bob"), world.group());
    solo(&world, &zelda, &group, 2);
    puzzle(&world, &zelda, 1);
    let result = beats(&group, &bob, &zelda);
    zelda.presses(&zelda.tells("/privacy").message(), "Hide").edit();
    zelda.presses(&zelda.says(&group, "/forget@bot").message(), "✅").edit();
    assert_no_trace(&world, &zelda);

    world.start().is_silence();
    for options in ["duel", "duel global"] {
        let board = bob.says(&group, format!("/top@bot {options}")).message().has("1517");
        assert_eq!(places(&board), ["1. Bob"]);
    }
    assert_eq!(bob.presses(&result, "Review").message().rows().len(), 1);
    bob.presses(&result, "🔁").is_toast("Your opponent is no longer available");
    zelda.tells("/review").is_refusal("There is no finished game with moves to");
}

#[test]
fn live_games_of_every_kind_are_resigned_and_leave_no_trace() {
    let world = World::new();
    let (zelda, [bob, carol]) = (zelda(&world), world.users(["Bob", "Carol"]));
    let [duels, races, challenges, invitations] = [(); 4].map(|()| world.group());
    let board = open_duel(&duels, [&bob, &zelda], "manual");
    zelda.replies(&board, "0123").message();
    open_duel_by_link([&carol, &zelda], "").ignore();
    zelda.tells("0123").ignore();
    let race = zelda.says(&races, "/race@bot").message();
    zelda.replies(&race, crate::race::miss(&world, &zelda, 0)).message();
    zelda.presses(&race, "🏳️").edit();
    zelda.says(&races, "/duel@bot bot").message();
    zelda.says(&challenges, "/duel@bot").message();
    bob.says(&invitations, "/duel@bot @Hyrule_Princess").message();
    carol.replies(&zelda.says(&invitations, "hi").posted(), "/duel@bot").message();
    for command in ["/new", "/guess", "/think", "/daily"] {
        zelda.tells(command).message();
    }
    zelda.says(&challenges, "/new@bot").message();
    zelda.says(&challenges, "/guess@bot").message();

    let outcome = forgets(&zelda);
    outcome.ignore().to(&duels).has("🏆 Bob");
    outcome.to(&carol).has("🏆 Carol");
    assert_no_trace(&world, &zelda);
    assert_eq!(world.db.number("SELECT COUNT(*) FROM games"), 1, "only the race goes on");
    world.start().is_silence();
    crate::race::finds(&world, &bob, &race, 1).edit().has("Bob 🎉").lacks("Zelda");
}

#[test]
fn unsent_replies_no_longer_name_the_player() {
    let world = World::new();
    let (zelda, [bob, carol]) = (zelda(&world), world.users(["Bob", "Carol"]));
    let [club, office] = [(); 2].map(|()| world.group());
    solo(&world, &zelda, &club, 1);
    for (group, rival) in [(&club, &zelda), (&office, &carol)] {
        rival.presses(&bob.says(group, "/duel@bot").message(), "✅").message();
    }
    hold_up(&world, &club);
    hold_up(&world, &bob);
    // The bot asks which duel this is for, with a button for each opponent.
    bob.tells("/secret 1574").is_silence();
    for command in ["/new@bot", "/guess@bot", "/stats@bot", "/top@bot", "/forget@bot"] {
        zelda.says(&club, command).is_silence();
    }
    carol.says(&club, "/duel@bot @hyrule_princess").is_silence();
    assert!(world.db.dump().lines().any(|row| row.starts_with("outbox") && row.contains("Zelda")));

    forgets(&zelda).edit();
    assert_no_trace(&world, &zelda);
    world.heal().is_silence();
    let mut sent = world.start().messages();
    sent.extend(world.pass(minutes(1)).messages());
    assert!(!sent.is_empty(), "the others should still hear how their games ended");
}

#[test]
fn unsent_replies_that_were_the_players_alone_are_never_sent() {
    let world = World::new();
    let (zelda, bob, group) = (zelda(&world), world.user("Bob"), world.group());
    solo(&world, &zelda, &group, 2);
    let remark = zelda.says(&group, "hi").posted();
    hold_up(&world, &group);
    for command in ["/review", "/stats", "/new", "/hint", "/think", "/duel bot", "/g 11", "/help"] {
        zelda.says(&group, command).is_silence();
    }
    bob.replies(&remark, "/stats").is_silence();
    bob.says(&group, "/rules").is_silence();

    forgets(&zelda).edit();
    world.heal().is_silence();
    world.pass(minutes(1)).to(&group).has("different digits");
}

#[test]
fn a_namesakes_unsent_game_keeps_its_name() {
    let world = World::new();
    let (zelda, namesake, group) = (zelda(&world), world.user("Zelda"), world.group());
    hold_up(&world, &group);
    namesake.says(&group, "/new@bot").is_silence();
    namesake.says(&group, format!("/g@bot {}", world.secret(&group))).is_silence();
    namesake.says(&group, "/new@bot").is_silence();
    forgets(&zelda).edit();
    world.heal().is_silence();
    let sent = world.pass(minutes(1)).all_to(&group);
    assert_eq!(sent.iter().filter(|message| message.text.contains("Zelda")).count(), 3);
}

#[test]
fn work_in_progress_for_the_player_is_dropped() {
    let world = World::new();
    let (zelda, bob, group) = (zelda(&world), world.user("Bob"), world.group());
    let remark = zelda.says(&group, "hi").posted();
    zelda.tells("/new").message();
    let question = zelda.tells("/forget").message();
    let outcome = world.at_once(|| {
        bob.replies(&remark, "/stats@bot");
        drop(["/hint", "/think", "/stats"].map(|command| zelda.tells(command)));
        zelda.presses(&question, "✅");
    });
    outcome.ignore().edit();
    assert_no_trace(&world, &zelda);
}

#[test]
fn being_forgotten_grants_no_second_go_at_the_puzzle() {
    let world = World::new();
    let [solver, peeker] = world.users(["Solver", "Peeker"]);
    puzzle(&world, &solver, 3);
    peeker.tells("/daily").message();
    for user in [&solver, &peeker] {
        forgets(user).edit();
        assert_eq!(user.tells("/daily").message().rows(), []);
    }
    world.skip(hours(12)).is_silence();
    puzzle(&world, &solver, 1).has("1 day");
}

#[test]
fn no_file_of_the_running_database_holds_a_forgotten_player() {
    let world = Setup::new().sqlite().child_process().start();
    let (zelda, bob, group) = (zelda(&world), world.user("Bob"), world.group());
    let ganon = world.user("Ganon");
    let holders = |user: &User| {
        let id = user.id();
        // As text, and as SQLite stores an integer of this size.
        let traces = [
            user.person.name.clone().into(),
            id.to_string().into(),
            id.to_be_bytes()[2..].to_vec(),
        ];
        let files = std::fs::read_dir(world.db.file().parent().unwrap()).unwrap();
        let holds = |path: &std::path::PathBuf| {
            let bytes = std::fs::read(path).unwrap_or_default();
            traces.iter().any(|trace| bytes.windows(trace.len()).any(|window| window == trace))
        };
        files.map(|file| file.unwrap().path()).filter(holds).count()
    };
    // The second comes within the pause that follows the first.
    for user in [&zelda, &ganon] {
        solo(&world, user, user, 2);
        beats(&group, user, &bob);
        assert!(holders(user) > 0);
        forgets(user).edit().has("forgotten you");
        eventually("the files are clean", || (holders(user) == 0).then_some(()));
    }
    assert!(holders(&bob) > 0);
}

#[test]
fn no_piece_of_a_forgotten_player_stays_in_a_file_whose_pages_have_split() {
    let world = Setup::new().sqlite().child_process().start();
    let users: Vec<_> =
        (0..150).map(|it| world.user(&format!("Zelda{:03}z", it * 67 % 150))).collect();
    // Out of the order of their ids, so that rows are moved from page to page.
    for step in 0..2 * users.len() {
        let user = &users[step * 67 % users.len()];
        solo(&world, user, user, 2);
    }
    let (gone, kept) = users.split_at(140);
    for user in gone {
        forgets(user).ignore();
    }
    let is_held = |bytes: &[u8], user: &User| {
        let id = user.id();
        // A rowid is written seven bits to a byte.
        let rowid =
            (0..5).rev().map(|at| (id >> (7 * at)) as u8 & 127 | if at > 0 { 128 } else { 0 });
        let traces =
            [user.person.name.clone().into(), id.to_be_bytes()[2..].to_vec(), rowid.collect()];
        traces
            .iter()
            .any(|trace: &Vec<u8>| bytes.windows(trace.len()).any(|window| window == trace))
    };
    let files = || {
        ["db", "db-wal"]
            .map(|it| std::fs::read(world.db.file().with_extension(it)).unwrap())
            .concat()
    };
    eventually("the files are clean", || {
        let bytes = files();
        gone.iter().all(|user| !is_held(&bytes, user)).then_some(())
    });
    assert!(kept.iter().all(|user| is_held(&files(), user)));
    assert_eq!(world.db.rows("PRAGMA integrity_check"), [["ok"]]);
    kept[0].tells("/history").message().has("2. ");
}

#[test]
fn an_invitation_from_before_forget_stores_nobody_and_a_later_one_works() {
    let world = crate::shortcuts::with_inline_mode();
    let (zelda, bob, group) = (zelda(&world), world.user("Bob"), world.group());
    let old = ["Duel", "Race"].map(|title| zelda.offers(&group, "", title));
    forgets(&zelda).ignore();
    for invitation in &old {
        bob.presses(invitation, "✅").is_toast("no longer works");
    }
    assert_no_trace(&world, &zelda);

    world.start().is_silence();
    bob.presses(&zelda.offers(&group, "", "Duel"), "✅").ignore().edit().has("Zelda");
}
