//! The showcase's notice.

use derive_more::Display;

use crate::{app::common::NoticeItem, language::tr, library::OpenError};

#[derive(Debug, Display)]
#[display("{}", tr!("show-game-left-out", cause = _0.to_string()))]
pub struct GameLeftOut(pub OpenError);

impl NoticeItem for GameLeftOut {}
