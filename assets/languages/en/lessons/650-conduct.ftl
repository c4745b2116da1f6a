lesson-conduct = Good conduct
    .summary = How to behave before, during and after a game.

lesson-conduct-1 = Never underestimate an opponent. You have Black against a small child, who has brought the queen out oddly early. Look at what queen and bishop attack before you move.
    .task = Click the square where White threatens mate.
    .wrong-1 = The queen attacks { $square }, but it is defended and taking it is not mate. Follow the bishop too.
    .otherwise-1 = There is no mate on { $square }. Find the pawn that both queen and bishop attack.
    .hint = Only your king defends it.
    .done = Yes, Qxf7 would be mate. Take every opponent's move seriously.

lesson-conduct-2 = A playing room is a place to think, so keep silent and do not smoke. Suppose that you are watching this game, and you see that White can give mate.
    .task = Say what you do.
    .answer-1 = Whisper the move
    .but-1 = Advice spoils the game for both players, however quietly it is given.
    .answer-2 = Point at the rook
    .but-2 = A gesture is advice too. The game belongs to the two players.
    .answer-3 = Say nothing until it is over
    .hint = Whose game is it?
    .done = Right: no advice during other people's games. That is why the coach stays off in a match between two people.

lesson-conduct-3 = Respect your opponent, whoever wins, and lose with dignity. You had White, and you have just been mated in two moves.
    .task = Say what you do.
    .answer-1 = Shake hands and say well played
    .answer-2 = Explain that I was tired
    .but-2 = An excuse takes the win away from your opponent, who earned it.
    .answer-3 = Leave without a word
    .but-3 = Losing hurts, but your opponent deserves the same courtesy as when you win.
    .hint = What would you like to hear if you had won?
    .done = Yes. Every strong player has lost a great many games.

lesson-conduct-4 = Take each game on its own: the last result, good or bad, moves no piece in the next one. Today you have won one game and lost one.
    .task = Choose what will help you most.
    .answer-1 = Tell everyone about the win
    .but-1 = Boasting teaches you nothing, and it is unkind to the loser.
    .answer-2 = Study the game that I lost
    .answer-3 = Play for revenge at once
    .but-3 = Then you carry the old game into the new one, and repeat its mistakes.
    .hint = Which game shows you what you do not know yet?
    .done = Yes. Study your lost games, and do not boast of the won ones.
