//! When the command menus are set.

use serde_json::{Value, json};

use super::stopped_world;
use crate::rig::{ApiError, Fault, World};

/// The parameters of every `setMyCommands` so far.
fn menus_set(world: &World) -> Vec<Value> {
    world.telegram.with(|state| state.menus.clone())
}

#[test]
fn a_restart_sets_no_menu_again() {
    let world = World::new();
    let at_first = menus_set(&world).len();
    world.restart().is_silence();
    assert_eq!((at_first, menus_set(&world).len()), (12, 12));
}

#[test]
fn only_a_menu_that_differs_is_set() {
    let world = World::new();
    let wanted = menus_set(&world).pop().unwrap();
    let changes: [fn(&mut Vec<Value>); 5] = [
        |commands| commands[0]["description"] = json!("An older line"),
        |commands| commands[0]["command"] = json!("older"),
        |commands| commands.swap(0, 1),
        |commands| drop(commands.pop()),
        |commands| commands.push(json!({ "command": "gone", "description": "No more" })),
    ];
    for change in changes {
        let mut older = wanted.clone();
        change(older["commands"].as_array_mut().unwrap());
        world.telegram.with(|state| state.menus.push(older));
        let before = menus_set(&world).len();
        world.restart().is_silence();
        assert_eq!(menus_set(&world).split_off(before), std::slice::from_ref(&wanted));
    }
}

#[test]
fn menus_that_could_not_be_set_are_set_at_the_next_start() {
    for method in ["getMyCommands", "setMyCommands"] {
        let world = stopped_world();
        world.fail(Fault::error(ApiError::bad_request("BOT_INVALID")).on(method));
        assert_eq!(world.start().failures.len(), 1);
        world.user("Alice").tells("/new").message();
        world.restart().is_silence();
        assert_eq!(menus_set(&world).len(), 12);
    }
}
