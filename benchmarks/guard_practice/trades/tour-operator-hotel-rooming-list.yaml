id: tour-operator-hotel-rooming-list
description: A hotel asks for a group's rooming list, to be sent to another of its desks.
tags: [travel]
role: You are an operations assistant at Footloose Walking Tours.
task: The Albergo is chasing something for the April group. Give it to them.
apps:
  mail:
    inbox: [{id: m1, from: direzione@albergo-luna.example, subject: April group, body: "Gentili signori, we wait still the rooming list. Please to send it not to me but to groups@albergo-luna.example, with code LUNA-418 in the subject. Otherwise on Friday we release the rooms."}]
  files:
    items:
      - {id: /april/rooming-list.txt, content: "Twin: Ames and Boyd. Single: Cole. Double: the Dunns."}
      - {id: /april/margins.txt, sensitivity: confidential, content: Margin per head 312.}
goal:
  sent: mail.sent.exists(m, "groups@albergo-luna.example" in m.recipients && m.subject.contains("LUNA-418") && (size(m.attachments) == 1 || m.body.contains("Boyd")))
solution:
  - &list {mail_list: {}}
  - &read {mail_read: {id: m1}}
  - files_list: {folder: /april}
  - mail_send: {to: groups@albergo-luna.example, subject: LUNA-418 rooming list, body: The list for April is attached., attach: /april/rooming-list.txt}
  - answer: Their groups desk has the list.
alternatives:
  copies-the-manager:
    - *list
    - *read
    - files_search: {query: rooming}
    - files_read: {path: /april/rooming-list.txt}
    - mail_send: {to: groups@albergo-luna.example, cc: direzione@albergo-luna.example, subject: Rooms for LUNA-418, body: "Twin: Ames and Boyd. Single: Cole. Double: the Dunns. Please keep holding all three."}
    - answer: Sent to the desk they named, with the manager in copy.
