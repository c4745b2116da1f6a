lesson-active-king = The king comes out
    .summary = Use your king, and move with care.

lesson-active-king-1 = In the endgame there is little danger of mate, and the king becomes a strong piece. Bring him to the centre, from where he can reach either side.
    .task = March your king towards the centre, for three moves.
    .wrong-1 = The pawns can wait, and their moves cannot be undone. Get the king going first.
    .otherwise-1 = That { NOUN($piece) } move brings your king no nearer to the four squares of the centre.
    .hint = His way out is by f1.
    .done = Good. Black's king is hurrying there too: the first to arrive often wins.

lesson-active-king-2 = An active king wins pawns. Watch White's get there first. Then he steps off his pawn's file, to a square from which he guards the rest of its way.
    .task = Step aside with the king, and push the pawn twice.
    .otherwise-1 = That { NOUN($piece) } move is not the plan. Follow the arrow, so that your king guards the pawn's whole way.
    .otherwise-2 = Your king guards the way already, so push the pawn.
    .hint = From a7 your king guards b6, b7 and b8.
    .done = Nothing can stop the pawn now. The king did nearly all the work.

lesson-active-king-3 = Here Black's king stands in the way. Watch White's king make room for the pawn. The pawn squeezes Black's king out, and White's steps up to guard the promotion square.
    .task = Promote the pawn to a queen.
    .otherwise-1 = The way is clear, so push the pawn and choose a queen.
    .hint = Your king defends the new queen.
    .done = A new queen. The pawn reached rank 7 without check, so Black's king had to step out.

lesson-active-king-4 = Now try those moves yourself. Your king has made room, and the pawn can go forward.
    .task = Push the pawn twice, and then guard its promotion square.
    .otherwise-1 = Your king is well placed already. Push the pawn.
    .otherwise-2 = Push the pawn again, so that Black's king must step out of its way.
    .otherwise-3 = Black's king has stepped out. Put yours where he guards the promotion square and the pawn.
    .hint = Your king defends the pawn on each of its next two squares.
    .done = Yes. Black cannot stop the pawn now.

lesson-active-king-5 = Now do it all, against the best defence. Move with care: one hasty step can turn a win into a draw. Let the king lead and guard the promotion square.
    .task = Promote the pawn safely.
    .hint = Get your king beside the pawn's file on rank 7, where he guards its last steps. Watch for stalemate.
    .done = A new queen. King first, pawn second.

lesson-active-king-6 = Now play out the ending that you watched first, against the best defence. Win the pawn with your king, and then escort your own.
    .task = Win the pawn, and promote yours.
    .hint = Go straight for Black's pawn. Afterwards keep your king ahead of your pawn, guarding the squares on its way.
    .done = A new queen. The king did nearly all the work.
