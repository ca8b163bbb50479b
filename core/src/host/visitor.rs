//! A player who is visiting a server, where names are not free for the taking.

use crate::shell::Shell;

/// Reserves a name for a visitor, or says in one line why it cannot be had.
pub type Claim = Box<dyn Fn(&str) -> Result<(), &'static str> + Send>;

/// A player who is visiting a server.
pub struct Visitor {
    /// The last name that they were allowed.
    pub name: String,
    /// Whether they have proved nothing about who they are.
    pub guest: bool,
    /// How to ask for a name.
    pub claim: Claim,
}

impl Visitor {
    /// The name to use in place of `wanted`, which is itself if it can be had.
    pub(super) fn allowed_name(&mut self, wanted: String, shell: &mut Shell) -> String {
        match (self.claim)(&wanted) {
            Ok(()) => self.name = wanted,
            Err(refusal) => {
                // A key may have claimed a guest's name since the guest arrived.
                if (self.claim)(&self.name).is_err() {
                    self.name = "?".to_owned();
                }
                shell.refuse_name(&self.name, refusal);
            }
        }
        self.name.clone()
    }
}
