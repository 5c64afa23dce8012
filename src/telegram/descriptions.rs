//! The bot's description and short description, in each language. The operator's own are left alone.

use i18n_embed_fl::fl;
use teloxide::{
    Bot,
    payloads::{
        GetMyDescriptionSetters, GetMyShortDescriptionSetters, SetMyDescriptionSetters,
        SetMyShortDescriptionSetters,
    },
    prelude::Requester,
    types::True,
};
use tracing::warn;

use super::{call, code_of, failure::Failure, same_words};
use crate::{
    i18n::{Language, texts},
    store::{Store, StoreError},
};

const STORED_AS: &str = "descriptions";

#[derive(Clone, Copy)]
enum Field {
    Description,
    ShortDescription,
}

impl Field {
    const ALL: [Self; 2] = [Self::Description, Self::ShortDescription];

    fn our_text(self, language: Language) -> String {
        match self {
            Self::Description => fl!(texts::of(language), "profile-description"),
            Self::ShortDescription => fl!(texts::of(language), "profile-short"),
        }
    }

    async fn get(self, bot: &Bot, language: Language) -> Result<String, Failure> {
        let code = code_of(language);
        Ok(match self {
            Self::Description => {
                call(bot.get_my_description().language_code(code)).await?.description
            }
            Self::ShortDescription => {
                call(bot.get_my_short_description().language_code(code)).await?.short_description
            }
        })
    }

    async fn set(self, bot: &Bot, language: Language, text: &str) -> Result<True, Failure> {
        let code = code_of(language);
        match self {
            Self::Description => {
                call(bot.set_my_description().language_code(code).description(text)).await
            }
            Self::ShortDescription => {
                let request = bot.set_my_short_description();
                call(request.language_code(code).short_description(text)).await
            }
        }
    }
}

/// Every text that this or an earlier release may have set. Any other is the operator's.
pub struct Descriptions(Vec<String>);

impl Descriptions {
    /// Adds this release's texts to those in the database, before any of them is set.
    pub async fn load(store: &mut Store) -> Result<Self, StoreError> {
        let mut ours = match store.meta(STORED_AS).await {
            // No reason to refuse a start.
            Err(StoreError::Undecodable { .. }) => Self(Vec::new()),
            stored => Self(stored?.unwrap_or_default()),
        };
        for field in Field::ALL {
            let new = Language::ALL.map(|language| field.our_text(language));
            let new: Vec<_> = new.into_iter().filter(|text| !ours.contains(text)).collect();
            ours.0.extend(new);
        }
        store.set_meta(STORED_AS, &ours.0).await?;
        Ok(ours)
    }

    /// The bot works without its descriptions, so a failure is only logged.
    pub async fn register(&self, bot: &Bot) {
        for field in Field::ALL {
            if let Err(failure) = self.update(bot, field).await {
                warn!(%failure, "couldn't set the bot's description; the next start will");
            }
        }
    }

    /// Telegram doesn't say whether a language with no text of its own reads as empty or as the
    /// default one. This is right either way.
    async fn update(&self, bot: &Bot, field: Field) -> Result<(), Failure> {
        let default = field.get(bot, Language::FALLBACK).await?;
        for language in Language::ALL {
            let current = match language {
                Language::FALLBACK => default.clone(),
                _ => field.get(bot, language).await?,
            };
            // Ours in a language would hide the operator's default text from its speakers.
            let wanted =
                if self.is_operators(&default) { String::new() } else { field.our_text(language) };
            if !self.is_operators(&current) && !same_words(&current, &wanted) {
                field.set(bot, language, &wanted).await?;
            }
        }
        Ok(())
    }

    fn is_operators(&self, text: &str) -> bool {
        !text.is_empty() && !self.contains(text)
    }

    fn contains(&self, text: &str) -> bool {
        self.0.iter().any(|ours| same_words(ours, text))
    }
}
