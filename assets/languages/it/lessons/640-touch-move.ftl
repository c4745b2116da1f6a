lesson-touch-move = Pezzo toccato, pezzo mosso
    .summary = Prima pensa, perché il pezzo che tocchi va mosso.

lesson-touch-move-1 = Su una scacchiera vera, se tocchi un tuo pezzo devi muoverlo, purché abbia una mossa legale. È una regola che vale sempre. Immagina di aver toccato il cavallo cerchiato.
    .task = Fai una mossa che rispetti la regola.
    .otherwise-1 = Hai toccato il cavallo in f3, quindi devi muovere proprio quello, non { NOUN($piece, "quel") }.
    .hint = Qualsiasi mossa legale di quel cavallo rispetta la regola.
    .done = La regola è rispettata. Ma questo cavallo non aveva buone mosse: perciò prima pensa, e solo dopo tocca.

lesson-touch-move-2 = Se tocchi un pezzo avversario e puoi catturarlo, devi farlo. Immagina di aver toccato il pedone cerchiato.
    .task = Fai una mossa che rispetti la regola.
    .otherwise-1 = Hai toccato il pedone in d5 e puoi prenderlo, quindi devi farlo.
    .hint = Quale dei tuoi pezzi attacca d5?
    .done = Sì. Nelle partite che giochi qui puoi attivare «pezzo toccato, pezzo mosso», per farci l'abitudine.

lesson-touch-move-3 = Immagina di toccare la torre cerchiata alla tua prima mossa.
    .task = Che cosa devi fare?
    .answer-1 = Saltare il turno
    .but-1 = A scacchi non si salta mai il turno. La regola ti obbliga solo se il pezzo può muoversi.
    .answer-2 = Muovere il pedone davanti a lei
    .but-2 = La regola riguarda soltanto il pezzo toccato, e la torre non ha mosse legali.
    .answer-3 = Fare una mossa legale qualsiasi
    .hint = La torre ha una mossa legale?
    .done = Esatto. Se il pezzo toccato non può muoversi, puoi giocare quello che vuoi.

lesson-touch-move-4 = L'arrocco conta come una mossa del re. Se tocchi prima la torre, devi fare una mossa di torre e non puoi arroccare.
    .task = Arrocca, cominciando dal pezzo giusto.
    .wrong-1 = Hai cominciato dalla torre: è una mossa di torre, e da quel lato non potrai più arroccare.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non è un arrocco. Sposta il re di due case verso la torre.
    .hint = Prima il re: da e1 a g1.
    .done = Sì. Prima il re, poi la torre.
