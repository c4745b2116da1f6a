//! Serves the built-in engine to other chess programs, over the Universal Chess Interface.

mod command;
mod go;
mod options;
mod output;
mod position;
mod search_thread;
mod syntax;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use shakmaty::{CastlingMode, Chess};

use super::search::{Searcher, Table, USUAL_TABLE_MEBIBYTES};
use super::{BuiltIn, Request, Strength};
use crate::chess::is_chess960;
use command::Command;
use go::Go;
use options::{Name, Options, Setting};
use output::Output;
use search_thread::{SearchRequest, SearchThread};
use syntax::BadLine;

/// Obeys `input` until `quit`, or until it ends and the last search has answered.
pub fn serve_uci(input: impl BufRead, output: impl Write + Send + 'static) -> io::Result<()> {
    let mut server = Server::new(Output::new(output));
    for line in input.split(b'\n') {
        match Command::parse(
            &String::from_utf8_lossy(&line?),
            server.options.castling_mode(),
        ) {
            Ok(Command::Quit) => {
                server.end_search(SearchThread::stop);
                break;
            }
            Ok(command) => server.obey(command)?,
            Err(fault) => server.ignore(&fault),
        }
    }
    server.end_search(SearchThread::finish);
    Ok(())
}

struct Server {
    output: Output,
    options: Options,
    /// `None` after a position that was refused.
    request: Option<Request>,
    /// Away while it thinks, and absent until it is first needed.
    engine: Option<BuiltIn>,
    /// The engine was made for another game or other options.
    is_outdated: bool,
    search: Option<SearchThread>,
}

impl Server {
    fn new(output: Output) -> Self {
        Self {
            output,
            options: Options::new(),
            request: Some(Request::new(Chess::new(), Vec::new())),
            engine: None,
            is_outdated: false,
            search: None,
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        match command {
            Command::Uci => self.identify(),
            Command::IsReady => self.get_ready(),
            Command::SetOption(setting) => self.set(setting),
            Command::NewGame => self.is_outdated = true,
            Command::Position(Ok(request)) => self.request = Some(*request),
            Command::Position(Err(fault)) => {
                self.ignore(&fault);
                self.request = None;
            }
            Command::Go { go, skipped } => {
                skipped.inspect(|fault| self.ignore(fault));
                self.think(self.search_request(go))?;
            }
            Command::Stop => self.end_search(SearchThread::stop),
            Command::PonderHit => self.stop_pondering()?,
            Command::Quit | Command::Nothing => {}
        }
        Ok(())
    }

    fn ignore(&self, fault: &BadLine) {
        self.output.info_string(format_args!("ignored: {fault}"));
    }

    fn identify(&self) {
        self.output
            .send(concat!("id name Arrocco ", env!("CARGO_PKG_VERSION")));
        self.output.send("id author the Arrocco developers");
        Name::ALL
            .into_iter()
            .for_each(|option| self.output.send(option));
        self.output.send("uciok");
    }

    /// Does the allocating now, while no clock runs.
    fn get_ready(&mut self) {
        if self.search.as_ref().is_none_or(SearchThread::is_over) {
            self.end_search(SearchThread::finish);
            self.engine = Some(self.take_engine());
        }
        self.output.send("readyok");
    }

    fn set(&mut self, setting: Setting) {
        self.options.set(setting);
        self.is_outdated |= matches!(
            setting.name,
            Name::Hash | Name::Threads | Name::Level | Name::Seed | Name::LimitStrength | Name::Elo
        );
    }

    /// At full strength and with no clock, a client wants analysis and not a move from the book.
    fn search_request(&self, go: Go) -> SearchRequest {
        let is_game =
            go.is_free_choice() && (go.has_clock() || self.options.strength() != Strength::FULL);
        // Such a castling cannot be written as the king's step, whatever the option says.
        let is_shuffled = (self.request.as_ref()).is_some_and(|it| is_chess960(it.start()));
        SearchRequest {
            request: self.request.clone(),
            mode: CastlingMode::from_chess960(is_shuffled || self.options.is_on(Name::Chess960)),
            lines: self.options.number(Name::MultiPv),
            uses_book: is_game && self.options.is_on(Name::OwnBook),
            go,
        }
    }

    /// An earlier search answers first.
    fn think(&mut self, asked: SearchRequest) -> io::Result<()> {
        self.end_search(SearchThread::stop);
        self.search = Some(SearchThread::start(
            self.take_engine(),
            asked,
            self.output.clone(),
        )?);
        Ok(())
    }

    /// Starts again on the clock. The table gives back what the pondering found.
    fn stop_pondering(&mut self) -> io::Result<()> {
        let Some(search) = self.search.take_if(|search| search.asked.go.is_pondering) else {
            return Ok(());
        };
        let mut asked = search.asked.clone();
        asked.go.is_pondering = false;
        self.engine = search.abandon();
        self.think(asked)
    }

    fn end_search(&mut self, end: fn(SearchThread) -> Option<BuiltIn>) {
        if let Some(search) = self.search.take() {
            self.engine = end(search);
        }
    }

    fn take_engine(&mut self) -> BuiltIn {
        let is_outdated = std::mem::take(&mut self.is_outdated);
        let engine = self.engine.take().filter(|_| !is_outdated);
        engine.unwrap_or_else(|| self.new_engine())
    }

    fn new_engine(&self) -> BuiltIn {
        let table = Table::try_new(self.options.number(Name::Hash)).unwrap_or_else(|_| {
            self.output
                .info_string("there is not enough memory for that Hash, so the default is used");
            Table::new(USUAL_TABLE_MEBIBYTES)
        });
        let seed = match self.options.number(Name::Seed) {
            0 => RandomState::new().hash_one(()),
            seed => seed as u64,
        };
        let searcher = Searcher::new(table, self.options.number(Name::Threads));
        BuiltIn::new(self.options.strength(), seed).with_searcher(searcher)
    }
}
