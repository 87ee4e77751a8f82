//! Connecting agents, so that their own interfaces reach this Roost.

use roost_protocol::{Connect, Connecting, Connection, Result};
use roost_vendors::Setup;

use crate::Engine;

impl Engine {
    /// This Roost, as hooks are to reach it.
    pub(crate) fn hook_setup(&self) -> Setup {
        Setup::of(&self.home)
    }

    pub(crate) fn connect(&self, request: &Connect) -> Result<Connecting> {
        roost_vendors::connect(request, &self.hook_setup())
    }

    pub(crate) fn connections(&self) -> Vec<Connection> {
        roost_vendors::connections(&self.hook_setup())
    }
}
