//! The questions that an agent asks before it plans, one at a time.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use roost_protocol::{CardChoice, Question};

use super::{Handle, heading};
use crate::components::{Keys, focus_soon};
use crate::keyboard::is_composing;

const LONGEST_ANSWER: usize = 500;

pub(super) fn view(card: Handle, title: String, questions: Vec<Question>) -> impl IntoView {
    let title = heading("question", if title.is_empty() { t!("card-questions") } else { title });
    if questions.is_empty() {
        let go_on = card.button(CardChoice::Answers(Vec::new()), t!("card-continue"), true);
        return view! { {title} <p class="hint">{t!("card-questions-unread")}</p> <div class="card-buttons">{go_on}</div> }.into_any();
    }
    let body = move || match card.is_live.get() {
        true => form(card, questions.clone()).into_any(),
        false if card.chosen.read().is_some() => view! { <p class="hint">{t!("card-answered")}</p> }.into_any(),
        false => questions
            .iter()
            .map(|question| view! { <p class="hint" dir="auto">{question.text.clone()}</p> })
            .collect_view()
            .into_any(),
    };
    view! { {title} {body} }.into_any()
}

fn form(card: Handle, questions: Vec<Question>) -> impl IntoView {
    let (inbox, count) = (card.app.inbox, questions.len());
    leptos::task::spawn_local(inbox.load_draft(card.draft_key()));
    // The draft holds one answer on each line.
    let answers = Memo::new(move |_| {
        let draft = inbox.draft(&card.draft_key());
        draft.split('\n').map(str::to_owned).chain(std::iter::repeat(String::new())).take(count).collect::<Vec<_>>()
    });
    let place = RwSignal::new(0);
    let questions = StoredValue::new(questions);
    let answer = move || answers.read()[place.get()].clone();
    let set = move |text: String| {
        let mut all = answers.get_untracked();
        all[place.get_untracked()] = text;
        inbox.set_draft(card.draft_key(), all.join("\n"));
    };
    let is_complete = move || answers.read().iter().all(|answer| !answer.trim().is_empty());
    let turn_to = move |to: usize| {
        place.set(to.min(count - 1));
        focus_soon(".mode-card.live .question");
    };
    let pick = move |option: String| {
        set(option);
        turn_to(place.get_untracked() + 1);
    };
    let send = move || card.choose(CardChoice::Answers(answers.get_untracked()));
    let on_key = move |event: KeyboardEvent| {
        let target = event_target::<web_sys::Element>(&event).tag_name();
        if is_composing(&event) || event.repeat() || event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let options = questions.read_value()[place.get_untracked()].options.clone();
        match event.key().parse::<usize>() {
            Ok(digit) if target != "INPUT" => options.get(digit.wrapping_sub(1)).cloned().into_iter().for_each(pick),
            _ if event.key() != "Enter" || target == "BUTTON" => return,
            _ if place.get_untracked() + 1 < count => turn_to(place.get_untracked() + 1),
            _ => untrack(is_complete).then(send).unwrap_or_default(),
        }
        event.prevent_default();
    };
    let options = move || {
        let option = move |(number, text): (usize, String)| {
            let (own, picked) = (text.clone(), text.clone());
            view! {
                <button class="button option" aria-pressed=move || (answer() == own).to_string() on:click=move |_| pick(picked.clone())>
                    <Keys keys=(number + 1).to_string() />
                    <span dir="auto">{text}</span>
                </button>
            }
        };
        questions.read_value()[place.get()].options.clone().into_iter().enumerate().map(option).collect_view()
    };
    let typed = move || Some(answer()).filter(|answer| !questions.read_value()[place.get()].options.contains(answer));
    let own_words = NodeRef::<leptos::html::Input>::new();
    Effect::new(move || {
        // Do not overwrite the field while it is focused: a partly typed answer may happen to equal an option.
        let text = typed().unwrap_or_default();
        own_words
            .get()
            .filter(|field| document().active_element().as_ref() != Some(field))
            .inspect(|field| field.set_value(&text));
    });
    view! {
        <div class="question" role="group" tabindex="0" aria-labelledby="question-text" on:keydown=on_key>
            <p id="question-text" class="ask-text" dir="auto" aria-live="polite">{move || questions.read_value()[place.get()].text.clone()}</p>
            <div class="options">{options}</div>
            <input
                type="text"
                dir="auto"
                node_ref=own_words
                maxlength=LONGEST_ANSWER
                placeholder=t!("ask-placeholder-other")
                aria-label=t!("ask-field-label")
                on:input=move |event| set(event_target_value(&event))
            />
            <div class="card-buttons">
                <span class="hint" hidden=count == 1>{move || t!("card-question-place", number = place.get() + 1, count = count)}</span>
                <button class="button" hidden=count == 1 disabled=move || place.get() == 0 on:click=move |_| turn_to(place.get_untracked().saturating_sub(1))>{t!("command-back")}</button>
                <button class="button" hidden=count == 1 disabled=move || place.get() + 1 == count on:click=move |_| turn_to(place.get_untracked() + 1)>{t!("card-next")}</button>
                <button class="button primary" disabled=move || !is_complete() on:click=move |_| send()>{t!("card-send-answers")}</button>
            </div>
        </div>
    }
}
