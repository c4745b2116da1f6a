lesson-passed-pawns = La torre dietro il pedone passato
    .summary = Dove va messa la torre quando un pedone corre.

lesson-passed-pawns-1 = Un pedone si dice passato quando non ha davanti nessun pedone avversario, né sulla sua colonna né sulle due accanto. Per il pedone con la freccia, le case da guardare sono quelle colorate.
    .task = Chi può fermare questo pedone?
    .answer-1 = Il pedone d del Nero
    .but-1 = Il pedone d è due colonne più in là, quindi non può né bloccarlo né prenderlo.
    .answer-2 = Solo un pezzo o il re
    .hint = C'è qualche pedone nero sulle case colorate?
    .done = Sì. Un pedone passato tiene occupato un pezzo avversario: per questo decide tanti finali.

lesson-passed-pawns-2 = Ora trovane uno tu. Guarda davanti a ogni pedone, sulla sua colonna e sulle due accanto.
    .task = Indica il pedone passato.
    .wrong-1 = Il pedone in { $square } ha davanti un pedone avversario, sulla sua stessa colonna.
    .otherwise-1 = In { $square } non c'è un pedone. Cercane uno che abbia la strada libera.
    .hint = Guarda sul lato di donna.
    .done = Sì. Nessun pedone nero potrà mai bloccarlo o prenderlo.

lesson-passed-pawns-3 = Il posto della torre è dietro il pedone passato. Guarda: senza muoversi, la torre bianca lo difende per tutta la strada, e a ogni passo del pedone ha più spazio.
    .task = Indica il pezzo nero che deve restare di guardia.
    .otherwise-1 = In { $square } non c'è niente che fermi il pedone. Guarda la casa che ha davanti.
    .hint = Quale pezzo impedisce la promozione del pedone?
    .done = Sì. Quella torre non può allontanarsi dal pedone, mentre la torre bianca ha tutta la colonna per sé.

lesson-passed-pawns-4 = Ora sistema tu la torre. Da dietro, difenderà il pedone per tutta la strada.
    .task = Metti la torre dietro il tuo pedone passato.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non porta la torre dietro il pedone. Il suo posto è sulla colonna a.
    .hint = «Dietro» vuol dire sulla stessa colonna, dalla parte da cui è venuto il pedone.
    .done = La torre nera deve restare di guardia davanti al pedone, e lì non può fare molto altro.

lesson-passed-pawns-5 = La regola vale anche per il pedone passato dell'avversario. Da dietro, la tua torre lo attacca ovunque vada e resta libera di muoversi. Ricorda che il pedone nero corre verso di te.
    .task = Metti la torre dietro il pedone passato del Nero.
    .wrong-1 = Così lo attacchi di fianco, e a lui basta fare un passo avanti. Da dietro lo attaccheresti in ogni casa.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } non vai dietro il pedone. Lui viene verso di te, quindi «dietro» è più in alto, sulla colonna a.
    .hint = Fai scorrere la torre lungo la settima traversa.
    .done = Sì. Ora la torre nera deve badare al pedone, mentre la tua è libera.

lesson-passed-pawns-6 = Ora vai fino in fondo. La tua torre è dietro il pedone, e quella nera è bloccata lì davanti. A decidere la partita può essere il tuo re.
    .task = Attacca la torre nera con il re e guadagnala.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non è la via più breve. Cammina con il re in diagonale, verso la torre nera.
    .otherwise-2 = Fai un altro passo in diagonale e attacca la torre.
    .otherwise-3 = Il Nero ha dato la torre per il pedone. Prendila.
    .hint = Al tuo re bastano due passi per arrivare in b7.
    .done = Il Nero ha dovuto dare la torre per il pedone, e tu sai già dare matto con la tua.
