### How a game ends, why a move is refused, and moves for a screen reader.

claim-threefold = La stessa posizione si è ripetuta tre volte.
claim-perpetual-check = Scacco perpetuo: a forza di scacchi la stessa posizione si è ripetuta tre volte.
claim-fifty-moves = Sono passate 50 mosse per parte senza catture né mosse di pedone.
claim-two-knights = Due cavalli non bastano a forzare il matto contro il re solo.

outcome-checkmate = Scacco matto: il re è sotto scacco e non ha scampo.
outcome-stalemate = Stallo: chi deve muovere non ha mosse legali e non è sotto scacco.
outcome-dead-position = Con i pezzi rimasti nessuno dei due potrà mai dare matto.
outcome-fivefold = La stessa posizione si è ripetuta cinque volte.
outcome-seventy-five-moves = Sono passate 75 mosse per parte senza catture né mosse di pedone.
outcome-agreement = I giocatori hanno concordato la patta.
outcome-resigned = { NOUN($loser, "Il") } ha abbandonato.
outcome-resigned-drawn = { NOUN($loser, "Il") } ha abbandonato, ma { NOUN($other, "il") } non avrebbe mai potuto dare matto.
outcome-timeout = { NOUN($loser, "Il") } ha finito il tempo.
outcome-timeout-drawn = { NOUN($loser, "Il") } ha finito il tempo, ma { NOUN($other, "il") } non avrebbe mai potuto dare matto.

refusal-empty-square = In { $square } non c'è nessun pezzo.
refusal-not-your-turn = Tocca { NOUN($turn, "al") }.
refusal-own-piece = In { $piece-square } c'è già { NOUN($piece, "il-tuo") }.
refusal-blocked = { NOUN($piece, "Il-tuo") } ha la strada sbarrata { NOUN($by, "dal") } in { $by-square }.
refusal-hemmed-in = { NOUN($piece, "Il-tuo") } ha la strada sbarrata dai tuoi stessi pezzi.
refusal-pinned = { NOUN($piece, "gender") ->
    [feminine] { NOUN($piece, "Il-tuo") } è inchiodata: se la muovi, il tuo re resta esposto { NOUN($by, "al") } in { $by-square }.
   *[masculine] { NOUN($piece, "Il-tuo") } è inchiodato: se lo muovi, il tuo re resta esposto { NOUN($by, "al") } in { $by-square }.
}
refusal-in-check = { NOUN($by, "Il") } in { $by-square } dà scacco al tuo re. La tua mossa deve parare lo scacco.
refusal-double-check = { NOUN($one, "Il") } in { $one-square } e { NOUN($other, "il") } in { $other-square } danno scacco doppio al tuo re. Può muovere solo il re.
refusal-attacked = Il tuo re finirebbe sotto scacco: la casa { $square } è attaccata { NOUN($by, "dal") } in { $by-square }.
refusal-attacked-through-king = Il tuo re resterebbe sotto scacco: appena arretra, anche la casa { $square } è attaccata { NOUN($by, "dal") } in { $by-square }.
refusal-defended = { NOUN($target, "gender") ->
    [feminine] { NOUN($target, "Quel") } è difesa. Lì il tuo re sarebbe sotto scacco, attaccato { NOUN($by, "dal") } in { $by-square }.
   *[masculine] { NOUN($target, "Quel") } è difeso. Lì il tuo re sarebbe sotto scacco, attaccato { NOUN($by, "dal") } in { $by-square }.
}
refusal-kings-touch = I due re non possono mai toccarsi: quella casa è attaccata dal re in { $other }.
refusal-king-trapped-in-check = Il tuo re è sotto scacco, e tutte le case vicine sono attaccate o occupate.
refusal-king-trapped = Tutte le case vicine al tuo re sono attaccate o occupate.

pawn-backwards = Il pedone non torna mai indietro.
pawn-double-step = Il pedone può avanzare di due case solo dalla sua casa di partenza.
pawn-nothing-to-capture = Il pedone va in diagonale solo per catturare, e la casa { $square } è vuota.
pawn-captures-ahead = Il tuo pedone è bloccato { NOUN($by, "dal") } in { $by-square }. I pedoni catturano in diagonale, mai davanti a sé.
pawn-en-passant-too-late = Non puoi prendere en passant il pedone in { $pawn }. Si può fare solo subito, appena un pedone è avanzato di due case.
pawn-en-passant-exposes-king = Con la presa en passant il tuo re finirebbe sotto lo scacco { NOUN($by, "del") } in { $by-square }.

castling-king-moved = Non puoi arroccare: il tuo re si è già mosso.
castling-rook-moved = Non puoi arroccare da questo lato: la torre in { $rook } si è già mossa.
castling-king-or-rook-moved = Non puoi arroccare: hai già mosso il re o la torre in { $rook }.
castling-without-rook = Non puoi arroccare da questo lato: non hai una torre in { $corner }.
castling-blocked = Non puoi arroccare: tra il re e la torre c'è { NOUN($by, "il") } in { $by-square }.
castling-right-lost = Non puoi arroccare da questo lato: hai già mosso il re o quella torre.
castling-no-room = Non puoi arroccare: re e torre devono raggiungere le loro nuove case, e { NOUN($by, "il") } in { $by-square } è d'intralcio.
castling-not-onto-rook = Per arroccare negli Scacchi960, porta il re sulla torre.
castling-in-check = Non puoi arroccare mentre { NOUN($by, "il") } in { $by-square } ti dà scacco.
castling-through-attack = Non puoi arroccare passando sotto scacco: la casa { $square } è attaccata { NOUN($by, "dal") } in { $by-square }.
castling-into-attack = Non puoi arroccare finendo sotto scacco: la casa { $square } è attaccata { NOUN($by, "dal") } in { $by-square }.

movement-pawn = Il pedone avanza di una casa, o di due alla sua prima mossa, e cattura in diagonale.
movement-knight = Il cavallo muove a L: due case in linea retta, poi una di lato.
movement-bishop = L'alfiere muove solo in diagonale.
movement-rook = La torre muove in linea retta: avanti, indietro o di lato.
movement-queen = La donna muove in linea retta o in diagonale.
movement-king = Il re muove di una casa in qualsiasi direzione.

touch-move = Pezzo toccato, pezzo mosso: devi muovere { NOUN($piece, "il") } che è in { $piece-square }.
touch-take = Per la regola del pezzo toccato devi catturare { NOUN($piece, "il") } in { $piece-square }.
touch-move-and-take = Per la regola del pezzo toccato devi muovere { NOUN($moved, "il") } che è in { $moved-square } e catturare { NOUN($taken, "il") } in { $taken-square }.
touch-take-and-move = Per la regola del pezzo toccato devi catturare { NOUN($taken, "il") } in { $taken-square } e muovere { NOUN($moved, "il") } che è in { $moved-square }.

spoken-pass = { NOUN($side, "Il") } passa
spoken-checkmate = { $played }, scacco matto
spoken-check = { $played }, scacco
spoken-kingside = { NOUN($side, "Il") } arrocca corto
spoken-queenside = { NOUN($side, "Il") } arrocca lungo
spoken-en-passant = { NOUN($side, "Il") } muove il pedone da { $from } in { $to } e prende en passant
spoken-move = { NOUN($side, "Il") } muove { NOUN($piece, "il") } da { $from } in { $to }
spoken-capture = { NOUN($side, "Il") } cattura { NOUN($taken, "il") } in { $to } { NOUN($piece, "con-il") } in { $from }
spoken-promotion = { NOUN($side, "Il") } muove il pedone da { $from } in { $to } e promuove { NOUN($new, "a") }
spoken-capture-and-promotion = { NOUN($side, "Il") } cattura { NOUN($taken, "il") } in { $to } con il pedone in { $from } e promuove { NOUN($new, "a") }
