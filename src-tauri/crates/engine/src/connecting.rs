//! Connecting agents, so that their own interfaces reach this Roost.

use roost_conversations::environment::own_program;
use roost_hosts::Setup;
use roost_protocol::{Connect, Connecting, Connection, Result};

use crate::Engine;

impl Engine {
    /// This Roost, as hooks are to reach it.
    pub(crate) fn hook_setup(&self) -> Setup {
        Setup { roost: own_program("roost"), data_folder: self.home.path().to_owned() }
    }

    pub(crate) fn connect(&self, request: &Connect) -> Result<Connecting> {
        roost_hosts::connect(request, &self.hook_setup())
    }

    pub(crate) fn connections(&self) -> Vec<Connection> {
        roost_hosts::connections(&self.hook_setup())
    }
}
