lesson-skewer = The skewer
    .summary = The big piece must move, and the one behind it falls.

lesson-skewer-1 = A skewer is a pin the other way round. You attack a big piece, it has to move, and you take the one behind it.
    .task = Skewer the king, and win the queen.
    .otherwise-1 = From { $square } your { NOUN($piece) } is not in line with both the king and the queen.
    .otherwise-2 = The king has stepped aside. Take what was behind him.
    .hint = Black's king and queen are on the same file.
    .done = The king had to step aside, and the queen was lost.

lesson-skewer-2 = Bishops skewer along diagonals. Whenever two enemy pieces stand on one line, see if you can get onto it.
    .task = Win the rook.
    .otherwise-1 = From { $square } your { NOUN($piece) } is not in line with both the king and the rook.
    .otherwise-2 = The king has stepped aside. Take what was behind him.
    .hint = The king and the rook are on the long light diagonal.
    .done = Yes. The bishop looked right through the king.

lesson-skewer-3 = A skewer can run along a rank too. Check from the side that keeps the king between your piece and your target.
    .task = Win the rook.
    .otherwise-1 = From { $square } your { NOUN($piece) } is not in line with both the king and the rook.
    .otherwise-2 = The king has stepped aside. Take what was behind him.
    .hint = Black's king and rook are both on rank 7.
    .done = Well done. Keep your own king and big pieces off one line, too.
