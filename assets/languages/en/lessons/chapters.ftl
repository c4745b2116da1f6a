# A title has up to 24 characters.

chapter-the-pieces = The pieces
chapter-check-and-mate = Check and mate
chapter-special-moves = Special moves
chapter-simple-mates = Simple mates
chapter-tactics = Tactics
chapter-draws = Draws
chapter-notation-and-conduct = Notation and conduct
chapter-the-opening = The opening
chapter-middlegame-and-endgame = Middlegame and endgame
chapter-pawn-endings = Pawn endings
