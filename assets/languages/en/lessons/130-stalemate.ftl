lesson-stalemate = Stalemate
    .summary = No legal move, and no check: nobody wins.

lesson-stalemate-1 = A game that nobody wins is a draw. One kind is stalemate: the player to move is not in check, but has no legal move, meaning none that the rules allow. It is Black's turn.
    .task = Click the three squares that the queen denies the king.
    .wrong-1 = The queen does not attack h8. That is the point: the king is not in check.
    .otherwise-1 = { $square } is not next to Black's king. Look at the squares around h8.
    .hint = A king in the corner has only three neighbours.
    .done = He cannot move, and he is not in check. It is stalemate, and White's extra queen counts for nothing.

lesson-stalemate-2 = Black is to move again, and his king is stuck as before. But look at the whole board.
    .task = Say what this position is.
    .answer-1 = Stalemate
    .but-1 = The pawn on a7 can move. Stalemate means that no piece at all has a legal move.
    .answer-2 = Checkmate
    .but-2 = Nothing attacks the king on h8, and there is no mate without check.
    .answer-3 = Neither: the game goes on
    .hint = Does Black have anything besides the king?
    .done = Right. Black has to move the pawn.

lesson-stalemate-3 = When you are far ahead, stalemate is the trap to avoid. Before each move, make sure that it gives check or leaves your opponent a move.
    .task = Give mate in one move.
    .hint = Your king guards a7 and b7. Check along rank 8, from a safe distance.
    .done = Mate. Moving the queen to c7 would have looked strong, and been stalemate.

lesson-stalemate-4 = When you are losing, stalemate can save you. Your king has no move, and your pawn is blocked. If only you did not have that rook!
    .task = Force Black to take your rook.
    .otherwise-1 = Black does not have to take the rook on { $square }. Give a check that leaves no other answer.
    .hint = Check from right next to the king.
    .done = Stalemate! You have no legal move and are not in check, so the game is a draw.
