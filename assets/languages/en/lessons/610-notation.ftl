lesson-notation = Reading moves
    .summary = How a move is written down.

lesson-notation-1 = A move is written as the piece's letter and the square that it goes to. K is the king, Q the queen, R the rook, B the bishop and N the knight. So Nf3 means 'knight to f3'.
    .task = Play Nf3.
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. Nf3 is a knight going to f3.
    .hint = Only the knight on g1 can reach f3.
    .done = Yes. The knight has N because the king has taken K.

lesson-notation-2 = A pawn has no letter, so e4 means 'pawn to e4'. Moves are numbered in pairs, White's first: 1. e4 e5 2. Bc4. Black will play his part.
    .task = Play White's moves: 1. e4 e5 2. Bc4 Nc6 3. Qe2
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. With no letter, e4 is a pawn going to e4.
    .otherwise-2 = You moved a { NOUN($piece) } to { $square }. Bc4 is a bishop going to c4.
    .otherwise-3 = You moved a { NOUN($piece) } to { $square }. Qe2 is the queen going to e2.
    .hint = Start with the pawn in front of your king, two squares.
    .done = Good. A move of Black's on its own is written with dots: 1... e5.

lesson-notation-3 = An x means a capture: Nxd5 is 'knight takes on d5'. When a pawn captures, its file comes first: exd5 is 'the e-pawn takes on d5'.
    .task = Play 3. exd5 Nxd5 4. Nxd5
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. In exd5, the pawn on the e-file takes on d5.
    .otherwise-2 = You moved a { NOUN($piece) } to { $square }. In Nxd5, your knight takes on d5.
    .hint = The small e stands for the pawn on the e-file.
    .done = Yes. The piece that is taken is never named, only its square.

lesson-notation-4 = Both rooks can go to d1, so Rd1 would be unclear. Then you add the file that the piece comes from: Rad1 or Rfd1. You add it only when it is needed.
    .task = Play Rfd1.
    .wrong-1 = That is Rad1: the rook came from the a-file. Use the one on the f-file.
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. Rfd1 is the rook on the f-file going to d1.
    .hint = Read it as: rook, from the f-file, to d1.
    .done = Yes. If both stand on one file, the rank is added instead.

lesson-notation-5 = Both rooks are on the a-file, and both could have gone to a3. Watch which one does.
    .task = Say how that move is written.
    .answer-1 = Ra3
    .but-1 = That does not say which rook moved, and both could reach a3.
    .answer-2 = Raa3
    .but-2 = Both rooks were on the a-file, so the file does not tell them apart.
    .answer-3 = R1a3
    .answer-4 = R5a3
    .but-4 = The rook on a5 has not moved. The other one came from rank 1.
    .hint = The rook came from a1.
    .done = Yes: rook, from rank 1, to a3.
