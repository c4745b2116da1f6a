### The web page around the game. Each message is plain text on one line.

page-description = Scacchi su una scacchiera 3D: sfida un amico o il computer, o impara dalla prima mossa.
page-board = Scacchiera. Scrivi una mossa, come e4, e premi Invio.
page-typing = Testo
page-picture = Una scacchiera di legno, pronta per una partita
page-loading = Preparo la scacchiera…
page-no-script = Arrocco ha bisogno di JavaScript, che in questo browser è disattivato.
page-no-webgl = Arrocco disegna la scacchiera con WebGL2, che in questo browser manca o è disattivato. Attiva l'accelerazione hardware nelle impostazioni, o prova un altro browser.
page-not-loaded = Non è stato possibile caricare il gioco. Controlla la connessione e riprova.
page-graphics-lost = Il browser ha interrotto la grafica 3D di questa pagina. La tua partita è al sicuro.
page-crashed = Arrocco si è fermato per un suo errore. La tua partita è al sicuro.
page-reload = Ricarica
