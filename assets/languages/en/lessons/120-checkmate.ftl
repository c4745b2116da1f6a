lesson-checkmate = Checkmate
    .summary = A check with no way out wins the game.

lesson-checkmate-1 = If a king is in check and none of the three ways out works, it is checkmate, or mate for short. That wins the game at once. Here Black's own pawns shut his king in.
    .task = Give mate in one move.
    .hint = Check along rank 8.
    .done = Mate! The king cannot move to safety, nothing can block, and nothing can take the rook.

lesson-checkmate-2 = It looks the same, but one pawn has moved. Before you call it mate, test each way out.
    .task = Click the square where Black's king escapes.
    .wrong-1 = { $square } is on rank 8, so the rook would still attack the king there.
    .wrong-2 = Black's own pawn stands on { $square }.
    .otherwise-1 = The king cannot step to { $square }. Look at the five squares around him.
    .hint = The pawn on h6 has left a gap behind it.
    .done = Yes. With one way out it is only a check, and the game goes on.

lesson-checkmate-3 = A queen can mate from right next to the king, if she is defended so that he cannot take her. Your king can also guard the escape squares.
    .task = Give mate in one move.
    .hint = Your king defends d7, e7 and f7. Which of them puts the queen face to face with Black's king?
    .done = Mate. Your king and queen did it together.

lesson-checkmate-4 = Mate can come with the board still full. One pawn beside Black's king has no defender but him, and two of your pieces attack it.
    .task = Give mate in one move.
    .hint = Capture on f7 with the piece that attacks every square around it.
    .done = Mate. The bishop defends the queen, so the king cannot take her.

lesson-checkmate-5 = This king is boxed in by his own pieces. Any check that cannot be blocked or captured will do.
    .task = Give mate in one move.
    .hint = The knight has two checks. A pawn could take it after one of them.
    .done = Mate, by a single knight. A player may also resign, which is giving up before mate comes.
