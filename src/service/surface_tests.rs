//! Both surfaces draw every action, notice and outcome that a view can have.

use std::{collections::BTreeSet, time::Duration};

use crate::{
    chat::render::{self, BoardState},
    game::{duel::*, *},
    i18n::Language,
    solver,
    store::{LiveGame, Settings},
    usecases::view::{Action, Boast, Count, GameView, Headline, Notice},
    web,
    wording::Renderer,
};

/// Each sample with its source, which begins with its variant's name.
macro_rules! samples {
    ($($sample:expr),+) => { [$((stringify!($sample), $sample)),+] };
}

fn assert_all_are_sampled<'a>(source: &str, name: &str, samples: impl Iterator<Item = &'a str>) {
    let word = |text: &str| text.chars().take_while(char::is_ascii_alphabetic).collect::<String>();
    let body =
        source.split_once(&format!("pub enum {name} {{")).unwrap().1.split_once("\n}").unwrap().0;
    let variants = body.lines().filter_map(|line| line.strip_prefix("    ")).map(word);
    let variants: BTreeSet<_> = variants.filter(|it| !it.is_empty()).collect();
    assert_eq!(variants, samples.map(word).collect());
}

/// The chat's message and the app's screen.
fn drawn(view: &GameView) -> [String; 2] {
    let state = BoardState { has_keypad: true, ..BoardState::default() };
    let message = render::game(Renderer::new(Language::English, false, "bot"), view, state);
    let screen = web::game_screen(Renderer::for_app(Language::English, "bot"), view, "1", "link");
    [serde_json::to_string(&message).unwrap(), screen.into_string()]
}

fn assert_both_draw(what: &str, without: &GameView, with: &GameView) {
    for (surface, (before, after)) in
        ["chat", "app"].iter().zip(drawn(without).iter().zip(drawn(with)))
    {
        assert_ne!(*before, after, "the {surface} doesn't draw {what}");
    }
}

fn player(id: i64) -> Player {
    Player::new(PlayerId(id), Name::new(["Ann", "Bob"][id as usize - 1]))
}

const SECOND: RaceResult = RaceResult {
    place: Some(2),
    seconds: 5,
    points: 0,
    number: 1,
    total: 0,
    clock: Duration::ZERO,
};

fn code() -> Code {
    "1574".parse().unwrap()
}

fn solo() -> Game {
    let mode = Mode::Scored { hints: 0, rival: None };
    Game::Solo(Solo::start(player(1), Variant::STANDARD, code(), mode))
}

fn duel() -> Game {
    let duelists = [1, 2].map(|id| Duelist::Human(player(id)));
    Game::Duel(Box::new(Duel::new(duelists, Settings::default().terms)))
}

/// What Ann sees after these moves.
fn view(mut game: Game, moves: &[(i64, Move)]) -> GameView {
    for (by, made) in moves {
        game.apply(Some(&player(*by)), made.clone(), Moment::default()).unwrap();
    }
    let results = if game.is_over() { game.results() } else { Vec::new() };
    GameView::of(&LiveGame::new(GameId(1), Vec::new(), game), &results, Some(&player(1)), Time(0))
}

#[test]
fn every_action() {
    use Action::*;
    let (guess, step, id, terms) = (code(), 0, GameId(2), Settings::default().terms);
    let choices = || crate::game::Answer::all(Length::STANDARD).collect();
    let actions = samples![
        Guess,
        Claim,
        SetSecret,
        ShowSecret,
        Answer { guess, choices: choices(), step },
        Correct { guess, choices: choices(), step },
        TakeBack { step },
        TellNumber,
        Hint { is_free: false, step },
        Insist { guess, step },
        GiveUp(crate::usecases::view::Cost::Duel),
        Start(Kind::Solo, Length::STANDARD),
        SetTerms(terms),
        ClaimWin,
        GoOn,
        Rules,
        Stop,
        StopRace,
        OwnBoard,
        GiveUpRival(id),
        Restart(Length::STANDARD),
        Accept,
        Decline,
        Withdraw,
        Invite,
        PlayBot(terms),
        SeekAgain(terms),
        Again,
        Rematch,
        PlaySolo,
        Review,
        Share(Boast::Duel, Vec::new()),
        Solution,
        Standings,
        Remind,
        Tournament(id)
    ];
    let source = include_str!("../usecases/view/mod.rs");
    assert_all_are_sampled(source, "Action", actions.iter().map(|it| it.0));
    for (name, action) in actions {
        // Only a group's message has it, and no page is shared.
        if action == OwnBoard {
            let with = GameView { actions: vec![action], ..view(solo(), &[]) };
            assert!(drawn(&with)[0].contains("My rows"));
            continue;
        }
        let game = match action {
            SetSecret => duel(),
            TellNumber => Game::Think(Think::start(player(1), Length::STANDARD, 0)),
            _ => solo(),
        };
        // With no action at all, the viewer would be a spectator.
        let others = vec![if action == Claim { Guess } else { GiveUpRival(GameId(3)) }];
        let without = GameView { actions: others.clone(), ..view(game, &[]) };
        let actions = [vec![action], others].concat();
        assert_both_draw(name, &without, &GameView { actions, ..without.clone() });
    }
}

#[test]
fn every_notice() {
    use Notice::*;
    let (ann, row) = (|| Duelist::Human(player(1)), Row::truthful(code(), "7208".parse().unwrap()));
    let (both, friend) =
        (|| Pair([ann(), ann()]), SharedGame { id: GameId(2), moves: 5, hints: 0 });
    let challenge = Challenge::new(player(1), Invitee::Link, Settings::default().terms, Time(0));
    let notices = samples![
        UnderWay,
        WentPrivate(Interruption::ChatLost),
        NoLeadingZero,
        Hint(crate::game::Hint { guess: code(), candidates: 2, exact: true }),
        HintsUsed(1),
        NotGlobal { has_begun: true },
        DailyTask,
        PuzzleTask,
        PuzzleMissed,
        PuzzleIsRated,
        FriendsGame(friend),
        LessonStart,
        Findings(solver::findings(Variant::STANDARD, &[row]).unwrap()),
        Warning(code(), None),
        RaceStart(player(1), Duration::from_mins(10)),
        Finished(Some(5)),
        RivalsAwaited,
        LastCall,
        ThinkStart(Length::STANDARD),
        Thinking,
        Stumped,
        OwnChat { has_clock: false },
        Corrected { keeper: ann(), row, was: row.answer },
        MayCorrect(ann()),
        ToBeat(5),
        LastMove(ann()),
        Overdue(ann()),
        Spelt(row),
        Continued,
        MissesLeft(1),
        Undelivered(player(2)),
        CalledOff(Kind::Solo, player(1)),
        ChallengeClosed(challenge, Closed::Lapsed),
        GivenUp(2),
        Exhausted,
        Secret(code()),
        Score { score: 5, hints: 1 },
        ScoreWithPenalty(12),
        PersonalBest(6),
        Mean(crate::game::Totals::of_game(5)),
        Climb(
            player(1),
            crate::game::Climb { place: 2, contest: crate::game::Contest::Solo, in_group: true }
        ),
        PuzzleRating(RatingChange(750, 880)),
        NotCounted,
        Unranked,
        DailySolved { guesses: 1, time: Duration::ZERO },
        DailyUnsolved,
        Streak(2),
        LessonDone,
        AgainstFriend(friend, Outcome::Won),
        RaceStopped,
        Winners(vec![player(1)]),
        NoWinner,
        Places(vec![crate::usecases::view::Place { player: player(1), moves: 4, result: SECOND }]),
        BotFound(code(), 5),
        BotWasTold(code()),
        Mistake(1, row, row.answer),
        BotAbandoned,
        BotStopped,
        Winner(ann()),
        Draw,
        Reason(ann(), duel::Reason::FewerMoves),
        Void(both(), duel::Void::ByAdmin),
        Cancelled,
        Position(both(), Pair([500, 600])),
        Counts(vec![(ann(), Count::Found(5))]),
        Secrets(both(), Pair([(code(), true); 2])),
        HeadToHead(both(), Default::default()),
        Ratings { duelists: both(), changes: Pair([RatingChange(1500, 1540); 2]), in_group: true },
        Unrated,
        Earned(both(), Pair([2, 0]))
    ];
    let source = include_str!("../usecases/view/notice.rs");
    let given_up = [(1, Move::Forfeit(Forfeit::GaveUp))];
    assert_all_are_sampled(source, "Notice", notices.iter().map(|it| it.0));
    let views = [view(solo(), &[]), view(duel(), &[]), view(solo(), &given_up)];
    for (name, notice) in notices {
        for view in &views {
            let [without, with] =
                [vec![], vec![notice.clone()]].map(|notices| GameView { notices, ..view.clone() });
            assert_both_draw(name, &without, &with);
        }
    }
}

#[test]
fn every_outcome() {
    use Headline::*;
    let hit = |by| (by, Move::Guess(Guess { code: code(), is_claim: false, dated: Time(0) }));
    let quit = |by| (by, Move::Forfeit(Forfeit::GaveUp));
    let duel_ending_with = |last| {
        view(duel(), &[(1, Move::SetSecret(code())), (2, Move::SetSecret(code())), hit(1), last])
    };
    let mut daily = solo();
    daily.apply(Some(&player(1)), hit(1).1, Moment::default()).unwrap();
    let mut results = daily.results();
    results[0].transcript.kind = Kind::Daily { day: Default::default(), seconds: 5 };
    let mut race = daily.results();
    (race[0].transcript.kind, race[0].outcome, race[0].ending.race) =
        (Kind::Race, Outcome::Lost, Some(SECOND));
    let views = [
        (view(solo(), &[hit(1)]), ["🎉 Found in 1 move"; 2]),
        (GameView::finished(GameId(1), &results, Some(PlayerId(1))).unwrap(), ["🎉 Solved"; 2]),
        (duel_ending_with(quit(2)), ["🏆 <b>Ann", "You win"]),
        (
            GameView::finished(GameId(1), &race, Some(PlayerId(1))).unwrap(),
            ["2. <b>Ann", "Place 2"],
        ),
        (duel_ending_with(hit(2)), ["🤝 A draw"; 2]),
        (duel_ending_with(quit(1)), ["🏆 <b>Bob", "You lose"]),
        (view(duel(), &[quit(1)]), ["is cancelled", "The game is over"]),
    ];
    let outcomes = samples![Found(1), Solved, Won, Placed(2), Drawn, Lost, Over];
    let source = include_str!("../usecases/view/mod.rs");
    assert_all_are_sampled(source, "Headline", outcomes.iter().map(|it| it.0));
    for ((name, outcome), (view, words)) in outcomes.into_iter().zip(views) {
        assert_eq!(view.outcome, Some(outcome));
        for (drawn, words) in drawn(&view).iter().zip(words) {
            assert!(drawn.contains(words), "{name} lacks {words}: {drawn}");
        }
    }
}
