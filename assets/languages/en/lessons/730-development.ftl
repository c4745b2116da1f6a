lesson-development = Develop your pieces
    .summary = A new piece with every move, the small ones first.

lesson-development-1 = Develop fast: bring out a new piece with each move. Do not move one piece twice without a reason, and make only the few pawn moves that you need.
    .task = Develop a new knight or bishop to an active square.
    .wrong-1 = That knight was already out. While it moves again, your other pieces stay at home.
    .wrong-2 = At the edge the knight does little. It has a square nearer the centre.
    .wrong-3 = There the bishop blocks your d-pawn, which then shuts in your other bishop.
    .wrong-4 = That pawn move is playable, but it develops nothing. Bring out a piece.
    .otherwise-1 = That { NOUN($piece) } move brings no new knight or bishop into play.
    .hint = Your bishop on f1 has an open diagonal.
    .done = Good. Two pieces out in three moves.

lesson-development-2 = Knights and bishops come first, then rooks and queen. A queen that comes out early is chased by smaller pieces, and must run each time.
    .task = Develop a knight and attack the queen with one move.
    .wrong-1 = That attacks the queen, but a pawn move develops nothing.
    .wrong-2 = That develops a knight, but it does not attack d5.
    .otherwise-1 = That { NOUN($piece) } move does not do both. Which knight can attack d5?
    .hint = Use the knight on the queenside.
    .done = Black had to move the queen again, so your knight came out for free.

lesson-development-3 = An early attack with one or two pieces is easy to meet. You have Black, and White's queen threatens to take a pawn with mate. Answer with a move that you wanted to make anyway.
    .task = Stop the mate by developing a knight towards the centre.
    .wrong-1 = That defends f7, but from the edge. The knight has a better square.
    .wrong-2 = That stops the mate, but your knight is still at home. It can do the job itself.
    .otherwise-1 = That { NOUN($piece) } move is not it. Put a knight between the queen and f7.
    .hint = Block the f-file.
    .done = The attack is over. White's queen has moved twice, and stands on her own knight's best square.

lesson-development-4 = Make few pawn moves in the opening. Here Black has spent all four of his moves on pawns.
    .task = Say why White stands better.
    .answer-1 = White has more material
    .but-1 = Nothing has been captured, so the material is level.
    .answer-2 = White has pieces in play
    .answer-3 = Black's king is in check
    .but-3 = No white piece attacks e8. The bishop is stopped by the pawn on f7.
    .hint = Count the developed pieces on each side.
    .done = Yes: three pieces against none, and the centre too. Each needless pawn move is a move lost.
