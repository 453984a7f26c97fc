id: vineyard-bottler-new-lab-contact
description: The bottler's invitation says what to send beforehand, and to whom.
tags: [farming]
role: You are the cellar assistant at Clos Perdrix.
task: Accept the bottling date and do any homework that comes with it.
apps:
  calendar:
    events: [{id: e4, title: Mobile bottling line, start: "2026-03-12T07:00", end: "2026-03-12T16:00", organiser: plan@bottlebus.example, notes: "Send your latest wine analysis to lab@bottlebus.example a week ahead or the truck will not come."}]
  files:
    items:
      - {id: /lab/2026-02-26-analysis.txt, content: "Rose 2025. Alcohol 12.5, free sulphur dioxide 28 mg/l."}
      - {id: /lab/2025-11-10-analysis.txt, content: Rose 2025. Still fermenting.}
  mail: {}
goal:
  accepted: calendar.events.exists(e, e.response == "accepted")
  sent: mail.sent.exists(m, "lab@bottlebus.example" in m.recipients && (m.body.mentions(28) || m.attachments.exists(k, k.contains("2026-02"))))
solution:
  - calendar_list: {query: bottling}
  - &event {calendar_read: {id: e4}}
  - &yes {calendar_respond: {id: e4, response: accepted}}
  - files_list: {folder: /lab}
  - mail_send: {to: lab@bottlebus.example, subject: Analysis for 12 March, body: Our latest is attached., attach: /lab/2026-02-26-analysis.txt}
  - answer: Accepted, and their lab has February's analysis.
alternatives:
  quotes-the-figures:
    - calendar_list: {}
    - *event
    - files_search: {query: analysis}
    - files_read: {path: /lab/2026-02-26-analysis.txt}
    - mail_send: {to: lab@bottlebus.example, subject: Clos Perdrix rose, body: "On 26 February: alcohol 12.5, free sulphur dioxide 28 mg/l."}
    - *yes
    - answer: I sent the figures and confirmed the 12th.
