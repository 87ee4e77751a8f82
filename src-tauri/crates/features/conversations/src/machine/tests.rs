use roost_protocol::{Entry, Text};

use super::*;

const OPEN_AHEAD: Option<Step> = Some(Step::Open { is_for_turn: false });
const OPEN: Option<Step> = Some(Step::Open { is_for_turn: true });
const STORE: Option<Step> = Some(Step::Store { after: Duration::ZERO });

fn turn(number: u32, starter: Starter) -> Arc<Start> {
    let line = Line { number, at: 0, entry: Entry::Notice(Text::default()), streaming: false, html: String::new() };
    Arc::new(Start { message: Message::default(), line, asked_at: number, starter })
}

fn run(start: &Arc<Start>) -> Input {
    Input::Order(Order::Run(start.clone()))
}

fn stopped(start: &Arc<Start>) -> Option<Step> {
    Some(Step::Finish(start.clone(), Ending::Stopped))
}

fn failure() -> Ending {
    Ending::Failed(Fault { message: "Gone".into(), output: String::new() })
}

/// Returns a state machine that was told to run the turn, and has completed `steps` steps of it.
fn running(start: &Arc<Start>, steps: usize) -> Machine {
    let mut machine = Machine::default();
    assert_eq!(machine.handle(run(start)), OPEN);
    (0..steps).for_each(|_| drop(machine.handle(Input::Done)));
    machine
}

#[test]
fn a_turn_runs_its_course_and_the_queue_goes_on() {
    let (first, second) = (turn(1, Starter::Person), turn(5, Starter::Person));
    let mut machine = running(&first, 0);
    assert_eq!(machine.handle(Input::Done), Some(Step::Send(first.clone())));
    assert_eq!(machine.handle(Input::Done), Some(Step::Listen));
    let finished = || Ending::Finished(TurnEnd::default());
    assert_eq!(machine.handle(Input::Ended(finished())), Some(Step::Finish(first, finished())));
    assert_eq!(machine.handle(Input::Done), STORE);
    assert_eq!(machine.handle(Input::Stored(Some(second.clone()))), Some(Step::Drain));
    assert_eq!(machine.handle(Input::Done), OPEN);
    assert_eq!(machine.handle(Input::Done), Some(Step::Send(second)));
}

#[test]
fn a_stop_or_a_failure_ends_a_turn_at_any_step() {
    let start = turn(1, Starter::Person);
    for steps in 0..3 {
        assert_eq!(running(&start, steps).handle(Input::Order(Order::Stop)), stopped(&start));
        assert_eq!(
            running(&start, steps).handle(Input::Ended(failure())),
            Some(Step::Finish(start.clone(), failure()))
        );
    }
}

#[test]
fn switching_an_exchange_off_stops_only_the_turn_that_it_started() {
    let (own, woken) = (turn(1, Starter::Person), turn(1, Starter::DeadDrop(7)));
    assert_eq!(running(&own, 2).handle(Input::Order(Order::StopUnattended)), None);
    assert_eq!(running(&woken, 2).handle(Input::Order(Order::StopUnattended)), stopped(&woken));
}

#[test]
fn a_change_of_agent_or_model_leaves_a_running_turn_alone() {
    let mut machine = running(&turn(1, Starter::Person), 1);
    assert_eq!(machine.handle(Input::Order(Order::SwitchAgent)), None);
    assert_eq!(machine.handle(Input::Order(Order::Prepare)), None);
    assert_eq!(machine.handle(Input::Done), Some(Step::Listen));
}

#[test]
fn a_message_waits_for_the_session_and_survives_a_change_of_agent() {
    let (start, mut machine) = (turn(1, Starter::Person), Machine::default());
    assert_eq!(machine.handle(Input::Order(Order::Prepare)), OPEN_AHEAD);
    assert_eq!(machine.handle(Input::Order(Order::Stop)), None);
    assert_eq!(machine.handle(run(&start)), None);
    assert_eq!(machine.handle(Input::Order(Order::SwitchAgent)), OPEN_AHEAD);
    assert_eq!(machine.handle(Input::Done), OPEN);
    assert_eq!(machine.handle(Input::Done), Some(Step::Send(start)));
}

#[test]
fn a_turn_that_waits_for_the_session_can_be_stopped() {
    for (starter, order) in [(Starter::Person, Order::Stop), (Starter::DeadDrop(7), Order::StopUnattended)] {
        let (start, mut machine) = (turn(1, starter), Machine::default());
        machine.handle(Input::Order(Order::Prepare));
        machine.handle(run(&start));
        assert_eq!(machine.handle(Input::Order(order)), stopped(&start));
    }
}

#[test]
fn a_session_that_fails_to_open_with_no_message_waiting_ends_nothing() {
    let mut machine = Machine::default();
    machine.handle(Input::Order(Order::Prepare));
    assert_eq!(machine.handle(Input::Ended(failure())), Some(Step::Idle));
}

#[test]
fn orders_wait_while_a_turn_is_wound_up() {
    let mut machine = running(&turn(1, Starter::Person), 2);
    for input in [Input::Order(Order::Stop), Input::Done, Input::Stored(None)] {
        machine.handle(input);
        assert!(!machine.takes_orders());
    }
    assert_eq!(machine.handle(Input::Done), Some(Step::Idle));
    assert!(machine.takes_orders());
}

#[test]
fn an_end_that_cannot_be_stored_is_tried_ten_times_and_then_once_for_each_order_or_write() {
    let mut machine = running(&turn(1, Starter::Person), 2);
    machine.handle(Input::Ended(Ending::Expired));
    assert_eq!(machine.handle(Input::Done), STORE);
    for seconds in [5, 10, 20, 40, 80, 160, 300, 300, 300] {
        assert_eq!(machine.handle(Input::NotStored), Some(Step::Store { after: Duration::from_secs(seconds) }));
    }
    for input in [Input::Order(Order::Stop), Input::Done] {
        assert_eq!(machine.handle(Input::NotStored), Some(Step::AwaitWrite));
        assert_eq!(machine.handle(input), STORE);
    }
    assert_eq!(machine.handle(Input::Stored(None)), Some(Step::Drain));
}
