### A game or a match, and the rating. `$player` is you, computer, side or person.

hindrance-looking-back = This is an earlier position. Go back to the game to move.
hindrance-game-over = The game is over.
hindrance-paused = The game is paused. Resume it to move.
hindrance-computers-piece = The computer plays { NOUN($side) }, so it is never your turn with that piece.

play-impossible-premove = That piece does not move like that.
play-claimable = { $reason } A draw can be claimed.
play-claimable-with-move = A draw can be claimed with the next move, by repetition or the fifty-move rule.
play-too-early-for-draw = The computer declines: it is too early for a draw.
play-draw-declined = The computer declines the draw: it thinks it stands better.
play-declined-by = { $player-name } declines the draw.

hint-piece = Look at the { NOUN($piece) } on { $piece-square }. Hint again shows the move.
hint-move = Play { $san }. { $why }

turn-new-game = New game
turn-over = Game over
turn-engine-failed = The engine cannot play
turn-looking-back = Looking back
turn-blunder = That looks like a blunder
turn-paused = Paused
turn-thinking = Thinking…
turn-your-move = Your move
turn-you-are-in-check = You are in check
turn-in-check = { $player-name } is in check
turn-to-move = { $player-name } to move

label-game = Game { $game }
label-game-of = Game { $game } of { $games }
label-chess960 = Chess960 no. { $number }
label-rated = Rated

opponent-beyond-scale = { $name }, over { $rating }
opponent-level = Level { $number }, { $name }: { $description }.
opponent-near-level = Near level { $number }, { $name }: { $description }.
opponent-engine = { $name } plays at its own full strength.

end-draw = Draw
end-wins = { $player ->
    [you] You win
    [computer] The computer wins
   *[other] { $player-name } wins
}
end-resigned = { $player ->
    [you] You resigned.
    [computer] The computer resigned.
   *[other] { $player-name } resigned.
}
end-timeout = { $player ->
    [you] You ran out of time.
    [computer] The computer ran out of time.
   *[other] { $player-name } ran out of time.
}
end-match-won = { $player ->
    [you] You win the match.
    [computer] The computer wins the match.
   *[other] { $player-name } wins the match.
}
end-match-drawn = The match is drawn.

status-loading = The engine is loading…
status-try-variation = Move a piece to try a variation.
status-earlier-on-the-clock = This is an earlier position, and the clock is running.
status-paused = The clocks are stopped.
status-who-answers = Should the computer answer? To play with a friend, just move for Black.
status-weighing-offer = The computer is weighing your offer…
status-draw-offered = { $by-name } offers a draw. The offer stands until { $to-name } moves.
status-claiming-with-move = Play between marked squares to draw the game. Any other move plays on.
status-premove = Your move is queued, and you can add more. A right-click cancels them.
status-premove-by-touch = Your move is queued, and you can add more. A tap on an empty square cancels them.
status-in-check = Move the king, block the check, or take the piece that gives it.
status-how-to-move = Click a piece, then a square. Or drag it.
status-how-to-move-with-clock = Click a piece, then a square. Or drag it. The first move starts the clock.
status-how-to-move-by-touch = Tap a piece, then a square. Or drag it.

play-button-new-game = New game
play-button-start = Start
play-button-rematch = Rematch
play-button-next-game = Next game
play-button-take-up-match = Continue the match
play-button-continue-course = Continue the course
play-button-new-player = I am new to chess
play-button-casual-player = I play now and then
play-button-club-player = I play in a club
play-button-no-limit = No limit
play-button-best-of = Best of { $games }
play-button-review = Review
play-button-annotate = Annotate
play-button-computer-takes-black = Let the computer play Black
play-button-offer-draw = Offer draw
play-button-offer-draw-for = Offer draw ({ NOUN($side) })
play-button-resign = Resign
play-button-resign-for = Resign ({ NOUN($side) })
play-button-accept-draw = Accept draw
play-button-decline = Decline
play-button-claim-draw = Claim draw
play-button-claim-with-move = Claim with a move
play-button-take-it-back = Take it back
play-button-play-on = Play on
play-button-use-built-in = Use built-in engine
play-button-cancel-loading = Use the built-in engine
play-button-white = As White
play-button-black = As Black
play-button-random = Random
play-button-at-my-level = At my level
play-button-strength = Strength
play-button-chess960 = Chess960
play-button-shuffle = Another random start
play-button-other-engine = Another engine…
play-button-choose-program = Choose a program…
play-button-use-engine = Use this engine
play-button-more-options = More options…
play-button-increment = Increment
play-button-delay = Delay
play-button-name = Name ({ NOUN($side) })
play-button-swap-colors = Swap colours
play-button-touch-move = A touched piece must move
play-button-allow-help = Allow hints and the coach

field-minutes = { NOUN($side) }'s minutes
field-bonus = Seconds a move
field-games = Number of games
field-start = Start number

terms-no-clock = No clock…
terms-no-clock-touch-move = No clock, touch-move…
terms-clock = Clock { $time }…
terms-clock-touch-move = Clock { $time }, touch-move…

bar-clock = { NOUN($side) }'s clock: { $face }
bar-delay = delay { $seconds }
bar-score = Score in the match: { $score }
bar-taken = { NOUN($captor) } has taken: { $pieces }

choice-any-engine = Any program that speaks UCI can be your opponent.
choice-engine-path = Or type its path
choice-engine-example = /path/to/engine

home-tap = Or just play: tap a white piece and then a square, or drag it there.
home-click = Or just play: click a white piece and then a square, or drag it there.

choice-follows-rating = Follows your rating, now { $points }
choice-experience = How well do you play?
choice-first-rating = Start with a rating of { $points }
choice-rating = Or choose a rating (a computer's, not FIDE's)

terms-closed = The clock and the rules are set before a game begins.
terms-clocks = Clock: minutes + seconds a move
terms-length = Length of the match
terms-players = Players
terms-untimed = None

rating-changed = Your rating is now { $to } ({ $change }).
rating-not-rated = This game is not rated, since it had help or did not begin at the start.
rating-no-games = A first guess. It changes with each game that you finish against the computer with no hint, coach, evaluation bar or undo.
rating-provisional = { $games ->
    [one] Provisional, after one rated game.
   *[other] Provisional, after { $games } rated games.
}
rating-settled = After { $games } rated games.

past-not-rated = not rated
past-won = Won against { $opponent } ({ $change })
past-drew = Drew against { $opponent } ({ $change })
past-lost = Lost against { $opponent } ({ $change })
past-reviewing = Reviewing…
past-accuracy = Accuracy { $percent }%

rating-saving = { $news ->
    [saved] Your rating is saved again.
    [disk-full] Your rating is not saved yet: the disk is full.
    [browser-full] Your rating is not saved yet: this browser's storage is full.
    [browser-refuses] Your rating is not saved: this browser stores nothing for this page.
    [newer] Your rating is not saved: its file is from a newer Arrocco.
   *[unwritable] Your rating is not saved yet: its folder cannot be written.
}
rating-graph = Your rating has been between { $least } and { $most }.

past-games = Past games: choose one to review it

player-arrocco = Arrocco level { $number }
