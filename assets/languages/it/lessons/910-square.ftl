lesson-square = La regola del quadrato
    .summary = Scopri a colpo d'occhio se il re raggiunge il pedone.

lesson-square-1 = Hai il Nero, e il pedone bianco vuole scappare. Le case colorate formano il suo quadrato: va dal pedone fino all'ultima traversa, ed è largo quanto è lungo. Se il re è nel quadrato, o può entrarci con un passo, raggiunge il pedone.
    .task = Entra nel quadrato e restaci per tre mosse.
    .wrong-1 = Il tuo re è fuori dal quadrato: il pedone scappa, e lui non riuscirà più a entrarci.
    .otherwise-1 = In { $square } il tuo re è fuori dal quadrato del pedone. Vai su una casa colorata.
    .hint = Una sola mossa porta il tuo re su una casa colorata.
    .done = A ogni passo del pedone il quadrato si è ristretto, ma il tuo re è rimasto dentro. Il pedone non ha scampo.

lesson-square-2 = Guarda come va a finire un inseguimento così. Dopo ogni mossa del pedone, il re nero rientra nel quadrato. Il pedone può anche arrivare a promozione, ma il re è lì ad aspettarlo.
    .task = Prendi la nuova donna.
    .otherwise-1 = Così lasci la donna al Bianco. Nessuno la difende: prendila.
    .hint = La donna è accanto al tuo re.
    .done = Restano solo i due re, quindi la partita è patta.

lesson-square-3 = Ecco di nuovo la prima posizione, ma stavolta muove il Bianco. Dopo il passo del pedone, il quadrato sarà più piccolo: da a5 a d8.
    .task = Il re nero raggiunge il pedone?
    .answer-1 = Sì, appena in tempo
    .but-1 = Dopo il passo del pedone, la casa più vicina del quadrato è d5, a due passi dal re. Gliene mancherà sempre uno.
    .answer-2 = No, il pedone va a promozione
    .hint = Il re può arrivare in d5 con un solo passo?
    .done = Giusto. Il re non riesce a entrare nel quadrato, e il pedone va a promozione. Una sola mossa cambia tutto.

lesson-square-4 = In partita il quadrato non si vede: devi immaginarlo tu. Parti dal pedone e segui la diagonale fino all'ultima traversa, dalla parte del re avversario. Lì trovi l'angolo opposto del quadrato.
    .task = Indica l'angolo opposto del quadrato di questo pedone.
    .otherwise-1 = Non è { $square }. Parti da b5 e sali in diagonale verso destra, fino all'ottava traversa.
    .hint = La diagonale comincia con b5 e c6.
    .done = Sì, il quadrato va da b5 a e8. Il re in g4 non riesce a entrarci, quindi questo pedone arriva in fondo.

lesson-square-5 = Dalla casa di partenza un pedone può fare il doppio passo, perciò è veloce come se fosse già sulla sua terza traversa. Conta il quadrato da lì, come ti mostrano le case colorate.
    .task = Entra nel quadrato e restaci per due mosse.
    .otherwise-1 = In { $square } il tuo re è fuori dal quadrato del pedone. Vai su una casa colorata.
    .hint = In diagonale si fa prima.
    .done = Sì. Sulla seconda traversa il re sembrava abbastanza vicino, ma il doppio passo lo avrebbe lasciato indietro.

lesson-square-6 = Ora gioca fino in fondo la prima posizione. Resta nel quadrato e non mollare il pedone.
    .task = Raggiungi il pedone e prendilo.
    .hint = Dopo ogni tua mossa, il re deve trovarsi nel quadrato del pedone. Se il pedone va a promozione, prendi la nuova donna.
    .done = Preso! La partita è patta.

lesson-square-7 = Ora insegui il pedone che è ancora sulla casa di partenza. Ricorda di contare il quadrato dalla sua terza traversa.
    .task = Raggiungi il pedone e prendilo.
    .hint = Entra nel quadrato del pedone e restaci. In diagonale si fa prima.
    .done = Preso! Il tuo re è entrato nel quadrato prima che il pedone facesse il doppio passo.

lesson-square-8 = Stavolta il pedone è tuo. Immagina il suo quadrato e decidi: può correre da solo, o ha bisogno del suo re?
    .task = Promuovi il pedone senza perderlo.
    .hint = Dopo la tua mossa, il re nero non deve poter entrare nel quadrato del pedone.
    .done = Ecco una nuova donna. L'hai capito senza contare le mosse una per una.
