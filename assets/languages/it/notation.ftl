### Why a FEN, a PGN or a typed move cannot be read. A message in lower case follows a colon.

fen-empty = il FEN è vuoto; scrivi una posizione come "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
fen-rank-count = la scacchiera del FEN deve avere 8 traverse ma ne ha { $count }; separale con '/', senza spazi
fen-rank-length = la traversa { $rank } del FEN ha { $count } case; pezzi e cifre devono fare 8 in tutto
fen-unknown-piece = la traversa { $rank } del FEN contiene { $letter }; usa KQRBNP, kqrbnp e le cifre da 1 a 8
fen-turn = nel FEN il tratto è { $field }; scrivi w oppure b
fen-castling = nel FEN il campo dell'arrocco è { $field }; scrivi lettere tra KQkq, le colonne delle torri ai lati del re, oppure -
fen-en-passant = nel FEN il campo della presa en passant è { $field }; scrivi una casa come e3, oppure -
fen-halfmove-clock = nel FEN il conto delle semimosse è { $field }; scrivi un numero intero come 0
fen-move-number = nel FEN il numero della mossa è { $field }; scrivi un numero intero come 1
fen-extra-field = il FEN continua dopo il numero della mossa; togli { $field } e tutto quello che segue
fen-no-king = nel FEN manca il re { NOUN($side, "adjective") }; aggiungi una '{ $letter }' alla scacchiera
fen-too-many-kings = nel FEN c'è più di un re { NOUN($side, "adjective") }; lasciane uno solo
fen-pawn-on-back-rank = nel FEN c'è un pedone in { $square }; toglilo da quella traversa, dove un pedone non può stare
fen-waiting-side-in-check = nel FEN { NOUN($side, "il") } è sotto scacco ma non ha il tratto; dagli il tratto o togli lo scacco
fen-impossible-check = nel FEN { NOUN($side, "il") } subisce uno scacco che nessuna mossa può dare; togli uno dei pezzi che danno scacco
fen-too-much-material = nel FEN un colore ha più pezzi di quanti ne darebbero le promozioni; togline qualcuno

file-fault-missing = questo file non esiste
file-fault-folder = è una cartella, non un file
file-fault-empty = il file è vuoto
file-fault-binary = il file è binario, non un testo PGN o FEN (se è in UTF-16, scegli quella codifica)
file-fault-no-game = nel testo non ci sono partite né posizioni
file-fault-unreadable = il file non si può leggere: { $cause }

pgn-quoted = «{ $token }»
pgn-on-line = riga { $line }: { $fault }
pgn-not-a-move = { $token } non è una mossa; le parole tra le mosse vanno tra parentesi graffe
pgn-unknown-letter = { $token } non è una mossa: in { NOUN($letters) } nessun pezzo ha la lettera { $letter }
pgn-refused = { $token } non è una mossa legale. { $refusal }
pgn-no-such-piece = { NOUN($piece, "gender") ->
    [feminine] { $token } non è una mossa legale: nessuna { NOUN($piece, $side) } può farla
   *[masculine] { $token } non è una mossa legale: nessun { NOUN($piece, $side) } può farla
}
pgn-after-mate = { $token } non è una mossa legale: la partita è finita per scacco matto
pgn-after-stalemate = { $token } non è una mossa legale: la partita è finita per stallo
pgn-pass-in-check = { $token } non è una mossa legale: chi è sotto scacco non può passare
pgn-no-promotion = { $token } non dice quale pezzo diventa il pedone
pgn-bad-promotion = { $token } non è una mossa legale: il pedone diventa donna, torre, alfiere o cavallo, sull'ultima traversa
pgn-ambiguous = { $token } è ambigua: può farla { $pieces }
pgn-several-languages = { $token } dà una partita legale in { NOUN($one) } e un'altra in { NOUN($other) }; scegli la lingua delle lettere
pgn-wrong-number = { $token } non torna: siamo alla mossa { $number } { NOUN($turn, "del") }, quindi una mossa manca, è di troppo o ha il numero sbagliato
pgn-no-starting-position = { $token } comincia a metà partita, e nessun tag FEN dà la posizione
pgn-not-a-tag = { $token } non è un tag nella forma [Nome "valore"]
pgn-fen = { $token } non è una posizione: { $cause }
pgn-variant = { $token } è un gioco che Arrocco non conosce; legge gli scacchi classici e gli Scacchi960
pgn-unclosed-comment = { $token } apre un commento che non viene mai chiuso
pgn-unclosed-variation = { $token } apre una variante che non viene mai chiusa
pgn-variation-without-move = { $token } apre una variante, ma prima non c'è nessuna mossa
pgn-no-open-variation = { $token } chiude una variante mai aperta
pgn-after-result = { $token } viene dopo il risultato della partita
pgn-no-result = il testo finisce con { $token }, e manca il risultato
pgn-too-large = { $token } comincia una partita che supera il limite di { $limit } MiB
pgn-too-many-moves = { $token } supera il limite di { $limit } mosse in una partita
pgn-too-deep = { $token } supera il limite di { $limit } varianti una dentro l'altra
pgn-piece = { NOUN($piece, "il") } in { $piece-square }
pgn-either = { $one } o { $other }

typing-not-a-move = { $text } non è una mossa. Scrivine una come e4, { $knight }f3, O-O o g1f3.
typing-not-offered = Qui { $text } non indica una mossa precisa. Scrivi tutte e due le case, come g1f3.

remark-also-legal-in = i pezzi sono stati letti in inglese, ma in { NOUN($letters) } esce un'altra partita legale; puoi scegliere la lingua delle lettere
remark-only-legal-in = i pezzi sono stati letti in { NOUN($letters) }, perché in inglese la partita non è legale
remark-nothing-captured = «{ $text }» è scritta come una cattura, ma non prende niente
remark-doubtful-comment = «{ $text }» è stato letto come un solo commento, ma potrebbe contenere mosse della partita
remark-comment-closed = il commento «{ $text }» non viene mai chiuso, e ora finisce con la sua variante
remark-results-differ = il tag Result dice { $tag } ma le mosse finiscono con { $after_moves }; è stato tenuto { $kept }
remark-odd-result = «{ $text }» è stato letto come la fine della partita, anche se non è uno dei soliti risultati
remark-early-result = le mosse continuano dopo il risultato { $text }, che è rimasto come commento
remark-odd-mark = «{ $text }» non è un simbolo conosciuto, ed è rimasto come commento
remark-numbered-from = le mosse sono numerate da { $number }, e sono state giocate dalla posizione iniziale
remark-king-in-the-centre = l'ultima mossa «{ $text }» è illegale ed è stata tolta; una scacchiera elettronica la registra quando si mettono i re al centro
remark-variation-moved = la variante «{ $text }» è stata spostata al posto giusto
remark-renumbered = in una variante «{ $text }» aveva il numero sbagliato, che è stato corretto
remark-kept-as-comment = «{ $text }» non si può giocare come variante, ed è rimasto come commento
remark-variation-closed = una parentesi non viene mai chiusa; ora contiene solo «{ $text }»
remark-variation-opened = una parentesi non viene mai aperta; «{ $text }» è stato lasciato fuori dalla linea principale
remark-stray-bracket = una parentesi che non chiude niente è stata ignorata
remark-broken-tag = «{ $text }» non è nella forma [Nome "valore"]; è stato tenuto quello che si poteva leggere
remark-repeated-tag = il tag { $text } compare due volte; il secondo valore è rimasto come commento
