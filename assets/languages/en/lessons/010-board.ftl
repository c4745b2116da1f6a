lesson-board = The board
    .summary = Files, ranks, diagonals and the name of every square.

lesson-board-1 = Chess is a game for two players, White and Black, on 64 squares. You are sitting on White's side. The board is always turned so that each player has a light square in the near right corner.
    .task = Click the light corner square nearest to you.
    .wrong-1 = That corner is dark. The light one is on your right.
    .wrong-2 = That corner is on Black's side. Yours is on the near edge, at the right.
    .otherwise-1 = That square is not a corner. Go along the near edge, all the way to the right.
    .hint = Look at the row nearest to you, at its right end.
    .done = Yes. Light on the right: look for it whenever you set up a board.

lesson-board-2 = A line of squares that runs from you to your opponent is a file. The files are lettered a to h, and the letters are on the frame.
    .task = Say which file is shaded.
    .answer-1 = The d-file
    .but-1 = The d-file is one to the left. Follow the shaded line to its letter on the frame.
    .answer-2 = The e-file
    .answer-3 = The f-file
    .but-3 = The f-file is one to the right. Follow the shaded line to its letter on the frame.
    .hint = Count from White's left: a, b, c and so on.
    .done = Yes, the e-file: the fifth from White's left.

lesson-board-3 = A line of squares from side to side is a rank. The ranks are numbered 1 to 8, starting from White's side.
    .task = Say which rank is shaded.
    .answer-1 = Rank 3
    .answer-2 = Rank 4
    .but-2 = Rank 4 is one farther from you. Follow the shaded line to its number on the frame.
    .answer-3 = Rank 6
    .but-3 = That is counting from Black's side. Rank 1 is always the one nearest to White.
    .hint = The rank nearest to you is rank 1.
    .done = Yes, rank 3, also called the third rank.

lesson-board-4 = Each square is named by its file and then its rank. The arrows follow the e-file and rank 4, and they meet on e4.
    .task = Click { $square }.
    .hint = Find the letter on the frame first. Then go up that file to the number.
    .done = Good. Every square has one name, and both players use the same one.

lesson-board-5 = A slanting line of squares, corner touching corner, is a diagonal. All its squares have the same colour. Half of a long diagonal is shaded.
    .task = Click the other four squares of this diagonal.
    .wrong-1 = { $square } is in the shaded half. Carry the line on beyond d4.
    .otherwise-1 = { $square } is off this diagonal. From d4, go one file right and one rank up each time.
    .hint = It ends in the far right corner.
    .done = Yes. It runs from a1 to h8, on dark squares all the way.

lesson-board-6 = Now you are sitting on Black's side. The squares keep their names, so rank 8 is nearest to you and the a-file is on your right.
    .task = Click { $square }.
    .hint = From this side the letters run from right to left, and the numbers count down away from you.
    .done = Well done. You can find any square from either side.
