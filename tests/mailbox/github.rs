//! The GitHub transport: what it costs, whom it trusts, and each fault.

use roost_harness::{Fault, GitHub, Site};
use roost_mailbox::FailureKind::{Credential, Invalid, NotInitialized, Public, RateLimited, Unknown};
use roost_mailbox::Mailbox;

use crate::{Pair, address, answer, fails, join, open, question};

fn statuses(github: &GitHub) -> Vec<u16> {
    github.take_requests().iter().map(|request| request.status).collect()
}

#[tokio::test]
async fn initialising_happens_once_even_in_an_empty_repository() {
    for github in [GitHub::start(), GitHub::start_empty()] {
        let (ana, ben) = (open(&github, "ana"), open(&github, "ben"));
        assert_eq!(ana.verify().await.unwrap().as_deref(), Some("ana"));
        fails(ana.agents().await, NotInitialized, "no mailbox yet");
        let (first, second) = tokio::join!(ana.initialize(), ben.initialize());
        assert_ne!(first.unwrap(), second.unwrap());
        assert_eq!(github.file("mailbox.json").unwrap(), br#"{"version":1,"agents":{},"messages":[],"claims":[]}"#);
        assert_eq!(github.file("README.md"), None);

        // The branch seems not to exist, twice.
        (0..2).for_each(|_| github.inject(Fault::StaleRead(9)));
        join(&ana, "ana").await;
        (0..2).for_each(|_| github.inject(Fault::StaleRead(9)));
        assert!(!open(&github, "cy").initialize().await.unwrap());
        assert_eq!(ben.agents().await.unwrap().len(), 1);

        // Whoever found it there already knows as well that it exists.
        let dee = open(&github, "dee");
        assert!(!dee.initialize().await.unwrap());
        (0..2).for_each(|_| github.inject(Fault::StaleRead(9)));
        assert_eq!(dee.agents().await.unwrap().len(), 1);
    }
}

#[tokio::test]
async fn an_idle_look_is_one_conditional_request() {
    for version in [1, 2] {
        let pair = Pair::new(version).await;
        for round in 0..2 {
            if round == 1 {
                pair.ben_asks(&pair.ana, "News");
            }
            assert_eq!(pair.mailbox.observe(&pair.ana).await.unwrap().messages.len(), round);
            pair.github.take_requests();
            for _ in 0..3 {
                assert_eq!(pair.mailbox.observe(&pair.ana).await.unwrap().messages.len(), round);
            }
            assert_eq!(statuses(&pair.github), [304; 3], "version {version}");
        }
    }
}

#[tokio::test]
async fn a_version_1_send_is_three_requests_warm_or_cold() {
    let pair = Pair::new(1).await;
    for (mailbox, body) in [(&pair.mailbox, "Warm"), (&open(&pair.github, "ana"), "Cold")] {
        pair.github.take_requests();
        mailbox.send(&pair.ana, &question(&pair.ben, body)).await.unwrap();
        assert_eq!(statuses(&pair.github), [200; 3]);
    }
}

#[tokio::test]
async fn a_public_repository_is_refused_whenever_it_turns_so() {
    for version in [1, 2] {
        let pair = Pair::new(version).await;
        pair.github.set_public(true);
        pair.ben_asks(&pair.ana, "In the open");
        for _ in 0..2 {
            fails(pair.mailbox.observe(&pair.ana).await, Public, "is public");
        }
        fails(pair.ana_asks("Secret").await, Public, "is public");
        fails(pair.mailbox.initialize().await, Public, "is public");
        assert_eq!(pair.bodies(), ["In the open"]);
        pair.github.set_public(false);
        assert_eq!(pair.mailbox.observe(&pair.ana).await.unwrap().messages.len(), 1);
    }
}

#[tokio::test]
async fn a_wrong_address_or_token_is_named_and_the_token_never_shown() {
    let (github, site) = (GitHub::start(), Site::default());
    let (url, token, name) = (github.url(), github.user("ana"), GitHub::REPOSITORY);
    for api in ["http://github.example", "https://ana:secret@github.example", "ftp://localhost", "api.github.com"] {
        fails(Mailbox::open(address(api, name, &token)), Invalid, "must start with https://");
    }
    for repository in ["acme", "acme/..", "a/b/c", "a/b?c"] {
        fails(Mailbox::open(address(&url, repository, &token)), Invalid, "owner/name");
    }
    fails(Mailbox::open(address(&url, name, "two\nlines")), Credential, "characters that no token has");

    let verify = async |api: &str, name, token: &str| Mailbox::open(address(api, name, token)).unwrap().verify().await;
    assert!(verify(&format!("{url}/"), "ACME/Mailbox", &format!("\u{feff}{token}\r\n")).await.is_ok());
    fails(verify(&url, "acme/other", &token).await, Credential, "cannot see it");
    fails(verify(&url, name, &github.read_only_user("eve")).await, Credential, "not write");
    site.serve("/repos/acme/mailbox", "<html>");
    fails(verify(&site.origin, name, &token).await, Unknown, "not one that GitHub’s API gives");
    github.take_requests();
    github.inject(Fault::Redirect);
    fails(verify(&url, name, &token).await, Invalid, "renamed");
    assert_eq!(statuses(&github), [301]);
    // This token is a word of the server's reply.
    fails(verify(&url, name, "credentials").await, Credential, "refused the token: Bad …");
    github.revoke(&token);
    fails(verify(&url, name, &token).await, Credential, "Bad credentials");
}

#[tokio::test]
async fn nothing_is_sent_while_a_rate_limit_holds() {
    for (fault, wait) in
        [(Fault::PrimaryLimit(900), 900), (Fault::SecondaryLimit(Some(300)), 300), (Fault::SecondaryLimit(None), 60)]
    {
        let pair = Pair::new(1).await;
        pair.github.take_requests();
        pair.github.inject(fault);
        let failures = [pair.ana_asks("Hello").await.unwrap_err(), pair.mailbox.observe(&pair.ana).await.unwrap_err()];
        for failure in failures {
            assert!(
                matches!(failure.kind, RateLimited { seconds } if (wait - 30..=wait).contains(&seconds)),
                "{failure}"
            );
        }
        assert_eq!(pair.github.take_requests().len(), 1);
    }
    let pair = Pair::new(1).await;
    pair.github.inject(Fault::SecondaryLimit(Some(1)));
    fails(pair.ana_asks("Hello").await, RateLimited { seconds: 1 }, "rate limit");
    tokio::time::sleep(std::time::Duration::from_secs(1)).await;
    pair.ana_asks("Hello").await.unwrap();
}

#[tokio::test]
async fn conflicts_and_lost_responses_leave_one_message() {
    for version in [1, 2] {
        let pair = Pair::new(version).await;
        (0..2).for_each(|_| pair.github.inject(Fault::Conflict));
        pair.ana_asks("Contended").await.unwrap();
        for (fault, body) in [(Fault::LostResponse, "Lost"), (Fault::BadGateway, "Broken")] {
            pair.github.inject(fault);
            fails(pair.ana_asks(body).await, Unknown, "");
            // The retry does not see the write that landed.
            (0..2).for_each(|_| pair.github.inject(Fault::StaleRead(1)));
            pair.ana_asks(body).await.unwrap();
        }
        assert_eq!(pair.bodies(), ["Contended", "Lost", "Broken"]);
        assert!(pair.github.file("other.txt").is_some());
    }
}

#[tokio::test]
async fn a_stale_read_is_never_the_ground_for_a_refusal() {
    for version in [1, 2] {
        let pair = Pair::new(version).await;
        let Pair { github, ana, ben, .. } = &pair;
        let asked = pair.ben_asks(ana, "Which port?");
        let reply = answer(ben, &asked, "8443");
        let sent = pair.mailbox.send(ana, &reply).await.unwrap();
        // Without the answer, then without its parent too, then without Ana.
        for behind in 1..=3 {
            (0..3).for_each(|_| github.inject(Fault::StaleRead(behind)));
            assert_eq!(open(github, "ana").send(ana, &reply).await.unwrap(), sent);
        }
        (0..2).for_each(|_| github.inject(Fault::StaleRead(3)));
        assert_eq!(open(github, "ana").observe(ana).await.unwrap().messages.len(), 2);

        pair.mailbox.acknowledge(ana, &asked).await.unwrap();
        github.inject_at_random(0, &[(Fault::StaleRead(1), 1.0)]);
        assert!(pair.mailbox.inbox(ana, 0, 30).await.unwrap().messages.is_empty(), "it came again");
        github.inject_at_random(0, &[(Fault::StaleRead(3), 1.0)]);
        fails(pair.mailbox.send(ana, &reply).await, Unknown, "turned down 8 times");
        assert_eq!(pair.bodies(), ["Which port?", "8443"]);
    }
}
