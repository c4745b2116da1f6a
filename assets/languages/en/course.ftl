### The course around its lessons: its pages, its help, and why a try is wrong.

course-count = { $done } of { $all }

reply-takes = { NOUN($side) }'s { NOUN($piece) } takes your { NOUN($taken) } on { $square }
reply-goes = { NOUN($side) }'s { NOUN($piece) } goes to { $square }

click-found = Yes, { $square }.
click-found-already = You have found { $square } already.
click-missed = That is { $clicked }. For { $wanted }, find where file { $file } meets rank { $rank }.

help-look-at = Look at what your { NOUN($piece) } can do now.
help-watch = Watch. Then it is your turn.
help-now-play = Now you. { $advice }
help-click-rings = Click where the yellow rings are.
help-answer = The answer is "{ $answer }". Choose it to see why.
help-promote = Move the pawn from { $from } to { $to }, and choose a { NOUN($new) }.
help-move = Move the { NOUN($piece) } from { $from } to { $to }.

drill-use-only = Leave that one where it is, and use the { NOUN($piece) } alone.
drill-targets-out-of-reach = From { $from } you can no longer reach every marked square. A pawn never moves backwards.
drill-too-long = That move is allowed, but by way of { $by } you would need { $needed } moves in all, not { $limit }.
drill-no-piece = You have no piece on { $square }.
drill-cannot-jump = The { NOUN($over) } on { $over-square } is in the way. A { NOUN($piece) } cannot jump.
drill-pawn-blocked = The { NOUN($by) } on { $by-square } is in the way. Pawns capture diagonally, never straight ahead.
drill-attacked = Your king may not go to { $square }: the { NOUN($by) } on { $by-square } attacks that square.
drill-takes-king = A king is never captured.

tactic-stalemate = { NOUN($side) } is not in check and has no legal move. That is stalemate, and only a draw.
tactic-no-check = Mate must be a check, and after this { NOUN($moved) } move nothing attacks { NOUN($opponent) }'s king.
tactic-check-taken = Check, but not mate: { $reply }.
tactic-check-escaped = Check, but not mate: { NOUN($side) }'s king escapes to { $to }.
tactic-check-blocked = Check, but not mate: { NOUN($side) }'s { NOUN($piece) } blocks on { $to }.
tactic-no-mate-in-time = { $left ->
    [one] { $reply }, and then you cannot force mate in the 1 move left.
   *[other] { $reply }, and then you cannot force mate in the { $left } moves left.
}
tactic-allows-mate = That allows mate: { $reply }.
tactic-loses-material = That gives too much away: { $reply }.

ending-repetition = That brings the same position for the third time, so your opponent could claim a draw. Try another way, or ask for a hint.
ending-fifty-moves = Too slow: fifty moves with no capture or pawn move are a draw, and you have none to spare. Find the quickest way, or ask for a hint.
ending-mate-no-closer = { $moves ->
    [one] You are still winning, but getting no closer: mate is 1 move away with the best play. A hint will show the way.
   *[other] You are still winning, but getting no closer: mate is { $moves } moves away with the best play. A hint will show the way.
}
ending-promotion-no-closer = { $moves ->
    [one] You are still winning, but getting no closer: a safe promotion is 1 move away with the best play. A hint will show the way.
   *[other] You are still winning, but getting no closer: a safe promotion is { $moves } moves away with the best play. A hint will show the way.
}
ending-pawn-stopped = You did not take the pawn, but you stopped it: a draw.
ending-underpromotion = A { NOUN($piece) } is too weak to be sure of the result. Choose a queen.
ending-outside-the-square = Your king is outside the pawn's square, so the pawn runs.
ending-opposition = { NOUN($side) }'s king faces yours from { $square }, which is taking the opposition.
ending-reply = { $reply }.
ending-queen-survives = You have let { NOUN($side) } keep the new queen, and that loses.
ending-draw-is-lost = { $moves ->
    [one] That loses: { NOUN($side) } can force a new queen in 1 move.
   *[other] That loses: { NOUN($side) } can force a new queen in { $moves } moves.
}
ending-win-is-lost = { $moves ->
    [one] That even loses: { NOUN($side) } can force a new queen in 1 move.
   *[other] That even loses: { NOUN($side) } can force a new queen in { $moves } moves.
}
ending-no-mating-material = You are left with nothing to mate with, so it is a draw.
ending-win-is-drawn = { NOUN($side) } can now hold the draw, so the win is gone.

course-saving = { $news ->
    [saved] Your progress is saved again.
    [disk-full] Your progress is not saved yet: the disk is full.
    [browser-full] Your progress is not saved yet: this browser's storage is full.
    [browser-refuses] Your progress is not saved: this browser stores nothing for this page.
    [newer] Your progress is not saved: its file is from a newer Arrocco.
   *[unwritable] Your progress is not saved yet: its folder cannot be written.
}

course-button-begin = Begin
course-button-continue = Continue
course-button-glossary = Glossary
course-button-start-over = Start over
course-button-previous = Previous step
course-button-skip = Skip this step
course-button-next = Next
course-button-next-lesson = Next lesson
course-button-finish = Finish
course-button-practise = Practise with puzzles

course-finished-lessons = { $done } of { $all } lessons finished
course-welcome = A course for someone who has never played. You learn by moving the pieces.
course-finished = You have finished the course. Now play the computer at level 1, with the coach on.
course-look-up = Look up a word
course-no-such-word = That word is not in the glossary.
course-title = Learn chess
course-step = Step { $step } of { $steps }
course-chapter = Chapter { $number }
