lesson-italian-letters = Italian letters
    .summary = R, D, T, A and C, and the one that trips people up.

lesson-italian-letters-1 = Each language uses its own letters. In Italian, C is the knight (cavallo) and A is the bishop (alfiere). Squares and pawn moves are written as in English.
    .task = Play White's moves: 2. Cf3 Cc6 3. Ab5
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. Cf3 is a knight going to f3.
    .otherwise-2 = You moved a { NOUN($piece) } to { $square }. Ab5 is a bishop going to b5.
    .hint = C is for cavallo, the horse.
    .done = Yes. In English that is 2. Nf3 Nc6 3. Bb5.

lesson-italian-letters-2 = D is the queen (donna) and T is the rook (torre). The signs for capture, check and mate stay the same.
    .task = Play White's moves: 1. Ta8+ Rh7 2. Dd3+
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. Ta8+ is the rook going to a8, with check.
    .otherwise-2 = You moved a { NOUN($piece) } to { $square }. Dd3+ is the queen going to d3, with check.
    .hint = T is for torre, the tower.
    .done = Good. Did you see which piece Black moved for Rh7?

lesson-italian-letters-3 = Here is the trap. In Italian, R is the king (re), but in English it is the rook.
    .task = Play the Italian move Rf1.
    .wrong-1 = That is Rf1 in English. In Italian the rook's move would be Tf1.
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. In Italian, Rf1 is the king going to f1.
    .hint = R is for re, the king.
    .done = Yes. In English that move is Kf1.

lesson-italian-letters-4 = So a game is written in one language from start to finish. Find out which it is before you read any R. Suppose that a game begins 1. e4 e5 2. Cf3 Cc6 3. Ac4 Ac5 4. Rf1.
    .task = Say which piece goes to f1.
    .answer-1 = The king
    .answer-2 = The rook
    .but-2 = C and A show that this game is in Italian, where the rook is T.
    .hint = Which language has the letters C and A?
    .done = Right. The other letters tell you that it is Italian, so R is the king.
