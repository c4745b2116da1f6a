lesson-trading = Cambia i pezzi, non i pedoni
    .summary = Come si vince con qualche pedone in più.

lesson-trading-1 = Quando hai dei pedoni in più, cambia i pezzi. Qui ne hai due in più sul lato di donna. Senza pezzi, l'avversario non può più darti fastidio, e a decidere sono i pedoni.
    .task = Cambia gli ultimi pezzi.
    .otherwise-1 = Questa mossa di { NOUN($piece) } lascia le torri sulla scacchiera. Puoi cambiarle subito.
    .hint = Le torri sono una di fronte all'altra sulla colonna d.
    .done = Ora il re nero non può fare tutto: o ferma i tuoi due pedoni in più, o difende i suoi.

lesson-trading-2 = I pedoni, invece, non cambiarli: ognuno può diventare una donna. Hai un alfiere in più, ma un alfiere non basta per dare matto, e il Nero vuole cambiare il tuo ultimo pedone.
    .task = Salva il tuo pedone.
    .wrong-1 = Il re riprende. Con il solo alfiere non puoi dare matto, quindi è patta.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } il Nero prende in d4. Senza il tuo ultimo pedone, è patta.
    .hint = Il pedone può tirare dritto, su una casa dove l'alfiere potrà difenderlo.
    .done = Sì. L'alfiere e il re lo accompagneranno fino in fondo, e sarà lui a farti vincere.

lesson-trading-3 = Ecco a che cosa servono i cambi. Guarda come corre il pedone in più: il re nero deve inseguirlo, e così lascia solo il suo pedone.
    .task = Prendi il pedone nero in due mosse.
    .otherwise-1 = Questa mossa di { NOUN($piece) } dà al re nero il tempo di tornare. Punta dritto al suo pedone.
    .hint = Segui le frecce con il re.
    .done = Il re nero è troppo lontano, e il tuo ultimo pedone andrà a promozione.

lesson-trading-4 = Ora lancia tu l'esca. Non difendere il pedone passato: il suo compito è attirare lontano il re nero.
    .task = Spingi il pedone passato, poi vai verso il pedone nero.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non allontana il re nero. Spingi il pedone passato.
    .otherwise-2 = Il re nero ha abbandonato il centro. Lasciagli pure il pedone, e porta il tuo re verso il lato di donna.
    .otherwise-3 = Continua così, e attacca il pedone nero.
    .hint = Parte per primo il pedone g.
    .done = Il pedone nero è perduto, e il suo re è dalla parte sbagliata della scacchiera.

lesson-trading-5 = Ora gioca fino in fondo, contro la difesa migliore. Mentre il re nero si occupa del tuo pedone passato, il tuo re è libero.
    .task = Promuovi un pedone senza perderlo.
    .hint = Attira lontano il re nero con il pedone g. Poi vai con il re a prendere il pedone nero, e accompagna fino in fondo quello che ti resta.
    .done = Ecco una nuova donna. È bastato un solo pedone in più.
