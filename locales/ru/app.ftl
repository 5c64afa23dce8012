# Мини-приложение. Это простой текст: шаблоны его экранируют.

app-name = Быки и коровы
app-loading = Загрузка…
app-offline = Нет связи. Подключаюсь…
app-unavailable = Бот недоступен. Пробую снова…
app-slow = Всё ещё жду ответа бота…
app-reopen = Откройте приложение заново
app-reopen-why = Закройте это окно и снова откройте его из чата. Ваши партии сохранены.
app-unusable = Здесь приложение не открывается
app-unusable-why = Играйте в чате: там есть все игры, а ваши партии сохранены.
app-to-chat = Играть в чате
app-cannot-write = Боту нельзя вам писать, поэтому не закрывайте приложение, чтобы видеть ходы соперника.
app-who = Кто вы?
app-who-why = Откройте вторую вкладку под другим именем — и можно играть дуэль.
app-back = Назад
app-close = Закрыть

## Главный экран

app-hello = Привет, { $name }
app-live-games = Ваши партии
app-your-move = Ваш ход
app-waiting = Ждём
app-new-game = Новая игра
app-digits = Сколько цифр
app-solo-about = Отгадайте число бота
app-duel-about = С другом, с кем угодно или с ботом
app-daily-about = Одна на всех, но цифры у каждого свои
app-learn = Обучение
app-learn-about = Тренер объясняет ходы
app-puzzle-about = Следующая — по вашему уровню
app-graded-puzzle = Задачи без рейтинга
app-mode = Вид дуэли
app-mode-turns = По очереди
app-mode-together = Разом
app-mode-manual = Вручную
app-mode-about = Разом: оба отгадывают одновременно. Вручную: по очереди, а быков и коров вы считаете сами.
app-the-bot = Или с ботом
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
app-notes-how = Нажмите на цифру или клетку: раз — «нет», два — «да».
app-undo = Отменить последнюю пометку
app-first-move = Отгадайте число из { $length } разных цифр. 🐂 — верная цифра на своём месте, 🐄 — верная, но на чужом.
app-second-move = Нажмите на цифру в строке, чтобы вычеркнуть её, и ещё раз, чтобы отметить как верную.
app-spectating = Вы наблюдаете за этой партией.
app-found-by = отгадали: { $found } из { $count }
app-standings = Ход гонки
app-place = Место { $number }
app-in = есть в числе
app-out = исключена
app-erase = Стереть
app-guess = Проверить
app-claim = Знаю
app-claim-question = Уверены, что это оно? Ошибётесь — проиграете дуэль.
app-hint-question = Взять подсказку? Она добавит 1 к счёту.
app-hint-free-question = Показать лучший ход?
app-hint = Подсказка
app-give-up-question = Сдаться в этой партии?
app-stop-question = Закончить эту игру?
app-stop-race-question = Закончить гонку для всех?
app-think-number = Наберите своё число, и я покажу, где ошибка.
app-send = Отправить
app-other-game = Открыть другую партию

## Дуэли

app-versus = Вы и { $name }
app-you = Вы
app-set-secret = Загадать
app-replace-secret = Заменить число
app-draft-as-secret = Загадать набранное число
app-choose-secret = Загадайте число из { $length } разных цифр.
app-secret-awaited = Число загадано. Ждём соперника: { $name }.
app-your-secret = Ваше число
app-their-guess = Ход соперника
app-how-many = Сколько быков и коров? Неверный ответ — поражение.
app-think-how-many = Сколько быков и коров?
app-answer-awaited = { $name } считает быков и коров.
app-watching = { $name } отгадывает ваше число.
app-may-replace = Первым отгадывает { $name }. До первого хода можно заменить своё число.
app-time-left = Осталось времени
app-is-choosing = загадывает
app-is-ready = число загадано
app-is-thinking = ход { $number }
app-is-answering = отвечает
app-is-done = отгадано за { $moves }
app-is-next = ждёт очереди
app-searching = Ищу соперника на тех же условиях…
app-play-bot = Сыграть с ботом
app-invited = { $name } вызывает вас на дуэль.
app-invited-again = { $name } предлагает реванш.
app-challenge-open = Ждём, когда вызов примут.
app-home = На главную
app-own-duel = К вашей дуэли
app-round-awaited = Ваша дуэль появится здесь, когда начнётся следующий тур.

## Отказы

app-no-second-rematch = Реванш можно предложить только раз. Начните новую дуэль с главного экрана.
app-no-stale-move = В партии уже что-то изменилось, и ход не засчитан. Взгляните на доску и повторите.
app-no-too-fast = Слишком много действий подряд. Попробуйте через минуту.

## После игры

app-won = Вы победили!
app-placed = { $place }-е место
app-solved = Решено!
app-lost = Поражение
app-drawn = Ничья
app-over = Игра окончена
app-best-play = при лучшей игре
app-totals = Что значат эти числа
app-weaker-guesses = слабые ходы
app-kind-answers = полезные ответы
app-unkind-answers = скупые ответы
app-numbers-left = Сколько чисел оставалось после хода. Нажмите на ход, чтобы прочесть разбор.
app-best = лучший
app-no-history = Законченных партий пока нет.
app-no-leaders = Здесь пока никого. Сыграйте — и попадёте в таблицу!
app-not-listed = Вас здесь пока нет.
app-hidden = Вы скрыты из общих таблиц.
app-duels = Победы, ничьи, поражения
app-win-streak = Рекорд побед подряд
app-dailies = Задач дня
app-daily-streak = Дней подряд
app-best-daily-streak = Рекорд дней подряд
app-reminder-is-on = Я буду напоминать в нашем чате каждый день в то же время, когда вы играли в последний раз. Отключить это можно кнопкой под напоминанием.
app-or-give-up = Или сдайтесь и начните заново.
app-clock = Время на ход
app-daily-solved = Сегодня решена. Открыть итог
app-daily-played = Сегодня уже сыграна. Открыть решение
app-all-games = Все партии
app-group = Группа { $number }
app-withdrawn = В следующие туры вы не попадёте: вы вышли, пропустили дуэль или вас сняли. Очки остаются. Если вернуться можно, кнопка есть под таблицей в группе.
app-even-answers = обычные ответы
app-not-played = не сыграно
