### Setting up a position.

setup-no-king = { NOUN($side) } needs a king.
setup-pawn-on-back-rank = No pawn can stand on { $square }: pawns start on the second rank, and are promoted on the last.
setup-kings-touch = The kings cannot stand next to each other.
setup-waiting-side-in-check = { NOUN($side) } is in check, so it cannot be { NOUN($other) }'s move.
setup-impossible-check = No single move could have put { NOUN($side) } in check from all these pieces.
setup-too-many-pieces = { NOUN($side) } has too many pieces: a side starts with eight pawns, and each extra piece costs one.

editor-button-piece = { NOUN($piece, $side) }
editor-button-move = Move pieces
editor-button-remove = Remove pieces
editor-button-clear = Clear the board
editor-button-start-position = Start position
editor-button-shuffle = A random start of Chess960
editor-button-chess960 = Castle as in Chess960
editor-button-queenside = { NOUN($side) } queenside
editor-button-kingside = { NOUN($side) } kingside

editor-title = Set up a position
editor-castling = May still castle
editor-en-passant = May take en passant on
editor-checkmate = This is checkmate already.
editor-stalemate = This is stalemate already.
editor-displaced-work = This is the position from the board. Undo brings back the one that you set up before.
editor-move = Drag a piece to move it, or off the board to remove it. Choose one above to add it.
editor-place = Click a square to put the piece there, and again to take it away.
editor-remove = Click a piece to remove it.
