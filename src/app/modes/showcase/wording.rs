//! The showcase's notice.

use derive_more::Display;

use crate::{app::common::NoticeItem, library::OpenError};

#[derive(Debug, Display)]
#[display("A game was left out. {_0}")]
pub struct GameLeftOut(pub OpenError);

impl NoticeItem for GameLeftOut {}
