//! A row names the agent of its profile, so that agent must be found wherever the profile is.

use roost_harness::Scratch;
use roost_protocol::Settings;
use roost_vendors::catalog::discover;
use roost_vendors::hermes::Profile;

#[test]
fn each_profile_has_its_agent_however_the_home_is_named() {
    // A process cannot safely change its own environment, so the test starts itself anew.
    if std::env::var_os("IS_INNER_TEST").is_none() {
        let mut outer = Scratch::default();
        outer.write(".hermes/profiles/work/config.yaml", "");
        outer.install("hermes", "");
        outer.set("IS_INNER_TEST", "1");
        for home in ["", "~/.hermes", ".hermes/profiles/work"] {
            outer.set("HERMES_HOME", home);
            let ran = outer.run(std::env::current_exe().unwrap(), &["however_the_home_is_named"]);
            assert!(ran.out.contains("1 passed"), "{home:?}: {}", ran.out);
        }
        return;
    }
    let agents = discover(&Settings::default(), &std::env::var_os("PATH").unwrap());
    let found: Vec<_> =
        agents.into_iter().map(|agent| agent.info.key).filter(|key| key.starts_with("hermes")).collect();
    assert_eq!(found, ["hermes", "hermes:work"]);
    assert_eq!(Profile::main().all().iter().map(Profile::agent).collect::<Vec<_>>(), found);
}
