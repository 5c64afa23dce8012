# Про гравців — лише в теперішньому часі або безособово: стать гравця невідома.
# Імена й час ($time, $clock) не відмінюються, тому завжди стоять у називному відмінку.

## Слова

nameless = Гравець
the-bot = { $level ->
        [easy] Бот-новачок
        [normal] Бот-аматор
       *[master] Бот-майстер
    }
moves = { $count } { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
digits = { $count } { $count ->
        [one] цифра
        [few] цифри
       *[many] цифр
    }
hints = { $count } { $count ->
        [one] підказка
        [few] підказки
       *[many] підказок
    }
guesses = { $count } { $count ->
        [one] спроба
        [few] спроби
       *[many] спроб
    }
games = { $count } { $count ->
        [one] партія
        [few] партії
       *[many] партій
    }
points = { $count } { $count ->
        [one] очко
        [few] очки
       *[many] очок
    }
puzzles = { $count } { $count ->
        [one] задача
        [few] задачі
       *[many] задач
    }
rounds = { $count } { $count ->
        [one] тур
        [few] тури
       *[many] турів
    }
days = { $count } { $count ->
        [one] день
        [few] дні
       *[many] днів
    }
hours = { $count } { $count ->
        [one] година
        [few] години
       *[many] годин
    }
minutes = { $count } { $count ->
        [one] хвилина
        [few] хвилини
       *[many] хвилин
    }
seconds = { $count } { $count ->
        [one] секунда
        [few] секунди
       *[many] секунд
    }
time-hours = { $count } год
time-minutes = { $count } хв
time-seconds = { $count } с
decimal-point = ,
date = { $day } { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    } { $year }

## Привітання й довідка

button-app = 📱 Відкрити в застосунку
open-the-app = У застосунку є клавіатура й позначки для цифр, які ви відкинули.

welcome =
    <b>Бики й корови</b>
    Відгадайте число з чотирьох різних цифр. Після кожного ходу ви дізнаєтеся, скільки цифр стоїть на своєму місці (🐂), а скільки — не на своєму (🐄).

    Натисніть кнопку, щоб почати.
greeting =
    <b>Бики й корови</b>
    Відгадайте число з чотирьох різних цифр: 🐂 — цифра на своєму місці, 🐄 — на чужому.

    Грайте самі, викликайте одне одного на дуель або відгадуйте наввипередки. Щоб зробити хід, надішліть число у відповідь на моє повідомлення.

    Усі команди: /help
help =
    <b>Бики й корови</b>
    Щоб зробити хід, надішліть число, наприклад 1234. У групі — у відповідь на моє повідомлення.

    /new — я загадую, ви відгадуєте
    /duel — викликати на дуель
    /daily — задача дня
    /learn — партія з тренером
    /top — таблиці лідерів

    /rules · /settings · /privacy
help-games =
    <b>Інші ігри</b>
    /think — ви загадуєте, я відгадую
    /puzzle — задача за вашим рівнем; або <code>/puzzle складна</code>
    <code>/new 5</code> — число від 3 до 6 цифр

    <b>У будь-якій грі</b>
    /guess 1234 — або просто число
    /hint — найкращий хід у грі соло
    /board — показати партію ще раз
    /games — усі розпочаті партії
    /giveup — здатися
help-duels =
    <b>Дуелі</b>
    <code>/duel @name 2хв</code> — дві хвилини на хід
    <code>/duel одночасно у приваті</code>
    <code>/duel вручну</code> — рахуєте самі
    <code>/duel бот новачок</code> — проти мене

    /accept, /cancel — прийняти чи скасувати виклик
    /secret 1234 — загадати число, у приваті
    /claim 1234 — «Знаю!», якщо рахуєте самі
    /answer 1 2 — бики, потім корови
help-results =
    <b>Ваші результати</b>
    /review — розбір останньої партії; /review 2 — передостанньої
    /history — зіграні партії
    /stats — ваша картка
    <code>/top соло тиждень загальний</code> — будь-яка таблиця

    /privacy — що я зберігаю і як сховатися
    /forget — стерти все
help-groups =
    <b>У групі</b>
    /race — перегони, грають усі разом
    /tournament — турнір за швейцарською системою
    <code>/tournament 5 турів 1хв</code>

    <b>Адміністраторам</b>
    /settings — мова, час, гра у приваті
    /season — почати таблиці спочатку
    У відповідь на повідомлення:
    /exclude, /include — прибрати з таблиць і повернути
    /cancel — скасувати партію чи турнір
button-help-games = Інші ігри
button-help-duels = Дуелі
button-help-results = Результати
button-help-groups = У групі
button-help = Довідка
rules =
    <b>Правила</b>
    Загадано число з чотирьох різних цифр; воно може починатися з нуля. Кожен хід — теж чотири різні цифри.

    🐂 Бик — цифра на своєму місці.
    🐄 Корова — цифра є, але стоїть деінде.

    Нехай загадано <code>1574</code>:
    <code>1. 7208  0🐂 1🐄</code> — 7 є коровою
    <code>2. 5634  1🐂 1🐄</code> — 4 є биком, 5 — коровою

    <b>Соло.</b> Рахунок — це ходи плюс підказки: що менше, то краще. Щоб здатися, надішліть 0: рахунок буде щонайменше 12.

    <b>Дуель.</b> Кожен загадує число. Спершу відгадує один, потім другий. Перемагає той, кому знадобилося менше ходів; порівну — нічия.
    • Годинника немає, якщо ви його не вибрали. За десять хвилин без ходу суперник може забрати перемогу.
    • Якщо відповідаєте вручну, хибна відповідь, не виправлена до наступного ходу, — поразка. Сказати «Знаю!» (/claim) і помилитися — теж.
rules-in-brief =
    Відгадайте число з різних цифр. Першим може бути 0.
    🐂 — цифра на своєму місці.
    🐄 — цифра є, але на іншому місці.
    Загадано 1574: хід 5634 дає 1🐂 (це 4) і 1🐄 (це 5).
privacy =
    <b>Що я зберігаю</b>
    • Ваш id у Telegram, ім’я і те, чи сховано вас із загальних таблиць.
    • Ваші партії з усіма ходами, їхню оцінку порівняно з найкращою грою та годину, коли закінчилася остання.
    • Ваші результати, рейтинг, серії, місця в минулих сезонах і групи, у яких ви грали, з їхніми назвами.
    • З ким ви мали дуелі і який у вас із ними рахунок.
    • Ваші перемоги в турнірах і рядок у турнірній таблиці — ще тиждень після кінця турніру.
    • Якщо ввімкнено нагадування — коли ви востаннє розв’язували задачу дня.
    • Якщо я закритий бот — у яких із моїх груп я вас бачив.
    • Налаштування чатів, чи заблокували ви мене, і ще не надіслані відповіді.
    • Поки триває партія чи діє виклик — назву групи, @ім’я того, кого викликали, набрані вами цифри й позначки в застосунку.
    • Код замість вашого id — для денних обмежень, старих запрошень, блокування, заборони знову увійти в поточний турнір та вилучення з таблиць групи. Лише ці коди й лишаються після /forget.

    Листування я не зберігаю. У загальних таблицях видно лише ім’я, без посилання; сховатися з них можна кнопкою нижче.

    Стерти все про себе: /forget У моїх резервних копіях ім’я та партії можуть лишатися ще до тижня.
forget-question = { $name }, стерти ваше ім’я, результати, рейтинг і серії в усіх чатах? Розпочаті партії буде здано. Повернути дані не вдасться.
forget-done = Готово: ваші дані стерто.
forget-kept = Нічого не стерто.
toast-hidden = Тепер вас не видно в загальних таблицях.
toast-shown = Тепер вас видно в загальних таблицях.
cancelled = Скасовано.

## Кнопки

button-solo = Грати соло
button-duel = Дуель
button-think = Відгадує бот
button-daily = Задача дня
button-race = Перегони
button-rules = Правила
button-language = Мова
button-top = Лідери
button-hint = Підказка (коштує хід)
button-give-up = Здатися
button-stop = Завершити гру
button-restart = Здатися й почати знову
button-give-up-other = Здати ту партію
button-claim-code = Знаю: { $code }
button-yes-give-up = Так, здаюся
button-yes-stop = Так, завершити
button-play-on = Граю далі
button-again = Ще раз
button-new-game = Нова гра
button-rematch = Реванш
button-go-on = Відгадувати далі
button-claim-win = Забрати перемогу
button-ask-again = Викликати знову
button-review = Розбір
button-my-review = Мій розбір
button-accept = Прийняти
button-cancel = Скасувати
button-decline = Відмовитися
button-random = Навмання
button-privately = У приваті
button-my-secret = Моє число
button-my-rows = Мої ходи
button-take-back = Скасувати відповідь
button-friend = З другом за посиланням
button-anyone = З будь-ким охочим
button-easy = Новачок
button-normal = Аматор
button-master = Майстер
button-send-link = Надіслати другові
button-share = Поділитися
button-solve = Розв’язати
button-hide = Сховати мене
button-show = Показувати мене
button-forget = Стерти
button-begin = Почати
button-correct = Виправити відповідь
button-open-chat = Відкрити партію
button-pick-chat = Обрати чат…
button-go-to-topic = Перейти до гілки

## Дошка

board-folded = … вище ще { $moves }
board-no-zero = Число не починається з нуля.
board-spelt = { $guess } словами: { $bulls ->
        [0] жодна цифра не стоїть на своєму місці
        [1] одна цифра стоїть на своєму місці
       *[other] на своїх місцях стоять { $bulls } із цифр
    } (🐂), а { $cows ->
        [0] решти в числі немає
        [1] одна є в числі, але на іншому місці
       *[other] { $cows } є в числі, але на інших місцях
    } (🐄).
board-secret = Було загадано { $secret }.
board-send = Надішліть число з { $length } різних цифр.
board-reply = Надішліть у відповідь на це повідомлення число з { $length } різних цифр або натисніть /guess.
board-keypad = Наберіть число з { $length } різних цифр і натисніть ✅.
board-tap-answer = Натисніть кнопку з відповіддю. 👁 покаже ваше число поруч із ходом.
board-send-answer = Натисніть кнопку або напишіть, скільки биків і скільки корів: <code>1 2</code>.
board-reply-answer = Натисніть кнопку або напишіть у відповідь на це повідомлення, скільки биків і скільки корів: <code>1 2</code>.
board-exhausted = Це вже сотий промах, тож партію завершено.
board-misses-left = На сотому промаху партія закінчується. Лишилося ходів: { $count }.
ask-guess = { $name }, який ваш хід?
ask-claim = { $name }, яке число загадано? Помилитеся — програєте дуель.
ask-answer = { $name }, скільки биків і скільки корів? Наприклад: <code>1 2</code>
offer-code = { $name }, це ваш хід? Натисніть, щоб зробити його.
offer-claim = 🎯 — сказати «Знаю!». Помилитеся — програєте.
offer-answer = Оберіть відповідь на { $guess }.
offer-correction = Ваша відповідь на { $guess } лишається чинною: { $answer }. Щоб виправити її, оберіть іншу.
offer-hint = { $name }, підказка в партії соло додасть 1 до рахунку.
offer-games = У що зіграємо?
offer-accept = { $name }, щоб прийняти виклик, натисніть кнопку.
give-up-solo = { $name }, здаєте партію соло?
give-up-other = { $name }, здаєте партію соло, розпочату в іншому чаті? Її рахунок буде щонайменше 12.
give-up-other-done = Партію в іншому чаті здано.
give-up-daily = { $name }, здаєтеся в задачі дня?
give-up-think = { $name }, завершити гру? Я більше не відгадуватиму ваше число.
give-up-duel = { $name }, здаєтеся в дуелі?
give-up-race = { $name }, зійти з дистанції?
give-up-declined = { $name } грає далі.
cost-nothing = Ви нічого не втрачаєте.
cost-score = Рахунок партії буде { $score }.
cost-daily = Другої спроби сьогодні не буде, а серія, якщо вона є, перерветься.
cost-puzzle-rating = Це зарахується як хибна відповідь, і рейтинг у задачах знизиться.
cost-duel = Вам зарахують поразку.
cost-race = Решта продовжить перегони, а ви залишитеся без місця.

## Соло

solo-title = { $name } · соло
solo-start = Число загадано.
solo-under-way = У вас уже триває партія.
solo-turn = Ваш { $number }-й хід.
solo-hints = Ви взяли { $count } { $count ->
        [one] підказку
        [few] підказки
       *[many] підказок
    }.
solo-found = Відгадано за { $moves }!
solo-given-up = Партію здано, ви зробили { $moves }.
solo-score = Рахунок: { $score }.
solo-score-given-up = Рахунок: { $score } (зі штрафом за здану партію).
solo-score-hints = Рахунок: { $score } (зокрема { $hints }).
solo-best = Особистий рекорд! Попередній — { $before }.
solo-mean = Середній рахунок: { $mean } ({ $games }).
solo-not-counted = Ця партія не зараховується.
solo-unranked = До таблиць лідерів потрапляють лише партії з чотирма цифрами.
solo-rival = В іншому чаті ви маєте незавершену партію соло. Дограйте чи здайте її до першого ходу, інакше ця не потрапить до загальних таблиць.
solo-not-global = Ця партія не потрапить до загальних таблиць: коли вона почалася, ще тривала інша.
hint-exact = Найкращий хід. { $count ->
        [1] Це єдине можливе число.
        [one] Лишається { $count } можливе число.
        [few] Лишаються { $count } можливі числа.
       *[many] Лишається { $count } можливих чисел.
    }
hint-estimate = Добрий хід (за приблизною оцінкою). { $count ->
        [1] Це єдине можливе число.
        [one] Лишається { $count } можливе число.
        [few] Лишаються { $count } можливі числа.
       *[many] Лишається { $count } можливих чисел.
    }

## Відгадує бот

think-title = { $name } · відгадує бот
think-start = Задумайте число з { $length } різних цифр і нікому не кажіть.
think-thinking = Міркую…
think-stumped = Жодне число не дає таких відповідей: десь є помилка.
think-send-number = Надішліть своє число, і я покажу, де саме. Або скасуйте відповідь.
think-reply-number = Надішліть своє число у відповідь на це повідомлення, і я покажу, де саме. Або скасуйте відповідь.
think-found = Ваше число — { $secret }. Відгадано за { $moves }.
think-told = Ви задумали { $secret }.
think-mistake = Хід { $number }, { $guess }: ви відповіли { $given }, а насправді { $truth }.
think-abandoned = Гаразд, на цьому й зупинимося.
think-stopped = Ви зробили хід у заліковій партії, тому я більше не відгадую: мої ходи можна було б повторювати там.

## Задача дня

daily-title = Задача дня · { $day }
daily-task = Усім цим рядкам відповідає лише одне число. Перемагає той, хто має менше спроб, а коли їх порівну — хто швидший.
daily-missed = Не воно. Звірте з рядками й надішліть інше число.
daily-solved = Розв’язано! Ваш результат — { $guesses }, { $time }.
daily-unsolved = Цього разу задачу не розв’язано.
daily-streak = Серія: { $days }.
daily-done = Сьогоднішню задачу ви вже розв’язували.
daily-next = До наступної — { $time }.
daily-share = «Бики й корови»: задачу дня { $day } розв’язано! Мій результат — { $guesses }, { $time }. Серія: { $days }.
daily-invitation = Кожен розв’язує її у приваті, раз на день.

## Перегони

race-title = Перегони
race-start = { $name } починає перегони. У кожного своє загадане число; перемагає той, хто відгадає за найменше ходів. Щоб приєднатися, просто зробіть хід. Час перегонів: { $time }.
race-stop = { $name }, завершити перегони для всіх?
race-no-winner = Ніхто не відгадав свого числа, тож переможця немає.
race-totals = По очку за кожного, кого вдалося випередити. У дужках — сума після перегонів № { $count }.
race-points = По очку за кожного, кого вдалося випередити. 🔁 — наступні перегони, очки додаються.
race-place = місце { $place }
race-last-call = Усі фінішували. Якщо ніхто не приєднається, підсумок буде за { $time }.
race-alone = Доки час не вийшов, можуть приєднатися й інші.
race-own-quit = Ви зійшли з дистанції. Коли перегони закінчаться, можна буде відгадувати далі, без заліку.
race-quit = поза перегонами
race-is-on = Перегони вже тривають: ходіть кнопками під їхнім повідомленням. Команда /race покаже його знову.
race-no-rows = Ви ще не ходили. Наберіть цифри й натисніть ✅.
race-reply = Наступний хід надішліть у відповідь на це повідомлення.
race-how = Наберіть число з { $length } різних цифр і натисніть ✅. Що ви набираєте, бачите лише ви.
race-goes-on = Перегони тривають.
race-stopped = Перегони зупинили достроково.

## Виклик

terms = { $clock } на хід
terms-no-clock = без годинника
terms-manual = відповіді вручну
terms-counted = рахує бот
terms-together = одночасно
terms-private = у приваті
inline-title = <b>Бики й корови</b>
duel-menu = З ким граємо?
challenge-open = { $name } шукає суперника для дуелі. Хто прийме виклик?
challenge-personal = { $invitee }, вас викликає на дуель { $name }! Приймаєте?
challenge-rematch = { $name } пропонує реванш! { $invitee }, приймаєте?
challenge-link = Надішліть це посилання другові. Хто перший його відкриє, той і зіграє з вами.
challenge-queue = Шукаю суперника на тих самих умовах. Напишу, коли знайдеться, а поки можна грати в будь-що.
challenge-sent = Реванш запропоновано. Тепер вирішує { $invitee }.
challenge-undelivered = Я не можу написати гравцеві { $name }: пропозицію буде видно лише в застосунку.
challenge-wait = На відповідь є { $time }.
challenge-terms = Автор виклику може змінювати умови кнопками.
challenge-invitation = Зіграймо дуель у «Бики й корови»!
challenge-withdrawn = { $name }, ваш виклик скасовано.
challenge-declined = { $name }, дуелі не буде: { $invitee } відмовляється.
challenge-lapsed = { $name }, ваш виклик ніхто не прийняв.
challenge-queue-left = Пошук суперника скасовано.
challenge-queue-lapsed = Суперник не знайшовся. Покличте друга, почекайте ще або зіграйте з ботом.

## Дуель

duel-title = { $first } — { $second }
duel-secrets = { $names }: загадайте число з { $length } різних цифр. На це є { $time }.
duel-secrets-group = Наберіть його кнопками (натискання бачите лише ви), візьміть навмання або введіть у приваті.
duel-secrets-private = Надішліть його сюди, наберіть кнопками або візьміть навмання.
duel-own-chat = Ваш час іде, навіть якщо ви закриєте застосунок або я не зможу вам написати.
duel-own-chat-no-clock = Повертайтеся робити ходи, навіть якщо я не зможу вам написати: суперник не мусить чекати довше за десять хвилин.
duel-order = Спершу відгадує { $name }.
duel-round = Раунд { $number }: відгадує { $name }
duel-own-round = Відгадує { $name }
duel-own-turn = { $time ->
        [none] { $name }: { $number }-й хід.
       *[other] { $name }: { $number }-й хід, у запасі { $time }.
    }
duel-done = { $name } знаходить число за { $moves }.
duel-opened = Обидва числа загадано.
duel-to-beat = Щоб перемогти, треба швидше, ніж за { $moves }.
duel-last-move = { $name }, це ваш останній хід: точне влучання дасть нічию.
duel-turn = { $name }, ваш { $number }-й хід.{ $time ->
        [none] { "" }
       *[other] { " " }У вас { $time }.
    }
duel-claim = Коли будете певні, можна сказати «Знаю!»: /claim. Помилитеся — програєте.
duel-answer-turn = { $name }, скільки биків і скільки корів? Помилитеся — програєте.{ $time ->
        [none] { "" }
       *[other] { " " }У вас { $time }.
    }
duel-guess-awaited = { $time ->
        [none] { $name } робить { $number }-й хід.
       *[other] { $name } робить { $number }-й хід, у запасі { $time }.
    }
duel-answer-awaited = { $time ->
        [none] { $name } рахує биків і корів.
       *[other] { $name } рахує биків і корів, у запасі { $time }.
    }
duel-may-correct = { $name } може виправити відповідь до наступного ходу.
duel-corrected = { $name } виправляє відповідь: { $guess } — це { $answer }, а не { $was }.
duel-found = { $name } відгадує за { $moves }. Міняємося ролями.
duel-claimed = { $name } каже «Знаю!» і відгадує за { $moves }. Міняємося ролями.
duel-reminder = Нагадую: у запасі { $time }.
duel-overdue = { $name } давно не ходить. Суперник може зачекати або забрати перемогу. Три дні без ходу — поразка.
duel-bot-thinking = Бот міркує…
duel-draw = Нічия: ходів порівну.
duel-fewer-moves = Перемога за кількістю ходів.
duel-wrong-claim = { $name } каже «Знаю!», називає { $claim } і помиляється.
duel-wrong-answer = { $name } хибно відповідає на { $guess }: { $given } замість { $truth }.
duel-gave-up = { $name } здається.
duel-left = { $name } виходить із гри.
duel-obstructed = { $name } не дає суперникові чи ботові грати далі.
duel-out-of-time = Час вичерпано: { $name } програє.
duel-time-is-up = Час вичерпано.
duel-cancelled = Дуель скасовано до першого ходу, тож вона не зараховується.
    .chat = Почати нову: /duel
    .app = Нову дуель можна почати з головного екрана.
duel-removed = { $name } більше не може писати в групі, тому дуель анульовано.
duel-unreachable = Мої повідомлення не доходять, тому дуель анульовано.
duel-behind = З одним із гравців немає зв’язку, тому вирішує позиція: { $name } відстає на цілий хід або більше.
duel-level = З одним із гравців немає зв’язку, а на цілий хід ніхто не відстає, тому дуель не зараховано.
duel-position = Скільки всього ходів знадобилося б за найкращої гри:
duel-count-more = понад { $count } { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
duel-count-unfinished = не відгадано за { $moves }
duel-count-none = ходів не було
duel-secrets-were = Загадано: { $first } — { $first_secret }, { $second } — { $second_secret }
duel-ratings-group = Рейтинг у групі:
duel-ratings-global = Рейтинг:
duel-unrated = Без рейтингу: за день зараховуються лише перші три дуелі однієї пари.
secret-ask = Ваш суперник — { $opponent }. Загадайте число з { $length } різних цифр і надішліть його сюди.
secret-ask-any = Надішліть число, яке загадуєте, а тоді оберіть дуель.
secret-which = Для якої дуелі це число?
secret-set = Ваше число — { $secret }.
secret-replace = До першого ходу його можна замінити: /secret
secret-go-back = Повертайтеся до групи: { $group }.
secret-go-back-untitled = Повертайтеся до групи.
toast-replace = До першого ходу його можна замінити.
toast-answer =
    Ваше число: { $secret }
    Хід суперника: { $guess }
    Ваша відповідь: { $answer }
toast-beside-guess =
    Ваше число: { $secret }
    Хід суперника: { $guess }
toast-draft-full = Уже набрано { $draft }. ✅ — зробити хід, ⌫ — стерти цифру.
toast-claim = Певні, що загадано { $code }? Помилитеся — програєте. Щоб сказати «Знаю!», натисніть 🎯 ще раз; ✅ — звичайний хід.

## Турніри

tournament-title = Турнір
tournament-sign-up = триває запис
tournament-round = тур { $round } із { $rounds }
tournament-own-round = тур { $round }
tournament-finished = завершено
tournament-cancelled = скасовано
tournament-not-held = не відбувся
tournament-terms = швейцарська система · { $clock } на хід
tournament-how =
    Натисніть ✅, щоб узяти участь: гравців може бути від { $fewest } до { $most }. Дуелі рейтингові й відбуваються у приваті зі мною.
    Починає турнір його автор або адміністратор, кнопкою ▶️. На збір є { $time }.
tournament-legend = За перемогу й за вільний тур — 2 очки, за нічию — 1. За рівності вирішують числа в дужках: спершу сума очок суперників, далі — за скільки ходів у середньому відгадано число.
tournament-playing = грає
tournament-out = поза грою
tournament-by-admin = поза заліком за рішенням адміністратора
tournament-no-move = жодного ходу, поза заліком
tournament-late-entry = Ще можна приєднатися.
tournament-bye = { $name } відпочиває.
tournament-boards = Ваші дошки — у приваті зі мною.
tournament-out-of-pairings = Турнір завершився достроково: нових пар не лишилося.
tournament-unplayed = Ніхто не зробив жодного ходу.
tournament-lapsed = Його так і не почали.
tournament-another = Новий турнір: /tournament
tournament-joined = Ви в турнірі. Коли він почнеться, я надішлю вашу дуель у приват.
tournament-joined-late = Ви граєте з наступного туру. Дуель я надішлю у приват.
tournament-withdrawn = Ви вийшли з турніру.
tournament-may-return = Щоб повернутися, натисніть ✅.
tournament-own-bye = У цьому турі ви відпочиваєте й отримуєте 2 очки.
tournament-absent = Ви не встигли зробити хід, тож дуель програно, а вас знято з турніру.
tournament-earned = Турнірні очки за цю дуель:
referee-choose = Для адміністратора, який не грає: оберіть номер гравця, щоб анулювати його дуель або зняти його з турніру.
referee-duel = Тур { $round }: { $name }, { $score }
referee-void = анульовано
referee-explained = Анульована дуель зараховується в турнірі як нічия, але дограється і впливає на рейтинг. Знятий гравець більше не отримує суперників і не посідає місця. Скасувати це не можна.
referee-voided = Адміністратор анулював дуель туру { $round }: { $first } — { $second }. У турнірі вона вважається нічиєю, а до рейтингу йде її справжній результат.
referee-dropped = Адміністратор зняв із турніру гравця { $name }. Розпочату дуель буде дограно.
button-referee = Адмінам
button-void-duel = Анулювати дуель туру { $round }
button-drop-player = Зняти з турніру
button-other-player = Інший гравець
button-join = Узяти участь
button-withdraw = Вийти
button-come-back = Повернутися

## Партії в інших чатах

scoreboard-secrets = { $names }: загадайте число в приватному чаті. Його відкриває кнопка ✉️.
scoreboard-private = Гра йде у приваті, а підсумок з’явиться тут.
scoreboard-over = Партію завершено.
games-title = { $name } · розпочаті партії
games-none = Ви не маєте розпочатих партій. Зіграйте: /new або /duel
games-more = … і ще { $count }
games-duel = Дуель, суперник — { $name }
games-challenge = Виклик
games-here = тут
games-private = у приваті
games-elsewhere = в іншому чаті
games-own-turn = <b>ваш хід</b>
games-their-turn = хід суперника
games-move-there = Хід треба зробити в тому чаті.

## Розбір

review-title = { $name } · розбір партії
review-title-think = { $name } · розбір ходів бота
review-title-race = Розбір перегонів
review-left = із { $before } { $before ->
        [one] варіанта
        [few] варіантів
       *[many] варіантів
    } { $after ->
        [one] лишився
        [few] лишилося
       *[many] лишилося
    } { $after }
review-folded = … і ще { $moves }
review-expected = За ідеальної гри потрібно в середньому { $expected } ходу.
review-skill = <b>Ходи:</b> через неточності втрачено { $lost } ходу.
review-skill-perfect = <b>Ходи:</b> жодної неточності.
review-lucky = <b>Відповіді</b> допомогли: вони заощадили { $luck } ходу.
review-unlucky = <b>Відповіді</b> мало допомогли: вони коштували { $luck } ходу.
review-even = <b>Відповіді</b> допомогли як зазвичай.
review-best = найкращий хід
review-good = добрий хід
review-probe = розвідка
review-improvable = можна дізнатися більше
review-arrow = → скільки чисел було можливо до ходу й після
review-clue = Рядок { $number } умови: у { $guess } — { $bulls } { $bulls ->
        [one] бик
        [few] бики
       *[many] биків
    } і { $cows } { $cows ->
        [one] корова
        [few] корови
       *[many] корів
    }
review-lesson = <b>Придивіться: хід { $number },</b> { $guess }
review-tested = Це розвідка, бо саме число не могло бути загаданим: { $why }.
review-idle = Відповідь була відома заздалегідь. Це число не могло бути загаданим: { $why }.
review-impossible = Це число не могло бути загаданим: { $why }.
review-better = Кращим був хід { $better }: { $why }.
better-certain = інших варіантів уже не було
better-at-worst = після нього варіантів щонайбільше { $better }, а тут могло лишитися { $played }
better-on-average = після нього варіантів у середньому { $better }, а тут { $played }
better-could-win = ним можна було відгадати одразу
better-later = варіантів може лишитися стільки ж або більше, зате їх легше розрізнити
review-flawless = Кожен хід — найкращий із можливих. Бездоганно!
review-strong = Майже ідеальна гра: втрачено лише { $lost } ходу.
review-sound = Добряча партія: до ідеальної гри забракло { $lost } ходу.
review-room = Влучніші ходи заощадили б у середньому { $lost } ходу. Як саме — у подробицях.
review-unfinished = Число не відгадано: за найкращої гри знадобилося б іще близько { $remaining } ходу. На зроблених ходах втрачено { $lost }.
review-sum = Разом: { $sum } = { $moves }.
review-sum-unfinished = Разом: { $sum } = { $moves } + { $remaining } до розгадки.
review-estimate = Кількість варіантів точна, решта — оцінка.

## Історія

history-title = { $name } · зіграні партії
history-versus = { $name } і { $other } · дуелі
history-here = Лише в цій групі.
history-empty = Зіграних партій ще немає. Почніть: /new, або з тренером: /learn
history-no-duels = Між вами ще не було дуелей. Щоб кинути виклик, надішліть у відповідь /duel.
history-tap = Натисніть номер, щоб відкрити розбір.
history-solo = Соло
history-lesson = Урок
history-shared = Число від друга
history-continued = Догравання
history-duel = Дуель, суперник — { $other }
history-won = перемога
history-drawn = нічия
history-lost = поразка
history-score = рахунок { $score }
history-void = не зараховано
history-found = відгадано
history-not-found = не відгадано
history-found-in = відгадано за { $moves }
history-not-found-in = не відгадано за { $moves }
pair-score = Рахунок особистих зустрічей: { $first } { $wins } – { $losses } { $second }{ $draws ->
        [0] { "" }
        [one] , { $draws } нічия
        [few] , { $draws } нічиї
       *[many] , { $draws } нічиїх
    }
page-of = Сторінка { $page } з { $pages }
button-newer = ‹ Новіші
button-older = Давніші ›
button-back = ‹ Назад
button-result = ‹ До підсумку
button-next = Далі ›
button-details = Подробиці
button-other-round = Інший раунд
no-such-game = { $count ->
        [0] Тут ви ще не маєте зіграних партій.
        [one] Тут у вас лише { $count } зіграна партія: /history
        [few] Тут у вас лише { $count } зіграні партії: /history
       *[many] Тут у вас лише { $count } зіграних партій: /history
    }
no-history-by-name = Шукати за іменем я не вмію. У групі надішліть /history у відповідь на повідомлення гравця.

## Уроки й задачі

welcome-learn = Граєте вперше? Тренер покаже, як вирахувати число.
button-learn = Вчитися з тренером
button-puzzle = Задачі
button-next-puzzle = Наступна задача
button-free-hint = Підказка без штрафу
button-insist = Усе одно { $guess }
button-solution = Розв’язання
learn-start =
    Я загадав число, а ви його відгадуєте. Нехай загадано <code>1574</code>, а ви надіслали <code>5634</code>:
    🐂 4 — бик: цифра стоїть на своєму місці.
    🐄 5 — корова: цифра є, але на іншому місці.
    Я кажу, скільки биків і корів, але не які це цифри. Ця партія — просто тренування.
learn-more = Що ще можна вирахувати
learn-right-digits = <i>Вгадані цифри</i> рядка — це його бики 🐂 й корови 🐄 разом: цифри, які <i>є</i> в загаданому числі.
learn-nothing-new = Нічого нового напевно поки не скажеш, але кожна відповідь відсіює частину чисел.
learn-left = { $count ->
        [1] Тепер можливе лише одне число. Надішліть його!
        [one] Лишається { $count } можливе число.
        [few] Лишаються { $count } можливі числа.
       *[many] Лишається { $count } можливих чисел.
    }
learn-warning = { $guess } не може бути загаданим: { $why }.
learn-warning-choice = Цей хід поки не зараховано. Надішліть інше число або повторіть це, якщо хочете зробити розвідку.
learn-done = Чудово! Коли призвичаїтеся, зіграйте соло: ті партії йдуть у залік.
puzzle-menu = Ці задачі не змінюють рейтингу. Яку розв’язуємо?
puzzle-title = { $level } задача
puzzle-rated-title = Задача, складність { $difficulty }
puzzle-easy = Легка
puzzle-medium = Середня
puzzle-hard = Складна
puzzle-task = Усім цим рядкам відповідає лише одне число. Яке?
puzzle-rating = Рейтинг у задачах, за першою відповіддю: { $change }
solution-title = Розв’язання, { $page } з { $pages }
solution-done = Отже, загадано { $secret }.
give-up-practice = { $name }, здаєтеся й дивитеся відповідь? ({ $game })
why-from = це видно з { $count ->
        [1] рядка
       *[other] рядків
    } { $rows }
no-lesson-length = Тренер навчає на числах із 3 або 4 цифр.
    .chat = Спробуйте /learn.
    .app = Виберіть одну з цих довжин.

## Поступ

card-lost = { $count ->
        [1] В останній партії через неточності втрачено { $lost } ходу
       *[other] В останніх { $count } партіях через неточності втрачено по { $lost } ходу
    }
card-lost-before = (доти — по { $lost })
picture-lost = Втрачені ходи: що нижче, то краще
picture-one-game = Одна партія
picture-trend = Середнє за { $count }
picture-no-progress = З’явиться після партії соло чи дуелі

## Поділитися й нагадати

share-same = «Бики й корови»: мені вдалося відгадати число за { $moves }. Відгадаєте його швидше?
share-found = «Бики й корови»: відгадано за { $moves }.
share-duel = «Бики й корови»: наша дуель.
shared-start = Загадано те саме число, що й вашому другові. Результат друга: { $moves }. Партія без заліку; друг побачить ваше ім’я та результат.
continued-start = Підсумок уже підбито, але число ще можна відгадати. Ця партія без заліку.
shared-theirs = Результат друга: { $moves }.
shared-report-found = { $name } відгадує ваше число за { $moves }.
shared-report-not-found = { $name } береться за ваше число, але за { $moves } не відгадує.
shared-report-own = Ваш результат: { $moves }.
shared-you-win = Перемога ваша!
shared-draw = Нічия.
shared-friend-wins = Цього разу перемагає друг.
no-own-secret = Це ваша партія, тож число ви знаєте. Надішліть посилання другові.
no-secret-played = Це число ви вже відгадували.
    .chat = Партія є в /history.
button-remind = Нагадувати щодня
button-no-reminders = Не нагадувати
reminder = На вас чекає сьогоднішня задача.
reminder-last = Якщо не зіграєте, більше не нагадуватиму.
reminder-on = Нагадуватиму про задачу дня о тій порі, коли ви розв’язували її востаннє. Пропустите тричі — перестану.
reminder-off = Більше не нагадую.

## Висновки. Твердження і його причина складають речення: «твердження: причина».

word-and = і
word-or = чи
claim-in = { $count ->
        [one] цифра
       *[other] цифри
    } { $digits } є
claim-out = { $count ->
        [one] цифри
       *[other] цифр
    } { $digits } немає
claim-at = { $digit } стоїть на { $place }-му місці
claim-place = { $place }-му
claim-not-at = { $digits } не { $count ->
        [one] стоїть
       *[other] стоять
    } на { $places } місці
claim-moves = { $digits } не можуть стояти там, де в рядку { $row }
claim-stays = якщо { $digits } є, то на тому самому місці, що в рядку { $row }
why-rows = { $count ->
        [1] рядок
       *[other] рядки
    } { $rows }
why-no-zero = число не починається з нуля
why-row-full = у рядку { $row } { $count ->
        [0] немає ні биків, ні корів
        [one] лише одна вгадана цифра, і це { $found }
       *[other] вгаданих цифр лише { $count }, і це { $found }
    }
why-row-all-right = у рядку { $row } вгадано всі { $right } { $right ->
        [one] цифру
        [few] цифри
       *[many] цифр
    }
why-row-needs = у рядку { $row } вгадано { $right } { $right ->
        [one] цифру
        [few] цифри
       *[many] цифр
    }, а { $out }
why-all-found = усі цифри числа вже знайдено, це { $found }
why-hold-all = { $count ->
        [one] у рядку
       *[other] у рядках
    } { $rows } уже є всі { $held } { $held ->
        [one] цифра
        [few] цифри
       *[many] цифр
    } числа
why-hold-rest = { $count ->
        [one] у рядку
       *[other] у рядках
    } { $rows } є { $held } { $held ->
        [one] цифра
        [few] цифри
       *[many] цифр
    } числа, а { $rest ->
        [one] остання
       *[other] решта
    } — це { $found }
why-hold-few = { $count ->
        [one] у рядку
       *[other] у рядках
    } { $rows } лише { $held } { $held ->
        [one] цифра
        [few] цифри
       *[many] цифр
    } числа, а решту більше нема звідки взяти
why-none-left = усі інші цифри вже відкинуто
why-swap = у рядку { $more } замість { $lost } взято { $gained }, і вгаданих цифр на { $count } більше, ніж у рядку { $fewer }
why-shared-few = серед цифр { $shared } вгаданих щонайбільше { $most } (див. рядок { $other }), а для рядка { $row } цього замало
why-shared-enough = серед цифр { $shared } вгаданих щонайменше { $least } (див. рядок { $other }), а рядку { $row } більше й не треба
why-bulls-found = у рядку { $row } { $count ->
        [0] немає биків
        [one] один бик, і це { $found }
       *[other] усіх биків знайдено, це { $found }
    }
why-bulls-left = у рядку { $row } { $count ->
        [one] є бик, а інші цифри рядка ним бути не можуть
        [few] є { $count } бики, а інші цифри рядка ними бути не можуть
       *[many] є { $count } биків, а інші цифри рядка ними бути не можуть
    }
why-cows-found = у рядку { $row } { $count ->
        [0] немає корів
        [one] одна корова, і це { $found }
       *[other] усіх корів знайдено, це { $found }
    }
why-only-place = іншого місця для цієї цифри немає
why-only-digit = жодна інша цифра там стояти не може
why-no-place = для неї не лишилося місця
why-then = , отже,{ " " }
why-otherwise = припустімо, { $claim }. Тоді { $clash }
why-otherwise-steps = припустімо, { $claim }. Тоді { $steps }. Але тепер { $clash }
why-trial = я перебрав усі інші варіанти, і жоден не відповідає рядкам
why-suppose = А що, як { $claim }?
why-so = Але тоді { $clash }. Отже, <b>{ $claim }</b>.
clash-row = у рядку { $row } { $what ->
        [many-digits] забагато вгаданих цифр
        [few-digits] бракує вгаданих цифр
        [many-bulls] забагато биків
        [few-bulls] бракує биків
       *[many-cows] забагато корів
    }
clash-too-long = { $count ->
        [0] цифр виходить більше, ніж уміщує число
        [1] разом із рядком { $rows } цифр виходить більше, ніж уміщує число
       *[other] рядкам { $rows } треба більше вгаданих цифр, ніж уміщує число
    }
clash-too-short = на все число бракує цифр{ $count ->
        [0] { "" }
        [1] { " " }(див. рядок { $rows })
       *[other] { " " }(див. рядки { $rows })
    }
clash-shared = { $count ->
        [one] рядку { $needs } потрібна цифра { $shared }, а в рядку { $allows } вона зайва
       *[other] рядку { $needs } треба більше вгаданих серед цифр { $shared }, ніж дозволяє рядок { $allows }
    }
clash-no-place = цифрі { $digit } ніде стати
clash-no-digit = на { $place }-му місці не може стояти жодна цифра
conflict-row = у рядку { $row }
conflict-clue = у рядку { $row } умови
conflict-many-digits = { $row } { $wanted ->
        [0] немає вгаданих цифр
        [one] лише одна вгадана цифра
       *[other] вгаданих цифр лише { $wanted }
    }, а цей хід бере з нього { $keeps ->
        [one] цифру
       *[other] цифри
    } { $kept }
conflict-few-digits = { $row } вгадано { $wanted } { $wanted ->
        [one] цифру
        [few] цифри
       *[many] цифр
    }, а цей хід { $keeps ->
        [0] не бере з нього жодної
        [one] бере з нього тільки цифру { $kept }
       *[other] бере з нього тільки цифри { $kept }
    }
conflict-many-bulls = { $row } { $wanted ->
        [0] немає биків
        [one] лише один бик
       *[other] биків лише { $wanted }
    }, а цей хід лишає { $keeps ->
        [one] цифру { $kept } на тому самому місці
       *[other] цифри { $kept } на тих самих місцях
    }
conflict-few-bulls = { $row } є { $wanted } { $wanted ->
        [one] бик
        [few] бики
       *[many] биків
    }, а цей хід { $keeps ->
        [0] не лишає на місці жодної його цифри
       *[other] лишає на місці тільки { $kept }
    }
notes-in = Є: { $digits }
notes-out = Немає: { $digits }
notes-places = Місця: { $places }

## Таблиці лідерів

top-duel = Дуелі
top-solo = Соло
top-daily = Задача
top-day = Сьогодні
top-week = Тиждень
top-month = Місяць
top-all = Увесь час
top-all-tab = Усе
top-group = Ця група
top-global = Усі гравці
top-legend-rating = Рейтинг, далі перемоги–нічиї–поразки.
top-legend-points = Перемога — 2 очки, нічия — 1; далі перемоги–нічиї–поразки.
top-legend-solo = Ходів на партію без урахування везіння, за останні 20 партій: найкраща гра — 5,21, слабкі ходи й підказки додають до цього.
top-legend-mean = Середній рахунок: що менший, то кращий.
top-legend-unscored = … Ці партії я ще розбираю.
top-legend-daily = Спершу кількість розв’язаних задач, далі спроби, далі час.
top-legend-provisional = * Нижче за інших, доки не зіграно п’ять партій.
top-legend-provisional-duel = * Нижче за інших, доки не зіграно п’ять дуелей щонайменше з двома суперниками.
top-empty = Тут іще нікого немає. Відкрийте рахунок: { $command }
top-absent = { $name }, вас тут іще немає. Зіграйте: { $command }
top-hidden = { $name }, вас сховано із загальних таблиць. Змінити: /privacy
top-climb = { $name } піднімається на місце № { $place } ({ $board }).

## Адміністраторам групи

wins = { $count } { $count ->
        [one] перемога
        [few] перемоги
       *[many] перемог
    }
top-race = Перегони
top-season = Сезон { $number }
top-season-tab = Сезон
top-season-empty = Того сезону в цій таблиці нікого не було.
top-excluded = { $name }, вас прибрали з таблиць цієї групи. Повернути може адміністратор.
top-legend-race = Перемоги в перегонах із чотирма цифрами.
top-legend-race-global = Перемоги в перегонах із чотирма цифрами, де були суперники; щонайбільше три на день.
season-question =
    Завершити { $number }-й сезон і почати новий?

    Я оголошу переможців, а таблиці й рейтинг цієї групи почнуться з нуля. Попередні можна буде переглянути, загальні таблиці не зміняться. Скасувати це не вдасться.
season-anonymous = Кнопки можуть не впізнати анонімного адміністратора, тож можна просто написати <code>/season так</code>.
button-close-season = Завершити сезон
season-goes-on = Гаразд, сезон триває.
season-closed = { $number }-й сезон завершено.
season-podium = <b>Переможці { $number }-го сезону</b>
season-no-winners = У сезоні { $number } переможців немає.
season-next = Починається { $number }-й сезон, і всі знову на рівних. Повні таблиці минулого: <code>/top сезон { $last }</code>
excluded = { $name } більше не бере участі в таблицях цієї групи, але грати може. Щоб повернути, надішліть /include у відповідь на повідомлення гравця.
included = { $name } знову в таблицях цієї групи.
void-duel = Адміністратор скасував цю дуель, тож її не зараховано.
void-race = Адміністратор скасував перегони, тож переможця немає.
void-game = { $name }, адміністратор скасував вашу партію, її не зараховано.
void-challenge = { $name }, адміністратор скасував ваш виклик.
moved-chat-lost = Я більше не можу писати туди, де йшла ця партія, тому вона триває в особистому чаті.
moved-removed = Гравця видалили з групи або позбавили слова, тому партія триває в особистому чаті.
moved-called-off = Адміністратор скасував цю партію в групі. Вона триває тут і йде лише в загальний залік.
called-off-here = Адміністратор скасував цю партію, і в залік групи вона не йде. Але вона вже почалася, тому триває в особистому чаті та йде в загальний залік.
no-not-an-admin = Це можуть лише адміністратори групи.
no-season-by-member = Почати новий сезон можуть лише адміністратори. Переглянути минулий: /top минулий сезон
no-void-by-member = Скасувати чужу партію можуть лише адміністратори групи.
no-void-by-anonymous = Я не можу перевірити, чи не грає анонімний адміністратор у цій партії. Надішліть /cancel від свого імені.
no-own-game = Ви самі граєте в цій партії, тож скасувати її не можете. Попросіть адміністратора, який у ній не грає, або здайтеся: /giveup
no-already-called-off = Цю партію тут уже скасовано.
no-removed-from-group = Вас видалили з групи, де йде ця гра. Якщо ви повернулися, спершу дайте мені там відповідь.
no-groups-only = Ця команда — для таблиць групи, надішліть її там.
no-global-season = Сезони бувають лише в таблицях самої групи.
no-season-not-asked = Зараз підтверджувати нічого. Спершу надішліть /season.
no-empty-season = У таблицях цього сезону ще нікого немає, тож завершувати нічого.
no-such-season = { $number ->
        [1] У цій групі ще триває перший сезон. Його таблиці: /top
       *[other] У цій групі поки триває лише { $number }-й сезон.
    }
no-whom-to-exclude = Кого саме? Надішліть цю команду у відповідь на повідомлення гравця. За іменем я шукати не вмію.
no-already-excluded = Цього гравця вже прибрано з таблиць групи. Повернути: /include
no-not-excluded = Цього гравця не прибирали з таблиць групи.

## Власникам бота

farewell = Вибачте, я закритий бот, а цієї групи немає в моєму списку, тож я йду. Якщо мій власник захоче мене сюди пустити, йому знадобиться id групи: <code>{ $id }</code>
unknown-user = Користувач { $id }
banned = { $name } тепер у чорному списку: розпочаті партії програно, у таблицях цього гравця більше немає, і відповідати йому я не буду. Скасувати: <code>/unban { $id }</code>
unbanned = { $name } знову може грати й повертається в таблиці.
duel-banned = { $name } тепер у чорному списку бота.
usage-players = <b>Гравців, які закінчили хоча б партію: { $count }</b>
usage-groups = <b>Групи, у яких грали</b>
usage-lately = За добу — { $day }, за 7 днів — { $week }, за 30 днів — { $month }.
usage-banned = У чорному списку: { $count }.
usage-games = <b>Зіграно партій: { $count }</b>
usage-live = Зараз триває партій і викликів: { $count }.
no-private-bot = Я закритий бот і граю лише з учасниками своїх груп. Якщо ви в одній із них, надішліть мені там будь-яку команду й повертайтеся.
no-banned = Власник бота вніс вас до чорного списку. Стерти свої дані й далі можна: надішліть /forget у чаті.
no-owners-only = Це можуть лише власники бота, а вашого id ({ $id }) у їхньому списку немає.
no-owner-banned = Це один із власників бота, його заблокувати не можна.
no-already-banned = Цей гравець уже в чорному списку.
no-not-banned = Цього гравця немає в чорному списку.
no-whom-to-ban = Кого саме? Дайте відповідь на повідомлення гравця або вкажіть його id, наприклад /ban 123456789. За іменем я шукати не вмію.
no-two-targets = Ви відповіли одній людині, а id вказали іншої. Залиште щось одне.

## Картка гравця

card-solo = Соло: { $games }, середній рахунок { $mean }, найкращий — { $best }
card-solo-length = Соло, { $digits }: { $games }, середній рахунок { $mean }, найкращий — { $best }
card-no-solo = Соло: партій ще немає — /new
card-duels = Дуелі: { $wins } { $wins ->
        [one] перемога
        [few] перемоги
       *[many] перемог
    }, { $draws } { $draws ->
        [one] нічия
        [few] нічиї
       *[many] нічиїх
    }, { $losses } { $losses ->
        [one] поразка
        [few] поразки
       *[many] поразок
    }
card-win-streak = Перемог поспіль: { $current }, рекорд — { $best }
card-no-duels = Дуелі: ще не було — /duel
card-results = перемог — { $wins }, нічиїх — { $draws }, поразок — { $losses }
card-other-duels = Дуелі з іншою кількістю цифр: { $results }
card-bot-duels = Дуелі з ботом: { $results }
card-races = Виграно перегонів: { $wins } із { $count }
card-puzzle-rating = Рейтинг у задачах: { $rating } ({ $puzzles })
card-daily = Розв’язано задач дня: { $count }
card-titles = Виграно турнірів: { $count }
card-daily-streak = Днів поспіль: { $current }, рекорд — { $best }
card-no-daily = Задачі дня: ще жодної — /daily
picture-games = { $count ->
        [one] Партія соло
        [few] Партії соло
       *[many] Партій соло
    }
picture-mean = Середній рахунок
picture-best = Найкращий рахунок
picture-rating = Загальний рейтинг
picture-moves = Ходів за партію
picture-player = Гравець
picture-perfect = Ідеальна гра
picture-no-games = Партій ще немає
picture-ratings = Рейтинг у дуелях
picture-puzzle-ratings = Рейтинг у задачах
picture-no-duels = Рейтингових дуелей ще немає

## Налаштування

settings =
    <b>Налаштування</b>
    Мова: українська
    Довжина числа: { $digits }
    Число може починатися з нуля: { $zero }
    Відповіді в дуелях вручну: { $manual }
    Дуелі: { $clock }

    У розпочатих партіях правила не змінюються.
settings-admins = Змінювати налаштування можуть лише адміністратори.
settings-private = Дуелі й партії соло відбуваються у приваті, а зараховуються тут.
settings-topic = Я граю лише в одній гілці.
settings-private-off = Грати тут
settings-private-on = Грати у приваті
settings-topic-any = У будь-якій гілці
settings-topic-this = Лише в цій
topic-pointer = У цій групі я граю лише в одній гілці.
settings-yes = так
settings-no = ні
settings-language = Українська
settings-zero-on = 0 на початку: так
settings-zero-off = 0 на початку: ні
settings-manual-off = Рахує бот
settings-manual-on = Відповіді вручну
toast-saved = Збережено.

## Відмови: щонайбільше 200 знаків, бо кожна може стати спливним сповіщенням

no-repeats = Цифра { $digit } повторюється. Усі цифри мають бути різні.
no-too-few = Замало цифр: { $found }, а треба { $length }.
no-zero-dropped = Чи не загубився 0 на початку?
no-too-many = Забагато цифр: { $found }, а треба { $length }.
no-wrong-length = У цій партії числа з { $length } цифр.
no-not-digits = Потрібне число з { $length } різних цифр, наприклад { $example }.
no-impossible = Відповідь { $answer } неможлива для числа з { $length } цифр. Перелічіть, будь ласка.
no-ambiguous-answer = Не розумію, де тут бики, а де корови.
no-half-answer = Це лише половина відповіді: потрібні і бики, і корови.
no-unsure-answer = Не певен, що це ваша остаточна відповідь.
no-unreadable-answer = Я зрозумів не все.
no-another-guess = Ви написали { $named }, а відповісти треба на інший хід.
no-unknown-option = Не розумію, що означає «{ $word }». Приклади є в /help.
no-conflict = «{ $first }» чи «{ $second }»? Оберіть щось одне.
no-length = Число може мати від 3 до 6 цифр.
no-clock = На хід можна дати від 30 секунд до 7 днів. Наприклад: 2хв.
no-rounds = У турнірі може бути від 1 до { $count } турів. Наприклад: /tournament 5 турів 1хв
no-tournament-in-private = Турніри відбуваються в групах. Додайте мене до групи й надішліть там /tournament.
no-second-tournament = Тут уже триває турнір. Скасувати його, надіславши /cancel у відповідь на таблицю, може адміністратор, який не грає, а до початку — й автор.
no-tournament-over = Цей турнір уже закінчився.
no-tournament-begun = Турнір уже почався.
no-too-few-players = Щоб почати, потрібно щонайменше { $count } гравці.
no-tournament-full = Місць немає: у турнірі вже { $count } гравці.
no-too-late-to-join = Приєднуватися до цього турніру вже пізно.
no-already-in = Ви вже в турнірі.
no-not-in = Вас немає в турнірі.
no-join-in-group = Щоб узяти участь, натисніть ✅ під повідомленням про турнір у його групі.
no-not-the-organiser = Це може лише автор турніру або адміністратор.
no-barred = Ви вибули з цього турніру, і повернутися до нього не можна.
no-not-the-referee = Коли турнір почався, це може лише адміністратор, який у ньому не грає.
no-already-ruled = Це вже зроблено або більше неможливо.
no-reply-to-table = Це турнірна таблиця. Дуелі відбуваються у приваті зі мною.
no-game-over = Цю партію вже завершено.
no-repeated = Число { $guess } уже було ({ $number }-й хід): { $answer }. Назвіть інше, хід не витрачено.
no-given = Число { $guess } є в умові: { $answer }. Назвіть інше, спробу не витрачено.
no-not-your-turn = Зараз відгадуєте не ви.
no-secrets-not-set = Дуель почнеться, коли обидва числа буде загадано.
    .chat = Кнопки для цього: /board
    .app = Дочекайтеся суперника.
no-secrets-locked = Після першого ходу змінити число не можна.
no-digit-taken = Цифру { $digit } вже набрано. Усі цифри мають бути різні.
no-answer-awaited = Дочекайтеся відповіді на свій попередній хід.
no-not-the-keeper = Відповідає лише той, чиє число відгадують.
no-bot-answers = У цій дуелі биків і корів рахую я, відповідати не треба.
no-nothing-to-answer = Зараз нема на що відповідати.
no-stale-answer = Це стосується попереднього ходу. Дайте відповідь на останнє повідомлення.
no-same-answer = Ви вже так відповіли.
no-manual-together = Відповідати вручну можна лише по черзі: інакше кожному довелося б водночас і відгадувати, і відповідати. Оберіть щось одне.
no-crossed-answer = Ваше повідомлення розминулося з останньою відповіддю суперника, тож його не зараховано. Гляньте на дошку й надішліть його знову.
no-more-corrections = Відповідь можна виправити щонайбільше тричі, тож лишається остання.
no-hit-is-announced = Число не відгадано: про точне влучання я оголосив би сам. Перелічіть, будь ласка.
no-nothing-to-take-back = Відповідей ще не було, нема чого скасовувати.
no-own-challenge = Із собою зіграти не вийде.
    .chat = Спробуйте /duel бот.
    .app = Нову дуель можна почати з головного екрана.
no-not-invited = Цей виклик не для вас.
no-game = Тут ви не маєте розпочатої партії. Почніть нову: /new
no-not-your-game = Це чужа партія.
    .chat = Почніть свою: /new
    .app = Свою можна почати з головного екрана.
no-not-your-button = Ця кнопка не для вас.
no-stale-button = Ця кнопка вже не працює.
no-not-understood = Не розумію. Почніть партію командою /new або зазирніть у /help.
no-unknown-command = Не знаю такої команди. Перелік є в /help.
no-anonymous = Коли ви пишете від імені групи чи каналу, я не знаю, хто ви. Напишіть від свого імені.
no-secret-in-group = Це число бачили всі, тож загадувати його не можна. Наберіть інше кнопками або надішліть мені у приват.
no-secret-is-private = Не пишіть тут свого числа. Наберіть його кнопками під повідомленням про дуель або надішліть мені у приват.
no-secret-wanted = Зараз жодна дуель не чекає на ваше число.
no-secret-yet = Ви ще не загадали числа.
no-already-duelling = У вас тут уже триває дуель.
    .chat = Спершу дограйте її: /board
    .app = Спершу дограйте її: вона на головному екрані.
no-opponent-busy = Цей гравець уже має дуель. Спробуйте, коли вона скінчиться.
no-opponent-gone = Із цим суперником уже не зіграти.
    .chat = Почніть нову дуель: /duel
    .app = Нову дуель можна почати з головного екрана.
no-again-in-group = Ця партія — з групи. Почніть наступну там, щоб її було зараховано.
no-busy-in-private = У вас уже триває така партія у приваті зі мною. Спершу дограйте її.
no-opponent-is-bot = Боти, канали й анонімні адміністратори не грають. Дайте відповідь людині або спробуйте /duel бот.
no-name-in-private = Я не можу написати людині перший. Надішліть просто /duel і оберіть посилання для друга.
no-duel-by-name = Якщо «{ $name }» — це людина, дайте відповідь на її повідомлення командою /duel. Якщо це умова дуелі, я її не знаю: приклади є в /help.
no-challenge = Для вас тут немає виклику. Киньте свій: /duel
no-challenge-taken = Цей виклик уже прийнято.
no-rematch-offered = Реванш уже запропоновано, тепер вирішує суперник.
no-link-used = Це посилання вже використано.
    .chat = Попросіть нове або створіть своє: /duel
    .app = Нову дуель можна почати з головного екрана.
no-link-invalid = Посилання застаріле або недійсне.
    .chat = Попросіть нове чи зазирніть у /help.
    .app = Нову дуель можна почати з головного екрана.
no-nothing-to-cancel = Нема чого скасовувати. Щоб завершити партію, є /giveup.
no-cancel-by-table = Скасувати турнір, надіславши /cancel у відповідь на таблицю, може адміністратор, який не грає, а до початку — й автор. Щоб вийти, натисніть під нею 🚪.
no-claim-outside-duel = «Знаю!» кажуть лише в дуелі. Тут просто надішліть число.
no-hint-outside-solo = Підказки є лише у грі соло та на уроці.
    .chat = Почніть із /new або /learn.
no-nothing-to-review = Нема чого розбирати: завершених партій із ходами немає.
no-moves-to-review = У цій партії ви не зробили жодного ходу, тож нема чого розбирати.
no-under-way = Така партія вже триває.
    .chat = Її покаже /board.
    .app = Вона на головному екрані.
no-too-many-games = У гравця може тривати не більше { $count } партій одночасно. Спершу треба закінчити одну з них.
    .chat = Ваші покаже /games.
    .app = Ваші — на головному екрані.
no-race-in-private = Для перегонів потрібна група. Додайте мене до групи або зіграйте соло: /new
no-not-the-starter = Зупинити перегони може той, хто їх почав, доки ніхто не відгадав свого числа, або адміністратор, який у них не бере участі.
no-race-full = Місць немає: у перегонах не більше { $count } гравців. Приєднуйтеся до наступних.
no-finished = Для вас ці перегони вже закінчено. Дочекайтеся підсумку.
no-admins-only = Змінювати налаштування можуть лише адміністратори. Анонімний адміністратор може написати їх словами: /settings 5 вручну 2хв
no-admins-unknown = Не вдалося дізнатися, хто тут адміністратор. Спробуйте ще раз.
no-bot-card = Боти не мають карток. Дайте відповідь гравцеві або надішліть просто /stats.
no-card-by-name = Шукати за іменем я не вмію. У групі надішліть /stats у відповідь на повідомлення гравця.
no-played-elsewhere = Ця партія йде в іншому чаті, і ходити треба там: посилання є в /games. Щоб грати тут, спершу надішліть /board.
no-other-topic = У цій групі я граю лише в одній гілці, і це не вона.
no-only-in-forums = Обмежити мене однією гілкою можна лише в групі з гілками.
no-only-in-groups = Грати у приваті можна лише партії, розпочаті в групі.
no-played-in-private = Ця партія триває у приваті зі мною. Зробіть хід там.
no-draft-unfinished = Спершу наберіть усі цифри.
no-old-board = Ця дошка застаріла. Грайте на останній: набрані цифри збережено.
no-still-working = Я ще рахую те, про що ви просили раніше. Спробуйте трохи згодом.
no-backed-up = Відповіді для вас у цій групі ще стоять у черзі. Почніть гру, коли вони надійдуть.
no-earlier-game = Цю партію вже завершено. Та, що триває зараз: /board
no-anothers-game = Це чужа партія. Дайте відповідь на повідомлення зі своєю або покажіть її знову: /board
no-forwarded = Переслане повідомлення не вважається ні ходом, ні командою. Напишіть його самі.
no-edited = Редагування — не хід, тож нічого не змінилося. Надішліть нове повідомлення.
no-talk = Це не хід, а повідомлень суперникові я не передаю. Ваша партія: /board
no-too-fast = Забагато повідомлень. Продовжимо за хвилину.
no-sorry = Вибачте, у мене щось зламалося. Спробуйте ще раз.

## Меню команд

menu-new = Гра соло
menu-duel = Викликати на дуель
menu-board = Показати поточну партію
menu-daily = Задача дня
menu-race = Перегони: грають усі разом
menu-top = Таблиці лідерів
menu-help = Усі команди
menu-rules = Правила з прикладом
menu-settings = Налаштування чату
menu-learn = Вчитися з тренером
menu-admin-season = Адмінам: почати новий сезон
menu-admin-settings = Адмінам: налаштування групи

## Термінал

play-group = Термінал
play-help =
    Пишіть як у Telegram: /new, потім 1234.
      #3 або [текст]        натиснути кнопку за номером чи частиною напису
      bob: /duel            сказати від імені Боба в групі
      bob (private): 1234   сказати від імені Боба в його приватному чаті
      @bot одночасно        вбудований режим: надіслати гру в групу
      :group  :private      перейти до іншого чату; у групу ви йдете за іншими
      :wait 10m             перемотати час
      :quit                 вийти (або Ctrl-D)
play-in-group = група
play-in-private = приват: { $name }
play-toast = бачить лише { $name }
play-edited = змінено
play-picture = Зображення збережено: { $path }
play-no-button = Такої кнопки тут немає.
play-link = Посилання веде за межі гри: { $url }

## Профіль бота в Telegram. Простий текст, щонайбільше 512 і 120 знаків

profile-description =
    Відгадайте задумане число: після кожного ходу ви дізнаєтеся, скільки в ньому биків 🐂 і корів 🐄.

    Грайте самі, розв’язуйте задачу дня або викликайте друзів на дуель. У групі є перегони, турніри й таблиці лідерів.
profile-short = «Бики й корови»: відгадайте задумане число. Гра соло, дуелі, задача дня й турніри.
