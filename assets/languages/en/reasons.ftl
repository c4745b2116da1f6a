### Why a move is good or bad. `$subject` is a move, or none where the sentence follows one.

number-in-words = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $count }
}

bad-stalemates = { $subject ->
    [none] Gives stalemate, which is a draw.
   *[other] { $subject } gives stalemate, which is a draw.
}
bad-misses-mate = { $subject ->
    [none] Misses mate in { number-in-words }.
   *[other] { $subject } misses mate in { number-in-words }.
}
bad-allows-mate-in-one = { $subject ->
    [none] Allows mate in one, by { $reply }.
   *[other] { $subject } allows mate in one, by { $reply }.
}
bad-allows-mate = { $subject ->
    [none] Allows mate in { number-in-words }, beginning with { $reply }.
   *[other] { $subject } allows mate in { number-in-words }, beginning with { $reply }.
}
bad-misses-material = { $subject ->
    [none] Misses a chance to win { $missed }.
   *[other] { $subject } misses a chance to win { $missed }.
}
bad-trade = { $subject ->
    [none] Loses { $lost }, since { $reply } takes back.
   *[other] { $subject } loses { $lost }, since { $reply } takes back.
}
bad-loses-after = { $subject ->
    [none] Loses { $lost } after { $line }.
   *[other] { $subject } loses { $lost } after { $line }.
}
bad-allows-win = { $subject ->
    [none] Allows { $reply }, which wins { $lost }.
   *[other] { $subject } allows { $reply }, which wins { $lost }.
}
bad-allows-fork = { $subject ->
    [none] { $one ->
        [king] Allows { $reply }, which forks the king and the { NOUN($other) } on { $other-square }.
       *[other] Allows { $reply }, which forks the { NOUN($one) } on { $one-square } and the { NOUN($other) } on { $other-square }.
    }
   *[other] { $one ->
        [king] { $subject } allows { $reply }, which forks the king and the { NOUN($other) } on { $other-square }.
       *[other] { $subject } allows { $reply }, which forks the { NOUN($one) } on { $one-square } and the { NOUN($other) } on { $other-square }.
    }
}
bad-puts-en-prise = { $subject ->
    [none] Puts the { NOUN($piece) } on { $piece-square }, where it can be taken.
   *[other] { $subject } puts the { NOUN($piece) } on { $piece-square }, where it can be taken.
}
bad-leaves-en-prise = { $subject ->
    [none] Leaves the { NOUN($piece) } on { $piece-square } to be taken.
   *[other] { $subject } leaves the { NOUN($piece) } on { $piece-square } to be taken.
}
bad-turns = { $subject ->
    [none] Turns a { NOUN($before) } position into a { NOUN($after) } one
   *[other] { $subject } turns a { NOUN($before) } position into a { NOUN($after) } one
}
bad-gives-up-advantage = { $subject ->
    [none] Gives up part of the advantage
   *[other] { $subject } gives up part of the advantage
}
bad-helps-opponent = { $subject ->
    [none] Makes things easier for the other side
   *[other] { $subject } makes things easier for the other side
}
bad-this-move = It

best-checkmate = It is checkmate.
best-forces-mate = It forces mate in { number-in-words }.
best-promotes = It makes a new { NOUN($piece) }.
best-takes = It takes the { NOUN($piece) } on { $piece-square }.
best-forks = { $one ->
    [king] It forks the king and the { NOUN($other) } on { $other-square }.
   *[other] It forks the { NOUN($one) } on { $one-square } and the { NOUN($other) } on { $other-square }.
}
best-wins = It goes on to win { $material }.
best-only-move = It is the only legal move.
best-escapes-check = It is the best way out of check.
best-stops-mate = It stops a mate that was threatened.
best-saves = It saves the { NOUN($piece) } on { $piece-square }, which was attacked.
best-castles = It castles, which shelters the king and brings out a rook.
best-pins = { $behind ->
    [king] It pins the { NOUN($pinned) } on { $pinned-square } to the king.
   *[other] It pins the { NOUN($pinned) } on { $pinned-square } to the { NOUN($behind) } on { $behind-square }.
}
best-develops = It brings the { NOUN($piece) } into play.
best-takes-open-file = It puts a rook on the open { $file }-file.
best-pushes-passed-pawn = It pushes a passed pawn.
best-centralises = It puts a { NOUN($piece) } in the centre.
best-activates-king = It brings the king toward the centre.
best-checks = It gives check, which has to be answered.
best-threatens = It threatens to take the { NOUN($piece) } on { $piece-square }.
best-quiet = It is a quiet move that keeps your best chances.

bad-with-reply = { $statement }: { NOUN($side) } can answer { $reply }.

material-two = { $won } and { $more }
material-trade = { $won } for { $given }
material-exchange = the exchange
material-mixed = material
material-pieces = { $count ->
    [one] a { NOUN($piece) }
   *[other] { number-in-words } { NOUN($piece, "plural") }
}

coach-left-to-be-taken = { $played } left the { NOUN($piece) } on { $piece-square } to be taken. Look for captures before you move.
coach-early-queen = { $played } brought the queen out early. Knights and bishops come first.
coach-moved-twice = { $played } moved the { NOUN($piece) } again, with other pieces still at home.
coach-pin = { $behind ->
    [king] { $played } left the { NOUN($pinned) } on { $pinned-square } pinned to the king. Try to avoid pins.
   *[other] { $played } left the { NOUN($pinned) } on { $pinned-square } pinned to the { NOUN($behind) } on { $behind-square }. Try to avoid pins.
}
coach-doubled-pawns = { $played } doubled your pawns on the { $file }-file, where they cannot guard each other.
coach-king-in-centre = { $played } left your king in the centre. It was a good moment to castle.
coach-open-file = { $played } passed over the open { $file }-file, which was the best place for a rook.
