lesson-set-up = Setting up
    .summary = The six kinds of piece, and where each one starts.

lesson-set-up-1 = Every game starts like this. The eight small pieces in each front row are pawns. Behind them, in the corners, stand the rooks, which look like towers.
    .task = Click both of White's rooks.
    .wrong-1 = That is a rook, but it is Black's. White's are on the near side.
    .wrong-2 = That is a pawn. The rooks are in the corners.
    .otherwise-1 = There is no rook on { $square }. Look in the corners nearest to you.
    .hint = They stand at the two ends of rank 1.
    .done = Yes, a1 and h1. Black's rooks face them on a8 and h8.

lesson-set-up-2 = Next to the rooks stand the knights, with their horses' heads. They are ringed here. Next to the knights, going inwards, stand the bishops.
    .task = Click both of White's bishops.
    .wrong-1 = That is a knight. The bishop is one square nearer to the middle.
    .wrong-2 = That is a bishop, but it is Black's. White's are on rank 1.
    .otherwise-1 = There is no bishop on { $square }. From each corner the order is rook, knight, bishop.
    .hint = They are the third squares from each end of rank 1.
    .done = Yes. One bishop starts on a dark square and the other on a light one.

lesson-set-up-3 = The two tall pieces in the middle are the queen and the king. The queen starts on her own colour: White's on a light square, Black's on a dark one.
    .task = Click both queens.
    .wrong-1 = That is a king: he starts on the opposite colour to his own. The queen is beside him.
    .otherwise-1 = There is no queen on { $square }. Look at the two middle squares of ranks 1 and 8.
    .hint = The queens face each other along one file.
    .done = Yes. The queens start on the d-file, and the kings on the e-file.

lesson-set-up-4 = Each half of the board is named after the king or queen that starts in it. The names stay the same wherever those pieces go later.
    .task = Name the shaded half.
    .answer-1 = The kingside
    .answer-2 = The queenside
    .but-2 = The queens stand on the d-file, which is not shaded. The queenside is files a to d.
    .hint = Which tall piece stands on e1?
    .done = Yes. Files e to h are the kingside, and files a to d are the queenside.

lesson-set-up-5 = Someone has set up this board in a hurry. Two of White's pieces have changed places.
    .task = Click both pieces that are out of place.
    .otherwise-1 = Nothing is wrong on { $square }. Compare White's rank 1 with Black's rank 8.
    .hint = Is White's queen on her own colour?
    .done = Yes. White's queen belongs on the light square d1, and the king belongs on e1.

lesson-set-up-6 = White always moves first. Then the players take turns, one move each, and nobody may pass. Watch a game begin.
    .task = Say whose turn it is now.
    .answer-1 = White's
    .but-1 = White has just moved a knight, and nobody moves twice in a row.
    .answer-2 = Black's
    .hint = The last piece to move was a white knight.
    .done = Right. Next you will learn how each piece moves.
