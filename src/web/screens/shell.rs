//! The document that holds the screens, and what is shown before a player is known.

use maud::{DOCTYPE, Markup, html};

use crate::{web::assets, wording::Renderer};

/// `names` are the players to choose from, under `play --web`.
pub fn shell(render: Renderer, names: Option<&[&str]>) -> Markup {
    let files = assets::ALL.iter().map(|asset| asset.0);
    let modules = files.filter(|&name| name.ends_with(".js") && name != "fallback.js");
    html! {
        (DOCTYPE)
        html lang=(render.language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                title { (text!(render, "app-name")) }
                link rel="icon" href="data:,";
                link rel="stylesheet" href=(assets::path("app.css"));
                // All at once, and not one round trip for each level of imports.
                @for name in modules { link rel="modulepreload" href=(assets::path(name)); }
                @for name in ["launch.js", "app.js"] {
                    script type="module" src=(assets::path(name)) {}
                }
                script defer src=(assets::path("fallback.js")) {}
            }
            body {
                p #offline role="alert" hidden {}
                main {
                    .screen data-loading data-sorry=(t!(render, "no-sorry"))
                        data-offline=(text!(render, "app-offline"))
                        data-unavailable=(text!(render, "app-unavailable"))
                        data-slow=(text!(render, "app-slow"))
                    {
                        p #loading .centre { (text!(render, "app-loading")) }
                    }
                }
                p #toast role="status" {}
                template #unusable { (unusable(render)) }
                @if let Some(names) = names { template #sign-in { (sign_in(render, names)) } }
            }
        }
    }
}

fn sign_in(render: Renderer, names: &[&str]) -> Markup {
    let choices = html! {
        .menu {
            @for (index, name) in names.iter().enumerate() {
                button.button data-player=(index) { (name) }
            }
        }
    };
    notice(render, "🐂🐄", &text!(render, "app-who"), &text!(render, "app-who-why"), choices)
}

/// For launch data that is missing, forged or too old.
pub fn reopen(render: Renderer) -> Markup {
    let (title, why) = (text!(render, "app-reopen"), text!(render, "app-reopen-why"));
    notice(render, "🔑", &title, &why, chat_link(render))
}

/// For a browser that is too old, or launch data that a reopening didn't renew.
fn unusable(render: Renderer) -> Markup {
    let (title, why) = (text!(render, "app-unusable"), text!(render, "app-unusable-why"));
    notice(render, "💬", &title, &why, chat_link(render))
}

fn chat_link(render: Renderer) -> Markup {
    html! {
        a.button href={ "https://t.me/" (render.bot) } target="_blank" rel="noreferrer" {
            (text!(render, "app-to-chat"))
        }
    }
}

fn notice(render: Renderer, emblem: &str, title: &str, words: &str, rest: Markup) -> Markup {
    html! {
        .screen lang=(render.language.code()) data-loading {
            .centre.stack {
                p.emblem aria-hidden="true" { (emblem) }
                h1 tabindex="-1" { (title) }
                p { (words) }
                (rest)
            }
        }
    }
}
