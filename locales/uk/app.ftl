# Мінізастосунок. Це простий текст: шаблони його екранують.

app-name = Бики й корови
app-loading = Завантаження…
app-offline = Немає зв’язку. Під’єднуюся…
app-unavailable = Бот недоступний. Пробую знову…
app-slow = Досі чекаю на відповідь бота…
app-reopen = Відкрийте застосунок знову
app-reopen-why = Закрийте це вікно та знову відкрийте його з чату. Ваші партії збережено.
app-unusable = Тут застосунок не відкривається
app-unusable-why = Грайте в чаті: там є всі ігри, а ваші партії збережено.
app-to-chat = Грати в чаті
app-cannot-write = Ботові не можна вам писати, тож не закривайте застосунок, щоб бачити ходи суперника.
app-who = Хто ви?
app-who-why = Відкрийте другу вкладку під іншим іменем — і можна грати дуель.
app-back = Назад
app-close = Закрити

## Головний екран

app-hello = Вітаю, { $name }
app-live-games = Ваші партії
app-your-move = Ваш хід
app-waiting = Очікування
app-new-game = Нова гра
app-digits = Цифр
app-solo-about = Відгадайте число бота
app-duel-about = З другом, будь-ким чи ботом
app-daily-about = Одна на всіх, але цифри в кожного свої
app-learn = Навчання
app-learn-about = Тренер пояснює ходи
app-puzzle-about = Наступна — за вашим рівнем
app-graded-puzzle = Задачі без рейтингу
app-mode = Вид дуелі
app-mode-turns = По черзі
app-mode-together = Одночасно
app-mode-manual = Вручну
app-mode-about = Одночасно: обоє відгадують водночас. Вручну: по черзі, а биків і корів ви рахуєте самі.
app-the-bot = Або з ботом
app-history = Історія
app-card = Картка

## Дошка

app-move = Хід { $number }
app-rows = Ходи
app-clues = Умова
app-answer = биків: { $bulls }, корів: { $cows }
app-draft = Ваше число
app-keypad = Цифри
app-notes = Позначки
app-notes-how = Торкніться цифри чи клітинки: раз — «ні», двічі — «так».
app-undo = Скасувати останню позначку
app-first-move = Відгадайте число з { $length } різних цифр. 🐂 — правильна цифра на своєму місці, 🐄 — правильна, але не на своєму.
app-second-move = Торкніться цифри в рядку, щоб викреслити її, і ще раз, щоб позначити як правильну.
app-spectating = Ви спостерігаєте за цією партією.
app-found-by = відгадали: { $found } з { $count }
app-standings = Хід перегонів
app-place = Місце { $number }
app-in = є в числі
app-out = відкинута
app-erase = Стерти
app-guess = Хід
app-claim = Знаю
app-claim-question = Певні, що це воно? Помилитеся — програєте дуель.
app-hint-question = Узяти підказку? Вона додасть 1 до рахунку.
app-hint-free-question = Показати найкращий хід?
app-hint = Підказка
app-give-up-question = Здати цю партію?
app-stop-question = Завершити цю гру?
app-stop-race-question = Завершити перегони для всіх?
app-think-number = Наберіть своє число, і я покажу, де помилка.
app-send = Надіслати
app-other-game = Відкрити іншу партію

## Дуелі

app-versus = Ви та { $name }
app-you = Ви
app-set-secret = Загадати
app-replace-secret = Замінити число
app-draft-as-secret = Загадати набране число
app-choose-secret = Загадайте число з { $length } різних цифр.
app-secret-awaited = Число загадано. Тепер загадує { $name }.
app-your-secret = Ваше число
app-their-guess = Хід суперника
app-how-many = Скільки биків і корів? Помилитеся — програєте.
app-think-how-many = Скільки биків і корів?
app-answer-awaited = { $name } рахує биків і корів.
app-watching = { $name } відгадує ваше число.
app-may-replace = Першим відгадує { $name }. До першого ходу можна замінити своє число.
app-time-left = Лишилося часу
app-is-choosing = загадує
app-is-ready = число загадано
app-is-thinking = хід { $number }
app-is-answering = відповідає
app-is-done = знайдено за { $moves }
app-is-next = чекає на свою чергу
app-searching = Шукаю суперника на тих самих умовах…
app-play-bot = Зіграти з ботом
app-invited = { $name } викликає вас на дуель.
app-invited-again = { $name } пропонує реванш.
app-challenge-open = Чекаємо, поки виклик приймуть.
app-home = На головну
app-own-duel = До вашої дуелі
app-round-awaited = Ваша дуель з’явиться тут, коли почнеться наступний тур.

## Відмови

app-no-second-rematch = Реванш можна запропонувати лише раз. Почніть нову дуель із головного екрана.
app-no-stale-move = У партії вже щось змінилося, і хід не зараховано. Погляньте на дошку й повторіть.
app-no-too-fast = Забагато дій поспіль. Спробуйте за хвилину.

## Після гри

app-won = Ви перемогли!
app-placed = Місце { $place }
app-solved = Розв’язано!
app-lost = Поразка
app-drawn = Нічия
app-over = Гру завершено
app-best-play = за ідеальної гри
app-totals = Що означають ці числа
app-weaker-guesses = слабші ходи
app-kind-answers = корисні відповіді
app-unkind-answers = скупі відповіді
app-numbers-left = Скільки чисел лишалося після ходу. Торкніться ходу, щоб прочитати розбір.
app-best = найкращий
app-no-history = Завершених партій ще немає.
app-no-leaders = Тут іще нікого немає. Відкрийте рахунок!
app-not-listed = Вас тут іще немає.
app-hidden = Вас сховано із загальних таблиць.
app-duels = Перемоги, нічиї, поразки
app-win-streak = Рекорд перемог поспіль
app-dailies = Задач дня
app-daily-streak = Днів поспіль
app-best-daily-streak = Рекорд днів поспіль
app-reminder-is-on = Я нагадуватиму в нашому чаті щодня в той самий час, коли ви грали востаннє. Вимкнути це можна кнопкою під нагадуванням.
app-or-give-up = Або здайтеся й почніть знову.
app-clock = Час на хід
app-daily-solved = Сьогодні розв’язано. Відкрити підсумок
app-daily-played = Сьогодні вже зіграно. Відкрити розв’язок
app-all-games = Усі партії
app-group = Група { $number }
app-withdrawn = У наступні тури ви не потрапите: ви вийшли, пропустили дуель або вас зняли. Очки лишаються. Якщо повернутися можна, кнопка є під таблицею в групі.
app-even-answers = звичайні відповіді
app-not-played = не зіграно
