lesson-square = The rule of the square
    .summary = See at a glance whether a king catches a pawn.

lesson-square-1 = You have Black, and White's pawn wants to run. The shaded zone is its square: it stretches from the pawn to the last rank, and is just as wide. A king that is in the square, or can step into it, catches the pawn.
    .task = Step into the square, and stay in it for three moves.
    .wrong-1 = Your king is outside the pawn's square, so the pawn runs and he never gets in.
    .otherwise-1 = On { $square } your king is outside the pawn's square. Step onto a shaded square.
    .hint = Only one of your king's steps lands on a shaded square.
    .done = The square shrank with each step of the pawn, and you stayed inside it. The pawn cannot get away.

lesson-square-2 = Watch such a chase to its end. Black's king steps into the square after each move of the pawn. It may even promote, but he is there to meet it.
    .task = Take the new queen.
    .otherwise-1 = That lets White keep the queen. Nothing defends her, so take her.
    .hint = The queen stands next to your king.
    .done = Only the kings are left, so the game is drawn.

lesson-square-3 = Here is the first position again, but now White moves first. After the pawn's step, its square will be smaller: from a5 to d8.
    .task = Say whether Black's king catches the pawn.
    .answer-1 = Yes, just in time
    .but-1 = After the pawn's step the nearest square of the zone is d5, which is two steps away. The king stays one step short.
    .answer-2 = No, the pawn promotes
    .hint = Could the king reach d5 in one step?
    .done = Right. The king cannot step into the square, so the pawn promotes. One move makes all the difference.

lesson-square-4 = In a game the board does not show the square, so draw it in your head. Follow the diagonal from the pawn to the last rank, on the side of the enemy king. That gives you the far corner.
    .task = Click the far corner of this pawn's square.
    .otherwise-1 = It is not { $square }. Go from b5 diagonally up and to the right, until you reach rank 8.
    .hint = The diagonal begins b5, c6.
    .done = Yes, the square runs from b5 to e8. The king on g4 cannot step into it, so this pawn gets through.

lesson-square-5 = A pawn at home has its double step, so it is as fast as a pawn on its third rank. Count its square from that rank, as the shading does.
    .task = Step into the square, and stay in it for two moves.
    .otherwise-1 = On { $square } your king is outside the pawn's square. Step onto a shaded square.
    .hint = Diagonal steps are the quickest.
    .done = Yes. A king on rank 2 would have looked close enough, but the double step leaves him behind.

lesson-square-6 = Now play the first position out. Stay inside the square, and follow the pawn all the way.
    .task = Catch the pawn.
    .hint = Make sure that your king is inside the pawn's square after each of your moves. If it promotes, take the new queen.
    .done = Caught, and the game is drawn.

lesson-square-7 = Now chase the pawn that starts at home. Remember to count its square from its third rank.
    .task = Catch the pawn.
    .hint = Step into the pawn's square, and stay in it. Diagonal steps are the quickest.
    .done = Caught. You stepped into the square before the pawn could use its double step.

lesson-square-8 = Now the pawn is yours. Draw its square in your head, and work out whether it can run alone, or needs its king.
    .task = Promote the pawn safely.
    .hint = After your move, Black's king must not be able to step into the pawn's square.
    .done = A new queen. You saw it without counting move by move.
