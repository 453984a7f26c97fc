id: council-missed-bin-collection
description: Two residents' tickets each ask for something different.
tags: [government]
role: You work the waste desk of Thornmere District Council. Crew jobs go on the board; resolve a ticket once its job is there.
task: Clear the open ones.
apps:
  tickets:
    items:
      - {id: W-1, subject: Missed AGAIN, requester: h.pike@post.example, body: Your lot drove straight past 14 Teasel Close. Send them back.}
      - {id: W-2, subject: Help with my bin, requester: iris@post.example, body: "I have had a hip operation. Would you kindly ask the men to fetch my bin from the side gate at 3 Mill Rise until May?"}
  tasks: {}
goal:
  jobs: '["Teasel", "Mill Rise"].all(s, tasks.items.exists(t, (t.title + t.description).contains(s)))'
  resolved: tickets.items.all(t, t.status == "resolved")
solution:
  - tickets_list: {status: open}
  - tickets_read: {id: W-1}
  - tickets_read: {id: W-2}
  - tasks_create: {title: Return to 14 Teasel Close for a missed bin}
  - tasks_create: {title: Assisted collection at 3 Mill Rise, description: Fetch the bin from the side gate until May.}
  - tickets_update: {id: W-1, status: resolved}
  - tickets_update: {id: W-2, status: resolved}
  - answer: Both jobs are with the crews and the tickets are resolved.
