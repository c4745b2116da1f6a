lesson-insufficient-material = Troppo pochi pezzi
    .summary = Quando dare matto è diventato impossibile.

lesson-insufficient-material-1 = Quando nessuno dei due può più dare matto, la partita è subito patta per materiale insufficiente. Il caso più semplice è re contro re.
    .task = Lascia sulla scacchiera soltanto i due re.
    .otherwise-1 = Il pedone è ancora lì, e un pedone può diventare una donna. Prendilo finché puoi.
    .hint = Nessuno difende il pedone.
    .done = Patta. I re non possono toccarsi, quindi non possono nemmeno darsi scacco.

lesson-insufficient-material-2 = Re e cavallo non bastano per dare matto, e nemmeno re e alfiere. Re e torre invece sì.
    .task = Ottieni la patta.
    .otherwise-1 = Così al Nero resta la torre, che basta per darti matto. Prendila.
    .hint = Quale pezzo nero puoi prendere con il re?
    .done = Patta. Al Nero resta un cavallo, ma con quello il matto è impossibile.

lesson-insufficient-material-3 = Immagina di avere il re e un solo altro pezzo, contro un re rimasto solo.
    .task = Scegli il pezzo con cui puoi ancora vincere.
    .answer-1 = Un alfiere
    .but-1 = L'alfiere dà scacco su un solo colore, e il tuo re non basta a chiudere tutte le vie di fuga.
    .answer-2 = Un cavallo
    .but-2 = Re e cavallo non riescono mai a dare scacco e insieme togliere tutte le case a un re solo.
    .answer-3 = Un pedone
    .hint = Quale dei tre può trasformarsi in un altro pezzo?
    .done = Sì: può diventare una donna. L'alfiere che vedi qui non darà mai matto, perciò questa partita è patta.

lesson-insufficient-material-4 = Due cavalli danno matto solo se il re avversario li aiuta, perciò questo finale si considera patto. In Arrocco tutti e due i giocatori possono chiedere la patta, a meno che ci sia un matto in una mossa. Hai il Nero: non aiutarli!
    .task = Esci dallo scacco ed evita il matto.
    .wrong-1 = Nell'angolo il re non ha spazio, e l'altro cavallo dà matto.
    .otherwise-1 = Stai alla larga dall'angolo.
    .hint = Stai alla larga dall'angolo.
    .done = Il re è salvo. Se non permetti un matto in una mossa, due cavalli non potranno mai dartelo.

lesson-insufficient-material-5 = Il matto può essere impossibile anche con più pezzi in gioco. Succede quando restano soltanto alfieri, tutti su case dello stesso colore. E succede anche qui, dove tutti i pedoni sono bloccati.
    .task = Perché questa posizione è patta?
    .answer-1 = È stallo
    .but-1 = Tutti e due i re possono ancora muoversi, quindi non è stallo.
    .answer-2 = Nessuno dei due re può passare
    .answer-3 = I pedoni sono in parità
    .but-3 = Avere lo stesso numero di pedoni non fa finire la partita. Conta solo se il matto è ancora possibile.
    .hint = Prova a cercare una strada che porti il re bianco fino a un pedone nero.
    .done = Esatto. Nessun pedone potrà mai muoversi o essere preso, quindi nessuno potrà dare matto.
