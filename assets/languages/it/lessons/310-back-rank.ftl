lesson-back-rank = Il matto del corridoio
    .summary = Un re arroccato, in trappola dietro i suoi pedoni.

lesson-back-rank-1 = Dopo l'arrocco, i pedoni possono chiudere il loro re sulla traversa da cui è partito, come in un corridoio. Qui la torre nera ha lasciato il posto di guardia.
    .task = Dai matto in una mossa.
    .hint = C'è qualcuno a guardia dell'ottava traversa?
    .done = È il matto del corridoio. Decide moltissime partite.

lesson-back-rank-2 = Stavolta c'è una torre a guardia dell'ultima traversa. Ma è da sola a difendere, mentre tu attacchi con due pezzi sulla stessa colonna.
    .task = Dai matto in due mosse.
    .hint = Dai scacco con la torre che sta davanti, e lascia che il Nero la prenda.
    .done = Matto. Conta sempre quanti pezzi attaccano una casa e quanti la difendono.

lesson-back-rank-3 = Può capitare anche al tuo re: la torre nera minaccia di scendere e dare matto. Il rimedio che dura è muovere un pedone, così il re ha una via d'uscita.
    .task = Apri una casa di fuga al tuo re.
    .wrong-1 = Così eviti questo matto, ma non apri un varco tra i tuoi pedoni. Muovine uno.
    .wrong-2 = Così difendi la traversa, ma la torre dovrà restare lì. Una mossa di pedone risolve il problema per sempre.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non apre una casa di fuga. Muovi uno dei pedoni davanti al tuo re.
    .hint = Il Nero l'ha già fatto, con il pedone in h6.
    .done = Adesso uno scacco sulla prima traversa è soltanto uno scacco.
