### Puzzles, and files of them.

puzzle-go-on = È la mossa giusta. Continua.
puzzle-found = Hai trovato la soluzione.
puzzle-also-good = Va bene anche { $played }. La migliore era { $best }.
puzzle-not-the-best = C'è una mossa più forte di { $played }.
puzzle-move-this = Muovi { NOUN($piece, "il") } che è in { $piece-square }.
puzzle-play = Gioca { $best }.

motif-mate-in-one = Matto in una
motif-mate-in-two = Matto in due
motif-mate-in-three = Matto in tre
motif-back-rank-mate = Matto del corridoio
motif-loose-piece = Pezzo in presa
motif-fork = Forchetta
motif-pin = Inchiodatura
motif-skewer = Infilata
motif-discovered-attack = Attacco di scoperta
motif-sacrifice = Sacrificio
motif-promotion = Promozione

puzzle-file-damaged = { $name }: il file non si estrae fino in fondo; è danneggiato, o non è stato scaricato per intero
puzzle-file-no-puzzle = { $name }: non si legge nessun problema; alla riga { $line }, { $cause }
puzzle-file-no-such-id = { $name }: nessun problema ha il codice «{ $id }»

row-too-few-columns = manca uno dei campi PuzzleId, FEN e Moves
row-too-long = la riga è troppo lunga
row-rating = il punteggio non è un numero da 0 a 4000
row-illegal-move = la mossa { $word } non è legale
row-unfinished = l'ultima mossa non è di chi risolve

puzzle-weighing = Vediamo…
puzzle-missed = Non è questa
puzzle-solved = Risolto
puzzle-best = Trova la mossa migliore.
puzzle-better = Nella tua partita qui hai giocato { $played }. Trova una mossa migliore.

about-estimated = Il problema { $id } ha una difficoltà stimata di { $rating }.
about-rated = Il problema { $id } ha una difficoltà di { $rating }.
about-mistake = I tuoi errori ritornano finché non li risolvi due volte.
about-back-soon = Questo errore tornerà tra dieci minuti.
about-back-tomorrow = Questo errore tornerà domani.
about-back-in-days = Questo errore tornerà tra { $days } giorni.
about-retired = Hai risolto questo errore due volte, quindi non tornerà più.
about-helped = Dopo un aiuto, il problema non cambia il tuo punteggio.
about-provisional = Il tuo punteggio è provvisorio finché non ne provi qualcun altro.

nothing-yet = Leggo il file…
nothing-no-mistakes = Rivedi una partita che hai giocato, e ritroverai qui i tuoi errori.
nothing-none-due = Per ora non c'è nessun errore da ripassare. Tornano dopo un po', così li risolvi a mente fresca.
nothing-none-of-theme = Nel file non ci sono problemi su questo tema.
nothing-none-in-file = Dal file non è uscito nessun problema.

puzzles-built-in = { $count } problemi di ogni livello
puzzles-mistakes = Da ripassare ora: { $due } su { $all }
puzzles-reading = Problemi letti finora: { $count }
puzzles-file = Problemi: { $count }
puzzles-file-with-bad-rows = Problemi: { $count }. Righe errate saltate: { $bad }
puzzles-skipped-rows = { $count ->
    [one] È stata saltata 1 riga errata. Alla riga { $line }, { $cause }.
   *[other] Sono state saltate { $count } righe errate. Nella prima, la riga { $line }, { $cause }.
}
puzzles-saving = { $news ->
    [saved] I tuoi problemi sono di nuovo salvati.
    [disk-full] I tuoi problemi non sono ancora salvati: il disco è pieno.
    [browser-full] I tuoi problemi non sono ancora salvati: la memoria di questo browser è piena.
    [browser-refuses] I tuoi problemi non sono salvati: questo browser non conserva niente per questa pagina.
    [newer] I tuoi problemi non sono salvati: il file viene da un Arrocco più recente.
   *[unwritable] I tuoi problemi non sono ancora salvati: non si può scrivere nella cartella.
}

puzzle-button-next = Avanti
puzzle-button-skip = Prossimo problema
puzzle-button-choose = Scegli i problemi
puzzle-button-built-in = Problemi di Arrocco
puzzle-button-mistakes = I tuoi errori
puzzle-button-all-themes = Tutti i temi

puzzles-theme = Tema
puzzles-lichess = I problemi di Lichess, in .csv o .csv.zst
puzzles-title = Problemi
puzzles-rating = Il tuo punteggio
puzzles-rating-spoken = Il tuo punteggio nei problemi: { $points }
