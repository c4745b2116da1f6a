lesson-two-rooks-mate = Mate with two rooks
    .summary = The rooks climb like a ladder.

lesson-two-rooks-mate-1 = A lone king is mated at the edge of the board. Watch two rooks drive him there. One guards a rank like a fence while the other checks, and then they change jobs. His room shrinks until he has none.
    .task = Click the rook that is the fence at the end.
    .wrong-1 = That rook gives the check. The other one keeps the king from stepping off the edge.
    .otherwise-1 = There is no rook on { $square }. Find the one that guards the rank in front of the king.
    .hint = The fence is the rook that does not give check.
    .done = Yes. The rooks took turns, like feet on a ladder, and one always held the fence.

lesson-two-rooks-mate-2 = Now finish it yourself. The shading is all the room that the king has left, because one rook is the fence already. The other is free to give check.
    .task = Give mate in one move.
    .hint = Leave the fence where it is, and check with the other rook.
    .done = Mate. Your king was not even needed.

lesson-two-rooks-mate-3 = Now climb the ladder. One rook holds the fence, and the other checks on the next rank and becomes the new fence.
    .task = Give mate in three moves.
    .hint = The rook on a5 is the fence. Check on rank 6 with the other one.
    .done = Rank by rank, and mate.

lesson-two-rooks-mate-4 = The king will try to walk up to your rooks. Here he is so near that he could take the one that checks. First slide that rook far away along its rank, and then check from there.
    .task = Give mate in two moves.
    .hint = Keep the fence on rank 7. Take the other rook to the far side.
    .done = Mate. Rooks work just as well from far away, and a king is slow.

lesson-two-rooks-mate-5 = Now do it all, against the best defence. Build a fence, climb the ladder, and move a rook away when the king comes near.
    .task = Give mate.
    .hint = One rook guards the rank behind the king, and the other checks. Keep both far from him.
    .done = Mate. You can do the same with a queen and a rook.
