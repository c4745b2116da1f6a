lesson-combinations = Le combinazioni
    .summary = Unisci le idee e scopri perché funzionano.

lesson-combinations-1 = Una combinazione è una serie di mosse che non lasciano scelta all'avversario e alla fine ti fanno guadagnare qualcosa. La tua torre attacca l'alfiere nero, ma il cavallo lo difende. Allora elimina prima il difensore.
    .task = Guadagna un pezzo.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } il cavallo difende ancora l'alfiere. Prendi il cavallo.
    .otherwise-2 = Il difensore non c'è più. Prendi il pezzo che difendeva.
    .hint = Cambia il tuo alfiere con il cavallo.
    .done = Hai preso due pezzi e ne hai dato uno.

lesson-combinations-2 = Non serve che una combinazione guadagni un pezzo intero. Spesso per decidere la partita basta la qualità, cioè una torre in cambio di un pezzo leggero.
    .task = Guadagna la qualità.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non attacca tutte e due le torri. Cerca una forchetta.
    .otherwise-2 = Una torre si è spostata. Prendi l'altra con il cavallo.
    .hint = Quale casa è a un salto di cavallo da tutte e due le torri?
    .done = Una torre in cambio di un cavallo: prendi 5 e dai 3.

lesson-combinations-3 = Fare un sacrificio vuol dire cedere materiale apposta, per ottenere di più. Il tuo cavallo potrebbe fare una forchetta a re e donna, se solo il re fosse nell'angolo. Riesci a mandarcelo?
    .task = Guadagna la donna.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non obbliga il Nero a niente. Dai uno scacco che trascini il re nell'angolo.
    .otherwise-2 = Ora il re è in h8. Trova la forchetta di cavallo.
    .otherwise-3 = Il re si è spostato. Prendi la donna.
    .hint = Offri la tua torre, dando scacco.
    .done = Una donna e un pedone per una torre. Ricorda l'idea, non le mosse: attira un pezzo sulla casa dove lo aspetta la forchetta.

lesson-combinations-4 = La tua donna e la tua torre sono sulla stessa colonna, pronte a lavorare insieme. Guarda tutti gli scacchi, anche quello che sembra farti perdere la donna.
    .task = Dai matto in due mosse.
    .hint = L'ultima traversa del Nero ha un solo difensore.
    .done = Matto. Non serve impararlo a memoria: se capisci quando l'ultima traversa è debole, saprai ritrovarlo.
