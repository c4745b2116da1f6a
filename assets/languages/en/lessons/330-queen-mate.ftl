lesson-queen-mate = Mate with the queen
    .summary = Shrink the box, bring your king, and avoid stalemate.

lesson-queen-mate-1 = The queen's lines shut a lone king in a box, which is shaded. Watch her stand a knight's jump away from him, and copy each of his steps. The box shrinks until he has just two squares.
    .task = Say what White should do next.
    .answer-1 = Shrink the box once more
    .but-1 = Then the king would have no move and would not be in check. That is stalemate, and only a draw.
    .answer-2 = Bring up the king
    .answer-3 = Keep checking with the queen
    .but-3 = A queen cannot mate by herself. Checks would only let the king out of his corner.
    .hint = The queen has done all that she can do alone.
    .done = Yes. The queen stays where she is, and her king walks over to help.

lesson-queen-mate-2 = Now shrink the box yourself. Checks only chase the king about. Instead, stand a knight's jump away from him, and do it again each time he moves.
    .task = Put the queen a knight's jump from the king, twice.
    .otherwise-1 = That does not put the queen a knight's jump from the king: two squares one way, and one the other.
    .hint = From d5 she would shut him into the top right corner.
    .done = He cannot attack her there, and he cannot cross her lines. Copy each of his steps, and the box shrinks.

lesson-queen-mate-3 = Watch White's king walk over. Black's can only step back and forth. Once the kings are close, the queen has the help that she needs.
    .task = Give mate in one move.
    .hint = Put the queen between the two kings, where yours defends her.
    .done = Mate. First the box, then your king, and only then the check.

lesson-queen-mate-4 = Here the king is caught on the far edge, and yours has arrived. A queen cannot mate by herself, but now she has help.
    .task = Give mate in one move.
    .hint = Put the queen right in front of Black's king, where your king defends her.
    .done = Mate. This picture works on any edge of the board.

lesson-queen-mate-5 = Once the king is at the edge, stop squeezing. Leave him a square to move to, or it is stalemate. Bring up your own king instead.
    .task = Give mate in two moves.
    .hint = The queen is well placed already. Step closer with your king.
    .done = Mate. Moving the queen to f7 at once would have been stalemate.

lesson-queen-mate-6 = Now do it all, against the best defence. Shrink the box until the king is at the edge, leave him two squares, and walk your king over.
    .task = Give mate.
    .hint = Keep the queen a knight's jump from his king until he is at the edge. Then bring your king, and watch for stalemate.
    .done = Mate. Now a new queen means a won game.
