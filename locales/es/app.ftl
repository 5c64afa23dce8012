# La miniapp. Es texto sin formato: las plantillas lo escapan.

app-name = Toros y Vacas
app-loading = Cargando…
app-offline = Sin conexión. Reconectando…
app-unavailable = El bot no está disponible. Reintentando…
app-slow = Sigo esperando al bot…
app-reopen = Vuelve a abrir la app
app-reopen-why = Cierra esta ventana y ábrela de nuevo desde el chat. Tus partidas están guardadas.
app-unusable = La app no se puede abrir aquí
app-unusable-why = Juega en el chat: tiene todos los juegos, y tus partidas están guardadas.
app-to-chat = Jugar en el chat
app-cannot-write = El bot no puede escribirte, así que deja la app abierta para ver las jugadas de tu rival.
app-who = ¿Quién eres?
app-who-why = Abre otra pestaña con otro nombre y podrás jugar un duelo.
app-back = Atrás
app-close = Cerrar

## Inicio

app-hello = Hola, { $name }
app-live-games = Tus partidas
app-your-move = Te toca
app-waiting = En espera
app-new-game = Nueva partida
app-digits = Cifras
app-solo-about = Adivina el número del bot
app-duel-about = Un amigo, cualquiera o el bot
app-daily-about = El mismo para todos, con tus propias cifras
app-learn = Aprender
app-learn-about = El entrenador explica cada jugada
app-puzzle-about = El siguiente, a tu nivel
app-graded-puzzle = Acertijos sin rating
app-mode = Tipo de duelo
app-mode-turns = Por turnos
app-mode-together = A la vez
app-mode-manual = Manual
app-mode-about = A la vez: se adivina al mismo tiempo. Manual: por turnos, y cada cual cuenta los toros y las vacas.
app-the-bot = O juega contra el bot
app-history = Historial
app-card = Mi ficha

## El tablero

app-move = Jugada { $number }
app-rows = Jugadas
app-clues = Datos
app-answer = toros: { $bulls }, vacas: { $cows }
app-draft = Tu número
app-keypad = Teclado
app-notes = Notas
app-notes-how = Toca una cifra o una casilla: una vez para «no», dos para «sí».
app-undo = Deshacer la última marca
app-first-move = Adivina el número: { $length } cifras distintas. 🐂 es una cifra correcta en su lugar, y 🐄, una correcta en otro lugar.
app-second-move = Para tomar notas, toca una cifra de una fila: una vez para descartarla y dos para darla por buena.
app-spectating = Estás viendo esta partida.
app-found-by = adivinaron: { $found } de { $count }
app-standings = Posiciones
app-place = Lugar { $number }
app-in = está en el número
app-out = descartada
app-erase = Borrar
app-guess = Jugar
app-claim = Lo tengo
app-claim-question = ¿Seguro que es este número? Si fallas, pierdes el duelo.
app-hint-question = ¿Quieres una pista? Suma 1 a tu puntuación.
app-hint-free-question = ¿Te muestro la mejor jugada?
app-hint = Pista
app-give-up-question = ¿Te rindes en esta partida?
app-stop-question = ¿Terminar esta partida?
app-stop-race-question = ¿Terminar la carrera para todos?
app-think-number = Marca tu número y te muestro el error.
app-send = Enviar
app-other-game = Abrir la otra partida

## Duelos

app-versus = Tú contra { $name }
app-you = Tú
app-set-secret = Elegir
app-replace-secret = Cambiar el secreto
app-draft-as-secret = Usar el número que escribí como secreto
app-choose-secret = Elige tu número secreto: { $length } cifras distintas.
app-secret-awaited = Tu número está listo. Falta { $name }.
app-your-secret = Tu número
app-their-guess = Su jugada
app-how-many = ¿Cuántos toros y cuántas vacas? Si respondes mal, pierdes.
app-think-how-many = ¿Cuántos toros y cuántas vacas?
app-answer-awaited = Le toca responder a { $name }.
app-watching = { $name } está buscando tu número.
app-may-replace = { $name } adivina primero. Hasta entonces puedes cambiar tu secreto.
app-time-left = Tiempo restante
app-is-choosing = elige su número
app-is-ready = ya eligió
app-is-thinking = en la jugada { $number }
app-is-answering = respondiendo
app-is-done = acertó en { $moves }
app-is-next = espera su turno
app-searching = Buscando un rival con las mismas condiciones…
app-play-bot = Jugar con el bot
app-invited = { $name } te reta a un duelo.
app-invited-again = { $name } quiere la revancha.
app-challenge-open = Esperando a que alguien acepte.
app-home = Inicio
app-own-duel = Ir a tu duelo
app-round-awaited = Tu duelo aparecerá aquí cuando empiece la siguiente ronda.

## Negativas

app-no-second-rematch = La revancha solo se ofrece una vez. Empieza otro duelo desde la pantalla de inicio.
app-no-stale-move = La partida ha cambiado, así que no se jugó nada. Mira el tablero y vuelve a intentarlo.
app-no-too-fast = Son demasiadas cosas a la vez. Prueba de nuevo en un minuto.

## Después

app-won = ¡Ganaste!
app-placed = Puesto { $place }
app-solved = ¡Resuelto!
app-lost = Perdiste
app-drawn = Empate
app-over = Fin de la partida
app-best-play = juego perfecto
app-totals = Qué significan estas cifras
app-weaker-guesses = imprecisiones
app-kind-answers = respuestas útiles
app-unkind-answers = respuestas poco útiles
app-numbers-left = Números posibles tras cada jugada. Toca una para ver por qué.
app-best = la mejor
app-no-history = Aún no hay partidas terminadas.
app-no-leaders = Aún no hay nadie. ¡Estrena la tabla!
app-not-listed = Aún no apareces aquí.
app-hidden = Elegiste no aparecer en las clasificaciones globales.
app-duels = Victorias, empates, derrotas
app-win-streak = Mejor racha de victorias
app-dailies = Acertijos del día
app-daily-streak = Días seguidos
app-best-daily-streak = Mejor racha de días
app-reminder-is-on = Te lo recordaré cada día en nuestro chat, a la hora en que jugaste por última vez. Cada recordatorio tiene un botón para desactivarlos.
app-or-give-up = O abandónala y empieza otra.
app-clock = Tiempo por jugada
app-daily-solved = Resuelto hoy. Ver el resultado
app-daily-played = Jugado hoy. Ver la solución
app-all-games = Todas
app-group = Grupo { $number }
app-withdrawn = Ya no se te empareja: te retiraste, faltaste a un duelo o te sacaron. Conservas tus puntos. Si puedes volver, el botón está bajo la tabla del grupo.
app-even-answers = respuestas normales
app-not-played = sin jugar
