# Messages are Telegram HTML. Buttons, toasts, refusals and picture labels are plain text.
# In a group, every /command gets @botname added. Marks such as 🎉 and ⚠️ are added in code.
# In a message “I” is the bot. The command menus have no “I” or “my”, which could be either of us.

## Words

nameless = Player
the-bot = { $level ->
        [easy] Easy bot
        [normal] Normal bot
       *[master] Master bot
    }
moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
digits = { $count } { $count ->
        [one] digit
       *[other] digits
    }
hints = { $count } { $count ->
        [one] hint
       *[other] hints
    }
guesses = { $count } { $count ->
        [one] guess
       *[other] guesses
    }
games = { $count } { $count ->
        [one] game
       *[other] games
    }
points = { $count } { $count ->
        [one] point
       *[other] points
    }
puzzles = { $count } { $count ->
        [one] puzzle
       *[other] puzzles
    }
rounds = { $count } { $count ->
        [one] round
       *[other] rounds
    }
days = { $count } { $count ->
        [one] day
       *[other] days
    }
hours = { $count } { $count ->
        [one] hour
       *[other] hours
    }
minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
# For tables and clocks. A sentence has the words above.
time-hours = { $count } h
time-minutes = { $count } min
time-seconds = { $count } s
decimal-point = .
date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Welcome and help

button-app = 📱 Open in the app
open-the-app = The app has a keypad, and notes for the digits that you rule out.

welcome =
    <b>Bulls and Cows</b>
    Find a secret number of four different digits. For each guess you learn how many digits are in the right place (🐂) and how many are in the wrong one (🐄).

    Tap a button to begin.
greeting =
    <b>Bulls and Cows</b>
    Find a secret number of four different digits: 🐂 is a digit in the right place, and 🐄 one in the wrong place.

    Play alone, duel each other, or race. To guess, reply to my message with a number.

    All commands: /help
help =
    <b>Bulls and Cows</b>
    To guess, send a number such as 1234. In a group, send it as a reply to me.

    /new — you find the secret
    /duel — challenge someone
    /daily — today's puzzle
    /learn — a game with the coach
    /top — leaderboards

    /rules · /settings · /privacy
help-games =
    <b>More games</b>
    /think — you pick the secret, and I find it
    /puzzle — the next puzzle at your level; or <code>/puzzle hard</code>
    <code>/new 5</code> — a secret of 3 to 6 digits

    <b>In any game</b>
    /guess 1234 — or just the number
    /hint — the best guess, in a solo game
    /board — show the game again
    /games — all your games under way
    /giveup — give up
help-duels =
    <b>Duels</b>
    <code>/duel @name 2m</code> — two minutes a move
    <code>/duel together private</code> — both at once, in private
    <code>/duel manual</code> — you count the bulls and cows
    <code>/duel bot easy</code> — against me

    /accept, /cancel — take or withdraw a challenge
    /secret 1234 — your secret, in private
    /claim 1234 — “I know it”, in a manual duel
    /answer 1 2 — bulls, then cows
help-results =
    <b>Your results</b>
    /review — your last game; /review 2, the one before
    /history — your finished games
    /stats — your card
    <code>/top solo week global</code> — any leaderboard

    /privacy — what I store, and how to hide
    /forget — erase it all
help-groups =
    <b>In a group</b>
    /race — everyone plays at once
    /tournament — a Swiss tournament
    <code>/tournament 5 rounds 1m</code>

    <b>For its admins</b>
    /settings — language, clock, play in private
    /season — start the boards afresh
    As a reply:
    /exclude, /include — off the boards, and back
    /cancel — call off a game or a tournament
button-help-games = More games
button-help-duels = Duels
button-help-results = Your results
button-help-groups = In a group
button-help = Help
rules =
    <b>Rules</b>
    The secret and every guess have four different digits, and may start with 0.

    🐂 A bull is a digit in the right place.
    🐄 A cow is a digit in the wrong place.

    If the secret is <code>1574</code>:
    <code>1. 7208  0🐂 1🐄</code> — 7 is a cow
    <code>2. 5634  1🐂 1🐄</code> — 4 is a bull, 5 a cow

    <b>Solo.</b> Your score is moves plus hints: the lower, the better. Sending 0 gives up, and scores at least 12.

    <b>Duel.</b> Each of you sets a secret. One guesses until it is found, then you swap. Fewer moves wins; equal is a draw.
    • There is no clock unless you choose one. After ten minutes your opponent may take the win.
    • With manual answers, a wrong one loses unless you correct it before the next move. So does a wrong /claim.
rules-in-brief =
    Find a number of different digits. It may start with 0.
    🐂 is a digit in the right place.
    🐄 is a digit in the wrong place.
    If the secret is 1574, then 5634 gets 1🐂 (the 4) and 1🐄 (the 5).
privacy =
    <b>What I store</b>
    • Your Telegram id and first name, and whether you hide from the global boards.
    • Your games with their moves, how much each lost against best play, and the hour when you last finished one.
    • Your results, ratings and streaks, your places in past seasons, and the groups that you played in, with their titles.
    • Whom you duelled, and the score between you.
    • Your titles, and your line in a tournament's table until a week after it ends.
    • If you ask for the reminder, when you last played the daily puzzle.
    • If I am a private bot, in which of my groups I have seen you.
    • Each chat's settings, whether you have blocked me, and replies that I haven't sent yet.
    • While a game or challenge is open: its group's title, the @username challenged, the digits you have tapped, and your notes in the app.
    • A code in place of your id, for daily limits, old invitations, a ban, a tournament that you left by /forget, or being taken off a group's boards. These codes alone stay after /forget.

    I don't store your conversations. The global leaderboards show your first name, with no link; you can hide from them below.

    /forget erases you. My backups can still hold your name and games for up to a week.
forget-question = { $name }, erase your name, results, ratings and streaks, in every chat? Games under way will be given up. This can't be undone.
forget-done = Done: I've forgotten you.
forget-kept = Nothing was erased.
toast-hidden = You are hidden from the global leaderboards.
toast-shown = You are shown on the global leaderboards.
cancelled = Cancelled.

## Buttons

button-solo = Play solo
button-duel = Duel
button-think = Bot guesses
button-daily = Daily puzzle
button-race = Race
button-rules = Rules
button-language = Language
button-top = Leaderboards
button-hint = Hint (costs a move)
button-give-up = Give up
button-stop = End the game
button-restart = Give up and start again
button-give-up-other = Give up the other game
button-claim-code = Claim { $code }
button-yes-give-up = Yes, give up
button-yes-stop = Yes, end it
button-play-on = Play on
button-again = Play again
button-new-game = New game
button-rematch = Rematch
button-go-on = Go on guessing
button-claim-win = Take the win
button-ask-again = Challenge again
button-review = Review
button-my-review = My review
button-accept = Accept
button-cancel = Cancel
button-decline = Decline
button-random = Random
button-privately = In private
button-my-secret = My secret
button-my-rows = My rows
button-take-back = Take back
button-friend = A friend, by link
button-anyone = Anyone who is waiting
button-easy = Easy
button-normal = Normal
button-master = Master
button-send-link = Send to a friend
button-share = Share
button-solve = Solve it
button-hide = Hide me
button-show = Show me
button-forget = Erase me
button-begin = Begin
button-correct = Correct the answer
button-open-chat = Open the game
button-pick-chat = In a chat of mine…
button-go-to-topic = Go to the topic

## Boards

board-folded = … { $moves } earlier
board-no-zero = The secret doesn't start with 0.
board-spelt = { $guess } in words: { $bulls ->
        [0] no digit is in the right place
        [1] one digit is in the right place
        [2] two digits are in the right place
        [3] three digits are in the right place
        [4] four digits are in the right place
       *[other] five digits are in the right place
    } (🐂), and { $cows ->
        [0] none is in the secret in another place
        [1] one is in the secret but in another place
        [2] two are in the secret but in other places
        [3] three are in the secret but in other places
        [4] four are in the secret but in other places
        [5] five are in the secret but in other places
       *[other] six are in the secret but in other places
    } (🐄).
board-secret = The secret was { $secret }.
board-send = Send { $length } different digits.
board-reply = Reply to this message with { $length } different digits, or use /guess.
board-keypad = Tap { $length } different digits, then ✅.
board-tap-answer = Tap the answer. 👁 shows your secret beside the guess.
board-send-answer = Tap the answer, or send bulls and cows: <code>1 2</code>.
board-reply-answer = Tap the answer, or reply to this message with bulls and cows: <code>1 2</code>.
board-exhausted = That was the hundredth miss, so the game is over.
board-misses-left = The hundredth miss ends the game. Moves left: { $count }.
ask-guess = { $name }, what is your guess?
ask-claim = { $name }, which number do you claim? A wrong claim loses the duel.
ask-answer = { $name }, how many bulls and cows? For example: <code>1 2</code>
offer-code = { $name }, is this your guess? Tap to play it.
offer-claim = 🎯 claims it instead, and a wrong claim loses.
offer-answer = Tap your answer to { $guess }.
offer-correction = Your answer to { $guess } stands: { $answer }. To correct it, tap another.
offer-hint = { $name }, a hint in your solo game adds 1 to the score.
offer-games = What will you play?
offer-accept = { $name }, tap to take the challenge.
give-up-solo = { $name }, give up your solo game?
give-up-other = { $name }, give up the solo game that you have open in another chat? It will score at least 12.
give-up-other-done = The other game is given up.
give-up-daily = { $name }, give up the puzzle?
give-up-think = { $name }, shall I stop guessing your number?
give-up-duel = { $name }, give up the duel?
give-up-race = { $name }, give up your board in the race?
give-up-declined = { $name } plays on.
cost-nothing = It costs you nothing.
cost-score = It will score { $score }.
cost-daily = There is no second go today, and it ends any streak.
cost-puzzle-rating = It counts as a wrong answer, so your puzzle rating falls.
cost-duel = You will lose the duel.
cost-race = The others race on, and you take no place.

## Solo

solo-title = { $name } · solo
solo-start = I've picked a number.
solo-under-way = You have a game under way.
solo-turn = Your turn: move { $number }.
solo-hints = Hints used: { $count }.
solo-found = Found in { $moves }!
solo-given-up = Given up after { $moves }.
solo-score = Score: { $score }.
solo-score-given-up = Score: { $score }, with the penalty for giving up.
solo-score-hints = Score: { $score }, with { $hints }.
solo-best = A personal best! It was { $before }.
solo-mean = Mean score: { $mean } ({ $games }).
solo-not-counted = This game doesn't count.
solo-unranked = Only four-digit games count on the leaderboards.
solo-rival = You have a solo game open in another chat. Finish it or give it up before your first move here, or this one won't count globally.
solo-not-global = This game doesn't count globally: another was open when it began.
hint-exact = The best guess. { $count ->
        [one] It is the only number that still fits.
       *[other] { $count } numbers still fit.
    }
hint-estimate = A good guess (an estimate). { $count ->
        [one] It is the only number that still fits.
       *[other] { $count } numbers still fit.
    }

## The bot guesses

think-title = { $name } · the bot guesses
think-start = Think of a number of { $length } different digits, and keep it to yourself.
think-thinking = I'm thinking…
think-stumped = No number fits these answers, so one of them is wrong.
think-send-number = Send me your number and I'll show which, or take an answer back.
think-reply-number = Reply to this message with your number and I'll show which, or take an answer back.
think-found = Your number is { $secret }: found in { $moves }.
think-told = Your number was { $secret }.
think-mistake = Move { $number }, { $guess }: you said { $given }, but it is { $truth }.
think-abandoned = All right, we'll stop here.
think-stopped = You have moved in a ranked game, so I've stopped guessing: my guesses could be used there.

## Daily puzzle

daily-title = Daily puzzle · { $day }
daily-task = Exactly one number fits all these rows. Fewest guesses wins, then least time.
daily-missed = Not it. Check it against the rows, and send another number.
daily-solved = Solved with { $guesses }, in { $time }.
daily-unsolved = Not solved this time.
daily-streak = Streak: { $days }.
daily-done = You've already played today's puzzle.
daily-next = The next one comes in { $time }.
daily-share = Bulls and Cows: I solved the daily puzzle of { $day } with { $guesses }, in { $time }. Streak: { $days }.
daily-invitation = Everyone solves it in private, once a day.

## Race

race-title = Race
race-start = { $name } starts a race of up to { $time }. Everyone looks for a secret number of their own, and fewest moves wins. Your first guess joins.
race-stop = { $name }, end the race for everyone?
race-no-winner = Nobody found their number, so the race has no winner.
race-totals = A point for each player beaten. In brackets, the total after race { $count }.
race-points = A point for each player beaten. 🔁 starts the next race, and the points add up.
race-place = place { $place }
race-last-call = Everyone has finished. The result comes in { $time }, unless someone joins.
race-alone = Others can still join, until the time is up.
race-own-quit = You are out of this race. When it ends you can go on guessing, unranked.
race-quit = has stopped
race-is-on = The race is on: use the keypad under its message. /race brings that message down.
race-no-rows = You have made no guess yet. Tap the digits, then ✅.
race-reply = Reply to this message with your next guess.
race-how = Tap { $length } different digits, then ✅: only you see your taps.
race-goes-on = The race goes on.
race-stopped = The race was stopped early.

## Challenges

terms = { $clock } a move
terms-no-clock = no clock
terms-manual = manual answers
terms-counted = the bot counts
terms-together = both at once
terms-private = in private
inline-title = <b>Bulls and Cows</b>
duel-menu = Who will you play?
challenge-open = { $name } is looking for a duel. Who'll take it?
challenge-personal = { $name } challenges you to a duel, { $invitee }!
challenge-rematch = { $name } wants a rematch, { $invitee }!
challenge-link = Send this link to a friend. Whoever opens it first plays you.
challenge-queue = Looking for an opponent on the same terms. I'll tell you when there is one, and you can play anything meanwhile.
challenge-sent = The rematch is offered. Waiting for { $invitee }.
challenge-undelivered = I can't write to { $name }, who will see this offer only by opening the app.
challenge-wait = Open for { $time }.
challenge-no-clock = After ten minutes, whoever waits for a move may take the win, or go on waiting.
challenge-terms = The sender can change the terms with the buttons.
challenge-invitation = Play a Bulls and Cows duel with me!
challenge-withdrawn = The challenge from { $name } is withdrawn.
challenge-declined = { $invitee } declines the challenge from { $name }.
challenge-lapsed = { $name }, nobody took the challenge in time.
challenge-queue-left = The search is cancelled.
challenge-queue-lapsed = Nobody turned up. Invite a friend, wait again, or play the bot.

## Duel

duel-title = { $first } vs { $second }
duel-secrets = { $names }: set a secret of { $length } different digits within { $time }.
duel-secrets-group = Use the keypad (only you see what you tap), take a random one, or enter it in private.
duel-secrets-private = Send it here, use the keypad, or take a random one.
duel-own-chat = Your clock runs even if you close the app or I can't write to you.
duel-own-chat-no-clock = Come back for your moves even if I can't write to you: your opponent needn't wait more than ten minutes.
duel-order = { $name } guesses first.
duel-round = Round { $number }: { $name } guesses
duel-own-round = { $name } guesses
duel-own-turn = { $time ->
        [none] { $name }: move { $number }.
       *[other] { $name }: move { $number }, with { $time } to make it.
    }
duel-done = { $name } has found it in { $moves }.
duel-opened = Both secrets are set.
duel-to-beat = To beat: { $moves }.
duel-last-move = { $name }, this is your last move: find it now for a draw.
duel-turn = { $name }, your turn: move { $number }.{ $time ->
        [none] { "" }
       *[other] { " " }You have { $time }.
    }
duel-claim = Sure of the number? You may say so with /claim, but a wrong claim loses.
duel-answer-turn = { $name }, how many bulls and cows? A wrong answer loses.{ $time ->
        [none] { "" }
       *[other] { " " }You have { $time }.
    }
duel-guess-awaited = { $time ->
        [none] Waiting for { $name } to make move { $number }.
       *[other] Waiting for { $name }, who has { $time } for move { $number }.
    }
duel-answer-awaited = { $time ->
        [none] Waiting for { $name } to answer.
       *[other] Waiting for { $name } to answer within { $time }.
    }
duel-may-correct = { $name } may correct the answer until the next move.
duel-corrected = Correction from { $name }: { $guess } is { $answer }, not { $was }.
duel-found = { $name } finds it in { $moves }. Roles swap.
duel-claimed = { $name } claims it, and is right: found in { $moves }. Roles swap.
duel-reminder = Reminder: { $time } left.
duel-overdue = { $name } is taking a while. The opponent can wait, or take the win now. Three days without a move lose the duel.
duel-bot-thinking = The bot is thinking…
duel-draw = A draw: the same number of moves.
duel-fewer-moves = Wins with fewer moves.
duel-wrong-claim = { $name } claimed { $claim }, and was wrong.
duel-wrong-answer = { $name } answered { $guess } with { $given }, but the true answer is { $truth }.
duel-gave-up = { $name } gave up.
duel-left = { $name } left the game.
duel-obstructed = { $name } shut the opponent or the bot out of the game.
duel-out-of-time = { $name } ran out of time.
duel-time-is-up = Time is up.
duel-cancelled = The duel is cancelled before its first move, and doesn't count.
    .chat = Start another with /duel.
    .app = Start a new duel from the home screen.
duel-removed = { $name } was removed or muted, so the duel is void.
duel-unreachable = My messages aren't getting through, so the duel is void.
duel-behind = A player can't be reached, so the position decides: { $name } is a whole move behind, or more.
duel-level = A player can't be reached, and nobody is a whole move behind, so the duel is void.
duel-position = Moves expected in all, with best play from here:
duel-count-more = more than { $count } { $count ->
        [one] move
       *[other] moves
    }
duel-count-unfinished = not found in { $moves }
duel-count-none = no moves
duel-secrets-were = Secrets: { $first } — { $first_secret }, { $second } — { $second_secret }
duel-ratings-group = Ratings in this group:
duel-ratings-global = Ratings:
duel-unrated = Not rated: only the first three duels of a pair count each day.
secret-ask = Send me your secret for the duel with { $opponent }: { $length } different digits.
secret-ask-any = Send me your secret, and then choose the duel that it is for.
secret-which = Which duel is this secret for?
secret-set = Your secret is { $secret }.
secret-replace = Until the first move, /secret replaces it.
secret-go-back = Now go back to the group: { $group }.
secret-go-back-untitled = Now go back to the group.
toast-replace = You can replace it until the first move.
toast-answer =
    Your secret: { $secret }
    The guess: { $guess }
    Your answer: { $answer }
toast-beside-guess =
    Your secret: { $secret }
    The guess: { $guess }
toast-draft-full = You already have { $draft }. ✅ plays it, and ⌫ erases a digit.
toast-claim = Claim that the secret is { $code }? If it isn't, you lose the duel. Tap 🎯 again to claim, or ✅ for an ordinary guess.

## Tournaments

tournament-title = Tournament
tournament-sign-up = signing up
tournament-round = round { $round } of { $rounds }
tournament-own-round = round { $round }
tournament-finished = finished
tournament-cancelled = cancelled
tournament-not-held = not held
tournament-terms = Swiss system · { $clock } a move
tournament-how =
    Tap ✅ to play: it takes { $fewest } to { $most } players. The duels are rated, and you play them in your private chat with me.
    Whoever opened the sign-up, or an admin, begins the tournament with ▶️, within { $time }.
tournament-legend = A win or a bye earns 2 points, a draw 1. Ties are broken by the figures in brackets: first your opponents' points, then fewer moves to find the number, on average.
tournament-playing = playing
tournament-out = withdrawn
tournament-by-admin = taken out by an admin
tournament-no-move = made no move, so takes no place
tournament-late-entry = You can still join.
tournament-bye = { $name } has a bye.
tournament-boards = Your boards are in our private chat.
tournament-out-of-pairings = It has ended early: no new pairings were left.
tournament-unplayed = Nobody made a move.
tournament-lapsed = Nobody began it in time.
tournament-another = Start another with /tournament.
tournament-joined = You are in. When the tournament begins, I'll send your duel to our private chat.
tournament-joined-late = You are in from the next round. I'll send your duel to our private chat.
tournament-withdrawn = You have withdrawn.
tournament-may-return = Tap ✅ to come back.
tournament-own-bye = You have a bye in this round, and its 2 points.
tournament-absent = You didn't move in time, so you have lost this duel and I've withdrawn you.
tournament-earned = Tournament points for this duel:
referee-choose = For an admin who isn't playing: tap a player's number to void one of their duels, or to drop them.
referee-duel = Round { $round }: { $name }, { $score }
referee-void = void
referee-explained = A voided duel scores as a draw here, and is still played out and rated. A dropped player is paired no more and takes no place. Neither can be undone.
referee-voided = An admin has voided round { $round }'s duel between { $first } and { $second }. In the tournament it scores as a draw. Its real result is still rated.
referee-dropped = An admin has dropped { $name } from the tournament. A duel under way is played out.
button-referee = Admins
button-void-duel = Void round { $round }'s duel
button-drop-player = Drop this player
button-other-player = Another player
button-join = Join
button-withdraw = Withdraw
button-come-back = Come back

## Games in other chats

scoreboard-secrets = { $names }: set your secret in private. ✉️ opens the chat.
scoreboard-private = The moves are made in private, and the result comes here.
scoreboard-over = The game is over.
games-title = { $name } · games under way
games-none = You have no game under way. Start one with /new or /duel.
games-more = … and { $count } more
games-duel = Duel with { $name }
games-challenge = Challenge
games-here = here
games-private = in private
games-elsewhere = in another chat
games-own-turn = <b>your turn</b>
games-their-turn = their turn
games-move-there = Make your move in that chat.

## Review

review-title = { $name } · review
review-title-think = { $name } · review of the bot's guesses
review-title-race = Review of the race
review-left = { $after } of { $before } { $before ->
        [one] number
       *[other] numbers
    } left
review-folded = … and { $moves } more
review-expected = Best play needs { $expected } moves on average.
review-skill = <b>The guesses</b> gave away { $lost } moves.
review-skill-perfect = <b>The guesses</b> gave nothing away.
review-lucky = <b>The answers</b> were helpful, and saved { $luck } moves.
review-unlucky = <b>The answers</b> were unhelpful, and cost { $luck } moves.
review-even = <b>The answers</b> were as helpful as usual.
review-best = best guess
review-good = good guess
review-probe = a test
review-improvable = could tell more
review-arrow = → how many numbers fit, before and after
review-clue = Clue { $number }: { $guess } has { $bulls } { $bulls ->
        [one] bull
       *[other] bulls
    } and { $cows } { $cows ->
        [one] cow
       *[other] cows
    }
review-lesson = <b>Worth a look: move { $number },</b> { $guess }
review-tested = A fair test, though it couldn't be the secret: { $why }.
review-idle = Its answer was known already. It couldn't be the secret: { $why }.
review-impossible = It couldn't be the secret: { $why }.
review-better = { $better } was a better guess: { $why }.
better-certain = it was the only number left
better-at-worst = it leaves at most { $better } { $better ->
        [one] number
       *[other] numbers
    }, and this guess could leave { $played }
better-on-average = on average it leaves { $better } numbers, and this guess { $played }
better-could-win = it could have won at once
better-later = it may leave as many numbers or more, but they are easier to tell apart
review-flawless = Every guess was as good as it could be. Flawless!
review-strong = Very close to best play: only { $lost } moves given away.
review-sound = A sound game: { $lost } moves given away against best play.
review-room = Sharper guesses would save { $lost } moves on average. The details show how.
review-unfinished = The number wasn't found: best play would still need about { $remaining } moves. The guesses so far gave away { $lost }.
review-sum = In all: { $sum } = { $moves }.
review-sum-unfinished = In all: { $sum } = { $moves } made + { $remaining } still needed.
review-estimate = The counts are exact; the rest is an estimate.

## History

history-title = { $name } · finished games
history-versus = { $name } · duels with { $other }
history-here = In this group only.
history-empty = No finished games yet. Start one with /new, or /learn with the coach.
history-no-duels = You two have no finished duels yet. Reply with /duel to challenge them.
history-tap = Tap a number for that game's review.
history-solo = Solo
history-lesson = Lesson
history-shared = A friend's secret
history-continued = Played on
history-duel = Duel with { $other }
history-won = won
history-drawn = drawn
history-lost = lost
history-score = score { $score }
history-void = void
history-found = found
history-not-found = not found
history-found-in = found in { $moves }
history-not-found-in = not found in { $moves }
pair-score = Head to head: { $first } { $wins } – { $losses } { $second }{ $draws ->
        [0] { "" }
       *[other] , { $draws } drawn
    }
page-of = Page { $page } of { $pages }
button-newer = ‹ Newer
button-older = Older ›
button-back = ‹ Back
button-result = ‹ The result
button-next = Next ›
button-details = Details
button-other-round = The other round
no-such-game = { $count ->
        [0] You have no finished games here yet.
        [one] You have only one finished game here. See /history.
       *[other] You have only { $count } finished games here. See /history.
    }
no-history-by-name = I can't look people up by name. In a group, reply to their message with /history.

## Lessons and practice puzzles

welcome-learn = New to the game? The coach will show you how to work the number out.
button-learn = Learn with the coach
button-puzzle = Puzzles
button-next-puzzle = Next puzzle
button-free-hint = Free hint
button-insist = Try { $guess } anyway
button-solution = Solution
learn-start =
    I've picked a number, and you find it by guessing. If mine were <code>1574</code> and you sent <code>5634</code>:
    🐂 4 is a bull: it is in the right place.
    🐄 5 is a cow: it is in my number, but in another place.
    I tell you how many of each, but not which digits. This game is just practice.
learn-more = More that can be worked out
learn-right-digits = A row's <i>right digits</i> are its bulls 🐂 and cows 🐄 together: the digits that are <i>in</i> the secret.
learn-nothing-new = Nothing new is certain yet, but every answer rules some numbers out.
learn-left = { $count ->
        [one] Only one number fits now. Send it!
       *[other] { $count } numbers still fit.
    }
learn-warning = { $guess } can't be the secret: { $why }.
learn-warning-choice = I haven't played it. Send another guess, or send this one again to use it as a test.
learn-done = Well done! When you feel ready, play solo: those games count.
puzzle-menu = These don't move your puzzle rating. How hard?
puzzle-title = { $level } puzzle
puzzle-rated-title = Puzzle, difficulty { $difficulty }
puzzle-easy = Easy
puzzle-medium = Medium
puzzle-hard = Hard
puzzle-task = Exactly one number fits all these rows. Which?
puzzle-is-rated = Only your first answer counts for your rating.
puzzle-rating = Puzzle rating, by the first answer: { $change }
solution-title = Solution, { $page } of { $pages }
solution-done = So the secret is { $secret }.
give-up-practice = { $name }, give up this game and see the secret? ({ $game })
why-from = from { $count ->
        [one] row
       *[other] rows
    } { $rows }
no-lesson-length = The coach teaches with 3 or 4 digits.
    .chat = Try /learn.
    .app = Choose one of those lengths.

## Progress

card-lost = Moves lost per game: { $lost } in the last { $count ->
        [one] game
       *[other] { $count } games
    }
card-lost-before = (before that, { $lost })
picture-lost = Moves lost per game: lower is better
picture-one-game = One game
picture-trend = Mean of the last { $count }
picture-no-progress = Finish a solo game or a duel to see it

## Sharing, and the reminder

share-same = Bulls and Cows: I found the number in { $moves }. Can you beat that with the same secret?
share-found = Bulls and Cows: found in { $moves }.
share-duel = Bulls and Cows: our duel.
shared-start = This is the secret that your friend found. To beat: { $moves }. The game is unranked, and your friend will see your name and how you did.
continued-start = The result is in, but the number is still there to find. This counts for nothing.
shared-theirs = Your friend: { $moves }.
shared-report-found = { $name } played your secret, and found it in { $moves }.
shared-report-not-found = { $name } played your secret, and stopped after { $moves }.
shared-report-own = You: { $moves }.
shared-you-win = You win!
shared-draw = A draw.
shared-friend-wins = Your friend wins this one.
no-own-secret = That is your own game, so you know its secret. Send the link to a friend.
no-secret-played = You have already played that secret.
    .chat = It is in your /history.
button-remind = Remind me daily
button-no-reminders = Stop reminders
reminder = Today's puzzle is waiting.
reminder-last = This is my last reminder, unless you play.
reminder-on = I'll remind you of each day's puzzle, at the time of day when you last played it. If you skip three, I'll stop.
reminder-off = No more reminders.

## Deduction. A claim and its reason make a sentence: “claim: reason.”

word-and = and
word-or = or
claim-in = { $digits } { $count ->
        [one] is
       *[other] are
    } in
claim-out = { $digits } { $count ->
        [one] is
       *[other] are
    } out
claim-at = { $digit } is in place { $place }
claim-place = { $place }
claim-not-at = { $digits } { $count ->
        [one] isn't
       *[other] aren't
    } in place { $places }
claim-moves = { $digits } can't stay where row { $row } has them
claim-stays = if { $digits } is in, it stays where row { $row } has it
why-rows = { $count ->
        [one] row
       *[other] rows
    } { $rows }
why-no-zero = the secret doesn't start with 0
why-row-full = row { $row } has { $count ->
        [0] no bulls and no cows
        [one] just 1 right digit, and that is the { $found }
       *[other] just { $count } right digits, and those are { $found }
    }
why-row-all-right = all { $right } digits of row { $row } are right
why-row-needs = row { $row } has { $right } right { $right ->
        [one] digit
       *[other] digits
    }, and { $out }
why-all-found = we already have all the digits, and they are { $found }
why-hold-all = { $count ->
        [one] row { $rows } holds
       *[other] rows { $rows } hold
    } all { $held } of the secret's digits
why-hold-rest = { $count ->
        [one] row { $rows } holds
       *[other] rows { $rows } hold
    } { $held } of the secret's digits, and { $rest ->
        [one] the last one is { $found }
       *[other] the others are { $found }
    }
why-hold-few = { $count ->
        [one] row { $rows } holds
       *[other] rows { $rows } hold
    } only { $held } of the secret's digits, and there are no others to make up the rest
why-none-left = all the other digits are out
why-swap = row { $more } has { $gained } instead of row { $fewer }'s { $lost }, and that gives it { $count } more right { $count ->
        [one] digit
       *[other] digits
    }
why-shared-few = row { $other } allows only { $most } of the digits { $shared }, and that is too few for row { $row }
why-shared-enough = row { $other } needs { $least } of the digits { $shared }, and with that row { $row } has all its right digits
why-bulls-found = { $count ->
        [0] row { $row } has no bulls
        [one] the only bull in row { $row } is { $found }
       *[other] the only bulls in row { $row } are { $found }
    }
why-bulls-left = row { $row } has { $count ->
        [one] a bull, and its other digits can't be that bull
       *[other] { $count } bulls, and its other digits can't be bulls
    }
why-cows-found = { $count ->
        [0] row { $row } has no cows
        [one] the only cow in row { $row } is { $found }
       *[other] the only cows in row { $row } are { $found }
    }
why-only-place = no other place is left for it
why-only-digit = no other digit can go there
why-no-place = no place is left for it
why-then = , so{ " " }
why-otherwise = suppose { $claim }. Then { $clash }
why-otherwise-steps = suppose { $claim }. Then { $steps }. But now { $clash }
why-trial = I tried every other way, and none fits the rows
why-suppose = What if { $claim }?
why-so = But then { $clash }. So <b>{ $claim }</b>.
clash-row = row { $row } { $what ->
        [many-digits] has too many right digits
        [few-digits] can't get enough right digits
        [many-bulls] has too many bulls
        [few-bulls] can't get enough bulls
       *[many-cows] has too many cows
    }
clash-too-long = { $count ->
        [0] we need more digits
        [one] row { $rows } and the digits that are in need more room
       *[other] rows { $rows } need more right digits
    } than the secret has
clash-too-short = { $count ->
        [0] too few digits are left
        [one] row { $rows } leaves too few digits
       *[other] rows { $rows } leave too few digits
    } to make up the secret
clash-shared = { $count ->
        [one] row { $needs } needs the { $shared }, which is one too many for row { $allows }
       *[other] row { $needs } needs more of the digits { $shared } than row { $allows } allows
    }
clash-no-place = no place is left for the { $digit }
clash-no-digit = no digit can go in place { $place }
conflict-row = row { $row }
conflict-clue = clue { $row }
conflict-many-digits = { $row } has { $wanted ->
        [0] no right digits
        [one] just 1 right digit
       *[other] just { $wanted } right digits
    }, but this guess uses its { $keeps ->
        [one] digit
       *[other] digits
    } { $kept }
conflict-few-digits = { $row } has { $wanted } right { $wanted ->
        [one] digit
       *[other] digits
    }, but this guess uses { $keeps ->
        [0] none of its digits
        [one] only its digit { $kept }
       *[other] only its digits { $kept }
    }
conflict-many-bulls = { $row } has { $wanted ->
        [0] no bulls
        [one] just 1 bull
       *[other] just { $wanted } bulls
    }, but this guess keeps { $keeps ->
        [one] the { $kept } in the same place
       *[other] { $kept } in the same places
    }
conflict-few-bulls = { $row } has { $wanted } { $wanted ->
        [one] bull
       *[other] bulls
    }, but this guess keeps { $keeps ->
        [0] none of its digits in the same place
        [one] only the { $kept } in the same place
       *[other] only { $kept } in the same places
    }
notes-in = In: { $digits }
notes-out = Out: { $digits }
notes-places = Places: { $places }

## Leaderboards

top-duel = Duels
top-solo = Solo
top-daily = Daily
top-day = Today
top-week = Week
top-month = Month
top-all = All time
top-all-tab = All
top-group = This group
top-global = Global
top-legend-rating = Rating, then wins–draws–losses.
top-legend-points = 2 points a win, 1 a draw; then wins–draws–losses.
top-legend-solo = Moves a game with the luck taken out, in the last 20 games: best play takes 5.21, and weaker guesses and hints add to that.
top-legend-mean = Mean score; lower is better.
top-legend-unscored = … I am still going over these games.
top-legend-daily = Puzzles solved, then fewest guesses, then least time.
top-legend-provisional = * Listed below the rest until five games are played.
top-legend-provisional-duel = * Listed below the rest until five duels are played, with at least two opponents.
top-empty = Nobody is here yet. Be the first: { $command }
top-absent = { $name } is not listed yet. Try { $command }
top-hidden = { $name } is hidden from the global boards. See /privacy
top-climb = { $name } moves up to place { $place } ({ $board }).

## A group's admins

wins = { $count } { $count ->
        [one] win
       *[other] wins
    }
top-race = Races
top-season = Season { $number }
top-season-tab = Season
top-season-empty = Nobody was on this board that season.
top-excluded = { $name }, you've been taken off this group's boards. An admin can put you back.
top-legend-race = Four-digit races won.
top-legend-race-global = Four-digit races won against someone, at most three a day.
season-question =
    Close season { $number } and start a new one?

    I'll post the winners, and this group's boards and ratings will start from scratch. The old ones can still be seen, and the global boards stay as they are. This can't be undone.
season-anonymous = The buttons may not know an anonymous admin, so you can also send <code>/season yes</code>.
button-close-season = Close the season
season-goes-on = All right, the season goes on.
season-closed = Season { $number } is closed.
season-podium = <b>The winners of season { $number }</b>
season-no-winners = Season { $number } had no winners.
season-next = Season { $number } starts now, with everyone level. The full boards of the last one: <code>/top season { $last }</code>
excluded = { $name } is off this group's boards, but can still play. To undo that, reply to them with /include.
included = { $name } is back on this group's boards.
void-duel = An admin has called this duel off, so it doesn't count.
void-race = An admin has called the race off, so it has no winner.
void-game = { $name }, an admin has called your game off, so it doesn't count.
void-challenge = { $name }, an admin has cancelled your challenge.
moved-chat-lost = I can no longer write where this game was played, so it goes on in private.
moved-removed = A player was removed from the group or muted, so this game goes on in private.
moved-called-off = An admin has called this game off in its group. It goes on here, and counts only on the global boards.
called-off-here = An admin has called this game off, so it no longer counts for this group. It had begun, so it goes on in private and still counts globally.
no-not-an-admin = Only the group's admins can do that.
no-season-by-member = Only the group's admins can start a new season. To see a past one, try /top last season.
no-void-by-member = Only the group's admins can call off someone else's game.
no-void-by-anonymous = I can't tell whether an anonymous admin is playing in that game. Please send /cancel as yourself.
no-own-game = You're playing in this game, so you can't call it off. Ask an admin who isn't, or use /giveup.
no-already-called-off = That game is already called off here.
no-removed-from-group = You were removed from this game's group. If you're back, reply to me there first.
no-groups-only = That is for a group's boards, so send it in the group.
no-global-season = Only a group's own boards have seasons.
no-season-not-asked = There is nothing to confirm just now. Send /season first.
no-empty-season = Nobody is on this season's boards yet, so there is nothing to close.
no-such-season = { $number ->
        [1] This group is still in its first season. Its boards are at /top.
       *[other] This group has only got to season { $number }.
    }
no-whom-to-exclude = Which player? Send that as a reply to a message of theirs. I can't look people up by name.
no-already-excluded = That player is already off this group's boards. /include puts them back.
no-not-excluded = That player hasn't been taken off this group's boards.

## The bot's owners

farewell = Sorry, I'm a private bot, and this group isn't on my list, so I'm leaving. If my owner wants me here, they'll need this group's id: <code>{ $id }</code>
unknown-user = User { $id }
banned = { $name } is banned: any games under way are lost, they are off every board, and I'll ignore them from now on. To undo that: <code>/unban { $id }</code>
unbanned = { $name } may play again, and is back on the boards.
duel-banned = { $name } has been banned from the bot.
usage-players = <b>Players who have finished a game: { $count }</b>
usage-groups = <b>Groups with a finished game</b>
usage-lately = { $day } in the last 24 hours, { $week } in 7 days, { $month } in 30 days.
usage-banned = Banned: { $count }.
usage-games = <b>Finished games: { $count }</b>
usage-live = Games and challenges under way: { $count }.
no-private-bot = I'm a private bot, and play only with people from my groups. If you're in one, send me any command there, then come back.
no-banned = The bot's owner has banned you. You can still erase your data: send /forget in the chat.
no-owners-only = Only the bot's owners can do that, and your id, { $id }, isn't on their list.
no-owner-banned = That is one of the bot's owners, who can't be banned.
no-already-banned = That player is already banned.
no-not-banned = That player isn't banned.
no-whom-to-ban = Which player? Reply to a message of theirs, or add their id, like /ban 123456789. I can't look people up by name.
no-two-targets = You replied to one person and gave another's id. Please use just one of the two.

## Player card

card-solo = Solo: { $games }, mean score { $mean }, best { $best }
card-solo-length = Solo, { $digits }: { $games }, mean score { $mean }, best { $best }
card-no-solo = Solo: no games yet — /new
card-duels = Duels: { $wins } won, { $draws } drawn, { $losses } lost
card-win-streak = Wins in a row: { $current }, best { $best }
card-no-duels = Duels: none yet — /duel
card-results = { $wins } won, { $draws } drawn, { $losses } lost
card-other-duels = Duels of other lengths: { $results }
card-bot-duels = Against the bot: { $results }
card-races = Races won: { $wins } of { $count }
card-puzzle-rating = Puzzle rating: { $rating } ({ $puzzles })
card-daily = Daily puzzles solved: { $count }
card-titles = Tournaments won: { $count }
card-daily-streak = Days in a row: { $current }, best { $best }
card-no-daily = Daily puzzles: none yet — /daily
picture-games = { $count ->
        [one] Solo game
       *[other] Solo games
    }
picture-mean = Mean score
picture-best = Best score
picture-rating = Global rating
picture-moves = Moves per game
picture-player = Player
picture-perfect = Perfect play
picture-no-games = No solo games yet
picture-ratings = Rating over time
picture-puzzle-ratings = Puzzle rating
picture-no-duels = No rated duels yet

## Settings

settings =
    <b>Settings</b>
    Language: English
    Length: { $digits }
    Secret may start with 0: { $zero }
    Manual answers in duels: { $manual }
    Duels: { $clock }

    Games under way keep their rules.
settings-admins = Only admins can change these.
settings-private = Duels and solo games are played in private, and scored here.
settings-topic = I play in one topic only.
settings-private-off = Play here
settings-private-on = Play in private
settings-topic-any = Any topic
settings-topic-this = This topic only
topic-pointer = In this group I play in one topic only.
settings-yes = yes
settings-no = no
settings-language = English
settings-zero-on = Leading 0 OK
settings-zero-off = No leading 0
settings-manual-off = Bot counts
settings-manual-on = Manual answers
toast-saved = Saved.

## Refusals: at most 200 characters, since any of them may be a toast

no-repeats = The digit { $digit } repeats. All digits must be different.
no-too-few = Too few digits: { $found }, and I need { $length }.
no-zero-dropped = Was a leading 0 dropped?
no-too-many = Too many digits: { $found }, and I need { $length }.
no-wrong-length = This game's numbers have { $length } digits.
no-not-digits = I need a number of { $length } different digits, like { $example }.
no-impossible = { $answer } is impossible with { $length } digits. Please count again.
no-ambiguous-answer = I can't tell which is bulls and which is cows.
no-half-answer = That is only half an answer: I need both bulls and cows.
no-unsure-answer = I'm not sure that is your whole answer.
no-unreadable-answer = I didn't understand all of that.
no-another-guess = You wrote { $named }, which isn't the guess to answer.
no-unknown-option = I don't know the option “{ $word }”. There are examples in /help.
no-conflict = “{ $first }” or “{ $second }”? Please pick one.
no-length = A number has 3 to 6 digits.
no-clock = The clock can be from 30 seconds to 7 days. For example: 2m.
no-rounds = A tournament can have 1 to { $count } rounds. For example: /tournament 5 rounds 1m
no-tournament-in-private = Tournaments are held in groups. Add me to one, and send /tournament there.
no-second-tournament = A tournament is already on here. An admin who isn't playing can end it by replying /cancel to its table; before it begins, so can its starter.
no-tournament-over = That tournament is over.
no-tournament-begun = The tournament has already begun.
no-too-few-players = It takes at least { $count } players to begin.
no-tournament-full = The tournament is full: it has all its { $count } players.
no-too-late-to-join = It is too late to join this tournament.
no-already-in = You are already in the tournament.
no-not-in = You aren't in the tournament.
no-join-in-group = To join, tap ✅ under the tournament's message in its group.
no-not-the-organiser = Only whoever started the tournament, or an admin, can do that.
no-barred = You are out of this tournament, and can't enter it again.
no-not-the-referee = Once a tournament has begun, only an admin who isn't playing in it can do that.
no-already-ruled = That has already been done, or is no longer possible.
no-reply-to-table = That is the tournament's table. Its duels are played in our private chat.
no-game-over = That game is over.
no-repeated = { $guess } was move { $number }: { $answer }. Try another; this cost no move.
no-given = { $guess } is one of the given rows: { $answer }. Try another; this cost no guess.
no-not-your-turn = It's not your turn to guess.
no-secrets-not-set = The duel opens when both secrets are set.
    .chat = The keypad is at /board.
    .app = Wait for your opponent.
no-secrets-locked = Secrets can't be changed after the first move.
no-digit-taken = You already have { $digit }. All digits must be different.
no-answer-awaited = Wait for the answer to your last guess.
no-not-the-keeper = Only the player whose secret is being guessed can answer.
no-bot-answers = I count the bulls and cows in this duel; no answer is needed.
no-nothing-to-answer = There is no guess waiting for an answer.
no-stale-answer = That is for an earlier guess. Use the latest message.
no-same-answer = That is already your answer.
no-manual-together = Manual answers need turns, or each of you would have to guess and answer on the same clock. Pick one.
no-crossed-answer = That crossed with your opponent's latest answer, so it cost nothing. Look at the board, and send it again.
no-more-corrections = An answer can be corrected three times at most, so this one stands.
no-hit-is-announced = I announce an exact hit myself, and this isn't one. Please count again.
no-nothing-to-take-back = There is no answer to take back.
no-own-challenge = You can't duel yourself.
    .chat = Try /duel bot.
    .app = Start a new duel from the home screen.
no-not-invited = This challenge is for someone else.
no-game = You have no game under way here. Start one with /new.
no-not-your-game = That is someone else's game.
    .chat = Start your own with /new.
    .app = Start your own from the home screen.
no-not-your-button = This button is for someone else.
no-stale-button = This button no longer works.
no-not-understood = I didn't understand that. Start a game with /new, or see /help.
no-unknown-command = I don't know that command. See /help.
no-anonymous = I can't tell who you are when you write as a group or channel. Please write as yourself.
no-secret-in-group = Everyone saw that, so it can't be your secret. Pick another with the keypad, or send it to me in private.
no-secret-is-private = Don't type your secret here. Use the keypad under the duel's message, or send it to me in private.
no-secret-wanted = No duel of yours is waiting for a secret.
no-secret-yet = You haven't set a secret yet.
no-already-duelling = You already have a duel here.
    .chat = Finish it first: /board.
    .app = Finish it first: it is on the home screen.
no-opponent-busy = That player is in another duel here. Try again when it ends.
no-opponent-gone = Your opponent is no longer available.
    .chat = Start a new duel with /duel.
    .app = Start a new duel from the home screen.
no-again-in-group = That game is a group's. Start the next one there, so that it counts.
no-busy-in-private = You have a game of this kind under way in our private chat. Finish it first.
no-opponent-is-bot = Bots, channels and anonymous admins can't play. Reply to a person, or try /duel bot.
no-name-in-private = I can't write to someone first. Send /duel on its own, and choose a link for your friend.
no-duel-by-name = If “{ $name }” is a person, reply to their message with /duel. If it is an option, I don't know it: see /help.
no-challenge = There is no challenge here for you. Make one with /duel.
no-challenge-taken = This challenge has already been taken.
no-rematch-offered = The rematch is offered; now it's up to your opponent.
no-link-used = This link has already been used.
    .chat = Ask for a new one, or make your own with /duel.
    .app = Start a new duel from the home screen.
no-link-invalid = This link has lapsed, or isn't valid.
    .chat = Ask for a new one, or see /help.
    .app = Start a new duel from the home screen.
no-nothing-to-cancel = There is nothing to cancel. To end a game, use /giveup.
no-cancel-by-table = To cancel the tournament, an admin who isn't playing replies /cancel to its table; before it begins, so can its starter. To leave it, tap 🚪 there.
no-claim-outside-duel = Claims are for duels. Here, just send your guess.
no-hint-outside-solo = Hints are for solo games and lessons.
    .chat = Start one with /new or /learn.
no-nothing-to-review = There is no finished game with moves to review.
no-moves-to-review = You made no moves in that game, so there is nothing to review.
no-under-way = A game of this kind is already under way.
    .chat = It is at /board.
    .app = It is on the home screen.
no-too-many-games = A player can have { $count } games under way at most. One must end before another begins.
    .chat = /games lists yours.
    .app = Yours are on the home screen.
no-race-in-private = A race needs a group. Add me to one, or play alone with /new.
no-not-the-starter = Whoever started the race can end it until someone has found their number. So can an admin who isn't racing, at any time.
no-race-full = This race is full: it takes { $count } players. Join the next one.
no-finished = Your part in this race is over. The result comes when it ends.
no-admins-only = Only the group's admins can change settings. An anonymous admin can write them as words, like /settings 5 manual 2m.
no-admins-unknown = I couldn't check who the admins are. Please try again.
no-bot-card = Bots have no card. Reply to a player, or send /stats on its own.
no-card-by-name = I can't look people up by name. In a group, reply to their message with /stats.
no-played-elsewhere = That game is played in another chat, so make the move there: /games leads to it. For a game here, use /board first.
no-other-topic = In this group I play in one topic only, and this isn't it.
no-only-in-forums = Only a group with topics can keep me to one.
no-only-in-groups = Playing in private is an option for groups.
no-played-in-private = This game is played in our private chat. Make your move there.
no-draft-unfinished = Tap all the digits of your guess first.
no-old-board = This board is out of date. Use the latest one; your digits are kept.
no-still-working = I'm still working on what you asked before. Try again in a moment.
no-backed-up = Your earlier messages here are still waiting to be sent. Start a game once they have arrived.
no-earlier-game = That game is over. The one under way is at /board.
no-anothers-game = That is someone else's game. Reply to your own board, or call it up with /board.
no-forwarded = A forwarded message is never a move or a command. If you mean it, type it yourself.
no-edited = An edit isn't a move, so nothing has changed. Send it as a new message.
no-talk = That isn't a move, and I don't pass messages on. Your game is at /board.
no-too-fast = That's too many messages. I'll listen again in a minute.
no-sorry = Sorry, something went wrong on my side. Please try again.

## Command menus

menu-new = Solo game
menu-duel = Challenge someone
menu-board = Show the current game
menu-daily = Today's puzzle
menu-race = Everyone plays; fewest moves wins
menu-top = Leaderboards
menu-help = All commands
menu-rules = The rules, with an example
menu-settings = Chat settings
menu-learn = Learn with the coach
menu-admin-season = Admins: start a new season
menu-admin-settings = Admins: the group's settings

## The terminal

play-group = Terminal
play-help =
    Type as you would in Telegram: /new, then 1234.
      #3 or [text]         press a button, by number or by part of its label
      bob: /duel           speak as Bob, in the group
      bob (private): 1234  speak as Bob, in his private chat
      @bot together        inline mode: send a game into the group
      :group  :private     move yourself; you follow others into the group
      :wait 10m            let time pass
      :quit                leave (or Ctrl-D)
play-in-group = group
play-in-private = private: { $name }
play-toast = only { $name } sees
play-edited = edited
play-picture = The picture is saved at { $path }
play-no-button = There is no such button here.
play-link = The link leads out of the game: { $url }

## The bot's profile in Telegram. Plain text, of at most 512 and 120 characters

profile-description =
    Find the secret number from the bulls 🐂 and cows 🐄 that each guess earns.

    Play alone, solve the daily puzzle, or duel a friend. Add me to a group for races, tournaments and leaderboards.
profile-short = Bulls and Cows: find the secret number. Solo games, duels, a daily puzzle and tournaments.
