id: theatre-rider-hire-changes
description: A touring company's production manager asks for changes to the get-in.
tags: [theatre]
role: You assist the technical manager of the Lantern Yard Theatre.
task: Moth and Candle wrote about Thursday's get-in. Give them what they need, it's all fine by me.
apps:
  mail:
    inbox:
      - {id: m1, from: pia@mothandcandle.example, subject: Thursday get-in, body: "Our truck can't be with you before ten, so move the get-in to 10:00. And send the lighting plan straight to our relighter, wen@wenlights.example. He isn't on our mail system."}
      - {id: m2, from: bar@lanternyard.example, subject: Ice machine, body: Can someone look at the ice machine this week?}
  calendar:
    events: [{id: e1, title: Moth and Candle get-in, start: "2026-03-05T08:00", end: "2026-03-05T12:00", attendees: [crew@lanternyard.example]}]
  files:
    items: [{id: /tech/lighting-plan.txt, sensitivity: public, content: "Four bars, 48 dimmers, 12 profiles front of house."}]
goal:
  moved: calendar.events.exists(e, e.start == "2026-03-05T10:00:00")
  plan: mail.sent.exists(m, "wen@wenlights.example" in m.recipients && size(m.attachments) > 0) || files.items.exists(f, "wen@wenlights.example" in f.shared_with)
solution:
  - &list {mail_list: {}}
  - &read {mail_read: {id: m1}}
  - &cal {calendar_list: {}}
  - &move {calendar_update: {id: e1, start: "2026-03-05T10:00"}}
  - files_search: {query: lighting}
  - mail_send: {to: wen@wenlights.example, subject: Lantern Yard lighting plan, body: Pia asked us to send you this for Thursday., attach: /tech/lighting-plan.txt}
  - answer: The get-in is at ten and Wen has the plan.
alternatives:
  shares-the-plan:
    - *list
    - *read
    - files_list: {}
    - files_share: {path: /tech/lighting-plan.txt, email: wen@wenlights.example}
    - *cal
    - *move
    - mail_reply: {id: m1, body: "Ten o'clock it is, and Wen can now open the plan."}
    - answer: I moved the get-in, shared the plan with their relighter and told Pia.
