### How a game ends, why a move is refused, and moves for a screen reader.

claim-threefold = The same position has come up three times.
claim-perpetual-check = Perpetual check: endless checks have brought the same position three times.
claim-fifty-moves = Each side has made 50 moves without a capture or a pawn move.
claim-two-knights = Two knights cannot force mate on a lone king.

outcome-checkmate = Checkmate: the king is in check and has no way out.
outcome-stalemate = Stalemate: the player to move has no legal move and is not in check.
outcome-dead-position = Neither side can ever give mate with the pieces that are left.
outcome-fivefold = The same position has come up five times.
outcome-seventy-five-moves = Each side has made 75 moves without a capture or a pawn move.
outcome-agreement = The players agreed to a draw.
outcome-resigned = { NOUN($loser) } resigned.
outcome-resigned-drawn = { NOUN($loser) } resigned, but { NOUN($other) } could never give mate.
outcome-timeout = { NOUN($loser) } ran out of time.
outcome-timeout-drawn = { NOUN($loser) } ran out of time, but { NOUN($other) } could never give mate.

refusal-empty-square = There is no piece on { $square }.
refusal-not-your-turn = It is { NOUN($turn) }'s turn.
refusal-own-piece = Your own { NOUN($piece) } on { $piece-square } is already there.
refusal-blocked = Your { NOUN($piece) } is blocked by the { NOUN($by) } on { $by-square }.
refusal-hemmed-in = Your { NOUN($piece) } is blocked by your own pieces.
refusal-pinned = Your { NOUN($piece) } is pinned: moving it would leave your king open to the { NOUN($by) } on { $by-square }.
refusal-in-check = Your king is in check from the { NOUN($by) } on { $by-square }. Your move must end the check.
refusal-double-check = Your king is in double check from the { NOUN($one) } on { $one-square } and the { NOUN($other) } on { $other-square }. Only the king can move.
refusal-attacked = Your king would be in check: { $square } is attacked by the { NOUN($by) } on { $by-square }.
refusal-attacked-through-king = Your king would still be in check: once it steps back, { $square } is attacked by the { NOUN($by) } on { $by-square }.
refusal-defended = That { NOUN($target) } is defended. Your king would be in check there, attacked by the { NOUN($by) } on { $by-square }.
refusal-kings-touch = Kings may never touch: that square is attacked by the king on { $other }.
refusal-king-trapped-in-check = Your king is in check, and every square next to it is attacked or blocked.
refusal-king-trapped = Every square next to your king is attacked or blocked.

pawn-backwards = A pawn never moves backwards.
pawn-double-step = A pawn may move two squares only from its starting square.
pawn-nothing-to-capture = A pawn moves diagonally only to capture, and { $square } is empty.
pawn-captures-ahead = Your pawn is blocked by the { NOUN($by) } on { $by-square }. Pawns capture diagonally, never straight ahead.
pawn-en-passant-too-late = You cannot take the pawn on { $pawn } en passant. That is allowed only at once, right after a pawn has moved two squares.
pawn-en-passant-exposes-king = Capturing en passant would put your king in check from the { NOUN($by) } on { $by-square }.

castling-king-moved = You cannot castle: your king has already moved.
castling-rook-moved = You cannot castle on this side: the rook on { $rook } has already moved.
castling-king-or-rook-moved = You cannot castle: your king or the rook on { $rook } has already moved.
castling-without-rook = You cannot castle on this side: you have no rook on { $corner }.
castling-blocked = You cannot castle: the way between king and rook is blocked by the { NOUN($by) } on { $by-square }.
castling-right-lost = You cannot castle on this side: your king or that rook has already moved.
castling-no-room = You cannot castle: the king and the rook must reach their new squares, and the { NOUN($by) } on { $by-square } is in the way.
castling-not-onto-rook = To castle in Chess960, move your king onto the rook.
castling-in-check = You cannot castle while in check from the { NOUN($by) } on { $by-square }.
castling-through-attack = You cannot castle through check: { $square } is attacked by the { NOUN($by) } on { $by-square }.
castling-into-attack = You cannot castle into check: { $square } is attacked by the { NOUN($by) } on { $by-square }.

movement-pawn = A pawn moves one square forward, or two on its first move, and captures diagonally.
movement-knight = A knight moves in an L: two squares in a straight line, then one to the side.
movement-bishop = A bishop moves only along diagonals.
movement-rook = A rook moves in straight lines: forwards, backwards or sideways.
movement-queen = A queen moves in straight lines or along diagonals.
movement-king = A king moves one square in any direction.

touch-move = By the touch-move rule you must move the { NOUN($piece) } on { $piece-square }.
touch-take = By the touch-move rule you must take the { NOUN($piece) } on { $piece-square }.
touch-move-and-take = By the touch-move rule you must move the { NOUN($moved) } on { $moved-square } and take the { NOUN($taken) } on { $taken-square }.
touch-take-and-move = By the touch-move rule you must take the { NOUN($taken) } on { $taken-square } and move the { NOUN($moved) } on { $moved-square }.

spoken-pass = { NOUN($side) } passes
spoken-checkmate = { $played }, checkmate
spoken-check = { $played }, check
spoken-kingside = { NOUN($side) } castles kingside
spoken-queenside = { NOUN($side) } castles queenside
spoken-en-passant = { NOUN($side) } pawn from { $from } to { $to }, takes pawn en passant
spoken-move = { NOUN($side) } { NOUN($piece) } from { $from } to { $to }
spoken-capture = { NOUN($side) } { NOUN($piece) } from { $from } takes { NOUN($taken) } on { $to }
spoken-promotion = { NOUN($side) } pawn from { $from } to { $to }, becomes a { NOUN($new) }
spoken-capture-and-promotion = { NOUN($side) } pawn from { $from } takes { NOUN($taken) } on { $to }, becomes a { NOUN($new) }
