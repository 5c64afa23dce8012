# Об игроках — только в настоящем времени или безлично: пол игрока неизвестен.
# Имена не склоняются, поэтому всегда стоят в именительном падеже. Время ($time, $clock) — тоже.

## Слова

nameless = Игрок
the-bot = { $level ->
        [easy] Бот-новичок
        [normal] Бот-любитель
       *[master] Бот-мастер
    }
moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
digits = { $count } { $count ->
        [one] цифра
        [few] цифры
       *[many] цифр
    }
hints = { $count } { $count ->
        [one] подсказка
        [few] подсказки
       *[many] подсказок
    }
guesses = { $count } { $count ->
        [one] попытка
        [few] попытки
       *[many] попыток
    }
games = { $count } { $count ->
        [one] партия
        [few] партии
       *[many] партий
    }
points = { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
puzzles = { $count } { $count ->
        [one] задача
        [few] задачи
       *[many] задач
    }
rounds = { $count } { $count ->
        [one] тур
        [few] тура
       *[many] туров
    }
days = { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
hours = { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
minutes = { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }
seconds = { $count } { $count ->
        [one] секунда
        [few] секунды
       *[many] секунд
    }
# Для таблиц и часов. В предложениях стоят полные слова.
time-hours = { $count } ч
time-minutes = { $count } мин
time-seconds = { $count } с
decimal-point = ,
date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }

## Приветствие и справка

button-app = 📱 Открыть в приложении
open-the-app = В приложении есть клавиатура и пометки для исключённых цифр.

welcome =
    <b>Быки и коровы</b>
    Отгадайте число из четырёх разных цифр. После каждого хода вы узнаёте, сколько цифр стоит на своём месте (🐂), а сколько — на чужом (🐄).

    Нажмите кнопку, чтобы начать.
greeting =
    <b>Быки и коровы</b>
    Отгадайте число из четырёх разных цифр: 🐂 — цифра на своём месте, 🐄 — на чужом.

    Играйте в одиночку, вызывайте друг друга на дуэль или отгадывайте наперегонки. Чтобы сделать ход, ответьте числом на моё сообщение.

    Все команды: /help
help =
    <b>Быки и коровы</b>
    Чтобы сделать ход, отправьте число, например 1234. В группе — ответом на моё сообщение.

    /new — я загадываю, вы отгадываете
    /duel — вызвать на дуэль
    /daily — задача дня
    /learn — партия с тренером
    /top — таблицы лидеров

    /rules · /settings · /privacy
help-games =
    <b>Другие игры</b>
    /think — вы загадываете, я отгадываю
    /puzzle — задача по вашему уровню; или <code>/puzzle сложная</code>
    <code>/new 5</code> — число от 3 до 6 цифр

    <b>В любой игре</b>
    /guess 1234 — или просто число
    /hint — лучший ход в одиночной игре
    /board — показать партию ещё раз
    /games — все начатые партии
    /giveup — сдаться
help-duels =
    <b>Дуэли</b>
    <code>/duel @name 2м</code> — две минуты на ход
    <code>/duel одновременно в личке</code>
    <code>/duel вручную</code> — считаете сами
    <code>/duel бот новичок</code> — против меня

    /accept, /cancel — принять или отозвать вызов
    /secret 1234 — загадать число, в личке
    /claim 1234 — «Знаю!», если считаете сами
    /answer 1 2 — быки, потом коровы
help-results =
    <b>Ваши результаты</b>
    /review — разбор последней партии; /review 2 — предпоследней
    /history — сыгранные партии
    /stats — ваша карточка
    <code>/top соло неделя общий</code> — любая таблица

    /privacy — что я храню и как скрыться
    /forget — стереть всё
help-groups =
    <b>В группе</b>
    /race — гонка, играют все сразу
    /tournament — турнир на 3–64 игрока
    <code>/tournament 5 туров 1м</code>

    <b>Администраторам</b>
    /settings — язык, время, игра в личке
    /season — начать таблицы заново
    Ответом на сообщение:
    /exclude, /include — убрать из таблиц и вернуть
    /cancel — отменить партию или турнир
button-help-games = Другие игры
button-help-duels = Дуэли
button-help-results = Результаты
button-help-groups = В группе
button-help = Помощь
rules =
    <b>Правила</b>
    Загадано число из четырёх разных цифр; оно может начинаться с нуля. Каждый ход — тоже четыре разные цифры.

    🐂 Бык — цифра на своём месте.
    🐄 Корова — цифра есть, но не на этом месте.

    Пусть загадано <code>1574</code>:
    <code>1. 7208  0🐂 1🐄</code> — корова: 7
    <code>2. 5634  1🐂 1🐄</code> — бык: 4, корова: 5

    <b>Соло.</b> Счёт — это ходы плюс подсказки: чем меньше, тем лучше. Чтобы сдаться, отправьте 0: счёт будет не меньше 12.

    <b>Дуэль.</b> Каждый загадывает число. Сначала отгадывает один, потом другой. Побеждает тот, у кого меньше ходов; поровну — ничья.
    • Часов нет, если вы их не выбрали. Через десять минут без хода соперник может забрать победу.
    • Если отвечаете вручную, неверный ответ, не исправленный до следующего хода, — поражение.
      Сказать «Знаю!» (/claim) и ошибиться — тоже.
rules-in-brief =
    Отгадайте число из разных цифр. Первым может быть 0.
    🐂 — цифра на своём месте.
    🐄 — цифра есть, но на другом месте.
    Загадано 1574: ход 5634 даёт 1🐂 (это 4) и 1🐄 (это 5).
privacy =
    <b>Что я храню</b>
    • Ваш id в Telegram, имя и то, скрыты ли вы из общих таблиц.
    • Ваши партии со всеми ходами, их оценку по сравнению с лучшей игрой и час, когда закончилась последняя.
    • Ваши результаты, рейтинг, серии, места в прошлых сезонах и группы, в которых вы играли, с их названиями.
    • С кем были дуэли и какой у вас с ними счёт.
    • Ваши победы в турнирах и строку в турнирной таблице — ещё неделю после конца турнира.
    • Если включено напоминание — когда вы последний раз решали задачу дня.
    • Если я закрытый бот — в каких из моих групп я вас видел.
    • Настройки чатов, заблокировали ли вы меня, и ещё не отправленные ответы.
    • Пока идёт партия или действует вызов — название группы, @имя того, кого вызвали, набранные вами цифры и пометки в приложении.
    • Код вместо вашего id — для дневных ограничений, старых приглашений, блокировки, запрета заново войти в идущий турнир и исключения из таблиц группы. Только эти коды и остаются после /forget.

    Переписку я не храню. В общих таблицах видно только имя, без ссылки; скрыться из них можно кнопкой ниже.

    Стереть всё о себе: /forget В моих резервных копиях имя и партии могут оставаться ещё до недели.
forget-question = { $name }, стереть ваше имя, результаты, рейтинг и серии во всех чатах? Начатые партии будут сданы. Вернуть данные будет нельзя.
forget-done = Готово: ваши данные стёрты.
forget-kept = Ничего не стёрто.
toast-hidden = Теперь вас не видно в общих таблицах.
toast-shown = Теперь вас видно в общих таблицах.
cancelled = Отменено.

## Кнопки

button-solo = Играть соло
button-duel = Дуэль
button-think = Бот отгадывает
button-daily = Задача дня
button-race = Гонка
button-rules = Правила
button-language = Язык
button-top = Лидеры
button-hint = Подсказка (стоит хода)
button-give-up = Сдаться
button-stop = Закончить игру
button-restart = Сдаться и начать заново
button-give-up-other = Сдать ту партию
button-claim-code = Знаю: { $code }
button-yes-give-up = Да, сдаюсь
button-yes-stop = Да, закончить
button-play-on = Играю дальше
button-again = Ещё раз
button-new-game = Новая игра
button-rematch = Реванш
button-go-on = Отгадывать дальше
button-claim-win = Забрать победу
button-ask-again = Вызвать снова
button-review = Разбор
button-my-review = Мой разбор
button-accept = Принять
button-cancel = Отмена
button-decline = Отказаться
button-random = Случайное
button-privately = В личке
button-my-secret = Моё число
button-my-rows = Мои ходы
button-take-back = Отменить ответ
button-friend = С другом по ссылке
button-anyone = С любым соперником
button-easy = Новичок
button-normal = Любитель
button-master = Мастер
button-send-link = Отправить другу
button-share = Поделиться
button-solve = Решать
button-hide = Скрыть меня
button-show = Показывать меня
button-forget = Стереть
button-begin = Начать
button-correct = Исправить ответ
button-open-chat = Открыть партию
button-pick-chat = Выбрать чат…
button-go-to-topic = Перейти в тему

## Доска

board-folded = … выше ещё { $moves }
board-no-zero = Число не начинается с нуля.
board-spelt = { $guess } словами: { $bulls ->
        [0] ни одна цифра не стоит на своём месте
        [1] одна цифра стоит на своём месте
       *[other] на своих местах стоят { $bulls } из цифр
    } (🐂), а { $cows ->
        [0] остальных в числе нет
        [1] одна есть в числе, но на другом месте
       *[other] { $cows } есть в числе, но на других местах
    } (🐄).
board-secret = Было загадано { $secret }.
board-send = Пришлите число из { $length } разных цифр.
board-reply = Ответьте на это сообщение числом из { $length } разных цифр или нажмите /guess.
board-keypad = Наберите число из { $length } разных цифр и нажмите ✅.
board-tap-answer = Нажмите кнопку с ответом. 👁 покажет ваше число рядом с ходом.
board-send-answer = Нажмите кнопку или напишите, сколько быков и коров: <code>1 2</code>.
board-reply-answer = Нажмите кнопку или ответьте на это сообщение — быки, потом коровы: <code>1 2</code>.
board-exhausted = Это сотый промах, партия окончена.
board-misses-left = На сотом промахе партия заканчивается. Осталось ходов: { $count }.
ask-guess = { $name }, какой ваш ход?
ask-claim = { $name }, какое число загадано? Ошибка — поражение в дуэли.
ask-answer = { $name }, сколько быков и коров? Например: <code>1 2</code>
offer-code = { $name }, это ваш ход? Нажмите, чтобы сделать его.
offer-claim = 🎯 — сказать «Знаю!». Ошибка — поражение.
offer-answer = Выберите ответ на { $guess }.
offer-correction = Ваш ответ на { $guess } остаётся в силе: { $answer }. Чтобы исправить его, выберите другой.
offer-hint = { $name }, подсказка в одиночной партии добавит 1 к счёту.
offer-games = Во что сыграем?
offer-accept = { $name }, чтобы принять вызов, нажмите кнопку.
give-up-solo = { $name }, сдаёте одиночную партию?
give-up-other = { $name }, сдаёте одиночную партию, начатую в другом чате? Её счёт будет не меньше 12.
give-up-other-done = Партия в другом чате сдана.
give-up-daily = { $name }, сдаётесь в задаче дня?
give-up-think = { $name }, закончить игру? Я перестану отгадывать ваше число.
give-up-duel = { $name }, сдаётесь в дуэли?
give-up-race = { $name }, сойти с дистанции?
give-up-declined = { $name } играет дальше.
cost-nothing = Вы ничего не теряете.
cost-score = Счёт партии будет { $score }.
cost-daily = Второй попытки сегодня не будет, а серия, если она есть, прервётся.
cost-puzzle-rating = Это засчитается как неверный ответ, и рейтинг в задачах снизится.
cost-duel = Вам засчитают поражение.
cost-race = Остальные продолжат гонку, а вы останетесь без места.

## Соло

solo-title = { $name } · соло
solo-start = Число загадано.
solo-under-way = У вас уже идёт партия.
solo-turn = Ваш { $number }-й ход.
solo-hints = Вы взяли { $count } { $count ->
        [one] подсказку
        [few] подсказки
       *[many] подсказок
    }.
solo-found = Отгадано за { $moves }!
solo-given-up = Партия сдана, вы сделали { $moves }.
solo-score = Счёт: { $score }.
solo-score-given-up = Счёт: { $score } (со штрафом за сданную партию).
solo-score-hints = Счёт: { $score } (в том числе { $hints }).
solo-best = Личный рекорд! Прежний — { $before }.
solo-mean = Средний счёт: { $mean } ({ $games }).
solo-not-counted = Эта партия не засчитывается.
solo-unranked = В таблицы лидеров идут только партии с четырьмя цифрами.
solo-rival = У вас не окончена одиночная партия в другом чате. Доиграйте или сдайте её до первого хода, иначе эта не попадёт в общие таблицы.
solo-not-global = Эта партия не идёт в общие таблицы: когда она началась, другая не была окончена.
hint-exact = Лучший ход. { $count ->
        [1] Это единственное подходящее число.
        [one] Подходит ещё { $count } число.
        [few] Подходят ещё { $count } числа.
       *[many] Подходят ещё { $count } чисел.
    }
hint-estimate = Хороший ход (оценка приблизительная). { $count ->
        [1] Это единственное подходящее число.
        [one] Подходит ещё { $count } число.
        [few] Подходят ещё { $count } числа.
       *[many] Подходят ещё { $count } чисел.
    }

## Отгадывает бот

think-title = { $name } · отгадывает бот
think-start = Задумайте число из { $length } разных цифр и никому не говорите.
think-thinking = Думаю…
think-stumped = Под эти ответы не подходит ни одно число: где-то ошибка.
think-send-number = Пришлите своё число, и я покажу, где именно. Или отмените ответ.
think-reply-number = Ответьте на это сообщение своим числом, и я покажу, где именно. Или отмените ответ.
think-found = Ваше число — { $secret }. Отгадано за { $moves }.
think-told = Вы задумали { $secret }.
think-mistake = Ход { $number }, { $guess }: ваш ответ — { $given }, а верный — { $truth }.
think-abandoned = Хорошо, на этом остановимся.
think-stopped = Вы сделали ход в зачётной партии, поэтому я больше не отгадываю: мои ходы можно было бы повторять там.

## Задача дня

daily-title = Задача дня · { $day }
daily-task = Под все эти строки подходит ровно одно число. Побеждает тот, у кого меньше попыток, а при равенстве — кто быстрее.
daily-missed = Не то. Сверьтесь со строками и попробуйте другое число.
daily-solved = Решено! Ваш результат — { $guesses } и { $time }.
daily-unsolved = В этот раз задача не решена.
daily-streak = Серия: { $days }.
daily-done = Сегодняшнюю задачу вы уже решали.
daily-next = До следующей — { $time }.
daily-share = «Быки и коровы»: задача дня { $day } решена! Мой результат — { $guesses } и { $time }. Серия: { $days }.
daily-invitation = Каждый решает её в личке, раз в день.

## Гонка

race-title = Гонка
race-start = { $name } начинает гонку. У каждого своё загаданное число; побеждает тот, кто отгадает за меньшее число ходов. Чтобы вступить, просто сделайте ход. Время гонки: { $time }.
race-stop = { $name }, закончить гонку для всех?
race-no-winner = Никто не отгадал своё число, так что победителя нет.
race-totals = По очку за каждого, кого удалось обойти. В скобках — сумма после { $count }-й гонки.
race-points = По очку за каждого, кого удалось обойти. 🔁 — следующая гонка, очки складываются.
race-place = { $place }-е место
race-last-call = Все финишировали. Если никто не вступит, итог будет через { $time }.
race-alone = Пока время не вышло, могут вступить и другие.
race-own-quit = Вы сошли с дистанции. Когда гонка закончится, можно будет отгадывать дальше, без зачёта.
race-quit = вне гонки
race-is-on = Гонка уже идёт: ходите кнопками под её сообщением. Команда /race покажет его снова.
race-no-rows = Вы ещё не ходили. Наберите цифры и нажмите ✅.
race-reply = Следующий ход пришлите в ответ на это сообщение.
race-how = Наберите число из { $length } разных цифр и нажмите ✅. Что вы набираете, видно только вам.
race-goes-on = Гонка продолжается.
race-stopped = Гонку остановили досрочно.

## Вызов

terms = { $clock } на ход
terms-no-clock = без часов
terms-manual = ответы вручную
terms-counted = считает бот
terms-together = одновременно
terms-private = в личке
inline-title = <b>Быки и коровы</b>
duel-menu = С кем играем?
challenge-open = { $name } ищет соперника для дуэли. Кто примет вызов?
challenge-personal = { $invitee }, вас вызывает на дуэль { $name }! Принимаете?
challenge-rematch = { $name } предлагает реванш! { $invitee }, принимаете?
challenge-link = Отправьте эту ссылку другу. Кто откроет её первым, тот и сыграет с вами.
challenge-queue = Ищу соперника на тех же условиях. Напишу, когда найдётся, а пока можно играть во что угодно.
challenge-sent = Реванш предложен. Теперь решает { $invitee }.
challenge-undelivered = Я не могу написать игроку { $name }: предложение будет видно только в приложении.
challenge-wait = На ответ есть { $time }.
challenge-terms = Автор вызова может менять условия кнопками.
challenge-invitation = Сыграем дуэль в «Быки и коровы»?
challenge-withdrawn = { $name }, ваш вызов отозван.
challenge-declined = { $name }, дуэли не будет: { $invitee } отказывается.
challenge-lapsed = { $name }, ваш вызов никто не принял.
challenge-queue-left = Поиск соперника отменён.
challenge-queue-lapsed = Соперник не нашёлся. Позовите друга, подождите ещё или сыграйте с ботом.

## Дуэль

duel-title = { $first } — { $second }
duel-secrets = { $names }: загадайте число из { $length } разных цифр. У вас { $time }.
duel-secrets-group = Наберите его кнопками (нажатия видите только вы), возьмите случайное или введите в личке.
duel-secrets-private = Пришлите его сюда, наберите кнопками или возьмите случайное.
duel-own-chat = Ваше время идёт, даже если вы закроете приложение или я не смогу вам написать.
duel-own-chat-no-clock = Возвращайтесь делать ходы, даже если я не смогу вам написать: соперник не обязан ждать дольше десяти минут.
duel-order = Сначала отгадывает { $name }.
duel-round = Раунд { $number }: отгадывает { $name }
duel-own-round = Отгадывает { $name }
duel-own-turn = { $time ->
        [none] { $name }: { $number }-й ход.
       *[other] { $name }: { $number }-й ход, в запасе { $time }.
    }
duel-done = { $name } находит число за { $moves }.
duel-opened = Оба числа загаданы.
duel-to-beat = Чтобы победить, нужно быстрее, чем за { $moves }.
duel-last-move = { $name }, это ваш последний ход: точное попадание даст ничью.
duel-turn = { $name }, ваш { $number }-й ход.{ $time ->
        [none] { "" }
       *[other] { " " }У вас { $time }.
    }
duel-claim = Когда будете уверены, можно сказать «Знаю!»: /claim. Ошибка — поражение.
duel-answer-turn = { $name }, сколько быков и коров? Ошибка — поражение.{ $time ->
        [none] { "" }
       *[other] { " " }У вас { $time }.
    }
duel-guess-awaited = { $time ->
        [none] { $name } делает { $number }-й ход.
       *[other] { $name } делает { $number }-й ход, в запасе { $time }.
    }
duel-answer-awaited = { $time ->
        [none] { $name } считает быков и коров.
       *[other] { $name } считает быков и коров, в запасе { $time }.
    }
duel-may-correct = { $name } может исправить ответ до следующего хода.
duel-corrected = { $name } исправляет ответ: { $guess } — это { $answer }, а не { $was }.
duel-found = { $name } отгадывает за { $moves }. Меняемся ролями.
duel-claimed = { $name } говорит «Знаю!» и отгадывает за { $moves }. Меняемся ролями.
duel-reminder = Напоминаю: в запасе { $time }.
duel-overdue = { $name } давно не ходит. Соперник может подождать или забрать победу. Три дня без хода — поражение.
duel-bot-thinking = Бот думает…
duel-draw = Ничья: ходов поровну.
duel-fewer-moves = Победа по числу ходов.
duel-wrong-claim = { $name } говорит «Знаю!», называет { $claim } и ошибается.
duel-wrong-answer = { $name } отвечает на { $guess } неверно: { $given } вместо { $truth }.
duel-gave-up = { $name } сдаётся.
duel-left = { $name } выходит из игры.
duel-obstructed = { $name } не даёт сопернику или боту продолжать игру.
duel-out-of-time = Время вышло: { $name } проигрывает.
duel-time-is-up = Время вышло.
duel-cancelled = Дуэль отменена до первого хода и не засчитывается.
    .chat = Начать новую: /duel
    .app = Новую дуэль можно начать с главного экрана.
duel-removed = { $name } больше не может писать в группе, поэтому дуэль аннулирована.
duel-unreachable = Мои сообщения не доходят, поэтому дуэль аннулирована.
duel-behind = С одним из игроков нет связи, поэтому решает позиция: { $name } отстаёт на целый ход или больше.
duel-level = С одним из игроков нет связи, а на целый ход никто не отстаёт, поэтому дуэль не засчитана.
duel-position = Сколько всего ходов понадобилось бы при лучшей игре:
duel-count-more = больше { $count } { $count ->
        [one] хода
       *[many] ходов
    }
duel-count-unfinished = не отгадано за { $moves }
duel-count-none = ходов не было
duel-secrets-were = Загадано: { $first } — { $first_secret }, { $second } — { $second_secret }
duel-ratings-group = Рейтинг в группе:
duel-ratings-global = Рейтинг:
duel-unrated = Без рейтинга: за день учитываются только первые три дуэли одной пары.
secret-ask = Ваш соперник — { $opponent }. Загадайте число из { $length } разных цифр и пришлите его сюда.
secret-ask-any = Пришлите число, которое загадываете, а потом выберите дуэль.
secret-which = Для какой дуэли это число?
secret-set = Ваше число — { $secret }.
secret-replace = До первого хода его можно заменить: /secret
secret-go-back = Возвращайтесь в группу: { $group }.
secret-go-back-untitled = Возвращайтесь в группу.
toast-replace = До первого хода его можно заменить.
toast-answer =
    Ваше число: { $secret }
    Ход соперника: { $guess }
    Ваш ответ: { $answer }
toast-beside-guess =
    Ваше число: { $secret }
    Ход соперника: { $guess }
toast-draft-full = Уже набрано { $draft }. ✅ — сделать ход, ⌫ — стереть цифру.
toast-claim = Уверены, что загадано { $code }? Ошибка — поражение. Чтобы сказать «Знаю!», нажмите 🎯 ещё раз; ✅ — обычный ход.

## Турниры

tournament-title = Турнир
tournament-sign-up = идёт запись
tournament-round = тур { $round } из { $rounds }
tournament-own-round = тур { $round }
tournament-finished = окончен
tournament-cancelled = отменён
tournament-not-held = не состоялся
tournament-terms = швейцарская система · { $clock } на ход
tournament-how =
    Нажмите ✅, чтобы участвовать: игроков может быть от { $fewest } до { $most }. Дуэли рейтинговые и идут в личке со мной.
    Начинает турнир его автор или администратор, кнопкой ▶️. На сбор — { $time }.
tournament-legend = За победу и за свободный тур — 2 очка, за ничью — 1. При равенстве решают числа в скобках: сначала сумма очков соперников, затем у кого в среднем меньше ходов до отгадки.
tournament-playing = играет
tournament-out = вне игры
tournament-by-admin = вне зачёта по решению администратора
tournament-no-move = ни одного хода, вне зачёта
tournament-late-entry = Ещё можно присоединиться.
tournament-bye = { $name } отдыхает.
tournament-boards = Дуэли идут в личке со мной.
tournament-out-of-pairings = Турнир закончился досрочно: новых пар не осталось.
tournament-unplayed = Никто не сделал ни одного хода.
tournament-lapsed = Его так и не начали.
tournament-another = Новый турнир: /tournament
tournament-joined = Вы в турнире. Когда он начнётся, я пришлю вашу дуэль в личку.
tournament-joined-late = Вы играете со следующего тура. Дуэль я пришлю в личку.
tournament-withdrawn = Вы вышли из турнира.
tournament-may-return = Чтобы вернуться, нажмите ✅.
tournament-own-bye = В этом туре вы отдыхаете и получаете 2 очка.
tournament-absent = Вы не успели сделать ход, поэтому дуэль проиграна, а вы сняты с турнира.
tournament-earned = Турнирные очки за эту дуэль:
referee-choose = Для администратора, который не играет: выберите номер игрока, чтобы аннулировать его дуэль или снять его с турнира.
referee-duel = Тур { $round }: { $name }, { $score }
referee-void = аннулирована
referee-explained = Аннулированная дуэль идёт в зачёт турнира как ничья, но доигрывается и влияет на рейтинг. Снятый игрок больше не получает соперников и не занимает места. Отменить это нельзя.
referee-voided = Администратор аннулировал дуэль тура { $round }: { $first } — { $second }. В турнире она считается ничьей, а в рейтинг идёт её настоящий результат.
referee-dropped = Администратор снял с турнира игрока { $name }. Начатая дуэль доигрывается.
button-referee = Админам
button-void-duel = Аннулировать дуэль тура { $round }
button-drop-player = Снять с турнира
button-other-player = Другой игрок
button-join = Участвовать
button-withdraw = Выйти
button-come-back = Вернуться

## Партии в других чатах

scoreboard-secrets = { $names }: загадайте число в личном чате. Его открывает кнопка ✉️.
scoreboard-private = Ходы делаются в личке, а итог появится здесь.
scoreboard-over = Партия окончена.
games-title = { $name } · начатые партии
games-none = У вас нет начатых партий. Сыграйте: /new или /duel
games-more = … и ещё { $count }
games-duel = Дуэль, соперник — { $name }
games-challenge = Вызов
games-here = здесь
games-private = в личке
games-elsewhere = в другом чате
games-own-turn = <b>ваш ход</b>
games-their-turn = ход соперника
games-move-there = Ход нужно сделать в том чате.

## Разбор

review-title = { $name } · разбор партии
review-title-think = { $name } · разбор ходов бота
review-title-race = Разбор гонки
review-left = из { $before } { $before ->
        [one] варианта
       *[other] вариантов
    } { $after ->
        [one] остался
       *[other] осталось
    } { $after }
review-folded = … и ещё { $moves }
review-expected = При идеальной игре нужно в среднем { $expected } хода.
review-skill = <b>Ходы:</b> на неточностях потеряно { $lost } хода.
review-skill-perfect = <b>Ходы:</b> ни одной неточности.
review-lucky = <b>Ответы</b> помогли: они сберегли { $luck } хода.
review-unlucky = <b>Ответы</b> мало помогли: они стоили { $luck } хода.
review-even = <b>Ответы</b> помогли как обычно.
review-best = лучший ход
review-good = хороший ход
review-probe = разведка
review-improvable = можно узнать больше
review-arrow = → сколько чисел подходило до хода и после
review-clue = Строка { $number } условия: в { $guess } — { $bulls } { $bulls ->
        [one] бык
        [few] быка
       *[many] быков
    } и { $cows } { $cows ->
        [one] корова
        [few] коровы
       *[many] коров
    }
review-lesson = <b>Присмотритесь: ход { $number },</b> { $guess }
review-tested = Это разведка, само число загадано быть не могло: { $why }.
review-idle = Ответ был известен заранее. Это число не могло быть загадано: { $why }.
review-impossible = Это число не могло быть загадано: { $why }.
review-better = Лучше был ход { $better }: { $why }.
better-certain = других вариантов уже не было
better-at-worst = после него вариантов не больше { $better }, а тут могло остаться { $played }
better-on-average = после него вариантов в среднем { $better }, а тут { $played }
better-could-win = с ним можно было отгадать сразу
better-later = вариантов может остаться столько же или больше, зато их легче различить
review-flawless = Каждый ход — лучший из возможных. Безупречно!
review-strong = Почти идеальная игра: потеряно всего { $lost } хода.
review-sound = Крепкая партия: от идеальной игры её отделяет { $lost } хода.
review-room = Более точные ходы сберегли бы в среднем { $lost } хода. Как именно — в подробностях.
review-unfinished = Число не отгадано: при лучшей игре понадобилось бы ещё около { $remaining } хода. На сделанных ходах потеряно { $lost }.
review-sum = Итого: { $sum } = { $moves }.
review-sum-unfinished = Итого: { $sum } = { $moves } + { $remaining } до разгадки.
review-estimate = Число вариантов точное, остальное — оценка.

## История

history-title = { $name } · сыгранные партии
history-versus = { $name } и { $other } · дуэли
history-here = Только в этой группе.
history-empty = Сыгранных партий пока нет. Начните: /new, или с тренером: /learn
history-no-duels = Между вами дуэлей ещё не было. Чтобы бросить вызов, ответьте командой /duel.
history-tap = Нажмите на номер, чтобы открыть разбор.
history-solo = Соло
history-lesson = Урок
history-shared = Число от друга
history-continued = Доигрывание
history-duel = Дуэль, соперник — { $other }
history-won = победа
history-drawn = ничья
history-lost = поражение
history-score = счёт { $score }
history-void = не засчитана
history-found = отгадано
history-not-found = не отгадано
history-found-in = отгадано за { $moves }
history-not-found-in = не отгадано за { $moves }
pair-score = Счёт личных встреч: { $first } { $wins } – { $losses } { $second }{ $draws ->
        [0] { "" }
        [one] , { $draws } ничья
        [few] , { $draws } ничьи
       *[many] , { $draws } ничьих
    }
page-of = Страница { $page } из { $pages }
button-newer = ‹ Позже
button-older = Раньше ›
button-back = ‹ Назад
button-result = ‹ К итогу
button-next = Дальше ›
button-details = Подробности
button-other-round = Другой раунд
no-such-game = { $count ->
        [0] Здесь у вас пока нет сыгранных партий.
        [one] Здесь у вас всего { $count } сыгранная партия: /history
        [few] Здесь у вас всего { $count } сыгранные партии: /history
       *[many] Здесь у вас всего { $count } сыгранных партий: /history
    }
no-history-by-name = По имени я искать не умею. В группе ответьте на сообщение игрока командой /history.

## Уроки и задачи

welcome-learn = Играете впервые? Тренер покажет, как вычислить число.
button-learn = Учиться с тренером
button-puzzle = Задачи
button-next-puzzle = Следующая задача
button-free-hint = Бесплатная подсказка
button-insist = Всё равно { $guess }
button-solution = Решение
learn-start =
    Я загадал число, а вы его отгадываете. Допустим, загадано <code>1574</code>, а вы прислали <code>5634</code>:
    🐂 4 — бык: цифра стоит на своём месте.
    🐄 5 — корова: цифра есть, но на другом месте.
    Я говорю, сколько быков и коров, но не какие это цифры. Эта партия — просто тренировка.
learn-more = Что ещё можно вычислить
learn-right-digits = <i>Верные цифры</i> строки — это её быки 🐂 и коровы 🐄 вместе: цифры, которые <i>есть</i> в загаданном числе.
learn-nothing-new = Ничего нового наверняка пока не скажешь, но каждый ответ отсеивает часть чисел.
learn-left = { $count ->
        [1] Теперь подходит только одно число. Пришлите его!
        [one] Подходит ещё { $count } число.
        [few] Подходят ещё { $count } числа.
       *[many] Подходят ещё { $count } чисел.
    }
learn-warning = { $guess } не может быть загадано: { $why }.
learn-warning-choice = Этот ход пока не засчитан. Назовите другое число или повторите это, если хотите сделать разведку.
learn-done = Отлично! Когда освоитесь, сыграйте соло: такие партии идут в зачёт.
puzzle-menu = Эти задачи не меняют рейтинг. Какую решаем?
puzzle-title = { $level } задача
puzzle-rated-title = Задача, сложность { $difficulty }
puzzle-easy = Лёгкая
puzzle-medium = Средняя
puzzle-hard = Сложная
puzzle-task = Под все эти строки подходит ровно одно число. Какое?
puzzle-rating = Рейтинг в задачах, по первому ответу: { $change }
solution-title = Решение, { $page } из { $pages }
solution-done = Значит, загадано { $secret }.
give-up-practice = { $name }, сдаётесь и смотрите ответ? ({ $game })
why-from = это видно из { $count ->
        [1] строки
       *[other] строк
    } { $rows }
no-lesson-length = Тренер учит на числах из 3 или 4 цифр.
    .chat = Попробуйте /learn.
    .app = Выберите одну из этих длин.

## Прогресс

card-lost = { $count ->
        [1] В последней партии на неточностях потеряно { $lost } хода
       *[other] В последних { $count } партиях на неточностях терялось по { $lost } хода
    }
card-lost-before = (до этого — по { $lost })
picture-lost = Потери ходов: чем ниже, тем лучше
picture-one-game = Одна партия
picture-trend = Среднее за { $count }
picture-no-progress = Появится после партии соло или дуэли

## Поделиться и напомнить

share-same = «Быки и коровы»: мне удалось отгадать число за { $moves }. Отгадаете его быстрее?
share-found = «Быки и коровы»: отгадано за { $moves }.
share-duel = «Быки и коровы»: наша дуэль.
shared-start = Загадано то же число, что было у друга. Результат друга: { $moves }. Партия без зачёта; друг увидит ваше имя и ваш результат.
continued-start = Итог уже подведён, но число ещё можно отгадать. Эта партия без зачёта.
shared-theirs = У друга: { $moves }.
shared-report-found = { $name } отгадывает ваше число за { $moves }.
shared-report-not-found = { $name } берётся за ваше число, но за { $moves } не отгадывает.
shared-report-own = У вас: { $moves }.
shared-you-win = Победа за вами!
shared-draw = Ничья.
shared-friend-wins = На этот раз побеждает друг.
no-own-secret = Это ваша партия, число вам известно. Отправьте ссылку другу.
no-secret-played = Это число вы уже отгадывали.
    .chat = Партия есть в /history.
button-remind = Напоминать каждый день
button-no-reminders = Не напоминать
reminder = Сегодняшняя задача ждёт вас.
reminder-last = Если не сыграете, больше напоминать не буду.
reminder-on = Буду напоминать о задаче дня в то же время, когда вы решали её в последний раз. Пропустите три раза — перестану.
reminder-off = Больше не напоминаю.

## Выводы. Утверждение и его причина складываются в предложение: «утверждение: причина».

word-and = и
word-or = или
claim-in = { $count ->
        [one] цифра
       *[other] цифры
    } { $digits } есть
claim-out = { $count ->
        [one] цифры
       *[other] цифр
    } { $digits } нет
claim-at = { $digit } стоит на { $place }-м месте
claim-place = { $place }-м
claim-not-at = { $digits } не { $count ->
        [one] стоит
       *[other] стоят
    } на { $places } месте
claim-moves = { $digits } не могут стоять там же, где в строке { $row }
claim-stays = если { $digits } есть, то на том же месте, что в строке { $row }
why-rows = { $count ->
        [1] строка
       *[other] строки
    } { $rows }
why-no-zero = число не начинается с нуля
why-row-full = в строке { $row } { $count ->
        [0] ни быков, ни коров
        [one] всего одна верная цифра, и это { $found }
       *[other] верных цифр всего { $count }, и это { $found }
    }
why-row-all-right = все { $right } { $right ->
        [few] цифры
       *[many] цифр
    } строки { $row } верные
why-row-needs = в строке { $row } есть { $right } { $right ->
        [one] верная цифра
        [few] верные цифры
       *[many] верных цифр
    }, а { $out }
why-all-found = все цифры числа уже найдены, это { $found }
why-hold-all = { $count ->
        [one] в строке
       *[other] в строках
    } { $rows } уже есть все { $held } { $held ->
        [few] верные цифры
       *[many] верных цифр
    }
why-hold-rest = { $count ->
        [one] в строке
       *[other] в строках
    } { $rows } есть { $held } { $held ->
        [one] верная цифра
        [few] верные цифры
       *[other] верных цифр
    }, а { $rest ->
        [one] последняя — это { $found }
       *[other] остальные — это { $found }
    }
why-hold-few = { $count ->
        [one] в строке
       *[other] в строках
    } { $rows } только { $held } { $held ->
        [one] верная цифра
        [few] верные цифры
       *[many] верных цифр
    }, а остальные больше взять неоткуда
why-none-left = все другие цифры уже исключены
why-swap = в строке { $more } вместо { $lost } взяли { $gained }, и верных цифр на { $count } больше, чем в строке { $fewer }
why-shared-few = из цифр { $shared } верных не больше { $most } (см. строку { $other }), а строке { $row } этого мало
why-shared-enough = среди цифр { $shared } верных хотя бы { $least } (см. строку { $other }), а строке { $row } больше и не нужно
why-bulls-found = в строке { $row } { $count ->
        [0] нет быков
        [one] один бык, и это { $found }
       *[other] все быки найдены, это { $found }
    }
why-bulls-left = в строке { $row } { $count ->
        [one] есть бык, а другие её цифры им быть не могут
        [few] есть { $count } быка, а другие её цифры ими быть не могут
       *[many] есть { $count } быков, а другие её цифры ими быть не могут
    }
why-cows-found = в строке { $row } { $count ->
        [0] нет коров
        [one] одна корова, и это { $found }
       *[other] все коровы найдены, это { $found }
    }
why-only-place = другого места для этой цифры нет
why-only-digit = другие цифры туда не подходят
why-no-place = для неё не осталось места
why-then = , значит,{ " " }
why-otherwise = допустим, { $claim }. Тогда { $clash }
why-otherwise-steps = допустим, { $claim }. Тогда { $steps }. Но теперь { $clash }
why-trial = я перебрал все другие варианты, и ни один не подходит к строкам
why-suppose = А что, если { $claim }?
why-so = Но тогда { $clash }. Значит, <b>{ $claim }</b>.
clash-row = в строке { $row } { $what ->
        [many-digits] слишком много верных цифр
        [few-digits] не хватает верных цифр
        [many-bulls] слишком много быков
        [few-bulls] не хватает быков
       *[many-cows] слишком много коров
    }
clash-too-long = { $count ->
        [0] цифр получается больше, чем помещается в число
        [1] вместе со строкой { $rows } цифр получается больше, чем помещается в число
       *[other] строкам { $rows } нужно больше верных цифр, чем помещается в число
    }
clash-too-short = на целое число не хватает цифр{ $count ->
        [0] { "" }
        [1] { " " }(см. строку { $rows })
       *[other] { " " }(см. строки { $rows })
    }
clash-shared = { $count ->
        [one] строке { $needs } нужна цифра { $shared }, а в строке { $allows } она лишняя
       *[other] строке { $needs } нужно больше верных среди цифр { $shared }, чем позволяет строка { $allows }
    }
clash-no-place = цифре { $digit } негде стоять
clash-no-digit = на { $place }-е место нечего поставить
conflict-row = в строке { $row }
conflict-clue = в строке { $row } условия
conflict-many-digits = { $row } { $wanted ->
        [0] нет верных цифр
        [one] всего одна верная цифра
       *[other] верных цифр всего { $wanted }
    }, а этот ход берёт из неё { $keeps ->
        [one] цифру
       *[other] цифры
    } { $kept }
conflict-few-digits = { $row } есть { $wanted } { $wanted ->
        [one] верная цифра
        [few] верные цифры
       *[many] верных цифр
    }, а этот ход { $keeps ->
        [0] не берёт из неё ни одной
        [one] берёт из неё только цифру { $kept }
       *[other] берёт из неё только цифры { $kept }
    }
conflict-many-bulls = { $row } { $wanted ->
        [0] нет быков
        [one] всего один бык
       *[other] быков всего { $wanted }
    }, а этот ход оставляет { $keeps ->
        [one] цифру { $kept } на том же месте
       *[other] цифры { $kept } на тех же местах
    }
conflict-few-bulls = { $row } есть { $wanted } { $wanted ->
        [one] бык
        [few] быка
       *[many] быков
    }, а этот ход { $keeps ->
        [0] не оставляет на месте ни одной её цифры
       *[other] оставляет на месте только { $kept }
    }
notes-in = Есть: { $digits }
notes-out = Нет: { $digits }
notes-places = Места: { $places }

## Таблицы лидеров

top-duel = Дуэли
top-solo = Соло
top-daily = Задача
top-day = Сегодня
top-week = Неделя
top-month = Месяц
top-all = Всё время
top-all-tab = Всё
top-group = Эта группа
top-global = Все игроки
top-legend-rating = Рейтинг, затем победы–ничьи–поражения.
top-legend-points = Победа — 2 очка, ничья — 1; затем победы–ничьи–поражения.
top-legend-solo = Ходов на партию без учёта везения, за последние 20 партий: лучшая игра — 5,21, слабые ходы и подсказки добавляют к этому.
top-legend-mean = Средний счёт: чем меньше, тем лучше.
top-legend-unscored = … Эти партии я ещё разбираю.
top-legend-daily = Сначала число решённых задач, потом попытки, потом время.
top-legend-provisional = * Ниже остальных, пока не сыграно пять партий.
top-legend-provisional-duel = * Ниже остальных, пока не сыграно пять дуэлей хотя бы с двумя соперниками.
top-empty = Здесь пока никого. Откройте счёт: { $command }
top-absent = { $name }, вас здесь пока нет. Сыграйте: { $command }
top-hidden = { $name }, вы скрыты из общих таблиц. Изменить: /privacy
top-climb = { $name } поднимается на { $place }-е место ({ $board }).

## Администраторам группы

wins = { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    }
top-race = Гонки
top-season = Сезон { $number }
top-season-tab = Сезон
top-season-empty = В том сезоне в этой таблице никого не было.
top-excluded = { $name }, вас убрали из таблиц этой группы. Вернуть может администратор.
top-legend-race = Победы в гонках с четырьмя цифрами.
top-legend-race-global = Победы в гонках с четырьмя цифрами, где были соперники; не больше трёх в день.
season-question =
    Завершить { $number }-й сезон и начать новый?

    Я объявлю победителей, а таблицы и рейтинг этой группы начнутся с нуля. Прежние можно будет посмотреть, общие таблицы не изменятся. Отменить это будет нельзя.
season-anonymous = Кнопки могут не узнать анонимного администратора, поэтому можно просто написать <code>/season да</code>.
button-close-season = Завершить сезон
season-goes-on = Хорошо, сезон продолжается.
season-closed = { $number }-й сезон завершён.
season-podium = <b>Победители { $number }-го сезона</b>
season-no-winners = В сезоне { $number } победителей нет.
season-next = Начинается { $number }-й сезон, и все снова на равных. Полные таблицы прошлого: <code>/top сезон { $last }</code>
excluded = { $name } больше не участвует в таблицах этой группы, но играть может. Чтобы вернуть, ответьте на сообщение игрока командой /include.
included = { $name } снова в таблицах этой группы.
void-duel = Администратор отменил эту дуэль, так что она не засчитывается.
void-race = Администратор отменил гонку, так что победителя нет.
void-game = { $name }, администратор отменил вашу партию, она не засчитывается.
void-challenge = { $name }, администратор отменил ваш вызов.
moved-chat-lost = Я больше не могу писать туда, где шла эта партия, поэтому она продолжается в личном чате.
moved-removed = Игрока удалили из группы или лишили слова, поэтому партия продолжается в личном чате.
moved-called-off = Администратор отменил эту партию в группе. Она продолжается здесь и идёт только в общий зачёт.
called-off-here = Администратор отменил эту партию, и в зачёт группы она не идёт. Но она уже началась, поэтому продолжается в личном чате и идёт в общий зачёт.
no-not-an-admin = Это могут только администраторы группы.
no-season-by-member = Начать новый сезон могут только администраторы. Посмотреть прошлый: /top прошлый сезон
no-void-by-member = Отменить чужую партию могут только администраторы группы.
no-void-by-anonymous = Я не могу проверить, не играет ли анонимный администратор в этой партии. Отправьте /cancel от своего имени.
no-own-game = Вы сами играете в этой партии, поэтому отменить её не можете. Попросите администратора, который в ней не участвует, или сдайтесь: /giveup
no-already-called-off = Эта партия здесь уже отменена.
no-removed-from-group = Вас удалили из группы, где идёт эта игра. Если вы вернулись, сначала ответьте мне там.
no-groups-only = Эта команда — для таблиц группы, отправьте её там.
no-global-season = Сезоны бывают только в таблицах самой группы.
no-season-not-asked = Сейчас подтверждать нечего. Сначала отправьте /season.
no-empty-season = В таблицах этого сезона пока никого, так что завершать нечего.
no-such-season = { $number ->
        [1] В этой группе ещё идёт первый сезон. Его таблицы: /top
       *[other] В этой группе пока идёт только { $number }-й сезон.
    }
no-whom-to-exclude = Кого именно? Отправьте эту команду в ответ на сообщение игрока. По имени я искать не умею.
no-already-excluded = Этот игрок уже убран из таблиц группы. Вернуть: /include
no-not-excluded = Этого игрока не убирали из таблиц группы.

## Владельцам бота

farewell = Извините, я закрытый бот, а этой группы нет в моём списке, так что я ухожу. Если мой владелец захочет меня сюда пустить, ему понадобится id группы: <code>{ $id }</code>
unknown-user = Пользователь { $id }
banned = { $name } теперь в чёрном списке: начатые партии проиграны, в таблицах этого игрока больше нет, и отвечать ему я не буду. Отменить: <code>/unban { $id }</code>
unbanned = { $name } снова может играть и возвращается в таблицы.
duel-banned = { $name } теперь в чёрном списке бота.
usage-players = <b>Игроков, закончивших хотя бы партию: { $count }</b>
usage-groups = <b>Группы, в которых играли</b>
usage-lately = За сутки — { $day }, за 7 дней — { $week }, за 30 дней — { $month }.
usage-banned = В чёрном списке: { $count }.
usage-games = <b>Сыграно партий: { $count }</b>
usage-live = Сейчас идёт партий и вызовов: { $count }.
no-private-bot = Я закрытый бот и играю только с участниками своих групп. Если вы в одной из них, отправьте мне там любую команду и возвращайтесь.
no-banned = Владелец бота внёс вас в чёрный список. Стереть свои данные по-прежнему можно: отправьте /forget в чате.
no-owners-only = Это могут только владельцы бота, а вашего id ({ $id }) в их списке нет.
no-owner-banned = Это один из владельцев бота, его заблокировать нельзя.
no-already-banned = Этот игрок уже в чёрном списке.
no-not-banned = Этого игрока нет в чёрном списке.
no-whom-to-ban = Кого именно? Ответьте на сообщение игрока или укажите его id, например /ban 123456789. По имени я искать не умею.
no-two-targets = Вы ответили одному человеку, а id указали другого. Оставьте что-то одно.

## Карточка игрока

card-solo = Соло: { $games }, средний счёт { $mean }, лучший — { $best }
card-solo-length = Соло, { $digits }: { $games }, средний счёт { $mean }, лучший — { $best }
card-no-solo = Соло: партий пока нет — /new
card-duels = Дуэли: { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    }, { $draws } { $draws ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }, { $losses } { $losses ->
        [one] поражение
        [few] поражения
       *[many] поражений
    }
card-win-streak = Побед подряд: { $current }, рекорд — { $best }
card-no-duels = Дуэли: пока не было — /duel
card-results = побед — { $wins }, ничьих — { $draws }, поражений — { $losses }
card-other-duels = Дуэли с другим числом цифр: { $results }
card-bot-duels = Дуэли с ботом: { $results }
card-races = Выиграно гонок: { $wins } из { $count }
card-puzzle-rating = Рейтинг в задачах: { $rating } ({ $puzzles })
card-daily = Решено задач дня: { $count }
card-titles = Побед в турнирах: { $count }
card-daily-streak = Дней подряд: { $current }, рекорд — { $best }
card-no-daily = Задачи дня: пока не решались — /daily
picture-games = { $count ->
        [one] Партия соло
        [few] Партии соло
       *[many] Партий соло
    }
picture-mean = Средний счёт
picture-best = Лучший счёт
picture-rating = Общий рейтинг
picture-moves = Ходов за партию
picture-player = Игрок
picture-perfect = Идеальная игра
picture-no-games = Партий пока нет
picture-ratings = Рейтинг в дуэлях
picture-puzzle-ratings = Рейтинг в задачах
picture-no-duels = Рейтинговых дуэлей пока нет

## Настройки

settings =
    <b>Настройки</b>
    Язык: русский
    Длина числа: { $digits }
    Число может начинаться с нуля: { $zero }
    Ответы в дуэлях вручную: { $manual }
    Дуэли: { $clock }

    В начатых партиях правила не меняются.
settings-admins = Менять настройки могут только администраторы.
settings-private = Дуэли и одиночные партии идут в личке, а засчитываются здесь.
settings-topic = Я играю только в одной теме.
settings-private-off = Играть здесь
settings-private-on = Играть в личке
settings-topic-any = В любой теме
settings-topic-this = Только в этой
topic-pointer = В этой группе я играю только в одной теме.
settings-yes = да
settings-no = нет
settings-language = Русский
settings-zero-on = 0 в начале: да
settings-zero-off = 0 в начале: нет
settings-manual-off = Считает бот
settings-manual-on = Ответы вручную
toast-saved = Сохранено.

## Отказы: не длиннее 200 знаков, потому что любой может стать всплывающей подсказкой

no-repeats = Цифра { $digit } повторяется. Все цифры должны быть разными.
no-too-few = Слишком мало цифр: { $found }, а нужно { $length }.
no-zero-dropped = Не потерялся ли 0 в начале?
no-too-many = Слишком много цифр: { $found }, а нужно { $length }.
no-wrong-length = В этой партии числа из { $length } цифр.
no-not-digits = Нужно число из { $length } разных цифр, например { $example }.
no-impossible = Ответ { $answer } невозможен для числа из { $length } цифр. Пересчитайте, пожалуйста.
no-ambiguous-answer = Не пойму, где здесь быки, а где коровы.
no-half-answer = Это только половина ответа: нужны и быки, и коровы.
no-unsure-answer = Не уверен, что это ваш окончательный ответ.
no-unreadable-answer = Я понял не всё.
no-another-guess = Вы написали { $named }, а ответить нужно на другой ход.
no-unknown-option = Не понимаю, что значит «{ $word }». Примеры есть в /help.
no-conflict = «{ $first }» или «{ $second }»? Выберите что-то одно.
no-length = В числе может быть от 3 до 6 цифр.
no-clock = На ход можно дать от 30 секунд до 7 дней. Например: 2м.
no-rounds = Туров может быть от 1 до { $count }. Например: /tournament 5 туров 1м
no-tournament-in-private = Турниры проводятся в группах. Добавьте меня в группу и отправьте /tournament там.
no-second-tournament = Здесь уже идёт турнир. Отменить его, ответив /cancel на таблицу, может администратор, который не играет, а до начала — и автор.
no-tournament-over = Этот турнир уже закончился.
no-tournament-begun = Турнир уже начался.
no-too-few-players = Чтобы начать, нужно хотя бы { $count } игрока.
no-tournament-full = Мест больше нет: в турнире уже { $count } игрока.
no-too-late-to-join = Вступить в этот турнир уже поздно.
no-already-in = Вы уже в турнире.
no-not-in = Вы не участвуете в турнире.
no-join-in-group = Чтобы участвовать, нажмите ✅ под сообщением о турнире в его группе.
no-not-the-organiser = Это может сделать только автор турнира или администратор.
no-barred = Вы выбыли из этого турнира, и вернуться в него нельзя.
no-not-the-referee = Когда турнир начался, это может только администратор, который в нём не играет.
no-already-ruled = Это уже сделано или больше невозможно.
no-reply-to-table = Это таблица турнира. Дуэли идут в личке со мной.
no-game-over = Эта партия уже окончена.
no-repeated = Число { $guess } уже было ({ $number }-й ход): { $answer }. Назовите другое, ход не потрачен.
no-given = Число { $guess } есть в условии: { $answer }. Назовите другое, попытка не потрачена.
no-not-your-turn = Сейчас отгадываете не вы.
no-secrets-not-set = Дуэль начнётся, когда оба числа будут загаданы.
    .chat = Кнопки для этого: /board
    .app = Дождитесь соперника.
no-secrets-locked = После первого хода менять число нельзя.
no-digit-taken = Цифра { $digit } уже набрана. Все цифры должны быть разными.
no-answer-awaited = Дождитесь ответа на свой прошлый ход.
no-not-the-keeper = Отвечает только тот, чьё число отгадывают.
no-bot-answers = В этой дуэли быков и коров считаю я, отвечать не нужно.
no-nothing-to-answer = Сейчас отвечать не на что.
no-stale-answer = Это относится к прошлому ходу. Ответьте на последнее сообщение.
no-same-answer = Вы уже так ответили.
no-manual-together = Ответы вручную возможны только по очереди: иначе каждому пришлось бы и отгадывать, и отвечать разом. Выберите одно.
no-crossed-answer = Ваше сообщение разминулось с последним ответом соперника и не засчитано. Посмотрите на доску и повторите его.
no-more-corrections = Ответ можно исправить не больше трёх раз, так что остаётся последний.
no-hit-is-announced = Число не отгадано: о точном попадании я объявил бы сам. Пересчитайте, пожалуйста.
no-nothing-to-take-back = Ответов ещё не было, отменять нечего.
no-own-challenge = С собой сыграть не получится.
    .chat = Попробуйте /duel бот.
    .app = Новую дуэль можно начать с главного экрана.
no-not-invited = Этот вызов адресован не вам.
no-game = Здесь у вас нет начатой партии. Начните новую: /new
no-not-your-game = Это чужая партия.
    .chat = Начните свою: /new
    .app = Свою можно начать с главного экрана.
no-not-your-button = Эта кнопка не для вас.
no-stale-button = Эта кнопка больше не действует.
no-not-understood = Не понимаю. Начните партию командой /new или загляните в /help.
no-unknown-command = Не знаю такой команды. Список — в /help.
no-anonymous = Когда вы пишете от имени группы или канала, я не знаю, кто вы. Напишите от своего имени.
no-secret-in-group = Это число видели все, загадывать его нельзя. Наберите другое кнопками или пришлите мне в личку.
no-secret-is-private = Не пишите своё число здесь. Наберите его кнопками под сообщением о дуэли или пришлите мне в личку.
no-secret-wanted = Сейчас нет дуэли, для которой нужно загадать число.
no-secret-yet = Вы ещё не загадали число.
no-already-duelling = У вас здесь уже идёт дуэль.
    .chat = Сначала доиграйте её: /board
    .app = Сначала доиграйте её: она на главном экране.
no-opponent-busy = У этого игрока уже идёт дуэль. Попробуйте, когда она закончится.
no-opponent-gone = С этим соперником больше не сыграть.
    .chat = Начните новую дуэль: /duel
    .app = Новую дуэль можно начать с главного экрана.
no-again-in-group = Эта партия — из группы. Начните следующую там, чтобы она пошла в зачёт.
no-busy-in-private = У вас уже идёт такая партия в личке со мной. Сначала доиграйте её.
no-opponent-is-bot = Боты, каналы и анонимные администраторы не играют. Ответьте человеку или попробуйте /duel бот.
no-name-in-private = Я не могу написать человеку первым. Отправьте просто /duel и выберите ссылку для друга.
no-duel-by-name = Если «{ $name }» — это человек, ответьте на его сообщение командой /duel. Если это условие дуэли, я его не знаю: примеры есть в /help.
no-challenge = Для вас здесь нет вызова. Бросьте свой: /duel
no-challenge-taken = Этот вызов уже принят.
no-rematch-offered = Реванш уже предложен, теперь решает соперник.
no-link-used = Эта ссылка уже использована.
    .chat = Попросите новую или создайте свою: /duel
    .app = Новую дуэль можно начать с главного экрана.
no-link-invalid = Ссылка устарела или неверна.
    .chat = Попросите новую или загляните в /help.
    .app = Новую дуэль можно начать с главного экрана.
no-nothing-to-cancel = Отменять нечего. Чтобы закончить партию, есть /giveup.
no-cancel-by-table = Отменить турнир, ответив /cancel на таблицу, может администратор, который не играет, а до начала — и автор. Чтобы выйти, нажмите под ней 🚪.
no-claim-outside-duel = «Знаю!» говорят только в дуэли. Здесь просто пришлите число.
no-hint-outside-solo = Подсказки есть только в одиночной игре и на уроке.
    .chat = Начните с /new или /learn.
no-nothing-to-review = Разбирать нечего: нет законченной партии с ходами.
no-moves-to-review = В этой партии у вас не было ходов, разбирать нечего.
no-under-way = Такая партия уже идёт.
    .chat = Её покажет /board.
    .app = Она на главном экране.
no-too-many-games = У игрока может идти не больше { $count } партий сразу. Сначала нужно закончить одну из них.
    .chat = Ваши покажет /games.
    .app = Ваши — на главном экране.
no-race-in-private = Для гонки нужна группа. Добавьте меня в группу или сыграйте соло: /new
no-not-the-starter = Остановить гонку может её автор, пока никто не отгадал своё число, или администратор, который в ней не участвует.
no-race-full = Мест нет: в гонке не больше { $count } игроков. Вступайте в следующую.
no-finished = Для вас эта гонка уже закончена. Дождитесь итога.
no-admins-only = Менять настройки могут только администраторы. Анонимный администратор может написать их словами: /settings 5 вручную 2м
no-admins-unknown = Не удалось узнать, кто здесь администратор. Попробуйте ещё раз.
no-bot-card = У ботов нет карточки. Ответьте игроку или отправьте просто /stats.
no-card-by-name = По имени я искать не умею. В группе ответьте на сообщение игрока командой /stats.
no-played-elsewhere = Эта партия идёт в другом чате, и ходить нужно там: ссылка есть в /games. Чтобы играть здесь, сначала отправьте /board.
no-other-topic = В этой группе я играю только в одной теме, и это не она.
no-only-in-forums = Ограничить меня одной темой можно только в группе с темами.
no-only-in-groups = Играть в личке можно только партии, начатые в группе.
no-played-in-private = Эта партия идёт в личке со мной. Сделайте ход там.
no-draft-unfinished = Сначала наберите все цифры.
no-old-board = Это сообщение устарело. Продолжайте в последнем: набранные цифры сохранены.
no-still-working = Я ещё считаю то, о чём вы просили раньше. Попробуйте чуть позже.
no-backed-up = Ответы вам в этой группе ещё ждут отправки. Начните игру, когда они придут.
no-earlier-game = Эта партия уже окончена. Та, что идёт сейчас: /board
no-anothers-game = Это чужая партия. Ответьте на сообщение со своей или покажите её заново: /board
no-forwarded = Пересланное сообщение не считается ни ходом, ни командой. Напишите его сами.
no-edited = Правка сообщения — не ход, так что ничего не изменилось. Пришлите новое сообщение.
no-talk = Это не ход, а сообщений сопернику я не передаю. Ваша партия: /board
no-too-fast = Слишком много сообщений. Продолжим через минуту.
no-sorry = Извините, у меня что-то сломалось. Попробуйте ещё раз.

## Меню команд

menu-new = Одиночная игра
menu-duel = Вызвать на дуэль
menu-board = Показать текущую партию
menu-daily = Задача дня
menu-race = Гонка: играют все сразу
menu-top = Таблицы лидеров
menu-help = Все команды
menu-rules = Правила с примером
menu-settings = Настройки чата
menu-learn = Учиться с тренером
menu-admin-season = Админам: начать новый сезон
menu-admin-settings = Админам: настройки группы

## Терминал

play-group = Терминал
play-help =
    Пишите как в Telegram: /new, потом 1234.
      #3 или [текст]        нажать кнопку по номеру или части надписи
      bob: /duel            сказать от имени Боба в группе
      bob (private): 1234   сказать от имени Боба в его личке
      @bot одновременно    встроенный режим: отправить игру в группу
      :group  :private      перейти самому; в группу вы идёте за другими
      :wait 10m             промотать время
      :quit                 выйти (или Ctrl-D)
play-in-group = группа
play-in-private = личка: { $name }
play-toast = видит только { $name }
play-edited = изменено
play-picture = Картинка сохранена: { $path }
play-no-button = Такой кнопки здесь нет.
play-link = Ссылка ведёт за пределы игры: { $url }

## Профиль бота в Telegram. Простой текст, не длиннее 512 и 120 знаков

profile-description =
    Отгадайте задуманное число: после каждого хода вы узнаёте, сколько в нём быков 🐂 и коров 🐄.

    Играйте в одиночку, решайте задачу дня или вызывайте друзей на дуэль. В группе есть гонки, турниры и таблицы лидеров.
profile-short = «Быки и коровы»: отгадайте задуманное число. Игра в одиночку, дуэли, задача дня и турниры.
