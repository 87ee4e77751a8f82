//! Declares each request's name and reply once, so that a missing handler breaks the build.

macro_rules! calls {
    ($(#[$doc:meta])* $requests:ident -> $replies:ident, $call:ident { $($name:ident -> $reply:ty,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "a request is moved once and dropped")]
        pub enum $requests {
            $($name($name),)*
        }

        /// The reply to the request of the same name.
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[allow(clippy::large_enum_variant, reason = "a reply is moved once and dropped")]
        pub enum $replies {
            $($name($reply),)*
        }

        /// Ties a request to the type of its reply.
        pub trait $call: Into<$requests> {
            type Reply: serde::de::DeserializeOwned;

            fn expect(reply: $replies) -> $crate::Result<Self::Reply>;
        }

        $(
            impl From<$name> for $requests {
                fn from(call: $name) -> Self {
                    Self::$name(call)
                }
            }

            impl $call for $name {
                type Reply = $reply;

                fn expect(reply: $replies) -> $crate::Result<$reply> {
                    match reply {
                        $replies::$name(value) => Ok(value),
                        _ => Err($crate::Error::broken(concat!(
                            "the reply does not belong to the request ",
                            stringify!($name)
                        ))),
                    }
                }
            }
        )*
    };
}

pub(crate) use calls;
