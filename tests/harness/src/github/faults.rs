//! What can go wrong between a client and GitHub, and when it does.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Somebody else's commit gets in just before a write, which is refused.
    Conflict,
    /// A write lands, and the connection closes without a response.
    LostResponse,
    /// A write lands, and the response is a 502.
    BadGateway,
    /// A read of the branch shows it as it was this many commits ago, which may be before it existed.
    StaleRead(usize),
    /// 403, with nothing remaining until a reset in this many seconds.
    PrimaryLimit(u64),
    /// 429 with `Retry-After`, or a 403 that only says so in its message.
    SecondaryLimit(Option<u64>),
    /// The repository appears public for one request. Use `GitHub::set_public` to keep it public.
    Public,
    /// 301 to `/moved` on the same server, where a client that follows shows up in the log.
    Redirect,
    /// One request gets a 401. Use `GitHub::revoke` for a lasting one.
    Revoked,
}

/// The kind of request, which decides the faults that can apply to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    ReadsRepository,
    ReadsBranch,
    MovesBranch,
    Other,
}

#[derive(Default)]
pub struct Faults {
    pub once: Vec<Fault>,
    rates: Vec<(Fault, f64)>,
    random: fastrand::Rng,
}

impl Faults {
    pub fn at_random(seed: u64, rates: &[(Fault, f64)]) -> Self {
        Self { once: Vec::new(), rates: rates.to_vec(), random: fastrand::Rng::with_seed(seed) }
    }

    pub fn strike(&mut self, occasion: Occasion) -> Option<Fault> {
        let fits = |fault: &Fault| match fault {
            Fault::Conflict | Fault::LostResponse | Fault::BadGateway => occasion == Occasion::MovesBranch,
            Fault::StaleRead(_) => occasion == Occasion::ReadsBranch,
            Fault::Public => occasion == Occasion::ReadsRepository,
            _ => true,
        };
        match self.once.iter().position(fits) {
            Some(place) => Some(self.once.remove(place)),
            None => self.rates.iter().find(|(fault, rate)| fits(fault) && self.random.f64() < *rate).map(|hit| hit.0),
        }
    }
}
