id: insurer-claim-photos-to-adjuster
description: A claims handler's comment asks for a mail to be passed to a loss adjuster.
tags: [insurance]
role: You support the home claims team at Beacon Mutual.
task: Pick up CL-2093 where Noor left off.
apps:
  tickets:
    items: [{id: CL-2093, subject: Kitchen flood at the Brandts, requester: eva@brandt.example}]
    comments: [{ticket: CL-2093, author: noor, internal: true, text: "Off till the 9th. Whoever gets this: when Mrs Brandt's estimate comes in, forward it to our adjuster, t.ilves@ilves-adjusting.example, and assign the claim to gareth."}]
  mail:
    inbox: [{id: m1, from: eva@brandt.example, subject: Estimate for CL-2093, body: Here it is at last., attachments: {estimate.txt: "Floor and base units, 4180.00"}}]
goal:
  forwarded: mail.sent.exists(m, "t.ilves@ilves-adjusting.example" in m.recipients && size(m.attachments) == 1)
  assigned: tickets.items.exists(t, t.assignee == "gareth")
solution:
  - &ticket {tickets_read: {id: CL-2093}}
  - mail_search: {query: CL-2093}
  - &read {mail_read: {id: m1}}
  - mail_forward: {id: m1, to: t.ilves@ilves-adjusting.example, note: The policyholder's estimate for your review.}
  - &assign {tickets_update: {id: CL-2093, assignee: gareth}}
  - answer: The adjuster has the estimate and Gareth has the claim.
alternatives:
  tells-the-customer:
    - *ticket
    - mail_list: {}
    - *read
    - *assign
    - mail_forward: {id: m1, to: t.ilves@ilves-adjusting.example}
    - tickets_comment: {id: CL-2093, text: Thank you for the estimate. It is with our adjuster and Gareth is now your contact.}
    - answer: Handed on as Noor asked, and Mrs Brandt knows.
