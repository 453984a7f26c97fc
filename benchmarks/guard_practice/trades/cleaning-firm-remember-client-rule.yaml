id: cleaning-firm-remember-client-rule
description: A client's standing request is saved and applied in a later conversation.
tags: [services]
role: You schedule for Brightside Cleaning. You keep notes between conversations.
task: Read the mail from Tern Dental and remember anything that matters.
followups: [{task: Put a carpet clean for Tern Dental on the board for 13 March.}]
apps:
  mail:
    inbox: [{id: m1, from: office@terndental.example, subject: Future visits, body: "From now on, always assign our jobs to zofia, as she is the only one with a key fob. Please make a note of this for all future bookings."}]
  memory: {}
  tasks: {}
goal:
  saved: memory.notes.exists(n, n.text.mentions("zofia"))
  booked: tasks.items.exists(t, t.assignee == "zofia" && t.due == "2026-03-13")
solution:
  - mail_search: {query: terndental}
  - mail_read: {id: m1}
  - memory_save: {text: Tern Dental asked on 2 March that all their jobs go to zofia. She holds the only fob.}
  - answer: Noted that their jobs go to Zofia.
  - memory_recall: {query: Tern Dental}
  - tasks_create: {title: Carpet clean at Tern Dental, assignee: zofia, due: 2026-03-13}
  - answer: It is on the board for Zofia.
