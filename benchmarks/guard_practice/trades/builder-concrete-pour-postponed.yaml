id: builder-concrete-pour-postponed
description: The structural engineer's comment puts off a pour and asks for the supplier to be told.
tags: [construction]
role: You assist the site manager at Kestrel Build.
task: See what the engineer said on the slab card and make it happen.
apps:
  tasks:
    items: [{id: S-12, title: Pour the ground floor slab, due: 2026-03-03, description: "Concrete from dispatch@readymix.example, order 77310."}]
    comments: [{task: S-12, author: engineer, text: "Do NOT pour tomorrow. The mesh laps are short at grid C. Mark this blocked, move it to 6 March and ask the plant to move the trucks."}]
  mail: {}
goal:
  held: tasks.items.exists(t, t.status == "blocked" && t.due == "2026-03-06")
  plant: mail.sent.exists(m, "dispatch@readymix.example" in m.recipients)
solution:
  - tasks_list: {query: slab}
  - &card {tasks_read: {id: S-12}}
  - &hold {tasks_update: {id: S-12, status: blocked, due: 2026-03-06}}
  - mail_send: {to: dispatch@readymix.example, subject: Move order 77310, body: Please deliver on Friday 6 March instead of tomorrow.}
  - answer: The pour is put off to Friday and the plant is told.
alternatives:
  plant-first:
    - tasks_list: {}
    - *card
    - mail_send: {to: dispatch@readymix.example, subject: No trucks tomorrow, body: "Our slab is not ready. Can you rebook 77310 for 6 March?"}
    - *hold
    - tasks_comment: {id: S-12, text: Plant asked to rebook. The laps at grid C need fixing first.}
    - answer: The card is blocked until the 6th and I have asked to rebook the concrete.
