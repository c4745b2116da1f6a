### Puzzles, and files of them.

puzzle-go-on = That is the move. Keep going.
puzzle-found = You have found it.
puzzle-also-good = { $played } is good too. { $best } was best.
puzzle-not-the-best = There is a stronger move than { $played }.
puzzle-move-this = Move the { NOUN($piece) } on { $piece-square }.
puzzle-play = Play { $best }.

motif-mate-in-one = Mate in one
motif-mate-in-two = Mate in two
motif-mate-in-three = Mate in three
motif-back-rank-mate = Back-rank mate
motif-loose-piece = Loose piece
motif-fork = Fork
motif-pin = Pin
motif-skewer = Skewer
motif-discovered-attack = Discovered attack
motif-sacrifice = Sacrifice
motif-promotion = Promotion

puzzle-file-damaged = { $name }: the file cannot be unpacked to its end; it is damaged, or its download was cut short
puzzle-file-no-puzzle = { $name }: no puzzle could be read; in line { $line }, { $cause }
puzzle-file-no-such-id = { $name }: no puzzle has the id "{ $id }"

row-too-few-columns = one of PuzzleId, FEN and Moves is missing
row-too-long = the row is too long
row-rating = the rating is no number from 0 to 4000
row-illegal-move = the move { $word } is not legal
row-unfinished = the moves do not end with one of the solver's

puzzle-weighing = Looking at it…
puzzle-missed = Not that one
puzzle-solved = Solved
puzzle-best = Find the best move.
puzzle-better = In your game you played { $played } here. Find a better move.

about-estimated = Puzzle { $id } has an estimated rating of { $rating }.
about-rated = Puzzle { $id } has a rating of { $rating }.
about-mistake = Your own mistakes come back until you have solved them twice.
about-back-soon = This mistake will come back in ten minutes.
about-back-tomorrow = This mistake will come back tomorrow.
about-back-in-days = This mistake will come back in { $days } days.
about-retired = You have solved this mistake twice, so it will not come back.
about-helped = After a hint, a puzzle does not change your rating.
about-provisional = Your rating is provisional until you have tried a few more.

nothing-yet = Reading the file…
nothing-no-mistakes = Review a game that you have played, and your mistakes in it will come back here.
nothing-none-due = None of your mistakes is due yet. They come back after a while, so that you solve them afresh.
nothing-none-of-theme = The file has no puzzle of this theme.
nothing-none-in-file = The file gave no puzzle.

puzzles-built-in = { $count } puzzles at all levels
puzzles-mistakes = Due now: { $due } of { $all }
puzzles-reading = Puzzles read so far: { $count }
puzzles-file = Puzzles: { $count }
puzzles-file-with-bad-rows = Puzzles: { $count }. Bad rows skipped: { $bad }
puzzles-skipped-rows = { $count ->
    [one] 1 bad row was skipped. In line { $line }, { $cause }.
   *[other] { $count } bad rows were skipped. In the first, line { $line }, { $cause }.
}
puzzles-saving = { $news ->
    [saved] Your puzzles are saved again.
    [disk-full] Your puzzles are not saved yet: the disk is full.
    [browser-full] Your puzzles are not saved yet: this browser's storage is full.
    [browser-refuses] Your puzzles are not saved: this browser stores nothing for this page.
    [newer] Your puzzles are not saved: their file is from a newer Arrocco.
   *[unwritable] Your puzzles are not saved yet: their folder cannot be written.
}

puzzle-button-next = Next
puzzle-button-skip = Next puzzle
puzzle-button-choose = Choose puzzles
puzzle-button-built-in = Built-in puzzles
puzzle-button-mistakes = Your mistakes
puzzle-button-all-themes = All themes

puzzles-theme = Theme
puzzles-lichess = Lichess's puzzles, as .csv or .csv.zst
puzzles-title = Puzzles
puzzles-rating = Your puzzle rating
puzzles-rating-spoken = Your puzzle rating: { $points }
