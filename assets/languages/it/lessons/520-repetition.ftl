lesson-repetition = Ripetizione e scacco perpetuo
    .summary = La stessa posizione per tre volte.

lesson-repetition-1 = Se la stessa posizione compare tre volte, un giocatore può chiedere la patta: è la triplice ripetizione. Ogni volta deve toccare allo stesso giocatore, con le stesse possibilità di arrocco e di presa en passant. Guarda i cavalli.
    .task = Quante volte è comparsa questa posizione?
    .answer-1 = Una volta
    .but-1 = C'era anche prima della prima mossa, e conta anche quella volta.
    .answer-2 = Due volte
    .answer-3 = Tre volte
    .but-3 = C'era all'inizio e c'è adesso. I cavalli dovrebbero uscire e rientrare ancora una volta.
    .hint = Conta anche la posizione di partenza, quando nessun pezzo si era ancora mosso.
    .done = Sì, due volte. Non è necessario che le tre volte siano una di seguito all'altra.

lesson-repetition-2 = Per chiedere la patta, annunci la mossa che farà comparire la posizione per la terza volta. Qui, in partita, si fa con «Chiedi con una mossa». Guarda da dove parte la tua torre e dove va.
    .task = Gioca la mossa che fa comparire una posizione per la terza volta.
    .otherwise-1 = Con { NOUN($piece, "il") } in { $square } la posizione non è quella già comparsa due volte. Riporta la torre dov'era all'inizio.
    .hint = La torre è già stata due volte in d1 con il re nero in g8.
    .done = È la terza volta, quindi puoi chiedere la patta. Alla quinta, la partita finisce da sola.

lesson-repetition-3 = Hai una torre in meno, e il Nero sta per darti matto. Ma se riesci a dare scacco a ogni mossa, all'infinito, non ne avrà mai il tempo. È lo scacco perpetuo.
    .task = Continua a dare scacco finché la posizione compare tre volte.
    .otherwise-1 = Da { $square } { NOUN($piece, "il-tuo") } non può continuare con gli scacchi. Dai scacco in modo che il re non possa uscire dal suo angolo.
    .hint = Dai scacco sull'ottava traversa, e poi sulla colonna h.
    .done = La stessa posizione per la terza volta: patta per scacco perpetuo. Hai salvato una partita persa!
