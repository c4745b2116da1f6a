### The course around its lessons: its pages, its help, and why a try is wrong.

course-count = { $done } di { $all }

reply-takes = { NOUN($piece, "il") } { NOUN($side, "del") } cattura { NOUN($taken, "il-tuo") } in { $square }
reply-goes = { NOUN($piece, "il") } { NOUN($side, "del") } va in { $square }

click-found = Sì, { $square }.
click-found-already = Hai già trovato { $square }.
click-missed = Quella è { $clicked }. Per trovare { $wanted }, cerca dove la colonna { $file } incontra la traversa { $rank }.

help-look-at = Guarda che cosa può fare adesso { NOUN($piece, "il-tuo") }.
help-watch = Guarda. Poi tocca a te.
help-now-play = Ora tocca a te. { $advice }
help-click-rings = Scegli le case con il cerchio giallo.
help-answer = La risposta è «{ $answer }». Sceglila per sapere perché.
help-promote = Muovi il pedone da { $from } in { $to }, e scegli { NOUN($new, "un") }.
help-move = Muovi { NOUN($piece, "il") } da { $from } in { $to }.

drill-use-only = Lascia quel pezzo dov'è, e usa solo { NOUN($piece, "il") }.
drill-targets-out-of-reach = Da { $from } non puoi più raggiungere tutte le case segnate. Il pedone non torna mai indietro.
drill-too-long = La mossa è permessa, ma passando per { $by } ti servirebbero { $needed } mosse in tutto, non { $limit }.
drill-no-piece = Non hai nessun pezzo in { $square }.
drill-cannot-jump = { NOUN($over, "Il") } in { $over-square } sbarra la strada. { NOUN($piece, "Il") } non può saltare.
drill-pawn-blocked = { NOUN($by, "Il") } in { $by-square } sbarra la strada. I pedoni catturano in diagonale, mai davanti a sé.
drill-attacked = Il tuo re non può andare in { $square }: { NOUN($by, "il") } in { $by-square } attacca quella casa.
drill-takes-king = Il re non si cattura mai.

tactic-stalemate = { NOUN($side, "Il") } non è sotto scacco e non ha mosse legali. È stallo, quindi solo patta.
tactic-no-check = Il matto deve essere uno scacco, e dopo questa mossa di { NOUN($moved) } nessuno attacca il re { NOUN($opponent, "adjective") }.
tactic-check-taken = È scacco, ma non matto: { $reply }.
tactic-check-escaped = È scacco, ma non matto: il re { NOUN($side, "adjective") } scappa in { $to }.
tactic-check-blocked = È scacco, ma non matto: { NOUN($piece, "il") } { NOUN($side, "del") } si mette in mezzo in { $to }.
tactic-no-mate-in-time = { $left ->
    [one] Ora { $reply }, e non puoi più forzare il matto con la sola mossa che resta.
   *[other] Ora { $reply }, e non puoi più forzare il matto nelle { $left } mosse che restano.
}
tactic-allows-mate = Così prendi matto: { $reply }.
tactic-loses-material = Così regali troppo: { $reply }.

ending-repetition = Così la stessa posizione torna per la terza volta, e l'avversario può chiedere la patta. Prova un'altra strada, o chiedi un aiuto.
ending-fifty-moves = Troppo lento: dopo cinquanta mosse senza catture né mosse di pedone è patta, e non ne hai da sprecare. Cerca la via più breve, o chiedi un aiuto.
ending-mate-no-closer = { $moves ->
    [one] Stai ancora vincendo, ma non fai progressi: giocando al meglio dai matto in 1 mossa. Un aiuto ti mostra la strada.
   *[other] Stai ancora vincendo, ma non fai progressi: giocando al meglio dai matto in { $moves } mosse. Un aiuto ti mostra la strada.
}
ending-promotion-no-closer = { $moves ->
    [one] Stai ancora vincendo, ma non fai progressi: giocando al meglio promuovi senza rischi in 1 mossa. Un aiuto ti mostra la strada.
   *[other] Stai ancora vincendo, ma non fai progressi: giocando al meglio promuovi senza rischi in { $moves } mosse. Un aiuto ti mostra la strada.
}
ending-pawn-stopped = Non hai preso il pedone, ma l'hai fermato: è patta.
ending-underpromotion = { NOUN($piece, "Un") } è troppo debole per garantire il risultato. Scegli la donna.
ending-outside-the-square = Il tuo re è fuori dal quadrato, e il pedone scappa.
ending-opposition = Il re { NOUN($side, "adjective") } si mette di fronte al tuo in { $square }, e così prende l'opposizione.
ending-reply = Ora { $reply }.
ending-queen-survives = Hai lasciato { NOUN($side, "al") } la nuova donna, e così perdi.
ending-draw-is-lost = { $moves ->
    [one] Così perdi: { NOUN($side, "il") } va a donna per forza in 1 mossa.
   *[other] Così perdi: { NOUN($side, "il") } va a donna per forza in { $moves } mosse.
}
ending-win-is-lost = { $moves ->
    [one] Così addirittura perdi: { NOUN($side, "il") } va a donna per forza in 1 mossa.
   *[other] Così addirittura perdi: { NOUN($side, "il") } va a donna per forza in { $moves } mosse.
}
ending-no-mating-material = Non ti resta niente per dare matto, quindi è patta.
ending-win-is-drawn = Adesso { NOUN($side, "il") } riesce a pattare, e la vittoria è sfumata.

course-saving = { $news ->
    [saved] I tuoi progressi sono di nuovo salvati.
    [disk-full] I tuoi progressi non sono ancora salvati: il disco è pieno.
    [browser-full] I tuoi progressi non sono ancora salvati: la memoria di questo browser è piena.
    [browser-refuses] I tuoi progressi non sono salvati: questo browser non conserva niente per questa pagina.
    [newer] I tuoi progressi non sono salvati: il file viene da un Arrocco più recente.
   *[unwritable] I tuoi progressi non sono ancora salvati: non si può scrivere nella cartella.
}

course-button-begin = Comincia
course-button-continue = Continua
course-button-glossary = Glossario
course-button-start-over = Ricomincia
course-button-previous = Passo precedente
course-button-skip = Salta questo passo
course-button-next = Avanti
course-button-next-lesson = Prossima lezione
course-button-finish = Fine
course-button-practise = Allenati con i problemi

course-finished-lessons = Lezioni completate: { $done } su { $all }
course-welcome = Un corso per chi non ha mai giocato. Si impara muovendo i pezzi.
course-finished = Hai finito il corso. Ora sfida il computer al livello 1, con l'aiuto del maestro.
course-look-up = Cerca una parola
course-no-such-word = Questa parola non è nel glossario.
course-title = Impara gli scacchi
course-step = Passo { $step } di { $steps }
course-chapter = Capitolo { $number }
