//! Where players meet: who is on, watching, and battles.
//!
//! A [`Lobby`] is shared by all the shells of a server, and a local shell has one of its own for
//! its bots. It reads no clock and has no thread. A shell sends it requests with the time, and gets
//! back a [`LobbyView`], and whatever is due in that shell's battle happens then.

mod battle;
mod connection;
mod matchmaking;
mod member;
mod messages;
mod room;
mod state;

pub use battle::{MAX_WAIT, Standing};
pub(crate) use connection::Connection;
pub use connection::{Lobby, Ticket};
pub use messages::{
    Activity, BattleView, Engagement, Entrant, Frame, Hit, LobbyRequest, LobbyView, MemberId,
    Presence, RoomView, Target, Watched,
};
pub use room::MAX_ENTRANTS;
