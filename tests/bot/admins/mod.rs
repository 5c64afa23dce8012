//! What a group's admins and the bot's owners may do.
