//! Draws a picture, or a film frame by frame, into its file.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use shakmaty::{Color as Side, Position};
use tempfile::NamedTempFile;

use super::{
    encode::{self, Codec, Encoder, Frame, Gif, Mp4, Rgb, colours_of},
    error::RenderError,
    offscreen::OffscreenRenderer,
    soundtrack,
};
use crate::{
    app::{
        common::Shot,
        film::{
            direction::{Brief, Screenplay, best_seat, close_up},
            ui::Lettering,
            wording::TitleCard,
            words::{Moment, Words},
        },
        scene::Theme,
    },
    chess::{DrawingColor, Game, NodeId, PgnGame},
    language::translation_of,
    options::{Medium, RenderOptions, View},
    platform::Replacement,
};

/// A directed GIF's palette also looks at about so many shots, for the colours of the room.
const SHOTS_IN_PALETTE: usize = 5;

/// `go_on` is asked before each frame, and `progress` hears how many of how many are done.
pub async fn draw(
    options: &RenderOptions,
    codec: Option<Codec>,
    output: &Replacement,
    go_on: impl Fn() -> Result<(), RenderError>,
    mut progress: impl FnMut(u64, u64),
) -> Result<(), RenderError> {
    let unwritten = |cause| RenderError::Output(options.output.clone(), cause);
    if options.medium == Medium::Png {
        let frame = Studio::open(options).await?.picture().await?;
        return encode::png(&frame, output.writer()).map_err(unwritten);
    }
    let mut studio = Studio::open(options).await?;
    let frames = (studio.screenplay.length.as_secs_f64() * f64::from(options.fps)).ceil() as u64;
    let time_of = |frame: u64| Duration::from_secs(frame) / options.fps;
    progress(0, frames);

    // A GIF, unless there is a codec.
    let mut encoder: Box<dyn Encoder> = match codec {
        Some(codec) => {
            let sound = NamedTempFile::new().map_err(unwritten)?;
            soundtrack::record(
                &studio.screenplay,
                theme_of(options),
                time_of(frames),
                &sound,
            )
            .map_err(unwritten)?;
            let mp4 = Mp4::new(output.draft_path(), codec, options.size, options.fps, sound);
            Box::new(mp4.map_err(unwritten)?)
        }
        None => {
            let colours = studio.colours().await?;
            let gif = Gif::new(output.writer(), options.size, options.fps, &colours);
            Box::new(gif.map_err(unwritten)?)
        }
    };
    for number in 0..frames {
        go_on()?;
        encoder
            .push(&studio.frame(time_of(number)).await?)
            .map_err(unwritten)?;
        progress(number + 1, frames);
    }
    encoder.finish().map_err(unwritten)
}

/// For the fonts that they need.
fn all_words(record: &PgnGame) -> String {
    let TitleCard {
        title,
        players,
        occasion,
        result,
        ..
    } = TitleCard::of(record);
    let caption = |node| translation_of("famous", &record.game.notes(node).comment);
    let captions = record.game.onward(Game::ROOT).map(caption);
    captions.chain([title, players, occasion, result]).collect()
}

fn theme_of(options: &RenderOptions) -> &'static Theme {
    Theme::named_or_default(options.look.theme.as_deref().unwrap_or_default())
}

/// The scene, its screenplay and its words.
struct Studio<'a> {
    options: &'a RenderOptions,
    renderer: OffscreenRenderer,
    brief: Brief,
    screenplay: Screenplay,
    card: TitleCard,
    lettering: Option<Lettering>,
    /// The last frame without its words, for as long as nothing moves.
    still: Option<Frame>,
}

impl<'a> Studio<'a> {
    async fn open(options: &'a RenderOptions) -> Result<Self, RenderError> {
        let (record, size) = (&options.record, options.size);
        let lettering = (options.has_captions)
            .then(|| Lettering::new(size, theme_of(options), &all_words(record)));
        let whole = Rect::new(0.0, 0.0, size.width as f32, size.height as f32);
        let free = lettering.as_ref().map_or(whole, Lettering::picture);
        let view = options.look.view;
        let brief = Brief {
            is_directed: options.is_directed,
            has_words: options.has_captions,
            seat: view.map_or(best_seat(record), |view| {
                Side::from_black(view == View::Black)
            }),
            set: options.look.set.unwrap_or_default(),
            aspect: free.width() / free.height(),
        };
        Ok(Self {
            options,
            renderer: OffscreenRenderer::open(options, free).await?,
            brief,
            screenplay: Screenplay::of(record, &options.line, brief),
            card: TitleCard::of(record),
            lettering,
            still: None,
        })
    }

    fn shot_at(&self, time: Duration) -> Option<Shot> {
        self.options
            .is_directed
            .then(|| self.screenplay.shot_at(time))
    }

    async fn picture(&mut self) -> Result<Frame, RenderError> {
        let node = self.options.line[0];
        if self.options.is_close_up {
            let shot = close_up(&self.options.record.game, node, self.brief);
            self.renderer.jump_to(node, shot).await?;
        }
        let frame = self.renderer.take().await?;
        let moment = Moment {
            node,
            is_opening: node == Game::ROOT,
            has_landed: true,
            is_over: self.options.record.game.next(node).is_none(),
            headroom: 0.0,
        };
        Ok(self.with_words(frame, moment))
    }

    async fn frame(&mut self, time: Duration) -> Result<Frame, RenderError> {
        let (beat, shot) = (self.screenplay.beat_at(time), self.shot_at(time));
        let frame = match self.still.take() {
            Some(still) if shot.is_none() && self.renderer.rests_at(beat.node) => still,
            _ => self.renderer.film(time, beat, shot).await?,
        };
        self.still = Some(frame.clone());
        Ok(self.with_words(frame, self.moment_at(time)))
    }

    fn moment_at(&self, time: Duration) -> Moment {
        let beat = self.screenplay.beat_at(time);
        Moment {
            node: beat.node,
            is_opening: self.screenplay.index_at(time) == 0,
            has_landed: time >= beat.lands,
            // A clip may end before its game does.
            is_over: time >= self.screenplay.concludes
                && self.options.record.game.next(beat.node).is_none(),
            headroom: self.shot_at(time).map_or(0.0, |shot| shot.headroom),
        }
    }

    fn with_words(&mut self, mut frame: Frame, moment: Moment) -> Frame {
        if let Some(lettering) = &mut self.lettering {
            let words = Words::at(moment, &self.card, &self.options.record.game);
            lettering.lay_over(Arc::make_mut(&mut frame.pixels).as_mut_slice(), &words);
        }
        frame
    }

    /// For a palette. The scene is left at the film's start.
    async fn colours(&mut self) -> Result<Vec<Rgb>, RenderError> {
        let (options, beats) = (self.options, self.screenplay.beats());
        let colourful = beats
            .iter()
            .filter(|it| is_colourful(&options.record.game, &options.line, it.node));
        let mut times: Vec<_> = colourful.map(|beat| beat.lands).collect();
        if options.is_directed {
            times.extend(
                beats
                    .iter()
                    .step_by(beats.len().div_ceil(SHOTS_IN_PALETTE))
                    .map(|beat| beat.begins),
            );
        }
        let mut colours = Vec::new();
        for time in times {
            self.renderer
                .jump_to(self.screenplay.beat_at(time).node, self.shot_at(time))
                .await?;
            let frame = self.renderer.take().await?;
            colours.extend(colours_of(&self.with_words(frame, self.moment_at(time))));
        }
        self.renderer
            .jump_to(options.line[0], self.shot_at(Duration::ZERO))
            .await?;
        Ok(colours)
    }
}

/// Between them these positions show every colour of the film: both ends, a check and some drawings.
fn is_colourful(game: &Game, line: &[NodeId], node: NodeId) -> bool {
    let first = |holds: &dyn Fn(NodeId) -> bool| line.iter().copied().find(|&node| holds(node));
    let in_check = first(&|node| game.position(node).is_check());
    let mut drawn = DrawingColor::ALL.into_iter().map(|color| {
        first(&|node| {
            game.notes(node)
                .drawings()
                .any(|drawing| drawing.color == color)
        })
    });
    [line.first().copied(), line.last().copied(), in_check].contains(&Some(node))
        || drawn.any(|first| first == Some(node))
}
