### What every mode has: the menu, the settings, questions, and the board for a screen reader.

common-button-back = Back
common-button-menu = Menu
common-button-yes = Yes
common-button-no = No
common-button-cancel = Cancel
common-button-close = Close
common-button-undo = Undo
common-button-pause = Pause
common-button-resume = Resume
common-button-hint = Hint
common-button-none = None
common-button-search = Search
common-button-path = Path
common-button-computer = Computer
common-button-two-players = Two players
common-button-learn = Learn
common-button-puzzles = Puzzles
common-button-watch = Watch
common-button-analyse = Analyse
common-button-draw = Draw arrows
common-button-open = Open
common-button-save = Save
common-button-add-to-end = Add to the end
common-button-save-as = Save as
common-button-save-picture = Save picture
common-button-save-clip = Save clip
common-button-share = Share
common-button-share-show = Share as a show
common-button-set-up = Set up a position
common-button-terms = Clock and players
common-button-settings = Settings
common-button-rating = Your rating
common-button-keys-and-gestures = Keys and gestures
common-button-play-from-here = Play from here
common-button-show-me = Show me
common-button-try-again = Try again
common-button-letters = Piece letters…
common-button-encoding = Encoding and letters…
common-button-flip = Flip the board
common-button-front-view = Front view
common-button-side-view = Side view
common-button-top-view = Top view
common-button-turning-view = Turn the board for each player
common-button-first-move = First move
common-button-previous-move = Previous move
common-button-next-move = Next move
common-button-last-move = Last move
common-button-back-to-game = Back to game
common-button-queen = Queen
common-button-rook = Rook
common-button-bishop = Bishop
common-button-knight = Knight

settings-letters-of = { NOUN($letters) }

board-evaluation = Evaluation: { $lead } for { NOUN($leader) }
board-name = Board
board-typing = Enter plays the move, Esc cancels

notice-reading = Reading the file: { $games } games so far…
notice-drawing = Drawing…
notice-making-clip = Making the clip: { $percent }%
notice-game-copied = The game is on the clipboard.
notice-position-copied = The position is on the clipboard.
notice-link-copied = A link to this game is on the clipboard.
notice-too-long-for-link = This game is too long for a link. Download it instead.
notice-nothing-to-paste = There is no text on the clipboard.
notice-typed-too-early = It is the computer's move. Type { $text } again when it has played.
notice-nothing-to-move = No piece can be moved just now.

title-menu = Menu
title-settings = Settings
title-terms = Clock and players
title-engine = Another engine
title-analyser = Engine for analysis
title-puzzles = Choose puzzles
title-rating = Your rating
title-glossary = Glossary
title-open = Open a game
title-dialect = Read it another way
title-save = Save as
title-picture = Save a picture
title-clip = Save a clip
title-tags = About this game
title-play-on = Play from here

question-resign = { $player ->
    [you] Do you resign?
   *[other] Does { $player-name } resign?
}
question-resign-cost = That ends the game.
question-take-back = Take it back?
question-take-back-cost = The clocks go back too.
question-new-game = Start a new game?
question-new-game-cost = Yours goes to the library unfinished.
question-new-match = Start a new match?
question-new-match-cost = The score starts again.
question-quit = Quit without saving?
question-quit-cost = The game could not be saved.
question-changed-file = Save into the changed file?
question-changed-file-cost = { $name } has changed since you opened it, though this game has not. Those changes would be kept.
question-replace = Replace the file?
question-replace-cost = What { $name } holds now will be lost.
question-replace-games = Replace { $count } games?
question-replace-games-cost = { $name } would hold only this one.

square-piece = { $square }, { NOUN($piece, $side) }
square-empty = { $square }, empty
square-selected = selected
square-legal-move = legal move
square-star = star
square-marked = marked

player-you = You
player-computer = Computer

seat-1 = Player 1
seat-2 = Player 2

menu-computer = Play at your own level
menu-two-players = Play a friend at this screen
menu-learn = New to chess? Start here
menu-watch = See famous games
menu-this-game = This game
menu-puzzles = { $due ->
    [0] Find the winning move
    [one] One of your mistakes is waiting
   *[other] { $due } of your mistakes are waiting
}

play-on-computer = You take the side to move
play-on-person = Play it out with a friend
play-on-terms = The side, the level and the clock can be changed until you move.

settings-button-staunton = Staunton
settings-button-club = Club
settings-button-modern = Modern
settings-button-auto = Auto
settings-button-low = Low
settings-button-medium = Medium
settings-button-high = High
settings-button-slow = Slow
settings-button-normal = Normal
settings-button-fast = Fast
settings-button-none = None
settings-button-small = Small
settings-button-usual = Usual
settings-button-large = Large
settings-button-huge = Huge
settings-button-off = Off
settings-button-soft = Soft
settings-button-clear = Clear
settings-button-loud = Loud
settings-button-marks = Mark legal and last moves
settings-button-coordinates = Coordinates
settings-button-coach = Let a coach warn of blunders
settings-button-evaluation-bar = Evaluation bar
settings-button-reduced-motion = Reduced motion

settings-button-system-language = System

settings-theme = Theme
settings-pieces = Pieces
settings-while-you-play = While you play
settings-quality = Quality
settings-quality-low = Quality (now low)
settings-quality-medium = Quality (now medium)
settings-quality-high = Quality (now high)
settings-text-size = Text size
settings-volume = Volume
settings-animation = Animation
settings-letters = Pieces in the move list
settings-language = Language

theme-wood = Wood
theme-marble = Marble
theme-tournament = Tournament

notice-quality-lowered = The graphics adapter failed, so the quality is low until the next start.
