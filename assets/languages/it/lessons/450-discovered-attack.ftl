lesson-discovered-attack = L'attacco di scoperta
    .summary = Un pezzo si sposta, e ad attaccare sono in due.

lesson-discovered-attack-1 = Quando un pezzo si sposta e apre la strada all'attacco di un altro, si ha un attacco di scoperta. Qui la tua torre attaccherebbe la donna, ma c'è qualcosa in mezzo.
    .task = Indica il pezzo che copre l'attacco della torre.
    .otherwise-1 = In { $square } non c'è niente che chiuda la strada. Guarda la colonna d, tra la torre e la donna.
    .hint = È uno dei tuoi pezzi.
    .done = Sì. Dovunque vada l'alfiere, la torre attaccherà la donna.

lesson-discovered-attack-2 = Anche il pezzo che si sposta può minacciare qualcosa. Se dà scacco, l'avversario non ha il tempo di salvare nient'altro.
    .task = Guadagna la donna.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non dà scacco, perciò la donna fa in tempo a scappare.
    .otherwise-2 = Ora la colonna d è libera. Prendi la donna.
    .hint = Sposta l'alfiere dando scacco, anche se il Nero può prenderlo.
    .done = Una donna in cambio di un alfiere.

lesson-discovered-attack-3 = Se l'attacco che si scopre è uno scacco, il pezzo che si sposta è libero di andare a caccia. Qualunque cosa attacchi, l'avversario deve prima rispondere allo scacco.
    .task = Guadagna la donna.
    .wrong-1 = Così scopri lo scacco, ma da { $square } il cavallo non attacca la donna.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non scopre niente. È il cavallo che copre lo scacco della tua torre.
    .otherwise-2 = Il re si è spostato e la donna è ancora attaccata. Prendila.
    .hint = Dovunque vada il cavallo, è scacco. Scegli la mossa che attacca a6.
    .done = La torre ha dato scacco, e il cavallo si è preso la donna.
