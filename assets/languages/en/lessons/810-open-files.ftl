lesson-open-files = Strategy: make a plan
    .summary = Rooks on open files, and pieces in the centre.

lesson-open-files-1 = Strategy is your long-term plan: making your pieces better, move by move. Rooks need open files, which are files with no pawns on them.
    .task = Say which file is open.
    .answer-1 = The b-file
    .but-1 = There are pawns on b2 and b7.
    .answer-2 = The c-file
    .answer-3 = The d-file
    .but-3 = There are pawns on d4 and d5.
    .hint = Only pawns count. A knight can step aside whenever it likes.
    .done = Yes. The knights will move on, but pawns would have stayed.

lesson-open-files-2 = Behind its own pawns a rook sees nothing. On an open file it looks right into the enemy camp.
    .task = Put a rook on the open file.
    .wrong-1 = On { $square } the rook stares at its own pawn. Find the file with no pawns.
    .otherwise-1 = That { NOUN($piece) } move leaves both rooks behind their pawns.
    .hint = One file has no pawn of either colour.
    .done = Good. Whoever takes an open file first often keeps it.

lesson-open-files-3 = An open file is a road. It leads to the rank where the enemy pawns started, and there a rook attacks them from the side.
    .task = Take your rook to rank 7.
    .otherwise-1 = That { NOUN($piece) } move does not reach rank 7. Go up the c-file.
    .hint = Stop one square short of the far edge.
    .done = The rook attacks b7 and f7, and Black is tied to defending.

lesson-open-files-4 = The centre matters in the middlegame too. Look for a square there from which no enemy pawn can ever chase you.
    .task = Put your knight on its best square.
    .wrong-1 = { $square } is not in the centre. The knight has a central square that no black pawn can attack.
    .otherwise-1 = That { NOUN($piece) } move leaves the knight where it is. It has a fine square waiting.
    .hint = Black has no c-pawn, and the e-pawn has gone too far.
    .done = From d5 it reaches eight squares, and no pawn can drive it away.
