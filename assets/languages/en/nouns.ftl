# The words that sentences are filled in with. `NOUN($piece)` gives the value of one of these, and
# `NOUN($piece, "plural")` one of its forms. Each language has the forms that its own sentences need.

noun-pawn = pawn
    .plural = pawns
    .white = white pawn
    .black = black pawn
noun-knight = knight
    .plural = knights
    .white = white knight
    .black = black knight
noun-bishop = bishop
    .plural = bishops
    .white = white bishop
    .black = black bishop
noun-rook = rook
    .plural = rooks
    .white = white rook
    .black = black rook
noun-queen = queen
    .plural = queens
    .white = white queen
    .black = black queen
noun-king = king
    .plural = kings
    .white = white king
    .black = black king

noun-white = White
    .adjective = white
noun-black = Black
    .adjective = black

## The languages of piece letters

noun-letters-en = English
noun-letters-it = Italian
noun-letters-de = German
noun-letters-fr = French
noun-letters-es = Spanish
noun-letters-pt = Portuguese
noun-letters-nl = Dutch
noun-letters-figurine = Figurines

## How a position stands

noun-winning = winning
noun-better = better
noun-level = level
noun-worse = worse
noun-lost = lost
