lesson-fifty-moves = Fifty moves, agreement and the clock
    .summary = The other ways for a game to end in a draw.

lesson-fifty-moves-1 = After 50 moves by each side with no capture and no pawn move, either player may claim a draw. At 75 the game ends by itself. Here 49 have gone by, and you still want to win.
    .task = Make the count start again.
    .otherwise-1 = That { NOUN($piece) } move captures nothing, so the count goes on, and Black can claim the draw with his next move.
    .hint = There is nothing to capture. What else resets the count?
    .done = Yes. Any pawn move or capture, by either side, sets the count back to zero.

lesson-fifty-moves-2 = This time your move completes the fifty, and you have no pawn and nothing to take. But mate comes before every other rule.
    .task = Win the game now.
    .hint = Your king guards g7 and h7. Check on rank 8.
    .done = Mate, just in time. It is too late for Black to claim anything.

lesson-fifty-moves-3 = Players may also agree to a draw, once both have moved. One offers, and the offer stands until the other accepts or moves. A quick draw with no fight is frowned on.
    .task = You are offered a draw, and you move instead. What then?
    .answer-1 = The offer is declined
    .answer-2 = I can still accept it later
    .but-2 = Your move turns the offer down. You would have to make an offer of your own.
    .answer-3 = The game is drawn
    .but-3 = A draw by agreement needs both players to say yes.
    .hint = How long does an offer stand?
    .done = Right. And this early in a game, playing on is the thing to do.

lesson-fifty-moves-4 = In a game with a clock, you lose if your time runs out, just as if you resign. There is one exception: it is a draw if your opponent could never mate you.
    .task = White's time runs out here. Say the result.
    .answer-1 = White wins
    .but-1 = An extra queen is no help once the time is gone. White had to mate first.
    .answer-2 = Black wins
    .but-2 = Black has only a king, and a lone king can never give mate.
    .answer-3 = A draw
    .hint = Could Black ever give mate?
    .done = Right. With even one pawn, Black would have won.
