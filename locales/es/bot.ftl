# Se tutea, sin «vosotros» ni «ustedes», y sin adjetivos sobre quien juega: su género se desconoce.
# Quien dice «picas y fijas» nombra primero las vacas. Por eso cada ejemplo de respuesta lleva letras.

## Palabras

nameless = Alguien
the-bot = { $level ->
        [easy] Bot novato
        [normal] Bot normal
       *[master] Bot maestro
    }
moves = { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
digits = { $count } { $count ->
        [one] cifra
       *[other] cifras
    }
hints = { $count } { $count ->
        [one] pista
       *[other] pistas
    }
guesses = { $count } { $count ->
        [one] intento
       *[other] intentos
    }
games = { $count } { $count ->
        [one] partida
       *[other] partidas
    }
points = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
puzzles = { $count } { $count ->
        [one] acertijo
       *[other] acertijos
    }
rounds = { $count } { $count ->
        [one] ronda
       *[other] rondas
    }
days = { $count } { $count ->
        [one] día
       *[other] días
    }
hours = { $count } { $count ->
        [one] hora
       *[other] horas
    }
minutes = { $count } { $count ->
        [one] minuto
       *[other] minutos
    }
seconds = { $count } { $count ->
        [one] segundo
       *[other] segundos
    }
time-hours = { $count } h
time-minutes = { $count } min
time-seconds = { $count } s
decimal-point = .
date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

## Bienvenida y ayuda

button-app = 📱 Abrir en la app
open-the-app = La app tiene teclado, y notas para las cifras que vayas descartando.

welcome =
    <b>Toros y Vacas</b>
    Adivina un número secreto de cuatro cifras distintas. Con cada jugada sabrás cuántas cifras están en su lugar (🐂 toros o fijas) y cuántas en otro (🐄 vacas o picas).

    Toca un botón para empezar.
greeting =
    <b>Toros y Vacas</b>
    Adivina un número de cuatro cifras distintas: 🐂 es una cifra en su lugar, y 🐄, una en otro lugar.

    Juega en solitario, reta a alguien a un duelo o compite con todo el grupo por un mismo número. Para jugar, responde a mi mensaje con un número.

    Todos los comandos: /help
help =
    <b>Toros y Vacas</b>
    Para jugar, envía un número como 1234. En un grupo, como respuesta a mi mensaje.

    /new — yo elijo el número y tú lo adivinas
    /duel — retar a alguien
    /daily — el acertijo del día
    /learn — una partida con el entrenador
    /top — clasificaciones

    /rules · /settings · /privacy
help-games =
    <b>Más juegos</b>
    /think — tú lo eliges y yo lo adivino
    /puzzle — un acertijo a tu nivel; o <code>/puzzle difícil</code>
    <code>/new 5</code> — un número de 3 a 6 cifras

    <b>En cualquier partida</b>
    /guess 1234 — o solo el número
    /hint — la mejor jugada, en solitario
    /board — ver la partida otra vez
    /games — todas tus partidas abiertas
    /giveup — rendirse
help-duels =
    <b>Duelos</b>
    <code>/duel @name 2m</code> — dos minutos por jugada
    <code>/duel a la vez en privado</code>
    <code>/duel manual</code> — las cuentas, a mano
    <code>/duel bot novato</code> — contra mí

    /accept, /cancel — aceptar o retirar un reto
    /secret 1234 — tu número, en privado
    /claim 1234 — «¡Lo tengo!», en un duelo manual
    /answer 1T 2V — 1 toro (fija) y 2 vacas (picas)
help-results =
    <b>Tus resultados</b>
    /review — tu última partida; /review 2, la anterior
    /history — tus partidas terminadas
    /stats — tu ficha
    <code>/top solitario semana global</code> — cualquier clasificación

    /privacy — qué guardo y cómo ocultarte
    /forget — borrarlo todo
help-groups =
    <b>En un grupo</b>
    /race — carrera: juegan todos a la vez
    /tournament — un torneo suizo
    <code>/tournament 5 rondas 1m</code>

    <b>Para administradores</b>
    /settings — idioma, reloj, juego en privado
    /season — reiniciar las clasificaciones
    Como respuesta:
    /exclude, /include — quitar de las clasificaciones o volver a incluir
    /cancel — anular una partida o un torneo
button-help-games = Más juegos
button-help-duels = Duelos
button-help-results = Tus resultados
button-help-groups = En un grupo
button-help = Ayuda
rules =
    <b>Reglas</b>
    El número secreto y cada jugada tienen cuatro cifras distintas, y pueden empezar por 0.

    🐂 Un toro (o fija) es una cifra que está en su lugar.
    🐄 Una vaca (o pica) es una cifra que está, pero en otro lugar.
    Al responder, di qué es cada número: <code>1T 2V</code> o <code>2P 1F</code> es 1🐂 2🐄.

    Si el secreto es <code>1574</code>:
    <code>1. 7208  0🐂 1🐄</code> — el 7 es vaca
    <code>2. 5634  1🐂 1🐄</code> — el 4 es toro y el 5, vaca

    <b>Solitario.</b> Tu puntuación es la suma de jugadas y pistas: cuanto más baja, mejor. Envía 0 para rendirte: será de 12 como mínimo.

    <b>Duelo.</b> Cada cual elige un número secreto. Primero adivina uno y luego el otro. Gana quien necesite menos jugadas; si son las mismas, hay empate.
    • No hay reloj si no eliges uno. Tras diez minutos sin jugar, tu rival puede reclamar la victoria.
    • Con respuestas manuales, pierdes si respondes mal y no lo corriges antes de la siguiente jugada, o si dices «¡Lo tengo!» (/claim) y fallas.
rules-in-brief =
    Adivina un número de cifras distintas. Puede empezar por 0.
    🐂 es una cifra en su lugar.
    🐄 es una cifra en otro lugar.
    Si el secreto es 1574, 5634 da 1🐂 (el 4) y 1🐄 (el 5).
privacy =
    <b>Qué guardo</b>
    • Tu id de Telegram, tu nombre y si te ocultas de las clasificaciones globales.
    • Tus partidas con sus jugadas, cuánto se alejó cada una del mejor juego y a qué hora terminaste la última.
    • Tus resultados, tu rating, tus rachas, tus puestos en temporadas pasadas y los grupos en los que jugaste, con sus nombres.
    • Con quién tuviste duelos y cómo va el marcador.
    • Los torneos que ganaste, y tu fila en la tabla de un torneo hasta una semana después de que acabe.
    • Si pides el recordatorio, cuándo jugaste el acertijo del día por última vez.
    • Si soy un bot privado, en cuáles de mis grupos te he visto.
    • Los ajustes de cada chat, si me has bloqueado y las respuestas que aún no he enviado.
    • Mientras dura una partida o un reto: el nombre del grupo, el @usuario retado, las cifras que has marcado y tus notas en la app.
    • Un código en lugar de tu id, para los límites diarios, las invitaciones antiguas, un veto, un torneo que dejaste con /forget o tu exclusión de las clasificaciones de un grupo. Solo esos códigos quedan tras /forget.

    No guardo tus conversaciones. Las clasificaciones globales muestran tu nombre, sin enlace; puedes ocultarte con el botón de abajo.

    /forget borra tus datos. Mis copias de seguridad pueden conservar tu nombre y tus partidas hasta una semana más.
forget-question = { $name }, ¿borro tu nombre, tus resultados, tu rating y tus rachas en todos los chats? Las partidas en curso se darán por abandonadas. No se puede deshacer.
forget-done = Listo: tus datos están borrados.
forget-kept = No se borró nada.
toast-hidden = Ya no apareces en las clasificaciones globales.
toast-shown = Ahora apareces en las clasificaciones globales.
cancelled = Cancelado.

## Botones

button-solo = Solitario
button-duel = Duelo
button-think = Adivina el bot
button-daily = Acertijo del día
button-race = Carrera
button-rules = Reglas
button-language = Idioma
button-top = Clasificación
button-hint = Pista (cuesta una jugada)
button-give-up = Rendirse
button-stop = Terminar
button-restart = Rendirse y empezar otra
button-give-up-other = Abandonar la otra partida
button-claim-code = Lo tengo: { $code }
button-yes-give-up = Sí, me rindo
button-yes-stop = Sí, terminar
button-play-on = Seguir jugando
button-again = Otra partida
button-new-game = Nueva partida
button-rematch = Revancha
button-go-on = Seguir adivinando
button-claim-win = Reclamar la victoria
button-ask-again = Retar otra vez
button-review = Análisis
button-my-review = Mi análisis
button-accept = Aceptar
button-cancel = Cancelar
button-decline = Rechazar
button-random = Al azar
button-privately = En privado
button-my-secret = Mi número
button-my-rows = Mis jugadas
button-take-back = Deshacer
button-friend = Un amigo, con un enlace
button-anyone = Quien esté esperando
button-easy = Novato
button-normal = Normal
button-master = Maestro
button-send-link = Enviar a un amigo
button-share = Compartir
button-solve = Resolver
button-hide = Ocultarme
button-show = Mostrarme
button-forget = Borrar mis datos
button-begin = Empezar
button-correct = Corregir la respuesta
button-open-chat = Abrir la partida
button-pick-chat = Elegir un chat…
button-go-to-topic = Ir al tema

## Tableros

board-folded = … { $moves } antes
board-no-zero = El número no empieza por 0.
board-spelt = { $guess } en palabras: { $bulls ->
        [0] ninguna cifra está en su lugar
        [1] una cifra está en su lugar
        [2] dos cifras están en su lugar
        [3] tres cifras están en su lugar
        [4] cuatro cifras están en su lugar
       *[other] cinco cifras están en su lugar
    } (🐂), y { $cows ->
        [0] ninguna está en el número en otro lugar
        [1] una está en el número, pero en otro lugar
        [2] dos están en el número, pero en otro lugar
        [3] tres están en el número, pero en otro lugar
        [4] cuatro están en el número, pero en otro lugar
        [5] cinco están en el número, pero en otro lugar
       *[other] seis están en el número, pero en otro lugar
    } (🐄).
board-secret = El número era { $secret }.
board-send = Envía { $length } cifras distintas.
board-reply = Responde a este mensaje con { $length } cifras distintas, o usa /guess.
board-keypad = Marca { $length } cifras distintas y toca ✅.
board-tap-answer = Toca la respuesta. 👁 muestra tu número junto a la jugada.
board-send-answer = Toca la respuesta o escríbela: <code>1T 2V</code> o <code>2P 1F</code>.
board-reply-answer = Toca la respuesta o responde a este mensaje: <code>1T 2V</code> o <code>2P 1F</code>.
board-exhausted = Con este van cien fallos, así que la partida termina.
board-misses-left = El fallo número cien termina la partida. Jugadas restantes: { $count }.
ask-guess = { $name }, ¿cuál es tu jugada?
ask-claim = { $name }, ¿cuál es el número? Si fallas, pierdes el duelo.
ask-answer = { $name }, ¿cuántos toros y cuántas vacas? Por ejemplo: <code>1T 2V</code> o <code>2P 1F</code>.
offer-code = { $name }, ¿es esta tu jugada? Tócala para jugarla.
offer-claim = 🎯 es decir «¡Lo tengo!»: si fallas, pierdes.
offer-answer = Toca tu respuesta a { $guess }.
offer-correction = Tu respuesta a { $guess } se mantiene: { $answer }. Para corregirla, toca otra.
offer-hint = { $name }, una pista suma 1 a tu puntuación en solitario.
offer-games = ¿A qué jugamos?
offer-accept = { $name }, toca el botón para aceptar el reto.
give-up-solo = { $name }, ¿te rindes en tu partida en solitario?
give-up-other = { $name }, ¿abandonas la partida en solitario que tienes abierta en otro chat? Su puntuación será de 12 como mínimo.
give-up-other-done = La otra partida queda abandonada.
give-up-daily = { $name }, ¿abandonas el acertijo?
give-up-think = { $name }, ¿dejo de buscar tu número?
give-up-duel = { $name }, ¿te rindes en el duelo?
give-up-race = { $name }, ¿te retiras de la carrera?
give-up-declined = { $name } sigue jugando.
cost-nothing = No pierdes nada.
cost-score = Su puntuación será { $score }.
cost-daily = Hoy no hay otro intento, y si tienes una racha, termina.
cost-puzzle-rating = Cuenta como un fallo, así que baja tu rating de acertijos.
cost-duel = Perderás el duelo.
cost-race = Los demás siguen, y tú te quedas sin puesto.

## Solitario

solo-title = { $name } · solitario
solo-start = Ya elegí un número.
solo-under-way = Ya tienes una partida en curso.
solo-turn = Te toca: jugada { $number }.
solo-hints = Llevas { $count } { $count ->
        [one] pista
       *[other] pistas
    }.
solo-found = ¡Adivinado en { $moves }!
solo-given-up = Te rendiste después de { $moves }.
solo-score = Puntuación: { $score }.
solo-score-given-up = Puntuación: { $score }, con la penalización por rendirte.
solo-score-hints = Puntuación: { $score }, contando { $hints }.
solo-best = ¡Récord personal! Era { $before }.
solo-mean = Puntuación media: { $mean } ({ $games }).
solo-not-counted = Esta partida no cuenta.
solo-unranked = En las clasificaciones solo cuentan las partidas de cuatro cifras.
solo-rival = Tienes una partida en solitario abierta en otro chat. Termínala o abandónala antes de tu primera jugada aquí; si no, esta no contará en la clasificación global.
solo-not-global = Esta partida no cuenta en la clasificación global: cuando empezó había otra abierta.
hint-exact = La mejor jugada. { $count ->
        [one] Es el único número posible.
       *[other] Quedan { $count } números posibles.
    }
hint-estimate = Una buena jugada (según un cálculo aproximado). { $count ->
        [one] Es el único número posible.
       *[other] Quedan { $count } números posibles.
    }

## Adivina el bot

think-title = { $name } · adivina el bot
think-start = Piensa un número de { $length } cifras distintas y no se lo digas a nadie.
think-thinking = Estoy pensando…
think-stumped = Ningún número encaja con estas respuestas, así que alguna está mal.
think-send-number = Envíame tu número y te digo cuál, o deshaz una respuesta.
think-reply-number = Responde a este mensaje con tu número y te digo cuál, o deshaz una respuesta.
think-found = Tu número es el { $secret }: lo adiviné en { $moves }.
think-told = Tu número era el { $secret }.
think-mistake = Jugada { $number }, { $guess }: dijiste { $given }, pero es { $truth }.
think-abandoned = De acuerdo, lo dejamos aquí.
think-stopped = Has jugado en una partida puntuable, así que dejo de adivinar: mis intentos podrían usarse allí.

## Acertijo del día

daily-title = Acertijo del día · { $day }
daily-task = Solo un número encaja con todas estas filas. Gana quien use menos intentos y, si hay empate, menos tiempo.
daily-missed = No es ese. Compáralo con las filas y envía otro número.
daily-solved = Resuelto con { $guesses }, en { $time }.
daily-unsolved = Esta vez quedó sin resolver.
daily-streak = Racha: { $days }.
daily-done = Ya jugaste el acertijo de hoy.
daily-next = El próximo llega en { $time }.
daily-share = Toros y Vacas: resolví el acertijo del { $day } con { $guesses }, en { $time }. Racha: { $days }.
daily-invitation = Cada cual lo resuelve en privado, una vez al día.

## Carrera

race-title = Carrera
race-start = { $name } empieza una carrera de { $time } como máximo. Cada cual busca su propio número secreto, y gana quien use menos jugadas. Entras con tu primer intento.
race-stop = { $name }, ¿termino la carrera para todos?
race-no-winner = Nadie adivinó su número, así que la carrera no tiene ganador.
race-totals = Un punto por cada rival superado. Entre paréntesis, el total tras la carrera { $count }.
race-points = Un punto por cada rival superado. 🔁 empieza la siguiente carrera, y los puntos se suman.
race-place = puesto { $place }
race-last-call = Todos han terminado. El resultado llega en { $time }, si no entra nadie más.
race-alone = Otros aún pueden entrar, hasta que se acabe el tiempo.
race-own-quit = Te retiraste de esta carrera. Cuando termine podrás seguir adivinando, sin que cuente.
race-quit = se retiró
race-is-on = La carrera ya empezó: usa el teclado de su mensaje. /race lo muestra de nuevo.
race-no-rows = Aún no has hecho ningún intento. Marca las cifras y toca ✅.
race-reply = Responde a este mensaje con tu siguiente intento.
race-how = Marca { $length } cifras distintas y toca ✅: solo tú ves lo que marcas.
race-goes-on = La carrera sigue.
race-stopped = La carrera se detuvo antes de tiempo.

## Retos

terms = { $clock } por jugada
terms-no-clock = sin reloj
terms-manual = respuestas manuales
terms-counted = cuenta el bot
terms-together = a la vez
terms-private = en privado
inline-title = <b>Toros y Vacas</b>
duel-menu = ¿Contra quién quieres jugar?
challenge-open = { $name } busca rival para un duelo. ¿Quién se anima?
challenge-personal = { $invitee }, ¡{ $name } te reta a un duelo!
challenge-rematch = { $invitee }, ¡{ $name } quiere la revancha!
challenge-link = Envía este enlace a un amigo. Jugarás con quien lo abra primero.
challenge-queue = Busco un rival con las mismas condiciones. Te avisaré cuando aparezca; mientras tanto puedes jugar a lo que quieras.
challenge-sent = Ya pediste la revancha. Ahora decide { $invitee }.
challenge-undelivered = No puedo escribir a { $name }, que solo verá esta oferta si abre la app.
challenge-wait = El reto vence en { $time }.
challenge-no-clock = Tras diez minutos sin jugada, quien espera puede reclamar la victoria o seguir esperando.
challenge-terms = Quien reta puede cambiar las condiciones con los botones.
challenge-invitation = ¡Te reto a un duelo de Toros y Vacas!
challenge-withdrawn = El reto de { $name } queda retirado.
challenge-declined = { $invitee } rechaza el reto de { $name }.
challenge-lapsed = { $name }, nadie aceptó tu reto a tiempo.
challenge-queue-left = Búsqueda cancelada.
challenge-queue-lapsed = No apareció nadie. Invita a un amigo, espera un poco más o juega contra el bot.

## Duelo

duel-title = { $first } contra { $second }
duel-secrets = { $names }: hay { $time } para elegir un número secreto de { $length } cifras distintas.
duel-secrets-group = Márcalo con los botones (solo tú ves lo que tocas), pide uno al azar o escríbelo en privado.
duel-secrets-private = Envíalo aquí, márcalo con los botones o pide uno al azar.
duel-own-chat = Tu tiempo corre aunque cierres la app o yo no pueda escribirte.
duel-own-chat-no-clock = Vuelve para jugar aunque no pueda escribirte: tu rival no tiene por qué esperar más de diez minutos.
duel-order = Empieza adivinando { $name }.
duel-round = Ronda { $number }: adivina { $name }
duel-own-round = Adivina { $name }
duel-own-turn = { $time ->
        [none] { $name }: jugada { $number }.
       *[other] { $name }: jugada { $number }, con { $time } para hacerla.
    }
duel-done = { $name } lo adivinó en { $moves }.
duel-opened = Los dos números están elegidos.
duel-to-beat = Marca que superar: { $moves }.
duel-last-move = { $name }, es tu última jugada: si aciertas ahora, hay empate.
duel-turn = { $name }, te toca: jugada { $number }.{ $time ->
        [none] { "" }
       *[other] { " " }Tienes { $time }.
    }
duel-claim = ¿Ya sabes el número? Puedes decirlo con /claim, pero si fallas, pierdes.
duel-answer-turn = { $name }, ¿cuántos toros y cuántas vacas? Si respondes mal, pierdes.{ $time ->
        [none] { "" }
       *[other] { " " }Tienes { $time }.
    }
duel-guess-awaited = { $time ->
        [none] Le toca a { $name }: jugada { $number }.
       *[other] Le toca a { $name }, que tiene { $time } para la jugada { $number }.
    }
duel-answer-awaited = { $time ->
        [none] Le toca responder a { $name }.
       *[other] Le toca responder a { $name }, que tiene { $time }.
    }
duel-may-correct = { $name } puede corregir la respuesta hasta la siguiente jugada.
duel-corrected = { $name } corrige su respuesta: { $guess } es { $answer }, no { $was }.
duel-found = { $name } lo adivina en { $moves }. Cambio de papeles.
duel-claimed = { $name } dice «¡Lo tengo!» y acierta en { $moves }. Cambio de papeles.
duel-reminder = Ojo: el tiempo se acaba en { $time }.
duel-overdue = { $name } tarda en jugar. Su rival puede esperar o reclamar la victoria. Tres días sin jugar suponen perder el duelo.
duel-bot-thinking = El bot está pensando…
duel-draw = Empate: las mismas jugadas.
duel-fewer-moves = Gana con menos jugadas.
duel-wrong-claim = { $name } dijo «¡Lo tengo!» con { $claim } y falló.
duel-wrong-answer = { $name } respondió { $given } a { $guess }, pero la respuesta correcta es { $truth }.
duel-gave-up = { $name } se rindió.
duel-left = { $name } dejó la partida.
duel-obstructed = { $name } dejó fuera de la partida a su rival o al bot.
duel-out-of-time = A { $name } se le acabó el tiempo.
duel-time-is-up = Se acabó el tiempo.
duel-cancelled = El duelo se cancela antes de la primera jugada y no cuenta.
    .chat = Empieza otro con /duel.
    .app = Empieza otro duelo desde la pantalla de inicio.
duel-removed = { $name } ya no puede escribir en el grupo, así que el duelo se anula.
duel-unreachable = Mis mensajes no llegan, así que el duelo se anula.
duel-behind = No puedo comunicarme con un jugador, así que decide la posición: { $name } va una jugada entera o más por detrás.
duel-level = No puedo comunicarme con un jugador y nadie va una jugada entera por detrás, así que el duelo se anula.
duel-position = Jugadas previstas en total, con el mejor juego desde aquí:
duel-count-more = más de { $count } { $count ->
        [one] jugada
       *[other] jugadas
    }
duel-count-unfinished = no lo adivinó en { $moves }
duel-count-none = ninguna jugada
duel-secrets-were = Los números eran: { $first } — { $first_secret }, { $second } — { $second_secret }
duel-ratings-group = Rating en este grupo:
duel-ratings-global = Rating:
duel-unrated = No cuenta para el rating: cada día solo valen los tres primeros duelos entre dos personas.
secret-ask = Envíame tu número secreto para el duelo con { $opponent }: { $length } cifras distintas.
secret-ask-any = Envíame tu número secreto y luego elige para qué duelo es.
secret-which = ¿Para qué duelo es este número?
secret-set = Tu número es el { $secret }.
secret-replace = Hasta la primera jugada puedes cambiarlo con /secret.
secret-go-back = Ahora vuelve al grupo: { $group }.
secret-go-back-untitled = Ahora vuelve al grupo.
toast-replace = Puedes cambiarlo hasta la primera jugada.
toast-answer =
    Tu número: { $secret }
    Su jugada: { $guess }
    Tu respuesta: { $answer }
toast-beside-guess =
    Tu número: { $secret }
    Su jugada: { $guess }
toast-draft-full = Ya marcaste { $draft }. ✅ lo juega y ⌫ borra una cifra.
toast-claim = ¿Seguro que es el { $code }? Si fallas, pierdes el duelo. Toca 🎯 otra vez para decir «¡Lo tengo!», o ✅ para una jugada normal.

## Torneos

tournament-title = Torneo
tournament-sign-up = inscripción abierta
tournament-round = ronda { $round } de { $rounds }
tournament-own-round = ronda { $round }
tournament-finished = terminado
tournament-cancelled = cancelado
tournament-not-held = no se jugó
tournament-terms = sistema suizo · { $clock } por jugada
tournament-how =
    Toca ✅ para participar: pueden jugar de { $fewest } a { $most } personas. Los duelos cuentan para el rating y se juegan en privado conmigo.
    Quien lo creó, o un administrador, lo inicia con ▶️. Hay { $time } de plazo.
tournament-legend = Una victoria o un descanso dan 2 puntos, y un empate, 1. Desempatan las cifras entre paréntesis: primero los puntos de tus rivales y luego la media de jugadas para adivinar el número, cuanto más baja, mejor.
tournament-playing = jugando
tournament-out = fuera del torneo
tournament-by-admin = fuera por decisión de un administrador
tournament-no-move = sin jugadas, no sube al podio
tournament-late-entry = Aún puedes inscribirte.
tournament-bye = { $name } descansa.
tournament-boards = Los tableros están en el chat privado conmigo.
tournament-out-of-pairings = Terminó antes de tiempo: no quedaban emparejamientos nuevos.
tournament-unplayed = Nadie hizo ninguna jugada.
tournament-lapsed = Nadie lo inició a tiempo.
tournament-another = Organiza otro con /tournament.
tournament-joined = Ya estás dentro. Cuando empiece el torneo, te enviaré tu duelo en privado.
tournament-joined-late = Juegas desde la próxima ronda. Te enviaré tu duelo en privado.
tournament-withdrawn = Te has retirado.
tournament-may-return = Toca ✅ para volver.
tournament-own-bye = En esta ronda descansas y sumas 2 puntos.
tournament-absent = No jugaste a tiempo, así que pierdes este duelo y sales del torneo.
tournament-earned = Puntos de torneo por este duelo:
referee-choose = Para un administrador que no juegue: toca el número de un jugador para anular uno de sus duelos o expulsarlo del torneo.
referee-duel = Ronda { $round }: { $name }, { $score }
referee-void = anulado
referee-explained = Un duelo anulado cuenta aquí como empate, pero se juega hasta el final y puntúa para el rating. Un jugador expulsado no juega más rondas ni sube al podio. No se puede deshacer.
referee-voided = Un administrador anuló el duelo de la ronda { $round } entre { $first } y { $second }. En el torneo cuenta como empate; para el rating vale su resultado real.
referee-dropped = Un administrador expulsó del torneo a { $name }. Si tiene un duelo en curso, se juega hasta el final.
button-referee = Admins
button-void-duel = Anular su duelo de la ronda { $round }
button-drop-player = Expulsar del torneo
button-other-player = Otro jugador
button-join = Participar
button-withdraw = Retirarme
button-come-back = Volver

## Partidas en otros chats

scoreboard-secrets = { $names }: el número secreto se elige en privado. ✉️ abre el chat.
scoreboard-private = Se juega en privado, y el resultado aparecerá aquí.
scoreboard-over = La partida terminó.
games-title = { $name } · partidas en curso
games-none = No tienes partidas en curso. Empieza una con /new o /duel.
games-more = … y { $count } más
games-duel = Duelo con { $name }
games-challenge = Reto
games-here = aquí
games-private = en privado
games-elsewhere = en otro chat
games-own-turn = <b>te toca</b>
games-their-turn = le toca a tu rival
games-move-there = Haz tu jugada en ese chat.

## Análisis

review-title = { $name } · análisis
review-title-think = { $name } · análisis de las jugadas del bot
review-title-race = Análisis de la carrera
review-left = { $after ->
        [one] queda
       *[other] quedan
    } { $after } de { $before } { $before ->
        [one] número
       *[other] números
    }
review-folded = … y { $moves } más
review-expected = El juego perfecto necesita { $expected } jugadas en promedio.
review-skill = <b>Las imprecisiones</b> costaron { $lost } jugadas.
review-skill-perfect = <b>Las jugadas</b> no tuvieron ninguna imprecisión.
review-lucky = <b>Las respuestas</b> ayudaron, y ahorraron { $luck } jugadas.
review-unlucky = <b>Las respuestas</b> ayudaron poco, y costaron { $luck } jugadas.
review-even = <b>Las respuestas</b> ayudaron lo normal.
review-best = la mejor jugada
review-good = buena jugada
review-probe = un tanteo
review-improvable = podía revelar más
review-arrow = → números posibles, antes y después
review-clue = Dato { $number }: { $guess } tiene { $bulls } { $bulls ->
        [one] toro
       *[other] toros
    } y { $cows } { $cows ->
        [one] vaca
       *[other] vacas
    }
review-lesson = <b>Fíjate en la jugada { $number },</b> { $guess }
review-tested = Un buen tanteo, aunque no podía ser el número: { $why }.
review-idle = Su respuesta ya se sabía. No podía ser el número: { $why }.
review-impossible = No podía ser el número: { $why }.
review-better = { $better } era mejor jugada: { $why }.
better-certain = era el único número posible
better-at-worst = deja como mucho { $better } { $better ->
        [one] número
       *[other] números
    }, y esta jugada podía dejar { $played }
better-on-average = en promedio deja { $better } números, y esta jugada, { $played }
better-could-win = podía acertar directamente
better-later = puede dejar tantos números o más, pero son más fáciles de distinguir
review-flawless = Cada jugada fue la mejor posible. ¡Impecable!
review-strong = Casi perfecto: solo se perdieron { $lost } jugadas.
review-sound = Una partida sólida, a { $lost } jugadas del juego perfecto.
review-room = Afinando más se ahorrarían { $lost } jugadas en promedio. Los detalles explican cómo.
review-unfinished = No se encontró el número: con el mejor juego aún harían falta unas { $remaining } jugadas. Los intentos hechos perdieron { $lost }.
review-sum = En total: { $sum } = { $moves }.
review-sum-unfinished = En total: { $sum } = { $moves } + { $remaining } que faltaban.
review-estimate = Las cantidades de números son exactas; lo demás es aproximado.

## Historial

history-title = { $name } · partidas terminadas
history-versus = { $name } · duelos con { $other }
history-here = Solo las de este grupo.
history-empty = Aún no hay partidas terminadas. Empieza una con /new, o aprende con el entrenador: /learn
history-no-duels = Aún no has terminado ningún duelo con esta persona. Respóndele con /duel para retarla.
history-tap = Toca un número para ver el análisis de esa partida.
history-solo = Solitario
history-lesson = Lección
history-shared = El número de un amigo
history-continued = Continuación
history-duel = Duelo con { $other }
history-won = victoria
history-drawn = empate
history-lost = derrota
history-score = puntuación { $score }
history-void = anulada
history-found = adivinado
history-not-found = sin adivinar
history-found-in = adivinado en { $moves }
history-not-found-in = sin adivinar tras { $moves }
pair-score = Cara a cara: { $first } { $wins } – { $losses } { $second }{ $draws ->
        [0] { "" }
        [one] , con { $draws } empate
       *[other] , con { $draws } empates
    }
page-of = Página { $page } de { $pages }
button-newer = ‹ Más recientes
button-older = Anteriores ›
button-back = ‹ Atrás
button-result = ‹ El resultado
button-next = Siguiente ›
button-details = Detalles
button-other-round = La otra ronda
no-such-game = { $count ->
        [0] Aquí aún no tienes partidas terminadas.
        [one] Aquí solo tienes una partida terminada. Mira /history.
       *[other] Aquí solo tienes { $count } partidas terminadas. Mira /history.
    }
no-history-by-name = No puedo buscar a nadie por su nombre. En un grupo, responde a un mensaje suyo con /history.

## Lecciones y acertijos de práctica

welcome-learn = ¿Es tu primera vez? El entrenador te enseña a deducir el número.
button-learn = Aprender a jugar
button-puzzle = Acertijos
button-next-puzzle = Otro acertijo
button-free-hint = Pista gratis
button-insist = Jugar { $guess } de todos modos
button-solution = Solución
learn-start =
    He elegido un número, y tú lo adivinas. Si fuera <code>1574</code> y enviaras <code>5634</code>:
    🐂 el 4 es un toro: está en su lugar.
    🐄 el 5 es una vaca: está en mi número, pero en otro lugar.
    Te digo cuántos hay de cada uno, pero no qué cifras son. Esta partida es solo de práctica.
learn-more = Qué más se puede deducir
learn-right-digits = Los <i>aciertos</i> de una fila son sus toros 🐂 y sus vacas 🐄 juntos: las cifras que <i>están</i> en el número.
learn-nothing-new = Aún no hay nada nuevo que sea seguro, pero cada respuesta descarta algunos números.
learn-left = { $count ->
        [one] Ya solo queda un número posible. ¡Envíalo!
       *[other] Quedan { $count } números posibles.
    }
learn-warning = { $guess } no puede ser el número: { $why }.
learn-warning-choice = Aún no cuenta como jugada. Envía otro número, o repite este si quieres usarlo de tanteo.
learn-done = ¡Muy bien! Cuando quieras, juega en solitario: esas partidas sí cuentan.
puzzle-menu = Estos no cambian tu rating de acertijos. ¿De qué nivel?
puzzle-title = Acertijo · { $level }
puzzle-rated-title = Acertijo, dificultad { $difficulty }
puzzle-easy = Fácil
puzzle-medium = Medio
puzzle-hard = Difícil
puzzle-task = Solo un número encaja con todas estas filas. ¿Cuál es?
puzzle-is-rated = Solo la primera respuesta cuenta para tu rating.
puzzle-rating = Rating de acertijos, según la primera respuesta: { $change }
solution-title = Solución, { $page } de { $pages }
solution-done = Así que el número es { $secret }.
give-up-practice = { $name }, ¿te rindes y te muestro el número? ({ $game })
why-from = por { $count ->
        [one] la fila
       *[other] las filas
    } { $rows }
no-lesson-length = El entrenador enseña con 3 o 4 cifras.
    .chat = Prueba /learn.
    .app = Elige una de esas longitudes.

## Progreso

card-lost = Jugadas perdidas por partida: { $lost } en { $count ->
        [one] la última
       *[other] las últimas { $count }
    }
card-lost-before = (antes, { $lost })
picture-lost = Jugadas perdidas: cuantas menos, mejor
picture-one-game = Una partida
picture-trend = Promedio de las últimas { $count }
picture-no-progress = Termina un solitario o un duelo para verlo

## Compartir y recordatorio

share-same = Toros y Vacas: adiviné el número en { $moves }. ¿Puedes hacerlo mejor con el mismo número?
share-found = Toros y Vacas: adivinado en { $moves }.
share-duel = Toros y Vacas: nuestro duelo.
shared-start = Este es el número que adivinó tu amigo. Marca que superar: { $moves }. La partida no cuenta para la clasificación, y tu amigo verá tu nombre y tu resultado.
continued-start = Ya hay resultado, pero aún puedes encontrar el número. Esta partida no cuenta.
shared-theirs = Tu amigo: { $moves }.
shared-report-found = { $name } jugó con tu número y lo adivinó en { $moves }.
shared-report-not-found = { $name } jugó con tu número y lo dejó después de { $moves }.
shared-report-own = Tú: { $moves }.
shared-you-win = ¡Ganas tú!
shared-draw = Empate.
shared-friend-wins = Esta vez gana tu amigo.
no-own-secret = Esa partida es tuya, así que ya sabes el número. Envía el enlace a un amigo.
no-secret-played = Ya jugaste con ese número.
    .chat = Está en tu /history.
button-remind = Avisarme cada día
button-no-reminders = No avisarme más
reminder = El acertijo de hoy te espera.
reminder-last = Si no juegas, este será mi último aviso.
reminder-on = Te avisaré del acertijo de cada día, a la hora en que lo jugaste por última vez. Si te saltas tres, dejaré de hacerlo.
reminder-off = No habrá más avisos.

## Deducción. Una afirmación y su motivo forman una frase: «afirmación: motivo».

word-and = y
word-or = o
claim-in = { $count ->
        [one] el { $digits } está
       *[other] { $digits } están
    }
claim-out = { $count ->
        [one] el { $digits } no está
       *[other] { $digits } no están
    }
claim-at = el { $digit } va en el { $place }.º lugar
claim-place = { $place }.º
claim-not-at = { $count ->
        [one] el { $digits } no va
       *[other] { $digits } no van
    } en el { $places } lugar
claim-moves = { $digits } no pueden quedarse donde están en la fila { $row }
claim-stays = si está el { $digits }, va en el mismo lugar que en la fila { $row }
why-rows = { $count ->
        [one] fila
       *[other] filas
    } { $rows }
why-no-zero = el número no empieza por 0
why-row-full = la fila { $row } { $count ->
        [0] no tiene toros ni vacas
        [one] solo tiene un acierto, y es el { $found }
       *[other] solo tiene { $count } aciertos, y son { $found }
    }
why-row-all-right = las { $right } cifras de la fila { $row } son aciertos
why-row-needs = la fila { $row } tiene { $right } { $right ->
        [one] acierto
       *[other] aciertos
    }, y { $out }
why-all-found = ya tenemos todas las cifras, que son { $found }
why-hold-all = { $count ->
        [one] la fila { $rows } contiene
       *[other] las filas { $rows } contienen
    } las { $held } cifras del número
why-hold-rest = { $count ->
        [one] la fila { $rows } contiene
       *[other] las filas { $rows } contienen
    } { $held } de las cifras del número, y { $rest ->
        [one] la que falta es el { $found }
       *[other] las demás son { $found }
    }
why-hold-few = { $count ->
        [one] la fila { $rows } solo contiene
       *[other] las filas { $rows } solo contienen
    } { $held } de las cifras del número, y no hay otras con que completarlo
why-none-left = todas las demás cifras están descartadas
why-swap = la fila { $more } lleva { $gained } donde la fila { $fewer } lleva { $lost }, y eso le da { $count } { $count ->
        [one] acierto
       *[other] aciertos
    } más
why-shared-few = la fila { $other } solo admite { $most } de las cifras { $shared }, y eso no le basta a la fila { $row }
why-shared-enough = la fila { $other } necesita { $least } de las cifras { $shared }, y con eso la fila { $row } ya tiene todos sus aciertos
why-bulls-found = { $count ->
        [0] la fila { $row } no tiene toros
        [one] el único toro de la fila { $row } es el { $found }
       *[other] los únicos toros de la fila { $row } son { $found }
    }
why-bulls-left = la fila { $row } tiene { $count ->
        [one] un toro, y ninguna de sus otras cifras puede serlo
       *[other] { $count } toros, y sus otras cifras no pueden serlo
    }
why-cows-found = { $count ->
        [0] la fila { $row } no tiene vacas
        [one] la única vaca de la fila { $row } es el { $found }
       *[other] las únicas vacas de la fila { $row } son { $found }
    }
why-only-place = no le queda otro lugar
why-only-digit = ninguna otra cifra puede ir ahí
why-no-place = no le queda ningún lugar
why-then = , así que{ " " }
why-otherwise = supongamos que { $claim }. Entonces { $clash }
why-otherwise-steps = supongamos que { $claim }. Entonces { $steps }. Pero ahora { $clash }
why-trial = probé todas las demás opciones, y ninguna encaja con las filas
why-suppose = ¿Y si { $claim }?
why-so = Pero entonces { $clash }. Así que <b>{ $claim }</b>.
clash-row = { $what ->
        [many-digits] a la fila { $row } le sobran aciertos
        [few-digits] a la fila { $row } le faltan aciertos
        [many-bulls] a la fila { $row } le sobran toros
        [few-bulls] a la fila { $row } le faltan toros
       *[many-cows] a la fila { $row } le sobran vacas
    }
clash-too-long = { $count ->
        [0] hacen falta más cifras
        [one] la fila { $rows } y las cifras seguras suman más cifras
       *[other] las filas { $rows } piden más cifras
    } de las que tiene el número
clash-too-short = { $count ->
        [0] no quedan
        [one] la fila { $rows } no deja
       *[other] las filas { $rows } no dejan
    } cifras suficientes para formar el número
clash-shared = { $count ->
        [one] la fila { $needs } necesita el { $shared }, que le sobra a la fila { $allows }
       *[other] de las cifras { $shared }, la fila { $needs } necesita más de las que admite la fila { $allows }
    }
clash-no-place = no queda lugar para el { $digit }
clash-no-digit = ninguna cifra puede ir en el { $place }.º lugar
conflict-row = la fila { $row }
conflict-clue = el dato { $row }
conflict-many-digits = { $row } { $wanted ->
        [0] no tiene aciertos
        [one] solo tiene un acierto
       *[other] solo tiene { $wanted } aciertos
    }, pero esta jugada usa { $keeps ->
        [one] su cifra
       *[other] sus cifras
    } { $kept }
conflict-few-digits = { $row } tiene { $wanted } { $wanted ->
        [one] acierto
       *[other] aciertos
    }, pero esta jugada { $keeps ->
        [0] no usa ninguna de sus cifras
        [one] solo usa su cifra { $kept }
       *[other] solo usa sus cifras { $kept }
    }
conflict-many-bulls = { $row } { $wanted ->
        [0] no tiene toros
        [one] solo tiene un toro
       *[other] solo tiene { $wanted } toros
    }, pero esta jugada deja { $keeps ->
        [one] el { $kept } en el mismo lugar
       *[other] { $kept } en los mismos lugares
    }
conflict-few-bulls = { $row } tiene { $wanted } { $wanted ->
        [one] toro
       *[other] toros
    }, pero esta jugada { $keeps ->
        [0] no deja ninguna de sus cifras en el mismo lugar
        [one] solo deja el { $kept } en el mismo lugar
       *[other] solo deja { $kept } en los mismos lugares
    }
notes-in = Están: { $digits }
notes-out = No están: { $digits }
notes-places = Lugares: { $places }

## Clasificaciones

top-duel = Duelos
top-solo = Solitario
top-daily = Del día
top-day = Hoy
top-week = Semana
top-month = Mes
top-all = Histórico
top-all-tab = Todo
top-group = Este grupo
top-global = Global
top-legend-rating = Rating y, después, victorias–empates–derrotas.
top-legend-points = 2 puntos por victoria y 1 por empate; después, victorias–empates–derrotas.
top-legend-solo = Jugadas por partida sin contar la suerte, en las últimas 20: el mejor juego necesita 5,21, y los intentos flojos y las pistas suman.
top-legend-mean = Puntuación media: cuanto más baja, mejor.
top-legend-unscored = … Aún estoy revisando estas partidas.
top-legend-daily = Más acertijos resueltos; después, menos intentos; después, menos tiempo.
top-legend-provisional = * Va debajo del resto hasta jugar cinco partidas.
top-legend-provisional-duel = * Va debajo del resto hasta jugar cinco duelos, con al menos dos rivales.
top-empty = Aún no hay nadie. Estrena la tabla: { $command }
top-absent = { $name }, aún no apareces aquí. Prueba { $command }
top-hidden = { $name }, elegiste no aparecer en las clasificaciones globales. Mira /privacy
top-climb = { $name } sube al puesto { $place } ({ $board }).

## Administradores del grupo

wins = { $count } { $count ->
        [one] victoria
       *[other] victorias
    }
top-race = Carreras
top-season = Temporada { $number }
top-season-tab = Temporada
top-season-empty = Esa temporada no hubo nadie en esta clasificación.
top-excluded = { $name }, te quitaron de las clasificaciones de este grupo. Un administrador puede volver a incluirte.
top-legend-race = Carreras de cuatro cifras ganadas.
top-legend-race-global = Carreras de cuatro cifras ganadas contra alguien, tres al día como máximo.
season-question =
    ¿Cierro la temporada { $number } y empiezo otra?

    Anunciaré a quienes ganaron, y las clasificaciones y el rating de este grupo empezarán de cero. Las anteriores se podrán consultar, y las globales no cambian. No se puede deshacer.
season-anonymous = Puede que los botones no reconozcan a un administrador anónimo, así que también puedes enviar <code>/season sí</code>.
button-close-season = Cerrar la temporada
season-goes-on = De acuerdo, la temporada sigue.
season-closed = La temporada { $number } ha terminado.
season-podium = <b>El podio de la temporada { $number }</b>
season-no-winners = La temporada { $number } no tuvo ganadores.
season-next = Empieza la temporada { $number }, y todo el mundo parte de cero. Las clasificaciones completas de la anterior: <code>/top temporada { $last }</code>
excluded = { $name } queda fuera de las clasificaciones de este grupo, pero puede seguir jugando. Para deshacerlo, responde a un mensaje suyo con /include.
included = { $name } vuelve a las clasificaciones de este grupo.
void-duel = Un administrador anuló este duelo, así que no cuenta.
void-race = Un administrador anuló la carrera, así que no gana nadie.
void-game = { $name }, un administrador anuló tu partida, así que no cuenta.
void-challenge = { $name }, un administrador canceló tu reto.
moved-chat-lost = Ya no puedo escribir donde se jugaba esta partida, así que sigue en privado.
moved-removed = Un jugador fue expulsado del grupo o silenciado, así que la partida sigue en privado.
moved-called-off = Un administrador ha cancelado esta partida en su grupo. Sigue aquí y solo cuenta en la clasificación global.
called-off-here = Un administrador ha cancelado esta partida, así que ya no cuenta en este grupo. Como había empezado, sigue en privado y cuenta en la clasificación global.
no-not-an-admin = Eso solo pueden hacerlo los administradores del grupo.
no-season-by-member = Solo los administradores pueden empezar otra temporada. Para ver la anterior: /top temporada pasada
no-void-by-member = Solo los administradores pueden anular la partida de otra persona.
no-void-by-anonymous = No puedo saber si un administrador anónimo juega esa partida. Envía /cancel con tu propia cuenta.
no-own-game = Tú juegas esta partida, así que no puedes anularla. Pídeselo a un administrador que no juegue, o usa /giveup.
no-already-called-off = Esa partida ya está cancelada aquí.
no-removed-from-group = Te expulsaron del grupo de esta partida. Si has vuelto, respóndeme allí primero.
no-groups-only = Eso es para las clasificaciones de un grupo: envíalo allí.
no-global-season = Solo las clasificaciones del propio grupo tienen temporadas.
no-season-not-asked = Ahora no hay nada que confirmar. Envía primero /season.
no-empty-season = Aún no hay nadie en las clasificaciones de esta temporada, así que no hay nada que cerrar.
no-such-season = { $number ->
        [1] Este grupo sigue en su primera temporada. Sus clasificaciones están en /top.
       *[other] Este grupo solo va por la temporada { $number }.
    }
no-whom-to-exclude = ¿A quién? Envíalo como respuesta a un mensaje suyo. No puedo buscar a nadie por su nombre.
no-already-excluded = Esa persona ya está fuera de las clasificaciones del grupo. /include la vuelve a incluir.
no-not-excluded = Nadie ha quitado a esa persona de las clasificaciones del grupo.

## Dueños del bot

farewell = Lo siento: soy un bot privado y este grupo no está en mi lista, así que me voy. Si mi dueño quiere que esté aquí, necesitará el id del grupo: <code>{ $id }</code>
unknown-user = Usuario { $id }
banned = He vetado a { $name }: pierde sus partidas en curso, sale de todas las clasificaciones y ya no le responderé. Para deshacerlo: <code>/unban { $id }</code>
unbanned = { $name } puede volver a jugar y vuelve a las clasificaciones.
duel-banned = { $name } ya no tiene permiso para usar el bot.
usage-players = <b>Personas que han terminado alguna partida: { $count }</b>
usage-groups = <b>Grupos con alguna partida terminada</b>
usage-lately = { $day } en las últimas 24 horas, { $week } en 7 días y { $month } en 30 días.
usage-banned = Con veto: { $count }.
usage-games = <b>Partidas terminadas: { $count }</b>
usage-live = Partidas y retos en curso: { $count }.
no-private-bot = Soy un bot privado y solo juego con gente de mis grupos. Si estás en uno, envíame allí cualquier comando y vuelve.
no-banned = El dueño del bot te ha vetado. Aún puedes borrar tus datos: envía /forget en el chat.
no-owners-only = Eso solo pueden hacerlo los dueños del bot, y tu id, { $id }, no está en su lista.
no-owner-banned = Es uno de los dueños del bot, y no se le puede vetar.
no-already-banned = Esa persona ya tiene un veto.
no-not-banned = Esa persona no tiene ningún veto.
no-whom-to-ban = ¿A quién? Responde a un mensaje suyo o añade su id, como en /ban 123456789. No puedo buscar a nadie por su nombre.
no-two-targets = Respondiste a una persona y diste el id de otra. Usa solo una de las dos cosas.

## Ficha

card-solo = Solitario: { $games }; puntuación media: { $mean }; mejor: { $best }
card-solo-length = Solitario, { $digits }: { $games }; puntuación media: { $mean }; mejor: { $best }
card-no-solo = Solitario: aún sin partidas — /new
card-duels = Duelos: { $wins } { $wins ->
        [one] victoria
       *[other] victorias
    }, { $draws } { $draws ->
        [one] empate
       *[other] empates
    } y { $losses } { $losses ->
        [one] derrota
       *[other] derrotas
    }
card-win-streak = Victorias seguidas: { $current }, con un récord de { $best }
card-no-duels = Duelos: aún ninguno — /duel
card-results = victorias: { $wins }; empates: { $draws }; derrotas: { $losses }
card-other-duels = Duelos con otras cifras — { $results }
card-bot-duels = Contra el bot — { $results }
card-races = Carreras ganadas: { $wins } de { $count }
card-puzzle-rating = Rating de acertijos: { $rating } ({ $puzzles })
card-daily = Acertijos del día resueltos: { $count }
card-titles = Torneos ganados: { $count }
card-daily-streak = Días seguidos: { $current }, con un récord de { $best }
card-no-daily = Acertijos del día: aún ninguno — /daily
picture-games = { $count ->
        [one] Partida individual
       *[other] Partidas individuales
    }
picture-mean = Puntuación media
picture-best = Mejor puntuación
picture-rating = Rating global
picture-moves = Jugadas por partida
picture-player = Sus partidas
picture-perfect = Juego perfecto
picture-no-games = Aún sin partidas
picture-ratings = Evolución del rating
picture-puzzle-ratings = Rating de acertijos
picture-no-duels = Aún sin duelos que cuenten

## Ajustes

settings =
    <b>Ajustes</b>
    Idioma: español
    Longitud: { $digits }
    El número puede empezar por 0: { $zero }
    Respuestas manuales en los duelos: { $manual }
    Duelos: { $clock }

    Las partidas en curso conservan sus reglas.
settings-admins = Solo los administradores pueden cambiarlos.
settings-private = Los duelos y las partidas en solitario se juegan en privado y cuentan aquí.
settings-topic = Solo juego en un tema.
settings-private-off = Jugar aquí
settings-private-on = Jugar en privado
settings-topic-any = Cualquier tema
settings-topic-this = Solo este tema
topic-pointer = En este grupo solo juego en un tema.
settings-yes = sí
settings-no = no
settings-language = Español
settings-zero-on = Con 0 inicial
settings-zero-off = Sin 0 inicial
settings-manual-off = Cuenta el bot
settings-manual-on = Respuesta manual
toast-saved = Guardado.

## Negativas: 200 caracteres como máximo, porque cualquiera puede salir como aviso emergente

no-repeats = El { $digit } se repite. Todas las cifras deben ser distintas.
no-too-few = Faltan cifras: hay { $found } y necesito { $length }.
no-zero-dropped = ¿Se perdió un 0 al principio?
no-too-many = Sobran cifras: hay { $found } y necesito { $length }.
no-wrong-length = Los números de esta partida tienen { $length } cifras.
no-not-digits = Necesito un número de { $length } cifras distintas, como { $example }.
no-impossible = { $answer } es imposible con { $length } cifras. Vuelve a contar.
no-ambiguous-answer = No sé cuántos son toros (fijas) y cuántas son vacas (picas).
no-half-answer = Es solo media respuesta: necesito los toros (fijas) y las vacas (picas).
no-unsure-answer = No sé si esa es tu respuesta definitiva.
no-unreadable-answer = No lo entendí del todo.
no-another-guess = Escribiste { $named }, que no es la jugada que espera respuesta.
no-unknown-option = No conozco la opción «{ $word }». Hay ejemplos en /help.
no-conflict = ¿«{ $first }» o «{ $second }»? Elige solo una opción.
no-length = Un número tiene de 3 a 6 cifras.
no-clock = El tiempo por jugada va de 30 segundos a 7 días. Por ejemplo: 2m.
no-rounds = Un torneo puede tener de 1 a { $count } rondas. Por ejemplo: /tournament 5 rondas 1m
no-tournament-in-private = Los torneos se juegan en grupos. Añádeme a uno y envía allí /tournament.
no-second-tournament = Aquí ya hay un torneo. Un administrador que no juegue puede cancelarlo respondiendo a su tabla con /cancel; antes de empezar, también quien lo creó.
no-tournament-over = Ese torneo ya terminó.
no-tournament-begun = El torneo ya empezó.
no-too-few-players = Hacen falta al menos { $count } personas para empezar.
no-tournament-full = El torneo está completo: ya tiene sus { $count } participantes.
no-too-late-to-join = Ya es tarde para inscribirse en este torneo.
no-already-in = Ya estás en el torneo.
no-not-in = No estás en el torneo.
no-join-in-group = Para participar, toca ✅ bajo el mensaje del torneo, en su grupo.
no-not-the-organiser = Eso solo puede hacerlo quien creó el torneo, o un administrador.
no-barred = Estás fuera de este torneo y no puedes volver a entrar.
no-not-the-referee = Con el torneo empezado, eso solo puede hacerlo un administrador que no juegue en él.
no-already-ruled = Eso ya está hecho, o ya no es posible.
no-reply-to-table = Esa es la tabla del torneo. Sus duelos se juegan en privado conmigo.
no-game-over = Esa partida ya terminó.
no-repeated = { $guess } ya fue la jugada { $number }: { $answer }. Prueba otro número; este no cuenta.
no-given = { $guess } es una de las filas del acertijo: { $answer }. Prueba otro número; este no cuenta.
no-not-your-turn = No te toca adivinar.
no-secrets-not-set = El duelo empieza cuando los dos números estén elegidos.
    .chat = Los botones están en /board.
    .app = Espera a tu rival.
no-secrets-locked = Después de la primera jugada ya no se puede cambiar el número.
no-digit-taken = Ya marcaste el { $digit }. Todas las cifras deben ser distintas.
no-answer-awaited = Espera la respuesta a tu última jugada.
no-not-the-keeper = Solo responde quien eligió el número.
no-bot-answers = En este duelo los toros y las vacas los cuento yo; no hace falta responder.
no-nothing-to-answer = No hay ninguna jugada que responder.
no-stale-answer = Eso es de una jugada anterior. Usa el último mensaje.
no-same-answer = Esa ya es tu respuesta.
no-manual-together = Las respuestas manuales requieren turnos; si no, habría que adivinar y responder con el mismo reloj. Elige una de las dos cosas.
no-crossed-answer = Tu mensaje se cruzó con la última respuesta de tu rival, así que no cuenta. Mira el tablero y envíalo otra vez.
no-more-corrections = Una respuesta se puede corregir tres veces como máximo, así que se queda la última.
no-hit-is-announced = Cuando alguien acierta el número lo anuncio yo, y no es el caso. Vuelve a contar.
no-nothing-to-take-back = No hay ninguna respuesta que deshacer.
no-own-challenge = No puedes aceptar tu propio reto.
    .chat = Prueba /duel bot.
    .app = Empieza otro duelo desde la pantalla de inicio.
no-not-invited = Este reto es para otra persona.
no-game = Aquí no tienes ninguna partida en curso. Empieza una con /new.
no-not-your-game = Esa partida es de otra persona.
    .chat = Empieza la tuya con /new.
    .app = Empieza la tuya desde la pantalla de inicio.
no-not-your-button = Este botón es para otra persona.
no-stale-button = Este botón ya no funciona.
no-not-understood = No te entendí. Empieza una partida con /new o consulta /help.
no-unknown-command = No conozco ese comando. Consulta /help.
no-anonymous = Si escribes como grupo o canal, no sé quién eres. Escribe con tu propia cuenta.
no-secret-in-group = Ese número lo vio todo el mundo, así que no sirve de secreto. Marca otro con los botones o envíamelo en privado.
no-secret-is-private = No escribas tu número aquí. Usa los botones del mensaje del duelo o envíamelo en privado.
no-secret-wanted = Ningún duelo tuyo espera un número secreto.
no-secret-yet = Aún no has elegido tu número.
no-already-duelling = Ya tienes un duelo aquí.
    .chat = Termínalo primero: /board.
    .app = Termínalo primero: está en la pantalla de inicio.
no-opponent-busy = Esa persona está en otro duelo aquí. Prueba cuando termine.
no-opponent-gone = Tu rival ya no está disponible.
    .chat = Empieza otro duelo con /duel.
    .app = Empieza otro duelo desde la pantalla de inicio.
no-again-in-group = Esa partida es de un grupo. Empieza la siguiente allí, para que cuente.
no-busy-in-private = Ya tienes una partida de este tipo en nuestro chat privado. Termínala primero.
no-opponent-is-bot = Los bots, los canales y los administradores anónimos no pueden jugar. Responde a una persona o prueba /duel bot.
no-name-in-private = No puedo escribirle a nadie sin que me escriba antes. Envía solo /duel y elige un enlace para tu amigo.
no-duel-by-name = Si «{ $name }» es una persona, responde a su mensaje con /duel. Si es una opción, no la conozco: mira /help.
no-challenge = Aquí no hay ningún reto para ti. Lanza uno con /duel.
no-challenge-taken = Alguien ya aceptó este reto.
no-rematch-offered = Ya pediste la revancha; ahora decide tu rival.
no-link-used = Este enlace ya se usó.
    .chat = Pide otro o crea el tuyo con /duel.
    .app = Empieza otro duelo desde la pantalla de inicio.
no-link-invalid = Este enlace caducó o no es válido.
    .chat = Pide otro o consulta /help.
    .app = Empieza otro duelo desde la pantalla de inicio.
no-nothing-to-cancel = No hay nada que cancelar. Para terminar una partida, usa /giveup.
no-cancel-by-table = Un administrador que no juegue cancela el torneo respondiendo a su tabla con /cancel; antes de empezar, también quien lo creó. Para retirarte, toca 🚪 allí.
no-claim-outside-duel = «¡Lo tengo!» solo se dice en los duelos. Aquí basta con enviar el número.
no-hint-outside-solo = Las pistas son para partidas en solitario y lecciones.
    .chat = Empieza una con /new o /learn.
no-nothing-to-review = No hay ninguna partida terminada con jugadas que analizar.
no-moves-to-review = En esa partida no hiciste jugadas, así que no hay nada que analizar.
no-under-way = Ya hay una partida de este tipo en curso.
    .chat = Está en /board.
    .app = Está en la pantalla de inicio.
no-too-many-games = Un jugador puede tener como máximo { $count } partidas en curso. Hay que terminar una antes de empezar otra.
    .chat = /games muestra las tuyas.
    .app = Las tuyas están en la pantalla de inicio.
no-race-in-private = Para una carrera hace falta un grupo. Añádeme a uno o juega en solitario con /new.
no-not-the-starter = Quien empezó la carrera puede terminarla mientras nadie haya adivinado su número. También un administrador que no participe.
no-race-full = La carrera está completa: admite { $count } jugadores. Entra en la siguiente.
no-finished = Ya terminaste en esta carrera. El resultado llega cuando acabe.
no-admins-only = Solo los administradores pueden cambiar los ajustes. Un administrador anónimo puede escribirlos: /settings 5 manual 2m.
no-admins-unknown = No pude comprobar quiénes son los administradores. Inténtalo de nuevo.
no-bot-card = Los bots no tienen ficha. Responde a una persona o envía solo /stats.
no-card-by-name = No puedo buscar a nadie por su nombre. En un grupo, responde a un mensaje suyo con /stats.
no-played-elsewhere = Esa partida se juega en otro chat, así que juega allí: /games te lleva. Para una partida de aquí, usa antes /board.
no-other-topic = En este grupo solo juego en un tema, y no es este.
no-only-in-forums = Solo un grupo con temas puede limitarme a uno.
no-only-in-groups = Jugar en privado es una opción para grupos.
no-played-in-private = Esta partida se juega en nuestro chat privado. Haz tu jugada allí.
no-draft-unfinished = Primero marca todas las cifras.
no-old-board = Este tablero ya no está al día. Usa el último; tus cifras se conservan.
no-still-working = Sigo calculando lo que pediste antes. Prueba de nuevo en un momento.
no-backed-up = Aún tengo mensajes para ti pendientes de enviar aquí. Empieza una partida cuando lleguen.
no-earlier-game = Esa partida ya terminó. La que está en curso: /board.
no-anothers-game = Esa partida es de otra persona. Responde a tu propio tablero o pídelo con /board.
no-forwarded = Un mensaje reenviado nunca cuenta como jugada ni como comando. Si era tu intención, escríbelo tú.
no-edited = Editar un mensaje no es una jugada, así que nada cambió. Envía un mensaje nuevo.
no-talk = Eso no es una jugada, y yo no le paso mensajes a tu rival. Tu partida está en /board.
no-too-fast = Son demasiados mensajes. Seguimos en un minuto.
no-sorry = Perdona, algo falló de mi lado. Inténtalo de nuevo.

## Menús de comandos

menu-new = Partida en solitario
menu-duel = Retar a alguien
menu-board = Ver la partida en curso
menu-daily = El acertijo del día
menu-race = Carrera: juegan todos a la vez
menu-top = Clasificaciones
menu-help = Todos los comandos
menu-rules = Las reglas, con un ejemplo
menu-settings = Ajustes del chat
menu-learn = Aprender con el entrenador
menu-admin-season = Admins: empezar otra temporada
menu-admin-settings = Admins: ajustes del grupo

## La terminal

play-group = Terminal
play-help =
    Escribe como en Telegram: /new y luego 1234.
      #3 o [texto]         tocar un botón, por su número o parte de su texto
      bob: /duel           hablar como Bob, en el grupo
      bob (private): 1234  hablar como Bob, en su chat privado
      @bot a la vez        modo inline: enviar una partida al grupo
      :group  :private     cambiar de chat; al grupo vas detrás de los demás
      :wait 10m            dejar pasar el tiempo
      :quit                salir (o Ctrl-D)
play-in-group = grupo
play-in-private = privado: { $name }
play-toast = solo lo ve { $name }
play-edited = editado
play-picture = La imagen está guardada en { $path }
play-no-button = Aquí no hay ningún botón así.
play-link = El enlace lleva fuera del juego: { $url }

## El perfil del bot en Telegram. Texto sin formato, de 512 y 120 caracteres como máximo

profile-description =
    Adivina el número secreto con los toros 🐂 y las vacas 🐄 de cada jugada. Quizá lo conozcas como Picas y Fijas.

    Juega en solitario, resuelve el acertijo del día o reta a un amigo. Añádeme a un grupo y tendrás carreras, torneos y clasificaciones.
profile-short = Toros y Vacas (Picas y Fijas): adivina el número secreto. Solitario, duelos, acertijo del día y torneos.
