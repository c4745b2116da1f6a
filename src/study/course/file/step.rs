//! Reads what a step shows.

use shakmaty::{Bitboard, Chess, Color, Move, Position};
use toml::Spanned;

use super::format::StepTable;
use super::{
    error::{ParseError, needed},
    notation, task,
};
use crate::{
    chess::{DrawingColor, after_all, parse_fen},
    study::course::{
        lesson::{StartPosition, Step},
        zone::Zone,
    },
};

/// `id` is that of its words.
pub fn read(spanned: &Spanned<StepTable>, id: String) -> Result<Step, ParseError> {
    let table = spanned.get_ref();
    let (start, prelude) = start_position(table)?;
    let position = start.position_after(&prelude);
    let mut marks = notation::drawings(table.marks.as_ref(), DrawingColor::Blue)?;
    marks.extend(notation::drawings(
        table.threats.as_ref(),
        DrawingColor::Red,
    )?);
    let mut step = Step {
        start,
        prelude,
        seat: seat(table, position.as_ref())?,
        text: needed(spanned.span().start, id)?,
        marks,
        zone: zone(table)?,
        is_reading: table.reading || table.name.is_some(),
        task: None,
    };
    step.task = task::read(spanned, &step)?;
    Ok(step)
}

fn start_position(table: &StepTable) -> Result<(StartPosition, Vec<Move>), ParseError> {
    if let Some(pieces) = &table.pieces {
        if let Some(stray) = [&table.fen, &table.after, &table.watch]
            .into_iter()
            .flatten()
            .next()
        {
            return Err(ParseError::at(
                stray,
                "a step with `pieces` has no `fen`, `after` or `watch`",
            ));
        }
        let board = pieces
            .get_ref()
            .parse()
            .map_err(|error| ParseError::at(pieces, error))?;
        return Ok((StartPosition::Drill(board), Vec::new()));
    }
    let first = match &table.fen {
        Some(fen) => parse_fen(fen.get_ref()).map_err(|error| ParseError::at(fen, error))?,
        None => Chess::new(),
    };
    let start = after_all(&first, &notation::line(table.after.as_ref(), &first)?);
    let prelude = notation::line(table.watch.as_ref(), &start)?;
    Ok((StartPosition::Game(start), prelude))
}

/// A learner who is to move sits behind those pieces. Otherwise the file may choose.
fn seat(table: &StepTable, position: Option<&Chess>) -> Result<Color, ParseError> {
    let is_to_move = table.find.is_some() || table.mate.is_some() || table.play.is_some();
    match (position.filter(|_| is_to_move), &table.seat) {
        (Some(position), _) => Ok(position.turn()),
        (None, Some(seat)) => {
            (seat.get_ref().parse()).map_err(|_| ParseError::at(seat, "the seat is white or black"))
        }
        (None, None) => Ok(Color::White),
    }
}

fn zone(table: &StepTable) -> Result<Zone, ParseError> {
    let Some(shade) = &table.shade else {
        return Ok(Zone::Fixed(Bitboard::EMPTY));
    };
    match shade.get_ref().as_str() {
        "pawn-square" => Ok(Zone::PawnSquare),
        "box" => Ok(Zone::Box),
        "gap" => Ok(Zone::Gap),
        _ => notation::area(shade).map(Zone::Fixed),
    }
}
