//! What a request declares about itself, and the macro that turns the table into code.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Address, ItemId, Millis, Permission, Reply, Request, Result};

/// A request, tied to the type of its reply.
pub trait Call: Into<Request> + Send + 'static {
    type Reply: Serialize + DeserializeOwned + Send + 'static;

    fn permission(&self) -> Permission;

    fn wrap(reply: Self::Reply) -> Reply;

    /// Unwraps the reply. Fails if it belongs to another kind of request.
    fn expect(reply: Reply) -> Result<Self::Reply>;
}

/// Which machine serves a request when the client does not name one.
pub enum Route<'a> {
    /// This machine serves it. The items may be local copies of another machine's.
    Here(Vec<&'a mut dyn Address>),
    /// The machine that owns this item serves it.
    Owner(&'a mut ItemId),
}

impl<'a> Route<'a> {
    pub fn into_items(self) -> Vec<&'a mut dyn Address> {
        match self {
            Self::Here(items) => items,
            Self::Owner(item) => vec![item],
        }
    }
}

/// How long a request to another machine may take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeoutClass {
    Usual,
    /// The person's decision. It expires before an unresponsive link is dropped, so it cannot apply late.
    Decision,
    /// It waits for a mailbox or a connector.
    Slow,
    /// It carries a file.
    Upload,
    /// It waits for an agent's whole turn.
    Turn,
}

impl TimeoutClass {
    /// How long the reply is waited for.
    pub fn timeout(self) -> Duration {
        Duration::from_secs(match self {
            Self::Usual | Self::Decision => 30,
            Self::Slow | Self::Upload => 300,
            Self::Turn => 3_600,
        })
    }

    /// How long the request may be in transit. A machine that receives it later does not run it.
    pub fn longest_delay(self) -> Millis {
        match self {
            Self::Decision => 10_000,
            Self::Usual | Self::Slow | Self::Turn => 30_000,
            Self::Upload => 300_000,
        }
    }
}

/// `$d` is a dollar sign, which the macro that this one defines needs.
macro_rules! requests {
    ($d:tt $($place:ident {
        $($name:ident($call:pat) -> $reply:ty: $permission:expr, $route:expr, $timeout_class:ident, $parts:path;)*
    })*) => {
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "a request is moved once and dropped")]
        pub enum Request {
            $($($name($name),)*)*
        }

        /// The reply to the request of the same name.
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "a reply is moved once and dropped")]
        pub enum Reply {
            $($($name($reply),)*)*
        }

        /// Serialises a reply without its name, for a client that knows what it asked.
        pub struct BareReply<'a>(pub &'a Reply);

        impl serde::Serialize for BareReply<'_> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                match self.0 {
                    $($(Reply::$name(reply) => reply.serialize(serializer),)*)*
                }
            }
        }

        impl Request {
            pub fn name(&self) -> &'static str {
                match self {
                    $($(Self::$name(_) => stringify!($name),)*)*
                }
            }

            pub fn permission(&self) -> Permission {
                match self {
                    $($(Self::$name(call) => call.permission(),)*)*
                }
            }

            #[allow(unused_variables, reason = "a row may name the request for its permission alone")]
            pub fn route(&mut self) -> Route<'_> {
                match self {
                    $($(Self::$name($call) => $route,)*)*
                }
            }

            pub fn timeout_class(&self) -> TimeoutClass {
                match self {
                    $($(Self::$name(_) => TimeoutClass::$timeout_class,)*)*
                }
            }
        }

        impl Reply {
            /// The name of its request.
            pub fn name(&self) -> &'static str {
                match self {
                    $($(Self::$name(_) => stringify!($name),)*)*
                }
            }

            /// Returns the parts that must be sanitised if another machine sent the reply, or translated for a screen.
            pub fn parts(&mut self) -> Vec<Part<'_>> {
                match self {
                    $($(Self::$name(reply) => $parts(reply),)*)*
                }
            }
        }

        $($(
            impl From<$name> for Request {
                fn from(call: $name) -> Self {
                    Self::$name(call)
                }
            }

            impl Call for $name {
                type Reply = $reply;

                #[allow(unused_variables, reason = "a row may name the request for its route alone")]
                fn permission(&self) -> Permission {
                    let $call = self;
                    $permission
                }

                fn wrap(reply: $reply) -> Reply {
                    Reply::$name(reply)
                }

                fn expect(reply: Reply) -> Result<$reply> {
                    match reply {
                        Reply::$name(reply) => Ok(reply),
                        _ => Err(Error::broken(concat!("the reply does not belong to the request ", stringify!($name)))),
                    }
                }
            }
        )*)*

        /// Matches a [`Request`] against one section of the table: `dispatch!(request, engine(call) => …, other => …)`.
        ///
        /// The first expression is compiled once for each request of that section, so one without a handler is an error.
        #[macro_export]
        macro_rules! dispatch {
            $(($d request:expr, $place($d call:ident) => $d serve:expr, $d other:pat => $d otherwise:expr $d(,)?) => {
                match $d request {
                    $($crate::Request::$name($d call) => $d serve,)*
                    $d other => $d otherwise,
                }
            };)*
        }
    };
}

pub(crate) use requests;
