### Reviewing, analysing and annotating a game.

review-edited-copy = This is your edited copy of the game.
review-try-a-move = Move a piece to try it. The game stays as it is, and the show waits for you.
review-edits-not-kept = Your edits cannot be kept yet: { $cause }.
review-edits-kept-again = Your edits are kept again.
review-mistakes-kept = { $count ->
    [one] One of your mistakes will come back as a puzzle.
   *[other] { $count } of your mistakes will come back as puzzles.
}
review-practised = This position is among your puzzles.

verdict-review = Review
verdict-inaccuracy = { $played }: inaccuracy
verdict-mistake = { $played }: mistake
verdict-blunder = { $played }: blunder
verdict-your-move = Your move
verdict-well-done = Well done
verdict-not-that-one = Not that one
verdict-has-faults = Go to the next mistake, or click the graph.
verdict-faultless = Neither side made a mistake.
verdict-fault = { $why } { $best } was best.
verdict-engines-choice = The engine's own choice.
verdict-harmless = Nothing much is lost by it. The engine would play { $best }.
verdict-find-better = Find a better move for { NOUN($mover) } than { $played }.
verdict-weighing = Looking at it…
verdict-best = { $best } is the best move. { $why }
verdict-also-good = { $played } is good too. { $best } was best.

analysis-starting = Thinking…
analysis-running = Depth { $depth }…
analysis-stopped = Depth { $depth }
analysis-game-over = The game is over here. Step back to see the lines.
analysis-rated-game = Analysis is off until your rated game is over.
analysis-no-help = Analysis is off until your game is over, since its match allows no help.

threat-looking = Looking for a threat…
threat-check = The king is in check already.
threat-nothing = Nothing much is threatened.
threat-move = The threat is { $san }.

review-button-tags = Tags
review-button-present = Show it on the whole screen
review-button-games = List the games
review-button-previous-game = Previous game
review-button-next-game = Next game
review-button-show-original = Show the original
review-button-comment = Comment
review-button-promote = Promote this variation
review-button-delete-variation = Delete variation
review-button-delete-from-here = Delete from here
review-button-review = Review the game
review-button-add-report = Write the review into the game
review-button-close-report = Close review
review-button-graph = Evaluation graph
review-button-next-mistake = Next mistake
review-button-practise = Keep this mistake as a puzzle
review-button-stop-analysing = Hide lines
review-button-line = Line { $number }
review-button-threat = Show the threat
review-button-go-deeper = Go deeper
review-button-unrate = Leave the game unrated
review-button-allow-help = Allow help in that match
review-button-engine = Engine for analysis
review-button-built-in = Built-in engine
review-button-all-options = All options
review-button-no-result = None
review-button-move-marks = Marks for the move
review-button-position-marks = Marks for the position

mark-good = Good move
mark-mistake = Mistake
mark-brilliant = Brilliant move
mark-blunder = Blunder
mark-interesting = Interesting move
mark-dubious = Dubious move
mark-equal = Equal position
mark-unclear = Unclear position
mark-slightly-better = { NOUN($side) } is slightly better
mark-better = { NOUN($side) } is better
mark-winning = { NOUN($side) } is winning

review-comment-on-game = Comment on the game
review-comment-on-move = Comment on this move

analyser-asking = Asking the engine for its options…
analyser-another = Another program that speaks UCI
analyser-options = Its options also hold when you play against it.

review-title = Review

report-progress = Reviewing: { $percent }%
report-accuracy = Accuracy
report-blunders = Blunders
report-mistakes = Mistakes
report-inaccuracies = Inaccuracies

review-name-the-players = Name the players and the event

tag-white = White
tag-black = Black
tag-result = Result
tag-event = Event
tag-site = Site
tag-date = Date
tag-round = Round
