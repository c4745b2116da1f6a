//! Runs an engine on its own thread, so that the window stays live while it thinks.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;

use shakmaty::{Move, Position};

use super::{Engine, EngineError, Request, StopSignal};

/// The search keeps a move list on the stack at every ply.
const STACK_BYTES: usize = 8 << 20;

type Answer = Result<Move, EngineError>;

/// An engine on its thread, which takes requests in turn.
///
/// Dropping it never blocks: the thread ends by itself after its last job.
#[derive(Debug)]
pub struct Worker {
    tasks: Sender<Task>,
}

impl Worker {
    /// If the thread cannot start, every job answers [`EngineError::NotRunning`].
    pub fn spawn(mut engine: Box<dyn Engine>) -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        // A failure drops the queue, which `start` notices and reports.
        let _detached = thread::Builder::new()
            .name("engine".into())
            .stack_size(STACK_BYTES)
            .spawn(move || queue.into_iter().for_each(|task| task.run(&mut *engine)));
        Self { tasks }
    }

    /// Asks for a move. `wake` is called, on any thread, once the job has its answer.
    pub fn start(&self, request: Request, wake: impl FnOnce() + Send + 'static) -> Job {
        let (reply, answer) = mpsc::channel();
        let stop = StopSignal::default();
        let task = Task {
            request,
            stop: stop.clone(),
            reply,
            wake: Box::new(wake),
        };
        if let Err(SendError(task)) = self.tasks.send(task) {
            task.finish(Err(EngineError::NotRunning));
        }
        let answer = Mutex::new(answer);
        Job { stop, answer }
    }
}

/// One request being thought about. Dropping it stops the engine and discards the answer.
#[derive(Debug)]
#[must_use = "dropping a job cancels it"]
pub struct Job {
    stop: StopSignal,
    // The mutex only makes the receiver `Sync`.
    answer: Mutex<Receiver<Answer>>,
}

impl Job {
    /// Hands out the answer, once, when it is ready. A move is legal in the request's position.
    pub fn poll(&self) -> Option<Result<Move, EngineError>> {
        self.answer.lock().ok()?.try_recv().ok()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// The thread's end of a [`Job`].
struct Task {
    request: Request,
    stop: StopSignal,
    reply: Sender<Answer>,
    wake: Box<dyn FnOnce() + Send>,
}

impl Task {
    fn run(self, engine: &mut dyn Engine) {
        if !self.stop.is_raised() {
            let answer = self.ask(engine);
            self.finish(answer);
        }
    }

    fn ask(&self, engine: &mut dyn Engine) -> Answer {
        // Whatever state a panic leaves the engine in, its later answers are checked too.
        let choose = AssertUnwindSafe(|| engine.choose(&self.request, &self.stop));
        let m = catch_unwind(choose).unwrap_or(Err(EngineError::Crashed))?;
        if self.request.position().is_legal(m) {
            Ok(m)
        } else {
            Err(EngineError::IllegalMove(m))
        }
    }

    fn finish(self, answer: Answer) {
        if self.reply.send(answer).is_ok() {
            (self.wake)();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use shakmaty::Chess;

    use super::*;

    /// Turns a hang into a failure.
    const PATIENCE: Duration = Duration::from_secs(60);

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

    fn finished_job(worker: &Worker) -> Job {
        let (wake, woken) = mpsc::channel();
        let job = worker.start(new_game(), move || wake.send(()).unwrap());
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
        assert_eq!(job.poll(), Some(Err(EngineError::IllegalMove(illegal))));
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
        let job = finished_job(&Worker { tasks });
        assert_eq!(job.poll(), Some(Err(EngineError::NotRunning)));
    }

    #[test]
    fn dropping_jobs_stops_the_running_one_and_skips_the_waiting_one() {
        let (report, reports) = mpsc::channel();
        let worker = worker(move |stop| {
            report.send("started").unwrap();
            while !stop.is_raised() {
                thread::yield_now();
            }
            report.send("stopped").unwrap();
            Ok(opening_move())
        });
        let running = worker.start(new_game(), || {});
        assert_eq!(reports.recv_timeout(PATIENCE), Ok("started"));
        drop(worker.start(new_game(), || {}));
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
        shareable::<(Worker, Job)>();
    }
}
