# The words of the games in assets/showcase, which are looked up by their English words.
# An introduction has up to 130 characters, and a caption 110.

famous-opera-title = The Opera Game
famous-opera-event = Casual game
famous-opera-site = Paris
famous-opera-black = Duke of Brunswick and Count Isouard
famous-opera-introduction = In a box at the opera in Paris, Paul Morphy takes on a duke and a count, and needs only 17 moves.
famous-opera-1 = Morphy aims at two pawns at once: one with his queen, one with his bishop.
famous-opera-2 = Morphy offers a knight for two pawns, to open a path to the black king.
famous-opera-3 = Castling brings a rook into the attack. The bishops pin both black knights in place.
famous-opera-4 = Now he gives a rook for a knight. His other rook is ready to take its place.
famous-opera-5 = He gives up the queen! The knight has to take her, and that clears the way for the rook.
famous-opera-6 = Checkmate, with the only rook and bishop that Morphy has left.

famous-king-hunt-title = The Great King Hunt
famous-king-hunt-site = London
famous-king-hunt-introduction = A king is dragged out of his shelter and marched across the whole board.
famous-king-hunt-1 = Black castles, tucking his king away behind its pawns.
famous-king-hunt-2 = The white queen arrives and takes aim at a pawn next to the king.
famous-king-hunt-3 = Lasker gives his queen for one pawn! The king has to take her, and cannot escape mate.
famous-king-hunt-4 = Check from knight and bishop at once. The king steps forward, as going back is mate in one.
famous-king-hunt-5 = Check after check, and each time the king has just one square to go to.
famous-king-hunt-6 = The black king has walked from his own edge of the board all the way to White's.
famous-king-hunt-7 = Checkmate! The white king steps aside and uncovers the rook in the corner.

famous-petrovs-immortal-title = Petrov's Immortal
famous-petrovs-immortal-site = Warsaw
famous-petrovs-immortal-introduction = With his queen under attack, Alexander Petrov calmly castles and lets her go.
famous-petrovs-immortal-1 = Petrov offers a knight to pull the white king into the open.
famous-petrovs-immortal-2 = White's knight attacks the queen and a rook at the same time.
famous-petrovs-immortal-3 = Petrov castles and leaves his queen to be taken! He wants this rook in the attack.
famous-petrovs-immortal-4 = White takes the queen, but his king stands alone, far from shelter.
famous-petrovs-immortal-5 = The second bishop joins the hunt. Even a queen cannot save White now.
famous-petrovs-immortal-6 = Checkmate by rook and bishop at once. The white queen never made a move.

famous-immortal-title = The Immortal Game
famous-immortal-introduction = Adolf Anderssen gives away a bishop, both rooks and his queen, and wins with what is left.
famous-immortal-1 = The King's Gambit: White offers a pawn for a quick attack.
famous-immortal-2 = Black takes a bishop. Anderssen will use the time to chase the black queen.
famous-immortal-3 = Black's knight goes home to give the queen room. She is his only piece off the back row.
famous-immortal-4 = Both white rooks are under attack, and Anderssen leaves them there. It is a huge gamble.
famous-immortal-5 = Black has taken both rooks, but his queen is now far from her king.
famous-immortal-6 = Now the queen too! Taking her draws the knight away from the square the bishop needs.
famous-immortal-7 = Checkmate by a bishop and two knights. Black has lost nothing but three pawns.

famous-pawn-to-knight-title = The Pawn That Became a Knight
famous-pawn-to-knight-site = Strasbourg
famous-pawn-to-knight-introduction = In seven moves, one black pawn crosses the whole board and turns down the chance to be a queen.
famous-pawn-to-knight-1 = Black accepts the gift of a pawn. Keep an eye on the pawn that took it.
famous-pawn-to-knight-2 = The queen checks through the gap that White has opened beside his king.
famous-pawn-to-knight-3 = The pawn steps forward and uncovers the queen's check. It is one square from the far edge.
famous-pawn-to-knight-4 = The queen takes a pawn and leaves the king just one square to go to.
famous-pawn-to-knight-5 = The pawn takes the rook and becomes a knight: checkmate! A new queen would not even give check.

famous-polgar-title = Polgár's Queen Sacrifice
famous-polgar-event = Women's Olympiad
famous-polgar-site = Thessaloniki
famous-polgar-introduction = Twelve years old and playing for Hungary, Judit Polgár wins in 17 moves.
famous-polgar-1 = Polgár offers a pawn to open the centre for her pieces.
famous-polgar-2 = The white queen swings towards the black king, while the bishop attacks Black's queen.
famous-polgar-3 = Black trades off the bishop that guarded the dark squares around her king.
famous-polgar-4 = Black takes a bishop and is a piece ahead, but her king is short of defenders.
famous-polgar-5 = The white queen moves in on the unguarded dark squares.
famous-polgar-6 = Black resigns. Her king must take the queen; then the bishop checks and the rook mates.

famous-evergreen-title = The Evergreen Game
famous-evergreen-site = Berlin
famous-evergreen-introduction = One move away from being mated himself, Adolf Anderssen finds a finish that has never faded.
famous-evergreen-1 = The Evans Gambit: White gives a pawn to bring his pieces out faster.
famous-evergreen-2 = Anderssen offers a knight to open the centre. It is risky: a path to his own king opens too.
famous-evergreen-3 = Black takes the other knight and threatens mate in one move.
famous-evergreen-4 = Anderssen strikes first, with a rook. From here on, every move he makes is a check.
famous-evergreen-5 = He gives up his queen, to draw the king into the line of the other rook!
famous-evergreen-6 = Bishop and rook give check together, so the king has to move.
famous-evergreen-7 = Checkmate by two bishops and a pawn. Black was still one move from giving mate himself.

famous-gold-coins-title = The Gold Coins Game
famous-gold-coins-event = German Chess Congress
famous-gold-coins-site = Breslau
famous-gold-coins-introduction = Legend says that the onlookers showered the board with gold coins after Frank Marshall's last move.
famous-gold-coins-1 = Marshall takes back with his rook, which now aims at a pawn beside the white king.
famous-gold-coins-2 = Marshall's knight leaps into the centre and attacks the queen.
famous-gold-coins-3 = The rook chases the white queen. Black is taking over.
famous-gold-coins-4 = The rook takes a bishop. If the pawn takes back, the knight attacks king and queen at once.
famous-gold-coins-5 = White hits back at the black queen. Where will she go?
famous-gold-coins-6 = Mate is threatened, and White resigns. Take the queen any of three ways, and he is mated or a knight down.

famous-en-passant-mate-title = Mate by En Passant
famous-en-passant-mate-event = Christmas tournament
famous-en-passant-mate-site = Melbourne
famous-en-passant-mate-introduction = The strangest rule in chess, a pawn taking another as it passes, ends this game on the spot.
famous-en-passant-mate-1 = Black castles, straight into the aim of White's bishop.
famous-en-passant-mate-2 = White gives the bishop for a pawn to break open the king's shelter.
famous-en-passant-mate-3 = The king walks out in front of his own pawns.
famous-en-passant-mate-4 = The knight jumps away and uncovers a check from the bishop far behind it.
famous-en-passant-mate-5 = Black blocks with a double step. But a pawn that rushes past another may be taken in passing.
famous-en-passant-mate-6 = Checkmate by en passant! One capture clears the way for both rook and bishop.

famous-game-of-the-century-title = The Game of the Century
famous-game-of-the-century-event = Rosenwald Memorial
famous-game-of-the-century-site = New York
famous-game-of-the-century-introduction = Thirteen-year-old Bobby Fischer gives up his queen against one of America's leading masters.
famous-game-of-the-century-1 = Fischer puts a knight where it can be taken. But taking it would let White's centre fall.
famous-game-of-the-century-2 = Check. White has not castled, and his king is caught in the middle.
famous-game-of-the-century-3 = Fischer leaves his queen to be taken! His bishop is after the white king instead.
famous-game-of-the-century-4 = Knight and bishop take turns to give check, and the knight picks up a pawn on the way.
famous-game-of-the-century-5 = For his queen, Fischer has collected a rook, two bishops and a pawn.
famous-game-of-the-century-6 = The final hunt begins. Every black move from here is a check.
famous-game-of-the-century-7 = Checkmate. The white queen can only watch from the far side of the board.

famous-self-play = The computer plays itself
famous-own-event = Arrocco match
