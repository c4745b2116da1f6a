lesson-trading = Trade pieces, not pawns
    .summary = How to turn extra pawns into a win.

lesson-trading-1 = When you have extra pawns, trade pieces. Here you have two more on the queenside. With no pieces left, your opponent has nothing to make trouble with, and the pawns decide.
    .task = Trade the last pieces.
    .otherwise-1 = That { NOUN($piece) } move keeps the rooks on the board. You can trade them at once.
    .hint = The rooks face each other on the d-file.
    .done = Now Black's king cannot both stop your two extra pawns and guard his own.

lesson-trading-2 = But do not trade pawns: each one is a future queen. You are a bishop ahead, yet a bishop cannot mate, and Black wants to trade your last pawn.
    .task = Keep your pawn.
    .wrong-1 = The king takes back. With only a bishop you cannot mate, so it is a draw.
    .otherwise-1 = After that { NOUN($piece) } move Black takes on d4. With your last pawn gone, it is a draw.
    .hint = The pawn can walk past, to a square where your bishop can defend it.
    .done = Yes. Your bishop and king will escort it, and it wins the game.

lesson-trading-3 = This is what the trades are for. Watch the extra pawn run. Black's king has to go after it, and that leaves his own pawn alone.
    .task = Take Black's pawn in two moves.
    .otherwise-1 = That { NOUN($piece) } move gives Black's king time to come back. Go straight for his pawn.
    .hint = Follow the arrows with your king.
    .done = Black's king is too far away, and your last pawn will promote.

lesson-trading-4 = Now set the bait yourself. Do not defend your passed pawn: its job is to take Black's king far away.
    .task = Push the passed pawn, and then head for Black's pawn.
    .otherwise-1 = That { NOUN($piece) } move does not draw Black's king away. Push the passed pawn.
    .otherwise-2 = Black's king has left the centre. Let him have the pawn, and walk yours towards the queenside.
    .otherwise-3 = Keep going, and attack Black's pawn.
    .hint = The g-pawn goes first.
    .done = Black's pawn is lost, and his king is on the wrong side of the board.

lesson-trading-5 = Now play it out, against the best defence. While Black's king deals with your passed pawn, your own king is free.
    .task = Promote a pawn safely.
    .hint = Use the g-pawn to draw Black's king away. Then take your king to Black's pawn, and escort your other one.
    .done = A new queen. One extra pawn was enough.
