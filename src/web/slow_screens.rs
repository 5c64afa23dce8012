//! The screens that wait for slow work: a puzzle, a review and the card.

use axum::response::{Html, IntoResponse};

use super::{
    ask::Ask,
    client::{Client, Failure, Reply},
    games::Screen,
    screens,
    view::{Card, ReviewView},
};
use crate::{
    chat::Refusal,
    game::{GameId, Transcript},
    solver::Review,
    usecases::{
        self, Calculation, Command, Output,
        progress::{self, PastGame},
    },
};

impl Client {
    async fn calculate(&self, calculation: Calculation) -> Result<Output, Failure> {
        let permit = self.server.limits.calculation(self.person.player.id);
        let _permit = permit.ok_or_else(|| self.refuse(Refusal::StillWorking))?;
        Ok(self.server.calculators.run(calculation).await)
    }

    pub async fn deal(&mut self, calculation: Calculation) -> Result<Screen, Failure> {
        match (self.calculate(calculation.clone()).await?, calculation) {
            (Output::Puzzle(puzzle), Calculation::Puzzle(order)) => {
                self.visit(Ask::Run(Command::DealPuzzle(order, puzzle))).await
            }
            _ => Err(self.refuse(Refusal::Sorry)),
        }
    }

    async fn review_of(&self, game: &Transcript) -> Result<Option<Review>, Failure> {
        let output = self.calculate(Calculation::Review(game.clone())).await?;
        Ok(if let Output::Review(review) = output { Some(review) } else { None })
    }

    pub async fn review(mut self, game: GameId, index: usize) -> Reply {
        let Screen::Rounds(id, rounds) = self.visit(Ask::Rounds(game)).await? else {
            return Err(self.refuse(Refusal::Sorry));
        };
        let round = rounds.get(index);
        let round = round.ok_or_else(|| self.refuse(usecases::Refusal::NoMovesToReview))?;
        let review = self.review_of(&round.transcript).await?;
        let review = review.ok_or_else(|| self.refuse(Refusal::Sorry))?;
        let view = ReviewView { id, rounds, index, review };
        let screen = screens::review(self.renderer(), &view);
        Ok(Html(screen.into_string()).into_response())
    }

    pub async fn card(mut self, mut card: Card, games: Vec<PastGame>) -> Reply {
        for game in &games {
            card.lost.push(match game {
                PastGame::Lost(lost) => *lost,
                PastGame::Unreviewed(_, game) => progress::lost(self.review_of(game).await?),
            });
        }
        self.visit(Ask::KeepProgress(games, card.lost.clone())).await?;
        let screen = screens::card(self.renderer(), &card);
        Ok(Html(screen.into_string()).into_response())
    }
}
