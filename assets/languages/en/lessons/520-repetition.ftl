lesson-repetition = Repetition and perpetual check
    .summary = The same position three times.

lesson-repetition-1 = If the same position comes up three times, a player may claim a draw: threefold repetition. The same side must be to move, with the same castling and en passant rights. Watch the knights.
    .task = Say how often this position has stood on the board.
    .answer-1 = Once
    .but-1 = It also stood there before the first move, and that counts.
    .answer-2 = Twice
    .answer-3 = Three times
    .but-3 = It stood at the start and it stands now. The knights would have to go out and back once more.
    .hint = The position before any piece moved counts too.
    .done = Yes, twice. The three times do not have to come one after another.

lesson-repetition-2 = You claim by naming the move that will bring the position for the third time. In a game here, that is 'Claim with a move'. Watch where your rook starts, and where it goes.
    .task = Play the move that repeats a position for the third time.
    .otherwise-1 = With the { NOUN($piece) } on { $square } it is not the position that has stood twice. Go back to where the rook began.
    .hint = The rook has stood on d1 twice with Black's king on g8.
    .done = That is the third time, so you may claim the draw. At the fifth time the game ends by itself.

lesson-repetition-3 = You are a rook behind, and Black is about to mate you. But if you can check on every move for ever, Black never gets the chance. This is perpetual check.
    .task = Keep checking until the position comes up three times.
    .otherwise-1 = From { $square } your { NOUN($piece) } cannot keep the checks going. Check from where the king cannot get out of his corner.
    .hint = Check on rank 8, and then on the h-file.
    .done = The same position for the third time: a draw by perpetual check, saved from a lost game.
