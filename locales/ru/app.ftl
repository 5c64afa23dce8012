# Мини-приложение. Это простой текст: шаблоны его экранируют.

app-name = Быки и коровы
app-loading = Загрузка…
app-offline = Нет связи. Подключаюсь…
app-reopen = Откройте приложение заново
app-reopen-why = Закройте это окно и снова откройте его из чата. Ваши партии сохранены.
app-who = Кто вы?
app-who-why = Откройте вторую вкладку под другим именем — и можно играть дуэль.
app-back = Назад
app-close = Закрыть

## Главный экран

app-hello = Привет, { $name }
app-live-games = Ваши партии
app-your-move = Ваш ход
app-waiting = Ожидание
app-new-game = Новая игра
app-digits = Цифр
app-solo-about = Отгадайте число бота
app-duel-about = С другом, с кем угодно или с ботом
app-daily-about = Одна на всех
app-learn = Обучение
app-learn-about = Тренер объясняет ходы
app-puzzle-about = Три уровня сложности
app-mode = Как играть
app-mode-turns = По очереди
app-mode-together = Разом
app-mode-manual = Вручную
app-mode-about = Вручную: по очереди, а быков и коров вы считаете сами.
app-the-bot = С ботом, четыре цифры
app-history = История
app-card = Карточка

## Доска

app-move = Ход { $number }
app-rows = Ходы
app-clues = Условия
app-answer = быков: { $bulls }, коров: { $cows }
app-draft = Ваше число
app-keypad = Цифры
app-notes = Пометки
app-notes-how = Нажимайте на цифру: нет, есть, без пометки. Клетка — её место.
app-first-move = Наберите число из { $length } разных цифр. Потом нажимайте на цифры в строках, чтобы делать пометки.
app-place = Место { $number }
app-in = есть в числе
app-out = исключена
app-erase = Стереть
app-guess = Ход
app-claim = Знаю
app-claim-question = Заявить это число? Ошибка — поражение в дуэли.
app-hint-question = Взять подсказку? Она добавит 1 к счёту.
app-hint-free-question = Показать лучший ход?
app-hint = Подсказка
app-give-up-question = Сдать эту партию?
app-stop-question = Закончить эту игру?
app-think-number = Наберите своё число, и я покажу, какой.
app-send = Отправить

## Дуэли

app-versus = Вы и { $name }
app-you = Вы
app-set-secret = Загадать
app-choose-secret = Загадайте число из { $length } разных цифр.
app-secret-awaited = Число загадано. Ждём соперника: { $name }.
app-your-secret = Ваше число
app-their-guess = Попытка
app-how-many = Сколько быков и коров? Неверный ответ — поражение.
app-think-how-many = Сколько быков и коров?
app-answer-awaited = { $name } считает быков и коров.
app-watching = { $name } отгадывает ваше число.
app-time-left = Осталось времени
app-is-choosing = загадывает
app-is-ready = число загадано
app-is-thinking = ход { $number }
app-is-answering = отвечает
app-is-done = найдено за { $moves }
app-is-next = ждёт очереди
app-searching = Ищу соперника на тех же условиях…
app-invited = { $name } вызывает вас на дуэль.
app-challenge-open = Ждём, когда вызов примут.
app-challenge-closed = Вызов закрыт.
app-home = На главную

## После игры

app-won = Вы победили!
app-lost = Поражение
app-drawn = Ничья
app-over = Игра окончена
app-best-play = при лучшей игре
app-weaker-guesses = слабые ходы
app-kind-answers = удачные ответы
app-unkind-answers = неудачные ответы
app-numbers-left = Сколько чисел оставалось после хода. Нажмите на ход, чтобы прочесть разбор.
app-best = лучший
app-no-history = Законченных партий пока нет.
app-no-leaders = Здесь пока никого. Станьте первым!
app-not-listed = Вас здесь пока нет.
app-hidden = Вы скрыты из общих таблиц.
app-duels = Победы, ничьи, поражения
app-win-streak = Рекорд побед подряд
app-dailies = Задач дня
app-daily-streak = Дней подряд
