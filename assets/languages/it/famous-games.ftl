# The words of the games in assets/showcase, which are looked up by their English words.
# An introduction has up to 145 characters, and a caption 125.

famous-opera-title = La partita dell'Opera
famous-opera-event = Partita amichevole
famous-opera-site = Parigi
famous-opera-black = Duca di Brunswick e conte Isouard
famous-opera-introduction = In un palco dell'Opera di Parigi, Paul Morphy sfida un duca e un conte. Gli bastano 17 mosse.
famous-opera-1 = Morphy prende di mira due pedoni in un colpo solo: uno con la donna, l'altro con l'alfiere.
famous-opera-2 = Morphy offre un cavallo per due pedoni, per aprirsi la strada verso il re nero.
famous-opera-3 = L'arrocco porta una torre all'attacco. Gli alfieri inchiodano tutti e due i cavalli neri.
famous-opera-4 = Ora Morphy dà una torre per un cavallo. L'altra torre è pronta a prenderne il posto.
famous-opera-5 = Sacrifica la donna! Il cavallo è costretto a prenderla, e così lascia via libera alla torre.
famous-opera-6 = Scacco matto, con la sola torre e il solo alfiere rimasti a Morphy.

famous-king-hunt-title = La grande caccia al re
famous-king-hunt-site = Londra
famous-king-hunt-introduction = Un re viene trascinato fuori dal suo rifugio e costretto ad attraversare tutta la scacchiera.
famous-king-hunt-1 = Il Nero arrocca e mette il re al riparo dietro i suoi pedoni.
famous-king-hunt-2 = Arriva la donna bianca, e prende di mira un pedone accanto al re.
famous-king-hunt-3 = Lasker dà la donna per un solo pedone! Il re è costretto a prenderla, e non sfuggirà più al matto.
famous-king-hunt-4 = Scacco doppio, di cavallo e di alfiere. Il re avanza, perché se torna indietro prende matto in una mossa.
famous-king-hunt-5 = Uno scacco dopo l'altro, e ogni volta il re ha una sola casa dove andare.
famous-king-hunt-6 = Il re nero è partito dal suo bordo della scacchiera ed è arrivato fino a quello del Bianco.
famous-king-hunt-7 = Scacco matto! Il re bianco si fa da parte e libera la strada alla torre nell'angolo.

famous-petrovs-immortal-title = L'Immortale di Petrov
famous-petrovs-immortal-site = Varsavia
famous-petrovs-immortal-introduction = Con la donna sotto attacco, Alexander Petrov arrocca in tutta calma e se la lascia prendere.
famous-petrovs-immortal-1 = Petrov offre un cavallo per attirare il re bianco allo scoperto.
famous-petrovs-immortal-2 = Il cavallo bianco attacca insieme la donna e una torre.
famous-petrovs-immortal-3 = Petrov arrocca e lascia la donna in presa! Vuole portare all'attacco questa torre.
famous-petrovs-immortal-4 = Il Bianco prende la donna, ma il suo re è solo, lontano da ogni riparo.
famous-petrovs-immortal-5 = Anche il secondo alfiere si unisce alla caccia. Ormai nemmeno una donna può salvare il Bianco.
famous-petrovs-immortal-6 = Scacco matto, di torre e di alfiere insieme. La donna bianca non ha fatto neanche una mossa.

famous-immortal-title = L'Immortale
famous-immortal-introduction = Adolf Anderssen sacrifica un alfiere, tutte e due le torri e la donna, e vince con quello che gli resta.
famous-immortal-1 = È il Gambetto di re: il Bianco offre un pedone per andare subito all'attacco.
famous-immortal-2 = Il Nero prende un alfiere. Anderssen ne approfitterà per dare la caccia alla donna nera.
famous-immortal-3 = Il cavallo nero torna indietro per fare spazio alla donna. È lei l'unico pezzo nero fuori dall'ultima traversa.
famous-immortal-4 = Tutte e due le torri bianche sono attaccate, e Anderssen le lascia dove sono. È un rischio enorme.
famous-immortal-5 = Il Nero ha preso le due torri, ma ora la sua donna è lontana dal re.
famous-immortal-6 = E adesso anche la donna! Per prenderla, il cavallo deve lasciare senza difesa la casa che serve all'alfiere.
famous-immortal-7 = Scacco matto, con un alfiere e due cavalli. Il Nero ha perso soltanto tre pedoni.

famous-pawn-to-knight-title = Il pedone che diventò cavallo
famous-pawn-to-knight-site = Strasburgo
famous-pawn-to-knight-introduction = In sette mosse un pedone nero attraversa tutta la scacchiera, e poi rinuncia a diventare donna.
famous-pawn-to-knight-1 = Il Nero accetta il pedone in regalo. Tieni d'occhio il pedone che lo ha preso.
famous-pawn-to-knight-2 = La donna dà scacco attraverso il varco che il Bianco ha aperto accanto al suo re.
famous-pawn-to-knight-3 = Il pedone avanza, e la donna dà scacco di scoperta. Ancora un passo e il pedone sarà in fondo.
famous-pawn-to-knight-4 = La donna prende un pedone e lascia al re una sola casa dove andare.
famous-pawn-to-knight-5 = Il pedone prende la torre e diventa cavallo: scacco matto! Una nuova donna non darebbe nemmeno scacco.

famous-polgar-title = Polgár sacrifica la donna
famous-polgar-event = Olimpiadi femminili
famous-polgar-site = Salonicco
famous-polgar-introduction = A dodici anni, Judit Polgár gioca per l'Ungheria e vince in 17 mosse.
famous-polgar-1 = Polgár offre un pedone per aprire il centro ai suoi pezzi.
famous-polgar-2 = La donna bianca si sposta verso il re nero, mentre l'alfiere attacca la donna avversaria.
famous-polgar-3 = Il Nero cambia l'alfiere che difendeva le case scure intorno al suo re.
famous-polgar-4 = Il Nero prende un alfiere e ha un pezzo in più, ma al suo re mancano i difensori.
famous-polgar-5 = La donna bianca si infila tra le case scure rimaste senza difesa.
famous-polgar-6 = Il Nero abbandona. Il suo re deve prendere la donna, poi l'alfiere dà scacco e la torre dà matto.

famous-evergreen-title = La Sempreverde
famous-evergreen-site = Berlino
famous-evergreen-introduction = A una sola mossa dal prendere matto, Adolf Anderssen trova una combinazione che non è mai appassita.
famous-evergreen-1 = È il Gambetto Evans: il Bianco dà un pedone per far uscire i pezzi più in fretta.
famous-evergreen-2 = Anderssen offre un cavallo per aprire il centro. È rischioso: si apre anche una strada verso il suo re.
famous-evergreen-3 = Il Nero prende l'altro cavallo e minaccia matto in una mossa.
famous-evergreen-4 = Anderssen colpisce per primo, con una torre. Da qui in poi ogni sua mossa è uno scacco.
famous-evergreen-5 = Sacrifica la donna, per attirare il re sulla colonna dell'altra torre!
famous-evergreen-6 = L'alfiere e la torre danno scacco insieme, quindi il re è costretto a muoversi.
famous-evergreen-7 = Scacco matto, con due alfieri e un pedone. Anche al Nero mancava una sola mossa per dare matto.

famous-gold-coins-title = La partita delle monete d'oro
famous-gold-coins-event = Congresso scacchistico tedesco
famous-gold-coins-site = Breslavia
famous-gold-coins-introduction = Si racconta che, dopo l'ultima mossa di Frank Marshall, gli spettatori coprirono la scacchiera di monete d'oro.
famous-gold-coins-1 = Marshall riprende con la torre, che ora tiene sotto tiro un pedone accanto al re bianco.
famous-gold-coins-2 = Il cavallo di Marshall salta al centro e attacca la donna.
famous-gold-coins-3 = La torre dà la caccia alla donna bianca. Ormai comanda il Nero.
famous-gold-coins-4 = La torre prende un alfiere. Se il pedone riprende, il cavallo attacca insieme il re e la donna.
famous-gold-coins-5 = Il Bianco risponde attaccando la donna nera. Dove andrà?
famous-gold-coins-6 = Il Bianco abbandona: rischia il matto. Può catturare la donna in tre modi, ma prende matto o resta con un cavallo in meno.

famous-en-passant-mate-title = Matto con la presa en passant
famous-en-passant-mate-event = Torneo di Natale
famous-en-passant-mate-site = Melbourne
famous-en-passant-mate-introduction = Un pedone ne cattura un altro mentre gli passa accanto: la regola più strana degli scacchi chiude di colpo questa partita.
famous-en-passant-mate-1 = Il Nero arrocca, e finisce proprio sotto il tiro dell'alfiere bianco.
famous-en-passant-mate-2 = Il Bianco dà l'alfiere per un pedone, per sfondare il rifugio del re.
famous-en-passant-mate-3 = Il re esce allo scoperto, davanti ai suoi pedoni.
famous-en-passant-mate-4 = Il cavallo salta via, e da lontano l'alfiere dà scacco di scoperta.
famous-en-passant-mate-5 = Il Nero para con un doppio passo. Ma un pedone che corre accanto a un altro può essere preso al volo.
famous-en-passant-mate-6 = Scacco matto con la presa en passant! Una sola cattura apre la strada sia alla torre sia all'alfiere.

famous-game-of-the-century-title = La partita del secolo
famous-game-of-the-century-event = Memorial Rosenwald
famous-game-of-the-century-site = New York
famous-game-of-the-century-introduction = A tredici anni, Bobby Fischer sacrifica la donna contro uno dei più forti maestri d'America.
famous-game-of-the-century-1 = Fischer mette un cavallo in presa. Ma se il Bianco lo cattura, il suo centro crolla.
famous-game-of-the-century-2 = Scacco. Il Bianco non ha arroccato, e il suo re è rimasto intrappolato al centro.
famous-game-of-the-century-3 = Fischer lascia la donna in presa! Il suo alfiere preferisce dare la caccia al re bianco.
famous-game-of-the-century-4 = Il cavallo e l'alfiere danno scacco a turno, e strada facendo il cavallo si prende un pedone.
famous-game-of-the-century-5 = In cambio della donna, Fischer ha raccolto una torre, due alfieri e un pedone.
famous-game-of-the-century-6 = Comincia l'ultima caccia. Da qui in poi ogni mossa del Nero è uno scacco.
famous-game-of-the-century-7 = Scacco matto. La donna bianca può solo stare a guardare, dall'altra parte della scacchiera.

famous-self-play = Il computer gioca contro sé stesso
famous-own-event = Incontro di Arrocco
