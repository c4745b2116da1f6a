lesson-pins = Pins
    .summary = A piece that cannot move, and how to avoid having one.

lesson-pins-1 = A piece is pinned when moving it would expose its king, or a more valuable piece, to attack. If the king is behind it, it may not leave the line at all.
    .task = Click White's pinned piece.
    .wrong-1 = That bishop is doing the pinning. Which piece does it hold still?
    .wrong-2 = The king is what the pinned piece shields. Look between him and the bishop.
    .otherwise-1 = Nothing on { $square } is pinned. Follow the diagonal from Black's bishop to White's king.
    .hint = Follow the diagonal from b4 to e1.
    .done = Yes. While the pin lasts, that knight cannot move.

lesson-pins-2 = Bishops, rooks and queens can pin. A piece pinned to the queen is allowed to move, but the queen would be taken.
    .task = Pin a black knight to the queen.
    .otherwise-1 = From { $square } your { NOUN($piece) } pins nothing to the queen. Look at the diagonal from d8 through f6.
    .hint = Your bishop on c1 can reach that diagonal.
    .done = Pinned. If the knight moves, your bishop attacks the queen.

lesson-pins-3 = Avoid pins, and undo them early, because a pinned piece is a poor defender and an easy target. You have Black now. One cure is to put another piece behind it.
    .task = Break the pin with a bishop.
    .wrong-1 = Chasing the bishop is playable, but it can step back to h4 and keep the pin.
    .otherwise-1 = That { NOUN($piece) } move is not it. Put a bishop between your knight and your queen.
    .hint = There is one empty square between f6 and d8.
    .done = The knight is free again, and you are ready to castle.

lesson-pins-4 = A pinned piece cannot run away. So do not hurry to take it: attack it again, with something cheap.
    .task = Win the knight without giving up your rook.
    .wrong-1 = The pawn takes back, and you have given a rook for a knight.
    .otherwise-1 = That { NOUN($piece) } move gives Black time to step out of the pin. Attack the knight with a pawn.
    .otherwise-2 = The knight is no longer pinned, so take it now, with the pawn.
    .hint = Which pawn can attack e5 in one move?
    .done = A knight for a pawn at most. The pin held it still for just long enough.
