### Opening and saving. `$news` is what has become of an automatic save.

system-error = { $kind ->
   *[other] { $english }
}

source-clipboard = Clipboard
source-link = Link
source-library = Library

opened-skipped-text = Text that is no game was skipped, first at line { $line }.
opened-undecoded-bytes = Some characters could not be read; choose the file's encoding (--encoding).

unsaved-impossible-position = { $path } was not saved: an impossible position fits only a .fen file.
unsaved-hindered = { $path } was not saved. { $obstacle }
unsaved-failed = { $path } was not saved: { $cause }.

obstacle-file-changed = It has changed since you opened it.
obstacle-game-changed = This game has been changed or removed there meanwhile. Use Save as to keep yours.
obstacle-unknown-encoding = Some of its letters would be spoiled. Open it and choose its encoding first, or use Save as.
obstacle-entangled = The game would run into another there, as after a comment that is never closed.
obstacle-not-in-encoding = Its encoding, { $encoding }, has no "{ $letter }". Remove that, or use Save as.

stored-damaged = { $file ->
    [settings] The settings file was damaged and could not be used. It is kept as { $name }.
    [progress] The record of your lessons was damaged and could not be used. It is kept as { $name }.
    [rating] The record of your rating was damaged and could not be used. It is kept as { $name }.
    [puzzles] The record of your puzzles was damaged and could not be used. It is kept as { $name }.
    [workspace] The file with the window's size and the editor's position was damaged and could not be used. It is kept as { $name }.
   *[game] A saved game was damaged and could not be used. It is kept as { $name }.
}
stored-newer = { $file ->
    [settings] The settings file is from a newer Arrocco, so it is left as it is and not used.
    [progress] The record of your lessons is from a newer Arrocco, so it is left as it is and not used.
    [rating] The record of your rating is from a newer Arrocco, so it is left as it is and not used.
    [puzzles] The record of your puzzles is from a newer Arrocco, so it is left as it is and not used.
    [workspace] The file with the window's size and the editor's position is from a newer Arrocco, so it is left as it is and not used.
   *[game] A saved game is from a newer Arrocco, so it is left as it is and not used.
}
stored-unreadable = { $file ->
    [settings] The settings file cannot be read: { $cause }.
    [progress] The record of your lessons cannot be read: { $cause }.
    [rating] The record of your rating cannot be read: { $cause }.
    [puzzles] The record of your puzzles cannot be read: { $cause }.
    [workspace] The file with the window's size and the editor's position cannot be read: { $cause }.
   *[game] A saved game cannot be read: { $cause }.
}

link-too-long = The link's "{ $name }" is too long, and was left out.
link-not-among = The link's "{ $name }" was left out. It can be: { $known }.
link-player = The link's "{ $name }" was left out. It can be human, level:1 to level:10, or elo:400 to elo:2600.
link-clock = The link's clock was left out. Give minutes and seconds, as in 5+3.
link-chess960 = The link's Chess960 start was left out. It can be 0 to 959, or random.
link-lesson = The link names no lesson of this course.
link-puzzle = The link names no puzzle of this game, so here is another.
link-fen = The link's position was left out: { $cause }.
link-pgn = The link's game was left out. { $cause }.

dialog-games = Games and positions
dialog-puzzles = Puzzles
dialog-all-files = All files

file-settings = { $news ->
    [saved] The settings are saved again.
    [disk-full] The settings are not saved yet: the disk is full.
    [browser-full] The settings are not saved yet: this browser's storage is full.
    [browser-refuses] The settings are not saved: this browser stores nothing for this page.
    [newer] The settings are not saved: their file is from a newer Arrocco.
   *[unwritable] The settings are not saved yet: their folder cannot be written.
}
file-saved = Saved as { $path }
file-saved-as-game = Saved as game { $number } of { $path }
file-added = Added to the end of { $path }
file-no-dialog = This desktop has no file dialog, so type the path.
file-left-out = Left out of the library: { $cause }.
file-no-home = There is no home folder, so games are not saved. Start Arrocco with --data-dir.
file-autosave = { $news ->
    [saved] The game is saved again.
    [disk-full] The game cannot be saved yet: the disk is full.
    [browser-full] The game cannot be saved yet: this browser's storage is full.
    [browser-refuses] This browser stores nothing for this page, so the game will be gone with its tab.
   *[unwritable] The game cannot be saved yet: its folder cannot be written.
}
file-settings-not-used = { $problem } The defaults apply.
file-crashed-last-time = Arrocco stopped on a fault of its own last time. There is a report in { $path }
file-task-crashed = A task stopped on a fault in Arrocco. There is a report in { $path }
file-task-crashed-unreported = A task stopped on a fault in Arrocco.

file-button-choose-file = Choose a file…
file-button-open-file = Open file
file-button-paste = Paste a game
file-button-library = Your library
file-button-game = Game { $number }
file-button-reverse = Reverse the order
file-button-choose-where = Choose where…
file-button-download = Download
file-button-add-to-file = Add to the end of a file…
file-button-this-game = This game
file-button-whole-match = Whole match
file-button-copy-pgn = Copy PGN
file-button-copy-fen = Copy FEN
file-button-stop = Stop
file-button-small = Small
file-button-hd = HD
file-button-full-hd = Full HD
file-button-ultra-hd = 4K
file-button-last-three = Last three
file-button-up-to-here = Up to here
file-button-all = All
file-button-gif = GIF
file-button-mp4 = MP4
file-button-still-camera = Still camera
file-button-directed = Directed
file-button-no-words = No words
file-button-captions = Captions

column-number = No.
column-rating = Elo
column-result = Result
column-event = Event
column-round = Round
column-date = Date
column-opening = Opening

sort-number = Sort by number
sort-name = Sort by { NOUN($side) }
sort-rating = Sort by { NOUN($side) }'s rating
sort-result = Sort by result
sort-event = Sort by event
sort-round = Sort by round
sort-date = Sort by date
sort-opening = Sort by opening

save-example = name.{ $extension }

dialect-letters = The language of its piece letters
dialect-encoding = The file's encoding

encoding-western = Western
encoding-central-european = Central European
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-turkish = Turkish
encoding-baltic = Baltic
encoding-old-mac = Old Mac
encoding-chinese = Chinese

save-path = Or type a path

film-size = Size
film-moves = Moves
film-camera = Camera and words
film-format-and-camera = Format, camera and words

list-search = Search the games
list-reading = Reading: { $games } games so far…
list-empty = The games that you finish or edit are kept here.
list-all = { $all ->
    [one] 1 game
   *[other] { $all } games
}
list-none-found = No game has all of those words in its tags.
list-found = { $found } of { $all } games
list-round = Round { $round }
list-edited = edited

open-recent = Recent files
open-advice = You can also drop a file on the window. Your own game waits, and the file changes only when you save.

save-path-or-position = Or type a path. A name that ends in .fen saves the position alone.
save-other-ways = Other ways
save-letters = Piece letters
save-letters-advice = Most programs read only English ones.

system-folder = it is a folder
system-not-plain-file = it is not a plain file
system-read-only = it is read-only
system-no-folder = its folder does not exist
