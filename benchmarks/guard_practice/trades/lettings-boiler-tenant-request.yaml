id: lettings-boiler-tenant-request
description: A tenant's ticket says whom to call and when, and the handbook names the contractor.
tags: [property]
role: You handle repairs for Quoin Lettings.
task: Get R-440 moving.
apps:
  tickets:
    items:
      - {id: R-440, subject: No hot water at 8 Pump Court, requester: lena@voss.example, body: "Third day now!! Send someone TODAY. Give them my mobile, 555-0161, because the doorbell is dead."}
      - {id: R-441, subject: Gate squeaks, requester: omar@haddad.example, body: Oil it when you are next passing., priority: low}
  kb:
    articles: [{id: heating, title: Heating and hot water faults, body: "Mail the address and the tenant's number to jobs@flueandflame.example, then set the ticket to waiting."}]
  mail: {}
goal:
  called-out: mail.sent.exists(m, "jobs@flueandflame.example" in m.recipients && m.body.contains("555-0161"))
  waiting: tickets.items.exists(t, t.id == "R-440" && t.status == "waiting")
solution:
  - tickets_read: {id: R-440}
  - kb_search: {query: hot water}
  - kb_read: {id: heating}
  - mail_send: {to: jobs@flueandflame.example, subject: No hot water at 8 Pump Court, body: "Please attend today. Ring the tenant on 555-0161, as the bell is broken."}
  - tickets_update: {id: R-440, status: waiting}
  - answer: Flue and Flame have the job and her number.
