//! Errors, and the classic code for each of Catan's refusals.

use super::response::Code;
use crate::games::catan::Refusal;
use crate::protocol::{Failure, printable};

/// An error, with a cause that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} {code}: {cause}", code.number())]
pub struct ClassicError {
    pub code: Code,
    pub cause: String,
}

impl ClassicError {
    /// A cause may quote a client's input, which can be long.
    const MAX_CHARS: usize = 300;

    pub fn new(code: Code, cause: impl ToString) -> Self {
        let cause = printable(&cause.to_string())
            .take(Self::MAX_CHARS)
            .collect();
        Self { code, cause }
    }

    pub fn malformed(cause: impl ToString) -> Self {
        Self::new(Code::MalformedJson, cause)
    }

    pub fn refused(cause: impl ToString) -> Self {
        Self::new(Code::Refused, cause)
    }

    pub fn message(&self) -> Vec<u8> {
        self.code.message(&self.cause)
    }
}

impl From<Failure> for ClassicError {
    fn from(failure: Failure) -> Self {
        Self::refused(failure.message)
    }
}

impl From<Refusal> for ClassicError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::RoadNotConnected
            | Refusal::RoadBlocked
            | Refusal::SetupRoadAstray
            | Refusal::SettlementNotConnected => Code::StructureNotConnected,
            Refusal::NoSettlementThere => Code::CityNotBuiltOnVillage,
            Refusal::TooClose => Code::StructureTooClose,
            Refusal::EdgeTaken | Refusal::NodeTaken | Refusal::AlreadyCity => {
                Code::StructureAlreadyExists
            }
            Refusal::CannotPay { .. }
            | Refusal::NoRoadLeft
            | Refusal::NoSettlementLeft
            | Refusal::NoCityLeft
            | Refusal::BankShort { .. }
            | Refusal::DeckEmpty => Code::InsufficientResources,
            Refusal::RobberAtSea => Code::CanNotPlaceBanditOnSeaTile,
            Refusal::RobberStays => Code::CanNotPlaceBanditOnSameTile,
            Refusal::WrongDiscardCount { .. } => Code::NotEnoughResourcesDiscarded,
            Refusal::DiscardNotHeld { .. } => Code::MoreResourcesDiscardedThanOwned,
            _ => Code::Refused,
        };
        Self::new(code, refusal)
    }
}
