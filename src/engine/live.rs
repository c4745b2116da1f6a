//! Analysis that is watched as it deepens, by the built-in engine or an external one.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, channel},
    },
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{
    Analysis, Analyst, EngineError, EngineSetup, External, Request, Score, StopSignal, Variation,
};
use crate::{
    chess::{LeadIn, PackedLine},
    platform::{self, Computation, Computing, Mailbox, StopFlag},
};

const LINES: usize = 3;

#[derive(Debug)]
pub enum LiveNews {
    Deeper(Analysis),
    Ended(Result<(), EngineError>),
}

/// Keeps an external engine running from one position to the next. Drop its searches before it.
#[derive(Default)]
pub struct LiveAnalyser {
    external: Option<Mailbox<Order>>,
}

type Search = Box<dyn FnOnce(&mut External) + Send>;
/// `None` ends the program.
type Order = Option<(EngineSetup, Search)>;

impl LiveAnalyser {
    /// With no `engine` it is the built-in one. `wake` is called whenever there is news.
    pub fn start(
        &mut self,
        engine: Option<EngineSetup>,
        request: Request,
        time: Duration,
        wake: impl Fn() + Clone + Send + 'static,
    ) -> LiveSearch {
        let ((sender, news), stop) = (channel(), StopSignal::default());
        let tell = move |news| _ = sender.send(news).map(|()| wake());
        let mut search = LiveSearch {
            news: Mutex::new(news),
            stop: stop.clone(),
            _computing: None,
        };
        let Some(setup) = engine else {
            self.rest();
            search._computing = Some(Deepen::start(&request, time, tell));
            return search;
        };
        if self.external.is_none() {
            self.external = Mailbox::open("analysis", keep_running()).ok();
        }
        let Some(mailbox) = &self.external else {
            tell(LiveNews::Ended(Err(EngineError::NotRunning)));
            return search;
        };
        let work = move |engine: &mut External| {
            let mut report = |analysis| tell(LiveNews::Deeper(analysis));
            let ended = engine.deepen(&request, LINES, time, &stop, &mut report);
            tell(LiveNews::Ended(ended));
        };
        mailbox.send(Some((setup, Box::new(work))));
        search
    }

    /// Ends the external engine, if one is running. It does not wait for that.
    pub fn rest(&self) {
        self.external.iter().for_each(|mailbox| mailbox.send(None));
    }
}

fn keep_running() -> impl FnMut(Vec<Order>) -> Option<Duration> + Send {
    let mut running: Option<(EngineSetup, External)> = None;
    move |mut orders| {
        platform::lower_thread_priority();
        // The earlier ones have been called off.
        let order = orders.pop().flatten();
        running.take_if(|(old, _)| order.as_ref().is_none_or(|(new, _)| new != old));
        if let Some((setup, search)) = order {
            search(
                &mut running
                    .get_or_insert_with(|| (setup.clone(), setup.into()))
                    .1,
            );
        }
        None
    }
}

/// Dropping it stops the engine.
#[derive(Debug)]
pub struct LiveSearch {
    // The mutex only makes the receiver `Sync`.
    news: Mutex<Receiver<LiveNews>>,
    stop: StopSignal,
    _computing: Option<Computing>,
}

impl LiveSearch {
    pub fn news(&self) -> Option<LiveNews> {
        self.news.lock().ok()?.try_recv().ok()
    }
}

impl Drop for LiveSearch {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// The built-in engine's part, on a thread or in a Web Worker.
#[derive(Serialize, Deserialize)]
pub struct Deepen {
    line: PackedLine,
    time: Duration,
}

impl Deepen {
    fn start(
        request: &Request,
        time: Duration,
        tell: impl Fn(LiveNews) + Clone + Send + 'static,
    ) -> Computing {
        let (line, tell_end) = (
            PackedLine::new(request.start(), request.moves()),
            tell.clone(),
        );
        let unpack = |(score, line): (u16, PackedLine)| {
            let (score, moves) = (Score::from_bits(score), line.lead_in()?.moves);
            Some(Variation { score, moves })
        };
        let progress = move |(depth, lines): (u32, Vec<_>)| {
            let variations = lines.into_iter().filter_map(unpack).collect();
            tell(LiveNews::Deeper(Analysis { depth, variations }));
        };
        platform::compute(Self { line, time }, progress, move |done| {
            tell_end(LiveNews::Ended(
                (done == Some(true))
                    .then_some(())
                    .ok_or(EngineError::Crashed),
            ))
        })
    }
}

impl Computation for Deepen {
    const NAME: &str = "live analysis";
    /// Whether the question could be read.
    type Output = bool;
    /// The depth, and the bits of each line's score beside it.
    type Progress = (u32, Vec<(u16, PackedLine)>);

    fn compute(self, stop: StopFlag, progress: &mut dyn FnMut(Self::Progress)) -> bool {
        let Some(LeadIn { start, moves }) = self.line.lead_in() else {
            return false;
        };
        platform::lower_thread_priority();
        let (request, stop) = (Request::new(start, moves), StopSignal::raised_by(stop));
        let pack = |it: &Variation| {
            let line = PackedLine::new(request.position(), &it.moves);
            (it.score.to_bits(), line)
        };
        let mut report =
            |it: Analysis| progress((it.depth, it.variations.iter().map(pack).collect()));
        Analyst::new().deepen(&request, LINES, self.time, &stop, &mut report);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Game;

    #[test]
    fn three_lines_deepen_until_the_search_ends_by_itself() {
        let (game, node) = Game::of("", "e4 e5 Bc4 Nc6 Qh5 Nf6");
        let (wake, woken) = channel();
        let time = Duration::from_millis(300);
        let wake = move || _ = wake.send(());
        let search = LiveAnalyser::default().start(None, Request::at(&game, node), time, wake);
        let mut found = Vec::new();
        while woken.recv().is_ok() {
            match search.news().unwrap() {
                LiveNews::Deeper(analysis) => found.push(analysis),
                LiveNews::Ended(ended) => assert_eq!(ended, Ok(())),
            }
        }
        assert!(found.iter().map(|it| it.depth).eq(1..=found.len() as u32));
        let last = &found.last().unwrap().variations;
        assert_eq!((last.len(), last[0].score), (3, Score::mate_in(1)));
        assert!(last.is_sorted_by(|a, b| a.score >= b.score));
    }
}
