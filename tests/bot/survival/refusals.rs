//! Each way in which Telegram refuses a call.

use crate::rig::{ApiError, Fault, World, minutes};

fn assert_nothing_is_retried(world: &World) {
    let later = world.pass(minutes(2));
    later.is_silence();
    assert!(later.failures.is_empty());
    assert_eq!(world.db.number("SELECT COUNT(*) FROM outbox"), 0);
}

#[test]
fn a_message_that_can_never_arrive_is_dropped() {
    let forbidden = [
        "bot was blocked by the user",
        "user is deactivated",
        "bot can't initiate conversation with a user",
        "bot was kicked from the group chat",
        "bot was kicked from the supergroup chat",
        "bot is not a member of the supergroup chat",
        "the group chat was deleted",
    ];
    let bad = [
        "chat not found",
        "not enough rights to send text messages to the chat",
        "have no write access to the chat",
        "CHAT_RESTRICTED",
        "CHAT_SEND_PLAIN_FORBIDDEN",
        "CHANNEL_PRIVATE",
        "TOPIC_CLOSED",
        "A_REFUSAL_THAT_IS_YET_TO_BE_INVENTED",
    ];
    let world = World::new();
    let [alice, bob] = world.users(["Alice", "Bob"]);
    for error in
        forbidden.map(ApiError::forbidden).into_iter().chain(bad.map(ApiError::bad_request))
    {
        let group = world.group();
        world.fail(Fault::error(error).in_chat(group.id).always());
        assert_eq!(alice.says(&group, "/help").failures.len(), 1);
        bob.tells("/help").message();
    }
    let errors = |class| world.metric(&format!("bulls_send_errors_total{{class=\"{class}\"}}"));
    let known = forbidden.len() + bad.len() - 1;
    assert_eq!([errors("unreachable"), errors("refused")], [Some(known as f64), Some(1.0)]);
    assert_nothing_is_retried(&world);
}

#[test]
fn a_reply_to_a_deleted_topic_is_sent_without_it() {
    let world = World::new();
    let (alice, topic) = (world.user("Alice"), world.forum().open_topic());
    let outcome = world.at_once(|| {
        alice.says(&topic, "/help@bot");
        topic.delete_topic();
    });
    assert_eq!(outcome.message().topic, None);
    assert_nothing_is_retried(&world);
}

#[test]
fn a_reply_to_a_deleted_message_still_arrives() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.group());
    let outcome = world.at_once(|| world.delete(&alice.says(&group, "/new").posted()));
    assert_eq!(outcome.message().reply_to, None);
    assert!(outcome.failures.is_empty());
}

#[test]
fn a_reply_follows_a_group_to_its_new_id() {
    let world = World::new();
    let (alice, group) = (world.user("Alice"), world.basic_group());
    world.stop();
    alice.says(&group, "/new");
    let supergroup = group.migrate();
    assert!(!world.start().all_to(&supergroup).is_empty());
    alice.says(&supergroup, format!("/guess {}", world.secret(&supergroup))).has("🎉");
    assert_nothing_is_retried(&world);
}

#[test]
fn an_edit_that_fails_is_not_retried() {
    let gone = ["message to edit not found", "message not found", "MESSAGE_ID_INVALID"];
    let gone = gone.map(|cause| (ApiError::bad_request(cause), 1));
    for (error, sent_anew) in gone.into_iter().chain([(ApiError::not_modified(), 0)]) {
        let world = World::new();
        let alice = world.user("Alice");
        let top = alice.tells("/top").message();
        world.fail(Fault::error(error).on("editMessageText").always());
        let outcome = alice.presses(&top, &top.keyboard[0][1].label);
        assert_eq!(outcome.failures.len(), 1);
        assert_eq!(outcome.messages().len(), sent_anew);
        assert_nothing_is_retried(&world);
    }
}

#[test]
fn a_late_toast_is_dropped_and_the_press_still_counts() {
    let world = World::new();
    let ([alice, bob], group) = (world.users(["Alice", "Bob"]), world.group());
    let challenge = alice.says(&group, "/duel").message();
    world.fail(Fault::error(ApiError::query_too_old()).on("answerCallbackQuery").always());
    let outcome = bob.presses(&challenge, "✅");
    outcome.with_button("🎲");
    assert_eq!(outcome.failures.len(), 1);
    assert_nothing_is_retried(&world);
}

#[test]
fn a_result_that_teloxide_cannot_parse_is_a_success() {
    let world = World::new();
    world.fail(Fault::unparsable_result());
    world.user("Alice").tells("/new").message();
    assert_nothing_is_retried(&world);
}

#[test]
fn a_revoked_token_ends_the_bot() {
    let world = World::new();
    world.fail(Fault::error(ApiError::new(401, "Unauthorized")).on("getUpdates").always());
    world.telegram.with(|state| state.updates.release_poll());
    let complaint = format!("{:#}", world.exit().unwrap_err());
    assert!(complaint.to_lowercase().contains("token"), "{complaint}");
}
