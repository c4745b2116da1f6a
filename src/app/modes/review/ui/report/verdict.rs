//! What the review says of the move that is shown, or of a second try.

use bevy_egui::egui::{Color32, Ui};

use crate::{
    app::{
        film::numbered_move,
        modes::review::{
            report::{Report, ReportRequest, Retry},
            ui::{buttons::ReviewButton, lines::show_score},
            wording::{Explanation, VerdictHeadline},
        },
        rules::{GameCommand, Look, Rules},
        ui::{
            Panel, Type,
            style::{RIGHT, TEXT, color_of},
            widgets::{
                ActionButton, CommonButton, PanelButton, announce, growing_card, next_strip,
                paragraph, write_aloud,
            },
        },
    },
    chess::{Game, NodeId},
    study::{GameReview, Judgement, ReviewedMove, Subject},
};

/// It is kept, so that the buttons stay put from one mistake to the next.
const WORDS_HEIGHT: f32 = 56.0;

type Verdict = (VerdictHeadline, Color32, Explanation);

pub fn show(panel: &mut Panel, ui: &mut Ui, found: &GameReview, report: &Report, rules: &Rules) {
    let retry = report.retry();
    let reviewed = retry
        .map(|(fault, _)| fault)
        .or(found.move_to(rules.shown()));
    let next = next_fault(
        found,
        rules.shown_game(),
        reviewed.map_or(rules.shown(), |it| it.node),
    );
    let fault = reviewed.filter(|it| it.fault.is_some()).map(|it| it.node);
    let is_open = matches!(retry, Some((_, Retry::Open)));
    let (headline, color, explanation) = match (retry, reviewed) {
        (Some((fault, retry)), _) => of_retry(fault, retry),
        (None, Some(reviewed)) => of_move(reviewed, rules.shown_game()),
        (None, None) if next.is_some() => (VerdictHeadline::Review, TEXT, Explanation::HasFaults),
        (None, None) => (VerdictHeadline::Review, TEXT, Explanation::Faultless),
    };
    let at_start = (rules.shown() == Game::ROOT).then_some(found.first_score);
    let score = reviewed
        .map(|it| it.score)
        .or(at_start)
        .filter(|_| retry.is_none());
    growing_card(ui, |ui| {
        ui.scope(|ui| {
            ui.set_min_height(WORDS_HEIGHT);
            ui.spacing_mut().item_spacing.y = 4.0;
            let (mut row, headline) = (next_strip(ui, 20.0), headline.to_string());
            score
                .into_iter()
                .for_each(|it| show_score(ui, &mut row, it));
            write_aloud(ui, row, "verdict", &headline, Type::Body.strong(), color);
            announce(&paragraph(ui, explanation, Type::Small.regular(), TEXT));
        });
        panel.row(ui, fault_buttons(fault, next, is_open));
    });
}

/// After the last comes the first again.
fn next_fault(found: &GameReview, game: &Game, from: NodeId) -> Option<NodeId> {
    let place_of = |node| found.moves.iter().position(|it| it.node == node);
    let passed = game.ancestry(from).find_map(place_of);
    let (earlier, later) = found.moves.split_at(passed.map_or(0, |place| place + 1));
    Some(
        later
            .iter()
            .chain(earlier)
            .find(|it| it.fault.is_some())?
            .node,
    )
}

fn fault_buttons(
    fault: Option<NodeId>,
    next: Option<NodeId>,
    is_trying: bool,
) -> [ActionButton; 2] {
    // A button with no node is disabled.
    let [at_fault, at_next] = [fault, next].map(|node| node.unwrap_or(Game::ROOT));
    let look = |node| GameCommand::Look(Look::At(node));
    let button = |id| PanelButton::new(id).enabled(fault.is_some());
    let first = if is_trying {
        button(CommonButton::ShowMe).sends(look(at_fault))
    } else {
        button(CommonButton::TryAgain).sends(ReportRequest::TryAgain(at_fault))
    };
    [
        first,
        PanelButton::new(ReviewButton::NextMistake)
            .main()
            .enabled(next.is_some())
            .sends(look(at_next)),
    ]
}

fn of_move(reviewed: &ReviewedMove, game: &Game) -> Verdict {
    let ReviewedMove { san, best, .. } = *reviewed;
    let played = numbered_move(game, reviewed.node).unwrap_or_default();
    let Some(fault) = &reviewed.fault else {
        let explanation = if san == best {
            Explanation::EnginesChoice
        } else {
            Explanation::Harmless { best }
        };
        return (VerdictHeadline::Move(played), TEXT, explanation);
    };
    let headline = match fault.judgement {
        Judgement::Inaccuracy => VerdictHeadline::Inaccuracy(played),
        Judgement::Mistake => VerdictHeadline::Mistake(played),
        Judgement::Blunder => VerdictHeadline::Blunder(played),
    };
    let why = fault.why.clone();
    (
        headline,
        color_of(fault.judgement),
        Explanation::Fault { why, best },
    )
}

fn of_retry(fault: &ReviewedMove, retry: &Retry) -> Verdict {
    let (mover, played) = (fault.mover, fault.san);
    let well_done = |explanation| (VerdictHeadline::WellDone, RIGHT, explanation);
    match *retry {
        Retry::Open => (
            VerdictHeadline::YourMove,
            TEXT,
            Explanation::FindBetter { mover, played },
        ),
        Retry::Weighing => (VerdictHeadline::YourMove, TEXT, Explanation::Weighing),
        Retry::Best(best, why) => well_done(Explanation::Best(best, why)),
        Retry::AlsoGood { played, best } => well_done(Explanation::AlsoGood { played, best }),
        Retry::Bad(ref fault) => (
            VerdictHeadline::NotThatOne,
            color_of(fault.judgement),
            Explanation::Bad(fault.told_of(Subject::It)),
        ),
    }
}
