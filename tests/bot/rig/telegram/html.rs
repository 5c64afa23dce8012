//! Telegram's HTML, held to the letter of its documentation.

use super::{Person, message::Entity};

/// The plain text and its entities, or what is wrong with the markup.
pub(super) fn parse(html: &str) -> Result<(String, Vec<Entity>), String> {
    let mut text = String::with_capacity(html.len());
    let mut entities = Vec::new();
    let mut open: Vec<(&str, Entity)> = Vec::new();
    let mut rest = html;
    while let Some(at) = rest.find(['<', '>', '&']) {
        text.push_str(&rest[..at]);
        let offset = html.len() - rest.len() + at;
        let fault = |what: &str| format!("{what} at byte offset {offset}");
        let (sign, after) = rest[at..].split_at(1);
        let (inside, after) = match sign {
            "&" => after.split_once(';').ok_or_else(|| fault("Unescaped \"&\""))?,
            "<" => after.split_once('>').ok_or_else(|| fault("Unclosed start tag"))?,
            _ => return Err(fault("Unescaped \">\"")),
        };
        rest = after;
        if sign == "&" {
            text.push(character(inside).ok_or_else(|| fault("Unescaped \"&\""))?);
        } else if let Some(name) = inside.strip_prefix('/') {
            let innermost = open.pop().filter(|(opened, _)| *opened == name);
            let (_, mut entity) = innermost.ok_or_else(|| fault("Unmatched end tag"))?;
            entity.bytes.end = text.len();
            if let Some(user) = &mut entity.user {
                user.name = text[entity.bytes.clone()].into();
            }
            entities.extend((!entity.bytes.is_empty()).then_some(entity));
        } else {
            let unsupported = || fault(&format!("Unsupported start tag \"{inside}\""));
            open.push(start_tag(inside, text.len()).ok_or_else(unsupported)?);
        }
    }
    if let Some((name, _)) = open.pop() {
        return Err(format!("Can't find end tag corresponding to start tag \"{name}\""));
    }
    text.push_str(rest);
    entities.sort_by_key(|entity| entity.bytes.start);
    Ok((text, entities))
}

fn character(name: &str) -> Option<char> {
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        _ => char::from_u32(match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        }),
    }
}

fn start_tag(tag: &str, at: usize) -> Option<(&str, Entity)> {
    let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
    let kind = match (name, attributes) {
        ("a", _) => return Some((name, link(attributes, at)?)),
        ("b" | "strong", "") => "bold",
        ("i" | "em", "") => "italic",
        ("u" | "ins", "") => "underline",
        ("s" | "strike" | "del", "") => "strikethrough",
        ("code", "") => "code",
        ("pre", "") => "pre",
        ("tg-spoiler", "") => "spoiler",
        ("blockquote", "") => "blockquote",
        ("blockquote", "expandable") => "expandable_blockquote",
        _ => return None,
    };
    Some((name, Entity::new(kind, at..at)))
}

fn link(attributes: &str, at: usize) -> Option<Entity> {
    let href = attributes.strip_prefix("href=\"")?.strip_suffix('"')?;
    if let Some(id) = href.strip_prefix("tg://user?id=") {
        let user = Person { id: id.parse().ok().filter(|&id| id > 0)?, ..Person::default() };
        return Some(Entity { user: Some(Box::new(user)), ..Entity::new("text_mention", at..at) });
    }
    let url = href.replace("&amp;", "&");
    (!url.contains(['"', '<']) && super::methods::is_valid_link(&url))
        .then(|| Entity { url: Some(url), ..Entity::new("text_link", at..at) })
}
