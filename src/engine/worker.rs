//! Runs an engine on its own thread, so that the window stays live while it thinks.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::Duration;

use shakmaty::{Move, Position};

use super::questions::{Assess, ChooseMove};
use super::{BuiltIn, Difficulty, Engine, EngineError, Request, Score, StopSignal, Strength};
use crate::chess::PackedLine;
use crate::platform::{self, Computation, Computing, IS_BROWSER, Instant, Thread};

/// The thread's end of a [`Job`]. It is given no engine if there is no thread.
type Task = Box<dyn FnOnce(Option<&mut dyn Engine>) + Send>;

/// An engine on its thread, which takes jobs in turn. For each, `wake` is called on any thread once
/// it has its answer.
///
/// Dropping it never blocks: the thread ends by itself after its last job.
#[derive(Debug)]
pub struct Worker {
    home: Home,
    /// It is the built-in engine below full strength, which answers in a blink.
    is_limited: bool,
}

#[derive(Debug)]
enum Home {
    Thread(EngineThread),
    /// Each job is a [`Computation`] of the built-in engine's.
    Anywhere {
        strength: Strength,
        seed: u64,
    },
}

#[derive(Debug)]
struct EngineThread {
    tasks: Sender<Task>,
    thread: Option<Thread>,
}

impl Worker {
    /// If the thread cannot start, every job answers [`EngineError::NotRunning`].
    pub fn spawn(mut engine: Box<dyn Engine>) -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        // A failure drops the queue, which `start` notices and reports.
        let thread = platform::spawn("engine", move || {
            queue.into_iter().for_each(|task| task(Some(&mut *engine)))
        })
        .ok();
        Self {
            home: Home::Thread(EngineThread { tasks, thread }),
            is_limited: false,
        }
    }

    /// On a thread it keeps what it has learned from move to move. A browser has none.
    pub fn built_in(strength: Strength, seed: u64) -> Self {
        let home = if IS_BROWSER {
            Home::Anywhere { strength, seed }
        } else {
            Self::spawn(Box::new(BuiltIn::new(strength, seed))).home
        };
        let is_limited = strength != Strength::FULL;
        Self { home, is_limited }
    }

    /// The least time that its move should be seen to take.
    pub fn pause(&self, request: &Request) -> Duration {
        if self.is_limited {
            Difficulty::pause(request)
        } else {
            Duration::ZERO
        }
    }

    pub fn prepare(&self, wake: impl FnOnce() + Send + 'static) -> Job<()> {
        match &self.home {
            Home::Thread(thread) => thread.start(|engine, stop| engine.prepare(stop), wake),
            Home::Anywhere { .. } => {
                let (job, finish) = Job::unfinished(wake);
                finish(Ok(()));
                job
            }
        }
    }

    /// The move is legal in the request's position.
    pub fn choose(&self, request: Request, wake: impl FnOnce() + Send + 'static) -> Job<Move> {
        match self.home {
            Home::Thread(ref thread) => thread.start(
                move |engine, stop| choose_legally(engine, &request, stop),
                wake,
            ),
            Home::Anywhere { strength, seed } => {
                let read = |line: Option<PackedLine>| line?.lead_in()?.moves.pop();
                Job::computing(ChooseMove::new(strength, seed, &request), read, wake)
            }
        }
    }

    pub fn assess(&self, request: Request, wake: impl FnOnce() + Send + 'static) -> Job<Score> {
        match &self.home {
            Home::Thread(thread) => {
                thread.start(move |engine, stop| engine.assess(&request, stop), wake)
            }
            Home::Anywhere { .. } => {
                let line = PackedLine::new(request.start(), request.moves());
                Job::computing(Assess(line), |bits| bits.map(Score::from_bits), wake)
            }
        }
    }

    /// Waits until the engine has been dropped. Its jobs should be dropped first.
    pub fn retire(self) {
        if let Home::Thread(EngineThread { tasks, thread }) = self.home {
            drop(tasks);
            let _ = thread.map(Thread::join);
        }
    }
}

fn choose_legally(
    engine: &mut dyn Engine,
    request: &Request,
    stop: &StopSignal,
) -> Result<Move, EngineError> {
    let chosen = engine.choose(request, stop)?;
    let is_legal = request.position().is_legal(chosen);
    (is_legal.then_some(chosen)).ok_or_else(|| EngineError::IllegalMove(chosen.to_string()))
}

impl EngineThread {
    fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut dyn Engine, &StopSignal) -> Result<T, EngineError> + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Job<T> {
        let (job, finish) = Job::unfinished(wake);
        let stop = job.stop.clone();
        let task: Task = Box::new(move |engine| {
            if stop.is_raised() {
                return;
            }
            // Whatever state a panic leaves the engine in, its later answers are checked too.
            let work = AssertUnwindSafe(|| work(engine.ok_or(EngineError::NotRunning)?, &stop));
            finish(catch_unwind(work).unwrap_or(Err(EngineError::Crashed)));
        });
        if let Err(SendError(task)) = self.tasks.send(task) {
            task(None);
        }
        job
    }
}

/// One question being thought about. Dropping it stops the engine and discards the answer.
#[derive(Debug)]
#[must_use = "dropping a job cancels it"]
pub struct Job<T> {
    stop: StopSignal,
    // The mutex only makes the receiver `Sync`.
    answer: Mutex<Receiver<(Result<T, EngineError>, Duration)>>,
    computing: Option<Computing>,
}

impl<T: Send + 'static> Job<T> {
    fn unfinished<W: FnOnce() + Send>(
        wake: W,
    ) -> (Self, impl FnOnce(Result<T, EngineError>) + Send + use<T, W>) {
        let ((reply, answer), asked) = (mpsc::channel(), Instant::now());
        let job = Self {
            stop: StopSignal::default(),
            answer: Mutex::new(answer),
            computing: None,
        };
        let finish = move |answer| {
            if reply.send((answer, asked.elapsed())).is_ok() {
                wake();
            }
        };
        (job, finish)
    }

    fn computing<C: Computation>(
        work: C,
        read: fn(C::Output) -> Option<T>,
        wake: impl FnOnce() + Send + 'static,
    ) -> Self {
        let (mut job, finish) = Self::unfinished(wake);
        let done =
            move |output: Option<_>| finish(output.and_then(read).ok_or(EngineError::Crashed));
        job.computing = Some(platform::compute(work, |_| {}, done));
        job
    }
}

impl<T> Job<T> {
    /// Hands out the answer, once, when it is ready.
    pub fn poll(&self) -> Option<Result<T, EngineError>> {
        self.poll_timed().map(|(answer, _)| answer)
    }

    /// Whether the engine is waiting for its program to get ready.
    pub fn is_loading(&self) -> bool {
        self.stop.is_loading()
    }

    /// With how long it took to find, which is less than how long it took to be collected.
    pub fn poll_timed(&self) -> Option<(Result<T, EngineError>, Duration)> {
        self.answer.lock().ok()?.try_recv().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use shakmaty::Chess;

    use super::*;

    /// Turns a hang into a failure.
    const PATIENCE: Duration = Duration::from_secs(60);

    type Answer = Result<Move, EngineError>;

    struct Scripted<F>(F);

    impl<F: FnMut(&StopSignal) -> Answer + Send + 'static> Engine for Scripted<F> {
        fn choose(&mut self, _: &Request, stop: &StopSignal) -> Answer {
            self.0(stop)
        }
    }

    fn worker(script: impl FnMut(&StopSignal) -> Answer + Send + 'static) -> Worker {
        Worker::spawn(Box::new(Scripted(script)))
    }

    fn opening_move() -> Move {
        Chess::new().legal_moves()[0]
    }

    fn new_game() -> Request {
        Request::new(Chess::new(), Vec::new())
    }

    fn finished_job(worker: &Worker) -> Job<Move> {
        let (wake, woken) = mpsc::channel();
        let job = worker.choose(new_game(), move || wake.send(()).unwrap());
        woken.recv_timeout(PATIENCE).unwrap();
        job
    }

    #[test]
    fn the_answer_is_there_on_waking_and_is_given_once() {
        let job = finished_job(&worker(|_| Ok(opening_move())));
        assert_eq!(job.poll(), Some(Ok(opening_move())));
        assert_eq!(job.poll(), None);
    }

    #[test]
    fn an_illegal_answer_becomes_an_error() {
        let illegal = opening_move().to_mirrored();
        let job = finished_job(&worker(move |_| Ok(illegal)));
        assert_eq!(
            job.poll(),
            Some(Err(EngineError::IllegalMove(illegal.to_string())))
        );
    }

    #[test]
    fn a_panic_becomes_an_error_each_time() {
        let worker = worker(|_| panic!("a scripted crash"));
        for _ in 0..2 {
            assert_eq!(
                finished_job(&worker).poll(),
                Some(Err(EngineError::Crashed))
            );
        }
    }

    #[test]
    fn a_missing_thread_becomes_an_error() {
        let (tasks, _) = mpsc::channel();
        let (thread, is_limited) = (None, false);
        let home = Home::Thread(EngineThread { tasks, thread });
        let job = finished_job(&Worker { home, is_limited });
        assert_eq!(job.poll(), Some(Err(EngineError::NotRunning)));
    }

    #[test]
    fn dropping_jobs_stops_the_running_one_and_skips_the_waiting_one() {
        let (report, reports) = mpsc::channel();
        let worker = worker(move |stop| {
            report.send("started").unwrap();
            let began = Instant::now();
            while !stop.is_raised() {
                assert!(began.elapsed() < PATIENCE);
                thread::yield_now();
            }
            report.send("stopped").unwrap();
            Ok(opening_move())
        });
        let running = worker.choose(new_game(), || {});
        assert_eq!(reports.recv_timeout(PATIENCE), Ok("started"));
        drop(worker.choose(new_game(), || {}));
        drop(worker);
        assert_eq!(running.poll(), None);

        drop(running);
        assert_eq!(reports.recv_timeout(PATIENCE), Ok("stopped"));
        let ended = Err(mpsc::RecvTimeoutError::Disconnected);
        assert_eq!(reports.recv_timeout(PATIENCE), ended);
    }

    #[test]
    fn workers_and_jobs_can_be_shared_between_threads() {
        fn shareable<T: Send + Sync>() {}
        shareable::<(Worker, Job<Move>)>();
    }

    #[test]
    fn the_built_in_engine_answers_without_a_thread_of_its_own() {
        let (strength, is_limited) = (Strength::FULL, false);
        let home = Home::Anywhere { strength, seed: 1 };
        let worker = Worker { home, is_limited };
        let position = crate::chess::parse_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1").unwrap();
        let request = Request::new(position, Vec::new());
        let (wake, woken) = mpsc::channel();
        let waker = || {
            let wake = wake.clone();
            move || wake.send(()).unwrap()
        };
        let (chosen, score) = (
            worker.choose(request.clone(), waker()),
            worker.assess(request, waker()),
        );
        (0..2).for_each(|_| woken.recv_timeout(PATIENCE).unwrap());
        assert_eq!(chosen.poll().unwrap().unwrap().to_string(), "Ra1-a8");
        assert_eq!(score.poll(), Some(Ok(Score::mate_in(1))));
    }
}
