### Setting up a position.

setup-no-king = Manca il re { NOUN($side, "del") }.
setup-pawn-on-back-rank = In { $square } non può esserci un pedone: i pedoni partono dalla seconda traversa, e sull'ultima vengono promossi.
setup-kings-touch = I due re non possono stare uno accanto all'altro.
setup-waiting-side-in-check = { NOUN($side, "Il") } è sotto scacco, quindi non può toccare { NOUN($other, "al") }.
setup-impossible-check = Nessuna mossa, da sola, può aver dato scacco { NOUN($side, "al") } con tutti questi pezzi.
setup-too-many-pieces = { NOUN($side, "Il") } ha troppi pezzi: si parte con otto pedoni, e ogni pezzo in più ne costa uno.

editor-button-piece = { NOUN($piece, $side) }
editor-button-move = Sposta i pezzi
editor-button-remove = Togli i pezzi
editor-button-clear = Svuota la scacchiera
editor-button-start-position = Posizione iniziale
editor-button-shuffle = Una posizione a caso di Scacchi960
editor-button-chess960 = Arrocco come negli Scacchi960
editor-button-queenside = Arrocco lungo { NOUN($side, "del") }
editor-button-kingside = Arrocco corto { NOUN($side, "del") }

editor-title = Prepara la posizione
editor-castling = Arrocchi ancora possibili
editor-en-passant = Presa en passant possibile in
editor-checkmate = È già scacco matto.
editor-stalemate = È già stallo.
editor-displaced-work = Questa è la posizione che era sulla scacchiera. «Annulla» riporta quella che avevi preparato.
editor-move = Trascina un pezzo per spostarlo, o fuori dalla scacchiera per toglierlo. Scegline uno qui sopra per aggiungerlo.
editor-place = Scegli una casa per metterci il pezzo, e di nuovo per toglierlo.
editor-remove = Scegli il pezzo da togliere.
