//! Reads what a step shows.

use shakmaty::{Bitboard, Chess, Color, Move, Position};
use toml::Spanned;

use super::format::StepTable;
use super::{Flaw, notation, task};
use crate::chess::{Ink, parse_fen};
use crate::study::course::analysis::after_all;
use crate::study::course::lesson::{Setting, Step};
use crate::study::course::zone::Zone;

pub fn read(spanned: &Spanned<StepTable>) -> Result<Step, Flaw> {
    let table = spanned.get_ref();
    let (setting, prelude) = setting(table)?;
    let position = setting.position_after(&prelude);
    let mut marks = notation::drawings(table.marks.as_ref(), Ink::Blue)?;
    marks.extend(notation::drawings(table.threats.as_ref(), Ink::Red)?);
    let mut step = Step {
        setting,
        prelude,
        seat: seat(table, position.as_ref())?,
        text: table.text.clone(),
        marks,
        zone: zone(table)?,
        task: None,
    };
    step.task = task::read(spanned, &step)?;
    Ok(step)
}

fn setting(table: &StepTable) -> Result<(Setting, Vec<Move>), Flaw> {
    if let Some(pieces) = &table.pieces {
        if let Some(stray) = [&table.fen, &table.after, &table.watch]
            .into_iter()
            .flatten()
            .next()
        {
            return Err(Flaw::at(
                stray,
                "a step with `pieces` has no `fen`, `after` or `watch`",
            ));
        }
        let board = pieces
            .get_ref()
            .parse()
            .map_err(|error| Flaw::at(pieces, error))?;
        return Ok((Setting::Drill(board), Vec::new()));
    }
    let first = match &table.fen {
        Some(fen) => parse_fen(fen.get_ref()).map_err(|error| Flaw::at(fen, error))?,
        None => Chess::new(),
    };
    let start = after_all(&first, &notation::line(table.after.as_ref(), &first)?);
    let prelude = notation::line(table.watch.as_ref(), &start)?;
    Ok((Setting::Game(start), prelude))
}

/// A learner who is to move sits behind those pieces. Otherwise the file may choose.
fn seat(table: &StepTable, position: Option<&Chess>) -> Result<Color, Flaw> {
    let is_to_move = table.find.is_some() || table.mate.is_some() || table.play.is_some();
    match (position.filter(|_| is_to_move), &table.seat) {
        (Some(position), _) => Ok(position.turn()),
        (None, Some(seat)) => {
            (seat.get_ref().parse()).map_err(|_| Flaw::at(seat, "the seat is white or black"))
        }
        (None, None) => Ok(Color::White),
    }
}

fn zone(table: &StepTable) -> Result<Zone, Flaw> {
    match &table.shade {
        Some(shade) if shade.get_ref() == "pawn-square" => Ok(Zone::PawnSquare),
        Some(shade) => notation::area(shade).map(Zone::Fixed),
        None => Ok(Zone::Fixed(Bitboard::EMPTY)),
    }
}
