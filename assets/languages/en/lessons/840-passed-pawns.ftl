lesson-passed-pawns = Rook behind the passed pawn
    .summary = Where a rook belongs when a pawn is running.

lesson-passed-pawns-1 = A pawn is passed when no enemy pawn stands ahead of it, on its own file or the two next to it. Those squares are shaded for the pawn with the arrow.
    .task = Say what can stop this pawn.
    .answer-1 = Black's d-pawn
    .but-1 = The d-pawn is two files away, so it can neither block this pawn nor take it.
    .answer-2 = Only a piece or the king
    .hint = Is there a black pawn on any shaded square?
    .done = Yes. A passed pawn keeps an enemy piece busy, so endgames turn on such pawns.

lesson-passed-pawns-2 = Now find one yourself. Look ahead of each pawn, on its own file and the two next to it.
    .task = Click the passed pawn.
    .wrong-1 = The pawn on { $square } has an enemy pawn ahead of it on its own file.
    .otherwise-1 = There is no pawn on { $square }. Find one with a clear road.
    .hint = Look at the queenside.
    .done = Yes. No black pawn can ever block it or take it.

lesson-passed-pawns-3 = A rook belongs behind a passed pawn. Watch: White's rook defends the pawn on every square of its way without moving, and gains room with each step.
    .task = Click the black piece that has to stand guard.
    .otherwise-1 = Nothing on { $square } stops the pawn. Look at the square in front of it.
    .hint = Which piece keeps the pawn from promoting?
    .done = Yes. That rook is tied to the pawn, while White's has the whole file.

lesson-passed-pawns-4 = Now place the rook yourself. From behind, it will defend the pawn on every square of its way.
    .task = Put your rook behind your passed pawn.
    .otherwise-1 = That { NOUN($piece) } move does not put the rook behind the pawn. It belongs on the a-file.
    .hint = Behind means on the same file, on the side that the pawn came from.
    .done = Black's rook has to stand guard in front of the pawn, where it can do little else.

lesson-passed-pawns-5 = The rule holds for your opponent's passed pawn too. From behind, your rook attacks it wherever it goes, and stays free to move. Black's pawn runs down the board.
    .task = Put your rook behind Black's passed pawn.
    .wrong-1 = That attacks it from the side, and it just steps on. From behind you would attack it on every square.
    .otherwise-1 = That { NOUN($piece) } move does not get behind the pawn. It is coming towards you, so behind it is farther up the a-file.
    .hint = Slide along rank 7.
    .done = Yes. Now Black's rook must look after the pawn, and yours is free.

lesson-passed-pawns-6 = Now play it out. Your rook is behind the pawn, and Black's is stuck in front of it. Your king can decide the game.
    .task = Attack Black's rook with your king, and win it.
    .otherwise-1 = That { NOUN($piece) } move is not the shortest way. Walk your king along the diagonal, towards Black's rook.
    .otherwise-2 = Take one more step along the diagonal, and attack the rook.
    .otherwise-3 = Black has given the rook for the pawn. Take it.
    .hint = Your king needs two steps to reach b7.
    .done = Black had to give the rook for the pawn, and you know how to mate with yours.
