# The Mini App. These are plain text: the templates escape them.

app-name = Bulls and Cows
app-loading = Loading…
app-offline = No connection. Reconnecting…
app-unavailable = The bot is unavailable. Trying again…
app-slow = Still waiting for the bot…
app-reopen = Please reopen the app
app-reopen-why = Close this window, and open it again from the chat. Your games are saved.
app-unusable = The app can't open here
app-unusable-why = Play in the chat instead. It has every game, and yours are saved.
app-to-chat = Play in the chat
app-cannot-write = The bot may not write to you, so keep the app open to see your opponent's moves.
app-who = Who are you?
app-who-why = Open a second tab as someone else, and you can duel.
app-back = Back
app-close = Close

## Home

app-hello = Hello, { $name }
app-live-games = Your games
app-your-move = Your move
app-waiting = Waiting
app-new-game = New game
app-digits = Digits
app-solo-about = Find the bot's number
app-duel-about = A friend, anyone or the bot
app-daily-about = The same for everyone, once a day
app-learn = Learn
app-learn-about = The coach explains each move
app-puzzle-about = The next one, at your level
app-graded-puzzle = Unrated puzzles: easy to hard
app-mode = Kind of duel
app-mode-turns = In turns
app-mode-together = At once
app-mode-manual = Manual
app-mode-about = At once: you both guess at the same time. Manual: in turns, and you count the bulls and cows yourselves.
app-the-bot = Or play the bot
app-history = History
app-card = My card

## The board

app-move = Move { $number }
app-rows = Moves
app-clues = Clues
app-answer = bulls: { $bulls }, cows: { $cows }
app-draft = Your number
app-keypad = Keypad
app-notes = Notes
app-notes-how = Tap a digit or a cell: once for no, twice for yes.
app-undo = Undo the last mark
app-first-move = Find the secret: { $length } different digits. 🐂 is a right digit in the right place, and 🐄 a right digit in the wrong place.
app-second-move = To take notes, tap a digit in a row: once to rule it out, twice to mark it in.
app-spectating = You are watching this game.
app-found-by = found: { $found } of { $count }
app-standings = Standings
app-place = Place { $number }
app-in = in the secret
app-out = ruled out
app-erase = Erase
app-guess = Guess
app-claim = Claim
app-claim-question = Claim this number? A wrong claim loses the duel.
app-hint-question = Take a hint? It adds 1 to your score.
app-hint-free-question = Show the best guess?
app-hint = Hint
app-give-up-question = Give up this game?
app-stop-question = End this game?
app-stop-race-question = End the race for everyone?
app-think-number = Enter your number, and I'll show you the mistake.
app-send = Send
app-other-game = Open the other game

## Duels

app-versus = You vs { $name }
app-you = You
app-set-secret = Set the secret
app-replace-secret = Replace the secret
app-draft-as-secret = Make the number that I typed my secret
app-choose-secret = Choose your secret: { $length } different digits.
app-secret-awaited = Your secret is set. Waiting for { $name }.
app-your-secret = Your secret
app-their-guess = The guess
app-how-many = How many bulls and cows? A wrong answer loses.
app-think-how-many = How many bulls and cows?
app-answer-awaited = Waiting for { $name } to answer.
app-watching = { $name } is guessing your number.
app-may-replace = { $name } guesses first. Until then you can replace your secret.
app-time-left = Time left
app-is-choosing = choosing a secret
app-is-ready = ready
app-is-thinking = on move { $number }
app-is-answering = answering
app-is-done = found in { $moves }
app-is-next = guesses in round 2
app-searching = Looking for an opponent on the same terms…
app-play-bot = Play the bot
app-invited = { $name } challenges you to a duel.
app-invited-again = { $name } wants a rematch.
app-challenge-open = Waiting for someone to accept.
app-home = Home
app-own-duel = Go to your duel
app-round-awaited = Your duel will appear here when the next round begins.

## Refusals

app-no-second-rematch = A rematch can be offered only once. Start a new duel from the home screen.
app-no-stale-move = The game has moved on, so nothing was played. Look at the board, and try again.
app-no-too-fast = That is too much at once. Try again in a minute.

## Afterwards

app-won = You win!
app-placed = Place { $place }
app-solved = Solved!
app-lost = You lose
app-drawn = A draw
app-over = The game is over
app-best-play = best play
app-totals = What these figures mean
app-weaker-guesses = weaker guesses
app-kind-answers = helpful answers
app-unkind-answers = unhelpful answers
app-numbers-left = Numbers still left after each move. Tap a move to see why.
app-best = best
app-no-history = No finished games yet.
app-no-leaders = Nobody is here yet. Be the first!
app-not-listed = You aren't listed here yet.
app-hidden = You are hidden from the global leaderboards.
app-duels = Duels: won, drawn, lost
app-win-streak = Most wins in a row
app-dailies = Daily puzzles
app-daily-streak = Days in a row
app-best-daily-streak = Most days in a row
app-reminder-is-on = I'll remind you in our chat each day, at the time when you last played. Every reminder has a button to stop them.
app-or-give-up = Or give it up, and start anew.
app-clock = Time for each move
app-daily-solved = Solved today. See the result
app-daily-played = Played today. See the solution
app-all-games = All games
app-group = Group { $number }
app-withdrawn = You aren't being paired any more: you withdrew, missed a duel, or were taken out. Your points stay. If you may come back, the button is under the table in the group.
app-even-answers = average answers
app-not-played = not played
